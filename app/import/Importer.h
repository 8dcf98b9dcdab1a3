#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/scene/Scene.h"

namespace standee {

/// How the editor and the command line read a scene's assets.
AssetLoader hostLoader();

/// The asset that stands for a file, with settings that suit the scene, whose paths are relative to `folder`. It is
/// one that the scene already has when that shows the same file. The error names the file and the cause.
Result<Asset> importAsset(const std::filesystem::path& file, const Scene& scene, const std::filesystem::path& folder);

} // namespace standee
