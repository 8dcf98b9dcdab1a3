#pragma once

#include "core/edit/Selection.h"

namespace standee {

/// A few of the nodes, the first among them, that can stand for all in a question about kinds or the rows of their
/// tables. They have every payload that any of the nodes has. Where the nodes differ in a property, or in a component
/// of one, or in whether it applies, so do these. Ids that the scene lacks are left out.
NodeIds representativesOf(const SceneTree& scene, const NodeIds& ids);

} // namespace standee
