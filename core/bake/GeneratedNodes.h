#pragma once

#include "core/bake/Expander.h"
#include "core/scene/Scene.h"

#include <map>

namespace standee {

/// The id of the node that `maker` generates from the node `local` of one of its pieces. Games keep these ids in their
/// scripts and saves, so the formula is a part of the format.
NodeId generatedId(NodeId maker, NodeId local);

/// The storage behind a BakedScene: every node that the expanders have generated, and what made it. A *maker* is a node
/// that expands. It is a node of the file or, where expansions nest, a generated one.
class GeneratedNodes {
public:
    using Index = uint32_t;
    static constexpr Index none = 0xffffffffU;

    struct Entry {
        /// Its id is 0 when the entry is free.
        Node node;
        /// Its id in its piece.
        NodeId localId = 0;
        /// The node of the file that it comes from, through any number of makers.
        Slot source = noSlot;
        /// `none` stands for the source.
        Index maker = none, parent = none;
        /// These leave out what a maker generates. `next` leaves out the maker's own children, which come after.
        Index firstChild = none, next = none;
        /// Its record, if it is a maker itself.
        Index record = none;
    };

    /// What the calls since the last takeChanges have done.
    struct Changes {
        std::vector<Index> entries;
        bool structure = false;
        bool assets = false;
        /// A generated id was already in use, and the node took another.
        bool collided = false;
    };

    size_t size() const { return m_entries.size(); }
    size_t liveCount() const { return m_indices.size(); }
    const Entry& operator[](Index index) const { return m_entries[index]; }
    Index indexOf(NodeId id) const;
    /// The first node that this node of the file, or this entry, generates.
    Index firstMadeBy(Slot source) const { return source < m_sources.size() ? firstOf(m_sources[source]) : none; }
    Index firstMadeBy(const Entry& entry) const { return firstOf(entry.record); }
    /// The id that the node in this slot had when it was expanded, or 0.
    NodeId expandedIdAt(Slot source) const;
    /// Sorted by id.
    std::vector<Shared<Asset>> assets() const;
    BakeDiagnostics warnings(const Scene& scene) const;

    /// Brings what a node of the file generates up to date. Unless `force` is set, a payload that is as it was is not
    /// expanded again.
    void expand(const Scene& scene, const Expanders& expanders, Slot source, bool force);
    /// Expands the makers that depend on their site, where they are new or changed or their site is. expand() leaves
    /// those waiting, since a path can be made only once all terrains are in place.
    void settleSites(const Scene& scene, const Expanders& expanders);
    void remove(Slot source);
    void reserve(size_t nodes);
    Changes takeChanges();

private:
    struct PlacedPiece {
        uint64_t key = 0;
        /// To tell whether the expander hands out the same object again.
        std::weak_ptr<const Piece> origin;
        /// In the order of the piece's nodes.
        std::vector<Index> entries;
        std::vector<std::string> assetIds;
    };
    /// What one maker has generated.
    struct Record {
        NodeId makerId = 0;
        Shared<Payload> payload;
        std::vector<PlacedPiece> pieces;
        Index first = none;
        std::shared_ptr<void> memory;
    };
    struct Maker {
        Slot source;
        /// `none` when the source itself is the maker.
        Index entry;
        NodeId id;
    };
    struct Context {
        const Scene& scene;
        const Expanders& expanders;
        bool force;
    };
    /// A maker whose expansion depends on its site.
    struct SitedMaker {
        Maker maker;
        /// The one that it was last expanded for. None while it waits to be expanded.
        std::optional<Site> site;
        /// The header has changed, so what it generates must be expanded again too.
        bool force = false;
    };
    struct SharedAsset {
        Shared<Asset> asset;
        size_t users = 0;
    };
    struct Warnings {
        Slot source;
        std::vector<Text> causes;
    };

    Index firstOf(Index record) const { return record == none ? none : m_records[record].first; }
    /// Takes the maker's record, or `none`, and returns the one that it has now.
    Index expandMaker(const Context& context, const Maker& maker, const Node& node, Index record);
    void generate(const Context& context, const Maker& maker, Expander& expander, const Site& site, Index record);
    void replacePieces(const Context& context, const Maker& maker, const Expansion& expansion, Index record);
    void patchPieces(const Scene& scene, const Maker& maker, const Expansion& expansion, Index record);
    /// Gives the placed piece the nodes and assets of `piece`. It has no entries, or has the same tree.
    void fillPiece(const Scene& scene, const Maker& maker, PlacedPiece& placed,
                   const std::shared_ptr<const Piece>& piece);
    const Node& nodeOf(const Scene& scene, const Maker& maker) const;
    /// In the world. `entry` is `none` for the source itself.
    Placement placementOf(const Scene& scene, Slot source, Index entry) const;
    void findGrounds(const Scene& scene);
    bool hasSameTree(const PlacedPiece& placed, const Piece& piece) const;
    /// Makes the entries and links them, all but the top-level ones to each other.
    std::vector<Index> addEntries(const Scene& scene, const Maker& maker, const Piece& piece);
    void copyValues(const PlacedPiece& placed, const Piece& piece);
    void setAssets(PlacedPiece& placed, const std::vector<Shared<Asset>>& assets);
    void linkTopLevel(Index record, Index maker);
    void removePiece(PlacedPiece& placed);
    void removeRecord(Index record);

    std::vector<Entry> m_entries;
    std::vector<Record> m_records;
    std::vector<Index> m_freeEntries, m_freeRecords;
    /// The record of each node of the file, by slot. It ends at the last maker.
    std::vector<Index> m_sources;
    std::unordered_map<NodeId, Index> m_indices;
    std::map<std::string, SharedAsset> m_assets;
    /// By the maker's id.
    std::map<NodeId, Warnings> m_warnings;
    /// By record.
    std::map<Index, SitedMaker> m_sited;
    /// It stays the same object for as long as no terrain changes or moves.
    std::shared_ptr<const std::vector<Ground>> m_grounds;
    Changes m_changes;
};

} // namespace standee
