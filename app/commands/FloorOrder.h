#pragma once

#include "core/bake/PreparedScene.h"
#include "core/edit/Transaction.h"

namespace standee {

/// A layer that is sorted by hand draws later nodes over earlier ones, so a new floor would cover the shadows and
/// flowers that lie there. This moves the node, a floor or a group of them at the top level, to before those that are
/// smaller than its floors, unless that would put it under a larger one. `shown` may be from before the transaction.
void putUnderSmallerFlats(Transaction& transaction, NodeId id, const PreparedScene& shown);

} // namespace standee
