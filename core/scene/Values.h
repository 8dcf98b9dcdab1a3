#pragma once

#include <glm/mat3x3.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace standee {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Vec4 = glm::dvec4;
using Mat3 = glm::dmat3;

/// 0 names no node, and as a parent means the top level.
using NodeId = uint64_t;
using LayerId = uint8_t;
/// A set bit stands for the layer with that id.
using LayerMask = uint32_t;
constexpr LayerMask allLayers = 0xffffffffU;
constexpr LayerMask layerBit(LayerId layer) {
    return LayerMask{1} << layer;
}

/// Not premultiplied.
struct Color {
    uint8_t r = 255, g = 255, b = 255, a = 255;

    /// From `#rrggbb` or `#rrggbbaa`, in either case.
    static std::optional<Color> parse(std::string_view text);
    std::string hex() const;
    glm::vec4 unit() const { return glm::vec4(r, g, b, a) / 255.F; }
    bool operator==(const Color&) const = default;
};

/// A key and its value as JSON text: something that this version does not understand, and writes back.
struct UnknownKey {
    std::string key;
    std::string json;
    bool operator==(const UnknownKey&) const = default;
};
using UnknownKeys = std::vector<UnknownKey>;

} // namespace standee
