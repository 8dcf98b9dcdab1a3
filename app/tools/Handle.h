#pragma once

#include "app/tools/Canvas.h"

#include <QPainter>
#include <QPainterPath>

namespace standee {

/// The callbacks of one mouse drag. It is cancelled by destroying it without `finish` and cancelling the document's
/// gesture.
struct Drag {
    std::function<void(const Pointer&)> move = [](const Pointer&) {};
    std::function<void()> finish = [] {};
    std::function<void(QPainter&)> paint = [](QPainter&) {};
};

/// A control in the view that can be dragged. Handles are rebuilt for each paint and each press.
struct Handle {
    /// Stroked. It can be grabbed within a few pixels of the line.
    QPainterPath line;
    /// Filled. It can be grabbed anywhere inside.
    QPainterPath knob;
    QColor color;
    QString hint;
    std::function<Drag(const Pointer&)> grab;
    /// A dashed line that cannot be grabbed.
    QPainterPath guide;
    /// A label under the knob.
    QString tag;

    bool isAt(const Vec2& pixel, bool byLine) const;
    void paint(QPainter& painter, bool highlighted) const;
};

using Handles = std::vector<Handle>;

/// Hit test. Knobs take priority over lines, and earlier handles over later ones. Null on a miss.
const Handle* handleAt(const Handles& handles, const Vec2& pixel);

/// A drag that is one undo step. Each mouse move rolls back the previous change and calls `change` again.
Drag editingDrag(Document& document, const QString& name, std::function<void(Transaction&, const Pointer&)> change);

/// Where the ray through a pixel meets a plane. None when it does so behind the camera, or not at all.
std::optional<Vec3> pointOnPlane(const View& view, const Vec2& pixel, const Vec3& point, const Vec3& normal);
/// How far from `point`, along a unit axis, a pixel lies.
std::optional<double> distanceAlong(const View& view, const Vec2& pixel, const Vec3& point, const Vec3& axis);

QPainterPath pathThrough(const QPolygonF& points, bool closed = false);
QPainterPath roundKnob(const Vec2& centre, double radius = 5);
QPainterPath squareKnob(const Vec2& centre, double half = 4);
/// Paints text on a dark rounded background, with the middle of its top edge at `top`.
void paintLabel(QPainter& painter, const QPointF& top, const QString& text, const QColor& color = Qt::white);

/// The colours of handles and outlines. They are painted over the scene, so they do not depend on the theme.
namespace overlay_color {
constexpr std::array<Color, 3> axes{Color{0xf2, 0x55, 0x5a}, Color{0x7c, 0xd9, 0x4a}, Color{0x4a, 0x9b, 0xff}};
constexpr QColor selected(0xff, 0xa6, 0x2e);
constexpr QColor highlighted(0xff, 0xe4, 0x5c);
constexpr QColor plain(0xf4, 0xf6, 0xfa);
constexpr QColor sorting(0x4f, 0xe0, 0xd8);
constexpr QColor shadow(0x10, 0x13, 0x1a, 0x90);
} // namespace overlay_color

} // namespace standee
