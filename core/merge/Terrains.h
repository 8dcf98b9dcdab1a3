#pragma once

#include "core/base/Text.h"
#include "core/merge/Order.h"
#include "core/scene/Terrain.h"

namespace standee::merge {

/// Merges the heights, the tile layers and the painted walls cell by cell. All else is as in ours. Where both sides
/// changed a cell, ours is kept and a message that starts with `place` is added to `conflicts`.
Terrain mergeCells(const Sides<const Terrain&>& terrains, const Text& place, std::vector<Text>& conflicts);

/// Exchanges the members that mergeCells merges.
void swapCells(Terrain& one, Terrain& other);

} // namespace standee::merge
