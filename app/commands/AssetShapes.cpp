#include "app/commands/AssetShapes.h"

#include "app/commands/ShapeFitting.h"
#include "core/edit/SceneConventions.h"

#include <set>
#include <span>

namespace standee {
namespace {

/// Only the start of a very large selection is looked at while menus and the inspector are refreshed.
std::span<const NodeId> firstSelected(const Document& document) {
    const NodeIds& ids = document.selection().ids();
    return std::span(ids).first(std::min<size_t>(ids.size(), 1000));
}

Asset* assetToEdit(Header& header, const std::string& id) {
    const auto found = std::ranges::find(header.assets, id, [](const auto& each) { return each->id; });
    return found == header.assets.end() ? nullptr : &found->edit();
}

/// Null unless it is an image or a model.
const Asset* shapeableAsset(const Header& header, const std::string& id) {
    const Asset* asset = header.asset(id);
    return asset && !asset->label && (asset->type == AssetType::Image || asset->type == AssetType::Model) ? asset
                                                                                                          : nullptr;
}

/// Empty unless the node is a sprite or a model.
AssetPart partShownBy(const Node& node) {
    if (const auto* sprite = node.as<Sprite>())
        return {sprite->asset, sprite->frame, sprite->clip};
    return {node.as<Model>() ? node.asset() : std::string()};
}

std::optional<ShapeHolder> holderOfPart(const Header& header, const AssetPart& part) {
    const Asset* asset = shapeableAsset(header, part.asset);
    if (!asset)
        return std::nullopt;
    if (const Frame* frame = asset->restingFrame(part.frame, part.clip); frame && frame->shape)
        return ShapeHolder{part.asset, frame->name};
    return asset->shape ? std::optional(ShapeHolder{part.asset}) : std::nullopt;
}

ImagePosture postureOf(Document& document, const Node* node) {
    if (isTopDown(document.scene()))
        return ImagePosture::TopDown;
    if (!node || node->as<Sprite>()->isBillboard())
        return ImagePosture::Billboard;
    const Vec3 normal = document.stage().placement(document.scene().slotOf(node->id)).pose.rotation[2];
    return std::abs(normal.y) > 0.5 ? ImagePosture::Lying : ImagePosture::Panel;
}

/// `node` shows the part, and is null when the asset itself was selected. What has no fit is left out.
void addFits(std::map<ShapeHolder, AssetShape>& fits, Document& document, const AssetPart& part, const Node* node) {
    const Asset* asset = shapeableAsset(document.authored().header(), part.asset);
    if (!asset || document.assets().whyUnreadable(part.asset))
        return;
    const auto add = [&fits](const ShapeHolder& holder, const auto& fit) {
        if (fits.contains(holder))
            return;
        if (const std::optional<AssetShape> shape = fit())
            fits.emplace(holder, *shape);
    };
    if (asset->type == AssetType::Model) {
        add({part.asset}, [&] { return shapeFittedTo(*document.assets().geometry(part.asset)); });
        return;
    }
    const Sheet& sheet = document.assets().sheet(part.asset);
    // The way in which the scene uses the image tells what it is.
    const Node* user = node;
    for (const NodeId id : node ? NodeIds() : usersOf(document.scene(), {part}))
        if (!user && document.scene().node(id).as<Sprite>())
            user = &document.scene().node(id);
    const Sprite sprite = user ? *user->as<Sprite>() : Sprite();
    const auto addPicture = [&](const std::string& frame, const Picture& picture) {
        add({part.asset, frame}, [&] {
            const Vec2 pivot = sprite.pivot.value_or(sheet.pivotOf(picture));
            return shapeFittedTo(picture, pivot, sheet.pixelsPerUnit(), postureOf(document, user),
                                 sprite.repeat.x != 1);
        });
    };
    const Picture& resting = sheet.restingPicture(part.frame, part.clip);
    // A sheet with clips is one character, which keeps its shape whatever it plays. One without is a set of things.
    if (asset->frames.empty() || (part.frame.empty() && !asset->clips.empty() && !resting.frame().shape))
        addPicture({}, resting);
    else if (node || !part.isWhole())
        addPicture(resting.frame().name, resting);
    else
        for (const Picture& picture : sheet.pictures())
            addPicture(picture.frame().name, picture);
}

/// Null when the asset lacks the tile.
const Boxed<AssetShape>* tileShapeIn(const Asset& asset, const Tile& tile) {
    if (!tile.autotile.empty()) {
        const auto found = std::ranges::find(asset.autotiles, tile.autotile, &Autotile::name);
        return found == asset.autotiles.end() ? nullptr : &found->tileShape;
    }
    const Frame* frame = asset.restingFrame(tile.frame, tile.clip);
    return frame ? &frame->tileShape : &asset.tileShape;
}

} // namespace

const AssetShape* shapeIn(const Header& header, const ShapeHolder& holder) {
    const Asset* asset = header.asset(holder.asset);
    if (!asset || holder.frame.empty())
        return asset ? asset->shape.get() : nullptr;
    const auto frame = std::ranges::find(asset->frames, holder.frame, &Frame::name);
    return frame == asset->frames.end() ? nullptr : frame->shape.get();
}

void setShape(Header& header, const ShapeHolder& holder, const Boxed<AssetShape>& shape) {
    Asset* asset = assetToEdit(header, holder.asset);
    if (!asset)
        return;
    if (holder.frame.empty())
        asset->shape = shape;
    else if (const auto frame = std::ranges::find(asset->frames, holder.frame, &Frame::name);
             frame != asset->frames.end())
        frame->shape = shape;
}

const Node& shapeBearerOf(const SceneTree& scene, NodeId id) {
    if (scene.node(id).as<Instance>())
        for (const Slot slot : scene.subtree(scene.slotOf(id)))
            if (!partShownBy(scene[slot]).asset.empty() && scene.layerOf(slot) != groundLayer(scene))
                return scene[slot];
    return scene.node(id);
}

std::optional<ShapeHolder> shapeHolderOf(const Header& header, const Node& node) {
    return holderOfPart(header, partShownBy(node));
}

std::vector<ShapeHolder> selectedShapeHolders(const Document& document) {
    const Header& header = document.authored().header();
    std::set<ShapeHolder> holders;
    const auto add = [&](const AssetPart& part) {
        if (const std::optional<ShapeHolder> holder = holderOfPart(header, part))
            holders.insert(*holder);
    };
    for (const NodeId id : firstSelected(document))
        add(partShownBy(shapeBearerOf(document.scene(), id)));
    for (const AssetPart& part : document.selectedParts()) {
        add(part);
        const Asset* whole = part.isWhole() ? header.asset(part.asset) : nullptr;
        if (!whole)
            continue;
        if (whole->shape)
            holders.insert({part.asset});
        for (const Frame& frame : whole->frames)
            if (frame.shape)
                holders.insert({part.asset, frame.name});
    }
    return {holders.begin(), holders.end()};
}

bool canFitShapes(const Document& document) {
    const auto isShapeable = [&document](const AssetPart& part) {
        return shapeableAsset(document.authored().header(), part.asset) != nullptr;
    };
    return std::ranges::any_of(document.selectedParts(), isShapeable) ||
           std::ranges::any_of(firstSelected(document), [&](NodeId id) {
               return isShapeable(partShownBy(shapeBearerOf(document.scene(), id)));
           });
}

void fitShapes(Document& document) {
    std::map<ShapeHolder, AssetShape> fits;
    for (const AssetPart& part : document.selectedParts())
        addFits(fits, document, part, nullptr);
    for (const NodeId id : document.selection().ids()) {
        const Node& bearer = shapeBearerOf(document.scene(), id);
        addFits(fits, document, partShownBy(bearer), &bearer);
    }
    if (fits.empty()) {
        document.notify(Tr::tr("There is nothing to fit a shape to: the asset is transparent, or cannot be read."));
        return;
    }
    document.edit(Tr::tr("Fit shape"), [&fits](Transaction& transaction) {
        transaction.updateHeader([&fits](Header& header) {
            for (auto& fit : fits) {
                if (const AssetShape* old = shapeIn(header, fit.first)) {
                    fit.second.role = old->role;
                    fit.second.unknownKeys = old->unknownKeys;
                }
                setShape(header, fit.first, fit.second);
            }
        });
    });
    document.notify(Tr::tr("%Ln shape(s) fitted. Every node that shows the same art has it.", nullptr,
                           static_cast<int>(fits.size())));
}

void removeShapes(Document& document) {
    document.edit(Tr::tr("Remove shape"), [holders = selectedShapeHolders(document)](Transaction& transaction) {
        transaction.updateHeader([&holders](Header& header) {
            for (const ShapeHolder& holder : holders)
                setShape(header, holder, {});
        });
    });
}

TileSolidity solidityOf(const Header& header, const Tile& tile) {
    const Asset* asset = header.asset(tile.asset);
    const Boxed<AssetShape>* shape = asset ? tileShapeIn(*asset, tile) : nullptr;
    if (!shape || !*shape || (*shape)->role != ShapeRole::Solid)
        return TileSolidity::Plain;
    return (*shape)->size == Vec3(0) ? TileSolidity::Walkable : TileSolidity::Solid;
}

void setSolidity(Header& header, const std::vector<Tile>& tiles, TileSolidity solidity) {
    // It is low, so that a bridge can cover it, and stops the player all the same because it cannot be climbed.
    constexpr Vec3 solidSize(1, 0.05, 1);
    Boxed<AssetShape> shape;
    if (solidity != TileSolidity::Plain)
        shape = AssetShape{.size = solidity == TileSolidity::Solid ? solidSize : Vec3(0)};
    for (const Tile& tile : tiles) {
        Asset* asset = assetToEdit(header, tile.asset);
        if (!asset || (solidity == TileSolidity::Solid && solidityOf(header, tile) == solidity))
            continue;
        const Boxed<AssetShape>* place = tileShapeIn(*asset, tile);
        const auto setIfMeant = [&](auto& owner) {
            if (&owner.tileShape == place)
                owner.tileShape = shape;
        };
        setIfMeant(*asset);
        std::ranges::for_each(asset->frames, setIfMeant);
        std::ranges::for_each(asset->autotiles, setIfMeant);
    }
}

std::vector<Tile> selectedTiles(const Document& document) {
    std::vector<Tile> tiles;
    for (const AssetPart& part : document.selectedParts()) {
        const Asset* asset = shapeableAsset(document.authored().header(), part.asset);
        if (!asset || asset->type != AssetType::Image)
            continue;
        tiles.push_back({part.asset, part.frame, part.clip});
        if (!part.isWhole())
            continue;
        for (const Frame& frame : asset->frames)
            tiles.push_back({part.asset, frame.name});
        for (const Autotile& autotile : asset->autotiles)
            tiles.push_back({.asset = part.asset, .autotile = autotile.name});
    }
    return tiles;
}

} // namespace standee
