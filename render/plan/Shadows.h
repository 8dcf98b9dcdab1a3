#pragma once

// Where the shadow maps lie, and what shades a point. scene-format.md gives the rules.

#include "render/plan/Lighting.h"

namespace standee {

/// A depth picture along the sun's light.
struct ShadowMap {
    /// In texels.
    static constexpr int side = 2048, reach = 896;

    /// The side of a texel, in units.
    double texel = 1;
    /// It serves the points within `reach` texels of this one.
    Vec3 centre{0};
    /// It moves in steps of many texels, so most frames have the last one's.
    View view;
};
constexpr size_t mostShadowMaps = 4;

/// The sun's right, up and back.
Mat3 sunAxes(const Vec3& towardSun);

/// From the finest to the outer one, which is last. `drawn` is the box around all that the view's layers show. An inner
/// map that serves nothing in that box is left out.
std::vector<ShadowMap> shadowMapsFor(const View& view, const Vec3& towardSun, const Bounds& drawn);

/// The nearest caster on `layers` between the point and the sun, or noSlot. The point is of the item `receiver`. This
/// is the exact shadow, without the maps' soft edges.
Slot casterOver(const Stage& stage, const Lighting& lighting, LayerMask layers, const LitPoint& point, Slot receiver,
                double time);

} // namespace standee
