#include "render/runtimes/cpp/KeptReferences.h"

#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"
#include "core/edit/LayerEdits.h"
#include "render/runtimes/cpp/Carrying.h"

#include <bit>

namespace standee::runtime {

void KeptReferences::keep(standee::Node& node) {
    const Header& old = m_running.scene.header();
    if (const ClassDefinition* definition = classOf(node, old); definition && !m_header.classNamed(definition->name))
        visitAssetDefaults(m_header.classes.emplace_back(*definition), visitor().asset);
    visitReferences(node, old, visitor());
    visitAtlas(node, visitor().asset);
}

void KeptReferences::keep(standee::Value& value, const PropertyInfo& property) {
    visitReferences(value, property, visitor());
}

ReferenceVisitor KeptReferences::visitor() {
    return {.asset = [this](std::string& id) { id = assetFor(id); },
            .layer = [this](LayerId& id) { id = layerFor(id); },
            .mask = [this](LayerMask& mask) { mask = maskFor(mask); }};
}

std::string KeptReferences::assetFor(const std::string& id) {
    if (const auto known = m_assets.find(id); known != m_assets.end())
        return known->second;
    const Asset *old = m_running.scene.header().asset(id), *now = m_header.asset(id);
    // The new version of a prefab will bake other meshes under the same ids.
    const bool isOfPrefab = m_running.edits.prefabAssets.contains(id);
    if (!old || (now && now->type == old->type && !isOfPrefab))
        return m_assets[id] = id;
    Asset kept = withoutFiles(*old, m_running.assets);
    while (m_header.asset(kept.id) || (kept.id != id && m_running.scene.header().asset(kept.id)) ||
           (kept.id == id && isOfPrefab))
        kept.id += '+';
    return m_assets[id] = m_header.assets.emplace_back(std::move(kept))->id;
}

const Layer* KeptReferences::successorOf(const Layer& old) const {
    if (const Layer* namesake = m_header.layerNamed(old.name))
        return namesake;
    const Layer* renamed = m_header.layer(old.id);
    return renamed && !m_running.scene.header().layerNamed(renamed->name) ? renamed : nullptr;
}

LayerId KeptReferences::layerFor(LayerId id) {
    const Header& old = m_running.scene.header();
    const Layer* layer = old.layer(id);
    if (const Layer* successor = layer ? successorOf(*layer) : nullptr)
        return successor->id;
    const LayerMask taken = existingLayers(m_header);
    if (!layer || taken == allLayers)
        return 0;
    Layer kept = *layer;
    kept.id = m_header.layer(id) ? static_cast<LayerId>(std::countr_one(taken)) : id;
    // It goes straight after the nearest earlier layer that is left.
    std::ptrdiff_t place = 0;
    for (const Layer* earlier = old.layers.data(); earlier != layer; ++earlier)
        if (const Layer* successor = successorOf(*earlier))
            place = successor - m_header.layers.data() + 1;
    return m_header.layers.insert(m_header.layers.begin() + place, std::move(kept))->id;
}

LayerMask KeptReferences::maskFor(LayerMask mask) const {
    LayerMask moved = mask;
    for (const Layer& layer : m_running.scene.header().layers)
        if (const Layer* successor = successorOf(layer))
            moved =
                (mask & layerBit(layer.id)) != 0 ? moved | layerBit(successor->id) : moved & ~layerBit(successor->id);
    return moved;
}

} // namespace standee::runtime
