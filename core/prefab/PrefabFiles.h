#pragma once

#include "core/scene/PrefabFile.h"

#include <filesystem>
#include <set>

namespace standee {

/// The key in Header::prefabs of the file that a scene in `folder` names: its absolute path, with links resolved.
std::string prefabKey(const std::filesystem::path& folder, const std::string& path);

/// The same for a prefab asset. A map that stands, or whose level is named, has that after its path, since one file
/// then gives several prefabs.
std::string prefabKey(const std::filesystem::path& folder, const Asset& prefab);
/// The file that a key stands for.
std::filesystem::path fileOfPrefabKey(const std::string& key);
MapLink mapLinkOf(const std::filesystem::path& folder, const Asset& prefab);
void setMapChoices(Asset& prefab, const MapLink& link);

/// Reads other editors' maps, which core cannot. Both functions must be safe on any thread.
struct MapReader {
    bool (*isMap)(const std::filesystem::path& file) = nullptr;
    PrefabFile (*read)(const MapLink& link) = nullptr;
};
/// For the whole process. Without one, a linked map is an error.
void setMapReader(MapReader reader);

std::shared_ptr<const PrefabFile> readPrefabFile(const std::string& key);
/// A new version of a prefab, or a new prefab.
std::shared_ptr<const PrefabFile> makePrefabFile(Header header, std::vector<Node> nodes);

/// The prefab that this asset names. Null when it is no prefab, has not been loaded or cannot be read.
const Scene* prefabSceneOf(const Header& header, const std::filesystem::path& folder, const std::string& asset);

/// Why the prefab that this asset names cannot be changed here. Empty if it can.
Text whyReadOnly(const Header& header, const std::filesystem::path& folder, const std::string& asset);
/// Every file that the header's prefabs were read from, the tilesets and templates of maps among them.
std::set<std::filesystem::path> prefabSources(const Header& header);

/// The nodes that an instance gets, in document order: all but the cameras and what hangs from them.
std::vector<Slot> partsOf(const Scene& prefab);

/// Reads each prefab that the header declares, or that those use, and that Header::prefabs does not yet hold.
void loadPrefabs(Header& header, const std::filesystem::path& folder);

} // namespace standee
