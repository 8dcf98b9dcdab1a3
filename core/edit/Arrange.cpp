#include "core/edit/Arrange.h"

#include "core/base/Limits.h"
#include "core/scene/Kinds.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

namespace standee {
namespace {

Placement parentPlacement(const SceneTree& scene, NodeId id) {
    return placementOf(scene, scene.parentOf(scene.slotOf(id)));
}

/// `wanted`, rounded. A component that does not change keeps its exact old value, as the user typed it.
Vec3 changedTo(const Vec3& old, const Vec3& wanted) {
    Vec3 changed = old;
    for (int axis = 0; axis < 3; ++axis)
        if (!(std::abs(wanted[axis] - old[axis]) < 1e-9))
            changed[axis] = roundOffNoise(wanted[axis]);
    return changed;
}

void moveOne(Transaction& transaction, NodeId id, const Vec3& step) {
    const Vec3 local = parentPlacement(transaction.scene(), id).stepToLocal(step);
    transaction.update(id, [&](Node& node) { node.position = changedTo(node.position, node.position + local); });
}

void moveAlong(Transaction& transaction, NodeId id, int axis, double to) {
    Vec3 step(0);
    step[axis] = to - originOf(transaction.scene(), id)[axis];
    moveOne(transaction, id, step);
}

std::pair<Vec3, Vec3> boxAround(const SceneTree& scene, const NodeIds& ids) {
    Vec3 least = ids.empty() ? Vec3(0) : originOf(scene, ids.front()), most = least;
    const glm::ivec2 frameSize = scene.header().resolution;
    // Siblings mostly come together, so their parent is placed once for a run of them.
    const Node* parent = nullptr;
    Placement above;
    for (const NodeId id : ids) {
        const Node& node = scene.node(id);
        if (!parent || parent->id != node.parent) {
            parent = &scene.node(node.parent);
            above = parentPlacement(scene, id);
        }
        const Vec3 origin = above.toWorld(node.position + anchorShift(*parent, node.details->anchor, frameSize));
        least = glm::min(least, origin);
        most = glm::max(most, origin);
    }
    return {least, most};
}

int levelsFrom(const SceneTree& scene, Slot slot) {
    int below = 0;
    for (Slot child = scene.firstChild(slot); child != noSlot; child = scene.nextSibling(child))
        below = std::max(below, levelsFrom(scene, child));
    return below + 1;
}

/// Makes the node's layer its own when it would otherwise change with the parent.
void keepLayer(Transaction& transaction, NodeId id, NodeId newParent) {
    const Scene& scene = transaction.scene();
    if (const LayerId layer = scene.layerOf(scene.slotOf(id)); layer != scene.layerOf(scene.slotOf(newParent)))
        transaction.update(id, [layer](Node& node) { node.layer = layer; });
}

void moveUnder(Transaction& transaction, NodeId id, NodeId parent, NodeId before) {
    const Scene& scene = transaction.scene();
    const Node placed = asChildOf(scene, scene.slotOf(id), scene.slotOf(parent));
    transaction.move(id, parent, before);
    transaction.update(id, [&placed](Node& node) { node = placed; });
}

} // namespace

Vec3 originOf(const SceneTree& scene, NodeId id) {
    return placementOf(scene, scene.slotOf(id)).origin;
}

Vec3 centreOf(const SceneTree& scene, const NodeIds& ids) {
    const auto [least, most] = boxAround(scene, ids);
    return (least + most) / 2.;
}

NodeIds inDocumentOrder(const SceneTree& scene, const NodeIds& ids) {
    if (ids.empty())
        return {};
    if (ids.size() == 1)
        return {ids.front()};
    const Selection wanted(ids);
    NodeIds ordered;
    for (const Slot slot : scene.documentOrder())
        if (wanted.contains(scene[slot].id))
            ordered.push_back(scene[slot].id);
    return ordered;
}

void moveBy(Transaction& transaction, const NodeIds& ids, const Vec3& step) {
    const Scene& scene = transaction.scene();
    std::vector<NodePosition> moved;
    moved.reserve(ids.size());
    // The step in the axes of the last parent, which is at first the root.
    NodeId parent = 0;
    Vec3 local = step;
    for (const NodeId id : ids) {
        const Node& node = scene.node(id);
        if (std::exchange(parent, node.parent) != node.parent)
            local = parentPlacement(scene, id).stepToLocal(step);
        if (const Vec3 position = changedTo(node.position, node.position + local); position != node.position)
            moved.push_back({id, position});
    }
    transaction.setPositions(std::move(moved));
}

void rotateBy(Transaction& transaction, const NodeIds& ids, const Vec3& centre, const Mat3& turn) {
    for (const NodeId id : ids) {
        const Placement placed = placementOf(transaction.scene(), transaction.scene().slotOf(id));
        placeAt(transaction, id, centre + turn * (placed.origin - centre), turn * placed.pose.rotation);
    }
}

void scaleBy(Transaction& transaction, const NodeIds& ids, const Vec3& centre, const Mat3& axes, const Vec3& factors) {
    const Mat3 stretch = Mat3(axes[0] * factors.x, axes[1] * factors.y, axes[2] * factors.z) * glm::transpose(axes);
    for (const NodeId id : ids) {
        const Placement placed = placementOf(transaction.scene(), transaction.scene().slotOf(id));
        moveOne(transaction, id, centre + stretch * (placed.origin - centre) - placed.origin);
        const Mat3 own = glm::transpose(placed.pose.rotation) * stretch * placed.pose.rotation;
        transaction.update(id, [&own](Node& node) {
            if (traitsOf(node).scales)
                node.scale = changedTo(node.scale, node.scale * Vec3(own[0].x, own[1].y, own[2].z));
        });
    }
}

void placeAt(Transaction& transaction, NodeId id, const Vec3& origin, const Mat3& turn) {
    moveOne(transaction, id, origin - originOf(transaction.scene(), id));
    const Mat3 local = glm::transpose(parentPlacement(transaction.scene(), id).pose.rotation) * turn;
    transaction.update(id, [&local](Node& node) { node.rotation = rotationAngles(local, node.rotation); });
}

void align(Transaction& transaction, const NodeIds& ids, int axis, Edge edge) {
    const auto [least, most] = boxAround(transaction.scene(), ids);
    for (const NodeId id : ids)
        moveAlong(transaction, id, axis, glm::mix(least[axis], most[axis], static_cast<int>(edge) / 2.));
}

void distribute(Transaction& transaction, NodeIds ids, int axis) {
    const auto [least, most] = boxAround(transaction.scene(), ids);
    std::ranges::stable_sort(ids, {}, [&](NodeId id) { return originOf(transaction.scene(), id)[axis]; });
    for (size_t index = 1; index + 1 < ids.size(); ++index)
        moveAlong(transaction, ids[index], axis,
                  glm::mix(least[axis], most[axis], static_cast<double>(index) / static_cast<double>(ids.size() - 1)));
}

Node asChildOf(const SceneTree& scene, Slot slot, Slot parent) {
    Node node = scene[slot];
    if (parent == scene.parentOf(slot))
        return node;
    const Placement own = placementOf(scene, slot), above = placementOf(scene, parent);
    node.parent = scene[parent].id;
    if (node.details->anchor != NodeDetails{}.anchor)
        node.details.edit().anchor = NodeDetails{}.anchor;
    node.position = changedTo(node.position, above.stepToLocal(own.origin - above.origin));
    node.rotation = changedTo(node.rotation,
                              rotationAngles(glm::transpose(above.pose.rotation) * own.pose.rotation, node.rotation));
    if (traitsOf(node).scales) {
        const Vec3 divisor = glm::mix(above.pose.scale, Vec3(1), glm::equal(above.pose.scale, Vec3(0)));
        node.scale = changedTo(node.scale, own.pose.scale / divisor);
    }
    return node;
}

Status checkDepth(const SceneTree& scene, Slot parent, int levels) {
    for (; parent != rootSlot; parent = scene.parentOf(parent))
        ++levels;
    if (levels > limits::parentLevels + 1)
        return Text::tr("nodes cannot be nested deeper than %1 levels of parents").arg(limits::parentLevels);
    return Done{};
}

Status reparent(Transaction& transaction, const NodeIds& ids, NodeId parent, NodeId before) {
    const Scene& scene = transaction.scene();
    for (const NodeId id : ids) {
        if (scene.isWithin(scene.slotOf(parent), scene.slotOf(id)))
            return Text::tr("a node cannot be moved into itself");
        if (Status fits = checkDepth(scene, scene.slotOf(parent), levelsFrom(scene, scene.slotOf(id))); !fits)
            return fits;
    }
    for (const Selection moved(ids); moved.contains(before);)
        before = scene.nextSiblingId(before);
    for (const NodeId id : inDocumentOrder(scene, ids))
        moveUnder(transaction, id, parent, before);
    return Done{};
}

Result<NodeId> group(Transaction& transaction, const NodeIds& ids, const std::string& name) {
    const Scene& scene = transaction.scene();
    const NodeId first = inDocumentOrder(scene, ids).front();
    const Slot parent = scene.parentOf(scene.slotOf(first));
    const Placement above = placementOf(scene, parent);
    Node holder = Node::named(name, Group{});
    holder.parent = scene[parent].id;
    const Vec2 anchor = holder.details.edit().anchor = scene.node(first).details->anchor;
    holder.position = roundOffNoise(above.stepToLocal(centreOf(scene, ids) - above.origin) -
                                    anchorShift(scene[parent], anchor, scene.header().resolution));
    const NodeId id = transaction.add(holder, first);
    for (const NodeId member : ids)
        keepLayer(transaction, member, id);
    const Status moved = reparent(transaction, ids, id);
    return moved ? Result<NodeId>(id) : moved.error();
}

NodeIds ungroup(Transaction& transaction, const NodeIds& ids) {
    const Scene& scene = transaction.scene();
    NodeIds freed;
    for (const NodeId id : ids) {
        const Node holder = scene.node(id);
        if (!holder.as<Group>() || scene.firstChild(scene.slotOf(id)) == noSlot)
            continue;
        for (const Slot child : scene.children(scene.slotOf(id))) {
            freed.push_back(scene[child].id);
            keepLayer(transaction, freed.back(), holder.parent);
            moveUnder(transaction, freed.back(), holder.parent, id);
            const Vec3 shift =
                anchorShift(scene[scene.slotOf(holder.parent)], holder.details->anchor, scene.header().resolution);
            transaction.update(freed.back(), [&](Node& node) {
                node.visible = node.visible && holder.visible;
                node.details.edit().anchor = holder.details->anchor;
                node.position = changedTo(node.position, node.position - shift);
            });
        }
        transaction.remove(id);
    }
    return freed;
}

} // namespace standee
