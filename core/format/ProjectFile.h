#pragma once

#include "core/base/Diagnostic.h"
#include "core/scene/Header.h"

#include <filesystem>

namespace standee {

constexpr std::string_view projectExtension = ".standee-project";
/// The highest version of a project file that can be read.
constexpr int projectVersion = 1;

/// What the levels of one game share. Its paths are relative to its own file.
struct Project {
    std::vector<std::string> levels;
    std::vector<Layer> layers = Header().layers;
    std::vector<Shared<Asset>> assets;
    std::vector<ClassDefinition> classes;
    UnknownKeys unknownKeys;
    bool operator==(const Project&) const = default;
};

struct LoadedProject {
    /// None when there is an error.
    std::optional<Project> project;
    Diagnostics diagnostics;
    /// Where each level stands, by its path, and where each asset's path stands, by its id.
    std::map<std::string, Place> levelPlaces, assetPlaces;
};

bool isProjectFile(const std::filesystem::path& file);
/// The name by which a game loads the level: its file's stem.
std::string levelName(const std::filesystem::path& file);

/// No level is opened. Two levels with the same name are an error.
LoadedProject readProject(std::string_view text);
LoadedProject readProjectFile(const std::filesystem::path& file);
std::string projectText(const Project& project);

/// Gives a level or a prefab the project's layers, assets and classes, in place of those that it had from it. An asset
/// of the scene's own is kept, even where the project has one with the same id.
void joinProject(Header& header, const Project& project, const std::filesystem::path& projectFolder,
                 const std::filesystem::path& sceneFolder);
/// The other way: the project with the layers of this header, and those of its assets and classes that are marked
/// `inProject`.
Project withSharedPartOf(Project project, const Header& header, const std::filesystem::path& projectFolder,
                         const std::filesystem::path& sceneFolder);

} // namespace standee
