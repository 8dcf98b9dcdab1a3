#pragma once

// A 2D map as another editor draws it, in terms that suit both Tiled and LDtk. Lengths are pixels, x runs right and y
// runs down, and angles are degrees, clockwise. Paths are absolute.

#include "core/assets/Image.h"
#include "core/scene/Asset.h"
#include "core/scene/Classes.h"
#include "core/scene/Node.h"

#include <filesystem>
#include <map>

namespace standee {

using MapFileList = std::vector<std::filesystem::path>;

/// A node's id from something that its editor keeps the same from one save to the next.
NodeId mapNodeId(std::string_view key);

struct MapImage {
    /// Empty when the pixels are not those of a file. The scene then embeds them.
    std::filesystem::path file;
    /// Never null.
    std::shared_ptr<const Image> pixels;
};

/// The error gives the cause alone.
Result<MapImage> readMapImage(const std::filesystem::path& file);

enum class MapForm : uint8_t { Point, Rectangle, Ellipse, Polygon, Polyline };

/// Where an object is, and how it is outlined.
struct MapOutline {
    MapForm form = MapForm::Point;
    /// The point about which it turns, and by which it is sorted.
    Vec2 position{0, 0};
    double rotation = 0;
    /// Of a rectangle or an ellipse.
    Vec2 size{0, 0};
    /// The point of that box that is at `position`, as a share of `size` from the top left.
    Vec2 pivot{0, 0};
    /// Of a polygon or a polyline, from `position`.
    std::vector<Vec2> points;
    bool operator==(const MapOutline&) const = default;
};

struct MapTile {
    struct Step {
        /// Of the same tileset.
        uint32_t tile = 0;
        double milliseconds = defaultStepMs;
    };

    /// An index into its tileset's `images`.
    uint32_t image = 0;
    /// Left, top, width and height. It lies within the image, and is not empty.
    glm::ivec4 rect{0, 0, 0, 0};
    std::vector<Step> animation;
    /// From the tile's top left.
    std::vector<MapOutline> collision;
};

/// It becomes one image asset. A frame or a clip is named by its tile's id.
struct MapTileset {
    std::string name;
    std::vector<MapImage> images;
    /// By id. Any part of an image can be a tile, such as the block that an entity shows.
    std::map<uint32_t, MapTile> tiles;
    /// Moves every tile where it is drawn.
    Vec2 offset{0, 0};
    /// In a tile layer, a tile is drawn at the size of its cell, and not at its own.
    bool fillsCell = false;
    /// A tile that is drawn at another size keeps its proportions, in the middle of that box.
    bool keepsProportions = false;
    std::vector<Autotile> autotiles;
};

/// A tile of the map's tilesets, which must exist, and how it is mirrored and turned.
struct MapTileUse {
    uint32_t id = 0;
    uint16_t tileset = 0;
    /// Swaps x and y. It applies before the other two.
    bool flipDiagonal : 1 = false;
    bool flipX : 1 = false;
    bool flipY : 1 = false;
    /// Turns of 60° about its middle, after the flips. For hexagons.
    uint8_t sixths : 3 = 0;
    uint8_t alpha = 255;
};

struct MapPlacedTile {
    /// The top left of its cell, which need not be on the grid. A tile of another size stands on the cell's bottom
    /// left.
    Vec2 position{0, 0};
    MapTileUse tile;
};

/// What a game reads from the map, a layer or an object.
struct MapEntry {
    /// Of the node that it becomes. It must stay the same when the map is saved again, because overrides and references
    /// go by it. One that is 0 or repeated is replaced.
    NodeId id = 0;
    std::string name;
    /// A class that the map's `classes` lack is added, with no fields.
    std::string className;
    /// A reference holds another entry's `id`. One into this map that finds nothing is left out, and listed.
    std::vector<UserProperty> properties;
    bool visible = true;
    /// Multiplies the colour and the opacity of all that is drawn in it.
    Color tint;
};

struct MapText {
    std::string text;
    /// Of the font's em.
    double size = 16;
    Color color{0, 0, 0};
    TextAlign align = TextAlign::Left;
    VerticalAlign verticalAlign = VerticalAlign::Top;
    bool wraps = false;
};

/// With a `tile`, `fill` or `text` it is drawn in the box of its outline. Otherwise a point becomes a group, a polyline
/// a path, and any other form a shape.
struct MapObject : MapEntry {
    MapOutline outline;
    std::optional<MapTileUse> tile;
    /// A plain rectangle of this colour.
    std::optional<Color> fill;
    std::optional<MapText> text;
    /// Of the shape that it becomes.
    ShapeRole role = ShapeRole::Trigger;
};

/// A number for each cell, such as LDtk's IntGrid. Equal cells are joined into rectangles, and each becomes a shape.
struct MapValueGrid {
    glm::ivec2 size{0, 0};
    /// Row by row, from the top. 0 is empty.
    std::vector<int32_t> cells;
    /// By value: the name, class, properties and role of its shapes. With a `fill`, its cells are also drawn in that
    /// colour, under the layer's tiles. Cells of any other value are left out.
    std::map<int32_t, MapObject> kinds;
};

/// It may hold any mix of these contents, which are drawn in the order of the members.
struct MapLayer : MapEntry {
    /// Moves all that is in it.
    Vec2 offset{0, 0};
    bool additive = false;
    /// Of `values` and `tiles`.
    glm::ivec2 cellSize{16, 16};

    /// A whole picture, such as a background. Its outline is a rectangle, and it has a `tile`. In 2.5D it lies flat.
    std::optional<MapObject> picture;
    /// Along such an axis, `picture` is repeated to cover the map.
    glm::bvec2 repeats{false, false};
    MapValueGrid values;
    /// In drawing order. Several may be on one cell.
    std::vector<MapPlacedTile> tiles;
    std::vector<MapObject> objects;
    /// Objects that are lower on the map are in front. Otherwise later ones are.
    bool sortsByY = false;
    /// In drawing order.
    std::vector<MapLayer> layers;
};

enum class MapGrid : uint8_t { Rectangles, Diamonds, Other };

/// Its entry becomes the group that holds all of its layers.
struct Map : MapEntry {
    /// Only tiles on rectangles can become terrain.
    MapGrid grid = MapGrid::Rectangles;
    /// Its width is one unit of the scene.
    glm::ivec2 cellSize{16, 16};
    /// The top left and the size of what the camera frames.
    Vec2 corner{0, 0};
    glm::ivec2 size{1, 1};
    Color background{0, 0, 0};
    std::vector<MapTileset> tilesets;
    std::vector<ClassDefinition> classes;
    /// In drawing order.
    std::vector<MapLayer> layers;
    /// What the reader has left out. Each item names one thing, as in `the parallax of the layer "Sky"`.
    std::vector<Text> notKept;
    /// Every file that was read, the map's own first.
    MapFileList files;
};

} // namespace standee
