#pragma once

#include "core/base/Boxed.h"
#include "core/scene/Shapes.h"

#include <map>
#include <memory>

namespace standee {

enum class AssetType : uint8_t { Image, Model, Prefab, Font, Unknown };
enum class Filter : uint8_t { Linear, Nearest };
/// Auto leaves the choice to the model's file.
enum class ModelFilter : uint8_t { Auto, Linear, Nearest };
enum class Turned : uint8_t { No, Clockwise, CounterClockwise };

constexpr std::string_view builtinBox = "builtin:box";
constexpr std::string_view builtinPlane = "builtin:plane";
constexpr double defaultStepMs = 100;
/// Of what stands in for a file that cannot be read.
constexpr Color placeholderColor{0xe0, 0x40, 0xd0};

struct Frame {
    std::string name;
    glm::ivec4 rect{0, 0, 0, 0};
    std::string path;
    Turned turned = Turned::No;
    std::optional<glm::ivec2> canvas;
    glm::ivec2 trim{0, 0};
    std::optional<Vec2> pivot;
    UnknownKeys unknownKeys;
    /// Of the sprites that show it, in place of the asset's.
    Boxed<AssetShape> shape;
    /// Of the cells that it is painted on, counted in cells.
    Boxed<AssetShape> tileShape;
    bool operator==(const Frame&) const = default;
};

struct Clip {
    std::string name;
    std::vector<std::vector<std::string>> directions;
    std::vector<double> durations;
    bool loop = true;
    /// It came from the asset's `source`, and changes with it.
    bool imported = false;
    UnknownKeys unknownKeys;
    bool operator==(const Clip&) const = default;
};

enum class AutotileKind : uint8_t { Blob, Corner, Quarters };

/// Says which frame a cell shows, from the neighbours that have the same auto-tile.
struct Autotile {
    std::string name;
    AutotileKind kind = AutotileKind::Blob;
    /// The names of one or more frames for each mask of neighbours; see core/terrain/Autotiles.h.
    std::map<uint8_t, std::vector<std::string>> tiles;
    UnknownKeys unknownKeys;
    Boxed<AssetShape> tileShape;
    bool operator==(const Autotile&) const = default;
};

/// The text and style from which the editor drew an image.
struct Label {
    std::string text;
    std::string font;
    int32_t size = 32;
    bool bold = false;
    Color color;
    double outline = 0;
    Color outlineColor{0, 0, 0};
    UnknownKeys unknownKeys;
    bool operator==(const Label&) const = default;
};

/// What a game needs to lay out text with an image whose frames are glyphs.
struct GlyphMetrics {
    double ascent = 1;
    std::string characters;
    std::vector<double> advances;
    std::vector<Vec3> kerning;
    UnknownKeys unknownKeys;
    bool operator==(const GlyphMetrics&) const = default;
};

struct Image;
class Geometry;

struct Asset {
    std::string id;
    AssetType type = AssetType::Image;
    std::string path;
    double pixelsPerUnit = 100;
    Filter filter = Filter::Linear;
    /// A model's `filter` key.
    ModelFilter modelFilter = ModelFilter::Auto;
    bool mipmaps = false;
    bool keepCoverage = false;
    std::optional<Vec2> pivot;
    std::string source;
    std::vector<Frame> frames;
    std::vector<Clip> clips;
    std::vector<Autotile> autotiles;
    std::optional<Label> label;
    /// Of the sprites or models that show it.
    Boxed<AssetShape> shape;
    /// Of the cells that an image without frames is painted on.
    Boxed<AssetShape> tileShape;
    Boxed<GlyphMetrics> glyphs;
    /// Of a font: how many texels high a line is drawn, and what to carry besides the characters that the scene uses.
    int32_t resolution = 64;
    std::string characters;
    /// Of a prefab that is another editor's map: its `level` and `stand` keys.
    std::string mapLevel;
    bool mapStands = false;
    UnknownKeys unknownKeys;
    /// It is declared in the project's file, and not in the scene's.
    bool inProject = false;
    /// An asset that the bake has made has one of these in place of a file.
    std::shared_ptr<const Image> bakedImage;
    std::shared_ptr<const Geometry> bakedGeometry;

    bool isBuiltin() const { return path.starts_with("builtin:"); }
    /// What a sprite or a tile of this frame or clip shows first. Null when the asset has no frames.
    const Frame* restingFrame(const std::string& frame, const std::string& clip) const;
    /// Whether it, or one of its frames, has a `shape`.
    bool hasNodeShape() const;
    /// Every member that names a file on disk: not the built-in models, nor embedded images.
    std::vector<std::string*> filePaths();
    bool operator==(const Asset&) const = default;
};

} // namespace standee
