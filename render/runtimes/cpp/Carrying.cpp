#include "render/runtimes/cpp/Carrying.h"

#include "core/edit/Arrange.h"

#include <algorithm>

namespace standee::runtime {
namespace {

/// Appends the node and its ancestors, each with its slot in a scene of `nodes` as its id, and returns the node's.
Slot appendChain(std::vector<standee::Node>& nodes, const SceneTree& scene, Slot slot) {
    if (slot == rootSlot)
        return rootSlot;
    const Slot parent = appendChain(nodes, scene, scene.parentOf(slot));
    standee::Node& added = nodes.emplace_back(scene[slot]);
    added.id = nodes.size();
    added.parent = parent;
    return static_cast<Slot>(added.id);
}

/// The frames may lie on several pages, so they are copied onto one, each below the last.
void stackPictures(Asset& asset, const std::vector<Picture>& pictures) {
    glm::ivec2 size(0);
    for (const Picture& picture : pictures)
        size = {std::max(size.x, picture.size().x), size.y + picture.size().y};
    Image page(size);
    int top = 0;
    for (size_t index = 0; index < pictures.size(); ++index) {
        const Picture& picture = pictures[index];
        for (int y = 0; y < picture.size().y; ++y)
            for (int x = 0; x < picture.size().x; ++x)
                page.at(x, top + y) = picture.texel(x, y);
        if (!asset.frames.empty()) {
            standee::Frame& frame = asset.frames[index];
            frame.rect = {0, top, picture.size()};
            frame.path.clear();
            frame.turned = Turned::No;
            frame.canvas.reset();
            frame.trim = {0, 0};
        }
        top += picture.size().y;
    }
    asset.bakedImage = std::make_shared<const Image>(std::move(page));
}

} // namespace

void keepInPlace(standee::Node& node, const SceneTree& from, Slot slot, const SceneTree& to, Slot parent,
                 glm::ivec2 frameSize) {
    std::vector<standee::Node> nodes;
    const Slot own = appendChain(nodes, from, slot), above = appendChain(nodes, to, parent);
    const standee::Node placed = asChildOf(standee::Scene({.resolution = frameSize}, std::move(nodes)), own, above);
    node.position = placed.position;
    node.rotation = placed.rotation;
    node.scale = placed.scale;
    if (node.details->anchor != placed.details->anchor)
        node.details.edit().anchor = placed.details->anchor;
}

void visitAtlas(standee::Node& node, const std::function<void(std::string&)>& visit) {
    if (node.as<TextBlock>())
        visit(node.edit<TextBlock>().atlas);
}

Asset withoutFiles(Asset asset, const AssetLibrary& library) {
    asset.inProject = false;
    if (asset.type == AssetType::Model && !asset.isBuiltin())
        asset.bakedGeometry = library.geometry(asset.id);
    else if (asset.type == AssetType::Image && !asset.bakedImage)
        stackPictures(asset, library.sheet(asset.id).pictures());
    else
        return asset;
    asset.path.clear();
    asset.source.clear();
    return asset;
}

} // namespace standee::runtime
