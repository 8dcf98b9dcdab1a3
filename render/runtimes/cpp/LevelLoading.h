#pragma once

#include "core/base/Diagnostic.h"
#include "render/runtimes/cpp/GameFiles.h"
#include "render/runtimes/cpp/Prefabs.h"

namespace standee::runtime {

/// Where a level is read from.
struct LevelSource {
    std::shared_ptr<GameFiles> files;
    std::filesystem::path file;
    /// Empty unless the level is a project file's.
    std::filesystem::path projectFile;
};

/// A level as its files have it.
struct LoadedLevel {
    /// The baked scene, as a plain one: a game edits a generated node like any other.
    standee::Scene scene;
    AssetLibrary assets;
    Prefabs prefabs;
    std::vector<std::string> warnings;
};

/// Throws when the scene or one of its assets cannot be read. Either way, `watched` gets the files that it came to.
LoadedLevel readLevel(const LevelSource& source, WatchedFiles& watched);

[[noreturn]] void fail(const Text& cause);
[[noreturn]] void refuseFile(const std::filesystem::path& file, Text cause);
/// Throws the errors among a file's diagnostics, if it has any, one on each line.
void throwErrors(const Diagnostics& diagnostics, const std::filesystem::path& file);

} // namespace standee::runtime
