#pragma once

// Edits of a sprite that depend on the size of its picture.

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"
#include "render/plan/Quad.h"

namespace standee {

/// The shape of the picture that the sprite shows at time 0, seen from the front.
SpriteShape restingShape(const Sprite& sprite, const AssetLibrary& assets);
/// The same picture's size in texels.
Vec2 restingTexels(const Sprite& sprite, const AssetLibrary& assets);

/// A tiled sprite gets more or fewer tiles, so that its texels keep their size.
void resizeSprite(Sprite& sprite, const Vec2& size, const AssetLibrary& assets);

/// Rotates a top-level sprite to lie on the ground, centres its pivot, and puts it on the ground layer.
void makeFlat(Node& node, const SceneTree& scene);
void layFlat(Transaction& transaction, NodeId id);
/// The reverse of layFlat: makes the sprite an upright billboard with its default pivot, on the world layer.
void standUp(Transaction& transaction, NodeId id);

/// Tiles the image over the scene's ground, which is made if there is none, and returns the ground.
NodeId useAsGround(Transaction& transaction, const std::string& asset, const std::string& frame,
                   const AssetLibrary& assets);

} // namespace standee
