#pragma once

#include "app/tools/terrain/TerrainTool.h"

namespace standee {

enum class PaintShape : uint8_t { Freehand, Line, Rectangle, Fill };

/// Paints or erases tiles on cells, or on walls when the stroke begins on one.
class PaintTool : public TerrainTool {
public:
    PaintTool(ToolInfo info, TerrainSettings& settings, PaintShape shape, bool erases = false)
        : TerrainTool(std::move(info), tileFamily, settings), m_shape(shape), m_erases(erases) {}

    bool erases() const { return m_erases; }
    ToolOptions options() override;
    Subtree ghost(const Canvas& canvas, const Pointer& pointer) const override;
    std::optional<Node> trial(const Canvas& canvas, const Pointer& pointer) const override;

private:
    class Painting;

    Drag begin(const Canvas& canvas, const StrokeStart& start) override;
    QString usage(const ShortcutText& shortcutText) const override;
    QString refusal(const TerrainTarget& target) const override;
    void paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const override;

    /// With the pencil and the eraser, Shift makes a line and Ctrl a rectangle.
    PaintShape shapeFor(const Pointer& pointer) const;
    bool standsUp() const { return settings().standsUp && !m_erases && settings().brush.first().autotile.empty(); }

    PaintShape m_shape;
    bool m_erases;
};

} // namespace standee
