#pragma once

#include "core/scene/Scene.h"

namespace standee {

struct NodePosition {
    NodeId id = 0;
    Vec3 position{0};
};

/// The steps of one committed transaction. Each step swaps what it holds with what the scene holds, so running
/// them backwards undoes it, and running them forwards again redoes it.
class Edit {
public:
    bool empty() const { return m_steps.empty(); }
    size_t size() const { return m_steps.size(); }
    /// About how many nodes running it changes.
    size_t changedNodes() const;
    void undo(Scene& scene);
    void redo(Scene& scene);
    /// Makes `later`, which was committed straight after this one, a part of it.
    void absorb(Edit later);

private:
    friend class Transaction;

    struct SwapNode {
        Node node;
    };
    /// It takes a fifth of the memory of swapping each whole node.
    struct SwapPositions {
        std::vector<NodePosition> positions;
    };
    /// Inserts the node when it is absent, and removes it when it is there.
    struct ToggleLeaf {
        Node node;
        NodeId before = 0;
        bool wasAddition = false;
    };
    struct Move {
        NodeId id = 0, parent = 0, before = 0;
    };
    /// Applies the differences between the two, which is a plain swap unless the header has changed in between.
    struct SwapHeader {
        Shared<Header> from, to;
    };
    using Step = std::variant<SwapNode, SwapPositions, ToggleLeaf, Move, SwapHeader>;

    static void run(Scene& scene, Step& step);

    std::vector<Step> m_steps;
};

/// The only way to change a scene. The changes show at once, and are rolled back unless they are committed.
class Transaction {
public:
    explicit Transaction(Scene& scene) : m_scene(scene) {}
    Transaction(const Transaction&) = delete;
    Transaction& operator=(const Transaction&) = delete;
    ~Transaction() { rollBack(); }

    /// Any step may move the scene's nodes in memory, so do not keep references across one.
    const Scene& scene() const { return m_scene; }

    /// Adds it under `node.parent`, before the sibling `before` or else last. An id of 0, or a taken one, is replaced.
    NodeId add(Node node, NodeId before = 0);
    /// With its descendants.
    void remove(NodeId id);
    /// Keeps the local transform. `parent` must not lie within the node.
    void move(NodeId id, NodeId parent, NodeId before = 0);

    /// `change` takes a Node&, and leaves its id and parent as they are. It may not make or unmake a camera.
    void update(NodeId id, const auto& change) {
        Node node = m_scene.node(id);
        change(node);
        if (node != m_scene.node(id))
            record(Edit::SwapNode{std::move(node)});
    }

    /// For moving many nodes at once. Leave out those that stay: it records all that it is given.
    void setPositions(std::vector<NodePosition> positions);

    void updateHeader(const auto& change) {
        Header header = m_scene.header();
        change(header);
        if (header != m_scene.header())
            record(Edit::SwapHeader{m_scene.header(), std::move(header)});
    }

    void updateAsset(const std::string& id, const auto& change) {
        updateHeader([&](Header& header) {
            for (auto& asset : header.assets)
                if (asset->id == id)
                    change(asset.edit());
        });
    }

    /// A mark for the two functions below.
    size_t stepCount() const { return m_edit.size(); }
    /// The ids that the later steps added, and those that they added or changed. The nodes may be gone again.
    std::vector<NodeId> addedSince(size_t mark) const;
    std::vector<NodeId> touchedSince(size_t mark) const;

    /// The transaction stays open: a drag rolls back and starts again at each move of the mouse.
    void rollBack();
    Edit commit();

private:
    void record(Edit::Step step);

    Scene& m_scene;
    Edit m_edit;
};

} // namespace standee
