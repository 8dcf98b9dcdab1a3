#pragma once

// Reads a project together with its levels, and checks that they belong together. No asset is loaded.

#include "core/base/Files.h"
#include "core/format/ProjectFile.h"
#include "core/format/SceneReader.h"

namespace standee {

struct FileDiagnostic {
    std::filesystem::path file;
    Diagnostic diagnostic;
    /// The id of the asset that it is about, if it comes from loading or baking one.
    std::string asset;

    /// `file:line:column: error: cause`
    Text line() const { return diagnostic.inFile(utf8Of(file)); }
};
using FileDiagnostics = std::vector<FileDiagnostic>;

void addDiagnostics(FileDiagnostics& all, const std::filesystem::path& file, const Diagnostics& ofFile);
bool hasErrors(const FileDiagnostics& diagnostics);

struct LoadedLevel {
    std::filesystem::path file;
    LoadedScene loaded;
};

struct ProjectLevels {
    LoadedProject loaded;
    /// Those that exist and name this project, in its order. Each has its own diagnostics, which may be errors.
    std::vector<LoadedLevel> levels;
    /// Those of the project's file, among them one for each level that is not in `levels`.
    Diagnostics diagnostics;
};

ProjectLevels readProjectLevels(const std::filesystem::path& projectFile);

/// The file of a level that the project lists as `written`. It is relative if `projectFile` is.
std::filesystem::path levelFile(const std::filesystem::path& projectFile, const std::string& written);

} // namespace standee
