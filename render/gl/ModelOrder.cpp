#include "render/gl/ModelOrder.h"

#include <algorithm>
#include <map>
#include <utility>

namespace standee {
namespace {

/// A coarse grid over the two longest sides of the box around some models. It says which of them may overlap.
class OverlapGrid {
public:
    explicit OverlapGrid(const std::vector<Bounds>& boxes)
        : side(std::clamp(static_cast<int>(4 * std::sqrt(boxes.size())), 8, 512)) {
        // Centres, so that one wide ground does not put all else into one cell.
        for (const Bounds& box : boxes)
            m_all.add(box.centre());
        const Vec3 size = m_all.max - m_all.min;
        const int shortest = size.x < std::min(size.y, size.z) ? 0 : size.y <= size.z ? 1 : 2;
        m_axes = {(shortest + 1) % 3, (shortest + 2) % 3};
    }

    /// The least column and row, and the greatest.
    glm::ivec4 cellsUnder(const Bounds& box) const {
        return {cellAt(box.min, m_axes.x), cellAt(box.min, m_axes.y), cellAt(box.max, m_axes.x),
                cellAt(box.max, m_axes.y)};
    }

    const int side;

private:
    int cellAt(const Vec3& point, int axis) const {
        const double cell = (point[axis] - m_all.min[axis]) / std::max(m_all.max[axis] - m_all.min[axis], 1e-9) * side;
        return cell > 0 ? static_cast<int>(std::min<double>(cell, side - 1)) : 0;
    }

    Bounds m_all;
    glm::ivec2 m_axes{0};
};

/// Models of one geometry that are drawn together. One of a higher round is drawn later.
struct ModelGroup {
    uint32_t round = 0;
    const Geometry* geometry = nullptr;
    std::vector<Draw> draws;
    size_t lastIndex = 0;
    bool overlapsItself = false;
};

} // namespace

void groupByGeometry(const Stage& stage, std::span<Draw> models) {
    if (models.size() < 3)
        return;
    std::vector<Bounds> boxes;
    boxes.reserve(models.size());
    for (const Draw draw : models)
        boxes.push_back(stage.modelBounds(draw.slot));
    const OverlapGrid grid(boxes);
    const auto side = static_cast<size_t>(grid.side);
    // Each cell has the group of the last model on it. The first group is empty, and comes before all others.
    std::vector<uint32_t> cells(side * side);
    std::vector<ModelGroup> groups(1);
    std::map<std::pair<uint32_t, const Geometry*>, uint32_t> numbers;
    // Many large models would cost more here than their draw calls do.
    auto budget = static_cast<int64_t>(8 * cells.size() + 256 * models.size());

    for (size_t index = 0; index < models.size(); ++index) {
        const Geometry* geometry = stage[models[index].slot].drawable.geometry;
        const glm::ivec4 area = grid.cellsUnder(boxes[index]);
        budget -= int64_t{area.z - area.x + 1} * (area.w - area.y + 1);
        if (budget < 0)
            return;
        const auto forEachCell = [&](const auto& visit) {
            for (int row = area.y; row <= area.w; ++row)
                for (int column = area.x; column <= area.z; ++column)
                    visit(cells[static_cast<size_t>(row) * side + static_cast<size_t>(column)]);
        };
        uint32_t round = 0;
        forEachCell([&](uint32_t cell) {
            round = std::max(round, groups[cell].round + (groups[cell].geometry == geometry ? 0 : 1));
        });
        const uint32_t number =
            numbers.try_emplace({round, geometry}, static_cast<uint32_t>(groups.size())).first->second;
        ModelGroup& group = number < groups.size() ? groups[number] : groups.emplace_back(ModelGroup{round, geometry});
        group.draws.push_back(models[index]);
        group.lastIndex = index;
        forEachCell([&](uint32_t& cell) { group.overlapsItself |= std::exchange(cell, number) == number; });
    }

    std::ranges::sort(groups, {}, [](const ModelGroup& group) { return std::pair(group.round, ~group.lastIndex); });
    auto next = models.begin();
    for (const ModelGroup& group : groups)
        next = group.overlapsItself ? std::ranges::copy(group.draws, next).out
                                    : std::ranges::reverse_copy(group.draws, next).out;
}

} // namespace standee
