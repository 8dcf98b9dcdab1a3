#pragma once

// High-level property edits, which validate the value and adjust the properties that depend on it.

#include "core/assets/AssetLibrary.h"
#include "core/edit/Transaction.h"
#include "core/property/Tables.h"

namespace standee {

/// Whether the property has any effect on this node, given its parent.
bool appliesTo(const SceneTree& scene, const Node& node, const Property<Node>& property);
/// The property's value, except that an unset size or pivot is taken from the image.
Value effectiveValue(const Node& node, const Property<Node>& property, const AssetLibrary& assets);
Status setProperty(Transaction& transaction, NodeId id, const Property<Node>& property, const Value& value,
                   const AssetLibrary& assets);

/// Also updates every node that uses the asset.
Status renameAsset(Transaction& transaction, const std::string& id, const std::string& name);

} // namespace standee
