#pragma once

#include "core/scene/SceneTree.h"

#include <array>
#include <map>
#include <unordered_map>

namespace standee {

/// Finds the boxes near a small one, in a time that does not grow with their number. Each box is filed once, under the
/// cell of its middle, in the finest grid whose cells are at least its size.
class LooseGrid {
public:
    /// The least and the greatest corner.
    using Box = std::array<Vec2, 2>;

    void insert(Slot slot, const Box& box);
    /// `box` is the one that it was inserted with.
    void erase(Slot slot, const Box& box);
    /// Those whose boxes touch this one, in no order.
    std::vector<Slot> touching(const Box& box) const;

private:
    struct Item {
        Slot slot;
        Box box;
    };
    struct CellHash {
        size_t operator()(const Vec2& cell) const;
    };
    using Cells = std::unordered_map<Vec2, std::vector<Item>, CellHash>;

    /// By the size of their cells, which is a power of four.
    std::map<double, Cells> m_grids;
};

} // namespace standee
