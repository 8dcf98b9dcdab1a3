#pragma once

#include "core/edit/Transaction.h"
#include "core/property/References.h"

namespace standee {

/// Lets the visitor change the references of every node in the scene.
inline void updateReferences(Transaction& transaction, const ReferenceVisitor& visitor) {
    const Scene& scene = transaction.scene();
    for (const Slot slot : scene.documentOrder()) {
        Node visited = scene[slot];
        visitReferences(visited, visitor);
        if (visited != scene[slot])
            transaction.update(visited.id, [&visited](Node& node) { node = visited; });
    }
}

} // namespace standee
