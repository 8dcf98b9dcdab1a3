#include "app/base/Platform.h"
#include "app/cli/Commands.h"
#include "app/export/Export.h"
#include "app/files/SafeSave.h"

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

    const QString file = parser.positionalArguments().front();
    const auto opened = openSceneWithAssets(file, Severity::Error);
    if (!opened)
        return Exit::Failure;
    const ExportSource source{*opened, toPath(file), [](double done, const Text& step) {
                                  showStatus(QString::number(qRound(done * 100)) + "% " + toQt(step));
                              }};
    const auto product = prepareExport(*target, source);
    showStatus({});
    if (!product)
        return fail(product.error());
    for (const Loss& loss : product->losses)
        printMessage(
            toQt(Diagnostic{Severity::Warning, {}, describeLoss(loss, source.scene)}.inFile(file.toStdString())));
    if (parser.isSet("dry-run"))
        return Exit::Done;

    const auto keptFileNotes = writeExport(*target, source, *product, toPath(output));
    showStatus({});
    if (!keptFileNotes)
        return fail(keptFileNotes.error());
    for (const auto* notes : {&product->notes, &*keptFileNotes})
        for (const Text& note : *notes)
            printMessage("standee: " + toQt(note));
    return Exit::Done;
}

} // namespace

Command exportCommand() {
    return {"export",
            Tr::tr("Writes the scene for a game engine."),
            {"SCENE"},
            {{"to", Tr::tr("One of %1.").arg(targetKeys()), "TARGET"},
             {{"o", "output"}, Tr::tr("The folder, or for gltf the .glb file."), "OUT"},
             {"dry-run", Tr::tr("Lists what the target would lose, and writes nothing.")}},
            runExport};
}

} // namespace standee
