#include "core/collision/LooseGrid.h"

#include "core/base/Hash.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace standee {
namespace {

double cellSizeFor(const LooseGrid::Box& box) {
    const Vec2 size = box[1] - box[0];
    double cell = 1. / 16;
    while (cell < std::max(size.x, size.y))
        cell *= 4;
    return cell;
}

/// Adding 0 turns −0 into 0, which must hash the same.
Vec2 looseCellAt(const Vec2& point, double cellSize) {
    return glm::floor(point / cellSize) + 0.;
}

} // namespace

size_t LooseGrid::CellHash::operator()(const Vec2& cell) const {
    return mixBits(mixBits(std::bit_cast<uint64_t>(cell.x)) + std::bit_cast<uint64_t>(cell.y));
}

void LooseGrid::insert(Slot slot, const Box& box) {
    const double size = cellSizeFor(box);
    m_grids[size][looseCellAt((box[0] + box[1]) / 2., size)].push_back({slot, box});
}

void LooseGrid::erase(Slot slot, const Box& box) {
    const double size = cellSizeFor(box);
    Cells& cells = m_grids.at(size);
    const auto cell = cells.find(looseCellAt((box[0] + box[1]) / 2., size));
    std::erase_if(cell->second, [slot](const Item& item) { return item.slot == slot; });
    if (cell->second.empty())
        cells.erase(cell);
    if (cells.empty())
        m_grids.erase(size);
}

std::vector<Slot> LooseGrid::touching(const Box& box) const {
    std::vector<Slot> found;
    const auto addTouching = [&](const std::vector<Item>& items) {
        for (const Item& item : items)
            if (item.box[0].x <= box[1].x && item.box[0].y <= box[1].y && item.box[1].x >= box[0].x &&
                item.box[1].y >= box[0].y)
                found.push_back(item.slot);
    };
    for (const auto& [size, cells] : m_grids) {
        const Vec2 first = looseCellAt(box[0] - size / 2, size),
                   count = looseCellAt(box[1] + size / 2, size) - first + 1.;
        // For a large box it is quicker to go through the cells that are filled.
        if (!(count.x * count.y <= static_cast<double>(cells.size()))) {
            for (const auto& cell : cells)
                addTouching(cell.second);
            continue;
        }
        for (int y = 0; y < count.y; ++y)
            for (int x = 0; x < count.x; ++x)
                if (const auto cell = cells.find(first + Vec2(x, y)); cell != cells.end())
                    addTouching(cell->second);
    }
    return found;
}

} // namespace standee
