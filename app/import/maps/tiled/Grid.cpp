#include "app/import/maps/tiled/Grid.h"

#include "core/base/Limits.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace standee::tiled {

maps::Mat2 isometricProjection(const Vec2& cellSize) {
    const double across = cellSize.x / cellSize.y / 2;
    return {across, 0.5, -across, 0.5};
}

MapOutline projected(MapOutline outline, const maps::Mat2& projection, const Vec2& origin) {
    const Vec2 position = projection * std::exchange(outline.position, Vec2(0)) + origin;
    const double rotation = std::exchange(outline.rotation, 0);
    return maps::transformed(maps::transformed(outline, projection, Vec2(0)), maps::turnBy(rotation), position);
}

Grid::Grid(const Element& map)
    : m_orientation(static_cast<Orientation>(
          map.choice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal", "oblique"}))),
      m_cellSize(map.integer("tilewidth", 1, limits::imageSide), map.integer("tileheight", 1, limits::imageSide)) {
    const Vec2 size = m_cellSize;
    if (isIsometric()) {
        m_projection = isometricProjection(size);
        m_origin.x = std::floor(static_cast<double>(map.integer("height", 0, maxNumber, 0)) * size.x / 2);
    } else if (isStaggered()) {
        m_staggerAxis = map.choice("staggeraxis", {"y", "x"}) == 0 ? 1 : 0;
        m_staggersEven = map.choice("staggerindex", {"odd", "even"}) == 1;
        const auto side = isHexagonal() ? static_cast<int>(map.integer("hexsidelength", 0, limits::imageSide, 0)) : 0;
        const glm::ivec2 even = m_cellSize & ~1;
        const int tip = (even[m_staggerAxis] - side) / 2;
        m_tip = tip;
        m_pitch = m_evenSize = even;
        m_pitch[m_staggerAxis] = tip + side;
    } else {
        const size_t order = map.choice("renderorder", {"right-down", "left-down", "right-up", "left-up"});
        m_directions = {order % 2 == 0 ? 1 : -1, order < 2 ? 1 : -1};
        if (m_orientation == Orientation::Oblique)
            m_projection = {1, map.number("skewy", 0) / size.x, map.number("skewx", 0) / size.y, 1};
        if (glm::determinant(m_projection) == 0)
            map.fail(Text::tr("the map's skew puts all of its cells on one line"));
    }
}

MapGrid Grid::kind() const {
    if (isIsometric() || m_orientation == Orientation::Staggered)
        return MapGrid::Diamonds;
    return m_orientation == Orientation::Orthogonal ? MapGrid::Rectangles : MapGrid::Other;
}

Vec2 Grid::cornerOf(Cell cell) const {
    const Vec2 size = m_cellSize;
    if (m_orientation == Orientation::Orthogonal)
        return Vec2(cell) * size;
    if (isIsometric())
        return {std::floor((cell.x - cell.y - 1.) * size.x / 2 + m_origin.x + 0.5), (cell.x + cell.y) * size.y / 2};
    if (!isStaggered())
        return glm::round(project(Vec2(cell.x, cell.y + 1) * size)) - Vec2(0, size.y);
    Vec2 corner = Vec2(cell) * m_pitch + Vec2(0, m_evenSize.y - size.y);
    if ((cell[m_staggerAxis] % 2 == 0) == m_staggersEven)
        corner[1 - m_staggerAxis] += m_evenSize[1 - m_staggerAxis] / 2;
    return corner;
}

void Grid::sort(std::vector<MapPlacedTile>& tiles) const {
    const auto isEarlier = [x = m_directions.x, y = m_directions.y](const Vec2& one, const Vec2& other) {
        return one.y != other.y ? one.y * y < other.y * y : one.x * x < other.x * x;
    };
    if (m_orientation == Orientation::Oblique) {
        const maps::Mat2 toCells = maps::scaleBy(1. / Vec2(m_cellSize)) * glm::inverse(m_projection);
        std::ranges::stable_sort(tiles, isEarlier, [&](const MapPlacedTile& tile) {
            return glm::round(toCells * (tile.position + Vec2(0, m_cellSize.y)));
        });
    } else if (!std::ranges::is_sorted(tiles, isEarlier, &MapPlacedTile::position)) {
        std::ranges::stable_sort(tiles, isEarlier, &MapPlacedTile::position);
    }
}

std::pair<Vec2, Vec2> Grid::boundsOf(Cell first, Cell count) const {
    if (isStaggered()) {
        Vec2 size = Vec2(count) * m_pitch;
        size[m_staggerAxis] += m_tip;
        size[1 - m_staggerAxis] += count[m_staggerAxis] > 1 ? m_evenSize[1 - m_staggerAxis] / 2 : 0;
        return {Vec2(first) * m_pitch, size};
    }
    const Vec2 unit = isIsometric() ? Vec2(m_cellSize.y) : Vec2(m_cellSize);
    Vec2 least = project(Vec2(first) * unit), greatest = least;
    for (const Vec2& share : {Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        const Vec2 corner = project((Vec2(first) + Vec2(count) * share) * unit);
        least = glm::min(least, corner);
        greatest = glm::max(greatest, corner);
    }
    return {glm::round(least + 0.25), glm::round(greatest - least - 0.25)};
}

MapOutline Grid::project(MapOutline outline) const {
    return m_projection == maps::Mat2(1) ? outline : projected(std::move(outline), m_projection, m_origin);
}

} // namespace standee::tiled
