#pragma once

#include "core/base/Result.h"
#include "core/edit/Transaction.h"

namespace standee {

/// Takes the lowest free bit, and goes before the HUD's layers. Whatever that bit was in the masks, the world cameras
/// see the new layer and the HUD cameras do not.
Result<LayerId> addLayer(Transaction& transaction, const std::string& name, SortMode sort);
Status renameLayer(Transaction& transaction, LayerId id, const std::string& name);
/// To this index in the drawing order.
void moveLayer(Transaction& transaction, LayerId id, size_t index);
/// Its nodes go to `replacement`.
Status deleteLayer(Transaction& transaction, LayerId id, LayerId replacement);
void setLayerSort(Transaction& transaction, LayerId id, SortMode sort);
void setLayerLit(Transaction& transaction, LayerId id, bool lit);
void setLayerSeen(Transaction& transaction, NodeId camera, LayerId id, bool seen);

/// The bits of the layers that exist.
LayerMask existingLayers(const Header& header);

} // namespace standee
