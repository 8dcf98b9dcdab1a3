#include "app/import/maps/tiled/Tilesets.h"

#include "app/import/maps/tiled/Grid.h"
#include "app/import/maps/tiled/WangSets.h"
#include "core/base/Files.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>

namespace standee::tiled {
namespace {

constexpr uint32_t maxTileId = 0x0fffffff;
constexpr size_t maxTilesets = 4096;
constexpr int64_t maxTilesInImage = 262'144;

uint32_t localId(const Element& element, const char* key) {
    return static_cast<uint32_t>(element.integer(key, 0, maxTileId));
}

int texels(const Element& element, const char* key, int least, std::optional<int64_t> fallback = std::nullopt) {
    return static_cast<int>(element.integer(key, least, limits::imageSide, fallback));
}

/// Null for an element with no picture, which Tiled writes for a collection.
const Element* imageOf(const Element& owner) {
    const Element* image = owner.child("image");
    return image && (!image->text("source").empty() || image->child("data")) ? image : nullptr;
}

Text noSuchTile(uint32_t id, const MapTileset& tileset) {
    return Text::tr("the tileset \"%1\" has no tile %2").arg(tileset.name).arg(id);
}

std::optional<Vec2> alignmentOf(const Element& tileset) {
    const size_t index = tileset.choice("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                                            "center", "right", "bottomleft", "bottom", "bottomright"});
    if (index == 0)
        return std::nullopt;
    return Vec2((index - 1) % 3, (index - 1) / 3) / 2.;
}

/// A line collides as a box one pixel thick along each of its parts, unless it closes on itself.
std::vector<MapOutline> solidOutlines(MapOutline outline) {
    std::vector<Vec2>& points = outline.points;
    if (outline.form == MapForm::Polyline && points.size() > 3 && points.front() == points.back()) {
        outline.form = MapForm::Polygon;
        points.pop_back();
    }
    if (outline.form != MapForm::Polyline && (outline.form != MapForm::Polygon || points.size() >= 3))
        return {outline};
    std::vector<MapOutline> boxes;
    for (size_t index = 1; index < points.size(); ++index)
        if (const Vec2 along = points[index] - points[index - 1]; along != Vec2(0))
            boxes.push_back({.form = MapForm::Rectangle,
                             .position = outline.position + maps::turnBy(outline.rotation) * points[index - 1],
                             .rotation = outline.rotation + glm::degrees(std::atan2(along.y, along.x)),
                             .size = {glm::length(along), 1},
                             .pivot = {0, 0.5}});
    return boxes;
}

} // namespace

uint16_t Tilesets::add(const Element& element) {
    if (element.text("source").empty())
        return read(element);
    const std::filesystem::path file = element.path("source");
    if (const auto known = m_files.find(file); known != m_files.end())
        return known->second;
    const Document document = m_reading.open(element, "source", Text::tr("the tileset %1 cannot be read: %2"));
    expectRoot(document, "tileset", Text::tr("a Tiled tileset"));
    return m_files[file] = read(document.root);
}

uint16_t Tilesets::read(const Element& element) {
    MapTileset tileset{.name = element.text("name"),
                       .fillsCell = element.choice("tilerendersize", {"tile", "grid"}) == 1,
                       .keepsProportions = element.choice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1};
    TilesetData data{alignmentOf(element)};
    if (const Element* offset = element.child("tileoffset"))
        tileset.offset = {offset->number("x", 0), offset->number("y", 0)};
    if (const Element* image = imageOf(element))
        sliceImage(element, *image, tileset);
    for (const Element& tile : element.all("tile"))
        if (const Element* image = imageOf(tile))
            addImageTile(tile, *image, tileset, data);

    const Element* grid = element.child("grid");
    for (const Element& tile : element.all("tile")) {
        // Tiled keeps what it knew of a tile after the image has shrunk.
        const auto known = tileset.tiles.find(localId(tile, "id"));
        if (known == tileset.tiles.end())
            continue;
        for (const Element& frame : tile.all("frame")) {
            const uint32_t id = localId(frame, "tileid");
            if (!tileset.tiles.contains(id))
                frame.fail(noSuchTile(id, tileset));
            known->second.animation.push_back({id, static_cast<double>(frame.integer("duration", 0, maxNumber))});
        }
        if (const Element* objects = tile.child("objectgroup"))
            readCollision(grid, *objects, known->second, tileset);
        TilesetData::TileData& own = data.tiles[known->first];
        own.className = own.className.empty() ? classOfTileOrObject(tile) : own.className;
        m_types.read(tile, own.properties);
        m_reading.leaveOutUnknown(tile, {"frame", "image", "objectgroup"});
    }
    tileset.autotiles = readAutotiles(m_reading, element, tileset);
    if (element.child("property") || !element.text("class").empty())
        m_reading.leaveOut(Text::tr("the class and properties of the tileset \"%1\"").arg(tileset.name));
    m_reading.leaveOutUnknown(element,
                              {"grid", "image", "terrain", "tile", "tileoffset", "transformations", "wangset"});
    return keep(std::move(tileset), std::move(data), element);
}

uint16_t Tilesets::keep(MapTileset tileset, TilesetData data, const Element& element) {
    if (m_reading.map.tilesets.size() >= maxTilesets)
        element.fail(Text::tr("the map has more than the limit of %1 tilesets and image layers").arg(maxTilesets));
    m_reading.map.tilesets.push_back(std::move(tileset));
    m_data.push_back(std::move(data));
    return static_cast<uint16_t>(m_data.size() - 1);
}

std::optional<MapObject> Tilesets::addPicture(const Element& layer) {
    const Element* element = imageOf(layer);
    if (!element)
        return std::nullopt;
    const MapImage image = m_reading.image(*element);
    MapObject picture{.outline = {.form = MapForm::Rectangle, .size = image.pixels->size}};
    picture.name = image.file.empty() ? layer.text("name") : utf8Of(image.file.stem());
    const MapTileset tileset{picture.name, {image}, {{0, MapTile{.rect = {0, 0, image.pixels->size}}}}};
    picture.tile = MapTileUse{.tileset = keep(tileset, {}, layer)};
    return picture;
}

void Tilesets::sliceImage(const Element& element, const Element& image, MapTileset& tileset) {
    const glm::ivec2 size(texels(element, "tilewidth", 1), texels(element, "tileheight", 1));
    const int margin = texels(element, "margin", 0, 0), spacing = texels(element, "spacing", 0, 0);
    const glm::ivec2 imageSize = tileset.images.emplace_back(m_reading.image(image)).pixels->size;
    const glm::ivec2 count = glm::max((imageSize - margin + spacing) / (size + spacing), 0);
    const int64_t total = int64_t{count.x} * count.y;
    if (total > maxTilesInImage)
        element.fail(Text::tr("the image would have %1 tiles, and the limit is %2").arg(total).arg(maxTilesInImage));
    m_reading.spend(static_cast<size_t>(total) * (sizeof(MapTile) + 2 * sizeof(Frame)), element);
    for (int id = 0; id < total; ++id)
        tileset.tiles.emplace_hint(
            tileset.tiles.end(), id,
            MapTile{.rect = {margin + glm::ivec2(id % count.x, id / count.x) * (size + spacing), size}});
}

void Tilesets::addImageTile(const Element& tile, const Element& image, MapTileset& tileset, TilesetData& data) {
    const MapImage read = m_reading.image(image);
    if (tileset.images.empty() || tileset.images.back().pixels != read.pixels)
        tileset.images.push_back(read);
    const glm::ivec2 whole = read.pixels->size, corner(texels(tile, "x", 0, 0), texels(tile, "y", 0, 0));
    const glm::ivec2 wanted(texels(tile, "width", 0, 0), texels(tile, "height", 0, 0));
    const glm::ivec2 size = glm::min(wanted.x == 0 || wanted.y == 0 ? whole : wanted, whole - corner);
    if (size.x <= 0 || size.y <= 0)
        tile.fail(Text::tr("the tile lies outside its image"));
    const uint32_t id = localId(tile, "id");
    tileset.tiles[id] = {static_cast<uint32_t>(tileset.images.size() - 1), {corner, size}};
    data.tiles[id].name = utf8Of(read.file.stem());
}

void Tilesets::readCollision(const Element* grid, const Element& objects, MapTile& tile, const MapTileset& tileset) {
    const bool isIsometric = grid && grid->choice("orientation", {"orthogonal", "isometric"}) == 1;
    for (const Element& object : objects.all("object")) {
        std::optional<MapOutline> outline = m_readCollision(object);
        if (!outline || object.child("property") || !classOfTileOrObject(object).empty() ||
            !object.text("name").empty())
            m_reading.leaveOut(Text::tr("the points, names, classes and properties in the tile collision of \"%1\"")
                                   .arg(tileset.name));
        if (!outline)
            continue;
        if (isIsometric) {
            // The grid's one diamond stands at the bottom left of the tile.
            const Vec2 size(texels(*grid, "width", 1), texels(*grid, "height", 1));
            outline = projected(*outline, isometricProjection(size), Vec2(size.x / 2, tile.rect.w - size.y));
        }
        std::ranges::move(solidOutlines(*outline), std::back_inserter(tile.collision));
    }
}

void Tilesets::leaveOutTileData(uint16_t index, const std::function<bool(uint32_t)>& isLost) {
    std::set<std::string> names;
    for (const auto& [id, tile] : m_data[index].tiles) {
        if ((tile.className.empty() && tile.properties.empty()) || !isLost(id))
            continue;
        names.insert(tile.className);
        for (const auto& property : tile.properties)
            names.insert(property.first);
    }
    std::string listed;
    for (const std::string& name : names)
        if (!name.empty())
            listed.append(listed.empty() ? "\"" : ", \"").append(name).append("\"");
    if (!listed.empty())
        m_reading.leaveOut(Text::tr("the classes and properties of the tiles of \"%1\", except on objects: %2")
                               .arg(m_reading.map.tilesets[index].name)
                               .arg(listed));
}

GlobalIds::GlobalIds(const Element& owner, Tilesets& tilesets, bool isHexagonal) : m_isHexagonal(isHexagonal) {
    for (const Element& tileset : owner.all("tileset"))
        m_tilesets[static_cast<uint32_t>(tileset.integer("firstgid", 1, maxTileId))] = tilesets.add(tileset);
}

Result<MapTileUse> GlobalIds::tileOf(uint32_t gid, const Map& map) const {
    const uint32_t id = gid & maxTileId;
    const auto found = m_tilesets.lower_bound(id);
    if (found == m_tilesets.end())
        return Text::tr("the tile id %1 is out of range: no tileset has it").arg(id);
    MapTileUse use{.id = id - found->first, .tileset = found->second};
    if (const MapTileset& tileset = map.tilesets[use.tileset]; !tileset.tiles.contains(use.id))
        return Text::tr("the tile id %1 is out of range: %2").arg(id).arg(noSuchTile(use.id, tileset));
    use.flipX = (gid >> 31) != 0;
    use.flipY = (gid >> 30 & 1) != 0;
    if (m_isHexagonal)
        use.sixths = (gid >> 29 & 1) + 2 * (gid >> 28 & 1);
    else
        use.flipDiagonal = (gid >> 29 & 1) != 0;
    return use;
}

} // namespace standee::tiled
