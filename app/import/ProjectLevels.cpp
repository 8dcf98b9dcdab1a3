#include "app/import/ProjectLevels.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"
#include "core/base/RealPath.h"
#include "core/format/LevelCheck.h"

#include <algorithm>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// The name as the file systems of Windows and macOS compare it.
QString foldedLevelName(const std::string& written) {
    return toQt(levelName(pathFromUtf8(written))).normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

void addDiagnostics(FileDiagnostics& all, const fs::path& file, const Diagnostics& ofFile) {
    for (const Diagnostic& diagnostic : ofFile)
        all.push_back({file, diagnostic});
}

bool hasErrors(const FileDiagnostics& diagnostics) {
    return std::ranges::any_of(diagnostics,
                               [](const FileDiagnostic& each) { return each.diagnostic.severity == Severity::Error; });
}

ProjectLevels readProjectLevels(const fs::path& projectFile) {
    ProjectLevels read{.loaded = readProjectFile(projectFile)};
    read.diagnostics = read.loaded.diagnostics;
    const std::optional<Project>& project = read.loaded.project;
    if (!project)
        return read;
    std::map<QString, std::string> pathsByName;
    for (const std::string& written : project->levels) {
        const fs::path file = levelFile(projectFile, written);
        LoadedLevel level{file, readSceneFile(file)};
        Text fault = whyNotALevel(level.loaded, file, written, projectFile);
        const std::string& namesake = pathsByName.try_emplace(foldedLevelName(written), written).first->second;
        if (namesake != written)
            fault = Text::tr("the names of the levels %1 and %2 are the same on some systems; rename one of the files")
                        .arg(namesake)
                        .arg(written);
        if (fault.empty())
            read.levels.push_back(std::move(level));
        else
            read.diagnostics.push_back({Severity::Error, read.loaded.levelPlaces[written], fault});
    }
    return read;
}

fs::path levelFile(const fs::path& projectFile, const std::string& written) {
    return resolvePath(baseFolderOf(projectFile), written);
}

} // namespace standee
