#pragma once

#include "app/document/Document.h"
#include "core/property/Property.h"

// The properties of whatever is selected, in one form, so that an inspector need not know whose they are.
namespace standee {

/// The new value of one owner, from the value that it has.
using ValueUpdate = std::function<Value(const Value&)>;

struct Binding {
    PropertyInfo info;
    /// The owners' values in force, as they were when the binding was made. One that repeats may be listed once.
    std::vector<Value> values;
    std::function<Status(Transaction&, const ValueUpdate&)> write;
    /// Null when every owner has the default. For a user's own property it removes it.
    Document::Change reset;
    /// Null but for a user's own property.
    std::function<Status(Transaction&, const std::string&)> rename;

    bool allAre(const Value& value) const;
    /// Null when the owners differ.
    const Value* common() const { return allAre(values.front()) ? &values.front() : nullptr; }
};

struct BindingGroup {
    /// Empty for the first.
    QString title;
    std::vector<Binding> bindings;
};

/// What applies to all of the selected nodes or assets; the scene's own when nothing is selected.
std::vector<BindingGroup> bindingsOf(const Document& document);

/// Gives each node a new property of the user's own, under a name that none of them has.
void addUserProperty(Transaction& transaction, const NodeIds& ids, const UserProperty::Value& value);

} // namespace standee
