#pragma once

// What a scene's cameras and layers say about how it is meant, so that a new node lands where a person expects it.

#include "core/edit/AssetEdits.h"

namespace standee {

/// The first visible camera that is not a HUD camera, or noSlot.
Slot worldCamera(const Scene& scene);
/// The first visible HUD camera that draws one of these layers, or noSlot.
Slot hudCamera(const Scene& scene, LayerMask layers = allLayers);
/// The HUD camera that the node hangs from, or noSlot.
Slot hudCameraAbove(const Scene& scene, Slot slot);

/// The layers that a HUD camera draws and no other camera does.
LayerMask hudLayers(const Scene& scene);
/// Where things that stand go.
LayerId worldLayer(const Scene& scene);
/// Where things that lie flat go: the first layer, when it is sorted by hand and is part of the world.
std::optional<LayerId> groundLayer(const Scene& scene);

/// The world lies in XY under an orthographic camera that looks straight along −Z.
bool isTopDown(const Scene& scene);
/// The world axis that is normal to the ground: Z in a top-down scene, else Y.
int groundAxis(const Scene& scene);

/// A node at the origin that shows the asset: an image stands upright on its feet.
Node nodeShowing(const Scene& scene, const Asset& asset);
/// The same, for a part of one of the scene's assets.
Node nodeShowing(const Scene& scene, const AssetPart& part);

} // namespace standee
