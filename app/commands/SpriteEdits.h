#pragma once

// Edits of a sprite that depend on the size of its picture.

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"
#include "render/plan/Quad.h"

namespace standee {

/// With the picture that it shows at the start, from the front.
SpriteShape restingShape(const Sprite& sprite, const AssetLibrary& assets);
/// The same picture's size in texels.
Vec2 restingTexels(const Sprite& sprite, const AssetLibrary& assets);

/// A tiled sprite gets more or fewer tiles, so that its texels keep their size.
void resizeSprite(Sprite& sprite, const Vec2& size, const AssetLibrary& assets);

/// Turns a sprite that hangs from the top level onto the ground, about its middle, and puts it on the ground layer.
void makeFlat(Node& node, const Scene& scene);
void layFlat(Transaction& transaction, NodeId id);
/// The reverse: an upright billboard on its feet, on the world layer.
void standUp(Transaction& transaction, NodeId id);

/// Tiles the image over the scene's ground, which is made if there is none, and returns the ground.
NodeId useAsGround(Transaction& transaction, const std::string& asset, const std::string& frame,
                   const AssetLibrary& assets);

} // namespace standee
