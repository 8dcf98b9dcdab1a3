#pragma once

#include "core/format/DiagnosticCollector.h"
#include "core/scene/Header.h"
#include "core/scene/Node.h"

namespace standee {

/// Each reads one object by its property table and reports what is wrong within it. References between objects are
/// checked later, because keys may come in any order.
std::optional<Node> readNode(const Json& object, DiagnosticCollector& diagnostics);
Header readHeader(const Json& root, DiagnosticCollector& diagnostics);

} // namespace standee
