#pragma once

// The `overrides` key of an instance.

#include "core/format/DiagnosticCollector.h"
#include "core/scene/Instance.h"

namespace standee {

/// Checks each value by its key alone. Whether the part exists, and has that key, is for the bake to say.
void readOverrides(const Json& object, Instance& instance, DiagnosticCollector& diagnostics);
std::string overridesText(const std::vector<Override>& overrides);

} // namespace standee
