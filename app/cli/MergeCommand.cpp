#include "app/cli/Commands.h"
#include "app/files/SafeSave.h"
#include "core/merge/Merge.h"

#include <QFileInfo>

namespace standee {
namespace {

/// Warnings are not printed: git passes temporary files, whose names would mean nothing to the user.
std::optional<Scene> openSide(const QString& file, const Text& side) {
    LoadedScene loaded = readSceneFile(toPath(file));
    if (!loaded.scene) {
        fail(Text::tr("nothing is merged, since %1 cannot be read:").arg(side));
        for (const Diagnostic& diagnostic : loaded.diagnostics)
            printMessage(toQt(diagnostic.inFile(file.toStdString())));
    }
    return std::move(loaded.scene);
}

Exit runMerge(const QCommandLineParser& parser) {
    const QStringList files = parser.positionalArguments();
    // Git gives an empty base for a file that both sides added.
    const bool lacksBase = QFileInfo::exists(files[0]) && QFileInfo(files[0]).size() == 0;
    const auto base = lacksBase ? Scene() : openSide(files[0], Text::tr("the base"));
    const auto ours = openSide(files[1], Text::tr("our side"));
    auto theirs = openSide(files[2], Text::tr("their side"));
    if (!base || !ours || !theirs)
        return Exit::Failure;
    const MergedScene merged = mergeScenes(*base, *ours, std::move(*theirs));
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
