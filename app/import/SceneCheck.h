#pragma once

#include "core/bake/PreparedScene.h"
#include "core/format/SceneReader.h"

namespace standee {

struct CheckedScene {
    /// Null when the file has an error of its own.
    std::unique_ptr<PreparedScene> scene;
    /// Those of the file, of its bake and of its assets, sorted by position.
    Diagnostics diagnostics;
    /// For those that are about an asset: its id, by the English text of the cause.
    std::map<std::string, std::string> assetsByCause;
};

/// Bakes the scene and loads its assets, whose paths are relative to `folder`. The assets are checked even when the
/// scene is refused. Files that `decoded` holds are not read again.
CheckedScene checkScene(LoadedScene loaded, const std::filesystem::path& folder, Severity unreadableAsset,
                        const AssetLibrary* decoded = nullptr);
/// The diagnostics that a scene in memory would have once it is saved.
Diagnostics checkScene(const PreparedScene& scene);

} // namespace standee
