#pragma once

// The sets of cells that strokes cover.

#include "core/scene/ChunkMap.h"

#include <glm/common.hpp>

#include <functional>
#include <optional>
#include <set>

namespace standee {

using Cells = std::vector<Cell>;
using CellSet = std::set<Cell, RowOrder>;

/// The most cells that one fill, rectangle, line or selection covers: 256 × 256.
constexpr size_t maxCellsAtOnce = 65'536;

/// Both corners belong to it.
struct CellRect {
    Cell least{0}, greatest{0};

    static CellRect between(Cell one, Cell other) { return {glm::min(one, other), glm::max(one, other)}; }
    /// The same, with `to` drawn in toward `from` until it has no more than maxCellsAtOnce cells.
    static CellRect limited(Cell from, Cell to);

    glm::ivec2 size() const { return greatest - least + 1; }
    bool contains(Cell cell) const { return glm::clamp(cell, least, greatest) == cell; }
    CellRect shifted(Cell by) const { return {least + by, greatest + by}; }
    /// Row by row.
    Cells cells() const;
    bool operator==(const CellRect&) const = default;
};

/// From one end to the other. It stops short after maxCellsAtOnce cells.
Cells cellsOnLine(Cell from, Cell to);
/// The same line with a cell added at each diagonal step, so that each cell shares a side with the next.
Cells joinedBySides(const Cells& line);
/// A round brush that is `size` cells across.
Cells cellsInBrush(Cell centre, int size);
/// The cells that can be reached from `start` by steps to a side that `joins` allows. None when there are more than
/// `limit`.
std::optional<Cells> connectedCells(Cell start, const std::function<bool(Cell from, Cell to)>& joins, size_t limit);

} // namespace standee
