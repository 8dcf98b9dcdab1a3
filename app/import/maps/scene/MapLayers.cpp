#include "app/import/maps/scene/MapLayers.h"

#include "app/import/maps/scene/TileLayers.h"
#include "app/import/maps/scene/ValueGrids.h"
#include "core/base/Limits.h"
#include "core/terrain/NewTerrain.h"

#include <glm/common.hpp>

#include <utility>

namespace standee::maps {
namespace {

bool isDrawn(const MapObject& object) {
    return object.tile || object.fill || object.text;
}

LayerSetting settingOf(const MapLayer& layer, const LayerSetting& outer) {
    return {outer.offset + layer.offset, multiplied(outer.tint, layer.tint), outer.visible && layer.visible,
            outer.additive || layer.additive};
}

struct SolidTile {
    MapTileUse use;
    Quad quad;
    NodeId id = 0;
};

/// The one terrain of a standing map, which has the tiles of every layer on its grid.
struct Ground {
    Terrain terrain;
    Vec2 offset{0, 0};
    /// 0 until a layer has given it tiles.
    glm::ivec2 cellSize{0, 0};
    UniqueNames names;
    /// The topmost of each cell.
    std::map<Cell, SolidTile, RowOrder> solidTiles;
};

class LayerBuilder {
public:
    LayerBuilder(SceneDraft& draft, LayerId ground, LayerId world)
        : m_draft(draft), m_space(draft.space), m_stands(draft.space.pose == MapPose::Standing), m_groundLayer(ground),
          m_worldLayer(world) {}

    void run() {
        const Map& map = m_draft.map;
        survey(map.layers);
        Node root{.position = {0, m_stands ? terrainClearance : 0, 0}};
        describe(root, map);
        m_root = m_draft.add(std::move(root), map.id, 0);
        for (const MapLayer& layer : map.layers)
            addLayer(layer, {.tint = map.tint, .visible = map.visible}, m_root);
        if (m_ground.terrain.tileLayers.empty())
            return;
        Node terrain = terrainNode(std::move(m_ground.terrain), m_ground.cellSize);
        terrain.details.edit().name = "Terrain";
        terrain.position = m_space.pointAt(m_ground.offset);
        terrain.layer = m_groundLayer;
        m_draft.add(std::move(terrain), idWithin(m_root, "terrain"), m_root);
        std::rotate(m_draft.nodes.begin() + 1, m_draft.nodes.end() - 1, m_draft.nodes.end());
    }

private:
    /// Numbers the layers in drawing order, and finds those that have drawn objects.
    void survey(const std::vector<MapLayer>& layers) {
        for (const MapLayer& layer : layers) {
            const int number = m_numbers[&layer] = static_cast<int>(m_numbers.size());
            const auto drawn = std::ranges::count_if(layer.objects, isDrawn);
            if (drawn > 0)
                m_firstWithObjects = std::min(m_firstWithObjects, number);
            if (drawn > m_mostObjects) {
                m_mostObjects = drawn;
                m_mainNumber = number;
            }
            survey(layer.layers);
        }
    }

    void addLayer(const MapLayer& layer, const LayerSetting& outer, NodeId parent) {
        const LayerSetting setting = settingOf(layer, outer);
        const int number = m_numbers.at(&layer);
        const bool isGround = m_stands ? layer.objects.empty() : number < m_firstWithObjects;
        // The layer with the most objects has order 0, so that a sprite which is added later sorts among them.
        const int32_t order = m_stands || isGround ? 0 : number - m_mainNumber;
        Node group{.position = m_space.pointAt(layer.offset)};
        describe(group, layer);
        if (layer.layers.empty()) {
            group.layer = isGround ? m_groundLayer : m_worldLayer;
            group.sortGroup = !m_stands && !isGround && (layer.objects.empty() || !layer.sortsByY);
            group.order = group.sortGroup ? order : 0;
        }
        const int32_t objectOrder = group.sortGroup ? 0 : order;
        const NodeId id = m_draft.add(std::move(group), layer.id, parent);
        const size_t index = m_draft.nodes.size() - 1;

        if (layer.picture)
            addPicture(layer, *layer.picture, setting, id);
        addValues(layer, setting, id);
        const bool joinedGround = addTiles(layer, setting, id);
        for (const MapObject& object : layer.objects)
            addObject(m_space, object, setting, objectOrder, id);
        for (const MapLayer& inner : layer.layers)
            addLayer(inner, setting, id);

        listHiddenCollision(layer, setting);
        simplify(index, layer, joinedGround);
    }

    /// A hidden node does not collide, whereas many games read a map's hidden layers too.
    void listHiddenCollision(const MapLayer& layer, const LayerSetting& setting) {
        const auto collides = [this](const MapTileUse& use) {
            return !m_draft.map.tilesets[use.tileset].tiles.at(use.id).collision.empty();
        };
        const auto isHiddenSolid = [&](const MapObject& object) {
            return !(setting.visible && object.visible) &&
                   (object.tile ? collides(*object.tile) : object.role == ShapeRole::Solid);
        };
        const auto isSolidValue = [](const auto& kind) { return kind.second.role == ShapeRole::Solid; };
        if (std::ranges::any_of(layer.objects, isHiddenSolid) ||
            (!setting.visible && (std::ranges::any_of(layer.tiles, collides, &MapPlacedTile::tile) ||
                                  std::ranges::any_of(layer.values.kinds, isSolidValue))))
            m_draft.notKept.push_back(
                Text::tr("the collision of what is hidden in the layer \"%1\", until it is shown").arg(layer.name));
    }

    /// A layer that is one terrain needs no group, and nor does one whose tiles have all joined the ground.
    void simplify(size_t index, const MapLayer& layer, bool joinedGround) {
        std::vector<Node>& nodes = m_draft.nodes;
        if (nodes.size() == index + 1 && joinedGround && layer.className.empty() && layer.properties.empty()) {
            nodes.pop_back();
        } else if (nodes.size() == index + 2 && layer.layers.empty() && nodes.back().as<Terrain>()) {
            nodes[index].payload = nodes.back().payload;
            nodes[index].position += nodes.back().position;
            nodes[index].rotation = nodes.back().rotation;
            nodes[index].scale = nodes.back().scale;
            nodes[index].sortGroup = false;
            nodes.pop_back();
        }
    }

    /// Of what lies flat in a standing map. What is drawn before the terrain lies under it.
    double lyingHeight() const {
        const bool isUnder = m_stands && m_draft.map.grid == MapGrid::Rectangles && m_ground.terrain.tileLayers.empty();
        return isUnder ? -terrainClearance / 2 : 0;
    }

    /// The parent for sprites that are placed as in a flat map: `layer` itself, or a group in it that is laid down.
    NodeId lyingParent(NodeId layer, const char* name) {
        if (!m_stands)
            return layer;
        Node group = Node::named(name, Group{});
        group.position.y = lyingHeight();
        group.rotation.x = -90;
        group.scale.y = m_space.stretch;
        group.layer = m_groundLayer;
        return m_draft.add(std::move(group), idWithin(layer, name), layer);
    }

    void addPicture(const MapLayer& layer, MapObject picture, const LayerSetting& setting, NodeId parent) {
        MapOutline& box = picture.outline;
        Vec2 repeat(1);
        for (int axis = 0; axis < 2; ++axis) {
            if (!layer.repeats[axis] || box.size[axis] <= 0)
                continue;
            const double least = m_draft.map.corner[axis] - setting.offset[axis] - box.position[axis];
            const double first = std::floor(least / box.size[axis]);
            repeat[axis] = std::ceil((least + m_draft.map.size[axis]) / box.size[axis]) - first;
            box.position[axis] += first * box.size[axis];
            box.size[axis] *= repeat[axis];
        }
        picture.id = picture.id != 0 ? picture.id : idWithin(parent, "picture");
        const NodeId lying = lyingParent(parent, "Picture");
        const size_t index = m_draft.nodes.size();
        addObject(m_space.flat(), picture, setting, 0, lying);
        if (m_draft.nodes[index].as<Sprite>())
            m_draft.nodes[index].edit<Sprite>().repeat = repeat;
    }

    void addValues(const MapLayer& layer, const LayerSetting& setting, NodeId parent) {
        NodeId lying = 0;
        for (MapObject& rectangle : valueRectangles(layer)) {
            if (rectangle.fill) {
                lying = lying != 0 ? lying : lyingParent(parent, "Values");
                MapObject drawn{.outline = rectangle.outline, .fill = std::exchange(rectangle.fill, std::nullopt)};
                drawn.id = idWithin(rectangle.id, "fill");
                drawn.name = rectangle.name;
                addObject(m_space.flat(), drawn, setting, 0, lying);
            }
            addObject(m_space, rectangle, setting, 0, parent);
        }
    }

    Node terrainNode(Terrain terrain, glm::ivec2 cellSize) const {
        terrain.cell = cellSize.x / m_space.pixelsPerUnit;
        terrain.step = m_stands ? terrain.cell / 2 : terrain.step;
        terrain.unlit = terrain.flat;
        Node node{.rotation = {m_stands ? 0 : 90, 0, 0}, .scale = {1, 1, static_cast<double>(cellSize.y) / cellSize.x}};
        node.payload = Payload(std::move(terrain));
        return node;
    }

    /// True when tiles have joined the ground of a standing map.
    bool addTiles(const MapLayer& layer, const LayerSetting& setting, NodeId parent) {
        if (layer.tiles.empty())
            return false;
        const bool suitsTerrain = m_draft.map.grid == MapGrid::Rectangles && !setting.additive;
        std::vector<TileLayer>& groundLayers = m_ground.terrain.tileLayers;
        if (groundLayers.empty()) {
            m_ground.cellSize = layer.cellSize;
            m_ground.offset = setting.offset;
        }
        const Vec2 shift = (setting.offset - m_ground.offset) / Vec2(layer.cellSize);
        const bool joins = m_stands && layer.cellSize == m_ground.cellSize && shift == glm::floor(shift) &&
                           glm::length(shift) < limits::chunkDistance && groundLayers.size() < limits::tileLayers;
        const size_t room = limits::tileLayers - (joins ? groundLayers.size() : 0);
        SortedTiles sorted = sortTiles(m_draft, layer, setting, joins ? Cell(shift) : Cell(0), suitsTerrain ? room : 0);

        UniqueNames ownNames;
        for (TileLayer& tileLayer : sorted.tileLayers) {
            tileLayer.name = (joins ? m_ground.names : ownNames).take(layer.name);
            tileLayer.visible = !joins || setting.visible;
        }
        const bool hasTerrain = !sorted.tileLayers.empty();
        if (joins) {
            std::ranges::move(sorted.tileLayers, std::back_inserter(groundLayers));
        } else if (hasTerrain) {
            Node node = terrainNode({.flat = true, .tileLayers = std::move(sorted.tileLayers)}, layer.cellSize);
            node.details.edit().name = layer.name;
            const Vec2 size = layer.cellSize;
            node.position = m_space.pointAt(m_stands ? Vec2(0) : tieBreakOf({setting.offset + size / 2., size}, size));
            m_draft.add(std::move(node), idWithin(parent, "terrain"), parent);
        }
        addLooseTiles(layer, sorted, setting, parent);
        for (const MapPlacedTile* placed : sorted.solid)
            addExtraCollision(layer, *placed, setting, joins, parent);
        if (m_stands && setting.visible && (!sorted.sprites.empty() || (hasTerrain && !joins)))
            m_draft.notKept.push_back(
                Text::tr(
                    "heights for those tiles of the layer \"%1\" that do not fit the terrain's cells, and lie flat")
                    .arg(layer.name));
        return joins && hasTerrain;
    }

    void addLooseTiles(const MapLayer& layer, const SortedTiles& sorted, const LayerSetting& setting, NodeId parent) {
        const NodeId lying = sorted.sprites.empty() ? 0 : lyingParent(parent, "Tiles");
        for (const MapPlacedTile* placed : sorted.sprites) {
            const Quad quad = quadOf(m_draft.map, layer, *placed);
            m_draft.addTileSprite(m_space.flat(), placed->tile, quad, quad.feet(), setting,
                                  idWithin(parent, "tile", placed->position), lying);
        }
    }

    /// A terrain's cell has one shape, which is that of its topmost solid tile. Any others become nodes.
    void addExtraCollision(const MapLayer& layer, const MapPlacedTile& placed, const LayerSetting& setting, bool joins,
                           NodeId parent) {
        const MapTile& tile = m_draft.map.tilesets[placed.tile.tileset].tiles.at(placed.tile.id);
        SolidTile own{placed.tile, quadOf(m_draft.map, layer, placed), idWithin(parent, "tile", placed.position)};
        if (tile.collision.size() > 1) {
            m_draft.addCollision(m_space, own.use, own.quad, own.id, parent);
        } else if (joins && setting.visible) {
            own.quad.middle += setting.offset;
            const Cell cell = glm::floor((own.quad.middle - m_ground.offset) / Vec2(layer.cellSize));
            const auto topmost = m_ground.solidTiles.try_emplace(cell, own);
            const SolidTile below = std::exchange(topmost.first->second, own);
            const MapOutline whole{.form = MapForm::Rectangle, .size = Vec2(sizeOf(tile))};
            if (!topmost.second && tile.collision.front() != whole)
                m_draft.addCollision(m_space, below.use, below.quad, below.id, m_root);
        }
    }

    void addObject(const MapSpace& space, const MapObject& object, LayerSetting setting, int32_t order, NodeId parent) {
        const MapOutline& box = object.outline;
        setting.tint = multiplied(setting.tint, object.tint);
        const auto dress = [&](Node& node) {
            describe(node, object);
            node.order = isDrawn(object) ? order : 0;
        };
        const Vec2 corner = box.position - box.pivot * box.size;
        const Quad quad =
            (object.tile ? quadOf(m_draft.map.tilesets[object.tile->tileset], *object.tile, corner, box.size)
                         : Quad{corner + box.size / 2., glm::abs(box.size)})
                .turnedAbout(box.position, box.rotation);
        const Vec2 anchor = space.pose == MapPose::Standing ? quad.feet() : box.position;
        if (object.tile) {
            m_draft.addTileSprite(space, *object.tile, quad, anchor, setting, object.id, parent, dress);
            return;
        }
        Node node;
        if (object.text)
            node = textNode(space, box, *object.text, {255, 255, 255, setting.tint.a});
        else if (object.fill)
            node =
                spriteNode(space, quad, anchor,
                           {.size = quad.size / space.pixelsPerUnit, .tint = multiplied(*object.fill, setting.tint)});
        else
            node = outlineNode(space, box, object.role);
        dress(node);
        m_draft.add(std::move(node), object.id, parent);
    }

    SceneDraft& m_draft;
    MapSpace m_space;
    bool m_stands;
    LayerId m_groundLayer, m_worldLayer;
    std::unordered_map<const MapLayer*, int> m_numbers;
    int m_firstWithObjects = std::numeric_limits<int>::max();
    int m_mainNumber = 0;
    std::ptrdiff_t m_mostObjects = 0;
    NodeId m_root = 0;
    Ground m_ground;
};

} // namespace

void addMapNodes(SceneDraft& draft, LayerId ground, LayerId world) {
    LayerBuilder(draft, ground, world).run();
}

} // namespace standee::maps
