#include "core/format/TerrainFormat.h"

#include "core/base/Limits.h"
#include "core/format/CellRuns.h"
#include "core/format/MemberReader.h"
#include "core/property/Tables.h"

#include <set>
#include <span>

namespace standee {
namespace {

Tile readTile(const Json& object, std::string_view key, DiagnosticCollector& diagnostics) {
    Tile tile = readPlain(object, key, tileTable(), diagnostics);
    if (const Json* asset = object.find("asset"); asset && asset->is(JsonType::String) && tile.empty())
        diagnostics.error(asset->offset, Text::tr("a tile needs the id of an image as its \"asset\""));
    if ((tile.frame.empty() ? 0 : 1) + (tile.clip.empty() ? 0 : 1) + (tile.autotile.empty() ? 0 : 1) > 1)
        diagnostics.error(object.offset, Text::tr("a tile has only one of \"frame\", \"clip\" and \"autotile\""));
    return tile;
}

/// One chunk of a file, with the keys that both kinds of chunk have.
struct ChunkInFile {
    const Json& object;
    ChunkIndex at;
    const Json& cells;
    UnknownKeys unknownKeys;

    void reportCells(const Text& cause, DiagnosticCollector& diagnostics) const {
        diagnostics.error(cells.offset,
                          Text::tr("in the \"cells\" of the chunk at %1, %2: %3").arg(at.x).arg(at.y).arg(cause));
    }
};

void forEachChunk(const Json& list, bool hasPalette, DiagnosticCollector& diagnostics,
                  const std::function<void(ChunkInFile)>& take) {
    static const PropertyInfo atKey{.key = "at",
                                    .range = Range{-limits::chunkDistance, limits::chunkDistance},
                                    .kind = ValueKind::Vector2,
                                    .integral = true};
    if (list.size > limits::chunks) {
        diagnostics.error(list.offset,
                          Text::tr("\"%1\" has more chunks than the limit of %2").arg(list.key).arg(limits::chunks));
        return;
    }
    std::set<ChunkIndex, RowOrder> seen;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        const Json *at = require(object, "at", diagnostics), *cells = require(object, "cells", diagnostics);
        const std::optional<Value> place = at ? readValue(*at, atKey, diagnostics) : std::nullopt;
        if (!place || !cells || !expect(*cells, JsonType::String, cells->key, diagnostics))
            return;
        ChunkInFile chunk{object, ChunkIndex(std::get<Vec2>(*place)), *cells};
        for (const Json& member : object)
            if (&member != at && &member != cells && !(hasPalette && member.key == "palette"))
                chunk.unknownKeys.push_back({std::string(member.key), member.serialized()});
        if (seen.insert(chunk.at).second)
            take(std::move(chunk));
        else
            diagnostics.error(at->offset, Text::tr("the chunk at %1, %2 is repeated").arg(chunk.at.x).arg(chunk.at.y));
    });
}

HeightGrid readHeights(const Json& list, DiagnosticCollector& diagnostics) {
    HeightGrid grid;
    forEachChunk(list, false, diagnostics, [&](ChunkInFile chunk) {
        if (const Result<ChunkHeights> heights = parseHeights(chunk.cells.text))
            grid.setChunk(chunk.at, {*heights, std::move(chunk.unknownKeys)});
        else
            chunk.reportCells(heights.error(), diagnostics);
    });
    return grid;
}

TileGrid readTiles(const Json& list, DiagnosticCollector& diagnostics) {
    TileGrid grid;
    forEachChunk(list, true, diagnostics, [&](ChunkInFile chunk) {
        std::vector<Tile> palette{Tile{}};
        if (const Json* tiles = chunk.object.find("palette");
            tiles && expect(*tiles, JsonType::Array, tiles->key, diagnostics))
            for (const Json& tile : *tiles)
                palette.push_back(readTile(tile, tiles->key, diagnostics));
        const Result<PaletteNumbers> numbers = parsePaletteNumbers(chunk.cells.text, palette.size() - 1);
        if (!numbers) {
            chunk.reportCells(numbers.error(), diagnostics);
            return;
        }
        TileChunk tiles;
        tiles.unknownKeys = std::move(chunk.unknownKeys);
        for (size_t index = 0; index < chunkCells; ++index)
            tiles.set(index, palette[(*numbers)[index]]);
        grid.setChunk(chunk.at, std::move(tiles));
    });
    return grid;
}

/// A tile layer, or an entry of `walls`.
template <class Owner>
Owner readChunked(const Json& object, const Table<Owner>& table, DiagnosticCollector& diagnostics) {
    Owner owner;
    owner.unknownKeys = readMembers(object, table, owner, diagnostics, [&](const Json& member) {
        if (member.key == "chunks")
            owner.tiles = readTiles(member, diagnostics);
        return member.key == "chunks";
    });
    return owner;
}

std::vector<TileLayer> readTileLayers(const Json& list, DiagnosticCollector& diagnostics) {
    std::vector<TileLayer> layers;
    if (list.size > limits::tileLayers)
        diagnostics.error(list.offset,
                          Text::tr("there are more tile layers than the limit of %1").arg(limits::tileLayers));
    else
        forEach(list, list.key, JsonType::Object, diagnostics,
                [&](const Json& object) { layers.push_back(readChunked(object, tileLayerTable(), diagnostics)); });
    return layers;
}

std::vector<WallPaint> readWalls(const Json& list, DiagnosticCollector& diagnostics) {
    std::map<std::pair<Side, std::optional<int32_t>>, WallPaint> sorted;
    forEach(list, list.key, JsonType::Object, diagnostics, [&](const Json& object) {
        const WallPaint paint = readChunked(object, wallPaintTable(), diagnostics);
        if (std::ranges::count(paint.unknownKeys, "side", &UnknownKey::key) > 0)
            diagnostics.error(object.find("side")->offset, Text::tr("\"side\" must be north, east, south or west"));
        else if (!sorted.try_emplace({paint.side, paint.row}, paint).second)
            diagnostics.error(object.offset, Text::tr("two entries of \"walls\" have the same side and row"));
    });
    std::vector<WallPaint> walls;
    for (const auto& entry : sorted)
        if (!entry.second.tiles.empty() || !entry.second.unknownKeys.empty())
            walls.push_back(entry.second);
    return walls;
}

/// A list with each item on a new line, `indent` spaces in.
std::string listOfLines(const auto& items, size_t indent, const auto& toJson) {
    std::string text = "[";
    for (const auto& item : items)
        text.append(text.size() > 1 ? ",\n" : "\n").append(indent, ' ').append(toJson(item));
    return text += ']';
}

std::string chunkText(ChunkIndex at, const UnknownKeys& kept, const std::string& palette, const std::string& cells) {
    return objectText(kept, [&](ObjectMembers& members) {
        members.put("at", jsonText(Vec2(at)));
        if (!palette.empty())
            members.put("palette", palette);
        members.put("cells", jsonString(cells));
    });
}

/// The palette is written in the order of first use.
std::string tileChunkText(ChunkIndex at, const TileChunk& chunk) {
    std::vector<uint16_t> newNumbers(chunk.palette().size() + 1);
    std::vector<const Tile*> palette;
    PaletteNumbers numbers{};
    for (size_t index = 0; index < chunkCells; ++index) {
        uint16_t& number = newNumbers[chunk.paletteNumber(index)];
        if (number == 0 && !chunk[index].empty()) {
            palette.push_back(&chunk[index]);
            number = static_cast<uint16_t>(palette.size());
        }
        numbers[index] = number;
    }
    return chunkText(at, chunk.unknownKeys, jsonList(palette, [](const Tile* tile) { return tileText(*tile); }),
                     cellsText(numbers));
}

template <class Owner>
std::string chunkedText(const Table<Owner>& table, const Owner& owner) {
    return objectText(owner.unknownKeys, [&](ObjectMembers& members) {
        members.rows(table, owner);
        const ChunkMap<TileChunk>& chunks = owner.tiles.chunks();
        members.put("chunks", listOfLines(chunks.indices(), 8,
                                          [&chunks](ChunkIndex at) { return tileChunkText(at, chunks[at]); }));
    });
}

} // namespace

bool readTerrainMember(const Json& member, Terrain& terrain, DiagnosticCollector& diagnostics) {
    if (member.key == "wall")
        terrain.wall = readTile(member, member.key, diagnostics);
    else if (member.key == "wallTop")
        terrain.wallTop = readTile(member, member.key, diagnostics);
    else if (member.key == "heights")
        terrain.heights = readHeights(member, diagnostics);
    else if (member.key == "tileLayers")
        terrain.tileLayers = readTileLayers(member, diagnostics);
    else if (member.key == "walls")
        terrain.walls = readWalls(member, diagnostics);
    else
        return false;
    return true;
}

void putTerrainMembers(const Terrain& terrain, ObjectMembers& members) {
    if (!terrain.wall->empty())
        members.put("wall", tileText(*terrain.wall));
    if (!terrain.wallTop->empty())
        members.put("wallTop", tileText(*terrain.wallTop));
    if (const ChunkMap<HeightChunk>& chunks = terrain.heights.chunks(); !chunks.empty())
        members.put("heights", listOfLines(chunks.indices(), 6, [&chunks](ChunkIndex at) {
                        return chunkText(at, chunks[at].unknownKeys, "", cellsText(chunks[at].cells));
                    }));
    if (!terrain.tileLayers.empty())
        members.put("tileLayers", listOfLines(terrain.tileLayers, 6, [](const TileLayer& layer) {
                        return chunkedText(tileLayerTable(), layer);
                    }));
    if (!terrain.walls.empty())
        members.put("walls", listOfLines(terrain.walls, 6,
                                         [](const WallPaint& paint) { return chunkedText(wallPaintTable(), paint); }));
}

std::string tileText(const Tile& tile) {
    return plainText(tileTable(), tile);
}

size_t offsetOfTileWith(const Json& terrain, std::string_view asset) {
    for (const Json& value : std::span(&terrain, terrain.span))
        if (value.key == "asset" && value.text == asset)
            return value.offset;
    return terrain.offset;
}

} // namespace standee
