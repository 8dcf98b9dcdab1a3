#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Scene.h"

#include <filesystem>

namespace standee {

/// Which part of another editor's map is wanted, and how.
struct MapLink {
    std::filesystem::path file;
    /// Empty for the first level.
    std::string level;
    bool stands = false;
    bool operator==(const MapLink&) const = default;
};

/// A prefab's file, as it was read or as it has been edited since. It never changes: an edit makes a new one.
struct PrefabFile {
    /// None when the file is missing or has an error. Its paths are relative to its own folder.
    std::optional<Scene> scene;
    Diagnostics diagnostics;
    /// Set when the file is another editor's map, which is never edited or written here.
    std::optional<MapLink> map;
    /// Of a map: every file that it was read from, or that it names and lacks.
    std::vector<std::filesystem::path> sources;
};

/// Makes the file ready to be shared, also between threads.
inline std::shared_ptr<const PrefabFile> sealed(PrefabFile file) {
    // The order is cached on first use, which must not happen on two threads at once.
    if (file.scene)
        file.scene->documentOrder();
    return std::make_shared<const PrefabFile>(std::move(file));
}

} // namespace standee
