#include "app/import/Art.h"

#include "app/base/Tr.h"
#include "app/codecs/Fonts.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/import/AnimatedImage.h"
#include "app/import/Clips.h"
#include "app/import/SheetFormats.h"
#include "app/import/Sheets.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/format/ProjectFile.h"
#include "core/format/SceneReader.h"

#include <QImageReader>

#include <algorithm>
#include <map>
#include <set>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// For a paint program's native file, a message that says how to export it. Empty for any other file.
Text exportAdvice(const fs::path& file) {
    const QString extension = toQt(file.extension()).toLower();
    if (extension == ".psd" || extension == ".psb")
        return Text::tr("it is Photoshop's own file; export it as PNG, and import that");
    if (QStringList{".xcf", ".kra", ".ora", ".clip", ".afphoto", ".afdesign", ".procreate", ".ai", ".svg"}.contains(
            extension))
        return Text::tr("it is a drawing program's own file; export it as PNG, and import that");
    return {};
}

void chooseSampling(Art& art, bool pixelArt) {
    // Art this large is mostly drawn minified, and would shimmer without mipmaps.
    constexpr int largeSide = 256;
    art.asset.filter = pixelArt ? Filter::Nearest : Filter::Linear;
    art.asset.mipmaps = !pixelArt && art.size.own >= largeSide;
}

Result<Art> imageArt(const fs::path& file, FolderImageSizes& folderSizes) {
    const auto bytes = readFile(file);
    if (!bytes)
        return bytes.error();
    auto animated = readAnimatedImage(*bytes, file);
    // A GIF may have been meant as a still picture. Aseprite's file without its frames and tags is of no use.
    if (!animated && isAseprite(*bytes))
        return animated.error();
    auto image = readImage(*bytes, file);
    if (!image)
        return image.error();
    const int side = std::max(image->size.x, image->size.y);
    Art art{.asset = {.path = utf8Of(file)}, .size = folderSizes.sizeOf(file, side), .files = {file}};
    if (animated) {
        art.asset = std::move(animated->asset);
        art.warnings = std::move(animated->warnings);
    } else {
        art.warnings.push_back(Text::tr("only its first frame is shown: %1").arg(animated.error()));
    }
    const bool pixelArt = isPixelArt(*image);
    if (const std::optional<int> cell = stripCellSide(image->size); cell && pixelArt)
        art.size = {*cell, *cell};
    chooseSampling(art, pixelArt);
    art.decoded.images.emplace(file, shared(std::move(image)));
    return art;
}

/// Drawing and exporting give each frame its untrimmed size, so a few lines of a descriptor can cost far more than its
/// pages.
Text whyFramesTooLarge(const std::vector<Frame>& frames) {
    std::map<std::string_view, size_t> texelsByPage;
    std::set<std::tuple<std::string_view, int, int, int, int>> distinct;
    for (const Frame& frame : frames) {
        const glm::ivec2 size = sheets::untrimmedSize(frame);
        size_t& texels = texelsByPage[frame.path];
        if (distinct.emplace(frame.path, frame.rect.x, frame.rect.y, size.x, size.y).second)
            texels += static_cast<size_t>(size.x) * static_cast<size_t>(size.y);
        if (texels * sizeof(Color) > limits::expandedBytes)
            return Text::tr("with \"%1\", its untrimmed frames expand past the limit of %2 MiB")
                .arg(frame.name)
                .arg(limits::expandedBytes >> 20);
    }
    return {};
}

Result<Art> sheetArt(const fs::path& file) {
    const auto sheet = readSheet(file);
    if (!sheet)
        return sheet.error();
    if (const Text tooLarge = whyFramesTooLarge(sheet->asset.frames); !tooLarge.empty())
        return tooLarge;
    Art art{.asset = sheet->asset, .scale = sheet->scale, .files = sheet->descriptors, .warnings = sheet->warnings};

    std::vector<int> sides;
    bool pixelArt = true;
    for (const Frame& frame : art.asset.frames) {
        const std::filesystem::path page = pathFromUtf8(frame.path.empty() ? art.asset.path : frame.path);
        if (!art.decoded.images.contains(page)) {
            auto image = readImageFile(page);
            if (!image)
                return Text::tr("its image %1 cannot be read: %2").arg(utf8Of(page)).arg(image.error());
            pixelArt = pixelArt && isPixelArt(*image);
            art.decoded.images.emplace(page, shared(std::move(image)));
            art.files.emplace_back(page);
        }
        if (const glm::ivec2 size = (*art.decoded.images.at(page))->size;
            frame.rect.x + frame.rect.z > size.x || frame.rect.y + frame.rect.w > size.y)
            return Text::tr("the frame \"%1\" reaches outside the image %2, which is %3 × %4")
                .arg(frame.name)
                .arg(utf8Of(page))
                .arg(size.x)
                .arg(size.y);
        const glm::ivec2 size = frame.canvas.value_or(glm::ivec2(frame.rect.z, frame.rect.w));
        sides.push_back(std::max({size.x, size.y, 1}));
    }
    std::ranges::sort(sides);
    const auto side = static_cast<int>(sides[sides.size() / 2] / art.scale);
    art.size = {side, side};
    chooseSampling(art, pixelArt);
    return art;
}

Result<Art> modelArt(const fs::path& file, const std::stop_token& stop) {
    const auto model = convertModel(file, stop);
    if (!model)
        return model.error();
    const auto geometry = shared(readGlb(model->glb));
    if (!geometry)
        return geometry.error();
    return Art{.asset = {.type = AssetType::Model, .path = utf8Of(file)},
               .decoded = {.models = {{file, geometry}}},
               .files = model->files,
               .warnings = model->warnings};
}

Result<Art> fontArt(const fs::path& file) {
    if (const auto font = readFont(file); !font)
        return font.error();
    return Art{.asset = {.type = AssetType::Font, .path = utf8Of(file)}, .files = {file}};
}

/// The file is only linked. It is read again, with the prefabs that it uses, when the scene is baked.
Result<Art> prefabArt(const fs::path& file) {
    const LoadedScene loaded = readSceneFile(file);
    for (const Diagnostic& diagnostic : loaded.diagnostics)
        if (diagnostic.severity == Severity::Error)
            return diagnostic.inFile(utf8Of(file.filename()));
    return Art{.asset = {.type = AssetType::Prefab, .path = utf8Of(file)}, .files = {file}};
}

Result<Art> artOfAnyKind(const fs::path& file, const std::stop_token& stop, FolderImageSizes& folderSizes) {
    if (const auto bytes = readFile(file); !bytes || bytes->empty())
        return bytes ? Text::tr("the file is empty") : bytes.error();
    if (const Text advice = exportAdvice(file); !advice.empty())
        return advice;
    if (isProjectFile(file))
        return Text::tr("it is a project; import one of its scenes to use that as a prefab");
    if (toQt(file.extension()).toLower() == ".standee")
        return prefabArt(file);
    if (hasFontExtension(file))
        return fontArt(file);
    if (hasImageExtension(file))
        return imageArt(file, folderSizes);
    if (isSheet(file))
        return sheetArt(file);
    // Models are tried whatever the extension, because Assimp detects many formats by their content.
    Result<Art> model = modelArt(file, stop);
    if (!model && isSheetName(file))
        return sheetArt(file);
    if (model || hasModelExtension(file))
        return model;
    if (QImageReader(toQt(file)).canRead())
        return imageArt(file, folderSizes);
    if (toQt(file.extension()).toLower() == ".plist")
        return Text::tr("sheets for Cocos2D are not read; export it as JSON");
    return Text::tr("it is not an image, a sprite sheet or a model in a format that Standee reads");
}

} // namespace

Result<Art> readArt(const fs::path& file, const std::stop_token& stop) {
    FolderImageSizes folderSizes;
    return readArt(file, stop, folderSizes);
}

Result<Art> readArt(const fs::path& file, const std::stop_token& stop, FolderImageSizes& folderSizes) {
    Result<Art> art = artOfAnyKind(fs::absolute(file).lexically_normal(), stop, folderSizes);
    if (!art)
        return Text::tr("%1 cannot be imported: %2").arg(utf8Of(file)).arg(art.error());
    art->asset.id = artName(file);
    for (Text& warning : art->warnings)
        warning = Text::tr("%1: %2").arg(utf8Of(file)).arg(warning);
    return art;
}

Asset sequenceOf(const std::string& name, const std::vector<std::pair<Asset, glm::ivec2>>& images) {
    Asset sequence = images.front().first;
    sequence.id = name;
    sequence.source.clear();
    sequence.clips = {{.name = name, .directions = {{}}}};
    for (const auto& [image, size] : images) {
        sequence.frames.push_back(
            {.name = image.id, .rect = {0, 0, size}, .path = image.path == sequence.path ? "" : image.path});
        sequence.clips.front().directions.front().push_back(image.id);
    }
    return sequence;
}

bool isPaintProgramFile(const fs::path& file) {
    return !exportAdvice(file).empty();
}

} // namespace standee
