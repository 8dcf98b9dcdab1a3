#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/format/SceneReader.h"

namespace standee {

/// A scene with its assets loaded.
struct SceneWithAssets {
    Scene scene;
    AssetLibrary assets;
};

/// Loads the assets into the library, and adds their problems to the file's, in the order of the file. The scene's
/// paths are relative to `folder`.
Diagnostics checkAssets(const LoadedScene& loaded, const std::filesystem::path& folder, AssetLibrary& assets,
                        Severity unreadableAsset);

} // namespace standee
