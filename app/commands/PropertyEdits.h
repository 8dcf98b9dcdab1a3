#pragma once

// Setting a property as a person means it: with the other keys that must follow, and refusing what no file could hold.

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"
#include "core/property/Tables.h"

namespace standee {

/// Whether the property has any effect on this node where it hangs.
bool appliesTo(const Scene& scene, const Node& node, const Property<Node>& property);
/// The value in force: a size or a pivot that is not set is the picture's.
Value effectiveValue(const Node& node, const Property<Node>& property, const AssetLibrary& assets);
Status setProperty(Transaction& transaction, NodeId id, const Property<Node>& property, const Value& value,
                   const AssetLibrary& assets);

/// With every node that shows it.
Status renameAsset(Transaction& transaction, const std::string& id, const std::string& name);

} // namespace standee
