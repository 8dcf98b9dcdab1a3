#pragma once

#include "core/format/DiagnosticCollector.h"
#include "core/scene/Asset.h"

namespace standee {

/// An image's `autotiles`.
std::vector<Autotile> readAutotiles(const Json& list, DiagnosticCollector& diagnostics);
std::string autotileText(const Autotile& autotile);

} // namespace standee
