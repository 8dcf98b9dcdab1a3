#pragma once

#include "core/edit/Selection.h"
#include "core/edit/Transaction.h"

#include <set>

namespace standee {

/// Adds the class, to the project if the scene has one, or replaces the one with its name.
void putClass(Transaction& transaction, ClassDefinition definition);
/// The same, and also in the prefabs that define a class of that name, so that their files stay in step.
void putClassEverywhere(Transaction& transaction, const ClassDefinition& definition);
/// From the scene and its prefabs. Its nodes are left with no class, and keep their values as plain properties.
void removeClass(Transaction& transaction, const std::string& name);

/// The names of the classes that the scene's nodes and overrides name.
std::set<std::string> classesInUse(const SceneTree& scene);

/// Lets `change` edit each readable prefab that the scene's header holds.
void editEachPrefab(Transaction& transaction, const std::function<void(Transaction&)>& change);

} // namespace standee
