#pragma once

#include "core/property/Property.h"
#include "core/scene/Node.h"

namespace standee {

/// What to do with each kind of reference. A function may change its argument to point the reference elsewhere, and
/// may be left empty.
struct ReferenceVisitor {
    /// A node of the same scene.
    std::function<void(NodeId&)> node;
    std::function<void(std::string&)> asset;
    std::function<void(LayerId&)> layer;
    /// Several layers at once, as in a camera's culling mask.
    std::function<void(LayerMask&)> mask;
};

/// Visits every reference that a node holds, those in overrides and in tiles included, but not its `parent`. An
/// override may name something that does not exist. They are found through the property tables, so a new key needs
/// nothing here. A node that the visitor does not change keeps sharing its payload.
void visitReferences(Node& node, const ReferenceVisitor& visitor);
/// The same for one property's value, and for each item where that is a list.
void visitReferences(Value& value, const PropertyInfo& property, const ReferenceVisitor& visitor);
void visitReferences(Override& changes, const ReferenceVisitor& visitor);

/// Calls `visit` with the id of each asset that the node names.
void forEachAssetOf(const Node& node, const std::function<void(const std::string&)>& visit);

} // namespace standee
