#pragma once

// Stands a block of a sheet up as a sprite, such as a tree that is two tiles high.

#include "app/tools/terrain/TerrainTool.h"

namespace standee {

/// The block as it would stand on the cell, with one sprite for each of its tiles. That takes no new frame, so it can
/// be drawn as a ghost.
Subtree standingTiles(const Canvas& canvas, const TerrainSettings& settings, const StrokeStart& start);

/// Adds it as one sprite, and gives the image a frame for the whole block. Where the tiles do not touch in the image,
/// it adds them as a sort group.
void addStandingBlock(const Canvas& canvas, const TerrainSettings& settings, const StrokeStart& start);

/// The block that is marked in the Tiles panel, standing at the origin. Empty when no block of several tiles is.
Subtree pickedBlock(const Canvas& canvas, const TerrainSettings& settings);

} // namespace standee
