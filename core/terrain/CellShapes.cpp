#include "core/terrain/CellShapes.h"

#include "core/scene/Terrain.h"

#include <glm/geometric.hpp>

namespace standee {

CellRect CellRect::limited(Cell from, Cell to) {
    constexpr int most = maxCellsAtOnce, squareSide = 256;
    glm::ivec2 size = glm::abs(to - from) + 1;
    const int shorter = size.x < size.y ? 0 : 1;
    size[shorter] = std::min(size[shorter], squareSide);
    size[1 - shorter] = std::min(size[1 - shorter], most / size[shorter]);
    return between(from, from + glm::sign(to - from) * (size - 1));
}

Cells CellRect::cells() const {
    Cells all;
    for (int z = least.y; z <= greatest.y; ++z)
        for (int x = least.x; x <= greatest.x; ++x)
            all.emplace_back(x, z);
    return all;
}

Cells cellsOnLine(Cell from, Cell to) {
    const int steps = std::max(std::abs(to.x - from.x), std::abs(to.y - from.y));
    Cells line{from};
    for (int step = 1; step <= steps && line.size() < maxCellsAtOnce; ++step)
        line.push_back(from + Cell(glm::round(Vec2(to - from) * static_cast<double>(step) / Vec2(steps))));
    return line;
}

Cells joinedBySides(const Cells& line) {
    Cells joined;
    for (const Cell cell : line) {
        if (!joined.empty() && joined.back().x != cell.x && joined.back().y != cell.y)
            joined.push_back({cell.x, joined.back().y});
        joined.push_back(cell);
    }
    return joined;
}

Cells cellsInBrush(Cell centre, int size) {
    const Cell least = centre - (size - 1) / 2;
    const Vec2 middle = Vec2(least) + (size - 1) / 2.;
    Cells cells = CellRect{least, least + size - 1}.cells();
    std::erase_if(cells, [&](Cell cell) { return glm::distance(Vec2(cell), middle) > size / 2.; });
    return cells;
}

std::optional<Cells> connectedCells(Cell start, const std::function<bool(Cell from, Cell to)>& joins, size_t limit) {
    Cells found{start};
    CellSet seen{start};
    for (size_t next = 0; next < found.size(); ++next) {
        for (const Side side : allSides)
            if (const Cell to = found[next] + stepToward(side); !seen.contains(to) && joins(found[next], to)) {
                seen.insert(to);
                found.push_back(to);
            }
        if (found.size() > limit)
            return std::nullopt;
    }
    return found;
}

} // namespace standee
