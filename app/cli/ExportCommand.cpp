#include "app/base/Platform.h"
#include "app/cli/Commands.h"
#include "app/cli/SourceFiles.h"
#include "app/export/Export.h"
#include "app/files/ChangeWaiter.h"
#include "app/files/SafeSave.h"
#include "core/base/Files.h"

#include <iostream>

namespace standee {
namespace {

QString targetKeys() {
    QStringList keys;
    for (const Target& target : exportTargets())
        keys.append(toQt(target.key));
    return keys.join(", ");
}

/// Shows progress by overwriting one line of the terminal, or nothing when standard error is not a terminal. An empty
/// string clears the line.
void showStatus(const QString& line) {
    if (platform::errorsGoToTerminal())
        std::cerr << "\r\033[K" << line.simplified().left(70).toStdString() << std::flush;
}

/// The export lists such an asset among its losses, so it is no error here.
void dropFaultsOfUnusedAssets(FileDiagnostics& diagnostics, const ExportSource& source) {
    std::erase_if(diagnostics, [&source](const FileDiagnostic& each) {
        return each.diagnostic.severity == Severity::Error && source.leavesOut(each.asset);
    });
}

void printWarning(const std::filesystem::path& file, const Text& cause) {
    printDiagnostics({{file, {Severity::Warning, {}, cause}}});
}

const std::filesystem::path& fileOf(const Loss& loss, const ExportSource& source) {
    return loss.level && !loss.prefab ? loss.level->file : source.file();
}

/// The ids of the broken assets that the last export left out. None before the first.
using LeftOutAssets = std::optional<std::set<std::string>>;

/// A running game may spawn what no level uses, so an asset that breaks during a watch is not left out.
Status checkNothingMoreIsLeftOut(const ExportSource& source, LeftOutAssets& leftOut) {
    std::set<std::string> assets;
    for (const ExportFault& fault : source.faults()) {
        if (leftOut && !leftOut->contains(fault.asset))
            return fault.cause;
        assets.insert(fault.asset);
    }
    leftOut = std::move(assets);
    return Done{};
}

Exit exportGame(CheckedGame& game, const Target& target, const ExportOptions& options, const QCommandLineParser& parser,
                LeftOutAssets& leftOut) {
    const QString file = parser.positionalArguments().front(), output = parser.value("output");
    if (!game.isComplete) {
        printDiagnostics(game.diagnostics);
        return Exit::Failure;
    }
    ExportSource source = game.isProject ? ExportSource(game.levels, toPath(file))
                                         : ExportSource(*game.levels.front().scene, toPath(file));
    source.options = options;
    dropFaultsOfUnusedAssets(game.diagnostics, source);
    if (!printDiagnostics(game.diagnostics))
        return Exit::Failure;
    if (const Status checked = checkNothingMoreIsLeftOut(source, leftOut); !checked)
        return fail(checked.error());
    source.progress = [](double done, const Text& step) {
        showStatus(QString::number(qRound(done * 100)) + "% " + toQt(step));
    };
    const auto product = prepareExport(target, source);
    showStatus({});
    if (!product)
        return fail(product.error());
    for (const Loss& loss : product->losses)
        printWarning(fileOf(loss, source), describeLoss(loss));
    if (const auto other = otherOriginAt(target, source, toPath(output)))
        printWarning(source.file(),
                     Text::tr("this export replaces that of \"%1\" in %2").arg(*other).arg(toText(output)));
    if (parser.isSet("dry-run"))
        return Exit::Done;

    const auto keptFileNotes = writeExport(target, source, *product, toPath(output));
    showStatus({});
    if (!keptFileNotes)
        return fail(keptFileNotes.error());
    for (const auto* notes : {&product->notes, &*keptFileNotes})
        for (const Text& note : *notes)
            printMessage("standee: " + toQt(note));
    return Exit::Done;
}

Exit runExport(const QCommandLineParser& parser) {
    const Target* target = findTarget(parser.value("to").toStdString());
    if (!target)
        return usageError(
            Text::tr("--to needs one of %1, not \"%2\"").arg(toText(targetKeys())).arg(toText(parser.value("to"))));
    const QString output = parser.value("output");
    if (output.isEmpty())
        return usageError(Text::tr("say where the export goes, with -o OUT"));
    if (!output.endsWith(toQt(target->extension), Qt::CaseInsensitive))
        return usageError(Text::tr("%1 writes one file, so the name after -o must end in %2")
                              .arg(target->key)
                              .arg(target->extension));

    ExportOptions options{.output = toPath(output), .engineLighting = parser.isSet("engine-lighting")};
    if (parser.isSet("folder"))
        options.setFolder(parser.value("folder").toStdString());
    if (const Status checked = checkOptions(*target, options); !checked)
        return usageError(checked.error());

    const std::filesystem::path file = toPath(parser.positionalArguments().front());
    LeftOutAssets leftOut;
    if (!parser.isSet("watch")) {
        CheckedGame game = checkGame(file, Severity::Error);
        return exportGame(game, *target, options, parser, leftOut);
    }
    if (!FileStamp::of(file).exists())
        return fail(Text::tr("%1: %2").arg(utf8Of(file)).arg(readFile(file).error()));
    std::set<std::filesystem::path> sources;
    repeatOnEachChange([&] {
        CheckedGame game = checkGame(file, Severity::Error);
        const bool isDone = exportGame(game, *target, options, parser, leftOut) == Exit::Done;
        const bool isWritten = isDone && !parser.isSet("dry-run");
        // A broken file no longer names the files beside it, though one of those may be what is mended.
        if (isDone)
            sources.clear();
        sources.merge(sourceFilesOf(file, game));
        printMessage("standee: " + (isWritten ? Tr::tr("exported to %1; waiting for a change")
                                              : Tr::tr("%1 is as it was; waiting for a change"))
                                       .arg(output));
        return sources;
    });
}

} // namespace

Command exportCommand() {
    return {
        "export",
        Tr::tr("Writes a scene, or all levels of a project, for a game engine."),
        {"SCENE|PROJECT"},
        {{"to", Tr::tr("One of %1.").arg(targetKeys()), "TARGET"},
         {{"o", "output"}, Tr::tr("The folder, or for gltf the .glb file."), "OUT"},
         {"folder", Tr::tr("For Godot: the folder in the project that gets the scenes, in place of standee."), "PATH"},
         {"engine-lighting", Tr::tr("For Godot 4: uses Godot's own lights, shadows and fog.")},
         {"watch", Tr::tr("Exports again whenever one of its sources changes, until it is stopped.")},
         {"dry-run", Tr::tr("Lists what the target would lose, and writes nothing.")}},
        runExport};
}

} // namespace standee
