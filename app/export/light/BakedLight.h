#pragma once

// The step that turns lit levels into unlit ones that look the same, for a target that draws no lamps, shadows or fog.
// resources/docs/baked-light.md describes it.

#include "app/export/Target.h"

namespace standee {

/// Whether a level or a prefab has more light than a sun on its models.
bool needsBakedLight(const ExportSource& source);

/// The same game with its light in its colours. Its lamps stay, as data. `source` must outlive it.
std::shared_ptr<const ExportSource> withBakedLight(const ExportSource& source, std::vector<Loss>& losses);

} // namespace standee
