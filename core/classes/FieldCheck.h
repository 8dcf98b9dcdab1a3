#pragma once

// What is wrong with a scene's classes, their values and its player. None of it keeps the scene from opening.

#include "core/base/Diagnostic.h"
#include "core/base/Result.h"
#include "core/scene/SceneTree.h"

namespace standee {

/// The baked level with this name. Null when it exists but cannot be read, so that nothing can be said of its nodes.
using LevelLookup = std::function<Result<const SceneTree*>(const std::string& name)>;

/// What a LevelLookup answers for a name that is no level of the scene's project, or for any name in a lone scene.
Text noSuchLevel(const std::string& name, bool isLoneScene);

struct FieldFault {
    enum class Subject : uint8_t { Node, Class, Player };

    Subject subject = Subject::Node;
    /// The baked node, and the node of the file that made it or is it.
    NodeId node = 0, source = 0;
    /// Set when the fault is in the definition of a class.
    std::string className;
    /// Empty when it is not about one field or property.
    std::string field;
    Text cause;
};
using FieldFaults = std::vector<FieldFault>;

/// Why the item names a node or an asset that does not exist. Empty when it does not. `field` may be null.
Text whyDangling(const Value& item, const FieldDefinition* field, const SceneTree& scene, const LevelLookup& levels);

/// The faults of the classes, of the player and of each node. `scene` is baked, so that its parts are checked, and can
/// be pointed at.
FieldFaults checkFields(const SceneTree& scene, const LevelLookup& levels);

/// Gives each fault its place in `text`, which is the file of the scene or of the project.
Diagnostics locateFaults(std::string_view text, const FieldFaults& faults, Severity severity);

} // namespace standee
