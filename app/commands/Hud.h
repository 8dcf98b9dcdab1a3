#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"

namespace standee {

/// The scene's HUD camera. One is added, with a layer of its own, when there is none.
Result<NodeId> ensureHudCamera(Transaction& transaction);

/// Makes a new node a child of the HUD camera, at one texel a pixel, with its middle at a pixel of a frame of this
/// size and anchored to the nearest corner. `texels` is the size of its picture.
void putOnHud(Node& node, const SceneTree& scene, NodeId camera, const Vec2& texels, const Vec2& pixel,
              glm::ivec2 frameSize);
/// The default place for a new HUD element of this size: the first free spot from the top left corner.
Vec2 freeHudPixel(const SceneTree& scene, NodeId camera, const Vec2& texels, const AssetLibrary& assets);

/// The corner of its camera's view that a direct child is nearest to, as an anchor.
Vec2 nearestCorner(const SceneTree& scene, NodeId id, glm::ivec2 frameSize);
/// Changes the anchor of a node without moving it in a frame of this size.
void reanchor(Transaction& transaction, NodeId id, const Vec2& anchor, glm::ivec2 frameSize);

/// Sets a node's layer. A sprite or a text that would then be seen by the HUD camera alone, or no longer by it, moves
/// onto the HUD or back into the world, where it can be seen.
void moveToLayer(Transaction& transaction, NodeId id, std::optional<LayerId> layer, const AssetLibrary& assets);

} // namespace standee
