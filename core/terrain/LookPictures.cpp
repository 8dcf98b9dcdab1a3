#include "core/terrain/LookPictures.h"

#include "core/terrain/CellLooks.h"

#include <glm/common.hpp>

#include <cmath>

namespace standee {
namespace {

constexpr int maxCellTexels = 1024;
/// Of a wall's image, which holds all of its rows.
constexpr int maxWallTexels = 8192;

glm::ivec2 flippedSize(const Stamp& stamp) {
    if (!stamp.source || !stamp.source->sheet)
        return {1, 1};
    const glm::ivec2 size = stamp.source->sheet->pictures()[stamp.picture].size();
    return stamp.source->tile.flipDiagonal ? glm::ivec2(size.y, size.x) : size;
}

/// The texel at `at`, once the picture is flipped and stretched to `size`.
Color texelOf(const Stamp& stamp, glm::ivec2 at, glm::ivec2 size) {
    const TileSource& source = *stamp.source;
    if (!source.sheet)
        return placeholderColor;
    const glm::ivec2 own = flippedSize(stamp);
    if (own != size)
        at = (at * 2 + 1) * own / (size * 2);
    at.x = source.tile.flipX ? own.x - 1 - at.x : at.x;
    at.y = source.tile.flipY ? own.y - 1 - at.y : at.y;
    const Picture& picture = source.sheet->pictures()[stamp.picture];
    return source.tile.flipDiagonal ? picture.texel(at.y, at.x) : picture.texel(at.x, at.y);
}

Color over(Color top, Color below) {
    if (top.a == 255 || below.a == 0)
        return top;
    if (top.a == 0)
        return below;
    const glm::vec4 front = top.unit(), back = below.unit();
    const float showing = back.a * (1 - front.a), alpha = front.a + showing;
    const glm::ivec4 mixed = glm::round(glm::vec4(glm::vec3(front * front.a + back * showing) / alpha, alpha) * 255.F);
    return {static_cast<uint8_t>(mixed.r), static_cast<uint8_t>(mixed.g), static_cast<uint8_t>(mixed.b),
            static_cast<uint8_t>(mixed.a)};
}

/// Draws into the cell of `image` whose top left texel is `corner`.
void drawStamp(Image& image, glm::ivec2 corner, glm::ivec2 size, const Stamp& stamp) {
    glm::ivec2 from(0), to = size, shift(0);
    if (stamp.part != StampPart::Whole) {
        const auto number = static_cast<int>(stamp.part);
        const bool isCentredOnCorner = stamp.part >= StampPart::Corner;
        const glm::ivec2 split = isCentredOnCorner ? size - size / 2 : size / 2;
        for (int axis = 0; axis < 2; ++axis) {
            const bool isSecondHalf = (number >> axis & 1) != 0;
            (isSecondHalf ? from : to)[axis] = split[axis];
            if (isCentredOnCorner)
                shift[axis] = isSecondHalf ? -split[axis] : size[axis] / 2;
        }
    }
    for (int y = from.y; y < to.y; ++y)
        for (int x = from.x; x < to.x; ++x) {
            Color& texel = image.at(corner.x + x, corner.y + y);
            texel = over(texelOf(stamp, glm::ivec2(x, y) + shift, size), texel);
        }
}

int rowsOf(std::span<const Stamp> look) {
    return 1 + static_cast<int>(std::ranges::count(look, StampPart::NextRow, &Stamp::part));
}

} // namespace

glm::ivec2 cellTexels(std::span<const Stamp> look) {
    glm::ivec2 size(1);
    for (const Stamp& stamp : look)
        size = glm::max(size, flippedSize(stamp));
    return glm::min(size, std::min(maxCellTexels, maxWallTexels / rowsOf(look)));
}

const Sheet* leadingSheet(std::span<const Stamp> look) {
    const Sheet* leading = nullptr;
    int most = 0;
    for (const Stamp& stamp : look)
        if (const glm::ivec2 size = flippedSize(stamp); stamp.source && stamp.source->sheet && size.x * size.y > most) {
            most = size.x * size.y;
            leading = stamp.source->sheet;
        }
    return leading;
}

Image drawLook(std::span<const Stamp> look, glm::ivec2 size) {
    Image image({size.x, size.y * rowsOf(look)});
    glm::ivec2 corner(0);
    for (const Stamp& stamp : look) {
        if (stamp.part == StampPart::NextRow)
            corner.y += size.y;
        else
            drawStamp(image, corner, size, stamp);
    }
    return image;
}

Image drawCells(const Terrain& terrain, TileSources& sources, Cell least, glm::ivec2 count, glm::ivec2 size) {
    Image image(count * size);
    std::map<ChunkIndex, CellLooks, RowOrder> chunks;
    Look look;
    for (int z = 0; z < count.y; ++z)
        for (int x = 0; x < count.x; ++x) {
            const Cell cell = least + Cell(x, z);
            const ChunkIndex chunk = chunkOf(cell);
            chunks.try_emplace(chunk, terrain, chunk, sources).first->second.lookAt(cell - chunk * chunkSide, look);
            for (const Stamp& stamp : look)
                drawStamp(image, Cell(x, z) * size, size, stamp);
        }
    return image;
}

} // namespace standee
