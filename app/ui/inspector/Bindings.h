#pragma once

#include "app/document/Document.h"
#include "core/property/Property.h"

#include <set>

// Bindings give the inspector one interface to the properties of nodes, assets and the scene.
namespace standee {

/// Computes a new value from the current one. It is called for each selected object.
using ValueUpdate = std::function<Value(const Value&)>;

class PropertyRow;

struct Binding {
    using Options = std::vector<std::pair<Value, QString>>;

    PropertyInfo info;
    /// The effective values of the selected objects when the binding was made. Of nodes, only their representatives'.
    std::vector<Value> values;
    std::function<Status(Transaction&, const ValueUpdate&)> write;
    /// Resets to the default, or removes a user property. Null when every object already has the default.
    Document::Change reset;
    /// Null unless this is a user property.
    std::function<Status(Transaction&, const std::string&)> rename;

    /// The key as overriddenKeys names it, when one of the selected parts overrides it. Otherwise empty.
    std::string overriddenKey;

    // These are for the fields of a class, which have no row in a table.
    /// The name of the row, where `info` has no key.
    QString name;
    /// The row is built again when this changes.
    QString layoutKey;
    /// What a choice offers.
    Options options;
    /// Takes the place of the controls that suit `info`.
    std::function<void(PropertyRow&)> addControls;
    /// What is wrong with the value. Empty when nothing is.
    QString fault;
    /// `values` holds a stand-in of the right type, which is not to be shown.
    bool isUnset = false;
    /// `reset` then removes the item.
    bool isListItem = false;
    /// Null for the first item of a list.
    Document::Change moveUp;

    bool allAre(const Value& value) const;
    /// Null when the selected objects have different values.
    const Value* common() const { return !isUnset && allAre(values.front()) ? &values.front() : nullptr; }
};

struct BindingGroup {
    /// Empty for the first group, which has no heading.
    QString title;
    std::vector<Binding> bindings;
    /// The ids of the actions that have a button above the rows.
    QStringList actions;
};

/// The properties that all selected nodes or assets share, or the scene's when nothing is selected.
std::vector<BindingGroup> bindingsOf(const Document& document);

/// Skips deleted nodes: a field commits when it loses focus, which may be after its node was deleted.
Status forEachExisting(Transaction& transaction, const NodeIds& ids, const std::function<Status(NodeId)>& change);
/// The keys that any of the nodes overrides, as overriddenKeys names them.
std::set<std::string> overriddenKeysOf(const BakedScene& scene, const NodeIds& ids);

/// Adds a user property to each node, under a name that none of them has.
void addUserProperty(Transaction& transaction, const NodeIds& ids, const UserProperty::Value& value);

} // namespace standee
