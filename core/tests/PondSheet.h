#pragma once

// Draws auto-tile art from masks, so that tests can lay out a sheet in any way.

#include "core/assets/Image.h"
#include "core/terrain/Autotiles.h"

namespace standee::test {

constexpr int pondTexels = 16;
constexpr Color pondWater{60, 170, 220}, pondGrass{120, 190, 60}, pondEarth{160, 110, 70};

/// Water with a bank on each side and in each corner where the mask has no neighbour. With `isCornerMask`, water in
/// each quarter whose bit is set.
inline void drawPondTile(Image& sheet, Cell at, int mask, bool isCornerMask = false) {
    constexpr int bank = 4;
    const auto bandOf = [](int texel) { return texel < bank ? -1 : texel >= pondTexels - bank ? 1 : 0; };
    const auto has = [mask](Cell step) {
        const auto bit = std::ranges::find(neighbour::steps, step) - neighbour::steps.begin();
        return step == Cell(0) || (mask >> bit & 1) != 0;
    };
    const auto isCornerWater = [&](Cell band) {
        bool isWater = true;
        for (int bit = 0; bit < 4; ++bit)
            if (band.x != ((bit & 1) != 0 ? -1 : 1) && band.y != ((bit & 2) != 0 ? -1 : 1))
                isWater = isWater && (mask >> bit & 1) != 0;
        return isWater;
    };
    for (int y = 0; y < pondTexels; ++y)
        for (int x = 0; x < pondTexels; ++x) {
            const Cell band(bandOf(x), bandOf(y));
            const bool isWater = isCornerMask ? isCornerWater(band) : has(band) && has({band.x, 0}) && has({0, band.y});
            sheet.at(at.x * pondTexels + x, at.y * pondTexels + y) = isWater ? pondWater : pondGrass;
        }
}

/// Rows of masks from `corner` on. A negative one is skipped.
inline void drawPondBlock(Image& sheet, Cell corner, const std::vector<std::vector<int>>& masks,
                          bool areCornerMasks = false) {
    for (size_t row = 0; row < masks.size(); ++row)
        for (size_t column = 0; column < masks[row].size(); ++column)
            if (masks[row][column] >= 0)
                drawPondTile(sheet, corner + Cell(column, row), masks[row][column], areCornerMasks);
}

} // namespace standee::test
