#pragma once

#include "core/scene/Header.h"
#include "core/scene/Node.h"

#include <unordered_map>

namespace standee {

/// A node's index in the scene's arrays. It holds while the node lives, and is then given to another.
using Slot = uint32_t;
/// The parent of the top-level nodes: a group at the origin, with id 0, that is not in the document.
constexpr Slot rootSlot = 0;
constexpr Slot noSlot = 0xffffffffU;

/// What has changed since the last Scene::takeChanges.
struct ChangeSet {
    /// Added, edited, moved or removed. A slot may be listed more than once.
    std::vector<Slot> nodes;
    /// A node was added, removed or moved in the tree.
    bool structure = false;
    bool header = false;

    bool empty() const { return nodes.empty() && !header; }
};

/// A tree of nodes in flat arrays. It changes only through an Edit, and so through a Transaction.
class Scene {
public:
    Scene() : Scene(Header{}, {}) {}
    /// Takes nodes in any order. Those with a repeated id, a missing parent or a loop of parents are left out of
    /// documentOrder(), which is how the reader finds them. The node at index i gets slot i + 1.
    Scene(Header header, std::vector<Node> nodes);

    const Header& header() const { return m_header; }
    size_t nodeCount() const { return m_nodes.size() - m_freeSlots.size() - 1; }
    /// One more than the highest slot.
    size_t slotCount() const { return m_nodes.size(); }
    bool isLive(Slot slot) const { return m_nodes[slot].id != 0; }

    /// noSlot when there is no such node, and rootSlot for id 0.
    Slot slotOf(NodeId id) const;
    const Node* find(NodeId id) const;
    const Node& operator[](Slot slot) const { return m_nodes[slot]; }
    /// The node must exist.
    const Node& node(NodeId id) const { return m_nodes[m_slots.at(id)]; }

    Slot parentOf(Slot slot) const { return m_links[slot].parent; }
    Slot firstChild(Slot slot) const { return m_links[slot].firstChild; }
    Slot nextSibling(Slot slot) const { return m_links[slot].next; }
    /// 0 after the last sibling.
    NodeId nextSiblingId(NodeId id) const;
    std::vector<Slot> children(Slot slot) const;
    /// The node and its descendants, in document order.
    std::vector<Slot> subtree(Slot slot) const;
    /// True also when the two are the same.
    bool isWithin(Slot slot, Slot ancestor) const;
    /// The node's own layer, or else the one that it inherits.
    LayerId layerOf(Slot slot) const;

    const std::vector<Slot>& documentOrder() const;
    /// In drawing order, hidden ones too.
    std::vector<Slot> cameras() const;

    /// Random, and not in use.
    NodeId freshId() const;
    ChangeSet takeChanges();

private:
    friend class Edit;

    struct Links {
        Slot parent = noSlot, firstChild = noSlot, lastChild = noSlot, previous = noSlot, next = noSlot;
    };

    void insertLeaf(Node node, NodeId before);
    Node removeLeaf(NodeId id);
    void move(NodeId id, NodeId parent, NodeId before);
    void swapNode(Node& node);
    void swapHeader(Header& header);

    void link(Slot slot, Slot parent, Slot before);
    void unlink(Slot slot);
    void noteStructure(Slot slot);

    Header m_header;
    std::vector<Node> m_nodes;
    std::vector<Links> m_links;
    std::vector<Slot> m_freeSlots;
    std::vector<Slot> m_cameras;
    std::unordered_map<NodeId, Slot> m_slots;
    mutable std::optional<std::vector<Slot>> m_documentOrder, m_camerasInDocumentOrder;
    ChangeSet m_changes;
};

} // namespace standee
