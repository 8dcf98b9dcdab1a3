#include "app/tools/SelectAndDrag.h"

#include "app/commands/Extents.h"
#include "app/commands/Hud.h"
#include "app/commands/Prefabs.h"
#include "app/document/PartQueries.h"
#include "app/tools/paths/PathLines.h"
#include "app/tools/shapes/ShapeLines.h"
#include "core/bake/Derived.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"

#include <set>

namespace standee {
namespace {

bool isGround(const Canvas& canvas, Slot slot) {
    return canvas.stage()[slot].layer == groundLayer(canvas.scene()) || canvas.scene()[slot].as<Terrain>();
}

bool enclosesTerrain(const Canvas& canvas, const QRectF& box, Slot terrain) {
    const auto isInside = [&](const Vec3& corner) {
        const std::optional<Vec2> pixel = canvas.pixelOf(corner);
        return pixel && box.contains(toQt(*pixel));
    };
    return std::ranges::all_of(canvas.document().scene().madeBy(terrain), [&](Slot slot) {
        return std::ranges::all_of(cornersOf(canvas.stage(), slot, canvas.view()), isInside);
    });
}

/// A selection box takes the nodes that it touches. It always touches the ground, so ground nodes must be enclosed.
NodeIds nodesIn(const Canvas& canvas, const QRectF& box) {
    const auto ground = groundLayer(canvas.scene());
    const Stage& stage = canvas.stage();
    NodeIds ids;
    std::set<Slot> terrains;
    for (const Draw draw : canvas.plan().draws) {
        if (const Slot terrain = terrainMaking(canvas.scene(), draw.slot); terrain != noSlot) {
            if (terrains.insert(terrain).second && canvas.canPick(terrain) && enclosesTerrain(canvas, box, terrain))
                ids.push_back(canvas.scene()[clickTargetOf(canvas, terrain)].id);
            continue;
        }
        QPolygonF shape;
        const auto addCorners = [&](const auto& corners) {
            for (const Vec3& corner : corners)
                shape.append(toQt(canvas.view().project(corner)));
        };
        visitDrawnKind(
            stage.scene()[draw.slot], [](const Group&) {},
            [&](const Sprite&) { addCorners(canvas.quad(draw.slot).corners()); },
            [&](const Model&) { addCorners(stage.modelBounds(draw.slot).corners()); }, [](const Camera&) {});
        const QRectF bounds = shape.boundingRect().adjusted(-0.5, -0.5, 0.5, 0.5);
        const bool mustEnclose = stage[draw.slot].layer == ground || bounds.contains(box);
        if ((mustEnclose ? box.contains(bounds) : box.intersects(bounds)) && canvas.canPick(draw.slot))
            ids.push_back(canvas.scene()[clickTargetOf(canvas, draw.slot)].id);
    }
    for (const Slot slot : canvas.markers())
        if (box.contains(toQt(canvas.view().project(stage[slot].origin))) && canvas.canPick(slot))
            ids.push_back(canvas.scene()[wholeOf(canvas.document(), slot)].id);
    const auto crossesBox = [&box](const QLineF& line) { return pathThrough({line.p1(), line.p2()}).intersects(box); };
    for (const Slot slot : canvas.shapes())
        if (std::ranges::any_of(linesOfShape(canvas, slot), crossesBox) && canvas.canPick(slot))
            ids.push_back(canvas.scene()[clickTargetOf(canvas, slot)].id);
    for (const Slot slot : canvas.barePaths())
        if (pathCrosses(canvas, slot, box) && canvas.canPick(slot))
            ids.push_back(canvas.scene()[clickTargetOf(canvas, slot)].id);
    return ids;
}

/// The terrains that the moved nodes keep standing on.
std::vector<Ground> followedGrounds(const Canvas& canvas, const Selection& moving) {
    return canvas.settings().snapToSurface ? canvas.grounds(moving) : std::vector<Ground>();
}

Drag boxSelect(const Canvas& canvas, const Pointer& start) {
    const auto box = std::make_shared<QRectF>();
    return {[=](const Pointer& pointer) { *box = QRectF(toQt(start.pixel), toQt(pointer.pixel)).normalized(); },
            [=, &canvas] {
                NodeIds ids = start.shift() ? canvas.document().selection().ids() : NodeIds{};
                std::ranges::copy(nodesIn(canvas, *box), std::back_inserter(ids));
                canvas.document().select(ids);
            },
            [=](QPainter& painter) {
                painter.setPen(QPen(overlay_color::plain, 1));
                painter.setBrush(QColor(255, 255, 255, 36));
                painter.drawRect(*box);
            }};
}

/// A HUD element that is dragged to another corner is anchored to that corner.
void moveOnHud(Transaction& transaction, NodeId id, const Vec3& step, glm::ivec2 frameSize) {
    const Scene& scene = transaction.scene();
    const bool isAnchored = scene[scene.slotOf(scene.node(id).parent)].as<Camera>() != nullptr;
    const Vec2 before = nearestCorner(scene, id, frameSize);
    moveBy(transaction, {id}, step);
    if (const Vec2 after = nearestCorner(scene, id, frameSize);
        isAnchored && after != before && scene.node(id).details->anchor == before)
        reanchor(transaction, id, after, frameSize);
}

Drag slide(const Canvas& canvas, const Pointer& start, Slot grabbed) {
    const NodeIds ids = canvas.movable()->ids;
    const View view = canvas.view();
    const int up = canvas.upAxis();
    const Selection moving(ids);
    const Vec3 origin = canvas.stage()[grabbed].origin, normal = Mat3(1)[up];
    // The point that follows the mouse: the pressed point on a flat sprite, and otherwise the node's origin.
    const Drawable& look = canvas.stage()[grabbed].drawable;
    const bool liesFlat = look.sprite && !look.sprite->isBillboard() &&
                          std::abs(canvas.stage().placement(grabbed).pose.rotation[2][up]) > 0.99;
    // The origin of a path or a terrain may be far from where it was pressed.
    const bool isSpread = canvas.scene()[grabbed].as<Path>() || canvas.scene()[grabbed].as<Terrain>();
    const Vec3 grip = liesFlat || isSpread ? pointOnPlane(view, start.pixel, origin, normal).value_or(origin) : origin;
    const Vec2 reach = view.project(grip) - start.pixel;
    const bool groundIsEdgeOn = std::abs(glm::normalize(view.rayThrough(view.project(grip)).direction)[up]) < 0.08;
    const bool followsSurface = canvas.settings().snapToSurface && !liesFlat && !isSpread && !groundIsEdgeOn &&
                                !canvas.showsHud() && std::abs(canvas.surfaceBelow(origin, moving) - origin[up]) < 1e-3;
    const glm::ivec2 frameSize = canvas.stage().frameSize();
    const std::vector<Ground> grounds = groundIsEdgeOn ? std::vector<Ground>() : followedGrounds(canvas, moving);

    Drag drag;
    drag.move = [=, &canvas](const Pointer& pointer) {
        std::optional<Footing> reached;
        if (followsSurface)
            reached = canvas.footingAt(pointer.pixel + reach, moving);
        else if (const auto level =
                     pointOnPlane(view, pointer.pixel + reach, grip, groundIsEdgeOn ? view.back : normal))
            reached = Footing{*level};
        if (!reached)
            return;
        Vec3 step = reached->point - grip;
        for (int axis = 0; axis < 3; ++axis) {
            const double to = origin[axis] + step[axis];
            if ((axis != up || groundIsEdgeOn) && std::abs(step[axis]) > 1e-9)
                step[axis] = canvas.snaps(pointer) ? snapped(to, canvas.settings().gridStep) - origin[axis]
                             : canvas.showsHud()   ? canvas.rounded(step[axis], grip)
                                                   : canvas.rounded(to, grip) - origin[axis];
        }
        if (reached->terrain)
            step = reached->movedTo(origin + step) - origin;
        const bool isOnModelOrFloor = reached->node != 0 && !reached->terrain;
        canvas.document().preview([&](Transaction& transaction) {
            if (isOnModelOrFloor)
                moveBy(transaction, ids, step);
            else if (!canvas.showsHud())
                moveOverGround(transaction, grounds, ids, step);
            else
                for (const NodeId id : ids)
                    moveOnHud(transaction, id, step, frameSize);
        });
    };
    drag.finish = [&canvas] { canvas.document().commitGesture(Tr::tr("Move")); };
    return drag;
}

void click(const Canvas& canvas, Slot hit, const Pointer& pointer) {
    Document& document = canvas.document();
    NodeIds ids = pointer.shift() ? document.selection().ids() : NodeIds{};
    if (hit != noSlot) {
        // A second click on an instance or a sort group selects the part under the mouse.
        const bool isInside =
            !pointer.shift() && document.selection().size() == 1 && document.selection().covers(canvas.scene(), hit);
        const NodeId id = canvas.scene()[isInside ? hit : clickTargetOf(canvas, hit)].id;
        if (std::erase(ids, id) == 0)
            ids.push_back(id);
    }
    document.select(ids);
}

Drag beginDrag(const Canvas& canvas, const Pointer& start, Slot hit, GroundDrag groundDrag) {
    const bool isSelected = hit != noSlot && canvas.document().selection().covers(canvas.scene(), hit);
    if (hit == noSlot || start.shift() ||
        (isGround(canvas, hit) && (!isSelected || groundDrag == GroundDrag::SelectsBox)))
        return boxSelect(canvas, start);
    if (!isSelected)
        click(canvas, hit, start);
    const Selection moving(canvas.movable()->ids);
    Slot grabbed = hit;
    while (grabbed != noSlot && !moving.contains(canvas.scene()[grabbed].id))
        grabbed = canvas.scene().parentOf(grabbed);
    return grabbed == noSlot ? Drag{} : slide(canvas, start, grabbed);
}

} // namespace

Slot clickTargetOf(const Canvas& canvas, Slot slot) {
    if (canvas.settings().picksMarkers && canvas.scene()[slot].as<Group>())
        return slot;
    Slot whole = wholeOf(canvas.document(), slot);
    for (Slot above = whole; canvas.stage()[above].underSortGroup;) {
        above = canvas.scene().parentOf(above);
        whole = canvas.stage()[above].isSortGroup && canvas.canPick(above) ? wholeOf(canvas.document(), above) : whole;
    }
    return whole;
}

Drag pressOnScene(const Canvas& canvas, const Pointer& start, GroundDrag groundDrag) {
    const std::vector<Slot> hits = canvas.pickAll(start.pixel);
    // Prefer a selected node, so that one chosen with Alt+click can be dragged even when it is covered.
    const auto selected = std::ranges::find_if(hits, [&canvas](Slot slot) {
        return canvas.document().selection().contains(canvas.scene()[slot].id) && !isGround(canvas, slot);
    });
    const Slot front = hits.empty() ? noSlot : hits.front(), dragged = selected == hits.end() ? front : *selected;
    const auto begun = std::make_shared<std::optional<Drag>>();
    return {[=, &canvas](const Pointer& pointer) {
                if (!*begun && glm::distance(pointer.pixel, start.pixel) >= dragThreshold)
                    *begun = beginDrag(canvas, start, dragged, groundDrag);
                if (*begun)
                    (*begun)->move(pointer);
            },
            [=, &canvas] { *begun ? (*begun)->finish() : click(canvas, front, start); },
            [=](QPainter& painter) {
                if (*begun)
                    (*begun)->paint(painter);
            }};
}

bool enterOrLeavePrefab(const Canvas& canvas, const Vec2& pixel) {
    Document& document = canvas.document();
    const std::vector<Slot> hits = canvas.pickAll(pixel);
    if (hits.empty()) {
        if (document.openInstance() == 0)
            return false;
        closePrefab(document);
        return true;
    }
    const Node& whole = canvas.scene()[wholeOf(document, hits.front())];
    if (!whole.as<Instance>())
        return false;
    const NodeId instance = whole.id;
    openPrefab(document, instance);
    if (document.openInstance() == instance)
        document.select({canvas.scene()[clickTargetOf(canvas, hits.front())].id});
    return true;
}

void selectForMenu(const Canvas& canvas, const Vec2& pixel) {
    const std::vector<Slot> hits = canvas.pickAll(pixel);
    if (hits.empty() || !canvas.document().selection().covers(canvas.scene(), hits.front()))
        click(canvas, hits.empty() ? noSlot : hits.front(), {pixel});
}

void selectUnderneath(const Canvas& canvas, const Vec2& pixel) {
    NodeIds ids;
    for (const Slot slot : canvas.pickAll(pixel))
        ids.push_back(canvas.scene()[slot].id);
    if (ids.empty())
        return;
    const auto current = std::ranges::find(ids, canvas.document().selection().active());
    const auto next = current == ids.end() ? 1 : current - ids.begin() + 1;
    canvas.document().select({ids[static_cast<size_t>(next) % ids.size()]});
}

void nudge(const Canvas& canvas, const Vec2& direction, bool far) {
    const SceneTree& scene = canvas.scene();
    const View& view = canvas.view();
    const int up = canvas.upAxis(), first = (up + 1) % 3, second = (up + 2) % 3;
    const Vec3 wanted = view.right * direction.x + (view.up - view.back * 0.01) * direction.y;
    const int axis = std::abs(wanted[first]) > std::abs(wanted[second]) ? first : second;
    const double grid = canvas.settings().gridStep;
    const double length = (far ? 10 : 1) * (canvas.settings().snap ? grid : canvas.pixelArtStep().value_or(grid / 10));
    NodeIds ids = canvas.document().topmostSelected();
    std::erase_if(ids, [&](NodeId id) { return canvas.document().visibility().locks(scene, scene.slotOf(id)); });
    const std::vector<Ground> grounds = followedGrounds(canvas, ids);
    constexpr int nudges = 1;
    const auto move = [&](Transaction& transaction) {
        for (const NodeId id : ids) {
            const Slot hud = hudCameraAbove(scene, scene.slotOf(id));
            if (hud == noSlot) {
                moveOverGround(transaction, grounds, {id}, Mat3(1)[axis] * std::copysign(length, wanted[axis]));
                continue;
            }
            const View flat(*scene[hud].as<Camera>(), placementOf(scene, hud), scene.header().resolution);
            moveBy(transaction, {id},
                   (flat.right * direction.x + flat.up * direction.y) * flat.pixelSizeAt(1) * (far ? 10. : 1.));
        }
    };
    canvas.document().edit(Tr::tr("Nudge"), move, nudges);
}

void dropToSurface(const Canvas& canvas) {
    const Selection moving(canvas.movable()->ids);
    std::vector<Vec3> steps;
    for (const NodeId id : moving.ids()) {
        const Vec3 origin = originOf(canvas.scene(), id);
        steps.push_back(Mat3(1)[canvas.upAxis()] * (canvas.surfaceBelow(origin, moving) - origin[canvas.upAxis()]));
    }
    canvas.document().edit(Tr::tr("Drop to surface"), [&](Transaction& transaction) {
        for (size_t index = 0; index < steps.size(); ++index)
            moveBy(transaction, {moving.ids()[index]}, steps[index]);
    });
}

} // namespace standee
