#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"
#include "core/edit/Arrange.h"
#include "core/prefab/HeaderImport.h"
#include "core/scene/AssetPaths.h"
#include "render/runtimes/cpp/Carrying.h"
#include "render/runtimes/cpp/World.h"

#include <algorithm>

namespace standee::runtime {
namespace {

/// 1 for a node without children.
int levelsOf(const SceneTree& scene, Slot top) {
    int below = 0;
    for (const Slot child : scene.children(top))
        below = std::max(below, levelsOf(scene, child));
    return below + 1;
}

/// The header of `from`, such that `to` can load the assets of these nodes. The levels of one project share their
/// files.
Header headerForExport(const World& from, const World& to, const Subtree& nodes) {
    Header header = from.scene.header();
    if (from.source.files == to.source.files)
        return header;
    std::set<std::string> used;
    const auto use = [&used](const std::string& id) { used.insert(id); };
    forEachDefaultAsset(header, use);
    for (standee::Node node : nodes) {
        forEachAssetOf(node, header, use);
        visitAtlas(node, use);
    }
    const std::filesystem::path& folder = to.prefabs.folder();
    for (Shared<Asset>& asset : header.assets) {
        if (!used.contains(asset->id))
            continue;
        const Asset* namesake = from.source.files->isPacked() ? nullptr : to.scene.header().asset(asset->id);
        if (!namesake || rebased(*namesake, folder, folder) != rebased(*asset, from.prefabs.folder(), folder))
            asset = withoutFiles(*asset, from.assets);
    }
    return header;
}

/// A layer that only `to` has is seen by a world camera, and not by a HUD camera.
LayerMask maskByNames(const Camera& camera, const Header& from, const Header& to) {
    LayerMask mask = camera.isHud() ? 0 : allLayers;
    for (const Layer& layer : from.layers)
        if (const Layer* match = to.layerNamed(layer.name))
            mask = (camera.cullingMask & layerBit(layer.id)) != 0 ? mask | layerBit(match->id)
                                                                  : mask & ~layerBit(match->id);
    return mask;
}

/// Points the nodes' assets, layers and classes at those of `to`, and returns its header with the ones that it lacked.
Header importInto(const World& from, const World& to, Subtree& nodes) {
    const Header exported = headerForExport(from, to, nodes);
    Header header = to.scene.header();
    HeaderImport headers(exported, from.prefabs.folder(), header, to.prefabs.folder());
    for (standee::Node& node : nodes) {
        fillDefaults(node, exported);
        headers.translate(node);
        visitAtlas(node, [&headers](std::string& id) { id = headers.assetFor(id); });
    }
    if (!headers.layersLeftOut().empty())
        fail(Text::tr("the other level has no room for the layer \"%1\"").arg(headers.layersLeftOut().front()));
    for (standee::Node& node : nodes)
        if (const auto* camera = node.as<Camera>())
            node.edit<Camera>().cullingMask = maskByNames(*camera, exported, header);
    return header;
}

/// `top` has the transform and the parent that it is to have in `to`.
Id moveAcross(World& from, World& to, const standee::Node& top) {
    Subtree nodes;
    std::unordered_map<NodeId, NodeId> ids;
    for (const Slot slot : from.scene.subtree(from.scene.slotOf(top.id))) {
        const NodeId id = nodes.emplace_back(from.scene[slot]).id;
        ids.emplace(id, to.scene.find(id) ? to.scene.freshId() : id);
    }
    nodes.front() = top;
    const Header header = importInto(from, to, nodes);
    const bool gainsAssets = header.assets.size() != to.scene.header().assets.size();
    // The id of a node that is left behind may be another's in the new level.
    const ReferenceVisitor follow{.node = [&ids](NodeId& id) { id = ids.contains(id) ? ids.at(id) : 0; }};
    to.edit([&](Transaction& transaction) {
        transaction.updateHeader([&header](Header& edited) { edited = header; });
        for (standee::Node node : nodes) {
            node.parent = node.id == top.id ? top.parent : ids.at(node.parent);
            node.id = ids.at(node.id);
            visitReferences(node, follow);
            transaction.add(std::move(node));
        }
    });
    if (gainsAssets)
        to.loadAssets();
    for (const auto& entry : ids)
        to.copyState(from, entry.first, entry.second);
    from.remove(top.id);
    return ids.at(top.id);
}

Node moveUnder(const Node& node, World& to, Slot parent, bool keepWorld) {
    World& from = World::of(node);
    from.requireIdle();
    const Slot slot = from.slotOf(node);
    if (&from == &to && to.scene.isWithin(parent, slot))
        fail(Text::tr("%1: %2").arg(from.scene[slot].mention()).arg(Text::tr("a node cannot be moved into itself")));
    if (const Status fits = checkDepth(to.scene, parent, levelsOf(from.scene, slot)); !fits)
        fail(fits.error());
    standee::Node moved = from.scene[slot];
    moved.parent = to.scene[parent].id;
    if (keepWorld && (&from != &to || parent != from.scene.parentOf(slot)))
        keepInPlace(moved, from.scene, slot, to.scene, parent, from.stage().frameSize());
    if (&from != &to)
        return to.handle(moveAcross(from, to, moved));
    from.edits.noteEdit(from.scene[slot]);
    from.edit([&moved](Transaction& transaction) {
        transaction.move(moved.id, moved.parent);
        transaction.update(moved.id, [&moved](standee::Node& edited) { edited = moved; });
    });
    return node;
}

} // namespace

Node Node::reparent(const Node& parent, bool keepWorld) const {
    World& world = World::of(parent);
    return moveUnder(*this, world, world.slotOf(parent), keepWorld);
}

Node Node::reparent(const Scene& scene, bool keepWorld) const {
    return moveUnder(*this, *scene.m_world, rootSlot, keepWorld);
}

} // namespace standee::runtime
