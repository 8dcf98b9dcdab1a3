#pragma once

#include "app/tools/Tool.h"

namespace standee {

/// Draws a path by clicks, each of which is a step of undo. Between two paths, it edits the selected one's points.
class PathTool : public Tool {
public:
    PathTool();

    ToolOptions options() override;
    Drag press(const Canvas& canvas, const Pointer& pointer) override;
    QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const override;
    Handles handles(const Canvas& canvas) const override;
    void paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const override;
    Subtree ghost(const Canvas& canvas, const Pointer& pointer) const override;
    void deactivate() override;

    /// Makes the next clicks add to the end of this path, for as long as it stays selected.
    void continuePath(NodeId id) { *m_drawing = {.path = id}; }

private:
    /// At most one of the first two is set.
    struct Drawing {
        /// The first point of a path that will be added with its second.
        std::optional<Vec3> start;
        NodeId path = 0;
        /// Where the last point was clicked, which snapping may have moved it from.
        std::optional<Vec2> lastClick;
    };
    enum class ClickEffect : uint8_t { AddsPoint, Finishes, Closes };
    struct Click {
        ClickEffect effect = ClickEffect::AddsPoint;
        Vec3 point{0};
    };

    /// The path that the clicks add to, or noSlot.
    Slot drawnPath(const Canvas& canvas) const;
    /// In the world. Empty while nothing is being drawn.
    std::vector<Vec3> drawnPoints(const Canvas& canvas) const;
    /// What a click would do. None off the ground.
    std::optional<Click> clickAt(const Canvas& canvas, const Pointer& pointer) const;
    void addPoint(const Canvas& canvas, const Vec3& point);

    /// Shared with the handles, a click on which starts a drawing.
    std::shared_ptr<Drawing> m_drawing = std::make_shared<Drawing>();
    bool m_asCopies = false, m_removesPoints = false;
};

} // namespace standee
