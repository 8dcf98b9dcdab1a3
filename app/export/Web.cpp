#include "app/export/Web.h"

#include "app/base/Tr.h"
#include "app/export/BundleScenes.h"
#include "app/export/Embedded.h"
#include "app/export/declarations/Declarations.h"
#include "app/files/StagedFiles.h"
#include "core/base/Files.h"
#include "core/format/Json.h"

namespace standee {
namespace {

Text threeIsMissing() {
    return Text::tr("this build of Standee has no three.js; install npm, and build it again in a new folder");
}

bool holdsThreePackage(const std::filesystem::path& folder) {
    const auto text = readTextFile(folder / "package.json");
    if (!text)
        return false;
    const JsonDocument json(*text);
    const Json* name = json.error() || !json.root().is(JsonType::Object) ? nullptr : json.root().find("name");
    return name && name->text == "standee-three";
}

/// The bundle as a script, because a page that is opened as a file may load scripts and may not fetch.
std::string filesScript(const ExportFiles& files) {
    std::string script = "globalThis.standeeFiles = {\n";
    for (const auto& [name, bytes] : files) {
        const QByteArray digits = QByteArray::fromStdString(bytes).toBase64();
        script.append(jsonString(name)).append(": \"").append(digits.data(), digits.size()).append("\",\n");
    }
    return script + "};\n";
}

Result<ExportProduct> exportWeb(const ExportSource& source) {
    ExportFiles files = embeddedFiles("web");
    if (files["standee.js"].empty())
        return threeIsMissing();
    auto bundle = makeBundleWithScenes(source);
    if (!bundle)
        return bundle.error();
    const std::string title = toQt(source.name()).toHtmlEscaped().toStdString();
    files["index.html"] = fillTemplate(files["index.html"], {{"title", title}});
    files["scene.js"] = filesScript(bundle->files);
    return ExportProduct{
        .files = std::move(files), .editableFiles = {"index.html"}, .losses = std::move(bundle->losses)};
}

} // namespace

Target webTarget() {
    return {.key = "web",
            .label = Text::tr("Web page (three.js)"),
            .summary = Text::tr("A page that shows the scene in a browser, from a server or by a double click."),
            .make = exportWeb,
            .declarations = webDeclarations};
}

Status writeThreePackage(const std::filesystem::path& folder) {
    ExportFiles files = embeddedFiles("three");
    if (files["types/index.d.ts"].empty())
        return threeIsMissing();
    std::error_code ignored;
    const bool isFree = !std::filesystem::exists(folder, ignored) ||
                        (std::filesystem::is_directory(folder, ignored) && std::filesystem::is_empty(folder, ignored));
    if (!isFree && !holdsThreePackage(folder))
        return Text::tr("%1 holds something else; give the package a folder of its own").arg(utf8Of(folder));
    StagedFiles staged(folder);
    for (const auto& [name, bytes] : files)
        if (Status added = staged.add(folder / pathFromUtf8(name), bytes); !added)
            return added;
    return staged.commit();
}

} // namespace standee
