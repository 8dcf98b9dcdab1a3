#include "app/tools/Brushes.h"

#include "app/commands/FloorOrder.h"
#include "app/commands/SpriteEdits.h"
#include "app/document/DisplayName.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"

#include <set>

namespace standee {
namespace {

/// Calls `visit` for points every few pixels from one pointer to the next, so that a quick stroke has no gaps.
void alongStroke(const Pointer& from, Pointer to, const std::function<void(const Pointer&)>& visit) {
    const Vec2 end = to.pixel;
    const int steps = std::clamp(static_cast<int>(glm::distance(from.pixel, end) / 4), 1, 400);
    for (int step = 1; step <= steps; ++step) {
        to.pixel = glm::mix(from.pixel, end, static_cast<double>(step) / steps);
        visit(to);
    }
}

bool canBePainted(const Node& node) {
    return visitKind(
        node, [](const Group&) { return true; }, [](const Instance&) { return true; },
        [](const Sprite&) { return true; }, [](const Model&) { return true; }, [](const Camera&) { return false; },
        [](const Terrain&) { return false; }, [](const Path&) { return true; }, [](const Lamp&) { return true; },
        [](const CollisionShape&) { return true; }, [](const TextBlock&) { return true; });
}

/// Whether the node is a copy of `original`, ignoring position, scale and flip.
bool isCopyOf(const Node& node, const Node& original) {
    const auto *sprite = node.as<Sprite>(), *other = original.as<Sprite>();
    if (node.type() != original.type() || node.asset() != original.asset() || (sprite && sprite->frame != other->frame))
        return false;
    // A tiled floor does not count as a copy of a single tile that uses the same image.
    return (!sprite || sprite->repeat == other->repeat) && (!node.asset().empty() || node.name() == original.name());
}

QString strokeName(const QString& things) {
    return Tr::tr("Painted %1").arg(things);
}

bool isStrokeName(const QString& name) {
    const QStringList ends = strokeName("\n").split('\n');
    return name.startsWith(ends.front()) && name.endsWith(ends.back());
}

/// A group at the top level with nothing but this name, so that its members' positions are those in the world.
bool isStrokeGroup(const Node& node, const std::string& name) {
    Node plain = Node::named(name, Group{});
    plain.id = node.id;
    return node == plain;
}

/// Gathers the copies in a group that is named after them. The next stroke of the same things joins it.
NodeId groupStroke(Transaction& transaction, const NodeIds& copies) {
    const Scene& scene = transaction.scene();
    std::set<QString> names;
    for (const NodeId id : copies)
        names.insert(displayName(scene.node(id)));
    const std::string name = strokeName(QStringList(names.begin(), names.end()).mid(0, 3).join(", ")).toStdString();
    NodeId group = 0;
    for (Slot slot = scene.firstChild(rootSlot); slot != noSlot && scene[slot].id != copies.front();
         slot = scene.nextSibling(slot))
        group = isStrokeGroup(scene[slot], name) ? scene[slot].id : 0;
    if (group == 0)
        group = transaction.add(Node::named(name, Group{}), copies.front());
    for (const NodeId id : copies)
        transaction.move(id, group);
    return group;
}

} // namespace

Vec2 onGround(const Vec3& point, int upAxis) {
    return {point.x, upAxis == 1 ? point.z : point.y};
}

Vec3 alongGround(const Vec2& step, int upAxis) {
    return upAxis == 1 ? Vec3(step.x, 0, step.y) : Vec3(step, 0);
}

Vec3 positionOfCopy(const Canvas& canvas, const Node& original, const Vec3& ground) {
    const int up = canvas.upAxis();
    double height = 0;
    if (original.as<Lamp>())
        height = original.position[up] - canvas.surfaceBelow(original.position, {});
    else if (const Slot slot = canvas.scene().slotOf(original.id);
             original.as<Group>() && original.id != 0 && slot != noSlot) {
        const Stage& stage = canvas.stage();
        for (const Slot member : canvas.scene().subtree(slot))
            if (stage[member].drawable.draws())
                height = std::max(height, stage[slot].origin[up] - stage[member].origin[up]);
        height *= original.scale[up] / std::max(std::abs(stage.poseOf(stage[slot]).scale[up]), 1e-9);
    }
    return height == 0 ? ground : roundOffNoise(ground + Mat3(1)[up] * height);
}

bool isFloor(const Canvas& canvas, const Node& node, bool paintsFlat) {
    const auto* sprite = node.as<Sprite>();
    return sprite && !sprite->isBillboard() && (paintsFlat || node.layer == groundLayer(canvas.scene())) &&
           std::abs(rotationMatrix(node.rotation)[2][canvas.upAxis()]) == 1;
}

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

Drag addingStroke(const Canvas& canvas, const QString& name, const Pointer& start,
                  const std::function<void(const Pointer&, std::vector<Subtree>&)>& plan) {
    const auto waiting = std::make_shared<std::vector<Subtree>>();
    const auto added = std::make_shared<NodeIds>();
    Drag drag = stroke(
        canvas, name, start, [=](const Pointer& pointer) { plan(pointer, *waiting); },
        [=](Transaction& transaction) {
            for (const Subtree& copied : std::exchange(*waiting, {}))
                added->push_back(addCopy(transaction, copied));
        });
    drag.finish = [added, commit = drag.finish, &document = canvas.document()] {
        // The parts of an open prefab are already gathered under its instance.
        if (!added->empty() && document.isInGesture() && document.openInstance() == 0)
            document.extend([&](Transaction& transaction) {
                const NodeId whole = added->size() > 1 ? groupStroke(transaction, *added) : added->front();
                putUnderSmallerFlats(transaction, whole, document.prepared());
            });
        commit();
    };
    return drag;
}

void eraseCopies(Transaction& transaction, const NodeIds& ids) {
    const Scene& scene = transaction.scene();
    const NodeIds topmost = Selection(ids).topmost(scene);
    NodeIds parents;
    for (const NodeId id : topmost)
        parents.push_back(scene.node(id).parent);
    removeNodes(transaction, topmost);
    for (const NodeId id : parents)
        if (const Node* parent = id == 0 ? nullptr : scene.find(id); parent && isStrokeName(toQt(parent->name())) &&
                                                                     isStrokeGroup(*parent, parent->name()) &&
                                                                     scene.firstChild(scene.slotOf(id)) == noSlot)
            transaction.remove(id);
}

bool isCopyOfAny(const Node& node, const std::vector<Subtree>& contents) {
    return std::ranges::any_of(contents, [&node](const Subtree& copied) { return isCopyOf(node, copied.front()); });
}

ToolOptions CopyBrush::options() {
    return {.toggles = {{"paint-flat", Tr::tr("Flat"), "lay-flat",
                         Tr::tr("The brushes lay images flat on the ground, as floor tiles."), &m_mode->flat},
                        {"erase", Tr::tr("Erase"), "erase",
                         Tr::tr("The brushes remove copies of what is selected. Holding Shift does the opposite."),
                         &m_mode->erase}}};
}

QString CopyBrush::hint(const Canvas& canvas, const ShortcutText& shortcutText) const {
    return contentsOf(canvas).empty() ? Tr::tr("Select images in Assets, or nodes in the Outliner, to paint with.")
                                      : paintingHint(shortcutText);
}

Drag CopyBrush::press(const Canvas& canvas, const Pointer& pointer) {
    const std::vector<Subtree> contents = contentsOf(canvas);
    if (contents.empty())
        return {};
    return erases(pointer) ? eraseStroke(canvas, pointer, contents) : paintStroke(canvas, pointer, contents);
}

std::vector<Subtree> CopyBrush::contentsOf(const Canvas& canvas) const {
    const SceneTree& scene = canvas.scene();
    std::vector<Subtree> contents;
    if (canvas.showsHud())
        return contents;
    for (const AssetPart& part : canvas.document().selectedParts())
        canvas.setLayerOfNew(contents.emplace_back(1, nodeShowing(scene, part)).front());
    constexpr size_t maxEntries = 256;
    for (const NodeId id : canvas.document().topmostSelected())
        if (contents.size() < maxEntries && canBePainted(scene.node(id)) &&
            hudCameraAbove(scene, scene.slotOf(id)) == noSlot)
            contents.push_back(standaloneCopyOf(scene, id));
    if (Subtree block = contents.empty() ? m_mode->fallback(canvas) : Subtree(); !block.empty())
        contents.push_back(std::move(block));
    for (Subtree& copied : contents)
        if (isFlat())
            makeFlat(copied.front(), canvas.document().authored());
    return contents;
}

} // namespace standee
