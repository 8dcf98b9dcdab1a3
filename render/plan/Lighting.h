#pragma once

// The rules of light and fog, as scene-format.md gives them. The shaders in render/gl repeat the formula for each
// pixel.

#include "render/plan/Quad.h"

namespace standee {

/// How many lamps a camera draws at full strength, and how many more it draws dimmed.
constexpr size_t fullLampCount = 64, fadingLampCount = 8;

struct PlacedLamp {
    Slot slot = noSlot;
    Vec3 position{0};
    /// Its colour times its intensity, and times `fade`.
    Vec3 color{0};
    double range = 1;
    /// Below 1 for a lamp past the limit.
    double fade = 1;
};

/// All of the light in one view.
struct Lighting {
    /// Of length 1, or zero when the sun has no direction.
    Vec3 towardSun{0};
    Vec3 sun{0}, ambient{1};
    bool shadows = false;
    std::vector<PlacedLamp> lamps;
    /// Those that reach into the view, whether or not they are drawn.
    size_t lampsInView = 0;
    Boxed<Fog> fog;
    LayerMask litLayers = 0;
};

/// With every visible lamp, for what belongs to no camera.
Lighting lightingOf(const Stage& stage);
/// With the view's shading, and the lamps that it draws.
Lighting lightingOf(const Stage& stage, const View& view);

/// Whether it is lit as a face is, on any layer.
inline bool isSurface(const Drawable& drawable) {
    return !drawable.sprite || (drawable.sprite->surface && !drawable.sprite->isBillboard());
}
/// Whether the sprite takes light and fog, where its layer allows that.
inline bool acceptsLight(const Sprite& sprite) {
    return !sprite.unlit && sprite.blend != Blend::Add;
}
bool isLit(const Stage& stage, Slot slot, LayerMask litLayers);
/// Where the scene has shadows.
bool castsShadow(const Item& item, LayerMask litLayers);
/// The least alpha at which what is translucent casts a shadow.
constexpr float translucentShadowCutoff = 0.5F;
/// The least tinted alpha at which a sprite's texel casts a shadow.
double shadowCutoffOf(const Sprite& sprite);

/// A place at which light is worked out.
struct LitPoint {
    Vec3 position{0};
    Vec3 normal{0, 1, 0};
    /// A lamp behind a surface does not reach it.
    bool isSurface = false;
};

/// The unit normal of a fixed sprite's front.
Vec3 frontOf(const Pose& pose);
/// How far above its origin a billboard is lit, at the bottom of its picture and at the top.
Vec2 litHeightsOf(const Stage& stage, const Item& item, const Picture& picture);
/// For the point at `uv` of a sprite's quad.
LitPoint litPointOf(const Stage& stage, const Item& item, const Quad& quad, const Vec2& uv);

/// What the sun gives where nothing shades it.
Vec3 sunlightAt(const Lighting& lighting, const LitPoint& point);
Vec3 lamplightAt(const PlacedLamp& lamp, const LitPoint& point);
/// What multiplies a colour. `sunlit` is 0 in a shadow and 1 outside.
Vec3 lightAt(const Lighting& lighting, const LitPoint& point, double sunlit);
/// The least light that a texel of this colour has, from 0 to 1. The colour is not premultiplied.
double glowOf(const Sprite& sprite, const Vec3& texel);
/// From 0 to 1, at a depth along the camera's forward.
double fogAt(const Lighting& lighting, double depth);

} // namespace standee
