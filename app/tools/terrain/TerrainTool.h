#pragma once

#include "app/tools/Tool.h"
#include "app/tools/terrain/TerrainOverlay.h"
#include "app/tools/terrain/TerrainStroke.h"

namespace standee {

/// Where and how a stroke would begin.
struct StrokeStart {
    TerrainTarget target;
    TerrainHit hit;
    Pointer pointer;

    Cell cell() const { return hit.spot.cell; }
    /// In steps.
    int level() const;
    /// The cell under the pixel, at the height at which the stroke began.
    std::optional<Cell> cellAt(const Vec2& pixel) const;
};

/// What the terrain's tools have in common: they find the terrain and the cell under the mouse, or say why not.
class TerrainTool : public Tool {
public:
    /// `settings` must outlive it.
    TerrainTool(ToolInfo info, const char* family, TerrainSettings& settings);

    Drag press(const Canvas& canvas, const Pointer& pointer) final;
    QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const final;
    QString dragHint() const override { return Tr::tr("Esc cancels."); }
    void paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const final;
    /// Picks the tile under the mouse.
    bool rightClick(const Canvas& canvas, const Pointer& pointer) final;
    void deactivate() override;

protected:
    virtual Drag begin(const Canvas& canvas, const StrokeStart& start) = 0;
    virtual QString usage(const ShortcutText& shortcutText) const = 0;
    /// Says why a stroke cannot begin, or is empty.
    virtual QString refusal(const TerrainTarget& target) const { return target.refusal(); }
    /// Shows what a press would work on. By default that is one cell.
    virtual void paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const;

    /// None where a press would do nothing.
    std::optional<StrokeStart> startAt(const Canvas& canvas, const Pointer& pointer) const;
    /// Loads the brush with the topmost tiles of an area, or with the tile of the wall at which the stroke began.
    void pickTiles(const StrokeStart& start, const CellRect& area);
    /// A drag that marks the rectangle which it spans. With Shift held at the start, it adds to the marked cells.
    Drag markingDrag(const Canvas& canvas, const StrokeStart& start);
    TerrainSettings& settings() const { return m_settings; }

private:
    TerrainSettings& m_settings;
    /// Alive for as long as one of this tool's drags is.
    std::weak_ptr<bool> m_drag;
};

} // namespace standee
