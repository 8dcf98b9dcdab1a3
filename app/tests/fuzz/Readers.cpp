#include "app/tests/fuzz/Readers.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/import/MapFiles.h"
#include "app/import/Sheets.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"

#include <QTemporaryDir>

#include <fstream>

namespace standee::test {
namespace {

void checkSaved(const Scene& scene) {
    const std::string saved = sceneText(scene);
    const LoadedScene again = readScene(saved);
    for (const Diagnostic& diagnostic : again.diagnostics)
        if (diagnostic.severity == Severity::Error)
            throw std::runtime_error(diagnostic.inFile("the saved scene").str() + '\n' + saved);
    if (!again.scene || sceneText(*again.scene) != saved)
        throw std::runtime_error("saving again changes the file\n" + saved);
}

bool readsAsScene(std::string_view bytes) {
    const auto text = toUtf8(std::string(bytes));
    if (!text)
        return false;
    const LoadedScene loaded = readScene(*text);
    if (hasErrors(loaded.diagnostics) == loaded.scene.has_value())
        throw std::runtime_error("a scene is refused exactly when it has an error");
    if (loaded.scene)
        checkSaved(*loaded.scene);
    return loaded.scene.has_value();
}

bool readsAsSheet(const std::string& extension, std::string_view bytes) {
    static const QTemporaryDir folder;
    const std::filesystem::path file = toPath(folder.path()) / ("a." + extension);
    for (const char* page : {"a.png", "b.png"})
        std::ofstream(file.parent_path() / page).put('\0');
    std::ofstream(file, std::ios::binary) << bytes;
    auto sheet = readSheet(file);
    if (!sheet && sheet.error().str().empty())
        throw std::runtime_error("a refusal has no cause");
    if (sheet) {
        sheet->asset.id = "a";
        checkSaved(Scene({.assets = {sheet->asset}}, {}));
    }
    return static_cast<bool>(sheet);
}

/// The file lies beside a.png, which is 32 × 32, and a tileset and a template that use it.
std::filesystem::path writeBesideTiles(const std::string& extension, std::string_view bytes) {
    static const QTemporaryDir folder;
    const std::filesystem::path path = toPath(folder.path());
    if (!std::filesystem::exists(path / "a.png")) {
        QImage tiles(32, 32, QImage::Format_ARGB32);
        tiles.fill(Qt::red);
        std::ofstream(path / "a.png", std::ios::binary) << encodePng(tiles);
        std::ofstream(path / "a.tsx")
            << R"(<tileset name="a" tilewidth="8" tileheight="8"><image source="a.png"/></tileset>)";
        std::ofstream(path / "a.tx") << R"(<template><tileset firstgid="1" source="a.tsx"/>)"
                                     << R"(<object name="a" gid="2" width="8" height="8"/></template>)";
    }
    std::filesystem::path file = path / ("input." + extension);
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

bool readsAsMap(const std::string& extension, std::string_view bytes) {
    const std::filesystem::path file = writeBesideTiles(extension, bytes);
    for (const bool stands : {false, true}) {
        const Result<ConvertedMap> map = convertMap({{file, {}, stands}, true}, file.parent_path());
        if (!map && map.error().str().find(utf8Of(file.parent_path())) == std::string::npos)
            throw std::runtime_error("a refusal names no file: " + map.error().str());
        if (!map)
            return false;
        for (const ConvertedMap::Level& level : map->levels)
            checkSaved(Scene(level.header, level.nodes));
    }
    return true;
}

bool readsAsPicture(const std::string& extension, std::string_view bytes) {
    const Result<Art> art = readArt(writeBesideTiles(extension, bytes));
    if (art)
        checkSaved(Scene({.assets = {art->asset}}, {}));
    return static_cast<bool>(art);
}

} // namespace

bool readsAs(const std::string& extension, std::string_view bytes) {
    if (extension == "tmx" || extension == "tmj" || extension == "ldtk")
        return readsAsMap(extension, bytes);
    if (extension == "aseprite" || extension == "gif" || extension == "png" || extension == "webp")
        return readsAsPicture(extension, bytes);
    if (extension == "glb")
        return static_cast<bool>(readGlb(bytes));
    return extension == "standee" ? readsAsScene(bytes) : readsAsSheet(extension, bytes);
}

} // namespace standee::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer fixes the name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const std::string extension = qEnvironmentVariable("STANDEE_FUZZ", "standee").toStdString();
    standee::test::readsAs(extension, {reinterpret_cast<const char*>(data), size});
    return 0;
}
