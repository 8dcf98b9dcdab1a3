#include "app/codecs/AsepriteFile.h"

#include "core/assets/Image.h"
#include "core/base/Limits.h"

#include <algorithm>

namespace standee::aseprite {
namespace {

/// Thrown while parsing. The offset is in bytes from the start of the file.
struct Fault {
    size_t offset = 0;
    Text cause;
};

/// Reads little-endian values from the file or from a part of it.
class Cursor {
public:
    Cursor(std::string_view bytes, size_t offset) : m_rest(bytes), m_offset(offset) {}

    size_t offset() const { return m_offset; }
    std::string_view rest() const { return m_rest; }

    std::string_view take(size_t count) {
        if (count > m_rest.size())
            throw Fault{m_offset + m_rest.size(), Text::tr("the data ends too early; the file is cut off or damaged")};
        const std::string_view taken = m_rest.substr(0, count);
        m_rest.remove_prefix(count);
        m_offset += count;
        return taken;
    }

    uint8_t byte() { return static_cast<uint8_t>(take(1).front()); }
    uint16_t word() {
        const int low = byte();
        return static_cast<uint16_t>(low | byte() << 8);
    }
    uint32_t dword() {
        const uint32_t low = word();
        return low | uint32_t{word()} << 16;
    }
    glm::ivec2 size() { return {word(), word()}; }
    glm::ivec2 shortPoint() { return {static_cast<int16_t>(word()), static_cast<int16_t>(word())}; }
    Vec2 point() { return {static_cast<int32_t>(dword()), static_cast<int32_t>(dword())}; }
    std::string text() { return std::string(take(word())); }

    /// A frame or a chunk. Each starts with a size that counts its own four bytes.
    Cursor block() {
        const size_t length = std::max<size_t>(dword(), 4) - 4, start = m_offset;
        return {take(length), start};
    }

private:
    std::string_view m_rest;
    size_t m_offset;
};

enum class Chunk : uint16_t {
    OldPalette = 0x0004,
    SixBitPalette = 0x0011,
    Layer = 0x2004,
    Cel = 0x2005,
    Tags = 0x2018,
    Palette = 0x2019,
    Slice = 0x2022,
    Tileset = 0x2023
};
enum class CelType : uint16_t { Raw, Linked, Compressed, Tilemap };

double texelsIn(glm::ivec2 size) {
    return static_cast<double>(size.x) * size.y;
}

class Parser {
public:
    Result<File> parse(std::string_view bytes) {
        Cursor file(bytes, 0);
        try {
            const size_t frameCount = readHeader({file.take(128), 0});
            while (m_file.frames.size() < frameCount)
                readFrame(file);
        } catch (const Fault& fault) {
            if (m_file.frames.empty())
                return Text::tr("byte %1: %2").arg(fault.offset).arg(fault.cause);
            return Text::tr("frame %1, byte %2: %3").arg(m_file.frames.size()).arg(fault.offset).arg(fault.cause);
        }
        return std::move(m_file);
    }

private:
    void require(bool holds, const Text& cause) const {
        if (!holds)
            throw Fault{m_blockStart, cause};
    }

    /// Counts texels that drawing will inflate or blend, which bounds both its memory and its time.
    void spend(double texels) {
        m_texels += texels;
        require(m_texels * sizeof(Color) <= limits::expandedBytes,
                Text::tr("its frames and layers expand past the limit of %1 MiB").arg(limits::expandedBytes >> 20));
    }

    /// Returns the number of frames.
    size_t readHeader(Cursor header) {
        require(hasSignature(header.take(6)), Text::tr("it does not start as an Aseprite file does"));
        const size_t frameCount = header.word();
        m_file.size = header.size();
        const int bits = header.word();
        require(frameCount > 0 && texelsIn(m_file.size) > 0, Text::tr("the sprite has no frames, or no size"));
        const Text invalid = whyInvalidImageSize(m_file.size);
        require(invalid.empty(), invalid);
        require(bits == 8 || bits == 16 || bits == 32, Text::tr("the colour depth %1 is not known").arg(bits));
        m_file.colorMode = static_cast<ColorMode>(bits / 8);
        const uint32_t flags = header.dword();
        m_layersHaveOpacity = (flags & 1) != 0;
        m_file.composesGroups = (flags & 2) != 0;
        m_defaultMilliseconds = header.word();
        header.take(8);
        m_file.transparentIndex = header.byte();
        header.take(5);
        if (const glm::ivec2 ratio{header.byte(), header.byte()}; ratio.x != 0 && ratio.y != 0)
            m_file.pixelRatio = ratio;
        m_palette.fill({0, 0, 0, 0});
        spend(texelsIn(m_file.size) * static_cast<double>(frameCount));
        return frameCount;
    }

    void readFrame(Cursor& file) {
        FrameCels& frame = m_file.frames.emplace_back();
        m_blockStart = file.offset();
        Cursor chunks = file.block();
        require(chunks.word() == 0xf1fa, Text::tr("no frame starts here; the file is damaged"));
        const uint32_t oldCount = chunks.word();
        const int milliseconds = chunks.word();
        frame.milliseconds = milliseconds > 0 ? milliseconds : m_defaultMilliseconds;
        chunks.take(2);
        const uint32_t count = chunks.dword();
        for (uint32_t left = count > 0 ? count : oldCount; left > 0; --left) {
            m_blockStart = chunks.offset();
            readChunk(chunks.block());
        }
        if (!m_sharedPalette || *m_sharedPalette != m_palette)
            m_sharedPalette = std::make_shared<Palette>(m_palette);
        frame.palette = m_sharedPalette;
        // Even a layer with no cel has to be put in order.
        constexpr double texelsForALayer = 16;
        spend(static_cast<double>(m_file.layers.size()) * texelsForALayer + m_composedGroups * texelsIn(m_file.size));
    }

    /// The other chunks, such as user data and colour profiles, do not change the picture.
    void readChunk(Cursor chunk) {
        switch (const auto type = static_cast<Chunk>(chunk.word())) {
        case Chunk::OldPalette:
        case Chunk::SixBitPalette:
            if (!m_hasNewPalette)
                readOldPalette(chunk, type == Chunk::SixBitPalette);
            break;
        case Chunk::Palette:
            readPalette(chunk);
            break;
        case Chunk::Layer:
            readLayer(chunk);
            break;
        case Chunk::Cel:
            readCel(chunk);
            break;
        case Chunk::Tags:
            readTags(chunk);
            break;
        case Chunk::Slice:
            readSlice(chunk);
            break;
        case Chunk::Tileset:
            readTileset(chunk);
            break;
        }
    }

    void setColor(size_t index, Color color) {
        if (index < m_palette.size())
            m_palette[index] = color;
    }

    void readOldPalette(Cursor& chunk, bool hasSixBits) {
        const auto channel = [&] {
            const uint8_t value = chunk.byte();
            return hasSixBits ? static_cast<uint8_t>(value << 2 | value >> 4) : value;
        };
        size_t index = 0;
        for (int packets = chunk.word(); packets > 0; --packets) {
            index += chunk.byte();
            const size_t count = chunk.byte();
            for (const size_t end = index + (count == 0 ? 256 : count); index < end; ++index)
                setColor(index, {channel(), channel(), channel()});
        }
    }

    void readPalette(Cursor& chunk) {
        m_hasNewPalette = true;
        const size_t size = chunk.dword(), first = chunk.dword(), last = chunk.dword();
        chunk.take(8);
        for (size_t index = size; size > 0 && index < m_palette.size(); ++index)
            m_palette[index] = {0, 0, 0, 0};
        for (size_t index = first; index <= last; ++index) {
            const bool hasName = (chunk.word() & 1) != 0;
            setColor(index, {chunk.byte(), chunk.byte(), chunk.byte(), chunk.byte()});
            if (hasName)
                chunk.text();
        }
    }

    void readLayer(Cursor& chunk) {
        constexpr int visible = 1, background = 8, reference = 64;
        const int flags = chunk.word(), kind = chunk.word();
        const size_t level = chunk.word();
        chunk.take(4);
        const int mode = chunk.word(), opacity = chunk.byte();
        chunk.take(3);
        Layer layer{.name = chunk.text(),
                    .kind = static_cast<LayerKind>(kind),
                    .isShown = (flags & visible) != 0 && (flags & reference) == 0,
                    .isBackground = (flags & background) != 0};
        require(m_file.frames.size() == 1 && level <= m_openGroups.size() && level < limits::parentLevels,
                Text::tr("the layer \"%1\" is out of place; the file is damaged").arg(layer.name));
        m_openGroups.resize(level);
        layer.isShown = layer.isShown && (level == 0 || m_file.layers[m_openGroups.back()].isShown);
        const bool isGroup = layer.kind == LayerKind::Group;
        const bool blends = !layer.isBackground && (!isGroup || m_file.composesGroups);
        const bool isKnown =
            kind <= static_cast<int>(LayerKind::Tilemap) && (!blends || mode <= static_cast<int>(BlendMode::Divide));
        require(isKnown || !layer.isShown,
                Text::tr("the layer \"%1\" has a type or a blend mode that Standee does not know; hide it, or export "
                         "a sheet")
                    .arg(layer.name));
        if (blends && isKnown) {
            layer.mode = static_cast<BlendMode>(mode);
            layer.opacity = m_layersHaveOpacity ? opacity : 255;
        }
        if (layer.kind == LayerKind::Tilemap)
            layer.tileset = chunk.dword();

        const size_t index = m_file.layers.size();
        (level == 0 ? m_file.topLayers : m_file.layers[m_openGroups.back()].children).push_back(index);
        if (isGroup)
            m_openGroups.push_back(index);
        m_composedGroups += isGroup && blends && layer.isShown ? 1 : 0;
        m_file.layers.push_back(std::move(layer));
    }

    void readCel(Cursor& chunk) {
        const size_t index = chunk.word();
        require(index < m_file.layers.size() && m_file.layers[index].kind != LayerKind::Group,
                Text::tr("a cel belongs to no layer; the file is damaged"));
        const Layer& layer = m_file.layers[index];
        if (!layer.isShown)
            return;
        const glm::ivec2 position = chunk.shortPoint();
        const int opacity = chunk.byte();
        const auto type = static_cast<CelType>(chunk.word());
        const int zIndex = static_cast<int16_t>(chunk.word());
        chunk.take(5);
        Cel cel = type == CelType::Linked ? originalCel(index, chunk.word()) : readContents(chunk, type, layer);
        cel.position = position;
        cel.opacity = opacity;
        cel.zIndex = zIndex;
        spend(texelsIn(cel.size));
        if (layer.kind == LayerKind::Tilemap) {
            const auto tileset = m_file.tilesets.find(layer.tileset);
            require(tileset != m_file.tilesets.end(),
                    Text::tr("the tileset of the layer \"%1\" is not in this file").arg(layer.name));
            spend(std::min(texelsIn(cel.size) * texelsIn(tileset->second.tileSize), texelsIn(m_file.size)));
        }
        m_file.frames.back().cels[index] = cel;
    }

    Cel originalCel(size_t layer, size_t frame) const {
        require(frame < m_file.frames.size() && m_file.frames[frame].cels.contains(layer),
                Text::tr("a cel of the layer \"%1\" is linked to frame %2, which has none")
                    .arg(m_file.layers[layer].name)
                    .arg(frame + 1));
        return m_file.frames[frame].cels.at(layer);
    }

    Cel readContents(Cursor& chunk, CelType type, const Layer& layer) const {
        const Text unknown =
            Text::tr("a cel of the layer \"%1\" has a type that Standee does not know").arg(layer.name);
        require(type <= CelType::Tilemap && (type == CelType::Tilemap) == (layer.kind == LayerKind::Tilemap), unknown);
        Cel cel{.size = chunk.size(), .isCompressed = type != CelType::Raw};
        if (type == CelType::Tilemap) {
            const size_t bits = chunk.word();
            cel.tiles = {bits / 8, chunk.dword(), chunk.dword(), chunk.dword(), chunk.dword()};
            require((bits == 8 || bits == 16 || bits == 32) && cel.tiles.id != 0, unknown);
            chunk.take(10);
        }
        const size_t rawBytes = static_cast<size_t>(texelsIn(cel.size)) * static_cast<size_t>(m_file.colorMode);
        cel.data = cel.isCompressed ? chunk.rest() : chunk.take(rawBytes);
        return cel;
    }

    void readTags(Cursor& chunk) {
        const int count = chunk.word();
        chunk.take(8);
        for (int index = 0; index < count; ++index) {
            Tag tag{.from = chunk.word(), .to = chunk.word()};
            if (const int direction = chunk.byte(); direction <= static_cast<int>(Direction::PingPongReverse))
                tag.direction = static_cast<Direction>(direction);
            tag.plays = chunk.word();
            chunk.take(10);
            tag.name = chunk.text();
            m_file.tags.push_back(std::move(tag));
        }
    }

    void readSlice(Cursor& chunk) {
        const uint32_t keyCount = chunk.dword(), flags = chunk.dword();
        const bool hasCentre = (flags & 1) != 0, hasPivot = (flags & 2) != 0;
        chunk.take(4);
        Slice slice{chunk.text()};
        for (uint32_t key = 0; key < keyCount; ++key) {
            const uint32_t frame = chunk.dword();
            const Vec2 corner = chunk.point(), size = chunk.point();
            chunk.take(hasCentre ? 16 : 0);
            const Vec2 pivot = hasPivot ? corner + chunk.point() : corner;
            slice.pivots[frame] = hasPivot && size.x > 0 && size.y > 0 ? std::optional(pivot) : std::nullopt;
        }
        m_file.slices.push_back(std::move(slice));
    }

    /// A tileset whose tiles are only in another file is left out, as Aseprite leaves it out.
    void readTileset(Cursor& chunk) {
        constexpr uint32_t linked = 1, embedded = 2, zeroIsEmpty = 4;
        const uint32_t id = chunk.dword(), flags = chunk.dword(), count = chunk.dword();
        Tileset tileset{.tileSize = chunk.size(), .count = count, .zeroIsEmpty = (flags & zeroIsEmpty) != 0};
        chunk.take(16);
        const std::string name = chunk.text();
        require(texelsIn(tileset.tileSize) > 0 && !m_file.tilesets.contains(id),
                Text::tr("the tileset \"%1\" is damaged").arg(name));
        chunk.take((flags & linked) != 0 ? 8 : 0);
        if ((flags & embedded) == 0)
            return;
        if (count > 0)
            tileset.data = chunk.take(chunk.dword());
        spend(texelsIn(tileset.tileSize) * count);
        m_file.tilesets[id] = tileset;
    }

    File m_file;
    /// Where the frame or the chunk that is being read starts.
    size_t m_blockStart = 0;
    double m_texels = 0;
    bool m_layersHaveOpacity = true;
    int m_defaultMilliseconds = 0;
    bool m_hasNewPalette = false;
    Palette m_palette;
    std::shared_ptr<const Palette> m_sharedPalette;
    /// The groups that the next layer may lie in, from the outermost.
    std::vector<size_t> m_openGroups;
    int m_composedGroups = 0;
};

} // namespace

bool hasSignature(std::string_view bytes) {
    return bytes.size() >= 6 && bytes.substr(4, 2) == "\xe0\xa5";
}

Result<File> parse(std::string_view bytes) {
    return Parser().parse(bytes);
}

Text inCel(size_t frame, const Layer& layer, const Text& cause) {
    return Text::tr("frame %1, layer \"%2\": %3").arg(frame + 1).arg(layer.name).arg(cause);
}

} // namespace standee::aseprite
