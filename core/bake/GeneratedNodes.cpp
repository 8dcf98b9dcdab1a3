#include "core/bake/GeneratedNodes.h"

#include "core/base/Hash.h"
#include "core/base/Limits.h"
#include "core/prefab/PartIds.h"
#include "core/property/References.h"

#include <algorithm>
#include <utility>

namespace standee {
namespace {

template <class T>
GeneratedNodes::Index allocate(std::vector<T>& pool, std::vector<GeneratedNodes::Index>& free) {
    if (free.empty()) {
        pool.emplace_back();
        return static_cast<GeneratedNodes::Index>(pool.size() - 1);
    }
    const GeneratedNodes::Index index = free.back();
    free.pop_back();
    return index;
}

/// A part may point at a part of a nested instance, by the id which that has in the prefab. Returns the piece with such
/// references pointing into the instance `maker`, or none when it has no such reference.
std::optional<Piece> withNestedPartsResolved(const Piece& piece, NodeId maker, const Scene& scene) {
    if (std::ranges::none_of(piece.nodes, [](const Node& node) { return node.as<Instance>() != nullptr; }))
        return std::nullopt;
    bool isChanged = false;
    const auto resolve = [&](NodeId& target) {
        if (std::ranges::count(piece.nodes, target, &Node::id) > 0 || scene.find(target))
            return;
        if (const PartPath path = PartLookup(scene.header()).pathAmong(piece.nodes, target); !path.empty()) {
            target = bakedIdOf(maker, path);
            isChanged = true;
        }
    };
    Piece resolved = piece;
    for (Node& node : resolved.nodes)
        visitReferences(node, {.node = resolve});
    return isChanged ? std::optional(std::move(resolved)) : std::nullopt;
}

} // namespace

NodeId generatedId(NodeId maker, NodeId local) {
    return mixBits(mixBits(maker) + local) % limits::nodeId + 1;
}

GeneratedNodes::Index GeneratedNodes::indexOf(NodeId id) const {
    const auto found = m_indices.find(id);
    return found == m_indices.end() ? none : found->second;
}

NodeId GeneratedNodes::expandedIdAt(Slot source) const {
    return source < m_sources.size() && m_sources[source] != none ? m_records[m_sources[source]].makerId : 0;
}

std::vector<Shared<Asset>> GeneratedNodes::assets() const {
    std::vector<Shared<Asset>> all;
    all.reserve(m_assets.size());
    for (const auto& [id, shared] : m_assets)
        all.push_back(shared.asset);
    return all;
}

BakeDiagnostics GeneratedNodes::warnings(const Scene& scene) const {
    BakeDiagnostics all;
    for (const auto& [makerId, warnings] : m_warnings) {
        const Node& source = scene[warnings.source];
        const Text subject =
            makerId == source.id
                ? source.mention()
                : Text::tr("%1, in its part %2").arg(source.mention()).arg(m_entries[indexOf(makerId)].node.mention());
        for (const Text& cause : warnings.causes)
            all.push_back({Severity::Warning, source.id, {}, Text::tr("%1: %2").arg(subject).arg(cause)});
    }
    return all;
}

void GeneratedNodes::expand(const Scene& scene, const Expanders& expanders, Slot source, bool force) {
    if (source >= m_sources.size())
        m_sources.resize(source + 1, none);
    const Node& node = scene[source];
    m_sources[source] = expandMaker({scene, expanders, force}, {source, none, node.id}, node, m_sources[source]);
}

void GeneratedNodes::remove(Slot source) {
    if (source < m_sources.size())
        removeRecord(std::exchange(m_sources[source], none));
}

void GeneratedNodes::reserve(size_t nodes) {
    m_entries.reserve(nodes);
    m_indices.reserve(nodes);
}

GeneratedNodes::Changes GeneratedNodes::takeChanges() {
    return std::exchange(m_changes, {});
}

// Nested makers grow both pools, so this function holds no reference into them across a call that may expand.
GeneratedNodes::Index GeneratedNodes::expandMaker(const Context& context, const Maker& maker, const Node& node,
                                                  Index record) {
    Expander* expander = expanderOf(context.expanders, node);
    if (!expander) {
        removeRecord(record);
        return none;
    }
    if (record != none && m_records[record].payload->index() != node.payload->index())
        removeRecord(std::exchange(record, none));
    if (record == none)
        record = allocate(m_records, m_freeRecords);
    else if (!context.force && m_records[record].payload == node.payload)
        return record;
    m_records[record].makerId = maker.id;
    m_records[record].payload = node.payload;
    if (expander->dependence() == Dependence::None)
        generate(context, maker, *expander, {}, record);
    else
        m_sited.insert_or_assign(record, SitedMaker{maker, std::nullopt, context.force});
    return record;
}

void GeneratedNodes::generate(const Context& context, const Maker& maker, Expander& expander, const Site& site,
                              Index record) {
    Expansion expansion = expander.expand({*m_records[record].payload, site, m_records[record].memory});
    m_warnings.erase(maker.id);
    if (!expansion.warnings.empty())
        m_warnings.emplace(maker.id, Warnings{maker.source, std::move(expansion.warnings)});
    if (expansion.isPartial)
        patchPieces(context.scene, maker, expansion, record);
    else
        replacePieces(context, maker, expansion, record);
}

void GeneratedNodes::replacePieces(const Context& context, const Maker& maker, const Expansion& expansion,
                                   Index record) {
    // What goes is removed before anything is added, because a new node may have the id of an old one.
    std::vector<PlacedPiece> old = std::move(m_records[record].pieces), pieces(expansion.pieces.size());
    std::unordered_map<uint64_t, size_t> places;
    for (size_t place = 0; !old.empty() && place < pieces.size(); ++place)
        places.emplace(expansion.pieces[place]->key, place);
    size_t lastPlace = 0;
    for (PlacedPiece& placed : old) {
        const auto place = places.find(placed.key);
        const auto wanted = place == places.end() ? nullptr : expansion.pieces[place->second];
        if (wanted && (placed.origin.lock() == wanted || hasSameTree(placed, *wanted))) {
            m_changes.structure = m_changes.structure || place->second < std::exchange(lastPlace, place->second);
            pieces[place->second] = std::move(placed);
        } else {
            removePiece(placed);
        }
    }

    for (size_t place = 0; place < pieces.size(); ++place) {
        PlacedPiece& placed = pieces[place];
        if (placed.origin.lock() != expansion.pieces[place])
            fillPiece(context.scene, maker, placed, expansion.pieces[place]);
        else if (!context.force)
            continue;
        for (const Index index : placed.entries) {
            const Node part = m_entries[index].node;
            const Index inner = expandMaker(context, {maker.source, index, part.id}, part, m_entries[index].record);
            m_entries[index].record = inner;
        }
    }
    m_records[record].pieces = std::move(pieces);
    linkTopLevel(record, maker.entry);
}

void GeneratedNodes::patchPieces(const Scene& scene, const Maker& maker, const Expansion& expansion, Index record) {
    std::vector<PlacedPiece>& pieces = m_records[record].pieces;
    bool changesTree = false;
    for (const std::shared_ptr<const Piece>& piece : expansion.pieces) {
        auto placed = std::ranges::lower_bound(pieces, piece->key, {}, &PlacedPiece::key);
        if (placed == pieces.end() || placed->key != piece->key)
            placed = pieces.insert(placed, {piece->key});
        if (piece->nodes.empty() || !hasSameTree(*placed, *piece)) {
            removePiece(*placed);
            changesTree = true;
        }
        fillPiece(scene, maker, *placed, piece);
    }
    if (changesTree) {
        std::erase_if(pieces, [](const PlacedPiece& placed) { return placed.entries.empty(); });
        linkTopLevel(record, maker.entry);
    }
}

void GeneratedNodes::fillPiece(const Scene& scene, const Maker& maker, PlacedPiece& placed,
                               const std::shared_ptr<const Piece>& piece) {
    if (placed.entries.empty())
        placed.entries = addEntries(scene, maker, *piece);
    placed.key = piece->key;
    placed.origin = piece;
    const std::optional<Piece> resolved = withNestedPartsResolved(*piece, maker.id, scene);
    copyValues(placed, resolved ? *resolved : *piece);
    setAssets(placed, piece->assets);
}

bool GeneratedNodes::hasSameTree(const PlacedPiece& placed, const Piece& piece) const {
    return std::ranges::equal(placed.entries, piece.nodes, [this](Index index, const Node& node) {
        const Entry& entry = m_entries[index];
        const NodeId localParent = entry.parent == entry.maker ? 0 : m_entries[entry.parent].localId;
        return entry.localId == node.id && localParent == node.parent && entry.node.type() == node.type();
    });
}

std::vector<GeneratedNodes::Index> GeneratedNodes::addEntries(const Scene& scene, const Maker& maker,
                                                              const Piece& piece) {
    std::vector<Index> added, ancestors;
    added.reserve(piece.nodes.size());
    for (const Node& part : piece.nodes) {
        Index previous = none;
        while (!ancestors.empty() && m_entries[ancestors.back()].localId != part.parent) {
            previous = ancestors.back();
            ancestors.pop_back();
        }
        const Index index = added.emplace_back(allocate(m_entries, m_freeEntries));
        Entry& entry = m_entries[index] = {.localId = part.id, .source = maker.source, .maker = maker.entry};
        entry.parent = ancestors.empty() ? maker.entry : ancestors.back();
        entry.node.parent = ancestors.empty() ? maker.id : m_entries[entry.parent].node.id;
        entry.node.id = generatedId(maker.id, part.id);
        while (scene.slotOf(entry.node.id) != noSlot || !m_indices.try_emplace(entry.node.id, index).second) {
            entry.node.id = entry.node.id % limits::nodeId + 1;
            m_changes.collided = true;
        }
        if (!ancestors.empty())
            (previous == none ? m_entries[entry.parent].firstChild : m_entries[previous].next) = index;
        ancestors.push_back(index);
        m_changes.entries.push_back(index);
        m_changes.structure = true;
    }
    return added;
}

void GeneratedNodes::copyValues(const PlacedPiece& placed, const Piece& piece) {
    const ReferenceVisitor pointAtGenerated{.node = [&](NodeId& target) {
        if (const auto part = std::ranges::find(piece.nodes, target, &Node::id); part != piece.nodes.end())
            target = m_entries[placed.entries[static_cast<size_t>(part - piece.nodes.begin())]].node.id;
    }};
    for (size_t place = 0; place < placed.entries.size(); ++place) {
        Node& current = m_entries[placed.entries[place]].node;
        Node wanted = piece.nodes[place];
        wanted.id = current.id;
        wanted.parent = current.parent;
        visitReferences(wanted, pointAtGenerated);
        if (wanted != current) {
            current = std::move(wanted);
            m_changes.entries.push_back(placed.entries[place]);
        }
    }
}

void GeneratedNodes::setAssets(PlacedPiece& placed, const std::vector<Shared<Asset>>& assets) {
    const std::vector<std::string> oldIds = std::exchange(placed.assetIds, {});
    for (const Shared<Asset>& asset : assets) {
        SharedAsset& shared = m_assets[placed.assetIds.emplace_back(asset->id)];
        m_changes.assets = m_changes.assets || shared.asset != asset;
        shared = {asset, shared.users + 1};
    }
    for (const std::string& id : oldIds)
        if (--m_assets.at(id).users == 0) {
            m_assets.erase(id);
            m_changes.assets = true;
        }
}

void GeneratedNodes::linkTopLevel(Index record, Index maker) {
    Index* link = &m_records[record].first;
    for (const PlacedPiece& placed : m_records[record].pieces)
        for (const Index index : placed.entries)
            if (m_entries[index].parent == maker) {
                *link = index;
                link = &m_entries[index].next;
            }
    *link = none;
}

void GeneratedNodes::removePiece(PlacedPiece& placed) {
    for (const Index index : placed.entries) {
        removeRecord(m_entries[index].record);
        m_indices.erase(m_entries[index].node.id);
        m_entries[index] = {};
        m_freeEntries.push_back(index);
        m_changes.entries.push_back(index);
        m_changes.structure = true;
    }
    placed.entries.clear();
    setAssets(placed, {});
}

void GeneratedNodes::removeRecord(Index record) {
    if (record == none)
        return;
    Record removed = std::exchange(m_records[record], {});
    for (PlacedPiece& placed : removed.pieces)
        removePiece(placed);
    m_warnings.erase(removed.makerId);
    m_sited.erase(record);
    m_freeRecords.push_back(record);
}

} // namespace standee
