#pragma once

#include "core/classes/FieldReferences.h"
#include "core/edit/Transaction.h"

namespace standee {

/// Lets the visitor change the references of every node in the scene, and the assets that are defaults of fields.
inline void updateReferences(Transaction& transaction, const ReferenceVisitor& visitor) {
    const Scene& scene = transaction.scene();
    for (const Slot slot : scene.documentOrder()) {
        Node visited = scene[slot];
        visitReferences(visited, scene.header(), visitor);
        if (visited != scene[slot])
            transaction.update(visited.id, [&visited](Node& node) { node = visited; });
    }
    if (visitor.asset && !scene.header().classes.empty())
        transaction.updateHeader([&visitor](Header& header) {
            for (ClassDefinition& definition : header.classes)
                visitAssetDefaults(definition, visitor.asset);
        });
}

} // namespace standee
