#include "app/tools/paths/PathArt.h"

#include "app/commands/Extents.h"
#include "app/commands/Prefabs.h"
#include "core/edit/SceneConventions.h"
#include "core/path/PathExpander.h"

namespace standee {
namespace {

/// The size of the box around all that the node draws, seen from the front.
Vec3 sizeOfArt(const Document& document, const Node& art) {
    const Scene alone = bakedAlone(document, {art});
    const Stage stage(alone, document.assets());
    const View front(Camera{.projection = Projection::Orthographic}, {}, stage.frameSize());
    Bounds bounds;
    for (const Slot slot : stage.sequence())
        for (const Vec3& corner : cornersOf(stage, slot, front))
            bounds.add(corner);
    return bounds.empty() ? Vec3(1) : bounds.max - bounds.min;
}

/// The node that shows the selected asset, or the selected node if it shows an asset that the file can name.
std::optional<Node> selectedArt(const Document& document) {
    if (!document.selectedParts().empty())
        return nodeShowing(document.scene(), document.selectedParts().front());
    const Node* node = document.scene().find(document.selection().active());
    const Asset* asset = node ? document.authored().header().asset(node->asset()) : nullptr;
    if (!asset || asset->label ||
        document.scene().layerOf(document.scene().slotOf(node->id)) == groundLayer(document.scene()))
        return std::nullopt;
    const auto* sprite = node->as<Sprite>();
    return nodeShowing(document.scene(),
                       sprite ? AssetPart{asset->id, sprite->frame, sprite->clip} : AssetPart{asset->id});
}

Path pathShowing(const Document& document, const Node& art, bool asCopies) {
    const bool topDown = isTopDown(document.scene());
    Path path{.asset = art.asset()};
    if (const auto* sprite = art.as<Sprite>()) {
        path.frame = sprite->frame;
        path.clip = sprite->clip;
        path.facing = asCopies ? sprite->facing : Facing::Fixed;
    } else {
        const Vec3 size = sizeOfArt(document, art);
        asCopies = asCopies || size.x < 2.5 * size.z || (art.as<Instance>() && size.x < size.y);
        // Copies of a lamp or a tree need air between them.
        const double spacing = asCopies && !topDown ? std::max(1.5 * std::max(size.x, size.z), size.y) : size.x;
        path.spacing = std::max(snapped(spacing, 0.01), 0.01);
    }
    path.arrangement = asCopies ? Arrangement::Copies : topDown ? Arrangement::Ribbon : Arrangement::Joined;
    // Fixed copies turn about the vertical, which would mirror those of a map.
    if (topDown && asCopies)
        path.facing = Facing::Screen;
    return path;
}

} // namespace

Node pathShowingSelection(const Canvas& canvas, bool asCopies) {
    const Document& document = canvas.document();
    Node node = Node::named(Tr::tr("Path").toStdString(), Path{});
    const Node* active = canvas.scene().find(document.selection().active());
    if (active && active->as<Path>()) {
        node = Node::named(active->name(), *active->payload);
        auto& path = node.edit<Path>();
        path.points.clear();
        path.closed = false;
        if (asCopies)
            path.arrangement = Arrangement::Copies;
    } else if (const std::optional<Node> art = selectedArt(document)) {
        node = Node::named(Tr::tr("Path of %1").arg(toQt(art->asset())).toStdString(),
                           pathShowing(document, *art, asCopies));
    }
    canvas.setLayerOfNew(node);
    return node;
}

Subtree previewOfArt(const Canvas& canvas, const Path& path, const Placement& placement) {
    constexpr size_t maxPieces = 1000;
    AssetLibrary assets = canvas.document().assets();
    PathExpander expander(assets, canvas.document().assetFolder());
    Header header = canvas.scene().header();
    expander.prepare(header);
    const Payload payload(path);
    if (const size_t pieces = expander.forecast(payload).value_or(Forecast{}).nodes; pieces == 0 || pieces > maxPieces)
        return {};
    const Site site{.placement = placement, .grounds = std::make_shared<std::vector<Ground>>(canvas.grounds())};
    std::shared_ptr<void> memory;
    const Expansion expansion = expander.expand({payload, site, memory});

    constexpr NodeId holderId = 1;
    Subtree nodes{Node{.id = holderId,
                       .position = placement.origin,
                       .rotation = rotationAngles(placement.pose.rotation),
                       .scale = placement.pose.scale}};
    for (const auto& piece : expansion.pieces)
        for (const Node& node : piece->nodes)
            nodes.emplace_back(node).parent = node.parent == 0 ? holderId : node.parent;
    return nodes;
}

} // namespace standee
