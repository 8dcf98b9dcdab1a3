#include "app/export/MonoGame.h"

#include "app/export/BundleScenes.h"
#include "app/export/Embedded.h"
#include "app/export/declarations/Declarations.h"

namespace standee {
namespace {

Result<ExportProduct> exportMonoGame(const ExportSource& source) {
    auto bundle = makeBundleWithScenes(source);
    if (!bundle)
        return bundle.error();
    ExportProduct product{.files = embeddedFiles("monogame"),
                          .editableFiles = {"Game.csproj", "SceneGame.cs"},
                          .losses = std::move(bundle->losses)};
    for (auto& [name, bytes] : bundle->files)
        product.files["Content/Standee/" + name] = std::move(bytes);
    return product;
}

} // namespace

Target monoGameTarget() {
    return {.key = "monogame",
            .label = Text::tr("MonoGame or FNA"),
            .summary = Text::tr("A C# game with the scene and the sources of the library that draws it."),
            .make = exportMonoGame,
            .declarations = monoGameDeclarations,
            .bakesLight = true};
}

} // namespace standee
