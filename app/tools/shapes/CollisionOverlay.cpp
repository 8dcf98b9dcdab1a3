#include "app/tools/shapes/CollisionOverlay.h"

#include "app/commands/AssetShapes.h"
#include "app/tools/Outlines.h"
#include "app/tools/shapes/ShapeLines.h"
#include "core/bake/Derived.h"

#include <span>

namespace standee {
namespace {

/// The nearest shapes get lines until there are this many. The rest are dots.
constexpr qsizetype maxCollisionLines = 16'000;
constexpr size_t maxChunksOutlined = 256, maxSelectedShapes = 500;

struct CollisionLines {
    QList<QLineF> solid, trigger, walkable;
    QPolygonF solidDots, triggerDots;

    qsizetype count() const { return solid.size() + trigger.size() + walkable.size(); }
};

/// Draws the edges that are steps, cliffs, slopes or the end of the map. Level ground gets none.
void addCellEdges(CollisionLines& lines, const Canvas& canvas, const Terrain& terrain, const Placement& placed,
                  Cell cell) {
    const Corners own = terrain.cornersOf(cell);
    const auto pointAt = [&](size_t corner, double height) {
        const Vec2 at = Vec2(cell + Cell(corner & 1, corner >> 1)) * terrain.cell;
        return placed.toWorld({at.x, height * terrain.step, at.y});
    };
    const double stepHeight = terrain.step * glm::length(placed.pose.basis[1]);
    const auto heights = std::ranges::minmax(own);
    const Vec2 rise(std::max(std::abs(own[1] - own[0]), std::abs(own[3] - own[2])),
                    std::max(std::abs(own[2] - own[0]), std::abs(own[3] - own[1])));
    const bool isSteep =
        glm::length(rise) * stepHeight > maxWalkableSlope * terrain.cell * glm::length(placed.pose.basis[0]);
    for (const Side side : allSides) {
        const std::array<size_t, 2> ends = endsOf(side), facing = endsOf(opposite(side));
        const bool isRim = !terrain.exists(cell + stepToward(side));
        const Corners next = isRim ? Corners{} : terrain.cornersOf(cell + stepToward(side));
        const int drop = std::max(own[ends[0]] - next[facing[1]], own[ends[1]] - next[facing[0]]);
        const bool isCliff = drop * stepHeight > canvas.scene().header().player.step + 1e-9;
        if (isRim || drop > 0 || heights.min != heights.max)
            addLine(isCliff || isSteep ? lines.solid : lines.walkable, canvas, pointAt(ends[0], own[ends[0]]),
                    pointAt(ends[1], own[ends[1]]));
        if (isCliff)
            addLine(lines.solid, canvas, pointAt(ends[0], next[facing[1]]), pointAt(ends[1], next[facing[0]]));
    }
}

/// `slot` is a shape of the form `heights`.
void addChunkEdges(CollisionLines& lines, const Canvas& canvas, Slot slot) {
    const Slot maker = terrainMaking(canvas.scene(), slot);
    if (maker == noSlot)
        return;
    const Terrain& terrain = *canvas.scene()[maker].as<Terrain>();
    const Placement placed = canvas.stage().placement(maker);
    const Cell first = glm::round(GroundPlane().along(canvas.scene()[slot].position) / terrain.cell);
    for (size_t index = 0; index < chunkCells; ++index)
        if (const Cell cell = first + cellOf({0, 0}, index); terrain.exists(cell))
            addCellEdges(lines, canvas, terrain, placed, cell);
}

/// The candidates may be nodes that have no shape.
CollisionLines collisionLinesOf(const Canvas& canvas, std::span<const Slot> candidates) {
    const SceneTree& scene = canvas.scene();
    const Stage& stage = canvas.stage();
    const View& view = canvas.view();
    const NodeShapes shapes(scene.header(), stage.assets());
    // An asset's shape is taken to lie within this many radii of its node, which spares working it out.
    constexpr double assetShapeReach = 4;
    std::vector<std::pair<double, Slot>> inView;
    for (const Slot slot : candidates) {
        const Item& item = stage[slot];
        if (!item.visible || (item.drawable.draws() && !view.maySee(item.origin, assetShapeReach * item.radius)) ||
            !shapes.hasShape(scene[slot]))
            continue;
        if (const auto* own = scene[slot].as<CollisionShape>()) {
            const double cells = own->form == ShapeForm::Heights ? 4 * chunkSide : 1;
            if (!view.maySee(item.origin, cells * radiusAround({*own, stage.placement(slot)})))
                continue;
        }
        if (canvas.shows(slot))
            inView.emplace_back(glm::length(view.toView(item.origin)), slot);
    }
    std::ranges::sort(inView);

    CollisionLines lines;
    size_t chunks = 0;
    for (const std::pair<double, Slot>& entry : inView) {
        const std::optional<PlacedShape> placed = shapes.shapeOf(scene[entry.second], stage.placement(entry.second));
        if (!placed)
            continue;
        const Vec3 origin = placed->placement.origin;
        const bool isSolid = placed->shape.role == ShapeRole::Solid, hasRoom = lines.count() < maxCollisionLines;
        if (placed->shape.form == ShapeForm::Heights) {
            if (hasRoom && chunks++ < maxChunksOutlined)
                addChunkEdges(lines, canvas, entry.second);
        } else if (hasRoom && radiusAround(*placed) > 3 * canvas.pixelSizeAt(origin)) {
            (isSolid ? lines.solid : lines.trigger) += linesOfShape(canvas, *placed);
        } else if (view.maySee(origin, 0)) {
            (isSolid ? lines.solidDots : lines.triggerDots).append(toQt(view.project(origin)));
        }
    }
    return lines;
}

void paintCollisionLines(QPainter& painter, const CollisionLines& lines, double opacity) {
    // Wide, smooth lines cost many times what thin ones do.
    const bool isSparse = lines.count() < 2500;
    painter.setOpacity(opacity);
    const auto draw = [&](const QList<QLineF>& edges, const QPolygonF& dots, const QColor& color) {
        painter.setRenderHint(QPainter::Antialiasing, isSparse);
        painter.setPen(QPen(color, isSparse ? 1.5 : 0));
        painter.drawLines(edges);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(color, 0));
        painter.drawPoints(dots);
    };
    draw(lines.walkable, {}, overlay_color::walkable);
    draw(lines.solid, lines.solidDots, overlay_color::solid);
    draw(lines.trigger, lines.triggerDots, overlay_color::trigger);
}

} // namespace

void CollisionOverlay::paint(QPainter& painter, const Canvas& canvas) {
    if (canvas.showsHud())
        return;
    const View& view = canvas.view();
    const bool showsAll = canvas.settings().showCollision;
    const Key key{canvas.document().selectionRevision(), view.eye, view.back, view.up, view.camera, view.frameSize,
                  painter.device()->devicePixelRatioF(), showsAll};
    if (std::exchange(m_key, key) != key) {
        const SceneTree& scene = canvas.scene();
        std::vector<Slot> selected;
        for (const NodeId id : canvas.document().selection().ids())
            if (!showsAll && selected.size() < maxSelectedShapes)
                selected.push_back(scene.slotOf(shapeBearerOf(scene, id).id));
        const CollisionLines strong = collisionLinesOf(canvas, showsAll ? scene.documentOrder() : selected);
        const CollisionLines faint = collisionLinesOf(canvas, showsAll ? std::vector<Slot>() : canvas.shapes());
        m_picture = {};
        if (showsAll || strong.count() > 0 || !canvas.shapes().empty()) {
            m_picture =
                QImage(QSize(view.frameSize.x, view.frameSize.y) * key.pixelRatio, QImage::Format_ARGB32_Premultiplied);
            m_picture.setDevicePixelRatio(key.pixelRatio);
            m_picture.fill(Qt::transparent);
            QPainter onPicture(&m_picture);
            paintCollisionLines(onPicture, faint, 0.5);
            paintCollisionLines(onPicture, strong, 1);
        }
    }
    painter.drawImage(0, 0, m_picture);
}

} // namespace standee
