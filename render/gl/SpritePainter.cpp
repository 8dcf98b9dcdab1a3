#include "render/gl/SpritePainter.h"

#include "render/gl/TextureUnits.h"

namespace standee {
namespace {

constexpr const char* spriteFragmentShader = R"(
uniform sampler2DArray pictures;
// Where the pixel is in the picture, the texture's layer, and 1 for the nearest filter. The place is in texels from the
// top left, but for OWN_LAYER in fractions.
in vec4 vPlace;
// The premultiplied tint. The picture's corner in its layer, and its size.
flat in vec4 vTint, vRect;
// Negative when it is not a cutout.
flat in float vCutoff;
// 0 for the atlas, 1 for the atlas with mip levels, and from 2 for one of `ownTextures`.
flat in float vSource;
#ifdef LIT
// The point at which it is lit, from the eye, and the pixel's depth.
in vec4 vLitPoint;
// A fixed sprite's front, with its SpriteLighting. The colour that glows, and how widely.
flat in vec4 vFront, vGlow;
#endif
out vec4 color;

vec4 atlasTexel(vec2 corner, vec2 size, vec2 texel) {
    return textureLod(pictures, vec3((corner + clamp(texel, vec2(0.5), size - 0.5)) / ATLAS_SIDE, vPlace.z), 0.0);
}

vec4 fullSizeTexel() {
    return atlasTexel(vRect.xy, vRect.zw, vPlace.w > 0.5 ? floor(vPlace.xy) + 0.5 : vPlace.xy);
}

// Textures.cpp puts the levels at these corners.
vec4 levelTexel(int level, vec2 texel) {
    ivec2 full = ivec2(vRect.zw);
    vec2 size = vec2(max(full >> level, 1));
    vec2 corner = level == 0 ? vec2(0.0) : vec2(full.x, full.y - (full.y >> max(level - 1, 0)) + level - 1);
    return atlasTexel(vRect.xy + corner, size, texel * size / vRect.zw);
}

vec4 trilinearTexel(vec2 stepX, vec2 stepY, bool hasLevels) {
    float last = hasLevels ? floor(log2(max(vRect.z, vRect.w) + 0.5)) : 0.0;
    // A float's bits are its logarithm, exact at powers of two and straight between them. Mesa's software sampler
    // chooses its level so too, and thus a picture looks the same in the atlas as in a layer of its own.
    float squared = max(max(dot(stepX, stepX), dot(stepY, stepY)), 1.0);
    float level = min(0.5 * float(floatBitsToInt(squared) - 0x3f800000) / 8388608.0, last);
    // Rounding must not blur a picture that is drawn at exactly its own size.
    if (level < 1.0 / 256.0)
        return fullSizeTexel();
    return mix(levelTexel(int(level), vPlace.xy), levelTexel(int(min(level + 1.0, last)), vPlace.xy), fract(level));
}

#ifdef ANY_SOURCE
uniform sampler2DArray ownTextures[3];
#endif

vec4 sampledTexel() {
#if defined(ATLAS)
    return fullSizeTexel();
#elif defined(OWN_LAYER)
    return texture(pictures, vPlace.xyz);
#else
    vec2 stepX = dFdx(vPlace.xy), stepY = dFdy(vPlace.xy);
#ifdef ANY_SOURCE
    vec3 place = vec3(vPlace.xy / vRect.zw, vPlace.z);
    if (vSource > 3.5)
        return textureGrad(ownTextures[2], place, stepX / vRect.zw, stepY / vRect.zw);
    if (vSource > 2.5)
        return textureGrad(ownTextures[1], place, stepX / vRect.zw, stepY / vRect.zw);
    if (vSource > 1.5)
        return textureGrad(ownTextures[0], place, stepX / vRect.zw, stepY / vRect.zw);
#endif
    return trilinearTexel(stepX, stepY, vSource > 0.5);
#endif
}

#ifdef LIT
vec3 lit(vec4 tinted, vec4 texel) {
    const vec3 up = vec3(0.0, 1.0, 0.0);
    bool isSurface = vFront.w > 2.5;
    // The plane in which it casts its shadow, on the sun's side.
    vec3 plane = vFront.w < 1.5 ? cross(light.sunRight.xyz, up) : vFront.xyz;
    plane = dot(plane, light.towardSun.xyz) < 0.0 ? -plane : plane;
    vec3 lift = plane * clearance(plane) + (isSurface ? vec3(0.0) : (up - plane * plane.y) * clearance(up));
    vec3 difference = abs(texel.rgb / max(texel.a, 1e-6) - vGlow.rgb);
    float furthest = max(difference.r, max(difference.g, difference.b));
    float glow = vGlow.a > 0.0 ? 1.0 - smoothstep(vGlow.a / 2.0, vGlow.a, furthest) : 0.0;
    return tinted.a * litColor(tinted.rgb / max(tinted.a, 1e-6), vLitPoint.xyz, vLitPoint.w,
                               isSurface ? vFront.xyz : up, isSurface, lift, glow);
}
#endif

void main() {
    vec4 texel = sampledTexel();
    color = texel;
#ifdef TINTS
    color *= vTint;
#endif
#ifdef CUTOUTS
    if (color.a < vCutoff)
        discard;
    color = vCutoff < 0.0 ? color : vec4(color.rgb / max(color.a, 1e-6), 1.0);
#endif
#ifdef LIT
    if (vFront.w > 0.5 && color.a > 0.0)
        color.rgb = lit(color, texel);
#endif
}
)";
static_assert(unit::ownTextureCount == 3);

} // namespace

Sampling samplingOf(const Drawable& sprite) {
    const auto wrap = [](double repeat) { return repeat > 1 ? Wrap::Repeat : Wrap::Clamp; };
    return {sprite.sheet->filter(),
            sprite.sheet->mipmaps(),
            {wrap(sprite.sprite->repeat.x), wrap(sprite.sprite->repeat.y)}};
}

Storage storageOf(const Drawable& sprite, bool packsLevels) {
    const Sampling sampling = samplingOf(sprite);
    return {sampling.wrap != Sampling{}.wrap || (sampling.mipmaps && !packsLevels), sampling.mipmaps,
            sprite.sheet->keepsCoverage()};
}

SpriteLighting lightingKindOf(const Drawable& sprite) {
    if (!acceptsLight(*sprite.sprite))
        return SpriteLighting::None;
    if (sprite.sprite->isBillboard())
        return SpriteLighting::Billboard;
    return isSurface(sprite) ? SpriteLighting::Surface : SpriteLighting::Fixed;
}

Result<GlObject> linkSpriteProgram(const char* vertex, SpriteShader shader) {
    constexpr std::array sources{"ATLAS", "ATLAS_WITH_LEVELS", "OWN_LAYER", "ANY_SOURCE"};
    const std::string defines = "#define ATLAS_SIDE " + std::to_string(Textures::atlasSide) + ".0\n#define " +
                                sources.at(static_cast<size_t>(shader.source)) + '\n' +
                                (shader.features >= SpriteFeatures::Tints ? "#define TINTS\n" : "") +
                                (shader.features >= SpriteFeatures::Cutouts ? "#define CUTOUTS\n" : "");
    Result<GlObject> program = LightBlock::link(vertex, spriteFragmentShader, defines, shader.light);
    if (program)
        setSamplerUnits(*program, {{"ownTextures[0]", unit::firstOwnTexture},
                                   {"ownTextures[1]", unit::firstOwnTexture + 1},
                                   {"ownTextures[2]", unit::firstOwnTexture + 2}});
    return program;
}

} // namespace standee
