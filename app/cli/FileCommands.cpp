#include "app/cli/Commands.h"
#include "app/files/SafeSave.h"
#include "app/import/Batch.h"
#include "app/import/Importer.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Starters.h"
#include "core/edit/Transaction.h"

namespace standee {
namespace {

Exit save(const Scene& scene, const QString& loadedFrom, const QString& file) {
    const Status saved = saveScene(scene, folderOf(toPath(loadedFrom)), toPath(file));
    return saved ? Exit::Done : fail(saved.error());
}

Exit runNew(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().front();
    if (std::error_code error; std::filesystem::exists(std::filesystem::symlink_status(toPath(file), error)))
        return fail(Text::tr("%1 already exists").arg(toText(file)));
    return save(starterScene(parser.isSet("top-down") ? Starter::TopDown : Starter::Standing), file, file);
}

Exit runImport(const QCommandLineParser& parser) {
    QStringList files = parser.positionalArguments();
    const QString sceneFile = files.takeFirst();
    auto scene = openScene(sceneFile);
    if (!scene)
        return Exit::Failure;
    Transaction transaction(*scene);
    Exit status = Exit::Done;
    for (const QString& file : files) {
        const Batch batch = readBatch({toPath(file)});
        for (const Text& warning : batch.warnings)
            printMessage("standee: warning: " + toQt(warning));
        for (const Text& refusal : batch.refusals)
            status = fail(refusal);
        for (const Art& art : batch.art) {
            const Asset asset = assetFor(art, scene->header(), folderOf(toPath(sceneFile)));
            transaction.updateHeader([&](Header& header) { putAsset(header, asset); });
            transaction.add(nodeShowing(*scene, asset));
        }
    }
    return status == Exit::Done ? save(*scene, sceneFile, sceneFile) : status;
}

Exit runFormat(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().front();
    const auto scene = openScene(file);
    return scene ? save(*scene, file, parser.isSet("output") ? parser.value("output") : file) : Exit::Failure;
}

Exit runValidate(const QCommandLineParser& parser) {
    const QString file = parser.positionalArguments().front();
    const Diagnostics diagnostics =
        checkScene(readSceneFile(toPath(file)), folderOf(toPath(file)), Severity::Error).diagnostics;
    for (const Diagnostic& diagnostic : diagnostics)
        printResult(toQt(diagnostic.inFile(file.toStdString())).toStdString());
    return hasErrors(diagnostics) ? Exit::Failure : Exit::Done;
}

} // namespace

Command newCommand() {
    return {"new",
            Tr::tr("Writes the starter scene. It refuses to overwrite a file."),
            {"SCENE"},
            {{"top-down", Tr::tr("Writes the starter for a top-down 2D game.")}},
            runNew};
}

Command importCommand() {
    return {"import",
            Tr::tr("Adds each file, or all the art in a folder, with one node for each asset."),
            {"SCENE", "FILE..."},
            {},
            runImport};
}

Command formatCommand() {
    return {"format",
            Tr::tr("Loads a scene and saves it in the standard layout."),
            {"SCENE"},
            {{{"o", "output"}, Tr::tr("Saves here, with the paths kept working."), "OUT"}},
            runFormat};
}

Command validateCommand() {
    return {"validate", Tr::tr("Lists a scene's errors and warnings as file:line:column."), {"SCENE"}, {}, runValidate};
}

} // namespace standee
