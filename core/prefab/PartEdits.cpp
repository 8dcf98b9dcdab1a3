#include "core/prefab/PartEdits.h"

#include "core/bake/Derived.h"
#include "core/classes/FieldReferences.h"
#include "core/edit/Arrange.h"
#include "core/edit/LayerEdits.h"
#include "core/prefab/Overrides.h"
#include "core/prefab/PartIds.h"
#include "core/prefab/PrefabDraft.h"
#include "core/prefab/PrefabFiles.h"

#include <algorithm>
#include <set>

namespace standee {
namespace {

/// A generated node that stands in the authored scene for the length of one edit.
struct StandIn {
    Node before;
    /// The instance of the file that it belongs to, and the way from there.
    NodeId source = 0;
    PartPath path;
    /// The end of `path`, from the open instance. Empty for a part that is not in there.
    PartPath pathInOpen;
};

Text fixedInTree(const Node& part) {
    return Text::tr(
               "%1 is a part of a prefab, and cannot be moved in the tree; edit the prefab, or unpack the instance")
        .arg(part.mention());
}

/// The keys of one terrain, with the tiles, heights and walls of another.
Terrain withCellsOf(Terrain terrain, const Terrain& cells) {
    terrain.wall = cells.wall;
    terrain.wallTop = cells.wallTop;
    terrain.heights = cells.heights;
    terrain.tileLayers = cells.tileLayers;
    terrain.walls = cells.walls;
    return terrain;
}

/// Whether the two are terrains that differ in what no key holds, and so no override.
bool differInCells(const Node& one, const Node& other) {
    const auto *ours = one.as<Terrain>(), *theirs = other.as<Terrain>();
    return ours && theirs && withCellsOf(*ours, *theirs) != *ours;
}

class PartEdit {
public:
    PartEdit(Transaction& transaction, const PreparedScene& prepared, const PartScope& scope)
        : m_transaction(transaction), m_scene(transaction.scene()), m_folder(prepared.folder()) {
        const BakedScene& baked = prepared.baked();
        if (const Node* open = baked.find(scope.openInstance); open && open->as<Instance>()) {
            m_open = open->id;
            m_openAsset = open->asset();
        }
        collectStandIns(baked, scope.nodes);
        for (const Shared<Asset>& asset : baked.header().assets)
            if (!m_scene.header().asset(asset->id) && !asset->bakedImage)
                m_lentAssets.push_back(asset);
        m_bakedLayers = baked.header().layers;
        m_lentLayers = existingLayers(baked.header()) & ~existingLayers(m_scene.header());
    }

    Result<MovedIds> run(const std::function<Status(Transaction&)>& change) {
        putStandInsIn();
        const size_t mark = m_transaction.stepCount();
        if (const Status changed = change(m_transaction); !changed)
            return changed.error();
        for (const NodeId id : m_transaction.addedSince(mark))
            if (m_scene.find(id))
                m_added.insert(id);
        if (const Status checked = checkTree(); !checked)
            return checked.error();
        if (const Status written = m_open != 0 && m_scene.find(m_open) ? writeOpenPrefab() : Done{}; !written)
            return written.error();
        recordOverrides();
        takeStandInsOut();
        takeBackLoans(mark);
        return std::move(m_movedIds);
    }

private:
    void collectStandIns(const BakedScene& baked, const NodeIds& named) {
        // Outer makers come first, because their paths are shorter.
        std::set<std::pair<size_t, Slot>> makers;
        const auto addMakersFrom = [&](Slot maker) {
            for (; maker != noSlot; maker = baked.makerOf(maker))
                makers.emplace(baked.partPathOf(maker).size(), maker);
        };
        for (const NodeId id : named)
            if (baked.find(id))
                addMakersFrom(baked.makerOf(ownerOf(baked, baked.slotOf(id))));
        const Slot open = m_open == 0 ? noSlot : baked.slotOf(m_open);
        addMakersFrom(open);
        const size_t openDepth = open == noSlot ? 0 : baked.partPathOf(open).size();
        for (const auto& maker : makers)
            for (const Slot slot : baked.madeBy(maker.second)) {
                StandIn part{baked[slot], baked[baked.sourceOf(slot)].id, baked.partPathOf(slot)};
                for (Slot above = maker.second; above != noSlot; above = baked.makerOf(above))
                    if (above == open)
                        part.pathInOpen.assign(part.path.begin() + static_cast<std::ptrdiff_t>(openDepth),
                                               part.path.end());
                m_indices.emplace(part.before.id, m_standIns.size());
                m_standIns.push_back(std::move(part));
            }
    }

    const StandIn* standIn(NodeId id) const {
        const auto found = m_indices.find(id);
        return found == m_indices.end() ? nullptr : &m_standIns[found->second];
    }

    bool isInOpenPrefab(NodeId id) const { return standIn(id) && standIn(id)->pathInOpen.size() == 1; }

    void putStandInsIn() {
        m_transaction.updateHeader([this](Header& header) {
            header.layers = m_bakedLayers;
            header.assets.insert(header.assets.end(), m_lentAssets.begin(), m_lentAssets.end());
        });
        std::unordered_map<NodeId, NodeId> firstOwnChild;
        for (const StandIn& part : m_standIns) {
            const Slot first = m_scene.firstChild(m_scene.slotOf(part.before.parent));
            const auto own = firstOwnChild.try_emplace(part.before.parent, first == noSlot ? 0 : m_scene[first].id);
            m_transaction.add(part.before, own.first->second);
        }
    }

    Status checkTree() const {
        for (size_t index = 0; index < m_standIns.size(); ++index) {
            const StandIn& part = m_standIns[index];
            const Slot slot = m_scene.slotOf(part.before.id);
            if (slot == noSlot)
                continue;
            if (isInOpenPrefab(part.before.id)) {
                if (!m_scene.isWithin(slot, m_scene.slotOf(m_open)))
                    return Text::tr("%1 cannot be moved out of its prefab; cut it, and paste it outside")
                        .arg(part.before.mention());
                continue;
            }
            if (differInCells(part.before, m_scene[slot]))
                return Text::tr("%1 is a part of a prefab, and one copy cannot have tiles or heights of its own; edit "
                                "the prefab, or unpack the instance")
                    .arg(part.before.mention());
            const auto next = m_indices.find(m_scene.nextSiblingId(part.before.id));
            if (m_scene[slot].parent != part.before.parent || m_scene[slot].type() != part.before.type() ||
                (next != m_indices.end() && next->second < index))
                return fixedInTree(part.before);
        }
        return Done{};
    }

    /// What an edit adds while a prefab is open belongs to it, wherever the tool has put it.
    Status gatherNewNodes() {
        NodeIds outside;
        for (const NodeId id : m_added) {
            const Slot slot = m_scene.slotOf(id);
            if (m_scene[slot].as<Camera>())
                return Text::tr("%1 is a camera, which cannot be a part of a prefab").arg(m_scene[slot].mention());
            const StandIn* parent = standIn(m_scene[slot].parent);
            const bool isPlaced = m_scene[slot].parent == m_open || (parent && parent->pathInOpen.size() == 1);
            if (!isPlaced && !m_added.contains(m_scene[slot].parent) && !m_scene.isWithin(m_scene.slotOf(m_open), slot))
                outside.push_back(id);
        }
        const LayerId layer = m_scene.layerOf(m_scene.slotOf(m_open));
        for (const NodeId id : outside) {
            const LayerId own = m_scene.layerOf(m_scene.slotOf(id));
            m_transaction.update(id,
                                 [&](Node& node) { node.layer = own == layer ? std::nullopt : std::optional(own); });
        }
        return reparent(m_transaction, outside, m_open);
    }

    /// The nodes under the open instance that are to be its prefab's, in document order.
    std::vector<Node> openContents() const {
        std::vector<Node> contents;
        std::unordered_set<NodeId> included;
        for (const Slot slot : m_scene.subtree(m_scene.slotOf(m_open))) {
            const Node& node = m_scene[slot];
            const bool isNew = m_added.contains(node.id) && node.parent == m_open;
            if (standIn(node.id) ? isInOpenPrefab(node.id) : isNew || included.contains(node.parent)) {
                included.insert(node.id);
                contents.push_back(node);
            }
        }
        return contents;
    }

    Status writeOpenPrefab() {
        if (Status gathered = gatherNewNodes(); !gathered)
            return gathered;
        const Header level = m_scene.header();
        const Scene* old = prefabSceneOf(level, m_folder, m_openAsset);
        if (!old)
            return Text::tr("the prefab of %1 cannot be read").arg(m_scene.node(m_open).mention());
        if (Text cause = whyReadOnly(level, m_folder, m_openAsset); !cause.empty())
            return cause;
        PrefabDraft draft(level, m_folder, prefabKey(m_folder, level.asset(m_openAsset)->path), *old);
        const auto localId = [this](NodeId id) {
            return id == m_open ? 0 : standIn(id) ? standIn(id)->path.back() : id;
        };

        const ReferenceVisitor pointIntoPrefab = pointingIntoPrefab(level, m_scene.node(m_open));

        const std::vector<Node> contents = openContents();
        std::vector<Node> parts;
        for (const Node& node : contents) {
            const StandIn* part = standIn(node.id);
            if (part && !old->find(localId(node.id)))
                return Text::tr("the prefab of %1 cannot be read").arg(m_scene.node(m_open).mention());
            // A part starts from the prefab's own node, so that this instance's overrides do not leak into it.
            const bool isEdited = part && part->before.type() == node.type();
            Node& written = parts.emplace_back(isEdited ? old->node(localId(node.id)) : draft.imported(node));
            written.id = localId(node.id);
            written.parent = localId(node.parent);
            if (isEdited && differInCells(part->before, node))
                written.edit<Terrain>() = withCellsOf(*written.as<Terrain>(), *draft.imported(node).as<Terrain>());
            visitReferences(written, pointIntoPrefab);
            if (!part)
                m_movedIds.emplace(node.id, generatedId(m_open, node.id));
        }
        replaceParts(draft, *old, parts);
        for (const StandIn& part : m_standIns) {
            Override changes = changesTo(part);
            if (part.pathInOpen.empty() || changes.empty())
                continue;
            dropShadowingOverride(part, changes);
            changes.part = part.pathInOpen;
            visitReferences(changes, pointIntoPrefab);
            draft.apply(changes);
        }
        draft.commit(m_transaction);
        for (const auto& moved : m_movedIds)
            if (m_scene.find(moved.first))
                m_transaction.remove(moved.first);
        return Done{};
    }

    /// The prefab's cameras keep their places, so that an edit which changes nothing leaves the file as it is.
    static void replaceParts(PrefabDraft& draft, const Scene& old, std::vector<Node> parts) {
        const std::vector<Slot> oldParts = partsOf(old);
        const std::unordered_set<Slot> wasPart(oldParts.begin(), oldParts.end());
        for (std::ptrdiff_t index = 0; const Slot slot : old.documentOrder()) {
            if (!wasPart.contains(slot))
                parts.insert(parts.begin() + std::min(index, std::ssize(parts)), old[slot]);
            ++index;
        }
        draft.nodes = std::move(parts);
    }

    /// What the edit did to a part. One that it removed is hidden, unless it went with its parent or left the prefab.
    Override changesTo(const StandIn& part) const {
        if (const Node* now = m_scene.find(part.before.id))
            return now->type() == part.before.type() ? differencesBetween(part.before, *now) : Override{};
        if (!m_scene.find(part.before.parent) || isInOpenPrefab(part.before.id))
            return {};
        return {.keys = {{"visible", false}}};
    }

    /// A value that is set in the open prefab must show in the instance through which it was set.
    void dropShadowingOverride(const StandIn& part, const Override& changes) {
        const auto dropFrom = [](std::vector<OverriddenValue>& values, const std::vector<OverriddenValue>& set) {
            std::erase_if(values, [&set](const OverriddenValue& each) {
                return std::ranges::count(set, each.key, &OverriddenValue::key) > 0;
            });
        };
        m_transaction.update(part.source, [&](Node& node) {
            std::vector<Override>& overrides = node.edit<Instance>().overrides;
            for (Override& each : overrides)
                if (each.part == part.path) {
                    dropFrom(each.keys, changes.keys);
                    dropFrom(each.properties, changes.properties);
                }
            std::erase_if(overrides, [](const Override& each) { return each.empty(); });
        });
    }

    void recordOverrides() {
        for (const StandIn& part : m_standIns) {
            const Node* source = m_scene.find(part.source);
            if (!part.pathInOpen.empty() || !source || !source->as<Instance>())
                continue;
            Override changes = changesTo(part);
            changes.part = part.path;
            if (!changes.empty())
                m_transaction.update(part.source,
                                     [&changes](Node& node) { node.edit<Instance>().addOverride(changes); });
        }
    }

    void takeStandInsOut() {
        for (const StandIn& part : m_standIns) {
            if (!m_scene.find(part.before.id))
                continue;
            NodeIds strangers;
            for (const Slot child : m_scene.children(m_scene.slotOf(part.before.id)))
                if (!standIn(m_scene[child].id))
                    strangers.push_back(m_scene[child].id);
            // This moves them up the tree, so it cannot pass the limit on depth.
            static_cast<void>(reparent(m_transaction, strangers, part.source));
        }
        for (const StandIn& part : m_standIns)
            if (m_scene.find(part.before.id))
                m_transaction.remove(part.before.id);
    }

    /// Removes the assets and layers that only the baked header had, except those that the file has come to use.
    void takeBackLoans(size_t mark) {
        std::set<std::string> unusedAssets;
        for (const Shared<Asset>& asset : m_lentAssets)
            unusedAssets.insert(asset->id);
        LayerMask unusedLayers = m_lentLayers;
        for (const NodeId id : m_transaction.touchedSince(mark))
            if (const Node* found = m_scene.find(id)) {
                Node node = *found;
                visitReferences(node, m_scene.header(),
                                {.asset = [&](const std::string& asset) { unusedAssets.erase(asset); },
                                 .layer = [&](LayerId layer) { unusedLayers &= ~layerBit(layer); }});
            }
        m_transaction.updateHeader([&](Header& header) {
            std::erase_if(header.assets, [&](const Shared<Asset>& asset) { return unusedAssets.contains(asset->id); });
            std::erase_if(header.layers, [&](const Layer& layer) { return (unusedLayers & layerBit(layer.id)) != 0; });
        });
    }

    Transaction& m_transaction;
    const Scene& m_scene;
    std::filesystem::path m_folder;
    NodeId m_open = 0;
    std::string m_openAsset;
    /// Each after its parent and its earlier siblings.
    std::vector<StandIn> m_standIns;
    std::unordered_map<NodeId, size_t> m_indices;
    /// The parts' own assets and layers, which the authored header needs for as long as they stand in it.
    std::vector<Shared<Asset>> m_lentAssets;
    std::vector<Layer> m_bakedLayers;
    LayerMask m_lentLayers = 0;
    std::set<NodeId> m_added;
    MovedIds m_movedIds;
};

} // namespace

bool involvesParts(const BakedScene& scene, const PartScope& scope) {
    return scene.hasMakers() && (scope.openInstance != 0 || std::ranges::any_of(scope.nodes, [&scene](NodeId id) {
                                     return scene.find(id) && scene.isGenerated(ownerOf(scene, scene.slotOf(id)));
                                 }));
}

Result<MovedIds> editWithParts(Transaction& transaction, const PreparedScene& scene, const PartScope& scope,
                               const std::function<Status(Transaction&)>& change) {
    if (involvesParts(scene.baked(), scope))
        return PartEdit(transaction, scene, scope).run(change);
    const Status changed = change(transaction);
    return changed ? Result<MovedIds>(MovedIds()) : changed.error();
}

} // namespace standee
