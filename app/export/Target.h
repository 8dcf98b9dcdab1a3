#pragma once

// What a target of `standee export` is given, and what it hands back. A new target is one file, and one row in
// Targets.cpp. It works in memory, so that its losses can be shown before anything is written.

#include "core/assets/AssetLibrary.h"
#include "core/scene/Scene.h"

#include <set>

namespace standee {

/// Takes the share of the work that is done, from 0 to 1, and what is being done.
using Progress = std::function<void(double done, const Text& step)>;

struct ExportSource {
    const Scene& scene;
    /// Loaded for this scene.
    const AssetLibrary& assets;
    /// The scene's paths are relative to it.
    std::filesystem::path folder;
    /// Empty for a scene that was never saved.
    std::filesystem::path file;
    Progress progress = [](double, const Text&) {};

    /// For titles. It is the user's text, in any alphabet.
    std::string name() const { return file.empty() ? "scene" : file.stem().string(); }
};

/// Something that a target cannot express.
struct Loss {
    /// 0 when it concerns no one node.
    NodeId node = 0;
    /// Without the node's name.
    Text what;
};

/// Bytes by path. A path is relative to the output folder and written with `/`.
using ExportFiles = std::map<std::string, std::string>;

struct ExportProduct {
    /// A target that writes one file has one entry, under any name.
    ExportFiles files;
    /// Those of the files that the user is meant to edit. Once changed, a later export leaves them alone.
    std::set<std::string> starters;
    /// Those of the starters that give way to a file of the user's own, so that the export can go into their project.
    std::set<std::string> fallbacks;
    std::vector<Loss> losses;
    /// What else the user should know.
    std::vector<Text> notes;
};

/// The digest of each file that an export wrote, by path. An empty digest is unknown.
using ExportRecord = std::map<std::string, std::string>;

struct Target {
    /// What follows `--to`.
    std::string key;
    Text label;
    Text summary;
    /// The same scene gives the same bytes.
    Result<ExportProduct> (*make)(const ExportSource&) = nullptr;
    /// Such as ".glb" for a target that writes one file. Empty for one that writes a folder.
    std::string extension;
    /// For a target that keeps its record inside its own files. The others get a `.standee-export` file.
    ExportRecord (*readRecord)(const std::filesystem::path& output) = nullptr;
};

const std::vector<Target>& exportTargets();
/// Null when there is none.
const Target* findTarget(std::string_view key);

} // namespace standee
