#pragma once

#include "core/scene/SceneTree.h"

#include <QStringList>

namespace standee {

/// What Play shows of a trigger that was entered. All of it is plain text.
struct TriggerNotice {
    QString name;
    /// Empty when it has none.
    QString className;
    /// Names and values: the class's fields in their order, with their defaults, and then the node's other properties.
    QList<std::pair<QString, QString>> fields;
    /// Why it did not lead to the level that it names. Empty if it did, or names none.
    QString problem;

    bool operator==(const TriggerNotice&) const = default;
};

TriggerNotice noticeOf(const SceneTree& scene, const Node& trigger);

/// The first node in another level that one of the trigger's fields refers to. `level` is the scene's own name.
std::optional<NodeReference> destinationOf(const SceneTree& scene, const Node& trigger, const std::string& level);

} // namespace standee
