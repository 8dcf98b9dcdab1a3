#include "core/terrain/TileSheet.h"

#include <glm/geometric.hpp>
#include <glm/vector_relational.hpp>

#include <cmath>
#include <numeric>

namespace standee {
namespace {

glm::ivec2 cornerOfFrame(const Picture& picture) {
    return {picture.frame().rect.x, picture.frame().rect.y};
}

/// How badly the picture suits a cliff, from 0. None if it has holes, or is nearer to green or blue than to brown.
std::optional<double> wallPenalty(const Picture& picture) {
    constexpr int samples = 16;
    const auto colorAt = [&picture](int x, int y) {
        const glm::ivec2 at = glm::ivec2(x, y) * (picture.size() - 1) / (samples - 1);
        return Vec4(picture.texel(at.x, at.y).unit());
    };
    Vec4 mean(0);
    for (int y = 0; y < samples; ++y)
        for (int x = 0; x < samples; ++x)
            mean += colorAt(x, y) / double{samples * samples};
    constexpr double greyTolerance = 0.06;
    if (mean.a < 0.999 || std::max(mean.g, mean.b) > mean.r + greyTolerance)
        return std::nullopt;
    // A border, or a part of some larger thing, shows as a rim that differs from the rest.
    double rim = 0;
    for (int along = 0; along < samples; ++along)
        for (const int edge : {0, samples - 1})
            rim +=
                (glm::distance(colorAt(along, edge), mean) + glm::distance(colorAt(edge, along), mean)) / (4 * samples);
    const Vec4 earth(0.6, 0.43, 0.3, 1);
    return 4 * rim + glm::distance(mean, earth);
}

} // namespace

TileSheet::TileSheet(const Asset& asset, const Sheet& sheet) : m_asset(asset.id), m_hasFrames(sheet.hasFrames()) {
    if (!layOutAsGrid(sheet.pictures()))
        layOutInOrder(sheet.pictures());
    for (const auto& entry : m_pictures)
        m_count = glm::max(m_count, entry.first + 1);
}

bool TileSheet::layOutAsGrid(const std::vector<Picture>& pictures) {
    const Picture& first = pictures.front();
    const glm::ivec2 size = glm::max(first.size(), 1);
    glm::ivec2 pitch(0);
    for (const Picture& picture : pictures) {
        if (&picture.page() != &first.page() || picture.frame().turned != Turned::No || picture.frame().canvas ||
            picture.size() % size != glm::ivec2(0))
            return false;
        for (int axis = 0; axis < 2; ++axis)
            pitch[axis] = std::gcd(pitch[axis], (cornerOfFrame(picture) - cornerOfFrame(first))[axis]);
    }
    for (int axis = 0; axis < 2; ++axis)
        pitch[axis] = pitch[axis] % size[axis] == 0 ? size[axis] : pitch[axis];
    if (glm::any(glm::lessThan(pitch, size)))
        return false;
    std::map<Cell, Picture, RowOrder> grid;
    for (const Picture& picture : pictures)
        if (picture.size() == size)
            grid.emplace(cornerOfFrame(picture) / pitch, picture);
    // A larger frame that starts where no tile does is a picture of its own, and no joined block.
    const auto isJoined = [&](const Picture& picture) {
        const Cell least = cornerOfFrame(picture) / pitch;
        return std::ranges::any_of(CellRect{least, least + picture.size() / size - 1}.cells(),
                                   [&grid](Cell cell) { return grid.contains(cell); });
    };
    if (!std::ranges::all_of(pictures, isJoined))
        return false;
    m_pictures = std::move(grid);
    m_tileSize = size;
    if (pitch == size)
        m_gaplessOrigin = cornerOfFrame(first) % pitch;
    return true;
}

void TileSheet::layOutInOrder(const std::vector<Picture>& pictures) {
    const auto columns = static_cast<int>(std::ceil(std::sqrt(pictures.size())));
    for (int index = 0; const Picture& picture : pictures) {
        m_pictures.emplace(Cell(index % columns, index / columns), picture);
        m_tileSize = glm::max(m_tileSize, picture.size());
        ++index;
    }
}

const Picture* TileSheet::pictureAt(Cell at) const {
    const auto found = m_pictures.find(at);
    return found == m_pictures.end() ? nullptr : &found->second;
}

Tile TileSheet::tileAt(Cell at) const {
    const Picture* picture = pictureAt(at);
    return picture ? Tile{m_asset, m_hasFrames ? picture->frame().name : std::string()} : Tile();
}

std::vector<Tile> TileSheet::tilesIn(const CellRect& block) const {
    std::vector<Tile> tiles;
    for (const Cell at : block.cells())
        tiles.push_back(tileAt(at));
    return tiles;
}

std::optional<Cell> TileSheet::placeOf(const std::string& frame) const {
    for (const auto& entry : m_pictures)
        if (!m_hasFrames || entry.second.frame().name == frame)
            return entry.first;
    return std::nullopt;
}

std::optional<Frame> TileSheet::joinedFrame(const CellRect& block) const {
    std::vector<Tile> tiles = tilesIn(block);
    std::erase_if(tiles, [](const Tile& tile) { return tile.empty(); });
    if (!m_gaplessOrigin || tiles.empty())
        return std::nullopt;
    return Frame{.name = tiles.front().frame + '-' + tiles.back().frame,
                 .rect = {*m_gaplessOrigin + block.least * m_tileSize, block.size() * m_tileSize},
                 .path = m_pictures.begin()->second.frame().path};
}

Tile likelyWallTile(const TileSheet& sheet) {
    Tile best;
    double leastPenalty = 0.7;
    for (const Cell at : CellRect{Cell(0), sheet.count() - 1}.cells()) {
        const Picture* picture = sheet.pictureAt(at);
        if (const double penalty = picture ? wallPenalty(*picture).value_or(leastPenalty) : leastPenalty;
            penalty < leastPenalty) {
            leastPenalty = penalty;
            best = sheet.tileAt(at);
        }
    }
    return best;
}

} // namespace standee
