#include "core/scene/Header.h"

#include <algorithm>

namespace standee {
namespace {

std::string firstFree(const std::string& wanted, const auto& isTaken) {
    std::string name = wanted;
    for (int number = 2; isTaken(name); ++number)
        name = wanted + ' ' + std::to_string(number);
    return name;
}

} // namespace

LayerMask Header::litLayers() const {
    LayerMask mask = 0;
    for (const Layer& each : layers)
        mask |= each.lit ? layerBit(each.id) : 0;
    return mask;
}

const Layer* Header::layer(LayerId id) const {
    const auto found = std::ranges::find(layers, id, &Layer::id);
    return found == layers.end() ? nullptr : &*found;
}

const Layer* Header::layerNamed(std::string_view name) const {
    const auto found = std::ranges::find(layers, name, &Layer::name);
    return found == layers.end() ? nullptr : &*found;
}

const Asset* Header::asset(std::string_view id) const {
    const auto found = std::ranges::find_if(assets, [id](const Shared<Asset>& each) { return each->id == id; });
    return found == assets.end() ? nullptr : &**found;
}

const ClassDefinition* Header::classNamed(std::string_view name) const {
    const auto found = std::ranges::find(classes, name, &ClassDefinition::name);
    return found == classes.end() ? nullptr : &*found;
}

std::string Header::freeAssetId(const std::string& wanted) const {
    return firstFree(wanted, [this](const std::string& id) { return asset(id) != nullptr; });
}

std::string Header::freeLayerName(const std::string& wanted) const {
    return firstFree(wanted, [this](const std::string& name) { return layerNamed(name) != nullptr; });
}

} // namespace standee
