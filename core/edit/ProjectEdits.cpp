#include "core/edit/ProjectEdits.h"

#include "core/edit/ReferenceEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Starters.h"

#include <algorithm>

namespace standee {

const Asset* SharedPart::asset(std::string_view id) const {
    const auto found = std::ranges::find_if(assets, [id](const Shared<Asset>& each) { return each->id == id; });
    return found == assets.end() ? nullptr : &**found;
}

bool SharedPart::hasLayer(LayerId id) const {
    return std::ranges::count(layers, id, &Layer::id) > 0;
}

bool SharedPart::hasClass(std::string_view name) const {
    return std::ranges::count(classes, name, &ClassDefinition::name) > 0;
}

bool SharedPart::includes(const SharedPart& other) const {
    return std::ranges::all_of(other.assets, [this](const auto& each) { return asset(each->id) != nullptr; }) &&
           std::ranges::all_of(other.layers, [this](const Layer& each) { return hasLayer(each.id); }) &&
           std::ranges::all_of(other.classes, [this](const ClassDefinition& each) { return hasClass(each.name); });
}

SharedPart sharedPartOf(const Header& header) {
    SharedPart shared{header.layers, header.assets, header.classes};
    std::erase_if(shared.classes, [](const ClassDefinition& each) { return !each.inProject; });
    std::erase_if(shared.assets, [](const Shared<Asset>& asset) { return !asset->inProject; });
    return shared;
}

bool setSharedPart(Transaction& transaction, const SharedPart& shared) {
    Header all = transaction.scene().header();
    std::erase_if(all.assets, [](const Shared<Asset>& asset) { return asset->inProject; });
    const std::vector<Shared<Asset>> own = all.assets;
    all.assets.insert(all.assets.end(), shared.assets.begin(), shared.assets.end());
    std::vector<Shared<Asset>> assets = shared.assets;
    bool hasClash = false;
    for (Shared<Asset> asset : own) {
        if (const Asset* rival = shared.asset(asset->id)) {
            hasClash = true;
            if (rival->path == asset->path)
                continue;
            asset.edit().id = all.freeAssetId(rival->id);
            redirectAsset(transaction, rival->id, asset->id);
            all.assets.push_back(asset);
        }
        assets.push_back(asset);
    }
    std::vector<ClassDefinition> classes = shared.classes;
    for (const ClassDefinition& each : transaction.scene().header().classes) {
        ClassDefinition asShared = each;
        asShared.inProject = true;
        if (each.inProject || std::ranges::count(shared.classes, asShared) > 0)
            hasClash = hasClash || !each.inProject;
        else
            classes.insert(shared.hasClass(each.name) ? std::ranges::find(classes, each.name, &ClassDefinition::name)
                                                      : classes.end(),
                           each);
    }
    transaction.updateHeader([&](Header& header) {
        header.classes = classes;
        header.layers = shared.layers;
        header.assets = assets;
    });
    return hasClash;
}

SharedPart unionOf(SharedPart after, const SharedPart& before) {
    for (const Shared<Asset>& asset : before.assets)
        if (!after.asset(asset->id))
            after.assets.push_back(asset);
    for (const ClassDefinition& each : before.classes)
        if (!after.hasClass(each.name))
            after.classes.push_back(each);
    for (Layer layer : before.layers)
        if (!after.hasLayer(layer.id)) {
            Header named;
            named.layers = after.layers;
            layer.name = named.freeLayerName(layer.name);
            after.layers.push_back(layer);
        }
    return after;
}

std::map<std::string, std::string> renamedAssets(const SharedPart& before, const SharedPart& after) {
    std::map<std::string, std::string> renamed;
    for (const Shared<Asset>& old : before.assets) {
        if (after.asset(old->id))
            continue;
        for (const Shared<Asset>& now : after.assets)
            if (now->type == old->type && now->path == old->path && now->source == old->source &&
                !before.asset(now->id))
                renamed.emplace(old->id, now->id);
    }
    return renamed;
}

std::map<std::string, std::string> renamedClips(const Asset& before, const Asset& after) {
    const auto has = [](const Asset& asset, const Clip& clip) {
        return std::ranges::count(asset.clips, clip.name, &Clip::name) > 0;
    };
    std::map<std::string, std::string> renamed;
    for (const Clip& old : before.clips)
        for (const Clip& now : after.clips)
            if (now.directions == old.directions && !has(after, old) && !has(before, now))
                renamed.emplace(old.name, now.name);
    return renamed;
}

void redirectAsset(Transaction& transaction, const std::string& from, const std::string& to) {
    updateReferences(transaction, {.asset = [&](std::string& id) {
                         if (id == from)
                             id = to;
                     }});
}

NamedByNodes namedByNodes(const Scene& scene) {
    NamedByNodes named;
    const ReferenceVisitor note{.asset = [&named](const std::string& id) { named.assets.insert(id); },
                                .layer = [&named](const LayerId& id) { named.layers.insert(id); }};
    for (const Slot slot : scene.documentOrder()) {
        Node node = scene[slot];
        visitReferences(node, scene.header(), note);
    }
    return named;
}

std::vector<NodeId> redirectLayer(Transaction& transaction, const std::vector<NodeId>& nodes, LayerId from,
                                  LayerId to) {
    std::vector<NodeId> moved;
    for (const NodeId id : nodes) {
        if (!transaction.scene().find(id))
            continue;
        Node visited = transaction.scene().node(id);
        visitReferences(visited, {.layer = [=](LayerId& layer) { layer = layer == from ? to : layer; }});
        if (visited == transaction.scene().node(id))
            continue;
        transaction.update(id, [&visited](Node& node) { node = visited; });
        moved.push_back(id);
    }
    return moved;
}

Scene emptyLevelLike(const Scene& model) {
    Header header = model.header();
    header.assets = sharedPartOf(header).assets;
    header.classes = sharedPartOf(header).classes;
    header.player.node = 0;
    header.unknownKeys = {};
    std::vector<Node> nodes;
    for (const Slot camera : model.cameras())
        if (model[camera].parent == 0)
            nodes.push_back(model[camera]);
    const bool needsCamera = std::ranges::all_of(nodes, [](const Node& node) { return node.as<Camera>()->isHud(); });
    const Scene starter = starterScene(isTopDown(model) ? Starter::TopDown : Starter::Standing);
    for (const Slot slot : starter.documentOrder()) {
        Node node = starter[slot];
        if (node.as<Sprite>()) {
            node.layer = groundLayer(model).value_or(worldLayer(model));
            nodes.push_back(node);
        } else if (needsCamera && slot == worldCamera(starter)) {
            node.edit<Camera>().cullingMask = ~hudLayers(model);
            nodes.insert(nodes.begin(), node);
        }
    }
    return {header, nodes};
}

} // namespace standee
