#pragma once

#include "app/tools/Canvas.h"

namespace standee {

/// Adds a node for each asset where the pointer is: standing on the ground, or anchored to the HUD.
NodeIds dropAssets(Transaction& transaction, const Canvas& canvas, const AssetParts& parts, const Pointer& pointer);

} // namespace standee
