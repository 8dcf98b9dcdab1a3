#pragma once

#include "core/scene/Values.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <map>

namespace standee {

/// Points on the ground, kept so that it is quick to ask whether a new one would crowd them.
class Spacing {
public:
    explicit Spacing(double least) : m_least(least) {}

    void add(const Vec2& point) { m_cells.emplace(cellOf(point, 0, 0), point); }

    bool isFree(const Vec2& point) const {
        for (int x = -1; x <= 1; ++x)
            for (int y = -1; y <= 1; ++y)
                for (auto [at, end] = m_cells.equal_range(cellOf(point, x, y)); at != end; ++at)
                    if (glm::distance(at->second, point) < m_least)
                        return false;
        return true;
    }

private:
    using Cell = std::pair<double, double>;

    Cell cellOf(const Vec2& point, int x, int y) const {
        return {std::floor(point.x / m_least) + x, std::floor(point.y / m_least) + y};
    }

    double m_least;
    std::multimap<Cell, Vec2> m_cells;
};

} // namespace standee
