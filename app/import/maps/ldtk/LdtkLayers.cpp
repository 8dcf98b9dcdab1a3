#include "app/import/maps/ldtk/LdtkLayers.h"

#include "app/import/maps/SolidNames.h"

#include <QRegularExpression>
#include <glm/common.hpp>

namespace standee {
namespace {

ShapeRole roleOfValue(const std::string& layer, const std::string& value) {
    static const QRegularExpression passable("ladder|water", QRegularExpression::CaseInsensitiveOption);
    return maps::saysSolid(value) || (maps::saysSolid(layer) && !QString::fromStdString(value).contains(passable))
               ? ShapeRole::Solid
               : ShapeRole::Trigger;
}

std::vector<int32_t> cellsOfIntGrid(const LdtkValue& instance, glm::ivec2 size) {
    const size_t count = static_cast<size_t>(size.x) * static_cast<size_t>(size.y);
    std::vector<int32_t> cells;
    if (const LdtkValue csv = instance["intGridCsv"]) {
        for (const LdtkValue& cell : csv.items(count))
            cells.push_back(cell.integer(0));
        return cells;
    }
    // Before version 0.8 only the cells in use were listed, and values started at 0.
    // A grid that is far larger than its list is refused, so that memory stays in step with the file.
    const std::vector<LdtkValue> listed = instance["intGrid"].items();
    if (!instance["intGrid"] || count > 16'384 + 256 * listed.size())
        instance.refuse(Text::tr("the key \"%1\" is missing").arg(std::string_view("intGridCsv")));
    cells.resize(count);
    for (const LdtkValue& cell : listed)
        cells[static_cast<size_t>(cell["coordId"].integer(0, static_cast<int>(count) - 1))] = cell["v"].integer(-1) + 1;
    return cells;
}

/// `pivot` places a tile of another size in its cell. None when it lies outside the map.
std::optional<MapPlacedTile> placedLdtkTile(const LdtkValue& tile, const LdtkTilesets::Sheet& sheet, Vec2 pivot,
                                            LdtkTilesets& tilesets, const MapLayer& layer, const Map& map) {
    if (const LdtkValue id = tile["t"]; id && (id.integer() < 0 || id.integer() >= sheet.idCount))
        id.refuse(
            Text::tr("the tileset \"%1\" has no tile %2").arg(tilesets.tilesets[sheet.index].name).arg(id.integer()));
    const glm::ivec4 rect =
        tilesets.clipped(sheet, {glm::ivec2(tile["src"].pair()), sheet.tileSize, sheet.tileSize}, tile["src"]);
    const int flips = tile["f"] ? tile["f"].integer(0, 3) : 0;
    const Vec2 cell(layer.cellSize), size(rect.z, rect.w);
    Vec2 inCell = pivot * (cell - Vec2(sheet.tileSize));
    for (const int axis : {0, 1})
        if ((flips >> axis & 1) != 0)
            inCell[axis] = cell[axis] - inCell[axis] - size[axis];
    const Vec2 corner = tile["px"].pair() + inCell, inMap = corner + layer.offset;
    if (inMap.x >= map.size.x || inMap.y >= map.size.y || inMap.x + size.x <= 0 || inMap.y + size.y <= 0)
        return std::nullopt;
    MapPlacedTile placed{{corner.x, corner.y + size.y - cell.y}, tilesets.tileAt(sheet, rect)};
    placed.tile.flipX = (flips & 1) != 0;
    placed.tile.flipY = (flips & 2) != 0;
    placed.tile.alpha = tile["a"].alpha();
    return placed;
}

} // namespace

void readLdtkTiles(const LdtkValue& instance, const LdtkValue& definition, LdtkTilesets& tilesets, MapLayer& layer,
                   Map& map) {
    const bool isPainted = instance["__type"].text() == "Tiles";
    const std::vector<LdtkValue> tiles = instance[isPainted ? "gridTiles" : "autoLayerTiles"].items();
    if (tiles.empty())
        return;
    const LdtkTilesets::Sheet* sheet = nullptr;
    // Old versions name the tileset only in the layer's definition.
    for (const LdtkValue& uid :
         {instance["__tilesetDefUid"], definition["tilesetDefUid"], definition["autoTilesetDefUid"]})
        if (uid) {
            sheet = tilesets.sheet(uid);
            break;
        }
    if (!sheet) {
        map.notKept.push_back(
            Text::tr("the tiles of the layer \"%1\", whose tileset has no image file").arg(layer.name));
        return;
    }
    const Vec2 pivot =
        isPainted ? Vec2(definition["tilePivotX"].numberOr(0), definition["tilePivotY"].numberOr(0)) : Vec2(0);
    layer.tiles.reserve(tiles.size());
    for (const LdtkValue& tile : tiles)
        if (const std::optional<MapPlacedTile> placed = placedLdtkTile(tile, *sheet, pivot, tilesets, layer, map))
            layer.tiles.push_back(*placed);
    if (isPainted && layer.tiles.size() < tiles.size())
        map.notKept.push_back(Text::tr("the tiles of the layer \"%1\" that lie outside the level").arg(layer.name));
}

MapValueGrid readLdtkValues(const LdtkValue& instance, const LdtkValue& definition) {
    MapValueGrid grid{.size = {instance["__cWid"].integer(0), instance["__cHei"].integer(0)}};
    grid.cells = cellsOfIntGrid(instance, grid.size);
    const std::string layer = instance["__identifier"].text();
    const auto addKind = [&](int32_t value, const std::string& name) -> MapObject& {
        MapObject& kind = grid.kinds[value];
        kind.name = name.empty() ? layer + ' ' + std::to_string(value) : name;
        kind.role = roleOfValue(layer, name);
        kind.properties = {{"value", static_cast<double>(value)}};
        return kind;
    };
    std::map<int, std::string> groups;
    for (const LdtkValue& group : definition["intGridValuesGroups"].items())
        groups[group["uid"].integer()] = group["identifier"].textOr();
    const bool isDrawn = !instance["__tilesetDefUid"] && instance["autoLayerTiles"].items().empty();
    for (int position = 1; const LdtkValue& value : definition["intGridValues"].items()) {
        MapObject& kind = addKind(value["value"].integerOr(position++), value["identifier"].textOr());
        if (isDrawn)
            kind.fill = value["color"].colorOr({0, 0, 0});
        if (const std::string& group = groups[value["groupUid"].integerOr(0)]; !group.empty())
            kind.properties.push_back({"group", group});
    }
    for (const int32_t value : grid.cells)
        if (!grid.kinds.contains(value))
            addKind(value, {});
    grid.kinds.erase(0);
    return grid;
}

MapLayer readLdtkBackground(const LdtkValue& level, glm::ivec2 levelSize, LdtkTilesets& tilesets) {
    const LdtkTilesets::Sheet& sheet = tilesets.background(level["bgRelPath"]);
    MapLayer layer;
    layer.id = mapNodeId("background");
    layer.name = tilesets.tilesets[sheet.index].name;
    MapObject picture;
    picture.id = mapNodeId("background/picture");
    picture.name = layer.name;
    glm::ivec4 rect(0, 0, sheet.imageSize);
    picture.outline = {.form = MapForm::Rectangle, .size = sheet.imageSize};
    if (level["bgPos"].textOr() == "Repeat") {
        const Vec2 pivot(level["bgPivotX"].numberOr(0.5), level["bgPivotY"].numberOr(0.5));
        picture.outline.position = glm::floor(pivot * Vec2(levelSize - sheet.imageSize));
        layer.repeats = {true, true};
    } else if (const LdtkValue placing = level["__bgPos"]) {
        const std::vector<LdtkValue> crop = placing["cropRect"].items(4), scales = placing["scale"].items(2);
        const Vec2 from(crop[0].number(0), crop[1].number(0)), extent(crop[2].number(0), crop[3].number(0));
        const Vec2 scale(scales[0].number(1e-6), scales[1].number(1e-6));
        // A frame has whole texels, so the picture may reach a part of one beyond LDtk's.
        const Vec2 first = glm::floor(from), end = glm::max(glm::ceil(from + extent), first + 1.);
        rect = tilesets.clipped(sheet, {glm::ivec2(first), glm::ivec2(end - first)}, placing["cropRect"]);
        picture.outline.position = placing["topLeftPx"].pair() - (from - first) * scale;
        picture.outline.size = Vec2(rect.z, rect.w) * scale;
    }
    picture.tile = tilesets.tileAt(sheet, rect);
    layer.picture = std::move(picture);
    return layer;
}

} // namespace standee
