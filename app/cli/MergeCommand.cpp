#include "app/cli/Commands.h"
#include "app/files/SafeSave.h"
#include "core/base/Files.h"
#include "core/format/Json.h"
#include "core/merge/Merge.h"

#include <QFileInfo>

namespace standee {
namespace {

/// Warnings are not printed: git passes temporary files, whose names would mean nothing to the user.
void refuseSide(const QString& file, const Text& side, const Diagnostics& diagnostics) {
    fail(Text::tr("nothing is merged, since %1 cannot be read:").arg(side));
    for (const Diagnostic& diagnostic : diagnostics)
        printMessage(toQt(diagnostic.inFile(file.toStdString())));
}

/// No other file is opened, because git's temporary files are not beside the project or the prefabs.
std::optional<Scene> openSceneSide(const QString& file, const Text& side) {
    const auto text = readTextFile(toPath(file));
    LoadedScene loaded = text ? readScene(*text) : LoadedScene{.diagnostics = {{Severity::Error, {}, text.error()}}};
    if (!loaded.scene)
        refuseSide(file, side, loaded.diagnostics);
    return std::move(loaded.scene);
}

std::optional<Project> openProjectSide(const QString& file, const Text& side) {
    LoadedProject loaded = readProjectFile(toPath(file));
    if (!loaded.project)
        refuseSide(file, side, loaded.diagnostics);
    return std::move(loaded.project);
}

/// By its content, because git's temporary files have no extension.
bool holdsProject(const QString& file) {
    const auto text = readTextFile(toPath(file));
    if (!text || text->find("standee-project") == std::string::npos)
        return false;
    const JsonDocument json(*text, {"nodes", [](const Json&) { return true; }});
    const Json* format = json.error() ? nullptr : json.root().find("format");
    return format && format->text == "standee-project";
}

template <class File>
std::optional<MergedScene> mergeSides(const QStringList& files,
                                      std::optional<File> (*open)(const QString&, const Text&), const auto& merge) {
    // Git gives an empty base for a file that both sides added.
    const bool lacksBase = QFileInfo::exists(files[0]) && QFileInfo(files[0]).size() == 0;
    const std::optional<File> base = lacksBase ? File() : open(files[0], Text::tr("the base"));
    const std::optional<File> ours = open(files[1], Text::tr("our side"));
    std::optional<File> theirs = open(files[2], Text::tr("their side"));
    if (!base || !ours || !theirs)
        return std::nullopt;
    return merge(*base, *ours, std::move(*theirs));
}

Exit runMerge(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    const std::optional<MergedScene> result = holdsProject(files[1]) ? mergeSides(files, openProjectSide, mergeProjects)
                                                                     : mergeSides(files, openSceneSide, mergeScenes);
    if (!result)
        return Exit::Failure;
    const MergedScene& merged = *result;
    // Git's temporary files are not in the scene's folder, so asset paths must not be rebased.
    if (const Status saved = saveFile(toPath(files[1]), merged.text); !saved)
        return fail(saved.error());
    for (const Text& note : merged.notes)
        printMessage("standee: warning: " + toQt(note));
    for (const Text& conflict : merged.conflicts)
        fail(Text::tr("conflict in %1").arg(conflict));
    return merged.conflicts.empty() ? Exit::Done : Exit::Failure;
}

} // namespace

Command mergeCommand() {
    return {"merge",
            Tr::tr("Merges by id and key into OURS, as a merge driver for git."),
            {"BASE", "OURS", "THEIRS"},
            {},
            runMerge};
}

} // namespace standee
