#include "app/import/ImageHeuristics.h"

#include "app/base/Tr.h"

#include <QDir>
#include <QImageReader>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace standee {
namespace {

/// Whether a texel looks anti-aliased: each of its channels lies between those of its two neighbours.
bool isBlend(Color before, Color texel, Color after) {
    return texel != before && texel != after &&
           std::ranges::all_of(std::array{&Color::r, &Color::g, &Color::b, &Color::a}, [&](auto channel) {
               return (texel.*channel - before.*channel) * (after.*channel - texel.*channel) >= 0;
           });
}

/// The fraction of colour changes along rows and columns that are anti-aliased. 1 when there are no changes.
double shareOfBlends(const Image& straight) {
    const Image image = premultiplied(straight);
    double changes = 0, blends = 0;
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1)})
        for (int y = step.y; y < image.size.y - step.y; ++y)
            for (int x = step.x; x < image.size.x - step.x; ++x) {
                const Color before = image.at(x - step.x, y - step.y), texel = image.at(x, y);
                changes += texel != before ? 1 : 0;
                blends += isBlend(before, texel, image.at(x + step.x, y + step.y)) ? 1 : 0;
            }
    return changes > 0 ? blends / changes : 1;
}

/// A histogram of 64 colours, weighted by alpha and normalised to a sum of 1.
std::array<double, 64> paletteOf(const Image& image) {
    std::array<double, 64> shares{};
    double drawn = 0;
    for (const Color texel : image.texels) {
        shares[texel.r / 64U * 16 + texel.g / 64U * 4 + texel.b / 64U] += texel.a;
        drawn += texel.a;
    }
    for (double& share : shares)
        share /= std::max(drawn, 1.);
    return shares;
}

/// The longer side of each of an evenly spaced sample of the folder's images, in ascending order.
std::vector<int> longerSidesIn(const QDir& folder) {
    constexpr qsizetype maxSamples = 40;
    const QStringList names = folder.entryList({"*.png", "*.webp", "*.gif", "*.bmp", "*.jpg", "*.jpeg"}, QDir::Files);
    std::vector<int> sides;
    for (qsizetype index = 0; index < names.size(); index += names.size() / maxSamples + 1)
        if (const QSize size = QImageReader(folder.filePath(names[index])).size(); !size.isEmpty())
            sides.push_back(std::max(size.width(), size.height()));
    std::ranges::sort(sides);
    return sides;
}

std::string_view folderPart(std::string_view path) {
    return path.substr(0, path.find_last_of('/') + 1);
}

const Asset* withCommonestDensity(const std::vector<const Asset*>& assets) {
    std::map<double, int> uses;
    for (const Asset* asset : assets)
        ++uses[asset->pixelsPerUnit];
    const auto best =
        std::ranges::max_element(assets, {}, [&](const Asset* asset) { return uses[asset->pixelsPerUnit]; });
    return best == assets.end() ? nullptr : *best;
}

/// In units. Art that is smaller than this looks like a mistake beside a character.
constexpr double smallestPlausible = 0.4;
/// In texels.
constexpr int smallestCharacter = 12;

/// Whether pixel art that is large enough to be a character would come out too small for one.
bool dwarfsPixelArt(Filter filter, ArtSize size, double density) {
    return filter == Filter::Nearest && size.own >= smallestCharacter && size.own / density < smallestPlausible;
}

} // namespace

bool isPixelArt(const Image& image) {
    constexpr size_t maxColors = 256, maxAlphas = 8;
    constexpr int tinySide = 32;
    std::set<uint32_t> colors;
    std::set<uint8_t> alphas;
    for (const Color texel : image.texels) {
        if (texel.a != 0)
            colors.insert(std::bit_cast<uint32_t>(texel));
        alphas.insert(texel.a);
        if (colors.size() > maxColors || alphas.size() > maxAlphas)
            return false;
    }
    // A hard edge against transparency is further evidence of pixel art, so the threshold is looser than for an opaque
    // image.
    const double maxBlendShare = alphas.size() > 1 ? 0.4 : 0.25;
    return std::max(image.size.x, image.size.y) <= tinySide || shareOfBlends(image) < maxBlendShare;
}

std::optional<int> stripCellSide(glm::ivec2 size) {
    constexpr int fewestCells = 4;
    const int shorter = std::min(size.x, size.y);
    const bool isStrip = shorter >= smallestCharacter && std::max(size.x, size.y) >= fewestCells * shorter;
    return isStrip ? std::optional(shorter) : std::nullopt;
}

ArtSize FolderImageSizes::sizeOf(const std::filesystem::path& file, int side) {
    // An image that is this many times larger or smaller, such as a photograph, is taken to be unrelated.
    constexpr int maxSizeRatio = 10;
    const auto [known, isNew] = m_sides.try_emplace(file.parent_path());
    if (isNew)
        known->second = longerSidesIn(toQt(known->first));
    const auto first = std::ranges::lower_bound(known->second, side / maxSizeRatio);
    const auto end = std::ranges::upper_bound(known->second, side * maxSizeRatio);
    return {side, first == end ? side : first[(end - first) / 2]};
}

bool looksLikeAnimation(const std::vector<const Image*>& images) {
    constexpr size_t minFrames = 4;
    constexpr double minPaletteOverlap = 0.6;
    double shared = 0;
    std::array<double, 64> earlier{};
    for (const Image* image : images) {
        if (image->size != images.front()->size ||
            std::ranges::all_of(image->texels, [](Color texel) { return texel.a == 255; }))
            return false;
        const auto palette = paletteOf(*image);
        for (size_t index = 0; index < palette.size(); ++index)
            shared += std::min(palette[index], earlier[index]);
        earlier = palette;
    }
    return images.size() >= minFrames && shared >= minPaletteOverlap * static_cast<double>(images.size() - 1);
}

const Asset* densityReference(const Header& header, const Asset& fresh, ArtSize size) {
    // With this many images of a folder in the scene, a small one among them is taken to be meant as small.
    constexpr size_t establishedPack = 3;
    std::vector<const Asset*> sameFolder, others;
    for (const auto& asset : header.assets) {
        if (asset->type != AssetType::Image || asset->label || asset->filter != fresh.filter || asset->id == fresh.id)
            continue;
        const double own = size.own / asset->pixelsPerUnit, typical = size.typical / asset->pixelsPerUnit;
        if (typical >= 0.2 && own <= 100 && folderPart(asset->path) == folderPart(fresh.path))
            sameFolder.push_back(&*asset);
        if (typical >= smallestPlausible && typical <= 20 && !dwarfsPixelArt(fresh.filter, size, asset->pixelsPerUnit))
            others.push_back(&*asset);
    }
    if (sameFolder.size() < establishedPack)
        std::erase_if(sameFolder,
                      [&](const Asset* asset) { return dwarfsPixelArt(fresh.filter, size, asset->pixelsPerUnit); });
    return withCommonestDensity(sameFolder.empty() ? others : sameFolder);
}

double defaultDensity(Filter filter, ArtSize size) {
    // A typical tile, of 16 texels for pixel art and 64 otherwise, is one unit. Larger art comes out two to four units
    // across.
    const auto side = static_cast<unsigned>(size.typical);
    if (filter == Filter::Nearest) {
        const unsigned density = std::max(16U, std::bit_ceil(side / 4));
        return dwarfsPixelArt(filter, size, density) ? 16 : density;
    }
    // Tiny art with soft edges or a shadow is not found to be pixel art, but is as small as that.
    return side < 32 ? 16 : std::max(64U, std::bit_ceil(side / 3));
}

} // namespace standee
