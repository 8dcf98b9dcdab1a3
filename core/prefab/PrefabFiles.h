#pragma once

#include "core/scene/PrefabFile.h"

#include <filesystem>

namespace standee {

/// The key in Header::prefabs of the file that a scene in `folder` names: its absolute path, with links resolved.
std::string prefabKey(const std::filesystem::path& folder, const std::string& path);

std::shared_ptr<const PrefabFile> readPrefabFile(const std::filesystem::path& file);
/// A new version of a prefab, or a new prefab.
std::shared_ptr<const PrefabFile> makePrefabFile(Header header, std::vector<Node> nodes);

/// The prefab that this asset names. Null when it is no prefab, has not been loaded or cannot be read.
const Scene* prefabSceneOf(const Header& header, const std::filesystem::path& folder, const std::string& asset);

/// The nodes that an instance gets, in document order: all but the cameras and what hangs from them.
std::vector<Slot> partsOf(const Scene& prefab);

/// Reads each prefab that the header declares, or that those use, and that Header::prefabs does not yet hold.
void loadPrefabs(Header& header, const std::filesystem::path& folder);

} // namespace standee
