#include "app/import/Guesses.h"

#include "app/base/Tr.h"

#include <QDir>
#include <QImageReader>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

namespace standee {
namespace {

/// Smoothing leaves a texel whose every channel lies between those of its two neighbours.
bool isBlend(Color before, Color texel, Color after) {
    return texel != before && texel != after &&
           std::ranges::all_of(std::array{&Color::r, &Color::g, &Color::b, &Color::a}, [&](auto channel) {
               return (texel.*channel - before.*channel) * (after.*channel - texel.*channel) >= 0;
           });
}

/// Of all the changes of colour along rows and columns. 1 when there are none.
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

/// The share of what is drawn that falls to each of 64 colours.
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

/// Of an even sample of the folder's images, ascending.
std::vector<int> longerSidesIn(const QDir& folder) {
    constexpr qsizetype maxLooks = 40;
    const QStringList names = folder.entryList({"*.png", "*.webp", "*.gif", "*.bmp", "*.jpg", "*.jpeg"}, QDir::Files);
    std::vector<int> sides;
    for (qsizetype index = 0; index < names.size(); index += names.size() / maxLooks + 1)
        if (const QSize size = QImageReader(folder.filePath(names[index])).size(); !size.isEmpty())
            sides.push_back(std::max(size.width(), size.height()));
    std::ranges::sort(sides);
    return sides;
}

std::string_view folderPart(std::string_view path) {
    return path.substr(0, path.find_last_of('/') + 1);
}

const Asset* commonest(const std::vector<const Asset*>& assets) {
    std::map<double, int> uses;
    for (const Asset* asset : assets)
        ++uses[asset->pixelsPerUnit];
    const auto best =
        std::ranges::max_element(assets, {}, [&](const Asset* asset) { return uses[asset->pixelsPerUnit]; });
    return best == assets.end() ? nullptr : *best;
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
    // A hard outline is itself a sign, which an opaque tile cannot give.
    const double maxBlends = alphas.size() > 1 ? 0.4 : 0.25;
    return std::max(image.size.x, image.size.y) <= tinySide || shareOfBlends(image) < maxBlends;
}

ArtSize Neighbours::sizeOf(const std::filesystem::path& file, int side) {
    // Past this, the neighbour is something else that lies in the same folder, such as a photograph.
    constexpr int widestRatio = 10;
    const auto [known, isNew] = m_sides.try_emplace(file.parent_path());
    if (isNew)
        known->second = longerSidesIn(toQt(known->first));
    const auto first = std::ranges::lower_bound(known->second, side / widestRatio);
    const auto end = std::ranges::upper_bound(known->second, side * widestRatio);
    return {side, first == end ? side : first[(end - first) / 2]};
}

bool looksLikeAnimation(const std::vector<const Image*>& images) {
    constexpr size_t minFrames = 4;
    constexpr double minShared = 0.6;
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
    return images.size() >= minFrames && shared >= minShared * static_cast<double>(images.size() - 1);
}

const Asset* densityModel(const Header& header, const Asset& fresh, ArtSize size) {
    std::vector<const Asset*> neighbours, others;
    for (const auto& asset : header.assets) {
        if (asset->type != AssetType::Image || asset->label || asset->filter != fresh.filter || asset->id == fresh.id)
            continue;
        const double own = size.own / asset->pixelsPerUnit, typical = size.typical / asset->pixelsPerUnit;
        if (typical >= 0.2 && own <= 100 && folderPart(asset->path) == folderPart(fresh.path))
            neighbours.push_back(&*asset);
        if (typical >= 0.2 && typical <= 20)
            others.push_back(&*asset);
    }
    return commonest(neighbours.empty() ? others : neighbours);
}

double firstDensity(Filter filter, ArtSize size) {
    // The usual tile of each kind is one unit, and larger art comes out at two to four.
    const auto side = static_cast<unsigned>(size.typical);
    return filter == Filter::Nearest ? std::max(16U, std::bit_ceil(side / 4)) : std::max(64U, std::bit_ceil(side / 3));
}

} // namespace standee
