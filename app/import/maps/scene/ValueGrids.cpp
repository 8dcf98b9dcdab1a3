#include "app/import/maps/scene/ValueGrids.h"

#include "app/import/maps/scene/SceneDraft.h"

#include <span>

namespace standee::maps {

std::vector<MapObject> valueRectangles(const MapLayer& layer) {
    const glm::ivec2 size = layer.values.size;
    std::vector<int32_t> left = layer.values.cells;
    left.resize(static_cast<size_t>(size.x) * static_cast<size_t>(size.y));
    const auto rowAt = [&](int x, int y, int count) {
        return std::span(left).subspan(static_cast<size_t>(y) * size.x + x, count);
    };
    std::vector<MapObject> rectangles;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const int32_t value = rowAt(x, y, 1).front();
            if (value == 0 || !layer.values.kinds.contains(value))
                continue;
            glm::ivec2 count(1);
            while (x + count.x < size.x && rowAt(x + count.x, y, 1).front() == value)
                ++count.x;
            while (y + count.y < size.y && std::ranges::count(rowAt(x, y + count.y, count.x), value) == count.x)
                ++count.y;
            for (int row = 0; row < count.y; ++row)
                std::ranges::fill(rowAt(x, y + row, count.x), 0);
            MapObject& rectangle = rectangles.emplace_back(layer.values.kinds.at(value));
            rectangle.id = idWithin(layer.id, "value " + std::to_string(value), {x, y});
            rectangle.outline = {.form = MapForm::Rectangle,
                                 .position = Vec2(x, y) * Vec2(layer.cellSize),
                                 .size = Vec2(count) * Vec2(layer.cellSize)};
        }
    return rectangles;
}

} // namespace standee::maps
