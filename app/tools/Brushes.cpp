#include "app/tools/Brushes.h"

#include "app/commands/Hud.h"
#include "app/commands/SpriteEdits.h"
#include "core/edit/Habits.h"
#include "core/edit/Spacing.h"

#include <random>

namespace standee {
namespace {

Vec2 onGround(const Vec3& point, int upAxis) {
    return {point.x, upAxis == 1 ? point.z : point.y};
}

Vec3 alongGround(const Vec2& step, int upAxis) {
    return upAxis == 1 ? Vec3(step.x, 0, step.y) : Vec3(step, 0);
}

/// Whether a node is a copy of a prefab's first, whatever its place, scale and flip.
bool isSameKind(const Node& node, const Node& original) {
    const auto *sprite = node.as<Sprite>(), *other = original.as<Sprite>();
    if (node.type() != original.type() || node.asset() != original.asset() || (sprite && sprite->frame != other->frame))
        return false;
    // A tiled floor is not one of the tiles or tufts that share its image.
    return (!sprite || sprite->repeat == other->repeat) && (!node.asset().empty() || node.name() == original.name());
}

bool isFloor(const Canvas& canvas, const Node& node) {
    const auto* sprite = node.as<Sprite>();
    return sprite && !sprite->isBillboard() && (canvas.settings().flat || node.layer == groundLayer(canvas.scene())) &&
           std::abs(rotationMatrix(node.rotation)[2][canvas.upAxis()]) == 1;
}

/// Calls `visit` for points every few pixels from one pointer to the next, so that a quick stroke has no gaps.
void alongStroke(const Pointer& from, Pointer to, const std::function<void(const Pointer&)>& visit) {
    const Vec2 end = to.pixel;
    const int steps = std::clamp(static_cast<int>(glm::distance(from.pixel, end) / 4), 1, 400);
    for (int step = 1; step <= steps; ++step) {
        to.pixel = glm::mix(from.pixel, end, static_cast<double>(step) / steps);
        visit(to);
    }
}

/// A stroke that is one step of undo. `plan` looks at the scene for each point, and `apply` then changes it.
Drag stroke(const Canvas& canvas, const QString& name, const Pointer& start,
            const std::function<void(const Pointer&)>& plan, const std::function<void(Transaction&)>& apply) {
    const auto last = std::make_shared<Pointer>(start);
    Drag drag{[=, &canvas](const Pointer& pointer) {
                  alongStroke(std::exchange(*last, pointer), pointer, plan);
                  canvas.document().extend(apply);
              },
              [name, &canvas] { canvas.document().commitGesture(name); }};
    drag.move(start);
    return drag;
}

/// A stroke that adds the copies which `plan` puts in its list.
Drag addingStroke(const Canvas& canvas, const QString& name, const Pointer& start,
                  const std::function<void(const Pointer&, std::vector<Prefab>&)>& plan) {
    const auto waiting = std::make_shared<std::vector<Prefab>>();
    return stroke(
        canvas, name, start, [=](const Pointer& pointer) { plan(pointer, *waiting); },
        [=](Transaction& transaction) {
            for (const Prefab& prefab : std::exchange(*waiting, {}))
                instantiate(transaction, prefab);
        });
}

Drag eraseStroke(const Canvas& canvas, const Pointer& start, const std::vector<Prefab>& contents) {
    const auto centres = std::make_shared<std::vector<Vec3>>();
    const auto note = [=, &canvas](const Pointer& pointer) {
        if (const auto centre = canvas.surfaceAt(pointer.pixel))
            centres->push_back(*centre);
    };
    return stroke(canvas, Tr::tr("Erase"), start, note, [=, &canvas](Transaction& transaction) {
        const Scene& scene = canvas.scene();
        const Stage& stage = canvas.stage();
        const int up = canvas.upAxis();
        NodeIds toRemove;
        for (const Slot slot : scene.documentOrder()) {
            const auto isUnder = [&](const Vec3& centre) {
                return glm::length(onGround(stage[slot].origin - centre, up)) <= canvas.settings().radius;
            };
            const auto isCopy = [&](const Prefab& prefab) { return isSameKind(scene[slot], prefab.front()); };
            if (std::ranges::any_of(*centres, isUnder) && std::ranges::any_of(contents, isCopy) &&
                stage[slot].visible && canvas.canPick(slot) && !canvas.document().selection().contains(scene[slot].id))
                toRemove.push_back(scene[slot].id);
        }
        centres->clear();
        removeNodes(transaction, Selection(toRemove).topmost(scene));
    });
}

/// Removes the copies that the mouse passes over.
Drag unstampStroke(const Canvas& canvas, const Pointer& start, const std::vector<Prefab>& contents) {
    const auto toRemove = std::make_shared<NodeIds>();
    const auto note = [=, &canvas](const Pointer& pointer) {
        for (const Slot slot : canvas.pickAll(pointer.pixel))
            if (const Node& node = canvas.scene()[slot]; !canvas.document().selection().contains(node.id) &&
                                                         std::ranges::any_of(contents, [&node](const Prefab& prefab) {
                                                             return isSameKind(node, prefab.front());
                                                         }))
                toRemove->push_back(node.id);
    };
    return stroke(canvas, Tr::tr("Erase"), start, note, [toRemove](Transaction& transaction) {
        removeNodes(transaction, Selection(std::exchange(*toRemove, {})).topmost(transaction.scene()));
    });
}

/// What a new copy must keep clear of: all that stands, or for flat copies their own kind.
Spacing obstacles(const Canvas& canvas, const std::vector<Prefab>& contents) {
    Spacing spacing(canvas.settings().spacing);
    const auto ground = groundLayer(canvas.scene());
    const bool flat = isFloor(canvas, contents.front().front());
    for (const Slot slot : canvas.stage().sequence()) {
        const auto isCopy = [&](const Prefab& prefab) { return isSameKind(canvas.scene()[slot], prefab.front()); };
        if (canvas.shows(slot) && (flat ? std::ranges::any_of(contents, isCopy) : canvas.stage()[slot].layer != ground))
            spacing.add(onGround(canvas.stage()[slot].origin, canvas.upAxis()));
    }
    return spacing;
}

} // namespace

std::vector<Prefab> brushContents(const Canvas& canvas) {
    const Scene& scene = canvas.scene();
    std::vector<Prefab> contents;
    if (canvas.showsHud())
        return contents;
    for (const AssetPart& part : canvas.document().selectedParts())
        canvas.setLayerOfNew(contents.emplace_back(1, nodeShowing(scene, part)).front());
    constexpr size_t maxEntries = 256;
    for (const NodeId id : canvas.document().topmostSelected())
        if (contents.size() < maxEntries && !scene.node(id).as<Camera>() &&
            hudCameraAbove(scene, scene.slotOf(id)) == noSlot)
            contents.push_back(prefabOf(scene, id));
    for (Prefab& prefab : contents)
        if (canvas.settings().flat)
            makeFlat(prefab.front(), scene);
    return contents;
}

Prefab stampAt(const Canvas& canvas, Prefab prefab, const Pointer& pointer) {
    Node& top = prefab.front();
    top.position = canvas.dropPoint(pointer);
    if (!canvas.snaps(pointer) || !top.as<Sprite>())
        return prefab;
    const SpriteShape shape = restingShape(*top.as<Sprite>(), canvas.document().assets());
    if (!isFloor(canvas, top)) {
        // On a map it fills the cells that the floor tiles do, and does not straddle their edges.
        if (const double left = shape.pivot.x * shape.size.x * top.scale.x; isTopDown(canvas.scene()))
            top.position.x = tidy(
                snapped(canvas.surfaceAt(pointer.pixel).value_or(top.position).x - left, canvas.settings().gridStep) +
                left);
        return prefab;
    }
    const Mat3 turn = rotationMatrix(top.rotation);
    const Vec2 size = glm::max(glm::abs(shape.size * Vec2(top.scale)), 1e-6);
    const Vec3 inPlane = canvas.surfaceAt(pointer.pixel).value_or(top.position) * turn;
    top.position = tidy(turn * Vec3((glm::floor(Vec2(inPlane) / size) + shape.pivot) * size, inPlane.z));
    return prefab;
}

Drag stampStroke(const Canvas& canvas, const Pointer& start, size_t turn) {
    const std::vector<Prefab> contents = brushContents(canvas);
    if (contents.empty())
        return {};
    if (canvas.settings().erase != start.shift())
        return unstampStroke(canvas, start, contents);
    const int up = canvas.upAxis();
    const auto taken = std::make_shared<Spacing>(1e-3);
    for (const Slot slot : canvas.scene().documentOrder())
        if (std::ranges::any_of(contents,
                                [&](const Prefab& prefab) { return isSameKind(canvas.scene()[slot], prefab.front()); }))
            taken->add(onGround(canvas.stage()[slot].origin, up));
    const auto placed = std::make_shared<size_t>(0);
    return addingStroke(canvas, Tr::tr("Stamp"), start,
                        [=, &canvas](const Pointer& pointer, std::vector<Prefab>& added) {
                            if (*placed > 0 && (!canvas.snaps(pointer) || !canvas.surfaceAt(pointer.pixel)))
                                return;
                            Prefab copy = stampAt(canvas, contents[(turn + *placed) % contents.size()], pointer);
                            if (const Vec2 at = onGround(copy.front().position, up); taken->isFree(at)) {
                                taken->add(at);
                                added.push_back(std::move(copy));
                                ++*placed;
                            }
                        });
}

Drag scatterStroke(const Canvas& canvas, const Pointer& start) {
    const std::vector<Prefab> contents = brushContents(canvas);
    if (contents.empty())
        return {};
    if (canvas.settings().erase != start.shift())
        return eraseStroke(canvas, start, contents);
    const auto spacing = std::make_shared<Spacing>(obstacles(canvas, contents));
    const auto random = std::make_shared<std::mt19937>(std::random_device{}());
    return addingStroke(
        canvas, Tr::tr("Scatter"), start, [=, &canvas](const Pointer& pointer, std::vector<Prefab>& added) {
            const ToolSettings& settings = canvas.settings();
            const int up = canvas.upAxis();
            const auto centre = canvas.surfaceAt(pointer.pixel);
            const auto chance = [&random] { return std::uniform_real_distribution(0., 1.)(*random); };
            const double attempts =
                centre ? std::clamp(3 * std::pow(settings.radius / settings.spacing, 2), 4., 500.) : 0;
            for (int attempt = 0; attempt < attempts; ++attempt) {
                Vec3 point = *centre + alongGround(cosSin(chance() * 360) * std::sqrt(chance()) * settings.radius, up);
                point = {canvas.rounded(point.x, *centre), canvas.rounded(point.y, *centre),
                         canvas.rounded(point.z, *centre)};
                if (!spacing->isFree(onGround(point, up)))
                    continue;
                spacing->add(onGround(point, up));
                point[up] = settings.snapToSurface ? canvas.surfaceBelow(point + Mat3(1)[up] * settings.radius, {}) : 0;
                Node& top = added.emplace_back(contents[(*random)() % contents.size()]).front();
                top.position = point;
                top.scale = tidy(top.scale * snapped(1 + (2 * chance() - 1) * settings.scaleSpread, 0.01));
                if (settings.randomFlip && top.as<Sprite>() && chance() < 0.5)
                    top.edit<Sprite>().flipX = !top.as<Sprite>()->flipX;
            }
        });
}

void paintScatterCircle(QPainter& painter, const Canvas& canvas, const Pointer& pointer) {
    const auto centre = canvas.surfaceAt(pointer.pixel);
    if (!centre)
        return;
    std::vector<Vec3> circle;
    for (int degrees = 0; degrees < 360; degrees += 6)
        circle.push_back(*centre + alongGround(cosSin(degrees) * canvas.settings().radius, canvas.upAxis()));
    QColor color = canvas.settings().erase != pointer.shift() ? toQt(overlay_color::axes[0]) : overlay_color::plain;
    color.setAlpha(44);
    const QPainterPath path = pathThrough(canvas.outlineOf(circle), true);
    Handle{path, path, color}.paint(painter, false);
}

NodeIds dropAssets(Transaction& transaction, const Canvas& canvas, const AssetParts& parts, const Pointer& pointer) {
    const Scene& scene = canvas.scene();
    const AssetLibrary& library = canvas.document().assets();
    const Vec3 point = canvas.dropPoint(pointer);
    const Vec3 sideways = Mat3(1)[std::abs(canvas.view().right.x) >= std::abs(canvas.view().right.z) ? 0 : 2];
    // In the scene view the HUD is framed by a margin, which the camera's own frame does not have.
    const glm::ivec2 frameSize = canvas.stage().frameSize();
    const Vec2 hudPixel = canvas.showsHud() ? viewOf(canvas.stage(), scene.slotOf(canvas.camera()))
                                                  .project(canvas.view().rayThrough(pointer.pixel).origin)
                                            : Vec2(0);
    NodeIds added;
    double along = 0;
    for (const AssetPart& part : parts) {
        Node node = nodeShowing(scene, part);
        canvas.setLayerOfNew(node);
        const auto* sprite = node.as<Sprite>();
        const Vec2 texels = sprite ? restingTexels(*sprite, library) : Vec2(64);
        const double width = canvas.showsHud() ? texels.x : sprite ? restingShape(*sprite, library).size.x : 1;
        along += added.empty() ? 0 : width * 0.55;
        if (canvas.showsHud())
            putOnHud(node, scene, canvas.camera(), texels, hudPixel + Vec2(along, 0), frameSize);
        else
            node.position = tidy(point + sideways * along);
        along += width * 0.55;
        added.push_back(transaction.add(node));
    }
    return added;
}

} // namespace standee
