#pragma once

// What the tests of every module share.

#include "core/assets/AssetLibrary.h"
#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"

#include <gmock/gmock.h>

#include <fstream>
#include <random>

namespace standee {

inline void PrintTo(const Color& color, std::ostream* out) {
    *out << color.hex();
}

} // namespace standee

namespace standee::test {

constexpr Color white{255, 255, 255}, black{0, 0, 0}, red{255, 0, 0}, green{0, 255, 0}, blue{0, 0, 255},
    transparent{0, 0, 0, 0};

/// The example of the format's specification.
constexpr std::string_view exampleScene = R"({
  "format": "standee",
  "version": 1,
  "resolution": [800, 600],
  "layers": [
    {"id": 2, "name": "Ground", "sort": "manual"},
    {"id": 0, "name": "World", "sort": "ground"},
    {"id": 1, "name": "UI", "sort": "manual"}
  ],
  "assets": [
    {"id": "tree", "type": "image", "path": "art/tree.png", "pixelsPerUnit": 32, "filter": "nearest"}
  ],
  "nodes": [
    {"id": 1, "type": "camera", "name": "Main", "position": [0, 5, 10], "rotation": [-25, 0, 0], "cullingMask": 4294967293},
    {"id": 2, "type": "camera", "name": "HUD", "layer": 1, "projection": "orthographic", "sizing": "pixels", "near": -100, "priority": 1, "clear": "depth", "cullingMask": 2},
    {"id": 3, "type": "sprite", "name": "Coin", "parent": 2, "anchor": [0, 1], "position": [24, -40, 0], "size": [16, 16], "tint": "#ffd700"},
    {"id": 4, "type": "sprite", "name": "Oak", "asset": "tree", "position": [3, 0, -2], "facing": "upright"}
  ]
}
)";

/// A file as Standee writes it. `topLevel` is one or more members, without a final comma. With none, the nodes
/// start on line 5, in column 5.
inline std::string sceneFile(const std::vector<std::string>& nodes, const std::string& topLevel = {}) {
    std::string text = "{\n  \"format\": \"standee\",\n  \"version\": 1";
    if (!topLevel.empty())
        text += ",\n  " + topLevel;
    for (size_t index = 0; index < nodes.size(); ++index)
        text += (index == 0 ? ",\n  \"nodes\": [\n    " : ",\n    ") + nodes[index];
    return text + (nodes.empty() ? "\n}\n" : "\n  ]\n}\n");
}

/// One line for each, in a file named `scene`.
inline std::string listed(const Diagnostics& diagnostics) {
    std::string lines;
    for (const Diagnostic& each : diagnostics)
        lines += each.inFile("scene").str() + '\n';
    return lines;
}

/// Throws when the text has an error, which fails the test.
inline Scene parse(std::string_view text) {
    LoadedScene loaded = readScene(text);
    if (!loaded.scene)
        throw std::runtime_error(listed(loaded.diagnostics));
    return std::move(*loaded.scene);
}

/// Throws when there is no value, which fails the test.
template <class T>
const T& checked(const std::optional<T>& optional) {
    if (!optional)
        throw std::runtime_error("a value was expected");
    return *optional;
}

/// `text` with the first `from`, which must be there, changed to `to`.
inline std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

inline std::vector<NodeId> idsOf(const SceneTree& scene, const std::vector<Slot>& places) {
    std::vector<NodeId> ids;
    ids.reserve(places.size());
    for (const Slot slot : places)
        ids.push_back(scene[slot].id);
    return ids;
}

/// Matches a GLM vector, component by component.
template <glm::length_t length>
auto isNearVector(const glm::vec<length, double>& expected, double tolerance) {
    std::vector<double> numbers(&expected[0], &expected[0] + length);
    return testing::ResultOf([](const auto& actual) { return std::vector<double>(&actual[0], &actual[0] + length); },
                             testing::Pointwise(testing::DoubleNear(tolerance), numbers));
}

inline auto isNear(const Vec3& expected, double tolerance = 1e-9) {
    return isNearVector(expected, tolerance);
}

/// Rows from the top.
inline Image imageOf(const std::vector<std::vector<Color>>& rows) {
    Image image({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    image.texels.clear();
    for (const auto& row : rows)
        image.texels.insert(image.texels.end(), row.begin(), row.end());
    return image;
}

/// The bytes of an uncompressed TGA file, which is the simplest kind that holds alpha.
inline std::string tgaFile(const Image& image) {
    std::vector<int> bytes{0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0};
    bytes.insert(bytes.end(), {image.size.x & 255, image.size.x >> 8, image.size.y & 255, image.size.y >> 8, 32, 0x28});
    for (const Color& texel : image.texels)
        bytes.insert(bytes.end(), {texel.b, texel.g, texel.r, texel.a});
    return {bytes.begin(), bytes.end()};
}

/// Reads images as a runtime does, and no model files.
inline AssetLoader imageLoader() {
    return {[](std::string_view bytes, const std::filesystem::path&) { return decodeImage(bytes); },
            [](const std::filesystem::path&) { return Result<Geometry>(Text::verbatim("no models here")); }};
}

/// An empty folder that is removed with all that it holds.
class TemporaryFolder {
public:
    TemporaryFolder() {
        do
            m_path = std::filesystem::temp_directory_path() / ("standee-" + std::to_string(std::random_device{}()));
        while (!std::filesystem::create_directory(m_path));
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(m_path, ignored);
    }

    const std::filesystem::path& path() const { return m_path; }

    std::filesystem::path write(const std::string& name, std::string_view bytes) const {
        std::filesystem::create_directories((m_path / name).parent_path());
        std::ofstream(m_path / name, std::ios::binary) << bytes;
        return m_path / name;
    }

    /// Throws when there is no such file.
    std::string read(const std::string& name) const { return *readFile(m_path / name); }

private:
    std::filesystem::path m_path;
};

} // namespace standee::test
