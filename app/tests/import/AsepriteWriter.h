#pragma once

// Writes .aseprite files for tests, from the format's specification.

#include "core/scene/Values.h"

#include <QByteArray>

namespace standee::test::ase {

/// Each number as `width` bytes, little-endian.
inline std::string packed(int width, std::initializer_list<int64_t> numbers) {
    std::string bytes;
    for (const int64_t number : numbers)
        for (int byte = 0; byte < width; ++byte)
            bytes += static_cast<char>(number >> 8 * byte);
    return bytes;
}

inline std::string zeros(size_t count) {
    return std::string(count, '\0');
}

inline std::string named(const std::string& name) {
    return packed(2, {std::ssize(name)}) + name;
}

inline std::string deflated(const std::string& bytes) {
    return qCompress(QByteArray::fromStdString(bytes)).mid(4).toStdString();
}

inline std::string rgba(const std::vector<Color>& colors) {
    return {reinterpret_cast<const char*>(colors.data()), colors.size() * sizeof(Color)};
}

inline std::string chunk(int type, const std::string& data) {
    return packed(4, {std::ssize(data) + 6}) + packed(2, {type}) + data;
}

struct LayerOptions {
    int flags = 1, type = 0, level = 0, mode = 0, opacity = 255;
};

inline std::string layer(const LayerOptions& options = {}) {
    return chunk(0x2004, packed(2, {options.flags, options.type, options.level, 0, 0, options.mode}) +
                             packed(4, {options.opacity}) + named("paint") + zeros(options.type == 2 ? 4 : 0));
}

struct CelOptions {
    int layer = 0, x = 0, y = 0, opacity = 255, z = 0;
};

inline std::string cel(const CelOptions& options, int type, const std::string& contents) {
    return chunk(0x2005, packed(2, {options.layer, options.x, options.y}) + packed(1, {options.opacity}) +
                             packed(2, {type, options.z}) + zeros(5) + contents);
}

inline std::string image(const CelOptions& options, glm::ivec2 size, const std::string& texels) {
    return cel(options, 2, packed(2, {size.x, size.y}) + deflated(texels));
}

inline std::string dot(int layerIndex, Color color, int z = 0) {
    return image({.layer = layerIndex, .z = z}, {1, 1}, rgba({color}));
}

constexpr int64_t flipX = 0x80000000, flipY = 0x40000000, flipDiagonal = 0x20000000;

/// One row of tiles.
inline std::string tilemap(const CelOptions& options, std::initializer_list<int64_t> tiles) {
    return cel(options, 3,
               packed(2, {std::ssize(tiles), 1, 32}) + packed(4, {0x1fffffff, flipX, flipY, flipDiagonal}) + zeros(10) +
                   deflated(packed(4, tiles)));
}

/// The empty tile, and one of 2 × 2.
inline std::string tileset(const std::vector<Color>& tile, int flags = 6) {
    const std::string data = deflated(zeros(16) + rgba(tile));
    return chunk(0x2023, packed(4, {0, flags, 2}) + packed(2, {2, 2, 1}) + zeros(14) + named("set") +
                             packed(4, {std::ssize(data)}) + data);
}

inline std::string palette(const std::vector<Color>& colors) {
    std::string data = packed(4, {std::ssize(colors), 0, std::ssize(colors) - 1}) + zeros(8);
    for (const Color color : colors)
        data += zeros(2) + rgba({color});
    return chunk(0x2019, data);
}

inline std::string tag(const std::string& name, int from, int to, int direction = 0, int repeat = 0) {
    return chunk(0x2018, packed(2, {1}) + zeros(8) + packed(2, {from, to}) + packed(1, {direction}) +
                             packed(2, {repeat}) + zeros(10) + named(name));
}

/// Each key is its frame, x, y, width, height and the pivot's x and y.
inline std::string slice(const std::string& name, std::initializer_list<std::initializer_list<int64_t>> keys) {
    std::string data = packed(4, {std::ssize(keys), 2, 0}) + named(name);
    for (const auto& key : keys)
        data += packed(4, key);
    return chunk(0x2022, data);
}

using Chunks = std::vector<std::string>;

struct FileOptions {
    glm::ivec2 size{1};
    int depth = 32, flags = 1, transparentIndex = 0, pixelWidth = 1;
};

/// The nth frame lasts 100 + 10 · n ms.
inline std::string file(const FileOptions& options, const std::vector<Chunks>& frames) {
    std::string body;
    for (int index = 0; const Chunks& chunks : frames) {
        std::string data;
        for (const std::string& each : chunks)
            data += each;
        body += packed(4, {std::ssize(data) + 16}) + packed(2, {0xf1fa, std::ssize(chunks), 100 + 10 * index++, 0}) +
                packed(4, {std::ssize(chunks)}) + data;
    }
    std::string header = packed(4, {std::ssize(body) + 128}) +
                         packed(2, {0xa5e0, std::ssize(frames), options.size.x, options.size.y, options.depth}) +
                         packed(4, {options.flags}) + zeros(10) + packed(4, {options.transparentIndex}) + zeros(2) +
                         packed(1, {options.pixelWidth, 1});
    header.resize(128);
    return header + body;
}

} // namespace standee::test::ase
