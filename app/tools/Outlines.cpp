#include "app/tools/Outlines.h"

#include "app/commands/Extents.h"
#include "app/commands/Labels.h"
#include "app/tools/paths/PathLines.h"
#include "app/tools/shapes/ShapeLines.h"
#include "core/scene/Kinds.h"
#include "render/plan/TextBox.h"

#include <span>

namespace standee {
namespace {

/// Above the first count, sprites get rectangles instead of traced outlines. Nodes beyond the second get none.
constexpr size_t maxTraced = 60, maxOutlined = 5000;

void addBox(QList<QLineF>& lines, const Canvas& canvas, Slot slot, const Bounds& bounds) {
    if (bounds.empty())
        return;
    const Placement placed = canvas.stage().placement(slot);
    const auto corners = bounds.corners();
    for (size_t corner = 0; corner < corners.size(); ++corner)
        for (const size_t bit : {1U, 2U, 4U})
            if ((corner & bit) == 0)
                addLine(lines, canvas, placed.toWorld(corners[corner]), placed.toWorld(corners[corner | bit]));
}

void addRectangle(QList<QLineF>& lines, const Canvas& canvas, const Quad& quad) {
    const auto corners = quad.corners();
    for (size_t corner = 0; corner < corners.size(); ++corner)
        addLine(lines, canvas, corners[corner], corners[(corner + 1) % corners.size()]);
}

/// The node and its descendants, without what terrains, paths and texts generate.
std::vector<Slot> outlinedSubtree(const SceneTree& scene, Slot top) {
    std::vector<Slot> found{top};
    for (size_t index = 0; index < found.size(); ++index) {
        const Slot slot = found[index];
        const bool hasOwnOutline = scene[slot].as<Terrain>() || scene[slot].as<Path>() || scene[slot].as<TextBlock>();
        for (Slot child = scene.firstChild(slot); child != noSlot; child = scene.nextSibling(child))
            if (!hasOwnOutline || scene.makerOf(child) != slot)
                found.push_back(child);
    }
    return found;
}

} // namespace

void addLine(QList<QLineF>& lines, const Canvas& canvas, const Vec3& from, const Vec3& to) {
    if (const QPolygonF seen = canvas.outlineOf({from, to}); seen.size() == 2)
        lines.append({seen[0], seen[1]});
}

void Outlines::paint(QPainter& painter, const Canvas& canvas, const NodeIds& ids, const QColor& color) {
    const Stage& stage = canvas.stage();
    std::vector<Slot> seen;
    QList<QLineF> lines;
    // Only the start of a very large selection is searched for visible nodes.
    for (const NodeId id : std::span(ids).first(std::min(ids.size(), 10 * maxOutlined)))
        for (const Slot slot : outlinedSubtree(canvas.scene(), canvas.scene().slotOf(id))) {
            const Item& item = stage[slot];
            if (seen.size() >= maxOutlined || !item.visible)
                continue;
            if (item.drawable.draws()) {
                if (canvas.view().maySee(item.origin, item.radius) && canvas.shows(slot))
                    seen.push_back(slot);
            } else if (canvas.scene()[slot].as<Terrain>() && canvas.shows(slot)) {
                addBox(lines, canvas, slot, boundsOfTerrain(canvas, slot));
            } else if (canvas.scene()[slot].as<Path>() && canvas.shows(slot)) {
                lines += linesOfPath(canvas, slot);
            } else if (const std::optional<Quad> box = textBoxOf(stage, slot, canvas.view());
                       box && canvas.shows(slot)) {
                addRectangle(lines, canvas, *box);
            } else if (canvas.scene()[slot].as<CollisionShape>() && canvas.shows(slot) && !canvas.isGameView() &&
                       std::cmp_less(lines.size(), maxOutlined)) {
                lines += linesOfShape(canvas, slot);
            }
        }
    for (const Slot slot : seen)
        visitDrawnKind(
            stage.scene()[slot], [](const Group&) {},
            [&](const Sprite&) { addSprite(lines, canvas, slot, seen.size() <= maxTraced); },
            [&](const Model&) { addBox(lines, canvas, slot, stage[slot].drawable.geometry->bounds()); },
            [](const Camera&) {});
    QPen pen(color, seen.size() <= maxTraced ? 2 : 1, Qt::SolidLine, Qt::SquareCap);
    pen.setCosmetic(seen.size() > maxTraced);
    // The game view scales its painter down, which must not make the line thinner.
    pen.setWidthF(pen.widthF() / (pen.isCosmetic() ? 1 : painter.worldTransform().m11()));
    painter.setPen(pen);
    painter.drawLines(lines);
}

const Bounds& Outlines::boundsOfTerrain(const Canvas& canvas, Slot terrain) {
    constexpr size_t maxCached = 512;
    if (m_terrains.size() > maxCached)
        m_terrains.clear();
    const Node& node = canvas.scene()[terrain];
    MeasuredTerrain& known = m_terrains[node.id];
    if (known.payload.identity() == node.payload.identity() ||
        (known.payload.identity() && canvas.document().isInGesture()))
        return known.bounds;
    known = {node.payload};
    const Stage& stage = canvas.stage();
    const Placement placed = stage.placement(terrain);
    for (const Slot slot : canvas.document().scene().madeBy(terrain)) {
        if (const Geometry* chunk = stage[slot].drawable.geometry) {
            known.bounds.add(canvas.scene()[slot].position + chunk->bounds().min);
            known.bounds.add(canvas.scene()[slot].position + chunk->bounds().max);
            continue;
        }
        for (const Vec3& corner : cornersOf(stage, slot, canvas.view()))
            known.bounds.add(placed.stepToLocal(corner - placed.origin));
    }
    return known.bounds;
}

void Outlines::addSprite(QList<QLineF>& lines, const Canvas& canvas, Slot slot, bool traced) {
    const Quad quad = canvas.quad(slot);
    const Sprite& sprite = *canvas.stage()[slot].drawable.sprite;
    const auto corners = quad.corners();
    const bool isInFront =
        std::ranges::all_of(corners, [&canvas](const Vec3& corner) { return canvas.pixelOf(corner).has_value(); });
    // Tracing text or a tiny sprite would cover it, so those get a rectangle.
    constexpr double minPixels = 28;
    const bool isLegible = glm::length(quad.upward) > minPixels * canvas.pixelSizeAt(quad.corner) &&
                           !canvas.showsHud() && !labelOf(canvas.scene(), canvas.scene()[slot].id);
    const bool blocky = canvas.stage()[slot].drawable.sheet->filter() == Filter::Nearest;
    if (traced && isInFront && isLegible && !sprite.asset.empty() && sprite.repeat == Vec2(1) && sprite.fill == 1 &&
        !edgesOf(*quad.picture, blocky).empty()) {
        for (const auto& [from, to] : edgesOf(*quad.picture, blocky))
            lines.append({toQt(canvas.view().project(quad.at(from))), toQt(canvas.view().project(quad.at(to)))});
        return;
    }
    addRectangle(lines, canvas, quad);
}

const std::vector<Outlines::Segment>& Outlines::edgesOf(const Picture& picture, bool blocky) {
    constexpr size_t maxCached = 512;
    if (m_edges.size() > maxCached)
        m_edges.clear();
    const auto [found, isNew] = m_edges.try_emplace(picture.serial() * 2 + (blocky ? 1 : 0));
    if (!isNew)
        return found->second;

    // Marching squares over the opacity, at a size that keeps the lines few.
    Image image = premultiplied(picture.image());
    while (std::max(image.size.x, image.size.y) > 128)
        image = halved(image);
    constexpr double level = 100.5;
    const auto above = [&image](glm::ivec2 at) {
        const bool inside = at.x >= 0 && at.y >= 0 && at.x < image.size.x && at.y < image.size.y;
        return (inside ? image.at(at.x, at.y).a : 0) - level;
    };
    const auto uvOf = [size = Vec2(image.size)](const Vec2& texel) {
        return Vec2((texel.x + 0.5) / size.x, 1 - (texel.y + 0.5) / size.y);
    };
    constexpr std::array<glm::ivec2, 5> around{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    for (int y = -1; y < image.size.y; ++y) {
        for (int x = -1; x < image.size.x; ++x) {
            std::vector<Vec2> crossings;
            for (size_t side = 0; side < 4; ++side) {
                const glm::ivec2 from = glm::ivec2(x, y) + around[side], to = glm::ivec2(x, y) + around[side + 1];
                if (const double a = above(from), b = above(to); (a > 0) != (b > 0)) {
                    crossings.push_back(uvOf(glm::mix(Vec2(from), Vec2(to), blocky ? 0.5 : a / (a - b))));
                    // For pixel art, go through the corner that the four texels share, so that the outline has square
                    // corners.
                    if (blocky)
                        crossings.push_back(uvOf(Vec2(x, y) + 0.5));
                }
            }
            for (size_t first = 0; first + 1 < crossings.size(); first += 2)
                found->second.push_back({crossings[first], crossings[first + 1]});
        }
    }
    return found->second;
}

} // namespace standee
