#include "core/edit/LayerEdits.h"

#include "core/base/Limits.h"
#include "core/edit/ReferenceEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/property/Tables.h"

#include <algorithm>
#include <bit>

namespace standee {
namespace {

auto findLayer(Header& header, LayerId id) {
    return std::ranges::find(header.layers, id, &Layer::id);
}

} // namespace

LayerMask existingLayers(const Header& header) {
    LayerMask mask = 0;
    for (const Layer& layer : header.layers)
        mask |= layerBit(layer.id);
    return mask;
}

Result<LayerId> addLayer(Transaction& transaction, const std::string& name, SortMode sort) {
    const Scene& scene = transaction.scene();
    const LayerMask taken = existingLayers(scene.header()), hud = hudLayers(scene);
    if (taken == allLayers)
        return Text::tr("a scene can have at most %1 layers").arg(limits::layers);
    const auto id = static_cast<LayerId>(std::countr_one(taken));
    transaction.updateHeader([&](Header& header) {
        auto place = header.layers.end();
        while (place != header.layers.begin() && (hud & layerBit(std::prev(place)->id)) != 0)
            --place;
        header.layers.insert(place, {id, header.freeLayerName(name), sort});
    });
    for (const Slot camera : scene.cameras())
        setLayerSeen(transaction, scene[camera].id, id, !scene[camera].as<Camera>()->isHud());
    return id;
}

Status renameLayer(Transaction& transaction, LayerId id, const std::string& name) {
    if (name.empty())
        return Text::tr("a layer needs a name");
    if (const Layer* other = transaction.scene().header().layerNamed(name); other && other->id != id)
        return Text::tr("there is already a layer named \"%1\"").arg(name);
    transaction.updateHeader([&](Header& header) { findLayer(header, id)->name = name; });
    return Done{};
}

void moveLayer(Transaction& transaction, LayerId id, size_t index) {
    transaction.updateHeader([&](Header& header) {
        const Layer layer = *findLayer(header, id);
        header.layers.erase(findLayer(header, id));
        header.layers.insert(header.layers.begin() + static_cast<ptrdiff_t>(std::min(index, header.layers.size())),
                             layer);
    });
}

Status deleteLayer(Transaction& transaction, LayerId id, LayerId replacement) {
    const Scene& scene = transaction.scene();
    if (id == 0)
        return Text::tr("the layer \"%1\" is the default one, and cannot be deleted")
            .arg(scene.header().layer(0)->name);
    if (replacement == id)
        return Text::tr("the nodes of a deleted layer need another one to go to");
    updateReferences(transaction, {.layer = [=](LayerId& layer) { layer = layer == id ? replacement : layer; }});
    transaction.updateHeader([id](Header& header) { header.layers.erase(findLayer(header, id)); });
    return Done{};
}

void setLayerSort(Transaction& transaction, LayerId id, SortMode sort) {
    transaction.updateHeader([&](Header& header) {
        assign(*findLayer(header, id), *findProperty(layerTable(), "sort"), static_cast<double>(sort));
    });
}

void setLayerLit(Transaction& transaction, LayerId id, bool lit) {
    transaction.updateHeader(
        [&](Header& header) { assign(*findLayer(header, id), *findProperty(layerTable(), "lit"), lit); });
}

void setLayerSeen(Transaction& transaction, NodeId camera, LayerId id, bool seen) {
    transaction.update(camera, [&](Node& node) {
        LayerMask& mask = node.edit<Camera>().cullingMask;
        mask = seen ? mask | layerBit(id) : mask & ~layerBit(id);
    });
}

} // namespace standee
