#include "core/edit/Representatives.h"

#include "core/edit/NodeModels.h"

namespace standee {
namespace {

// Some members vary from node to node in a large scene, and have no bearing on any other property. Two different values
// of such a member are all that the representatives need.

/// One bit for each of those members, or for each component, in which the two differ.
uint32_t looseDifferences(const Node& a, const Node& b) {
    uint32_t bits = 0;
    const auto note = [&bits](bool differs) { bits = bits << 1 | (differs ? 1U : 0U); };
    for (int axis = 0; axis < 3; ++axis) {
        note(a.position[axis] != b.position[axis]);
        note(a.rotation[axis] != b.rotation[axis]);
        note(a.scale[axis] != b.scale[axis]);
    }
    note(a.parent != b.parent);
    note(a.sortOffset != b.sortOffset);
    note(a.order != b.order);
    note(a.layer != b.layer);
    note(a.visible != b.visible);
    note(a.name() != b.name());
    return bits;
}

void copyLooseMembers(const Node& from, Node& to) {
    copyIdAndTransform(from, to);
    to.parent = from.parent;
    to.sortOffset = from.sortOffset;
    to.order = from.order;
    to.layer = from.layer;
    to.visible = from.visible;
    if (to.name() != from.name())
        to.details.edit().name = from.name();
}

bool takesAnchors(const Node& parent) {
    return parent.as<Camera>() && parent.as<Camera>()->isOrthographic();
}

} // namespace

NodeIds representativesOf(const SceneTree& scene, const NodeIds& ids) {
    constexpr uint32_t anchoredBit = 1U << 31, unanchoredBit = 1U << 30;
    NodeIds chosen;
    NodeModels<Node> models;
    const Node *first = nullptr, *previous = nullptr;
    uint32_t seen = 0;
    for (const NodeId id : ids) {
        const Node* node = scene.find(id);
        if (!node)
            continue;
        first = first ? first : node;
        uint32_t bits = looseDifferences(*first, *node);
        if (!previous || previous->parent != node->parent)
            bits |= takesAnchors(scene[scene.slotOf(node->parent)]) ? anchoredBit : unanchoredBit;
        Node* model = models.find(*node);
        if (model)
            copyLooseMembers(*node, *model);
        if (!model || *model != *node || (bits & ~seen) != 0) {
            chosen.push_back(id);
            models.put(*node, *node);
        }
        seen |= bits;
        previous = node;
    }
    return chosen;
}

} // namespace standee
