#pragma once

#include "core/scene/Terrain.h"
#include "core/terrain/TileBrush.h"

#include <QString>

namespace standee {

/// The families of the terrain's tools. Each is also the id of the menu that lists its members.
constexpr const char *tileFamily = "tile-tools", *heightFamily = "height-tools";

/// In cells.
constexpr double widestHeightBrush = 64;

/// Cells that were copied, where they lay.
struct CopiedCells {
    Terrain terrain;
    Cells cells;
    /// The rectangle around them.
    CellRect area;
};

/// What the terrain's tools and the Tiles panel share.
struct TerrainSettings {
    /// The terrain that was chosen last. See TerrainTarget for what is painted when it is gone.
    NodeId terrain = 0;
    /// An index into its tile layers, which may be past their end.
    size_t layer = 0;

    TileBrush brush;
    /// The block of the sheet from which the brush came, if it did.
    std::optional<CellRect> sheetBlock;
    /// A click stands that block up as a sprite.
    bool standsUp = false;
    /// Of the height brushes, in cells across.
    double brushSize = 3;

    /// The selected cells, or the footprint that is about to be lifted.
    CellSet marked;
    std::optional<CopiedCells> copied;
    /// The copied cells hang from the cursor.
    bool isPasting = false;

    /// A tool calls this when it has changed any of the above.
    std::function<void()> onChanged = [] {};
    /// Asks the window for the tool with this id.
    std::function<void(const QString&)> selectTool = [](const QString&) {};
    /// The id of the last tool that paints with the brush, to which picking a tile returns.
    QString paintingTool = "tile-pencil";
};

} // namespace standee
