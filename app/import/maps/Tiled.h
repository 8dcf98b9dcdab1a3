#pragma once

#include "app/import/maps/Map.h"

namespace standee {

enum class TiledFile : uint8_t { None, Map, Tileset };

/// By its extension, in any case. A .json or .xml file is opened, and told by its contents.
TiledFile tiledFileKind(const std::filesystem::path& file);

/// Reads XML or JSON, with the tilesets, templates and images that it names, and the classes of the .tiled-project
/// nearest above it. The error names the file at fault, the place and the cause. Safe on any thread.
/// `tried` gets the other files that it came to, even if it fails.
Result<Map> readTiledMap(const std::filesystem::path& file, MapFileList* tried = nullptr);
/// The same, with `bytes` as the contents of `file`.
Result<Map> readTiledMap(std::string bytes, const std::filesystem::path& file);

/// A map that has no layers, and this one tileset.
Result<Map> readTiledTileset(const std::filesystem::path& file);
Result<Map> readTiledTileset(std::string bytes, const std::filesystem::path& file);

} // namespace standee
