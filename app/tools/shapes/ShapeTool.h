#pragma once

#include "app/tools/Tool.h"

namespace standee {

/// Draws a box or a cylinder by a drag on the ground, and a polygon by clicks. It has the handles of the selected
/// node's shape, also where that comes from its asset.
class ShapeTool : public Tool {
public:
    ShapeTool();

    ToolOptions options() override;
    Drag press(const Canvas& canvas, const Pointer& pointer) override;
    QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const override;
    Handles handles(const Canvas& canvas) const override;
    void paintCursor(QPainter& painter, const Canvas& canvas, const Pointer& pointer) const override;
    void deactivate() override { m_drawing = {}; }

private:
    /// A polygon becomes a node with its third corner. From then on, each click is a step of undo.
    struct Drawing {
        /// In the world, until there is a node.
        std::vector<Vec3> firstCorners;
        NodeId polygon = 0;
        /// Where the last corner was clicked, which snapping may have moved it from.
        std::optional<Vec2> lastClick;
    };

    void setForm(ShapeForm form);
    /// A node of the chosen form that stands at `position`, with no width yet.
    Node newShape(const Canvas& canvas, const Vec3& position) const;
    /// What a drag between two points of the ground draws.
    Node spannedShape(const Canvas& canvas, const Vec3& from, const Vec3& to, bool isSquare) const;
    Drag span(const Canvas& canvas, const Pointer& start, const Vec3& from) const;

    /// In the world. Empty while no polygon is being drawn.
    std::vector<Vec3> drawnCorners(const Canvas& canvas) const;
    /// On the ground or, while a polygon is drawn, level with its first corner.
    std::optional<Vec3> aimedPoint(const Canvas& canvas, const Pointer& pointer) const;
    void clickCorner(const Canvas& canvas, const Pointer& pointer, const Vec3& point);

    ShapeForm m_form = ShapeForm::Box;
    /// For the toggles, by form.
    std::array<bool, 3> m_isForm{true, false, false};
    bool m_isTrigger = false;
    double m_height = 2;
    Drawing m_drawing;
};

} // namespace standee
