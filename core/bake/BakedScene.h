#pragma once

#include "core/bake/ExpansionSize.h"
#include "core/bake/GeneratedNodes.h"

namespace standee {

/// An authored scene together with the nodes that its expanders generate. This is what is drawn, picked, explained,
/// audited and exported.
///
/// The file's nodes are not copied: they are read from the authored scene, and have the same slots in both. A node's
/// generated children come before its own. The result depends on the scene and its files alone, never on the edits that
/// led there.
class BakedScene final : public SceneTree {
public:
    /// `authored` must outlive it. After `authored` has changed, what is generated is stale until update().
    BakedScene(const Scene& authored, Expanders expanders);
    /// The same result for a copy of the scene that `other` was baked from. It has no expanders, so another thread may
    /// read it, and it must not be updated.
    BakedScene(const Scene& copyOfAuthored, const BakedScene& other);
    BakedScene(const BakedScene&) = delete;
    BakedScene& operator=(const BakedScene&) = delete;

    /// Takes what changed in the authored scene, and returns what changed here.
    ChangeSet update(ChangeSet changes);

    const Scene& authored() const { return m_authored; }
    /// True when flattened() would be the authored scene over again.
    bool isPlain() const;
    /// True when some node of the file expands.
    bool hasMakers() const { return !m_sizes.empty(); }
    /// The ids that lead from a generated node's source to it: each is a node's id in the piece that the one before it
    /// generates. Empty for a node of the file.
    std::vector<NodeId> partPathOf(Slot slot) const;
    /// The nodes that this one generates directly, in document order.
    std::vector<Slot> madeBy(Slot maker) const;
    BakeDiagnostics diagnostics() const;
    /// A loop of prefabs, or too many nodes: what an edit must not bring about. It takes no time while there is none.
    std::optional<Text> structuralError() const;
    /// A lone scene of drawn kinds alone, with the same ids. It names no project and no prefab, and each baked mesh
    /// has become an asset.
    Scene flattened() const;

    const Header& header() const override { return m_addsToHeader ? m_header : m_authored.header(); }
    size_t nodeCount() const override { return m_authored.nodeCount() + m_generated.liveCount(); }
    size_t slotCount() const override;
    const Node& operator[](Slot slot) const override {
        return slot < m_authored.slotCount() ? m_authored[slot] : generatedNode(slot);
    }
    Slot slotOf(NodeId id) const override;
    Slot parentOf(Slot slot) const override;
    Slot firstChild(Slot slot) const override;
    Slot nextSibling(Slot slot) const override;
    std::vector<Slot> subtree(Slot slot) const override;
    const std::vector<Slot>& documentOrder() const override;
    std::vector<Slot> cameras() const override { return m_authored.cameras(); }
    Slot sourceOf(Slot slot) const override { return isAuthored(slot) ? slot : entryAt(slot).source; }
    Slot makerOf(Slot slot) const override;

private:
    using Index = GeneratedNodes::Index;

    bool isAuthored(Slot slot) const { return slot < m_firstGenerated || slot < m_authored.slotCount(); }
    const GeneratedNodes::Entry& entryAt(Slot slot) const { return m_generated[slot - m_firstGenerated]; }
    Slot slotAt(Index index) const { return index == GeneratedNodes::none ? noSlot : m_firstGenerated + index; }
    const Node& generatedNode(Slot slot) const;
    /// The first child that the node has of its own, leaving out what it generates.
    Slot firstOwnChild(Slot slot) const;

    /// Set when the scene would bake to more nodes than the limit. Then nothing is generated.
    std::optional<BakeDiagnostic> nodeLimitError() const;
    void prepareHeader();
    /// Gives the header the assets of the pieces, after those that prepareHeader() left.
    void appendGeneratedAssets();
    /// Returns the makers among `slots`.
    std::vector<Slot> measure(const std::vector<Slot>& slots);
    bool isOverNodeLimit() const;
    void expand(const std::vector<Slot>& makers, bool force);
    void bakeAll();
    /// Starts the generated slots far enough past the authored ones that the scene can grow for a while.
    void leaveRoomForAuthored();

    const Scene& m_authored;
    Expanders m_expanders;
    /// The authored header that m_header was prepared from.
    Header m_preparedFrom;
    Header m_header;
    bool m_addsToHeader = false;
    size_t m_preparedAssets = 0;
    BakeDiagnostics m_headerDiagnostics;
    GeneratedNodes m_generated;
    Slot m_firstGenerated = 0;
    /// Of each maker in the file.
    std::unordered_map<Slot, ExpansionSize> m_sizes;
    size_t m_totalSize = 0;
    /// Which node gives way in a collision of ids depends on the document order, so while there is one every change
    /// bakes the whole scene.
    bool m_hasCollision = false;
    bool m_wasOverNodeLimit = false;
    mutable std::optional<std::vector<Slot>> m_documentOrder;
};

/// Gives each model that has a `bakedGeometry` an asset in its place, whose id is `prefix` and the node's id.
void moveGeometryToAssets(std::vector<Node>& nodes, Header& header, const std::string& prefix);

} // namespace standee
