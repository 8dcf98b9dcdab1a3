#include "core/terrain/HeightEdits.h"

#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>

namespace standee {
namespace {

/// `heightOf` takes a cell, and the index of one of its corners.
void setEachCorner(Terrain& terrain, const Cells& cells, const auto& heightOf) {
    for (const Cell cell : cells) {
        Corners corners{};
        for (size_t corner = 0; corner < corners.size(); ++corner)
            corners[corner] = levelCorners(heightOf(cell, corner))[0];
        terrain.heights.set(cell, corners);
    }
}

Cell gridPointOf(Cell cell, size_t corner) {
    return cell + Cell(corner & 1, corner >> 1);
}

/// The height, in steps, of a hill around the cell `centre`, at a corner of the grid.
int hillHeightAt(Cell gridPoint, Cell centre, int size) {
    // With this peak, neighbouring corners differ by a step at most.
    const double radius = size / 2. + 1.5, peak = radius * 2 / std::numbers::pi;
    const double out = std::min(glm::distance(Vec2(gridPoint), Vec2(centre) + 0.5) / radius, 1.);
    return static_cast<int>(std::lround(peak * (1 + std::cos(out * std::numbers::pi)) / 2));
}

int roundedShare(int whole, int part, int parts) {
    return static_cast<int>(std::lround(static_cast<double>(whole) * part / parts));
}

} // namespace

int levelOf(const Terrain& terrain, Cell cell) {
    return terrain.exists(cell) ? std::ranges::max(terrain.cornersOf(cell)) : 0;
}

void shiftHeights(Terrain& terrain, const Cells& cells, int steps) {
    setEachCorner(terrain, cells, [&](Cell cell, size_t corner) { return terrain.heights[cell][corner] + steps; });
}

void clampHeights(Terrain& terrain, const Cells& cells, int lowest, int highest) {
    setEachCorner(terrain, cells, [&](Cell cell, size_t corner) {
        return std::clamp<int>(terrain.heights[cell][corner], lowest, highest);
    });
}

Cells cellsUnderHill(Cell centre, int size) {
    Cells cells = CellRect{centre - size / 2 - 3, centre + size / 2 + 3}.cells();
    std::erase_if(cells, [&](Cell cell) {
        const Cell nearestCorner = glm::clamp(centre, cell, cell + 1);
        return hillHeightAt(nearestCorner, centre, size) == 0;
    });
    return cells;
}

void addHill(Terrain& terrain, const Terrain& base, Cell centre, int size, int direction) {
    setEachCorner(terrain, cellsUnderHill(centre, size), [&](Cell cell, size_t corner) {
        const int rise = hillHeightAt(gridPointOf(cell, corner), centre, size);
        const int before = base.exists(cell) ? base.heights[cell][corner] : 0;
        return before + direction * std::max(rise, direction * (terrain.heights[cell][corner] - before));
    });
}

std::optional<Incline> inclineBetween(const Terrain& terrain, Cell one, Cell other) {
    if (levelOf(terrain, one) == levelOf(terrain, other))
        return std::nullopt;
    const bool startsLow = levelOf(terrain, one) < levelOf(terrain, other);
    const Cell foot = startsLow ? one : other;
    Cell head = startsLow ? other : one;
    Incline incline{.axis = std::abs(head.x - foot.x) > std::abs(head.y - foot.y) ? 0 : 1,
                    .low = levelOf(terrain, foot),
                    .high = levelOf(terrain, head)};
    incline.risesAlongAxis = head[incline.axis] > foot[incline.axis];
    head[incline.axis] -= incline.risesAlongAxis ? 1 : -1;
    incline.area = CellRect::limited(head, foot);
    return incline;
}

void buildRamp(Terrain& terrain, const Incline& incline) {
    const int length = incline.area.size()[incline.axis];
    setEachCorner(terrain, incline.area.cells(), [&](Cell cell, size_t corner) {
        const int along = (gridPointOf(cell, corner) - incline.area.least)[incline.axis];
        const int fromFoot = incline.risesAlongAxis ? along : length - along;
        return incline.low + roundedShare(incline.high - incline.low, fromFoot, length);
    });
}

void buildStairs(Terrain& terrain, const Incline& incline) {
    const int length = incline.area.size()[incline.axis], rise = incline.high - incline.low;
    setEachCorner(terrain, incline.area.cells(), [&](Cell cell, size_t /*corner*/) {
        const int along = (cell - incline.area.least)[incline.axis];
        const int tread = incline.risesAlongAxis ? along + 1 : length - along;
        // With more cells than levels in between, the treads get deeper.
        if (length >= rise)
            return incline.low + ((rise - 1) * tread + length - 1) / length;
        return incline.low + roundedShare(rise, tread, length + 1);
    });
}

} // namespace standee
