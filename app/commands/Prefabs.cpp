#include "app/commands/Prefabs.h"

#include "app/commands/Extents.h"
#include "app/document/DisplayName.h"
#include "app/document/PartQueries.h"
#include "core/edit/Arrange.h"
#include "core/edit/ReferenceEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/path/PathExpander.h"
#include "core/prefab/PrefabEdits.h"
#include "core/prefab/PrefabExpander.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/Kinds.h"
#include "core/terrain/ChunkCount.h"
#include "core/terrain/TerrainExpander.h"

namespace standee {
namespace {

/// The height at which one node touches what it stands on.
double footHeightOf(const Stage& stage, Slot slot, bool hasGround) {
    const View front(Camera{.projection = Projection::Orthographic}, {}, stage.frameSize());
    Bounds bounds;
    for (const Vec3& corner : cornersOf(stage, slot, front))
        bounds.add(corner);
    const double origin = stage[slot].origin.y;
    if (bounds.empty())
        return origin;
    // Art often has a margin below its feet, so a pivot near the bottom of a sprite marks where it stands.
    const double rise = origin - bounds.min.y;
    if (stage[slot].drawable.sprite && rise >= 0 && rise <= (bounds.max.y - bounds.min.y) / 4)
        return origin;
    // A glow that reaches into the ground must not lift every copy off it.
    return hasGround ? std::max(bounds.min.y, std::min(origin, 0.)) : bounds.min.y;
}

/// Below the middle of the nodes, at the height of their lowest point.
Vec3 standingPointOf(Document& document, const NodeIds& ids) {
    const BakedScene& scene = document.scene();
    const Stage& stage = document.stage();
    const bool hasGround = !isTopDown(scene);
    Vec3 point = centreOf(scene, ids);
    std::optional<double> lowest;
    for (const NodeId id : ids)
        for (const Slot slot : scene.subtree(scene.slotOf(id)))
            if (stage[slot].drawable.draws() || scene.firstChild(slot) == noSlot) {
                const double foot = footHeightOf(stage, slot, hasGround);
                lowest = std::min(lowest.value_or(foot), foot);
            }
    point.y = lowest.value_or(point.y);
    return roundOffNoise(point);
}

/// Whether the node only holds others together, which the instance will do from now on.
bool isBareGroup(const Node& node) {
    Node bare = Node::named(node.name(), Group{});
    bare.id = node.id;
    bare.parent = node.parent;
    bare.position = node.position;
    bare.layer = node.layer;
    return node == bare;
}

bool hasOverrides(const BakedScene& scene, NodeId id) {
    if (scene.isGenerated(scene.slotOf(id)))
        return overrideOfPart(scene, id) != nullptr;
    const auto* instance = scene.node(id).as<Instance>();
    return instance && !instance->overrides.empty();
}

/// The node itself if it is an instance, or else the instance that it is a part of, or noSlot.
Slot nearestInstance(const BakedScene& scene, NodeId id) {
    if (!scene.find(id))
        return noSlot;
    return scene.node(id).as<Instance>() ? scene.slotOf(id) : scene.makerOf(scene.slotOf(id));
}

/// A night or a mist must not make a thumbnail or a ghost hard to see.
Header withPlainLight(Header header) {
    if (!header.usesLighting())
        return header;
    header.light = {};
    header.fog = {};
    for (Layer& layer : header.layers)
        layer.lit = false;
    return header;
}

} // namespace

bool canRestructureSelection(const Document& document) {
    const BakedScene& scene = document.scene();
    const auto isPart = [&](NodeId id) { return isClosedPart(document, scene.slotOf(id)); };
    return !document.selection().empty() &&
           !(scene.hasMakers() && std::ranges::any_of(document.topmostSelected(), isPart));
}

void makePrefabOfSelection(Document& document) {
    const NodeIds ids = inDocumentOrder(document.scene(), document.topmostSelected());
    const Vec3 origin = standingPointOf(document, ids);
    const Node first = document.scene().node(ids.front());
    const bool dissolvesGroup = ids.size() == 1 && isBareGroup(first) &&
                                document.scene().firstChild(document.scene().slotOf(first.id)) != noSlot;
    QString name = displayName(first);
    // A node is often named after its image, and two assets cannot share a name.
    if (document.authored().header().asset(name.toStdString()))
        name = Tr::tr("%1 prefab").arg(name);
    document.select(ids);
    const bool isMade = document.add(Tr::tr("Make prefab"), [&](Transaction& transaction) -> Result<NodeIds> {
        const Result<NodeId> instance =
            makePrefab(transaction, document.assetFolder(), dissolvesGroup ? ungroup(transaction, ids) : ids,
                       name.toStdString(), origin, document.file());
        if (!instance)
            return instance.error();
        if (dissolvesGroup) {
            const auto follow = [&](NodeId& target) { target = target == first.id ? *instance : target; };
            updateReferences(transaction, {.node = follow});
            transaction.updateHeader([&follow](Header& header) { follow(header.player.node); });
        }
        return NodeIds{*instance};
    });
    if (isMade)
        document.notify(Tr::tr("The prefab \"%1\" is now in Assets. Double-click any copy to change them all.")
                            .arg(toQt(selectedPrefab(document))));
}

void replaceSelectionWith(Document& document, const std::string& prefabAsset) {
    const NodeIds ids = document.topmostSelected();
    document.tryEditNodes(Tr::tr("Replace with %1").arg(toQt(prefabAsset)), ids,
                          [&](Transaction& transaction) { return replaceWith(transaction, ids, prefabAsset); });
}

bool canUnpackSelection(const Document& document) {
    return document.scene().hasMakers() && std::ranges::any_of(document.selection().ids(), [&document](NodeId id) {
               const Node* node = document.authored().find(id);
               return node && node->as<Instance>();
           });
}

void unpackSelection(Document& document) {
    document.tryEditAuthored(Tr::tr("Unpack"), [&document](Transaction& transaction) {
        return unpack(transaction, document.prepared(), document.selection().ids());
    });
}

std::string selectedPrefab(const Document& document) {
    const BakedScene& scene = document.scene();
    if (const auto ids = document.selectedAssets(); ids.size() == 1) {
        const Asset* asset = scene.header().asset(ids.front());
        return asset && asset->type == AssetType::Prefab ? asset->id : std::string();
    }
    const Slot instance = nearestInstance(scene, document.selection().active());
    return instance == noSlot ? std::string() : scene[instance].asset();
}

NodeId instanceToOpen(const Document& document) {
    const BakedScene& scene = document.scene();
    if (document.selection().empty()) {
        const std::string asset = selectedPrefab(document);
        const NodeIds instances = asset.empty() ? NodeIds() : instancesOf(document.authored(), asset);
        return instances.empty() ? 0 : instances.front();
    }
    const Slot instance = nearestInstance(scene, document.selection().active());
    return instance == noSlot || scene[instance].id == document.openInstance() ? 0 : scene[instance].id;
}

void openPrefab(Document& document, NodeId instance) {
    const BakedScene& scene = document.scene();
    const Slot slot = scene.slotOf(instance);
    if (hasPlaceholder(scene, slot)) {
        const std::optional<Text> cause = whyPrefabIsBroken(scene, scene[scene.sourceOf(slot)].asset());
        document.notify(Tr::tr("%1: %2").arg(Tr::tr("Edit Prefab"), toQt(cause.value_or(Text()))));
        return;
    }
    if (const Text cause = whyReadOnly(scene.header(), document.assetFolder(), scene[slot].asset()); !cause.empty()) {
        document.notify(Tr::tr("%1: %2").arg(Tr::tr("Edit Prefab"), toQt(cause)));
        return;
    }
    document.cancelGesture();
    document.setOpenInstance(instance);
    NodeIds inside = document.selection().ids();
    std::erase_if(inside, [&](NodeId id) { return !isInOpenPrefab(document, scene.slotOf(id)); });
    document.select(inside);
}

void closePrefab(Document& document) {
    const BakedScene& scene = document.scene();
    const NodeId closed = document.openInstance();
    const Slot around = scene.makerOf(scene.slotOf(closed));
    document.cancelGesture();
    document.setOpenInstance(around == noSlot ? 0 : scene[around].id);
    document.select({closed});
}

bool selectionHasOverrides(const Document& document) {
    return document.scene().hasMakers() && std::ranges::any_of(document.selection().ids(), [&document](NodeId id) {
               return hasOverrides(document.scene(), id);
           });
}

void resolveOverrides(Document& document, OverrideFate fate, const NodeIds& ids, const std::string& key) {
    const bool applies = fate == OverrideFate::Apply;
    const auto resolve = [&](Transaction& transaction) -> Status {
        for (const NodeId id : ids) {
            if (!document.scene().find(id) || !hasOverrides(document.scene(), id))
                continue;
            if (!applies)
                revertOverrides(transaction, document.scene(), id, key);
            else if (Status applied = applyOverrides(transaction, document.prepared(), id, key); !applied)
                return applied;
        }
        return Done{};
    };
    document.tryEditAuthored(applies ? Tr::tr("Apply to prefab") : Tr::tr("Revert to prefab"), resolve);
}

Scene bakedAlone(const Document& document, const Subtree& nodes) {
    Scene alone(withPlainLight(document.scene().header()), {});
    Transaction adding(alone);
    Subtree copy = nodes;
    copy.front().parent = 0;
    addCopy(adding, copy);
    adding.commit();
    if (std::ranges::all_of(nodes, hasDrawnKind))
        return alone;
    AssetLibrary assets = document.assets();
    const std::filesystem::path& folder = document.assetFolder();
    Expanders expanders{std::make_shared<PrefabExpander>(folder), std::make_shared<PathExpander>(assets, folder)};
    std::optional<BakedScene> baked(std::in_place, alone, expanders);
    // A ghost is baked at each move of the mouse, so a large terrain is left out.
    constexpr size_t maxChunks = 64;
    size_t chunks = 0;
    for (const Slot slot : baked->documentOrder())
        chunks += tileChunkCount((*baked)[slot]);
    if (chunks > 0 && chunks <= maxChunks) {
        expanders.push_back(std::make_shared<TerrainExpander>(assets, folder));
        baked.emplace(alone, expanders);
    }
    std::vector<Node> drawn;
    for (const Slot slot : baked->documentOrder()) {
        Node& node = drawn.emplace_back(asDrawnKind((*baked)[slot]));
        // The document has the picture of an animated tile only while its own scene shows that tile.
        if (!node.asset().empty() && document.assets().revisionOf(node.asset()) == 0)
            node.visible = false;
    }
    return {withPlainLight(baked->header()), std::move(drawn)};
}

} // namespace standee
