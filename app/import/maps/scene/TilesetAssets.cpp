#include "app/import/maps/scene/TilesetAssets.h"

#include "app/codecs/Images.h"
#include "app/import/ImageHeuristics.h"
#include "app/import/maps/scene/MapNodes.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/scene/AssetPaths.h"

#include <glm/common.hpp>

#include <utility>

namespace standee::maps {
namespace {

/// In pixels. Art for cells up to this width is kept sharp, however many colours it has.
constexpr int maxPixelArtCell = 32;

/// Such a tileset is one plain image, and needs no frames.
bool isWholeImage(const MapTileset& tileset) {
    if (tileset.tiles.size() != 1 || !tileset.autotiles.empty())
        return false;
    const MapTile& tile = tileset.tiles.begin()->second;
    return tile.animation.empty() && tile.rect == glm::ivec4(0, 0, tileset.images[tile.image].pixels->size);
}

/// Only a tile with one outline has it. Those with more get shape nodes where they are placed.
Boxed<AssetShape> tileShapeOf(const MapTile& tile) {
    if (tile.collision.size() != 1)
        return {};
    const MapOutline outline = transformed(tile.collision.front(), scaleBy(1. / Vec2(sizeOf(tile))), Vec2(-0.5));
    const CollisionShape shape = shapeOf(outline);
    return AssetShape{.form = shape.form,
                      .size = shape.size,
                      .points = shape.points,
                      .position = roundOffNoise({outline.position.x, 0, outline.position.y}),
                      .rotation = {0, 0 - outline.rotation, 0}};
}

Asset plainAsset(const MapTileset& tileset) {
    Asset asset{.id = tileset.name, .filter = Filter::Nearest};
    if (tileset.tiles.empty())
        return asset;
    std::vector<std::string> paths;
    paths.reserve(tileset.images.size());
    for (const MapImage& image : tileset.images)
        paths.push_back(image.file.empty() ? pngDataUri(toQImage(*image.pixels)) : utf8Of(image.file));
    const MapTile& first = tileset.tiles.begin()->second;
    asset.path = paths[first.image];
    asset.pixelsPerUnit = first.rect.z;
    if (isWholeImage(tileset)) {
        asset.tileShape = tileShapeOf(first);
        return asset;
    }
    const auto addFrame = [&](const std::string& name, const MapTile& shown, const MapTile& colliding) {
        asset.frames.push_back({.name = name,
                                .rect = shown.rect,
                                .path = shown.image == first.image ? std::string() : paths[shown.image],
                                .tileShape = tileShapeOf(colliding)});
    };
    for (const auto& [id, tile] : tileset.tiles)
        addFrame(std::to_string(id), tile, tile);
    for (const auto& [id, tile] : tileset.tiles) {
        if (tile.animation.empty())
            continue;
        Clip& clip = asset.clips.emplace_back(Clip{.name = std::to_string(id), .directions = {{}}});
        for (const MapTile::Step& step : tile.animation) {
            clip.directions.front().push_back(std::to_string(step.tile));
            // Tiled stays for good on a frame that lasts no time.
            clip.loop = step.milliseconds > 0;
            clip.durations.push_back(clip.loop ? step.milliseconds : defaultStepMs);
            if (!clip.loop)
                break;
        }
        // A clip has the shape of its first frame, where a map's tile has its own.
        if (const MapTile& start = tileset.tiles.at(tile.animation.front().tile); start.collision != tile.collision)
            addFrame(clip.directions.front().front() = clip.name + " start", start, tile);
    }
    asset.autotiles = tileset.autotiles;
    for (Autotile& autotile : asset.autotiles) {
        const auto middle = autotile.tiles.find(autotile.kind == AutotileKind::Corner ? 15 : 255);
        if (middle != autotile.tiles.end() && !middle->second.empty())
            if (const Frame* frame = asset.restingFrame(middle->second.front(), {}))
                autotile.tileShape = frame->tileShape;
    }
    return asset;
}

/// Tiled multiplies by a colour as if the tile lay on white, which shows in its translucent texels.
Color tintedTexel(Color texel, Color tint) {
    if (texel.a != 0 && Color{tint.r, tint.g, tint.b} != Color())
        for (uint8_t* channel : {&texel.r, &texel.g, &texel.b})
            *channel = static_cast<uint8_t>(255 - ((255 - *channel) * texel.a + 127) / 255);
    return multiplied(texel, tint);
}

/// A tileset of only these tiles and the steps of their animations, on one image. `bytesLeft` is counted down.
Result<MapTileset> tintedCopy(const MapTileset& tileset, const std::set<uint32_t>& ids, Color tint, size_t& bytesLeft) {
    MapTileset copy;
    for (const uint32_t id : ids)
        for (const MapTile::Step& step : copy.tiles.insert_or_assign(id, tileset.tiles.at(id)).first->second.animation)
            if (const MapTile& shown = tileset.tiles.at(step.tile); !ids.contains(step.tile))
                copy.tiles.emplace(step.tile, MapTile{shown.image, shown.rect, {}, shown.collision});
    glm::ivec2 slot(1);
    for (const auto& entry : copy.tiles)
        slot = glm::max(slot, sizeOf(entry.second));
    const auto count = static_cast<int>(copy.tiles.size());
    const auto columns = static_cast<int>(std::ceil(std::sqrt(count)));
    const glm::ivec2 size = slot * glm::ivec2(columns, (count + columns - 1) / columns);
    const size_t bytes = static_cast<size_t>(size.x) * static_cast<size_t>(size.y) * sizeof(Color);
    if (!whyInvalidImageSize(size).empty() || bytes > bytesLeft)
        return Text::tr("the tinted and translucent tiles of \"%1\" do not fit in an image").arg(tileset.name);
    bytesLeft -= bytes;

    Image image(size);
    int index = 0;
    for (auto& entry : copy.tiles) {
        MapTile& tile = entry.second;
        const Image& source = *tileset.images[tile.image].pixels;
        const glm::ivec2 corner = slot * glm::ivec2(index % columns, index / columns);
        ++index;
        for (int y = 0; y < tile.rect.w; ++y)
            for (int x = 0; x < tile.rect.z; ++x)
                image.at(corner.x + x, corner.y + y) = tintedTexel(source.at(tile.rect.x + x, tile.rect.y + y), tint);
        tile.image = 0;
        tile.rect = {corner, sizeOf(tile)};
    }
    copy.images = {{{}, std::make_shared<const Image>(std::move(image))}};
    return copy;
}

} // namespace

TilesetAssets::TilesetAssets(const Map& map, MapPose pose) : m_map(map), m_pose(pose) {
    for (const MapTileset& tileset : map.tilesets)
        m_ids.push_back(m_names.take(tileset.name.empty() ? "tiles" : tileset.name));
}

Tile TilesetAssets::tileOf(const MapTileUse& use, Color tint) {
    const MapTileset& tileset = m_map.tilesets[use.tileset];
    Tile tile{.asset = m_ids[use.tileset]};
    if (tint != Color()) {
        Tinted& tinted = m_tinted[{use.tileset, tint.hex()}];
        if (tinted.id.empty())
            tinted = {m_names.take(tile.asset + ' ' + tint.hex()), tint};
        tinted.tiles.insert(use.id);
        tile.asset = tinted.id;
    }
    if (tint != Color() || !isWholeImage(tileset))
        (tileset.tiles.at(use.id).animation.empty() ? tile.frame : tile.clip) = std::to_string(use.id);
    return tile;
}

Asset TilesetAssets::configured(const MapTileset& tileset, std::string id) const {
    Asset asset = plainAsset(tileset);
    asset.id = std::move(id);
    asset.pixelsPerUnit = m_map.cellSize.x;
    return asset;
}

Result<std::vector<Shared<Asset>>> TilesetAssets::assets(const std::filesystem::path& folder) const {
    std::vector<Shared<Asset>> all;
    std::vector<bool> isSmooth;
    const auto add = [&](Asset asset, size_t tileset) {
        if (isSmooth[tileset]) {
            asset.filter = Filter::Linear;
            asset.mipmaps = true;
        }
        all.emplace_back(rebased(std::move(asset), folder, folder));
    };
    for (size_t index = 0; index < m_ids.size(); ++index) {
        const MapTileset& tileset = m_map.tilesets[index];
        // From above, a map shows its texels as they are. Painted art that is seen at an angle would shimmer so.
        isSmooth.push_back(m_pose == MapPose::Standing && m_map.cellSize.x > maxPixelArtCell &&
                           !tileset.images.empty() && !isPixelArt(*tileset.images.front().pixels));
        if (!tileset.tiles.empty())
            add(configured(tileset, m_ids[index]), index);
    }
    size_t bytesLeft = limits::expandedBytes;
    for (const auto& [key, tinted] : m_tinted) {
        const Result<MapTileset> copy = tintedCopy(m_map.tilesets[key.first], tinted.tiles, tinted.tint, bytesLeft);
        if (!copy)
            return copy.error();
        Asset asset = configured(*copy, tinted.id);
        if (asset.frames.empty()) {
            const MapTile& only = copy->tiles.begin()->second;
            asset.frames = {{.name = std::to_string(*tinted.tiles.begin()),
                             .rect = only.rect,
                             .tileShape = std::exchange(asset.tileShape, {})}};
        }
        add(std::move(asset), key.first);
    }
    return all;
}

bool keepsItsSize(const MapTileset& tileset, const MapTile& tile) {
    return std::ranges::all_of(
        tile.animation, [&](const MapTile::Step& step) { return sizeOf(tileset.tiles.at(step.tile)) == sizeOf(tile); });
}

} // namespace standee::maps

namespace standee {

Asset assetOfTileset(const MapTileset& tileset, std::vector<Text>& notKept) {
    for (const auto& [id, tile] : tileset.tiles)
        if (tile.collision.size() > 1)
            notKept.push_back(Text::tr("the collision of tile %1 of \"%2\", which has more than one shape")
                                  .arg(id)
                                  .arg(tileset.name));
    if (tileset.offset != Vec2(0))
        notKept.push_back(Text::tr("the drawing offset of the tileset \"%1\"").arg(tileset.name));
    Asset asset = maps::plainAsset(tileset);
    for (Clip& clip : asset.clips)
        clip.imported = true;
    return asset;
}

} // namespace standee
