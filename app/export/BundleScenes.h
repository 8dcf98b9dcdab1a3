#pragma once

// The scene files of a bundle, and the target that writes a bundle.

#include "app/export/Bundle.h"

namespace standee {

/// A bundle whose `files` also hold its scenes: scene.standee for a lone scene, and for a project levels.json and
/// NAME.standee for each level. Its manifest names `origin`, unless that is empty, and also lists `extraFiles`.
Result<Bundle> makeBundleWithScenes(const ExportSource& source, std::string_view origin = {},
                                    ExportFiles extraFiles = {});

Target bundleTarget();

} // namespace standee
