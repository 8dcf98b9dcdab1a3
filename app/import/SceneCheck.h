#pragma once

#include "core/bake/PreparedScene.h"
#include "core/format/SceneReader.h"

namespace standee {

struct CheckedScene {
    /// Null when the file has an error of its own.
    std::unique_ptr<PreparedScene> scene;
    /// Those of the file, of its bake and of its assets, sorted by position.
    Diagnostics diagnostics;
};

/// Bakes the scene and loads its assets, whose paths are relative to `folder`. The assets are checked even when the
/// scene is refused.
CheckedScene checkScene(LoadedScene loaded, const std::filesystem::path& folder, Severity unreadableAsset);
/// The diagnostics that a scene in memory would have once it is saved.
Diagnostics checkScene(const PreparedScene& scene);

} // namespace standee
