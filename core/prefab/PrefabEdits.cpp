#include "core/prefab/PrefabEdits.h"

#include "core/base/Files.h"
#include "core/edit/Arrange.h"
#include "core/edit/ReferenceEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/prefab/PartIds.h"
#include "core/prefab/PrefabDraft.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/AssetPaths.h"
#include "core/scene/Kinds.h"

#include <algorithm>
#include <utility>

namespace standee {
namespace {

constexpr std::string_view propertyPrefix = "properties/";

/// `prefabs/NAME.standee` in `base`, with a number if that file is taken.
std::filesystem::path freePrefabFile(const Header& header, const std::filesystem::path& base, std::string name) {
    constexpr std::string_view unsafe = R"(/\:*?"<>|.)";
    std::ranges::replace_if(
        name,
        [&](char each) {
            return static_cast<unsigned char>(each) < ' ' || unsafe.find(each) != std::string_view::npos;
        },
        '-');
    for (int number = 1;; ++number) {
        std::filesystem::path file =
            base / "prefabs" / pathFromUtf8(name + (number == 1 ? "" : ' ' + std::to_string(number)) + ".standee");
        if (!anySpelling(file) && !header.prefabs.contains(prefabKey(file.parent_path(), utf8Of(file.filename()))))
            return file;
    }
}

/// Lets the prefab's file be opened and rendered by itself.
Node cameraForPrefab(const Scene& level) {
    Node camera = Node::named("Camera", Camera{.background = {0x60, 0x64, 0x6c}});
    camera.id = level.freshId();
    camera.position = isTopDown(level) ? Vec3(0, 1, 8) : Vec3(0, 4, 8);
    camera.rotation.x = isTopDown(level) ? 0 : -20;
    return camera;
}

/// Gives the holder the layer of its children, preferably the world's, and lets those that are on it inherit it.
void hoistLayer(Transaction& transaction, NodeId holder) {
    const Scene& scene = transaction.scene();
    const Slot slot = scene.slotOf(holder);
    std::vector<std::pair<NodeId, LayerId>> children;
    for (const Slot child : scene.children(slot))
        children.emplace_back(scene[child].id, scene.layerOf(child));
    const bool usesWorld = std::ranges::count(children, worldLayer(scene), &std::pair<NodeId, LayerId>::second) > 0;
    const LayerId common = usesWorld ? worldLayer(scene) : children.front().second;
    if (common != scene.layerOf(slot))
        transaction.update(holder, [common](Node& node) { node.layer = common; });
    for (const auto& child : children)
        transaction.update(child.first, [&](Node& node) {
            node.layer = child.second == common ? std::nullopt : std::optional(child.second);
        });
}

void removeChildren(Transaction& transaction, NodeId id) {
    const Scene& scene = transaction.scene();
    for (const Slot child : scene.children(scene.slotOf(id)))
        transaction.remove(scene[child].id);
}

/// What pointed at the nodes that have become a prefab comes to point at the parts of its instance.
void pointAtParts(Transaction& transaction, NodeId instance, const std::vector<Node>& parts) {
    const Scene& scene = transaction.scene();
    const auto follow = [&](NodeId& target) {
        if (target == 0 || scene.find(target))
            return;
        const PartPath path = std::ranges::count(parts, target, &Node::id) > 0
                                  ? PartPath{target}
                                  : PartLookup(scene.header()).pathAmong(parts, target);
        if (!path.empty())
            target = bakedIdOf(instance, path);
    };
    updateReferences(transaction, {.node = follow});
    transaction.updateHeader([&follow](Header& header) { follow(header.player.node); });
}

/// Removes from `changes` the values that `key` names, and returns them.
Override takeKeys(Override& changes, const std::string& key) {
    if (key.empty())
        return std::exchange(changes, Override{changes.part});
    Override taken{changes.part};
    const bool isProperty = key.starts_with(propertyPrefix);
    std::vector<OverriddenValue>& values = isProperty ? changes.properties : changes.keys;
    const auto found =
        std::ranges::find(values, key.substr(isProperty ? propertyPrefix.size() : 0), &OverriddenValue::key);
    if (found != values.end()) {
        (isProperty ? taken.properties : taken.keys).push_back(*found);
        values.erase(found);
    }
    return taken;
}

/// Offers the chosen overrides to `take`, and removes those for which it returns true.
void removeOverrides(Transaction& transaction, const BakedScene& scene, NodeId id, const std::string& key,
                     const std::function<bool(const Override&)>& take) {
    const Slot slot = scene.slotOf(id);
    if (slot == noSlot || !scene[scene.sourceOf(slot)].as<Instance>())
        return;
    const PartPath path = scene.partPathOf(slot);
    transaction.update(scene[scene.sourceOf(slot)].id, [&](Node& node) {
        std::vector<Override>& overrides = node.edit<Instance>().overrides;
        for (Override& changes : overrides) {
            Override rest = changes;
            if ((path.empty() || changes.part == path) && take(takeKeys(rest, key)))
                changes = rest;
        }
        std::erase_if(overrides, [](const Override& changes) { return changes.empty(); });
    });
}

} // namespace

Result<NodeId> makePrefab(Transaction& transaction, const std::filesystem::path& folder, const NodeIds& ids,
                          const std::string& name, const Vec3& origin, const std::filesystem::path& sceneFile) {
    const Scene& scene = transaction.scene();
    if (ids.empty() || name.empty())
        return Text::tr("a prefab needs a name and at least one node");
    for (const NodeId id : ids)
        for (const Slot slot : scene.subtree(scene.slotOf(id)))
            if (scene[slot].as<Camera>())
                return Text::tr("%1 is a camera, which cannot be a part of a prefab").arg(scene[slot].mention());
    Result<NodeId> holder = group(transaction, ids, name);
    if (!holder)
        return holder;
    const Vec3 step = origin - originOf(scene, *holder);
    moveBy(transaction, {*holder}, step);
    moveBy(transaction, ids, -step);
    hoistLayer(transaction, *holder);

    const std::filesystem::path owner =
        scene.header().project.empty() ? sceneFile : resolvePath(folder, scene.header().project);
    const std::filesystem::path file =
        freePrefabFile(scene.header(), owner.empty() ? folder : owner.parent_path(), name);
    const std::string key = prefabKey(file.parent_path(), utf8Of(file.filename()));
    Header own{.layers = scene.header().layers, .project = scene.header().project};
    const Scene blank(rebased(own, folder, pathFromUtf8(key).parent_path()), {});
    const Header level = scene.header();
    PrefabDraft draft(level, folder, key, blank);
    for (const Slot slot : scene.subtree(scene.slotOf(*holder))) {
        if (scene[slot].id == *holder)
            continue;
        Node& part = draft.nodes.emplace_back(draft.imported(scene[slot]));
        part.parent = part.parent == *holder ? 0 : part.parent;
    }
    draft.nodes.push_back(cameraForPrefab(scene));
    draft.commit(transaction);

    const Asset asset{.id = level.freeAssetId(name),
                      .type = AssetType::Prefab,
                      .path = writtenPath(folder, file),
                      .inProject = !level.project.empty()};
    transaction.updateHeader([&asset](Header& header) { header.assets.emplace_back(asset); });
    if (ids == NodeIds{level.player.node})
        transaction.updateHeader([&holder](Header& header) { header.player.node = *holder; });
    removeChildren(transaction, *holder);
    transaction.update(*holder, [&asset](Node& node) { node.payload = Payload(Instance{asset.id}); });
    pointAtParts(transaction, *holder, draft.nodes);
    return holder;
}

Status unpack(Transaction& transaction, const PreparedScene& scene, const NodeIds& ids) {
    const BakedScene& baked = scene.baked();
    // The bake goes stale with the first step, so the parts are read before.
    const Header& bakedHeader = baked.header();
    std::vector<std::pair<NodeId, std::vector<Node>>> unpacked;
    for (const NodeId id : ids) {
        const Node* instance = scene.authored().find(id);
        if (!instance || !instance->as<Instance>())
            continue;
        if (!prefabSceneOf(bakedHeader, scene.folder(), instance->asset()))
            return Text::tr("the prefab of %1 cannot be read").arg(instance->mention());
        std::vector<Node>& parts = unpacked.emplace_back(id, std::vector<Node>()).second;
        for (const Slot slot : baked.madeBy(baked.slotOf(id)))
            parts.push_back(baked[slot]);
    }
    Header header = scene.authored().header();
    HeaderImport headers(bakedHeader, scene.folder(), header, scene.folder());
    for (auto& [id, parts] : unpacked) {
        const Scene& authored = transaction.scene();
        const Slot first = authored.firstChild(authored.slotOf(id));
        const NodeId ownChild = first == noSlot ? 0 : authored[first].id;
        transaction.update(id, [](Node& node) { node.payload = {}; });
        for (Node& part : parts) {
            headers.translate(part);
            transaction.add(part, part.parent == id ? ownChild : 0);
        }
    }
    transaction.updateHeader([&header](Header& edited) { edited = header; });
    return Done{};
}

Status replaceWith(Transaction& transaction, const NodeIds& ids, const std::string& prefabAsset) {
    const Scene& scene = transaction.scene();
    for (const NodeId id : ids) {
        const Node* old = scene.find(id);
        if (!old)
            continue;
        if (old->as<Camera>())
            return Text::tr("%1 is a camera, which cannot be replaced with a prefab").arg(old->mention());
        const bool wasInstance = old->as<Instance>() != nullptr;
        if (!wasInstance)
            removeChildren(transaction, id);
        transaction.update(id, [&](Node& node) {
            if (node.name() == node.asset())
                node.details.edit().name = prefabAsset;
            if (!wasInstance)
                node.payload = Payload(Instance{});
            node.setAsset(prefabAsset);
        });
    }
    return Done{};
}

NodeIds instancesOf(const Scene& scene, const std::string& prefabAsset) {
    NodeIds ids;
    for (const Slot slot : scene.documentOrder())
        if (scene[slot].as<Instance>() && scene[slot].asset() == prefabAsset)
            ids.push_back(scene[slot].id);
    return ids;
}

const Override* overrideOfPart(const BakedScene& scene, NodeId part) {
    const Slot slot = scene.slotOf(part);
    const Instance* instance = slot == noSlot ? nullptr : scene[scene.sourceOf(slot)].as<Instance>();
    return instance ? instance->overrideOf(scene.partPathOf(slot)) : nullptr;
}

std::vector<std::string> overriddenKeys(const BakedScene& scene, NodeId part) {
    std::vector<std::string> keys;
    if (const Override* changes = overrideOfPart(scene, part)) {
        for (const OverriddenValue& each : changes->keys)
            keys.push_back(each.key);
        for (const OverriddenValue& each : changes->properties)
            keys.push_back(std::string(propertyPrefix) + each.key);
    }
    return keys;
}

void revertOverrides(Transaction& transaction, const BakedScene& scene, NodeId id, const std::string& key) {
    removeOverrides(transaction, scene, id, key, [](const Override&) { return true; });
}

Status applyOverrides(Transaction& transaction, const PreparedScene& scene, NodeId id, const std::string& key) {
    const BakedScene& baked = scene.baked();
    const Slot slot = baked.slotOf(id);
    if (slot == noSlot || !baked[baked.sourceOf(slot)].as<Instance>())
        return Done{};
    const Node& instance = baked[baked.sourceOf(slot)];
    // The transaction's header, since an earlier step of it may have made a new version of this prefab.
    const Header level = transaction.scene().header();
    const Scene* prefab = prefabSceneOf(level, scene.folder(), instance.asset());
    if (!prefab)
        return Text::tr("the prefab of %1 cannot be read").arg(instance.mention());
    if (Text cause = whyReadOnly(level, scene.folder(), instance.asset()); !cause.empty())
        return cause;
    PrefabDraft draft(level, scene.folder(), prefabKey(scene.folder(), level.asset(instance.asset())->path), *prefab);
    const ReferenceVisitor pointIntoPrefab = pointingIntoPrefab(level, instance);
    removeOverrides(transaction, baked, id, key, [&](Override changes) {
        visitReferences(changes, pointIntoPrefab);
        return draft.apply(changes);
    });
    draft.commit(transaction);
    return Done{};
}

void reloadPrefab(Transaction& transaction, const std::string& key) {
    transaction.updateHeader([&key](Header& header) { header.prefabs[key] = readPrefabFile(key); });
}

} // namespace standee
