#pragma once

#include "core/bake/PreparedScene.h"
#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

namespace standee {

struct PartScope {
    /// The nodes that the edit may name. Those that are not generated are ignored.
    const NodeIds& nodes;
    /// The instance whose prefab is being edited in place, or 0.
    NodeId openInstance = 0;
};

/// The ids in the baked scene of the nodes that an edit added to an open prefab, by the ids that the edit gave them.
using MovedIds = std::unordered_map<NodeId, NodeId>;

/// Whether an edit in this scope needs editWithParts.
bool involvesParts(const BakedScene& scene, const PartScope& scope);

/// Lets an ordinary edit work on the parts of instances. While `change` runs, the parts stand in the authored scene as
/// plain nodes, under their baked ids. Then they are taken out again, and what became of them is recorded:
///
/// | The edit | In the open instance | In any other |
/// |---|---|---|
/// | changes a part | changes the prefab | becomes an override |
/// | removes a part | removes it from the prefab | hides it with an override |
/// | moves a part in the tree | moves it in the prefab | is refused |
/// | adds a node | adds it to the prefab, wherever it was put | if under a part, makes it a child of the instance |
///
/// `scene` must be up to date, and the transaction must be on its authored scene. After an error, roll it back.
Result<MovedIds> editWithParts(Transaction& transaction, const PreparedScene& scene, const PartScope& scope,
                               const std::function<Status(Transaction&)>& change);

} // namespace standee
