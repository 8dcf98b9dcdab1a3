#pragma once

// What a target of `standee export` is given, and what it hands back. A new target is one file, and one row in
// Targets.cpp. It works in memory, so that its losses can be shown before anything is written.

#include "core/bake/PreparedScene.h"

#include <set>

namespace standee {

/// Receives the fraction of the work that is done, from 0 to 1, and a description of the current step.
using Progress = std::function<void(double done, const Text& step)>;

struct ExportSource {
    ExportSource(
        const PreparedScene& prepared, std::filesystem::path sceneFile,
        Progress onProgress = [](double, const Text&) {})
        : flattened(prepared.baked().isPlain() ? nullptr : std::make_shared<Scene>(prepared.baked().flattened())),
          scene(flattened ? *flattened : prepared.authored()), assets(prepared.assets()), folder(prepared.folder()),
          file(std::move(sceneFile)), progress(std::move(onProgress)) {}

    /// Null when there is nothing to bake, so that the scene need not be copied.
    std::shared_ptr<const Scene> flattened;
    /// The baked scene, which holds drawn kinds alone.
    const Scene& scene;
    /// Loaded for this scene.
    const AssetLibrary& assets;
    /// The scene's paths are relative to it.
    std::filesystem::path folder;
    /// Empty for a scene that was never saved.
    std::filesystem::path file;
    Progress progress;

    /// The scene's name, for titles. It may hold any Unicode text, so callers must escape it.
    std::string name() const { return file.empty() ? "scene" : file.stem().string(); }
};

/// Something that a target cannot express.
struct Loss {
    /// 0 when the loss is not about one particular node.
    NodeId node = 0;
    /// The description, to which describeLoss adds the node's name.
    Text what;
};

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
    std::vector<Loss> losses;
    /// Other messages for the user.
    std::vector<Text> notes;
};

/// The digest of each file that an export wrote, by path. An empty digest is unknown.
using ExportManifest = std::map<std::string, std::string>;

struct Target {
    /// The value of `--to` that selects it.
    std::string key;
    Text label;
    Text summary;
    /// Must be deterministic: the same scene gives the same bytes.
    Result<ExportProduct> (*make)(const ExportSource&) = nullptr;
    /// Such as ".glb" for a target that writes one file. Empty for one that writes a folder.
    std::string extension;
    /// Set by a target that stores its manifest inside its own files. The others get a `.standee-export` file.
    ExportManifest (*readManifest)(const std::filesystem::path& output) = nullptr;
};

const std::vector<Target>& exportTargets();
/// Null when there is none.
const Target* findTarget(std::string_view key);

} // namespace standee
