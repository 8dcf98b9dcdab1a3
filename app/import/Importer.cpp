#include "app/import/Importer.h"

#include "app/import/Images.h"
#include "app/import/Models.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"

#include <algorithm>
#include <bit>
#include <set>

namespace standee {
namespace {

/// Few colours and hard edges.
bool isPixelArt(const Image& image) {
    constexpr size_t mostColors = 64, mostAlphas = 4;
    std::set<uint32_t> colors;
    std::set<uint8_t> alphas;
    for (const Color texel : image.texels) {
        if (texel.a != 0)
            colors.insert(std::bit_cast<uint32_t>(texel));
        alphas.insert(texel.a);
        if (colors.size() > mostColors || alphas.size() > mostAlphas)
            return false;
    }
    return true;
}

/// Art that was drawn together keeps its proportions, so the scene's usual density wins where it gives a sane size.
double suitableDensity(glm::ivec2 size, const Header& header) {
    const int side = std::max(size.x, size.y);
    std::map<double, int> uses;
    for (const auto& asset : header.assets)
        if (const double units = side / asset->pixelsPerUnit;
            asset->type == AssetType::Image && !asset->label && units >= 0.2 && units <= 12)
            ++uses[asset->pixelsPerUnit];
    if (!uses.empty())
        return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
    return std::max(std::bit_floor(static_cast<unsigned>(side) * 2 / 3), 16U);
}

} // namespace

AssetLoader hostLoader() {
    return {readImage, [](const std::filesystem::path& file) -> Result<Geometry> {
                const auto model = convertModel(file);
                return model ? readGlb(model->glb) : model.error();
            }};
}

Result<Asset> importAsset(const std::filesystem::path& file, const Scene& scene, const std::filesystem::path& folder) {
    const auto bytes = readFile(file);
    const Result<Image> image = bytes ? readImage(*bytes, file) : bytes.error();
    if (!image)
        return Text::tr("%1 cannot be imported: %2").arg(file.string()).arg(image.error());
    const std::string path = writtenPath(folder, file);
    for (const auto& asset : scene.header().assets)
        if (asset->frames.empty() && resolvePath(folder, asset->path) == resolvePath(folder, path))
            return *asset;
    return Asset{.id = scene.header().freeAssetId(file.stem().string()),
                 .path = path,
                 .pixelsPerUnit = suitableDensity(image->size, scene.header()),
                 .filter = isPixelArt(*image) ? Filter::Nearest : Filter::Linear};
}

} // namespace standee
