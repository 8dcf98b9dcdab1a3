#include "core/collision/HeightField.h"

#include "core/terrain/Surface.h"

#include <glm/common.hpp>

namespace standee {

HeightField::HeightField(const CollisionShape& shape, const Placement& placement)
    : m_origin(placement.origin),
      m_steps(placement.pose.basis[0] * shape.size.x, placement.pose.basis[1] * shape.size.y,
              placement.pose.basis[2] * shape.size.z) {
    if (const Result<SolidCells> cells = parseSolidCells(shape.cells))
        m_cells = *cells;
}

std::array<Vec2, 2> HeightField::bounds() const {
    const Vec2 origin = GroundPlane().along(m_origin);
    const Vec2 x = GroundPlane().along(m_steps[0]) * double{chunkSide},
               z = GroundPlane().along(m_steps[2]) * double{chunkSide};
    return {origin + glm::min(x, 0.) + glm::min(z, 0.), origin + glm::max(x, 0.) + glm::max(z, 0.)};
}

void HeightField::addPrisms(const Vec2& least, const Vec2& greatest, std::vector<Prism>& prisms) const {
    const GroundPlane plane;
    const Vec2 x = plane.along(m_steps[0]), z = plane.along(m_steps[2]);
    const double area = x.x * z.y - x.y * z.x;
    if (area == 0)
        return;
    Vec2 first(chunkSide), last(-1);
    for (const Vec2& corner : {least, Vec2(greatest.x, least.y), Vec2(least.x, greatest.y), greatest}) {
        const Vec2 from = corner - plane.along(m_origin);
        const Vec2 inCells = Vec2(from.x * z.y - from.y * z.x, from.y * x.x - from.x * x.y) / area;
        first = glm::min(first, glm::floor(inCells - 1e-6));
        last = glm::max(last, glm::floor(inCells + 1e-6));
    }
    const Cell from = glm::max(first, 0.), to = glm::min(last, chunkSide - 1.);

    for (Cell cell = from; cell.y <= to.y; ++cell.y)
        for (cell.x = from.x; cell.x <= to.x; ++cell.x) {
            const std::optional<Corners>& corners = m_cells[indexInChunk(cell)];
            if (!corners)
                continue;
            const auto addFace = [&, heights = *corners](const auto& indices) {
                const auto at = [&](size_t index) { return pointAt(cell, indices[index], heights[indices[index]]); };
                const Vec3 normal = glm::cross(at(1) - at(0), at(2) - at(0));
                Prism& prism = prisms.emplace_back(Prism{.bottom = at(0).y,
                                                         .top = at(0).y,
                                                         .firstHeight = at(0).y,
                                                         .slope = -plane.along(normal) / normal.y});
                for (size_t index = 0; index < indices.size(); ++index) {
                    prism.outline.push_back(plane.along(at(index)));
                    prism.bottom = std::min({prism.bottom, at(index).y, pointAt(cell, indices[index], 0).y});
                    prism.top = std::max(prism.top, at(index).y);
                }
            };
            if (isPlanar(*corners))
                addFace(std::array<size_t, 4>{0, 2, 3, 1});
            else
                std::ranges::for_each(trianglesOf(*corners), addFace);
        }
}

Vec3 HeightField::pointAt(Cell cell, size_t corner, double height) const {
    const Cell gridPoint = cell + Cell(corner & 1, corner >> 1);
    return m_origin + m_steps * Vec3(gridPoint.x, height, gridPoint.y);
}

} // namespace standee
