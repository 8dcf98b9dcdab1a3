#include "core/merge/Nodes.h"

#include "core/edit/Arrange.h"
#include "core/merge/NodeKeys.h"

#include <unordered_map>

namespace standee::merge {
namespace {

class NodeMerge {
public:
    NodeMerge(const Sides<const Scene&>& scenes, std::vector<Text>& conflicts)
        : m_base(scenes.base), m_ours(scenes.ours), m_theirs(scenes.theirs), m_conflicts(conflicts) {}

    std::vector<Node> run() {
        for (const Slot slot : m_ours.documentOrder())
            takeOurs(m_ours[slot]);
        for (const Slot slot : m_theirs.documentOrder())
            if (!m_ours.find(m_theirs[slot].id))
                takeTheirs(m_theirs[slot]);
        // One repair can restore or move other nodes, but only to their state in `ours`, so the loop terminates.
        while (repairOurOrphans() || breakOneParentCycle()) {
        }
        reparentTheirOrphans();
        return inOrder();
    }

private:
    void conflict(const Text& sentence, const Node& node) { m_conflicts.push_back(sentence.arg(node.mention())); }
    bool exists(NodeId id) const { return id == 0 || m_nodes.contains(id); }

    void takeOurs(const Node& ours) {
        const Node* base = m_base.find(ours.id);
        if (m_theirs.find(ours.id))
            m_nodes[ours.id] = mergeNodeKeys({m_base, m_ours, m_theirs}, ours.id, m_conflicts);
        else if (!base)
            m_nodes[ours.id] = ours;
        else if (*base != ours)
            undoTheirDeletion(ours.id,
                              Text::tr("%1: ours changed it and theirs deleted it; it is kept").arg(ours.mention()));
    }

    void takeTheirs(const Node& theirs) {
        if (const Node* base = m_base.find(theirs.id); !base)
            m_nodes[theirs.id] = theirs;
        else if (*base != theirs)
            m_conflicts.push_back(Text::tr("%1: ours deleted it and theirs changed it; it stays deleted, without %2")
                                      .arg(theirs.mention())
                                      .arg(describeChanges(*base, theirs)));
    }

    /// Restores the node with the whole deleted subtree that it was in, so that no group is left half deleted.
    void undoTheirDeletion(NodeId id, const Text& message) {
        const auto isDeleted = [this](NodeId each) { return m_base.find(each) && !m_theirs.find(each); };
        NodeId top = id;
        while (isDeleted(m_ours.node(top).parent))
            top = m_ours.node(top).parent;
        bool restoresOthers = false;
        for (const Slot slot : exists(id) ? std::vector<Slot>() : m_ours.subtree(m_ours.slotOf(top)))
            if (const Node& node = m_ours[slot]; isDeleted(node.id) && m_nodes.try_emplace(node.id, node).second)
                restoresOthers = restoresOthers || node.id != id;
        m_conflicts.push_back(restoresOthers
                                  ? Text::tr("%1, with the whole of %2").arg(message).arg(m_ours.node(top).mention())
                                  : message);
    }

    /// Puts the node back where ours has it. Their other changes to it stay.
    void undoTheirMove(const Node& ours, const Text& sentence) {
        Node& node = m_nodes.at(ours.id);
        const Node moved = node;
        copyPlace(node, ours);
        m_conflicts.push_back(sentence.arg(ours.mention()).arg(describeChanges(node, moved)));
    }

    bool repairOurOrphans() {
        bool repaired = false;
        for (const Slot slot : m_ours.documentOrder()) {
            const Node& ours = m_ours[slot];
            if (!exists(ours.id) || exists(m_nodes.at(ours.id).parent))
                continue;
            repaired = true;
            if (m_nodes.at(ours.id).parent == ours.parent) {
                undoTheirDeletion(ours.parent, Text::tr("%1: theirs deleted it, but ours has %2 under it; it is kept")
                                                   .arg(m_ours.node(ours.parent).mention())
                                                   .arg(ours.mention()));
            } else {
                undoTheirMove(ours,
                              Text::tr("%1: theirs moved it under a node that is deleted; ours is kept, without %2"));
            }
        }
        return repaired;
    }

    /// `ours` has no cycle of parents, so every cycle contains a node that `theirs` moved. This undoes one such move.
    bool breakOneParentCycle() {
        for (const Slot slot : m_ours.documentOrder()) {
            const Node& ours = m_ours[slot];
            if (!exists(ours.id) || m_nodes.at(ours.id).parent == ours.parent)
                continue;
            std::unordered_set<NodeId> above;
            NodeId at = ours.id;
            while (m_nodes.contains(at) && above.insert(at).second)
                at = m_nodes.at(at).parent;
            if (at == ours.id) {
                undoTheirMove(
                    ours,
                    Text::tr("%1: the moves of the two sides would put it inside itself; ours is kept, without %2"));
                return true;
            }
        }
        return false;
    }

    bool isWithin(NodeId id, NodeId ancestor) const {
        while (id != ancestor && m_nodes.contains(id))
            id = m_nodes.at(id).parent;
        return id == ancestor;
    }

    /// A node that `theirs` added under a deleted parent moves to the nearest surviving ancestor, and keeps its world
    /// transform.
    void reparentTheirOrphans() {
        for (const Slot slot : m_theirs.documentOrder()) {
            const Node& theirs = m_theirs[slot];
            if (!exists(theirs.id) || exists(m_nodes.at(theirs.id).parent))
                continue;
            conflict(Text::tr("%1: ours deleted it, but theirs added %2 under it, which moves up the tree")
                         .arg(m_theirs.node(theirs.parent).mention()),
                     theirs);
            Slot newParent = m_theirs.parentOf(slot);
            while (!exists(m_theirs[newParent].id) || isWithin(m_theirs[newParent].id, theirs.id))
                newParent = m_theirs.parentOf(newParent);
            Node& node = m_nodes.at(theirs.id) = asChildOf(m_theirs, slot, newParent);
            if (m_theirs.layerOf(slot) != m_theirs.layerOf(newParent))
                node.layer = m_theirs.layerOf(slot);
        }
    }

    std::vector<Node> inOrder() {
        std::unordered_map<NodeId, Sides<Sequence>> childrenByParent;
        const auto addChildren = [&](const Scene& scene, Sequence Sides<Sequence>::*side) {
            for (const Slot slot : scene.documentOrder()) {
                const auto found = m_nodes.find(scene[slot].id);
                const bool isOnlyTheirs = &scene == &m_theirs && !m_ours.find(scene[slot].id);
                if (found != m_nodes.end() && (found->second.parent == scene[slot].parent || isOnlyTheirs))
                    (childrenByParent[found->second.parent].*side).push_back(found->first);
            }
        };
        addChildren(m_base, &Sides<Sequence>::base);
        addChildren(m_ours, &Sides<Sequence>::ours);
        addChildren(m_theirs, &Sides<Sequence>::theirs);
        const auto onConflict = [this](NodeId id) {
            conflict(Text::tr("%1: both sides moved it in the order; it stays where ours has it"), m_nodes.at(id));
        };
        std::vector<Node> nodes;
        for (const auto& [parent, children] : childrenByParent)
            for (const NodeId id : mergeOrder(children, onConflict))
                nodes.push_back(m_nodes.at(id));
        return nodes;
    }

    const Scene &m_base, &m_ours, &m_theirs;
    std::vector<Text>& m_conflicts;
    std::unordered_map<NodeId, Node> m_nodes;
};

} // namespace

std::vector<Node> mergeNodes(const Sides<const Scene&>& scenes, std::vector<Text>& conflicts) {
    return NodeMerge(scenes, conflicts).run();
}

} // namespace standee::merge
