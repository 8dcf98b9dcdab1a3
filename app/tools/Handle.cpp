#include "app/tools/Handle.h"

namespace standee {
namespace {

bool isNear(const QPainterPath& path, const Vec2& pixel, double pixels) {
    QPainterPathStroker stroker;
    stroker.setWidth(2 * pixels);
    return stroker.createStroke(path).contains(toQt(pixel));
}

} // namespace

bool Handle::isAt(const Vec2& pixel, bool byLine) const {
    return byLine ? isNear(line, pixel, 6) : knob.contains(toQt(pixel)) || isNear(knob, pixel, 3);
}

void Handle::paint(QPainter& painter, bool highlighted) const {
    QColor shown = highlighted ? overlay_color::highlighted : color;
    const QColor fill = shown;
    shown.setAlpha(255);
    painter.strokePath(guide, QPen(shown, 1.2, Qt::DashLine));
    painter.strokePath(line, QPen(overlay_color::shadow, 4, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(line, QPen(shown, 2.2, Qt::SolidLine, Qt::RoundCap));
    painter.strokePath(knob, QPen(fill.alpha() == 255 ? overlay_color::shadow : shown, fill.alpha() == 255 ? 2 : 1.2));
    painter.fillPath(knob, fill);
    if (!tag.isEmpty())
        paintLabel(painter, knob.boundingRect().center() + QPointF(0, 8), tag, shown);
}

const Handle* handleAt(const Handles& handles, const Vec2& pixel) {
    for (const bool byLine : {false, true})
        for (const Handle& handle : handles)
            if (handle.isAt(pixel, byLine))
                return &handle;
    return nullptr;
}

Drag editingDrag(Document& document, const QString& name, std::function<void(Transaction&, const Pointer&)> change) {
    return {[&document, change = std::move(change)](const Pointer& pointer) {
                document.preview([&](Transaction& transaction) { change(transaction, pointer); });
            },
            [&document, name] { document.commitGesture(name); }};
}

std::optional<Vec3> pointOnPlane(const View& view, const Vec2& pixel, const Vec3& point, const Vec3& normal) {
    const Ray ray = view.rayThrough(pixel);
    const auto depth = ray.depthOfPlane(point, normal);
    if (!depth || (!view.camera.isOrthographic() && *depth <= 0) || std::abs(*depth) > 1e7)
        return std::nullopt;
    return ray.at(*depth);
}

std::optional<double> distanceAlong(const View& view, const Vec2& pixel, const Vec3& point, const Vec3& axis) {
    const Vec3 toEye = view.camera.isOrthographic() ? view.back : view.eye - point;
    const auto reached = pointOnPlane(view, pixel, point, toEye - axis * glm::dot(toEye, axis));
    return reached ? std::optional(glm::dot(*reached - point, axis)) : std::nullopt;
}

QPainterPath pathThrough(const QPolygonF& points, bool closed) {
    QPainterPath path;
    path.addPolygon(points);
    if (closed)
        path.closeSubpath();
    return path;
}

QPainterPath roundKnob(const Vec2& centre, double radius) {
    QPainterPath path;
    path.addEllipse(toQt(centre), radius, radius);
    return path;
}

QPainterPath squareKnob(const Vec2& centre, double half) {
    QPainterPath path;
    path.addRoundedRect(QRectF(toQt(centre - half), toQt(centre + half)), 1.5, 1.5);
    return path;
}

void paintLabel(QPainter& painter, const QPointF& top, const QString& text, const QColor& color) {
    const QString shown = painter.fontMetrics().elidedText(text.simplified(), Qt::ElideRight, 420);
    const double width = painter.fontMetrics().horizontalAdvance(shown) + 10;
    const QRectF pill(top.x() - width / 2, top.y(), width, painter.fontMetrics().height() + 2);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0x10, 0x13, 0x1a, 0xc0));
    painter.drawRoundedRect(pill, 4, 4);
    painter.setPen(color);
    painter.drawText(pill, Qt::AlignCenter, shown);
}

} // namespace standee
