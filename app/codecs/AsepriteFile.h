#pragma once

// The structure of an .aseprite file, as docs/ase-file-specs.md of Aseprite describes it.

#include "app/codecs/AsepriteBlending.h"
#include "core/base/Result.h"

#include <array>
#include <map>

namespace standee::aseprite {

/// The value is the number of bytes in a texel.
enum class ColorMode : uint8_t { Indexed = 1, Grayscale = 2, Rgba = 4 };
enum class LayerKind : uint8_t { Image, Group, Tilemap };
/// In the order of their numbers in a file.
enum class Direction : uint8_t { Forward, Reverse, PingPong, PingPongReverse };

using Palette = std::array<Color, 256>;

struct Layer {
    std::string name;
    LayerKind kind = LayerKind::Image;
    /// False for a reference layer, and for one that is hidden or lies in a hidden group.
    bool isShown = true;
    bool isBackground = false;
    BlendMode mode = BlendMode::Normal;
    int opacity = 255;
    uint32_t tileset = 0;
    /// Indices of layers, from the bottom up.
    std::vector<size_t> children;
};

/// Which bits of a tile map's entries mean what.
struct TileFormat {
    size_t bytes = 4;
    uint32_t id = 0, flipX = 0, flipY = 0, flipDiagonal = 0;
};

struct Cel {
    glm::ivec2 position{0};
    int opacity = 255;
    int zIndex = 0;
    /// In tiles on a tile map layer, and else in texels.
    glm::ivec2 size{0};
    std::string_view data;
    bool isCompressed = true;
    TileFormat tiles;
};

struct FrameCels {
    int milliseconds = 0;
    std::shared_ptr<const Palette> palette;
    /// By the index of their layer, and only those that are shown. A linked cel shares the data of its original.
    std::map<size_t, Cel> cels;
};

struct Tileset {
    glm::ivec2 tileSize{0};
    uint32_t count = 0;
    /// The tiles below one another, compressed.
    std::string_view data;
    /// In the earliest files, an empty cell has all bits set instead.
    bool zeroIsEmpty = true;
};

/// Frames count from 0, and `to` is part of the tag.
struct Tag {
    std::string name;
    int from = 0, to = 0;
    Direction direction = Direction::Forward;
    /// 0 is without end.
    int plays = 0;
};

struct Slice {
    std::string name;
    /// By the frame from which each holds, in texels from the canvas's top left. None where the slice is hidden or has
    /// no pivot.
    std::map<uint32_t, std::optional<Vec2>> pivots;
};

/// It points into the bytes that it was read from.
struct File {
    glm::ivec2 size{0};
    ColorMode colorMode = ColorMode::Rgba;
    uint8_t transparentIndex = 0;
    /// The width and height of a pixel, relative to each other.
    glm::ivec2 pixelRatio{1};
    /// Each group is drawn by itself, and then blended as one layer.
    bool composesGroups = false;
    std::vector<Layer> layers;
    /// The layers that are in no group, from the bottom up.
    std::vector<size_t> topLayers;
    std::vector<FrameCels> frames;
    std::map<uint32_t, Tileset> tilesets;
    std::vector<Tag> tags;
    std::vector<Slice> slices;
};

bool hasSignature(std::string_view bytes);

/// Checks the whole structure, and that drawing all frames stays within limits::expandedBytes. It inflates nothing.
Result<File> parse(std::string_view bytes);

/// The cause with its place. `frame` counts from 0, and is shown from 1 as in Aseprite.
Text inCel(size_t frame, const Layer& layer, const Text& cause);

} // namespace standee::aseprite
