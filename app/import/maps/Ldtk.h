#pragma once

#include "app/import/maps/Map.h"

namespace standee {

/// By its extension, in any case. A .json file, which is how old versions saved, is opened and told by its contents.
bool isLdtkFile(const std::filesystem::path& file);

struct LdtkRequest {
    /// Reads every level, and keeps the references between them.
    bool allLevels = false;
    /// Otherwise this one alone. Empty for the first.
    std::string level;
    /// The levels go on being edited in LDtk, so what only serves editing is no loss.
    bool isLinked = false;
    /// If given, it gets the level files that the reading came to, even if it fails.
    MapFileList* tried = nullptr;
};

struct LdtkLevels {
    /// Of all the project's levels, in order. Each can be a file's name, and differs from the others in any letter
    /// case.
    std::vector<std::string> names;
    /// Those that were asked for. Their own `tilesets` are empty, so that a large project holds them once.
    std::vector<Map> maps;
    std::vector<MapTileset> tilesets;
};

/// Reads a project, with the level files and images that it names. The error names the file at fault, the place and the
/// cause. Safe on any thread.
Result<LdtkLevels> readLdtk(const std::filesystem::path& file, const LdtkRequest& request);
/// The same, with `bytes` as the contents of `file`.
Result<LdtkLevels> readLdtk(std::string bytes, const std::filesystem::path& file, const LdtkRequest& request);

} // namespace standee
