#include "app/codecs/AsepriteFrames.h"

#include <zlib.h>

#include <algorithm>
#include <bit>
#include <numeric>
#include <tuple>

namespace standee::aseprite {
namespace {

/// Thrown while drawing.
struct CelFault {
    Text cause;
};

constexpr Color clear{0, 0, 0, 0};

size_t indexIn(glm::ivec2 size, int x, int y) {
    return static_cast<size_t>(y) * static_cast<size_t>(size.x) + static_cast<size_t>(x);
}

size_t areaOf(glm::ivec2 size) {
    return indexIn(size, 0, size.y);
}

/// Exactly `size` bytes, however much the stream holds.
std::string inflated(std::string_view compressed, size_t size) {
    if (size == 0)
        return {};
    // Deflate cannot do better, so the memory need not be taken to find out.
    constexpr size_t bestRatio = 1032;
    const Text damaged = Text::tr("its compressed pixels are damaged or cut off");
    if (size / bestRatio > compressed.size())
        throw CelFault{damaged};
    // The spare byte shows a stream that goes on.
    std::string bytes(size + 1, '\0');
    uLongf length = bytes.size();
    const int status = uncompress(reinterpret_cast<Bytef*>(bytes.data()), &length,
                                  reinterpret_cast<const Bytef*>(compressed.data()), compressed.size());
    if (length > size)
        throw CelFault{
            Text::tr("its compressed pixels expand to more than the %1 bytes that its size needs").arg(size)};
    if (status != Z_OK || length < size)
        throw CelFault{damaged};
    bytes.pop_back();
    return bytes;
}

class Painter {
public:
    explicit Painter(const File& file) : m_file(file) {}

    Image draw(size_t frame) {
        m_frame = frame;
        // Nothing lies behind a background, so the transparent index shows its colour there.
        const bool isFilled =
            m_file.colorMode == ColorMode::Indexed &&
            std::ranges::any_of(m_file.layers, [](const Layer& layer) { return layer.isBackground && layer.isShown; });
        Image canvas(m_file.size, isFilled ? (*m_file.frames[frame].palette)[m_file.transparentIndex] : clear);
        std::vector<size_t> all(m_file.layers.size());
        std::iota(all.begin(), all.end(), 0);
        drawLayers(canvas, m_file.composesGroups ? m_file.topLayers : all);
        return canvas;
    }

private:
    const Cel* celOf(size_t layer) const {
        const auto& cels = m_file.frames[m_frame].cels;
        const auto found = cels.find(layer);
        return found == cels.end() ? nullptr : &found->second;
    }

    /// A z-index counts places in `layers`, hidden ones included. The background stays at the back.
    void drawLayers(Image& canvas, const std::vector<size_t>& layers) {
        std::vector<std::tuple<bool, ptrdiff_t, int, size_t>> order;
        order.reserve(layers.size());
        for (const size_t index : layers) {
            const Cel* cel = celOf(index);
            const int zIndex = cel ? cel->zIndex : 0;
            order.emplace_back(!m_file.layers[index].isBackground, std::ssize(order) + zIndex, zIndex, index);
        }
        std::ranges::sort(order);
        for (const auto& entry : order)
            drawLayer(canvas, std::get<3>(entry));
    }

    void drawLayer(Image& canvas, size_t index) {
        const Layer& layer = m_file.layers[index];
        if (layer.kind == LayerKind::Group && layer.isShown && m_file.composesGroups) {
            Image group(m_file.size);
            drawLayers(group, layer.children);
            for (size_t at = 0; at < group.texels.size(); ++at)
                canvas.texels[at] = blended(canvas.texels[at], group.texels[at], layer.mode, layer.opacity);
        } else if (const Cel* cel = celOf(index)) {
            try {
                if (layer.kind == LayerKind::Tilemap)
                    drawTilemap(canvas, layer, *cel);
                else
                    drawImage(canvas, layer, *cel);
            } catch (const CelFault& fault) {
                throw CelFault{inCel(m_frame, layer, fault.cause)};
            }
        }
    }

    size_t texelBytes() const { return static_cast<size_t>(m_file.colorMode); }

    Color texelAt(std::string_view texels, size_t index) const {
        const auto* bytes = reinterpret_cast<const uint8_t*>(texels.data()) + index * texelBytes();
        switch (m_file.colorMode) {
        case ColorMode::Indexed:
            return bytes[0] == m_file.transparentIndex ? clear : (*m_file.frames[m_frame].palette)[bytes[0]];
        case ColorMode::Grayscale:
            return {bytes[0], bytes[0], bytes[0], bytes[1]};
        case ColorMode::Rgba:
            break;
        }
        return {bytes[0], bytes[1], bytes[2], bytes[3]};
    }

    /// Blends the part of a cel that is on the canvas. Its entries are `cell` texels in size, and `colorAt` counts
    /// texels from its top left.
    static void blendCel(Image& canvas, const Layer& layer, const Cel& cel, glm::ivec2 cell, const auto& colorAt) {
        const auto endOn = [&](int axis) {
            return std::min<int64_t>(canvas.size[axis], cel.position[axis] + int64_t{cel.size[axis]} * cell[axis]);
        };
        const int64_t right = endOn(0), bottom = endOn(1);
        const int left = std::max(cel.position.x, 0), opacity = product(cel.opacity, layer.opacity);
        for (int y = std::max(cel.position.y, 0); y < bottom && left < right; ++y)
            for (int x = left; x < right; ++x) {
                Color& texel = canvas.at(x, y);
                texel = blended(texel, colorAt(x - cel.position.x, y - cel.position.y), layer.mode, opacity);
            }
    }

    void drawImage(Image& canvas, const Layer& layer, const Cel& cel) const {
        const std::string texels =
            cel.isCompressed ? inflated(cel.data, areaOf(cel.size) * texelBytes()) : std::string(cel.data);
        blendCel(canvas, layer, cel, glm::ivec2(1),
                 [&](int x, int y) { return texelAt(texels, indexIn(cel.size, x, y)); });
    }

    void drawTilemap(Image& canvas, const Layer& layer, const Cel& cel) {
        const Tileset& tileset = m_file.tilesets.at(layer.tileset);
        const glm::ivec2 size = tileset.tileSize;
        if (!m_tiles.contains(layer.tileset))
            m_tiles[layer.tileset] = inflated(tileset.data, areaOf(size) * tileset.count * texelBytes());
        const std::string& tiles = m_tiles.at(layer.tileset);
        const TileFormat& format = cel.tiles;
        const std::string cells = inflated(cel.data, areaOf(cel.size) * format.bytes);
        blendCel(canvas, layer, cel, size, [&](int x, int y) {
            const int column = x / size.x, row = y / size.y;
            uint32_t cell = 0;
            for (size_t byte = format.bytes; byte-- > 0;)
                cell = cell << 8 | static_cast<uint8_t>(cells[indexIn(cel.size, column, row) * format.bytes + byte]);
            const uint32_t id = (cell & format.id) >> std::countr_zero(format.id);
            if (tileset.zeroIsEmpty ? id == 0 : cell == 0xffffffff)
                return clear;
            if (id >= tileset.count)
                throw CelFault{Text::tr("the cell %1, %2 shows the tile %3, which its tileset does not have")
                                   .arg(column)
                                   .arg(row)
                                   .arg(id)};
            x = (cell & format.flipX) != 0 ? size.x - 1 - x % size.x : x % size.x;
            y = (cell & format.flipY) != 0 ? size.y - 1 - y % size.y : y % size.y;
            if ((cell & format.flipDiagonal) != 0)
                std::swap(x, y);
            return x < size.x && y < size.y ? texelAt(tiles, id * areaOf(size) + indexIn(size, x, y)) : clear;
        });
    }

    const File& m_file;
    size_t m_frame = 0;
    /// The inflated texels of the tilesets that have been used.
    std::map<uint32_t, std::string> m_tiles;
};

} // namespace

Result<std::vector<Image>> drawFrames(const File& file, size_t count) {
    Painter painter(file);
    std::vector<Image> frames;
    try {
        while (frames.size() < count)
            frames.push_back(painter.draw(frames.size()));
    } catch (const CelFault& fault) {
        return fault.cause;
    }
    return frames;
}

} // namespace standee::aseprite
