#pragma once

#include "core/scene/Node.h"

namespace standee {

/// Sets the values on the part. Returns the keys that its kind of node does not have, which are skipped.
std::vector<std::string> applyOverride(Node& part, const Override& changes);

/// The keys and properties in which `after` differs from `before`, with no part named.
Override differencesBetween(const Node& before, const Node& after);

/// Writes an override into the node at the start of its path: onto the node itself or, for a longer path, into the
/// overrides of that nested instance. Returns false when a longer path starts at a node that is no instance.
bool applyAtStartOfPath(Node& first, const Override& changes);

} // namespace standee
