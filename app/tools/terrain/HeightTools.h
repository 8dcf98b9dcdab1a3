#pragma once

#include "app/tools/terrain/TerrainTool.h"

namespace standee {

/// A tool that changes heights. Where it reaches bare ground, it paints the brush's tile first.
class HeightTool : public TerrainTool {
public:
    HeightTool(ToolInfo info, TerrainSettings& settings) : TerrainTool(std::move(info), heightFamily, settings) {}

protected:
    QString refusal(const TerrainTarget& target) const override;
    /// Paints those of the cells that do not exist, and gives their walls something to show.
    void prepare(const Canvas& canvas, TerrainStroke& stroke, const Cells& cells) const;
};

/// Marks a footprint, and drags it up or down.
class PlateauTool : public HeightTool {
public:
    explicit PlateauTool(TerrainSettings& settings);

private:
    Drag begin(const Canvas& canvas, const StrokeStart& start) override;
    QString usage(const ShortcutText& shortcutText) const override;
    void paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const override;

    Drag liftingDrag(const Canvas& canvas, const StrokeStart& start);
};

enum class HeightBrushKind : uint8_t { Raise, Lower, Flatten, Hill };

class HeightBrush : public HeightTool {
public:
    HeightBrush(ToolInfo info, TerrainSettings& settings, HeightBrushKind kind)
        : HeightTool(std::move(info), settings), m_kind(kind) {}

    ToolOptions options() override;

private:
    Drag begin(const Canvas& canvas, const StrokeStart& start) override;
    QString usage(const ShortcutText& shortcutText) const override;
    void paintHover(QPainter& painter, const TerrainOverlay& overlay, const StrokeStart& start) const override;

    int size() const { return static_cast<int>(std::lround(settings().brushSize)); }
    Cells cellsAround(Cell centre) const;
    void dab(Terrain& terrain, const StrokeStart& start, Cell centre) const;

    HeightBrushKind m_kind;
};

/// Builds a ramp or stairs along a drag from one level to another.
class InclineTool : public HeightTool {
public:
    InclineTool(ToolInfo info, TerrainSettings& settings, bool buildsStairs)
        : HeightTool(std::move(info), settings), m_buildsStairs(buildsStairs) {}

private:
    Drag begin(const Canvas& canvas, const StrokeStart& start) override;
    QString usage(const ShortcutText& shortcutText) const override;

    bool m_buildsStairs;
};

} // namespace standee
