#pragma once

// Infers from a scene's cameras and layers how it is organised, so that a new node lands where its author expects.

#include "core/edit/AssetEdits.h"

namespace standee {

/// The first visible camera that is not a HUD camera, or noSlot.
Slot worldCamera(const SceneTree& scene);
/// The first visible HUD camera that draws one of these layers, or noSlot.
Slot hudCamera(const SceneTree& scene, LayerMask layers = allLayers);
/// The HUD camera that the node hangs from, or noSlot.
Slot hudCameraAbove(const SceneTree& scene, Slot slot);

/// The layers that a HUD camera draws and no other camera does.
LayerMask hudLayers(const SceneTree& scene);
/// Where things that stand go.
LayerId worldLayer(const SceneTree& scene);
/// Where things that lie flat go: the first layer, when it is sorted by hand and is part of the world.
std::optional<LayerId> groundLayer(const SceneTree& scene);

/// The world lies in XY under an orthographic camera that looks straight along −Z.
bool isTopDown(const SceneTree& scene);
/// The world axis that is normal to the ground: Z in a top-down scene, else Y.
int groundAxis(const SceneTree& scene);

/// A node at the origin that shows the asset: an image stands upright on its feet.
Node nodeShowing(const SceneTree& scene, const Asset& asset);
/// The same, for a part of one of the scene's assets.
Node nodeShowing(const SceneTree& scene, const AssetPart& part);

} // namespace standee
