#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/bake/Expander.h"
#include "core/format/SceneReader.h"

namespace standee {

/// The file's own diagnostics with those of its bake and of its assets, each at its place in the file, and in that
/// order. `unreadableAsset` is the severity of a file that cannot be read.
Diagnostics allDiagnostics(const LoadedScene& loaded, const BakeDiagnostics& bake, const AssetLibrary& assets,
                           Severity unreadableAsset);

} // namespace standee
