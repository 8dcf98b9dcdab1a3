#include "core/edit/HeaderPatch.h"

#include <algorithm>

#include "core/property/Tables.h"
#include "core/scene/PrefabFile.h"

namespace standee {
namespace {

template <class T>
void patchValue(T& current, const T& from, const T& to) {
    if (from != to)
        current = to;
}

/// For a value that may have been changed again since. The later change then stands.
template <class T>
void patchUnlessChanged(T& current, const T& from, const T& to) {
    if (current == from)
        current = to;
}

/// Key by key, and each component of a vector apart.
template <class Owner>
void patchProperties(const Table<Owner>& table, Owner& current, const Owner& from, const Owner& to) {
    for (const Property<Owner>& property : table) {
        const Value now = property.get(current), old = property.get(from), wanted = property.get(to);
        if (old == wanted)
            continue;
        Components numbers = Components::of(now);
        if (now == old) {
            assign(current, property, wanted);
        } else if (numbers.count > 1 && now.index() == old.index() && now.index() == wanted.index()) {
            for (int index = 0; index < numbers.count; ++index)
                patchUnlessChanged(numbers.values[index], Components::of(old).values[index],
                                   Components::of(wanted).values[index]);
            assign(current, property, numbers.toValue());
        }
    }
}

void patchItem(Layer& current, const Layer& from, const Layer& to) {
    patchProperties(layerTable(), current, from, to);
}

void patchItem(ClassDefinition& current, const ClassDefinition& from, const ClassDefinition& to) {
    patchProperties(classTable(), current, from, to);
    patchUnlessChanged(current.fields, from.fields, to.fields);
}

void patchItem(Shared<Asset>& current, const Shared<Asset>& from, const Shared<Asset>& to) {
    if (current->type != from->type || current->type != to->type)
        return;
    Asset& asset = current.edit();
    patchProperties(assetTable(asset.type), asset, *from, *to);
    patchUnlessChanged(asset.frames, from->frames, to->frames);
    patchUnlessChanged(asset.clips, from->clips, to->clips);
    patchUnlessChanged(asset.autotiles, from->autotiles, to->autotiles);
    patchUnlessChanged(asset.shape, from->shape, to->shape);
    patchUnlessChanged(asset.tileShape, from->tileShape, to->tileShape);
    patchUnlessChanged(asset.label, from->label, to->label);
}

void patchItem(Node& current, const Node& from, const Node& to) {
    if (current.type() != from.type() || current.type() != to.type())
        return;
    patchProperties(nodeTable(current.type()), current, from, to);
    patchUnlessChanged(current.details.edit().properties, from.details->properties, to.details->properties);
    if (current.as<Instance>())
        patchUnlessChanged(current.edit<Instance>().overrides, from.as<Instance>()->overrides,
                           to.as<Instance>()->overrides);
    if (!current.as<Terrain>())
        return;
    const auto patchCells = [&](auto... members) {
        (patchUnlessChanged(current.edit<Terrain>().*members, from.as<Terrain>()->*members, to.as<Terrain>()->*members),
         ...);
    };
    patchCells(&Terrain::wall, &Terrain::wallTop, &Terrain::heights, &Terrain::tileLayers, &Terrain::walls);
}

template <class T>
void patchList(std::vector<T>& current, const std::vector<T>& from, const std::vector<T>& to, const auto& idOf) {
    if (current == from || from == to) {
        patchValue(current, from, to);
        return;
    }
    const auto in = [&idOf](auto& list, const T& item) { return std::ranges::find(list, idOf(item), idOf); };
    std::erase_if(current, [&](const T& item) { return in(from, item) != from.end() && in(to, item) == to.end(); });
    std::vector<std::ptrdiff_t> oldOrder;
    for (std::ptrdiff_t index = 0; const T& item : to) {
        const auto old = in(from, item);
        const auto now = in(current, item);
        if (old != from.end())
            oldOrder.push_back(old - from.begin());
        if (now != current.end() && (old == from.end() || *old == *now))
            *now = item;
        else if (now != current.end() && *old != item)
            patchItem(*now, *old, item);
        else if (now == current.end() && old == from.end())
            current.insert(current.begin() + std::min(index, std::ssize(current)), item);
        ++index;
    }
    if (!std::ranges::is_sorted(oldOrder))
        std::ranges::stable_sort(current, {}, [&](const T& item) { return in(to, item) - to.begin(); });
}

std::vector<Node> nodesOf(const Scene& scene) {
    std::vector<Node> nodes;
    for (const Slot slot : scene.documentOrder())
        nodes.push_back(scene[slot]);
    return nodes;
}

/// Leaves the prefab as it is when the result would not be a tree, as when a part has since been put under one that
/// would go.
void patchPrefab(std::shared_ptr<const PrefabFile>& current, const PrefabFile& from, const PrefabFile& to) {
    const std::optional<Scene>& now = current->scene;
    if (!now || !from.scene || !to.scene)
        return;
    std::vector<Node> nodes = nodesOf(*now);
    patchList(nodes, nodesOf(*from.scene), nodesOf(*to.scene), [](const Node& node) { return node.id; });
    // The layers and assets of both versions stay, since parts of either may remain.
    Header header = now->header();
    for (const Layer& layer : to.scene->header().layers)
        if (!header.layer(layer.id) && !header.layerNamed(layer.name))
            header.layers.push_back(layer);
    for (const Shared<Asset>& asset : to.scene->header().assets)
        if (!header.asset(asset->id))
            header.assets.push_back(asset);
    Scene result(std::move(header), std::move(nodes));
    if (result.documentOrder().size() == result.nodeCount())
        current = sealed({std::move(result)});
}

} // namespace

Header patched(Header current, const Header& from, const Header& to) {
    patchValue(current.resolution, from.resolution, to.resolution);
    patchValue(current.orbit, from.orbit, to.orbit);
    patchValue(current.light, from.light, to.light);
    patchValue(current.fog, from.fog, to.fog);
    patchValue(current.player, from.player, to.player);
    patchValue(current.baked, from.baked, to.baked);
    patchValue(current.topDown, from.topDown, to.topDown);
    patchValue(current.project, from.project, to.project);
    patchValue(current.unknownKeys, from.unknownKeys, to.unknownKeys);
    patchList(current.layers, from.layers, to.layers, [](const Layer& layer) { return layer.id; });
    patchList(current.assets, from.assets, to.assets,
              [](const Shared<Asset>& asset) { return std::string_view(asset->id); });
    patchList(current.classes, from.classes, to.classes,
              [](const ClassDefinition& each) { return std::string_view(each.name); });
    for (const auto& [key, prefab] : from.prefabs)
        if (!to.prefabs.contains(key))
            current.prefabs.erase(key);
    for (const auto& [key, prefab] : to.prefabs) {
        const auto old = from.prefabs.find(key);
        if (old != from.prefabs.end() && old->second == prefab)
            continue;
        std::shared_ptr<const PrefabFile>& now = current.prefabs[key];
        if (!now || old == from.prefabs.end() || now == old->second)
            now = prefab;
        else
            patchPrefab(now, *old->second, *prefab);
    }
    return current;
}

} // namespace standee
