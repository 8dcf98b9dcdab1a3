#pragma once

#include "app/document/Document.h"
#include "core/property/Property.h"

// Bindings give the inspector one interface to the properties of nodes, assets and the scene.
namespace standee {

/// Computes a new value from the current one. It is called for each selected object.
using ValueUpdate = std::function<Value(const Value&)>;

struct Binding {
    PropertyInfo info;
    /// The effective value of each selected object when the binding was made. Repeated values may be listed once.
    std::vector<Value> values;
    std::function<Status(Transaction&, const ValueUpdate&)> write;
    /// Resets to the default, or removes a user property. Null when every object already has the default.
    Document::Change reset;
    /// Null unless this is a user property.
    std::function<Status(Transaction&, const std::string&)> rename;

    /// The key as overriddenKeys names it, when one of the selected parts overrides it. Otherwise empty.
    std::string overriddenKey;

    bool allAre(const Value& value) const;
    /// Null when the selected objects have different values.
    const Value* common() const { return allAre(values.front()) ? &values.front() : nullptr; }
};

struct BindingGroup {
    /// Empty for the first group, which has no heading.
    QString title;
    std::vector<Binding> bindings;
};

/// The properties that all selected nodes or assets share, or the scene's when nothing is selected.
std::vector<BindingGroup> bindingsOf(const Document& document);

/// Adds a user property to each node, under a name that none of them has.
void addUserProperty(Transaction& transaction, const NodeIds& ids, const UserProperty::Value& value);

} // namespace standee
