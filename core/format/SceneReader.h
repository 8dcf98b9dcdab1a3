#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Scene.h"

#include <filesystem>
#include <map>

namespace standee {

/// Takes the share of the work that is done, from 0 to 1.
using OnProgress = std::function<void(double)>;

struct LoadedScene {
    /// None when there is an error.
    std::optional<Scene> scene;
    /// The first syntax error, or else all of the diagnostics, in the order of the file.
    Diagnostics diagnostics;
    /// Every asset that could be read, so that its files can be checked even when the scene is refused.
    Header header;
    /// Where each asset's path stands, by id.
    std::map<std::string, Place> assetPlaces;
    /// Where a node starts, by id, for those that a later check may report, such as the baked kinds.
    std::unordered_map<NodeId, Place> nodePlaces;
};

/// `text` is UTF-8. No file is opened, so a level does not get its project's layers and assets, and its
/// references to them are not checked. Such a scene can be merged and written, but not drawn.
LoadedScene readScene(std::string_view text, const OnProgress& onProgress = {});
/// Also reads the project that the scene names. Prefabs are read when the scene is prepared.
LoadedScene readSceneFile(const std::filesystem::path& file, const OnProgress& onProgress = {});

} // namespace standee
