#include "app/tools/terrain/StandingBlock.h"

#include "core/edit/SceneConventions.h"
#include "core/terrain/TileSheet.h"

namespace standee {
namespace {

TileSheet sheetOfBrush(const Document& document, const TerrainSettings& settings) {
    const std::string& asset = settings.brush.first().asset;
    return {*document.scene().header().asset(asset), document.assets().sheet(asset)};
}

/// A sprite at the size at which each tile is as wide as a cell.
Node cellSizedSprite(const Canvas& canvas, const Tile& tile, double cell) {
    const Sheet& sheet = canvas.document().assets().sheet(tile.asset);
    Node node = nodeShowing(canvas.scene(), AssetPart{tile.asset, tile.frame, tile.clip});
    node.id = 1;
    node.details.edit().name = !tile.clip.empty()   ? tile.clip
                               : tile.frame.empty() ? tile.asset
                                                    : tile.asset + ' ' + tile.frame;
    node.edit<Sprite>().pivot = Vec2(0.5, 0);
    node.scale =
        Vec3(roundOffNoise(cell * sheet.pixelsPerUnit() / sheet.restingPicture(tile.frame, tile.clip).size().x));
    canvas.setLayerOfNew(node);
    return node;
}

Vec3 footOnCell(const TerrainSettings& settings, const StrokeStart& start) {
    const Terrain& terrain = start.target.terrain();
    // On a map it covers whole cells, like the tiles around it.
    const bool isEven = settings.brush.size.x % 2 == 0;
    const Vec2 within = terrain.flat ? Vec2(isEven ? 1 : 0.5, 1) : Vec2(0.5);
    Vec3 foot = pointOnCell(terrain, start.cell(), within);
    foot.y = terrain.exists(start.cell()) ? foot.y : 0;
    return roundOffNoise(start.target.placement().toWorld(foot));
}

/// With its foot at the origin. `single` is what stands where the brush is not a block.
Subtree blockAtOrigin(const Canvas& canvas, const TerrainSettings& settings, const Tile& single, double cell) {
    const TileBrush& brush = settings.brush;
    const bool isMirrored = brush.first().flipX;
    if (!settings.sheetBlock || brush.dabSize() == glm::ivec2(1)) {
        Node sprite = cellSizedSprite(canvas, single, cell);
        sprite.edit<Sprite>().flipX = isMirrored;
        return {sprite};
    }
    const CellRect& block = *settings.sheetBlock;
    const TileSheet sheet = sheetOfBrush(canvas.document(), settings);
    Subtree nodes{cellSizedSprite(canvas, brush.first(), cell)};
    for (const Cell at : block.cells()) {
        if (!sheet.pictureAt(at))
            continue;
        Node piece = Node::named(sheet.tileAt(at).frame, *nodes.front().payload);
        piece.id = nodes.size() + 1;
        piece.parent = 1;
        auto& sprite = piece.edit<Sprite>();
        sprite.frame = piece.name();
        sprite.flipX = isMirrored;
        const int column = isMirrored ? block.greatest.x - at.x : at.x - block.least.x;
        sprite.pivot = Vec2(block.size().x / 2. - column, at.y - block.greatest.y);
        nodes.push_back(piece);
    }
    nodes.front().payload = Payload(Group());
    nodes.front().sortGroup = true;
    return nodes;
}

} // namespace

Subtree standingTiles(const Canvas& canvas, const TerrainSettings& settings, const StrokeStart& start) {
    Subtree nodes =
        blockAtOrigin(canvas, settings, settings.brush.tileAt(start.cell(), start.cell()), start.target.terrain().cell);
    nodes.front().position = footOnCell(settings, start);
    return nodes;
}

Subtree pickedBlock(const Canvas& canvas, const TerrainSettings& settings) {
    if (!settings.sheetBlock || settings.brush.dabSize() == glm::ivec2(1) ||
        !canvas.scene().header().asset(settings.brush.first().asset))
        return {};
    const Node* current = currentTerrain(canvas.document(), settings);
    const Node terrain = current ? *current : terrainForBrush(canvas.document(), settings);
    return blockAtOrigin(canvas, settings, settings.brush.first(), terrain.as<Terrain>()->cell);
}

void addStandingBlock(const Canvas& canvas, const TerrainSettings& settings, const StrokeStart& start) {
    Subtree nodes = standingTiles(canvas, settings, start);
    const TileSheet sheet = sheetOfBrush(canvas.document(), settings);
    const std::optional<Frame> joined =
        settings.sheetBlock && nodes.size() > 1 ? sheet.joinedFrame(*settings.sheetBlock) : std::nullopt;
    canvas.document().add(Tr::tr("Stand up tiles"), [&](Transaction& transaction) {
        if (joined) {
            nodes = {cellSizedSprite(canvas, settings.brush.first(), start.target.terrain().cell)};
            nodes.front().position = footOnCell(settings, start);
            auto& sprite = nodes.front().edit<Sprite>();
            sprite.flipX = settings.brush.first().flipX;
            transaction.updateAsset(sheet.asset(), [&sprite, frame = *joined](Asset& asset) {
                const auto same = std::ranges::find(asset.frames, frame.rect, &Frame::rect);
                sprite.frame = same == asset.frames.end() ? frame.name : same->name;
                if (same != asset.frames.end())
                    return;
                while (std::ranges::count(asset.frames, sprite.frame, &Frame::name) > 0)
                    sprite.frame += '+';
                asset.frames.emplace_back(frame).name = sprite.frame;
            });
        }
        return NodeIds{addCopy(transaction, nodes)};
    });
}

} // namespace standee
