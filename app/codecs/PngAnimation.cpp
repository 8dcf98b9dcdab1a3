// Qt reads only the still picture of an animated PNG. So each frame's data is wrapped as a PNG of its own.

#include "app/codecs/ImageAnimation.h"
#include "app/codecs/Images.h"

#include <QtEndian>
#include <zlib.h>

#include <algorithm>
#include <cmath>

namespace standee {
namespace png {
namespace {

constexpr size_t signatureBytes = 8, headerBytes = 13, controlBytes = 26;

struct Chunk {
    std::string_view type, data;
    /// With its length and its checksum.
    std::string_view whole;
};

template <class Number = quint32>
Number numberAt(std::string_view bytes, size_t at) {
    return qFromBigEndian<Number>(bytes.data() + at);
}

/// Calls `use` for each chunk up to the end marker. Returns what follows the last whole one.
std::string_view forEachChunk(std::string_view bytes, const auto& use) {
    constexpr size_t framing = 12;
    bytes.remove_prefix(std::min(signatureBytes, bytes.size()));
    while (bytes.size() >= framing && numberAt(bytes, 0) <= bytes.size() - framing) {
        const size_t length = numberAt(bytes, 0);
        const Chunk chunk{bytes.substr(4, 4), bytes.substr(8, length), bytes.substr(0, length + framing)};
        bytes.remove_prefix(chunk.whole.size());
        use(chunk);
        if (chunk.type == "IEND")
            break;
    }
    return bytes;
}

std::string chunkOf(std::string_view type, std::string_view data) {
    std::string chunk = std::string(4, '\0').append(type).append(data).append(4, '\0');
    qToBigEndian(static_cast<quint32>(data.size()), chunk.data());
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()) + 4, type.size() + data.size());
    qToBigEndian(static_cast<quint32>(checksum), chunk.data() + chunk.size() - 4);
    return chunk;
}

struct StoredFrame {
    std::string_view control;
    std::string data;
    bool isIntact = true;
};

struct Contents {
    std::string_view header, palette, transparency, animationControl;
    std::vector<StoredFrame> frames;
    bool startsWithStill = false;
};

Contents contentsOf(std::string_view bytes) {
    // A palette and its alphas have at most 256 entries.
    constexpr size_t longestTable = 768;
    Contents contents;
    bool isPastStill = false;
    quint32 sequence = 0;
    const auto isNext = [&sequence](const Chunk& chunk) {
        return chunk.data.size() >= 4 && numberAt(chunk.data, 0) == sequence++ &&
               chunkOf(chunk.type, chunk.data) == chunk.whole;
    };
    forEachChunk(bytes, [&](const Chunk& chunk) {
        if (chunk.type == "IHDR" && contents.header.empty()) {
            contents.header = chunk.data;
        } else if ((chunk.type == "PLTE" || chunk.type == "tRNS") && chunk.data.size() <= longestTable) {
            (chunk.type == "PLTE" ? contents.palette : contents.transparency) = chunk.whole;
        } else if (chunk.type == "acTL" && !isPastStill) {
            contents.animationControl = chunk.data;
        } else if (chunk.type == "fcTL") {
            contents.frames.push_back({chunk.data, {}, isNext(chunk) && chunk.data.size() == controlBytes});
        } else if (chunk.type == "IDAT") {
            contents.startsWithStill = contents.startsWithStill || (!isPastStill && !contents.frames.empty());
            isPastStill = true;
            if (contents.startsWithStill)
                contents.frames.front().data += chunk.data;
        } else if (chunk.type == "fdAT" && !contents.frames.empty()) {
            StoredFrame& frame = contents.frames.back();
            frame.isIntact = frame.isIntact && isNext(chunk);
            if (frame.isIntact)
                frame.data += chunk.data.substr(4);
        }
    });
    return contents;
}

Color laidOver(Color backdrop, Color source) {
    if (source.a == 255 || source.a == 0)
        return source.a == 0 ? backdrop : source;
    const double behind = backdrop.a * (255 - source.a) / 255., alpha = source.a + behind;
    const auto channel = [&](int under, int over) {
        return static_cast<uint8_t>(std::lround((over * source.a + under * behind) / alpha));
    };
    return {channel(backdrop.r, source.r), channel(backdrop.g, source.g), channel(backdrop.b, source.b),
            static_cast<uint8_t>(std::lround(alpha))};
}

/// Adds the frame to the animation, and leaves the canvas as the next frame finds it. False when it is damaged.
bool addFrame(ImageAnimation& animation, Image& canvas, const StoredFrame& frame, const Contents& contents) {
    enum Disposal : uint8_t { Keep, Clear, Restore };
    if (!frame.isIntact)
        return false;
    const std::string_view control = frame.control;
    const int64_t width = numberAt(control, 4), height = numberAt(control, 8);
    const int64_t left = numberAt(control, 12), top = numberAt(control, 16);
    const int disposal = numberAt<quint8>(control, 24), blending = numberAt<quint8>(control, 25);
    if (left + width > canvas.size.x || top + height > canvas.size.y || disposal > Restore || blending > 1)
        return false;
    const std::string header = std::string(control.substr(4, 8)).append(contents.header.substr(8));
    const Result<Image> patch = readImage(std::string("\x89PNG\r\n\x1a\n")
                                              .append(chunkOf("IHDR", header))
                                              .append(contents.palette)
                                              .append(contents.transparency)
                                              .append(chunkOf("IDAT", frame.data))
                                              .append(chunkOf("IEND", "")),
                                          {});
    if (!patch)
        return false;
    Image& shown = animation.frames.emplace_back(canvas);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x) {
            const int column = static_cast<int>(left) + x, row = static_cast<int>(top) + y;
            Color& texel = shown.at(column, row);
            texel = blending == 1 ? laidOver(texel, patch->at(x, y)) : patch->at(x, y);
            if (disposal != Restore)
                canvas.at(column, row) = disposal == Keep ? texel : Color{0, 0, 0, 0};
        }
    const int denominator = numberAt<quint16>(control, 22);
    animation.milliseconds.push_back(1000. * numberAt<quint16>(control, 20) / (denominator == 0 ? 100 : denominator));
    return true;
}

} // namespace
} // namespace png

Result<ImageAnimation> readPngAnimation(std::string_view bytes) {
    const png::Contents contents = png::contentsOf(bytes);
    ImageAnimation animation{.startsWithStill = contents.startsWithStill};
    if (contents.animationControl.size() != 8 || contents.header.size() != png::headerBytes)
        return animation;
    const size_t count = png::numberAt(contents.animationControl, 0);
    if (count == 0 || (count == 1 && contents.startsWithStill))
        return animation;
    const auto clamped = [](quint32 number) { return static_cast<int>(std::min<quint32>(number, INT32_MAX)); };
    const glm::ivec2 size(clamped(png::numberAt(contents.header, 0)), clamped(png::numberAt(contents.header, 4)));
    if (const Text tooLarge = whyAnimationTooLarge(size, count); !tooLarge.empty())
        return tooLarge;
    animation.plays = clamped(png::numberAt(contents.animationControl, 4));
    Image canvas(size);
    for (size_t index = 0; index < std::max(count, contents.frames.size()); ++index)
        if (index >= std::min(count, contents.frames.size()) ||
            !png::addFrame(animation, canvas, contents.frames[index], contents))
            return damagedFrame(index);
    return animation;
}

std::string withoutPngTexts(std::string_view bytes) {
    std::string kept(bytes.substr(0, png::signatureBytes));
    const std::string_view rest = png::forEachChunk(bytes, [&kept](const png::Chunk& chunk) {
        if (chunk.type != "zTXt" && chunk.type != "iTXt")
            kept += chunk.whole;
    });
    return kept.append(rest);
}

} // namespace standee
