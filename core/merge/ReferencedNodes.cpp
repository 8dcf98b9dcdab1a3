#include "core/merge/ReferencedNodes.h"

#include "core/edit/Transaction.h"
#include "core/property/References.h"

#include <unordered_set>

namespace standee::merge {
namespace {

/// A `holder` of 0 is the scene's player.
bool pointsAt(const Scene& scene, NodeId holder, NodeId target) {
    if (holder == 0)
        return scene.header().player.node == target;
    bool isFound = false;
    if (const Node* node = scene.find(holder)) {
        Node visited = *node;
        visitReferences(visited, {.node = [&](NodeId id) { isFound = isFound || id == target; }});
    }
    return isFound;
}

/// Puts back the node as the base has it, with all that was deleted above and below it. Returns the topmost of those.
NodeId undelete(Scene& side, const Scene& base, NodeId id) {
    Slot top = base.slotOf(id);
    while (base.parentOf(top) != rootSlot && !side.find(base[top].parent))
        top = base.parentOf(top);
    Transaction transaction(side);
    for (const Slot slot : base.subtree(top)) {
        if (side.find(base[slot].id) || (slot != top && !side.find(base[slot].parent)))
            continue;
        const auto isSibling = [&](Slot other) {
            const Node* node = side.find(base[other].id);
            return node && node->parent == base[slot].parent;
        };
        Slot next = slot == top ? base.nextSibling(slot) : noSlot;
        while (next != noSlot && !isSibling(next))
            next = base.nextSibling(next);
        transaction.add(base[slot], next == noSlot ? 0 : base[next].id);
    }
    transaction.commit();
    return base[top].id;
}

} // namespace

bool restoreReferencedNodes(const Header& header, const std::vector<Node>& nodes, const Sides<const Scene&>& files,
                            Scene& ours, Scene& theirs, std::vector<Text>& conflicts) {
    const Scene& base = files.base;
    std::unordered_set<NodeId> kept;
    for (const Node& node : nodes)
        kept.insert(node.id);
    const size_t before = conflicts.size();
    const auto check = [&](NodeId holder, const Text& mention, NodeId target) {
        if (kept.contains(target) || !base.find(target) || (ours.find(target) && theirs.find(target)))
            return;
        // A reference that dangles on one side already is that side's to mend.
        for (const Scene* side : {&files.ours, &files.theirs})
            if (!side->find(target) && pointsAt(*side, holder, target))
                return;
        NodeId top = target;
        for (Scene* side : {&ours, &theirs})
            if (!side->find(target))
                top = undelete(*side, base, target);
        const Text message = Text::tr("%1: one side deleted it, but %2 points at it; it is kept")
                                 .arg(base.node(target).mention())
                                 .arg(mention);
        conflicts.push_back(top == target && base.firstChild(base.slotOf(top)) == noSlot
                                ? message
                                : Text::tr("%1, with the whole of %2").arg(message).arg(base.node(top).mention()));
    };
    check(0, Text::tr("the player"), header.player.node);
    for (Node node : nodes)
        visitReferences(node, {.node = [&](NodeId target) { check(node.id, node.mention(), target); }});
    return conflicts.size() > before;
}

void reportDoubtfulParts(const std::vector<Node>& nodes, const Sides<const Scene&>& files,
                         std::vector<Text>& conflicts) {
    std::unordered_set<NodeId> kept;
    for (const Node& node : nodes)
        kept.insert(node.id);
    for (const Scene* side : {&files.ours, &files.theirs}) {
        const std::vector<Slot>& order = side->documentOrder();
        const auto lost = std::ranges::find_if(
            order, [&](Slot slot) { return (*side)[slot].as<Instance>() && !kept.contains((*side)[slot].id); });
        if (lost == order.end())
            continue;
        const auto check = [&](const Node& holder, NodeId target) {
            if (!side->find(target) && !files.base.find(target) && pointsAt(*side, holder.id, target) &&
                !pointsAt(files.base, holder.id, target))
                conflicts.push_back(Text::tr("%1: one side pointed it at a part of a prefab, and the other deleted "
                                             "instances, such as %2; validate says whether the part is still there")
                                        .arg(holder.mention())
                                        .arg((*side)[*lost].mention()));
        };
        for (Node node : nodes)
            visitReferences(node, {.node = [&](NodeId target) { check(node, target); }});
    }
}

} // namespace standee::merge
