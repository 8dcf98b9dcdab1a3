#include "core/merge/Nodes.h"

#include "core/edit/Arrange.h"
#include "core/edit/LayerEdits.h"
#include "core/format/ObjectReader.h"
#include "core/format/SceneWriter.h"
#include "core/merge/Keys.h"
#include "core/merge/Terrains.h"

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
        const Node *base = m_base.find(ours.id), *theirs = m_theirs.find(ours.id);
        if (theirs) {
            m_nodes[ours.id] = merged(base, ours, *theirs);
        } else if (!base) {
            m_nodes[ours.id] = ours;
        } else if (*base != ours) {
            conflict(Text::tr("%1: ours changed it and theirs deleted it; it is kept"), ours);
            undoTheirDeletion(ours.id);
        }
    }

    void takeTheirs(const Node& theirs) {
        if (const Node* base = m_base.find(theirs.id); !base)
            m_nodes[theirs.id] = theirs;
        else if (*base != theirs)
            conflict(Text::tr("%1: ours deleted it and theirs changed it; it stays deleted"), theirs);
    }

    /// Merges a culling mask bit by bit. The bit of a new layer comes from the side that added the layer.
    LayerMask mergedMask(const Sides<LayerMask>& masks) const {
        const LayerMask old = existingLayers(m_base.header());
        const LayerMask ourNew = existingLayers(m_ours.header()) & ~old;
        const LayerMask theirNew = existingLayers(m_theirs.header()) & ~old;
        const LayerMask fromTheirs = ((masks.base ^ masks.theirs) | (theirNew & ~ourNew)) & ~(ourNew & ~theirNew);
        return (masks.ours & ~fromTheirs) | (masks.theirs & fromTheirs);
    }

    Node merged(const Node* base, Node ours, Node theirs) {
        if (base && base->as<Camera>() && ours.as<Camera>() && theirs.as<Camera>()) {
            const auto maskOf = [](const Node& node) { return node.as<Camera>()->cullingMask; };
            const LayerMask mask = mergedMask({maskOf(*base), maskOf(ours), maskOf(theirs)});
            ours.edit<Camera>().cullingMask = theirs.edit<Camera>().cullingMask = mask;
        }
        if (ours == theirs || (base && *base == theirs))
            return ours;
        if (base && *base == ours)
            return theirs;
        if (ours.type() != theirs.type()) {
            conflict(Text::tr("%1: the two sides give it different types; ours is kept"), ours);
            return ours;
        }
        return ours.as<Terrain>() ? mergedTerrain(base, std::move(ours), std::move(theirs))
                                  : mergedByKey(base, ours, theirs);
    }

    /// The cells are taken out and merged as values, and the other keys go the way of any node's.
    Node mergedTerrain(const Node* base, Node ours, Node theirs) {
        Node bareBase = base ? *base : Node();
        Sides<Terrain> cells;
        if (bareBase.as<Terrain>())
            swapCells(bareBase.edit<Terrain>(), cells.base);
        swapCells(ours.edit<Terrain>(), cells.ours);
        swapCells(theirs.edit<Terrain>(), cells.theirs);
        Node node = mergedByKey(base ? &bareBase : nullptr, ours, theirs);
        Terrain terrain = mergeCells({cells.base, cells.ours, cells.theirs}, ours.mention(), m_conflicts);
        swapCells(node.edit<Terrain>(), terrain);
        return node;
    }

    Node mergedByKey(const Node* base, const Node& ours, const Node& theirs) {
        const std::string text =
            mergeKeys({base ? nodeText(*base) : "{}", nodeText(ours), nodeText(theirs)}, ours.mention(), m_conflicts);
        DiagnosticCollector diagnostics;
        const std::optional<Node> node =
            readNode(JsonDocument(text).root(), std::max(versionNeededBy(ours), versionNeededBy(theirs)), diagnostics);
        if (node && !diagnostics.hasErrors())
            return *node;
        conflict(Text::tr("%2: the two changes do not go together, since %1; ours is kept")
                     .arg(diagnostics.locateIn(text).front().cause),
                 ours);
        return ours;
    }

    /// Restores the node with the whole deleted subtree that it was in, so that no group is left half deleted.
    void undoTheirDeletion(NodeId id) {
        const auto isDeleted = [this](NodeId each) { return m_base.find(each) && !m_theirs.find(each); };
        if (exists(id))
            return;
        while (isDeleted(m_ours.node(id).parent))
            id = m_ours.node(id).parent;
        for (const Slot slot : m_ours.subtree(m_ours.slotOf(id)))
            if (isDeleted(m_ours[slot].id))
                m_nodes.try_emplace(m_ours[slot].id, m_ours[slot]);
    }

    bool repairOurOrphans() {
        bool repaired = false;
        for (const Slot slot : m_ours.documentOrder()) {
            const Node& ours = m_ours[slot];
            if (!exists(ours.id) || exists(m_nodes.at(ours.id).parent))
                continue;
            repaired = true;
            if (m_nodes.at(ours.id).parent == ours.parent) {
                conflict(Text::tr("%1: theirs deleted it, but ours has %2 under it; it is kept")
                             .arg(m_ours.node(ours.parent).mention()),
                         ours);
                undoTheirDeletion(ours.parent);
            } else {
                conflict(Text::tr("%1: theirs moved it under a node that is deleted; ours is kept"), ours);
                m_nodes.at(ours.id) = ours;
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
                conflict(Text::tr("%1: the moves of the two sides would put it inside itself; ours is kept"), ours);
                m_nodes.at(ours.id) = ours;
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
