#pragma once

#include "core/scene/SceneTree.h"

#include <unordered_map>

namespace standee {

/// The authored scene: a tree of nodes in flat arrays. It changes only through an Edit, and so through a Transaction.
class Scene final : public SceneTree {
public:
    Scene() : Scene(Header{}, {}) {}
    /// Takes nodes in any order. Those with a repeated id, a missing parent or a loop of parents are left out of
    /// documentOrder(), which is how the reader finds them. The node at index i gets slot i + 1.
    Scene(Header header, std::vector<Node> nodes);

    const Header& header() const override { return m_header; }
    size_t nodeCount() const override { return m_nodes.size() - m_freeSlots.size() - 1; }
    size_t slotCount() const override { return m_nodes.size(); }
    const Node& operator[](Slot slot) const override { return m_nodes[slot]; }
    Slot slotOf(NodeId id) const override;

    Slot parentOf(Slot slot) const override { return m_links[slot].parent; }
    Slot firstChild(Slot slot) const override { return m_links[slot].firstChild; }
    Slot nextSibling(Slot slot) const override { return m_links[slot].next; }
    std::vector<Slot> subtree(Slot slot) const override { return collectSubtree(*this, slot); }
    const std::vector<Slot>& documentOrder() const override;
    std::vector<Slot> cameras() const override;
    Slot sourceOf(Slot slot) const override { return slot; }
    Slot makerOf(Slot) const override { return noSlot; }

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
