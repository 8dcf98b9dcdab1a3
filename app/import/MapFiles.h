#pragma once

// Other editors' maps as scenes, projects and linked prefabs. All of it is safe on any thread.

#include "app/import/Art.h"
#include "app/import/maps/MapScene.h"
#include "core/format/ProjectFile.h"
#include "core/scene/PrefabFile.h"

namespace standee {

/// A Tiled map or an LDtk project.
bool isMapFile(const std::filesystem::path& file);
bool isTilesetFile(const std::filesystem::path& file);

struct MapRequest {
    MapLink link;
    /// In place of the one that `link` names.
    bool allLevels = false;
    /// Each scene holds its cameras and one instance of the map, in place of the map's nodes.
    bool isLinked = false;
};

struct ConvertedMap {
    struct Level {
        /// It can be a file's name.
        std::string name;
        Header header;
        std::vector<Node> nodes;
    };
    /// At least one.
    std::vector<Level> levels;
    /// Of all the levels that the file has.
    std::vector<std::string> levelNames;
    /// Each names one thing, once.
    std::vector<Text> notKept;
    std::vector<std::filesystem::path> files;
};

/// Paths are written relative to `folder`. The error names the file at fault, the place and the cause.
Result<ConvertedMap> convertMap(const MapRequest& request, const std::filesystem::path& folder);

/// Makes the levels those of a project named `fileName`, in the folder that their paths are relative to, where each is
/// `NAME.standee`. The project takes the layers, the classes and the art that they agree on.
Project joinInProject(ConvertedMap& map, const std::string& fileName);

/// The reader behind a linked prefab. What is not kept is among its warnings.
PrefabFile readMapAsPrefab(const MapLink& link);

/// A map as a linked prefab, and a tileset as an image. Each message names the file.
Result<Art> readMapArt(const MapLink& link);
Result<Art> readTilesetArt(const std::filesystem::path& file);

/// A prefab asset for the map, with an absolute path, and an id that may be taken.
Asset prefabAssetOf(const MapLink& link);
/// Whether a map that is added to this scene stands up, unless the user says otherwise.
bool standsMapsUp(const SceneTree& scene);

/// `not kept: …`
Text notKeptSentence(const Text& item);

} // namespace standee
