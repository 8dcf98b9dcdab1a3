#pragma once

// What a target of `standee export` is given, and what it hands back. A new target is one file, and one row in
// Targets.cpp. It works in memory, so that its losses can be shown before anything is written.

#include "app/export/ExportSource.h"

#include <set>

namespace standee {

/// Something that a target cannot express.
struct Loss {
    /// 0 when the loss is not about one particular node.
    NodeId node = 0;
    /// The description, to which describeLoss adds the node's name.
    Text what;
    /// The level that holds the node, or null when the loss is about the whole export.
    const ExportLevel* level = nullptr;
    /// Set when the node is not in the level itself, but in one of its prefabs.
    const ExportPrefab* prefab = nullptr;
    /// Set where `what` names keys of the file: the same with the inspector's labels, for the window.
    Text withLabels;
};

/// Moves `found` to the end of `losses`, as losses of the level or of a prefab of it.
void addLosses(std::vector<Loss>& losses, std::vector<Loss> found, const ExportLevel& level,
               const ExportPrefab* prefab = nullptr);

/// Bytes by path. A path is relative to the output folder and written with `/`.
using ExportFiles = std::map<std::string, std::string>;

struct ExportProduct {
    /// A target that writes one file has one entry, under any name.
    ExportFiles files;
    /// Files that the user is meant to edit. A later export keeps them once they have been changed.
    std::set<std::string> editableFiles;
    /// Editable files that are skipped when the user already has one of that name, such as project.godot. This allows
    /// exporting into an existing project.
    std::set<std::string> optionalFiles;
    /// Files that the exports in several folders of one project have in common, so that any of them replaces these.
    std::set<std::string> sharedFiles;
    std::vector<Loss> losses;
    /// Other messages for the user.
    std::vector<Text> notes;
    /// Where the light was baked: what the target was given, which its losses point into.
    std::shared_ptr<const ExportSource> bakedSource;
};

/// What an earlier export has recorded about itself.
struct ExportManifest {
    /// The digest of each file that it wrote, by path. An empty digest is unknown.
    std::map<std::string, std::string> files;
    /// The ExportSource::origin of what was exported. Empty when it does not say.
    std::string origin;
};

struct Target {
    /// The value of `--to` that selects it.
    std::string key;
    Text label;
    Text summary;
    /// Must be deterministic: the same scene and options, over the same earlier export, give the same bytes.
    Result<ExportProduct> (*make)(const ExportSource&) = nullptr;
    /// Such as ".glb" for a target that writes one file. Empty for one that writes a folder.
    std::string extension;
    /// Set by a target that stores its manifest inside its own files. The others get a `.standee-export` file.
    ExportManifest (*readManifest)(const std::filesystem::path& output) = nullptr;
    /// Makes the declarations of the classes in the target's language. Null where `make` writes them, or has none.
    ExportFiles (*declarations)(const ExportSource&) = nullptr;
    /// Which of the ExportOptions it follows. One that has a folder also reads the earlier export there.
    bool hasFolder = false, hasEngineLighting = false;
    /// It draws no lamps, shadows or fog, so `make` is given the levels with their light baked.
    bool bakesLight = false;
};

const std::vector<Target>& exportTargets();
/// Null when there is none.
const Target* findTarget(std::string_view key);

} // namespace standee
