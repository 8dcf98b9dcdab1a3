#include "render/gl/LightBlock.h"

#include "render/gl/TextureUnits.h"

#include <utility>

namespace standee {
namespace {

constexpr size_t mostLamps = fullLampCount + fadingLampCount;
/// Space is cut into this many slices along each of the world's axes, and a pixel adds only the lamps that reach all
/// three of its slices. The first and the last slice have no outer end.
constexpr int slicesOnAxis = 32;
static_assert(mostLamps <= 96, "the shader reads three words of a slice's mask");

/// In the layout std140.
struct LightUniforms {
    glm::vec4 towardSun, sunRight, sunUp, sunColor, ambient, fogColor;
    /// The fog's start, and its growth for each unit.
    glm::vec4 fogRamp;
    /// In its first component.
    glm::ivec4 mapCount;
    struct Map {
        /// The sphere that it serves.
        glm::vec4 sphere;
        /// Its middle along the sun's axes, and the size of a texel.
        glm::vec4 place;
        /// Its layer, and the change of its depth for each unit.
        glm::vec4 layerAndDepthScale;
    };
    std::array<Map, mostShadowMaps> maps;
    /// A position with 1 ÷ range², and a colour.
    std::array<std::array<glm::vec4, 2>, mostLamps> lamps;
    glm::vec4 sliceStart, slicesPerUnit;
    /// A bit for each lamp. Those of x come first.
    std::array<glm::uvec4, size_t{3} * slicesOnAxis> slices;
};

// render/plan/Lighting.cpp has the same formula for one point.
constexpr const char* lightFunctions = R"(
struct Map { vec4 sphere, place, layerAndDepthScale; };
struct Lamp { vec4 place, color; };
layout(std140) uniform Light {
    vec4 towardSun, sunRight, sunUp, sunColor, ambient, fogColor, fogRamp;
    ivec4 mapCount;
    Map maps[MOST_MAPS];
    Lamp lamps[MOST_LAMPS];
    vec4 sliceStart, slicesPerUnit;
    uvec4 slices[3 * SLICES];
} light;

// In texels: how far a plane's point must rise for the filter to miss the plane.
float clearance(vec3 normal) {
    return 2.0 * (abs(dot(normal, light.sunRight.xyz)) + abs(dot(normal, light.sunUp.xyz))) + 0.25;
}

#ifdef SHADOWS
uniform sampler2DArrayShadow shadowMaps;

// Four bilinear comparisons at these places and weights equal nine that are one texel apart.
float sunlitIn(int map, vec3 point) {
    vec3 along = vec3(dot(point, light.sunRight.xyz), dot(point, light.sunUp.xyz), dot(point, light.towardSun.xyz)) -
                 light.maps[map].place.xyz;
    vec2 texel = along.xy / light.maps[map].place.w + (MAP_SIDE / 2.0 - 0.5), corner = floor(texel), part = texel - corner;
    vec2 lowWeight = 2.0 - part, highWeight = 1.0 + part;
    vec2 low = (corner - 0.5 + 1.0 / lowWeight) / MAP_SIDE, high = (corner + 1.5 + part / highWeight) / MAP_SIDE;
    vec2 rest = vec2(light.maps[map].layerAndDepthScale.x, 0.5 - along.z * light.maps[map].layerAndDepthScale.y);
    return (lowWeight.y * (lowWeight.x * texture(shadowMaps, vec4(low, rest)) +
                           highWeight.x * texture(shadowMaps, vec4(high.x, low.y, rest))) +
            highWeight.y * (lowWeight.x * texture(shadowMaps, vec4(low.x, high.y, rest)) +
                            highWeight.x * texture(shadowMaps, vec4(high, rest)))) / 9.0;
}

float shareOf(int map, vec3 point) {
    vec4 sphere = light.maps[map].sphere;
    return map == light.mapCount.x - 1 ? 1.0 : 1.0 - smoothstep(0.8 * sphere.w, sphere.w, distance(point, sphere.xyz));
}

float sunlitAt(vec3 point, vec3 lift) {
    int map = 0;
    while (shareOf(map, point) == 0.0)
        ++map;
    float sunlit = 0.0;
    for (float left = 1.0; left > 0.0; ++map) {
        float share = left * shareOf(map, point);
        sunlit += share * sunlitIn(map, point + lift * light.maps[map].place.w);
        left -= share;
    }
    return sunlit;
}
#endif

// `base` is not premultiplied. `point` is from the eye, and `depth` is the pixel's own. `lift` takes the point off its
// surface, in texels of a shadow map. The light is at least `glow`.
vec3 litColor(vec3 base, vec3 point, float depth, vec3 normal, bool isSurface, vec3 lift, float glow) {
    float facing = max(0.0, dot(light.towardSun.xyz, normal));
#ifdef SHADOWS
    facing *= sunlitAt(point, lift);
#endif
    vec3 sum = light.ambient.rgb + light.sunColor.rgb * facing;
    vec3 blocking = isSurface ? normal : vec3(0.0);
    ivec3 slice = ivec3(clamp((point - light.sliceStart.xyz) * light.slicesPerUnit.xyz, 0.0, SLICES - 1.0));
    uvec3 waiting = (light.slices[slice.x] & light.slices[SLICES + slice.y] & light.slices[2 * SLICES + slice.z]).xyz;
    while (waiting != uvec3(0u)) {
        bvec3 isFirst = bvec3(waiting.x != 0u, waiting.x == 0u && waiting.y != 0u, waiting.xy == uvec2(0u));
        uvec3 lowest = (waiting & -waiting) * uvec3(isFirst);
        waiting -= lowest;
        // The exponent of a power of two is its bit's number.
        int index = (floatBitsToInt(float(lowest.x | lowest.y | lowest.z)) >> 23) - 127 + (isFirst.x ? 0 : isFirst.y ? 32 : 64);
        vec3 toward = light.lamps[index].place.xyz - point;
        float falloff = max(0.0, 1.0 - dot(toward, toward) * light.lamps[index].place.w);
        sum += light.lamps[index].color.rgb * (dot(toward, blocking) < -0.001 ? 0.0 : falloff * falloff);
    }
    float fog = clamp((depth - light.fogRamp.x) * light.fogRamp.y, 0.0, 1.0);
    return mix(min(base * max(sum, glow), 1.0), light.fogColor.rgb, fog);
}
)";

void fillSlices(LightUniforms& block, const Lighting& lighting, const Vec3& eye) {
    // The slices span the lamps that are in view, which come first.
    Bounds box;
    for (size_t index = 0; index < std::min(lighting.lampsInView, lighting.lamps.size()); ++index) {
        box.add(lighting.lamps[index].position - eye - lighting.lamps[index].range);
        box.add(lighting.lamps[index].position - eye + lighting.lamps[index].range);
    }
    const Vec3 start = box.empty() ? Vec3(0) : box.min;
    const Vec3 perUnit = box.empty() ? Vec3(0) : double{slicesOnAxis} / glm::max(box.max - box.min, 1e-6);
    block.sliceStart = {start, 0};
    block.slicesPerUnit = {perUnit, 0};
    for (size_t index = 0; index < lighting.lamps.size(); ++index) {
        const PlacedLamp& lamp = lighting.lamps[index];
        const auto sliceAt = [&](double shift) {
            return glm::ivec3(glm::clamp((lamp.position - eye + shift - start) * perUnit, 0., slicesOnAxis - 1.));
        };
        const glm::ivec3 first = sliceAt(-lamp.range), last = sliceAt(lamp.range);
        for (int axis = 0; axis < 3; ++axis)
            for (int slice = axis * slicesOnAxis + first[axis]; slice <= axis * slicesOnAxis + last[axis]; ++slice)
                block.slices[static_cast<size_t>(slice)][static_cast<int>(index / 32)] |= 1U << index % 32;
    }
}

LightUniforms uniformsOf(const Lighting& lighting, const View& view, const std::vector<DrawnMap>& maps) {
    const Mat3 axes = sunAxes(lighting.towardSun);
    LightUniforms block{.towardSun = {lighting.towardSun, 0},
                        .sunRight = {axes[0], 0},
                        .sunUp = {axes[1], 0},
                        .sunColor = {lighting.sun, 0},
                        .ambient = {lighting.ambient, 0},
                        .mapCount = {maps.size(), 0, 0, 0}};
    if (const Fog* fog = lighting.fog.get()) {
        block.fogColor = fog->color.unit();
        block.fogRamp = {fog->start, 1 / std::max(fog->end - fog->start, 1e-9), 0, 0};
    }
    for (size_t index = 0; index < maps.size(); ++index) {
        const ShadowMap& map = maps[index].map;
        block.maps.at(index) = {{map.centre - view.eye, map.texel * ShadowMap::reach},
                                {(map.view.eye - view.eye) * axes, map.texel},
                                {maps[index].layer, 0.5 / map.view.camera.farPlane, 0, 0}};
    }
    for (size_t index = 0; index < lighting.lamps.size(); ++index) {
        const PlacedLamp& lamp = lighting.lamps[index];
        block.lamps.at(index) = {glm::vec4(lamp.position - view.eye, 1 / std::max(lamp.range * lamp.range, 1e-30)),
                                 glm::vec4(lamp.color, 0)};
    }
    fillSlices(block, lighting, view.eye);
    return block;
}

} // namespace

Result<GlObject> LightBlock::link(const char* vertex, const std::string& fragment, std::string defines,
                                  LightDetail detail) {
    if (detail == LightDetail::None)
        return linkProgram(vertex, fragment.c_str(), defines.c_str());
    defines += "#define LIT\n#define SLICES " + std::to_string(slicesOnAxis) + "\n#define MOST_LAMPS " +
               std::to_string(mostLamps) + "\n#define MOST_MAPS " + std::to_string(mostShadowMaps) +
               "\n#define MAP_SIDE " + std::to_string(ShadowMap::side) + ".0\n" +
               (detail == LightDetail::Shadows ? "#define SHADOWS\n" : "");
    Result<GlObject> program = linkProgram(vertex, (lightFunctions + fragment).c_str(), defines.c_str());
    if (program)
        setSamplerUnits(*program, {{"shadowMaps", unit::shadowMaps}});
    return program;
}

void LightBlock::begin(const Lighting& lighting, const View& view, std::vector<DrawnMap> maps) {
    m_lighting = &lighting;
    m_view = &view;
    m_maps = std::move(maps);
    m_isBound = false;
}

void LightBlock::bind() {
    if (std::exchange(m_isBound, true))
        return;
    const LightUniforms block = uniformsOf(*m_lighting, *m_view, m_maps);
    // A program's only block is at binding 0.
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, m_buffer);
    glBufferData(GL_UNIFORM_BUFFER, sizeof(block), &block, GL_STREAM_DRAW);
}

} // namespace standee
