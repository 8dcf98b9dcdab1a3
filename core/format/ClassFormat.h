#pragma once

#include "core/format/DiagnosticCollector.h"
#include "core/scene/Classes.h"

namespace standee {

/// The `classes` of a scene or a project. Whether the values fit their fields is checked later, since a scene with a
/// wrong value must still open.
std::vector<ClassDefinition> readClasses(const Json& list, DiagnosticCollector& diagnostics);
std::string classText(const ClassDefinition& definition);

} // namespace standee
