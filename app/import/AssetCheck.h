#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/format/SceneReader.h"

namespace standee {

/// A scene with its assets loaded.
struct SceneWithAssets {
    Scene scene;
    AssetLibrary assets;
};

/// Loads the assets into the library. Returns the scene file's diagnostics together with those of its assets, sorted by
/// position. The scene's paths are relative to `folder`.
Diagnostics checkAssets(const LoadedScene& loaded, const std::filesystem::path& folder, AssetLibrary& assets,
                        Severity unreadableAsset);

} // namespace standee
