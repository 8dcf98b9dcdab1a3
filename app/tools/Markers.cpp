#include "app/tools/Markers.h"

#include "app/document/PartQueries.h"
#include "app/tools/ClassIcons.h"
#include "app/tools/NodeHandles.h"
#include "app/tools/Outlines.h"
#include "app/tools/paths/PathLines.h"
#include "core/classes/FieldValues.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace {

void paintShadowedLines(QPainter& painter, const QList<QLineF>& lines, const QColor& color) {
    painter.setPen(QPen(overlay_color::shadow, 2.6));
    painter.drawLines(lines);
    painter.setPen(QPen(color, 1.3));
    painter.drawLines(lines);
}

void paintFrustum(QPainter& painter, const Canvas& canvas, Slot slot, bool selected, const QColor& color) {
    const View lens = viewOf(canvas.stage(), slot);
    const auto slice = [&](QList<QLineF>& lines, double from, double to) {
        const auto start = lens.cornersAt(from), end = lens.cornersAt(to);
        for (size_t corner = 0; corner < 4; ++corner) {
            addLine(lines, canvas, start[corner], end[corner]);
            addLine(lines, canvas, end[corner], end[(corner + 1) % 4]);
        }
    };
    const double shown = frustumDepthShown(canvas, lens, selected);
    QList<QLineF> lines, beyond;
    slice(lines, 0, shown);
    if (selected) {
        slice(lines, lens.camera.nearPlane, lens.camera.nearPlane);
        slice(beyond, shown, lens.camera.farPlane);
    }
    paintShadowedLines(painter, lines, color);
    painter.setPen(QPen(color, 1, Qt::DotLine));
    painter.drawLines(beyond);
}

QPainterPath cameraGlyph() {
    QPainterPath glyph = pathThrough({{2.5, -1}, {7, -4}, {7, 4}, {2.5, 1}}, true);
    glyph.addRoundedRect(-6.5, -4, 8.5, 8, 1.5, 1.5);
    return glyph;
}

QPainterPath flagGlyph() {
    return pathThrough({{-4, 6.5}, {-4, -6.5}, {6, -2.5}, {-2.4, 1.2}, {-2.4, 6.5}}, true);
}

QPainterPath bulbGlyph() {
    QPainterPath glyph =
        roundKnob({0, -1.8}, 4.4).united(pathThrough({{-3, 1}, {3, 1}, {1.9, 3.8}, {-1.9, 3.8}}, true));
    glyph.addRoundedRect(-1.9, 4.7, 3.8, 1.6, 0.8, 0.8);
    return glyph;
}

/// Empty for the kinds that have no marker.
QPainterPath glyphOf(const Node& node) {
    return visitKind(
        node, [](const Group&) { return flagGlyph(); }, [](const Instance&) { return flagGlyph(); },
        [](const Sprite&) { return QPainterPath(); }, [](const Model&) { return QPainterPath(); },
        [](const Camera&) { return cameraGlyph(); }, [](const Terrain&) { return flagGlyph(); },
        [](const Path&) { return flagGlyph(); }, [](const Lamp&) { return bulbGlyph(); },
        [](const CollisionShape&) { return flagGlyph(); }, [](const TextBlock&) { return flagGlyph(); });
}

/// The icon keeps the class's colour, so a ring shows that it is selected or hovered.
void paintClassMarker(QPainter& painter, const Vec2& pixel, const ClassDefinition& definition, const QColor& state) {
    constexpr int size = 16;
    const QPixmap picture = classPixmap(definition, qRound(size * painter.device()->devicePixelRatio()));
    painter.drawPixmap(QRect(toQt(pixel - size / 2.).toPoint(), QSize(size, size)), picture);
    painter.strokePath(roundKnob(pixel, 11), QPen(state == overlay_color::plain ? toQt(definition.color) : state, 1.4));
}

/// The bulb has the lamp's colour, at full brightness, so a ring shows that it is selected or hovered.
void paintLampMarker(QPainter& painter, const Vec2& pixel, const Lamp& lamp, const QColor& state) {
    const QColor own = toQt(lamp.color);
    painter.fillPath(bulbGlyph().translated(toQt(pixel)), QColor::fromHsv(own.hsvHue(), own.hsvSaturation(), 255));
    if (state != overlay_color::plain)
        painter.strokePath(roundKnob(pixel, 10), QPen(state, 1.4));
}

} // namespace

void paintMarkers(QPainter& painter, const Canvas& canvas, NodeId hovered) {
    const SceneTree& scene = canvas.scene();
    const auto colorOf = [&](Slot slot) {
        if (canvas.document().selection().contains(scene[slot].id))
            return overlay_color::selected;
        return scene[slot].id == hovered ? overlay_color::highlighted : overlay_color::plain;
    };
    for (const Slot slot : scene.cameras())
        if (canvas.stage()[slot].visible && canvas.shows(slot))
            paintFrustum(painter, canvas, slot, canvas.document().selection().contains(scene[slot].id), colorOf(slot));
    for (const Slot slot : canvas.barePaths())
        if (!canvas.document().selection().covers(scene, slot))
            paintShadowedLines(painter, linesOfPath(canvas, slot), colorOf(slot));

    constexpr size_t maxMarkers = 1000;
    std::vector<Slot> markers = canvas.markers();
    markers.resize(std::min(markers.size(), maxMarkers));
    for (const Slot slot : markers) {
        const Vec2 pixel = canvas.view().project(canvas.stage()[slot].origin);
        const auto* lamp = scene[slot].as<Lamp>();
        painter.fillPath(roundKnob(pixel, lamp ? 9 : 11), QColor(0x10, 0x13, 0x1a, 0xc0));
        if (const ClassDefinition* definition = classOf(scene[slot], scene.header()))
            paintClassMarker(painter, pixel, *definition, colorOf(slot));
        else if (lamp)
            paintLampMarker(painter, pixel, *lamp, colorOf(slot));
        else
            painter.fillPath(glyphOf(scene[slot]).translated(toQt(pixel)), colorOf(slot));
        // A town has many lamps, whose names would cover it.
        if (lamp && colorOf(slot) == overlay_color::plain)
            continue;
        if (hasPlaceholder(canvas.document().scene(), slot))
            paintLabel(painter, toQt(pixel + Vec2(0, 13)), Tr::tr("Missing prefab: %1").arg(toQt(scene[slot].asset())),
                       colorOf(slot));
        else if (!scene[slot].name().empty())
            paintLabel(painter, toQt(pixel + Vec2(0, 13)), toQt(scene[slot].name()), colorOf(slot));
    }
}

void paintDrawOrder(QPainter& painter, const Canvas& canvas) {
    const Plan& plan = canvas.plan();
    // More numbers than this could not be read, so only the last draws, which are the nearest, are numbered.
    constexpr size_t maxNumbered = 400;
    for (size_t index = plan.draws.size() - std::min(plan.draws.size(), maxNumbered); index < plan.draws.size();
         ++index) {
        const Slot slot = plan.draws[index].slot;
        const Item& item = canvas.stage()[slot];
        const SortMode sort = canvas.scene().header().layer(item.layer)->sort;
        const Vec3 point =
            sortPointOf(canvas.stage(), item, plan.view, plan.time) - sortDirection(sort, plan.view) * item.sortOffset;
        // The members of a sort group are sorted by the group's point, so they get no number.
        if ((item.sortRoot != slot && canvas.stage()[item.sortRoot].drawable.draws()) || !plan.view.maySee(point, 0))
            continue;
        const Vec2 pixel = plan.view.project(point);
        Handle{.knob = roundKnob(pixel, 3), .color = overlay_color::sorting}.paint(painter, false);
        paintLabel(painter, toQt(pixel + Vec2(0, 6)), QString::number(index + 1), overlay_color::sorting);
    }
}

} // namespace standee
