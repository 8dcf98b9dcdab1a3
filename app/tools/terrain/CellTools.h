#pragma once

// The tools that work on cells which are already painted.

#include "app/tools/terrain/TerrainTool.h"

namespace standee {

/// Loads the brush with a cell's tile, or with a block of them.
class EyedropperTool : public TerrainTool {
public:
    explicit EyedropperTool(TerrainSettings& settings);

private:
    Drag begin(const Canvas& canvas, const StrokeStart& start) override;
    QString usage(const ShortcutText& shortcutText) const override;
    void paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const override;
};

/// Marks cells, moves them with all their layers, heights and walls, and puts copied ones down.
class SelectCellsTool : public TerrainTool {
public:
    explicit SelectCellsTool(TerrainSettings& settings);

    std::optional<Node> trial(const Canvas& canvas, const Pointer& pointer) const override;

private:
    Drag begin(const Canvas& canvas, const StrokeStart& start) override;
    QString usage(const ShortcutText& shortcutText) const override;
    void paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const override;

    Drag movingDrag(const Canvas& canvas, const StrokeStart& start);
    /// Pastes around the cell, and returns the area that it covers.
    CellRect pasteInto(Terrain& terrain, Cell centre) const;
};

void copyMarkedCells(const Canvas& canvas, TerrainSettings& settings);
void removeMarkedCells(const Canvas& canvas, TerrainSettings& settings, const QString& name);
/// Hangs the copied cells from the cursor, unless the scene lacks one of their images.
void startPastingCells(Document& document, TerrainSettings& settings);

} // namespace standee
