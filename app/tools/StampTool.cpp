#include "app/tools/StampTool.h"

#include "app/commands/SpriteEdits.h"
#include "app/document/PartQueries.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Spacing.h"

namespace standee {
namespace {

/// The turn of a picture that lies on the wall of a model under the pointer. None over anything that is not as steep.
std::optional<Mat3> turnOnWall(const Canvas& canvas, const Vec2& pixel) {
    const std::optional<Footing> here = canvas.footingAt(pixel);
    if (!here || here->node == 0 || here->terrain || canvas.upAxis() != 1)
        return std::nullopt;
    const auto stepOver = [&](const Vec2& step) {
        return canvas.surfaceAt(pixel + step).value_or(here->point) - here->point;
    };
    Vec3 normal = glm::normalize(glm::cross(stepOver({0.02, 0}), stepOver({0, 0.02})));
    normal *= glm::dot(normal, canvas.view().rayThrough(pixel).direction) > 0 ? -1. : 1.;
    if (!(std::abs(normal.y) < 0.7))
        return std::nullopt;
    const Vec3 right = glm::normalize(glm::cross(Vec3(0, 1, 0), normal));
    return Mat3(right, glm::cross(normal, right), normal);
}

/// Where a stroke may put one copy. Those on a wall differ in height too.
Vec2 stampCellOf(const Vec3& origin, const Mat3& turn, int up, bool isFlat) {
    return onGround(isFlat ? origin + turn[2] * origin[up] : origin, up);
}

} // namespace

Subtree stampAt(const Canvas& canvas, Subtree copied, const Pointer& pointer, bool paintsFlat) {
    Node& top = copied.front();
    const Footing footing = canvas.dropFooting(pointer);
    top.position = positionOfCopy(canvas, top, footing.point);
    const std::optional<Mat3> wall = paintsFlat && top.as<Sprite>() ? turnOnWall(canvas, pointer.pixel) : std::nullopt;
    if (wall) {
        top.rotation = glm::round(rotationAngles(*wall) * 1000.) / 1000. + 0.;
        const Vec3 onWall = canvas.surfaceAt(pointer.pixel).value_or(top.position);
        top.position = roundOffNoise(top.position + (*wall)[2] * glm::dot(onWall - top.position, (*wall)[2]));
    }
    if (!canvas.snaps(pointer) || !top.as<Sprite>())
        return copied;
    const SpriteShape shape = restingShape(*top.as<Sprite>(), canvas.document().assets());
    if (!wall && !isFloor(canvas, top, paintsFlat)) {
        // In a top-down scene, snap its left edge rather than its pivot, so that it lines up with the floor tiles.
        if (const double left = shape.pivot.x * shape.size.x * top.scale.x; isTopDown(canvas.scene()))
            top.position.x = roundOffNoise(
                snapped(canvas.surfaceAt(pointer.pixel).value_or(top.position).x - left, canvas.settings().gridStep) +
                left);
        return copied;
    }
    const Mat3 turn = rotationMatrix(top.rotation);
    const Vec2 size = glm::max(glm::abs(shape.size * Vec2(top.scale)), 1e-6);
    const Vec3 inPlane = canvas.surfaceAt(pointer.pixel).value_or(top.position) * turn;
    top.position = footing.movedTo(turn * Vec3((glm::floor(Vec2(inPlane) / size) + shape.pivot) * size, inPlane.z));
    return copied;
}

StampTool::StampTool(std::shared_ptr<BrushMode> mode)
    : CopyBrush({.id = "stamp",
                 .name = Tr::tr("Stamp"),
                 .icon = "stamp",
                 .shortcut = Qt::Key_B,
                 .tip = Tr::tr("Each click places a copy of the selected asset or node."),
                 .isBrush = true},
                std::move(mode)) {}

QString StampTool::paintingHint(const ShortcutText& /*shortcutText*/) const {
    return Tr::tr("Click to place. Ctrl+drag fills cells. Shift erases. Esc puts the stamp down.");
}

Subtree StampTool::ghost(const Canvas& canvas, const Pointer& pointer) const {
    if (erases(pointer))
        return {};
    const std::vector<Subtree> contents = contentsOf(canvas);
    return contents.empty() ? Subtree{} : stampAt(canvas, contents[m_strokeCount % contents.size()], pointer, isFlat());
}

Drag StampTool::paintStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) {
    const size_t first = m_strokeCount++;
    const bool flat = isFlat();
    const int up = canvas.upAxis();
    const auto taken = std::make_shared<Spacing>(1e-3);
    for (const Slot slot : canvas.scene().documentOrder())
        if (isCopyOfAny(canvas.scene()[slot], contents))
            taken->add(
                stampCellOf(canvas.stage()[slot].origin, canvas.stage().placement(slot).pose.rotation, up, flat));
    const auto placed = std::make_shared<size_t>(0);
    return addingStroke(
        canvas, Tr::tr("Stamp"), start, [=, &canvas](const Pointer& pointer, std::vector<Subtree>& added) {
            if (*placed > 0 && (!canvas.snaps(pointer) || !canvas.surfaceAt(pointer.pixel)))
                return;
            Subtree copy = stampAt(canvas, contents[(first + *placed) % contents.size()], pointer, flat);
            if (const Vec2 at = stampCellOf(copy.front().position, rotationMatrix(copy.front().rotation), up, flat);
                taken->isFree(at)) {
                taken->add(at);
                added.push_back(std::move(copy));
                ++*placed;
            }
        });
}

/// Erases the copies that the mouse passes over.
Drag StampTool::eraseStroke(const Canvas& canvas, const Pointer& start, const std::vector<Subtree>& contents) {
    const auto toRemove = std::make_shared<NodeIds>();
    const auto note = [=, &canvas](const Pointer& pointer) {
        for (const Slot slot : canvas.pickAll(pointer.pixel))
            if (const Node& node = canvas.scene()[wholeOf(canvas.document(), slot)];
                !canvas.document().selection().contains(node.id) && isCopyOfAny(node, contents))
                toRemove->push_back(node.id);
    };
    return stroke(canvas, Tr::tr("Erase"), start, note,
                  [toRemove](Transaction& transaction) { eraseCopies(transaction, std::exchange(*toRemove, {})); });
}

} // namespace standee
