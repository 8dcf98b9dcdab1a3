#include "app/tools/LampHandles.h"

#include "app/tools/Outlines.h"

namespace standee {
namespace {

/// The parts of a circle that are in view. `across` and `along` are two of its radii, at a right angle.
QPainterPath circleInView(const Canvas& canvas, const Vec3& centre, const Vec3& across, const Vec3& along) {
    constexpr int stepDegrees = 5;
    const auto at = [&](int degrees) { return centre + across * cosSin(degrees).x + along * cosSin(degrees).y; };
    QList<QLineF> lines;
    for (int degrees = 0; degrees < 360; degrees += stepDegrees)
        addLine(lines, canvas, at(degrees), at(degrees + stepDegrees));
    QPainterPath path;
    for (const QLineF& line : lines) {
        if (path.isEmpty() || QLineF(path.currentPosition(), line.p1()).length() > 0.5)
            path.moveTo(line.p1());
        path.lineTo(line.p2());
    }
    return path;
}

QPainterPath poolOfLight(const Canvas& canvas, const Vec3& origin, double range) {
    const int up = canvas.upAxis();
    const Mat3 axes(1);
    Vec3 foot = origin;
    foot[up] = canvas.surfaceBelow(origin, canvas.document().selection());
    const double radius = std::sqrt(std::max(range * range - glm::dot(origin - foot, origin - foot), 0.));
    QPainterPath path = circleInView(canvas, foot, axes[0] * radius, axes[3 - up] * radius);
    path.addPolygon(canvas.outlineOf({origin, foot}));
    return path;
}

} // namespace

Handles lampHandles(const Canvas& canvas, Slot lamp) {
    const View view = canvas.view();
    const NodeId id = canvas.scene()[lamp].id;
    const Vec3 origin = canvas.stage()[lamp].origin;
    const double range = canvas.scene()[lamp].as<Lamp>()->range;
    if (!canvas.pixelOf(origin))
        return {};
    const auto setRange = [=, &canvas](Transaction& transaction, const Pointer& pointer) {
        const auto reached = pointOnPlane(view, pointer.pixel, origin, view.back);
        const double length = glm::distance(reached.value_or(origin), origin);
        const double wanted = canvas.snaps(pointer)
                                  ? std::max(snapped(length, canvas.settings().gridStep), canvas.settings().gridStep)
                                  : canvas.rounded(length, origin);
        if (reached && wanted > 0)
            transaction.update(id, [wanted](Node& node) { node.edit<Lamp>().range = wanted; });
    };
    // The knob is on a diagonal, away from the arrows of a gizmo.
    const Vec3 toKnob = glm::normalize(view.right + view.up) * range;
    return {{.line = circleInView(canvas, origin, view.right * range, view.up * range),
             .knob = roundKnob(view.project(origin + toKnob)),
             .color = overlay_color::selected,
             .hint = Tr::tr("Drag the ring to change how far the light reaches. Ctrl snaps."),
             .grab = [=, &canvas](
                         const Pointer&) { return editingDrag(canvas.document(), Tr::tr("Change range"), setRange); },
             .guide = poolOfLight(canvas, origin, range),
             .tag = Tr::tr("Range %1").arg(range)}};
}

} // namespace standee
