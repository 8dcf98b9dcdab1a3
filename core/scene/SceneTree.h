#pragma once

#include "core/scene/Header.h"
#include "core/scene/Node.h"

namespace standee {

/// A node's index in the scene's arrays. It holds while the node lives, and is then given to another.
using Slot = uint32_t;
/// The parent of the top-level nodes: a group at the origin, with id 0, that is not in the document.
constexpr Slot rootSlot = 0;
constexpr Slot noSlot = 0xffffffffU;

/// What has changed in a tree since its readers were last told.
struct ChangeSet {
    /// Added, edited, moved or removed. A slot may be listed more than once.
    std::vector<Slot> nodes;
    /// A node was added, removed or moved in the tree.
    bool structure = false;
    bool header = false;
    /// Any generated node may have changed or taken another slot, whether or not it is listed. Only a bake sets this.
    bool allGenerated = false;

    bool empty() const { return nodes.empty() && !header && !allGenerated; }
};

/// Read access to a tree of nodes: either the authored Scene, which is what a file holds, or its BakedScene.
class SceneTree {
public:
    virtual ~SceneTree() = default;

    virtual const Header& header() const = 0;
    virtual size_t nodeCount() const = 0;
    /// One more than the highest slot.
    virtual size_t slotCount() const = 0;
    /// A slot that holds no node gives one whose id is 0.
    virtual const Node& operator[](Slot slot) const = 0;
    /// noSlot when there is no such node, and rootSlot for id 0.
    virtual Slot slotOf(NodeId id) const = 0;

    virtual Slot parentOf(Slot slot) const = 0;
    virtual Slot firstChild(Slot slot) const = 0;
    virtual Slot nextSibling(Slot slot) const = 0;
    /// The node and its descendants, in document order.
    virtual std::vector<Slot> subtree(Slot slot) const = 0;
    /// Each node comes before its children, and they come before its next sibling.
    virtual const std::vector<Slot>& documentOrder() const = 0;
    /// In drawing order, hidden ones too.
    virtual std::vector<Slot> cameras() const = 0;
    /// The node of the file that this one was generated from. A node of the file is its own source.
    virtual Slot sourceOf(Slot slot) const = 0;
    /// The node that generated this one directly, which may itself be generated. noSlot for a node of the file.
    virtual Slot makerOf(Slot slot) const = 0;

    bool isLive(Slot slot) const { return (*this)[slot].id != 0; }
    bool isGenerated(Slot slot) const { return sourceOf(slot) != slot; }
    const Node* find(NodeId id) const;
    /// Throws when there is no such node.
    const Node& node(NodeId id) const;
    /// 0 after the last sibling.
    NodeId nextSiblingId(NodeId id) const;
    std::vector<Slot> children(Slot slot) const;
    /// True also when the two are the same.
    bool isWithin(Slot slot, Slot ancestor) const;
    /// The node's own layer, or else the one that it inherits.
    LayerId layerOf(Slot slot) const;

protected:
    SceneTree() = default;
    SceneTree(const SceneTree&) = default;
    SceneTree& operator=(const SceneTree&) = default;

    /// Implements subtree(). It takes the derived type, so that a walk over a million nodes makes no virtual calls.
    static std::vector<Slot> collectSubtree(const auto& tree, Slot top) {
        std::vector<Slot> found;
        for (Slot at = top;;) {
            found.push_back(at);
            if (const Slot child = tree.firstChild(at); child != noSlot) {
                at = child;
                continue;
            }
            while (at != top && tree.nextSibling(at) == noSlot)
                at = tree.parentOf(at);
            if (at == top)
                return found;
            at = tree.nextSibling(at);
        }
    }

private:
    Slot existingSlotOf(NodeId id) const;
};

} // namespace standee
