#include "app/import/maps/Tiled.h"

#include "app/base/Tr.h"
#include "app/import/maps/tiled/Objects.h"
#include "app/import/maps/tiled/TileData.h"
#include "core/base/Files.h"

#include <glm/common.hpp>

#include <unordered_map>

namespace standee::tiled {
namespace {

constexpr size_t maxLayerCells = limits::chunks * chunkCells;
/// How far from the map's origin a chunk may start, in cells.
constexpr int64_t maxCellDistance = int64_t{limits::chunkDistance} * chunkSide / 4;
/// An infinite map is as large as the blocks of this side that have tiles.
constexpr int blockSide = 16;

/// The cells of a whole layer, or of one of its chunks.
struct CellBlock {
    const Element* holder = nullptr;
    Cell first{0, 0};
    int width = 0;
    std::vector<uint32_t> gids;
    /// How many of them are not 0.
    size_t painted = 0;
};

/// The readers of one file and of all that it names.
struct Readers {
    Readers(const std::filesystem::path& file, bool isHexagonal, MapFileList* tried)
        : reading(file, tried), types(reading),
          tilesets(reading, types, [this](const Element& element) { return objects.readCollision(element); }),
          objects(reading, types, tilesets, isHexagonal) {}

    Reading reading;
    PropertyTypes types;
    Tilesets tilesets;
    Objects objects;
};

class MapReader {
public:
    MapReader(const Element& root, MapFileList* tried)
        : m_root(root), m_grid(root), m_readers(root.source->file, m_grid.isHexagonal(), tried),
          m_reading(m_readers.reading), m_ids(root, m_readers.tilesets, m_grid.isHexagonal()),
          m_nextLayerId(root.integer("nextlayerid", 0, std::numeric_limits<int32_t>::max(), 1)),
          m_nextObjectId(root.integer("nextobjectid", 0, std::numeric_limits<int32_t>::max(), 1)) {}

    Map run() {
        Map& map = m_reading.map;
        m_readers.types.describe(map, m_root);
        map.id = mapNodeId("map");
        map.name = utf8Of(m_root.source->file.stem());
        map.grid = m_grid.kind();
        map.cellSize = m_grid.cellSize();
        map.background = m_root.color("backgroundcolor").value_or(map.background);
        const bool isInfinite = m_root.flag("infinite", false);
        Cell first(0), count = isInfinite ? Cell(1) : sizeOf(m_root);
        unpackLayers(m_root);
        map.layers = readLayers(m_root);
        m_reading.leaveOutUnknown(m_root, {"group", "imagelayer", "layer", "objectgroup", "tileset"});

        if (isInfinite && m_least.x <= m_greatest.x) {
            first = m_least & -blockSide;
            count = (m_greatest & -blockSide) + blockSide - first;
        }
        const std::pair<Vec2, Vec2> bounds = m_grid.boundsOf(first, count);
        map.corner = bounds.first;
        map.size = glm::clamp(bounds.second, 1., double{maxNumber});

        std::set<std::pair<uint16_t, uint32_t>> painted;
        for (const auto& entry : m_uses)
            painted.emplace(entry.second.tileset, entry.second.id);
        for (size_t index = 0; index < map.tilesets.size(); ++index) {
            const auto tileset = static_cast<uint16_t>(index);
            m_readers.tilesets.leaveOutTileData(tileset, [&](uint32_t id) { return painted.contains({tileset, id}); });
        }
        return std::move(map);
    }

private:
    /// In cells.
    static Cell sizeOf(const Element& element) {
        const Cell size(element.integer("width", 0, maxNumber), element.integer("height", 0, maxNumber));
        if (element.name != "map" && static_cast<size_t>(size.x) * static_cast<size_t>(size.y) > maxLayerCells)
            element.fail(Text::tr("%1 × %2 cells are more than the limit of %3 in a layer")
                             .arg(size.x)
                             .arg(size.y)
                             .arg(maxLayerCells));
        return size;
    }

    std::vector<MapLayer> readLayers(const Element& owner) {
        std::vector<MapLayer> layers;
        for (const Element& element : owner.children) {
            if (element.name == "layer") {
                readTiles(element, layers.emplace_back(layerOf(element)));
            } else if (element.name == "objectgroup") {
                readObjects(element, layers.emplace_back(layerOf(element)));
            } else if (element.name == "imagelayer") {
                readPicture(element, layers.emplace_back(layerOf(element)));
            } else if (element.name == "group") {
                layers.push_back(layerOf(element));
                layers.back().layers = readLayers(element);
                m_reading.leaveOutUnknown(element, {"group", "imagelayer", "layer", "objectgroup"});
            }
        }
        return layers;
    }

    MapLayer layerOf(const Element& element) {
        MapLayer layer{.offset = {element.number("offsetx", 0), element.number("offsety", 0)},
                       .cellSize = m_grid.cellSize()};
        m_readers.types.describe(layer, element);
        // Tiled numbers the layers and objects of an old file in order, and saves those numbers.
        const int64_t id = element.integer("id", 0, std::numeric_limits<int32_t>::max(), 0);
        layer.id = mapNodeId("layer " + std::to_string(id != 0 ? id : m_nextLayerId++));
        layer.visible = element.flag("visible", true);
        layer.tint = element.color("tintcolor").value_or(Color());
        layer.tint.a = static_cast<uint8_t>((layer.tint.a * element.opacity() + 127) / 255);
        if (element.number("parallaxx", 1) != 1 || element.number("parallaxy", 1) != 1)
            m_reading.leaveOut(Text::tr("the parallax of the layer \"%1\"").arg(layer.name));
        const std::string mode = element.text("mode", "normal");
        layer.additive = mode == "add";
        if (mode != "normal" && !layer.additive)
            m_reading.leaveOut(Text::tr("the blend mode \"%1\" of the layer \"%2\"").arg(mode).arg(layer.name));
        return layer;
    }

    /// All layers are unpacked before any tile is placed, so that a map which is too large is refused quickly.
    void unpackLayers(const Element& owner) {
        for (const Element& group : owner.all("group"))
            unpackLayers(group);
        for (const Element& layer : owner.all("layer")) {
            const Element* data = layer.child("data");
            if (!data)
                layer.fail(Text::tr("\"%1\" is missing here").arg("data"));
            const Cell origin = cellAt(layer);
            std::vector<CellBlock>& blocks = m_blocks[&layer];
            for (const Element& chunk : data->all("chunk"))
                blocks.push_back(unpack(*data, chunk, origin + cellAt(chunk), sizeOf(chunk)));
            if (blocks.empty() && (!m_root.flag("infinite", false) || !trimmed(data->content).empty()))
                blocks.push_back(unpack(*data, *data, origin, sizeOf(layer)));
        }
    }

    CellBlock unpack(const Element& data, const Element& holder, Cell first, Cell size) {
        const size_t count = static_cast<size_t>(size.x) * static_cast<size_t>(size.y);
        m_reading.spend(count * sizeof(uint32_t), holder);
        CellBlock block{&holder, first, size.x, decodeTileData(data, holder, count)};
        block.painted = count - static_cast<size_t>(std::count(block.gids.data(), block.gids.data() + count, 0U));
        m_reading.spend(block.painted * sizeof(MapPlacedTile), holder);
        m_painted += block.painted;
        if (m_grid.kind() != MapGrid::Rectangles && m_painted > limits::nodes)
            holder.fail(Text::tr("the map would have more than the limit of %1 nodes").arg(limits::nodes));
        return block;
    }

    void readTiles(const Element& element, MapLayer& layer) {
        m_reading.leaveOutUnknown(element, {"data"});
        const std::vector<CellBlock> blocks = std::move(m_blocks.at(&element));
        size_t painted = 0;
        for (const CellBlock& block : blocks)
            painted += block.painted;
        layer.tiles.reserve(painted);
        for (const CellBlock& block : blocks)
            placeTiles(block, layer);
        m_grid.sort(layer.tiles);
    }

    static Cell cellAt(const Element& element) {
        return {element.integer("x", -maxCellDistance, maxCellDistance, 0),
                element.integer("y", -maxCellDistance, maxCellDistance, 0)};
    }

    void placeTiles(const CellBlock& block, MapLayer& layer) {
        const std::vector<uint32_t>& gids = block.gids;
        for (size_t index = 0; index < gids.size(); ++index) {
            if (GlobalIds::isEmpty(gids[index]))
                continue;
            const Cell cell = block.first + Cell(index % block.width, index / block.width);
            auto use = m_uses.find(gids[index]);
            if (use == m_uses.end()) {
                const Result<MapTileUse> found = m_ids.tileOf(gids[index], m_reading.map);
                if (!found)
                    block.holder->fail(Text::tr("in the cell %1, %2 of the layer \"%3\", %4")
                                           .arg(cell.x)
                                           .arg(cell.y)
                                           .arg(layer.name)
                                           .arg(found.error()));
                use = m_uses.emplace(gids[index], *found).first;
            }
            layer.tiles.push_back({m_grid.cornerOf(cell), use->second});
            m_least = glm::min(m_least, cell);
            m_greatest = glm::max(m_greatest, cell);
        }
    }

    void readObjects(const Element& element, MapLayer& layer) {
        m_reading.leaveOutUnknown(element, {"object"});
        layer.sortsByY = element.choice("draworder", {"topdown", "index"}) == 0;
        for (const Element& child : element.all("object")) {
            MapObject& object = layer.objects.emplace_back(m_readers.objects.read(child, m_ids, m_grid, layer));
            object.id = object.id != 0 ? object.id : m_nextObjectId++;
        }
    }

    void readPicture(const Element& element, MapLayer& layer) {
        m_reading.leaveOutUnknown(element, {"image"});
        // Before Tiled 0.15, these were its offset.
        if (!element.find("offsetx") && !element.find("offsety"))
            layer.offset = {element.number("x", 0), element.number("y", 0)};
        layer.repeats = {element.flag("repeatx", false), element.flag("repeaty", false)};
        layer.picture = m_readers.tilesets.addPicture(element);
    }

    const Element& m_root;
    Grid m_grid;
    Readers m_readers;
    Reading& m_reading;
    GlobalIds m_ids;
    int64_t m_nextLayerId;
    NodeId m_nextObjectId;
    /// By `layer` element.
    std::map<const Element*, std::vector<CellBlock>> m_blocks;
    size_t m_painted = 0;
    /// The tiles of the tile layers, by global id.
    std::unordered_map<uint32_t, MapTileUse> m_uses;
    /// Of the cells that have tiles.
    Cell m_least{std::numeric_limits<int>::max()}, m_greatest{std::numeric_limits<int>::min()};
};

Map mapOf(const Document& document, MapFileList* tried) {
    expectRoot(document, "map", Text::tr("a Tiled map"));
    return MapReader(document.root, tried).run();
}

Map loneTilesetOf(const Document& document, MapFileList* tried) {
    expectRoot(document, "tileset", Text::tr("a Tiled tileset"));
    Readers readers(document.source->file, false, tried);
    const uint16_t index = readers.tilesets.add(document.root);
    readers.tilesets.leaveOutTileData(index, [](uint32_t) { return true; });
    Map& map = readers.reading.map;
    MapTileset tileset = std::move(map.tilesets[index]);
    if (tileset.tiles.empty())
        document.root.fail(Text::tr("the tileset has no tiles"));
    if (tileset.name.empty())
        tileset.name = utf8Of(document.source->file.stem());
    map.tilesets = {std::move(tileset)};
    return std::move(map);
}

Result<Map> readWith(Map (*read)(const Document&, MapFileList*), Result<std::string> bytes,
                     const std::filesystem::path& written, MapFileList* tried = nullptr) {
    const std::filesystem::path file = std::filesystem::absolute(written).lexically_normal();
    try {
        if (!bytes)
            Source{file}.fail({}, bytes.error());
        const Document document = parseDocument(std::move(*bytes), file);
        return read(document, tried);
    } catch (const ReadError& error) {
        return error.sentence;
    }
}

} // namespace
} // namespace standee::tiled

namespace standee {

TiledFile tiledFileKind(const std::filesystem::path& file) {
    const QString extension = toQt(file.extension()).toLower();
    if (extension == ".tmx" || extension == ".tmj")
        return TiledFile::Map;
    if (extension == ".tsx" || extension == ".tsj")
        return TiledFile::Tileset;
    if (extension != ".json" && extension != ".xml")
        return TiledFile::None;
    // No sprite sheet has these keys. The file is not parsed, so that a damaged one still gets its error from here.
    const Result<std::string> text = readTextFile(file);
    const auto has = [&text](std::string_view words) { return text && text->find(words) != std::string::npos; };
    if (extension == ".xml")
        return !has("tilewidth=") ? TiledFile::None : has("<map") ? TiledFile::Map : TiledFile::Tileset;
    if (has("\"layers\"") && (has("\"tilewidth\"") || has("\"tilelayer\"") || has("\"infinite\":")))
        return TiledFile::Map;
    return has("\"tilewidth\"") ? TiledFile::Tileset : TiledFile::None;
}

Result<Map> readTiledMap(const std::filesystem::path& file, MapFileList* tried) {
    return tiled::readWith(tiled::mapOf, readFile(file), file, tried);
}

Result<Map> readTiledMap(std::string bytes, const std::filesystem::path& file) {
    return tiled::readWith(tiled::mapOf, std::move(bytes), file);
}

Result<Map> readTiledTileset(const std::filesystem::path& file) {
    return tiled::readWith(tiled::loneTilesetOf, readFile(file), file);
}

Result<Map> readTiledTileset(std::string bytes, const std::filesystem::path& file) {
    return tiled::readWith(tiled::loneTilesetOf, std::move(bytes), file);
}

} // namespace standee
