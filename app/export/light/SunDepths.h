#pragma once

#include "render/plan/Lighting.h"

#include <functional>

namespace standee::baking {

/// One shadow map of a whole level, rasterised on the processor. It is read by the rules of scene-format.md.
class SunDepths {
public:
    /// `casts` says which of the stage's slots cast a shadow.
    SunDepths(const Stage& stage, const Vec3& towardSun, const std::function<bool(Slot)>& casts);

    /// From 0 in a shadow to 1 outside, for a point of a mesh.
    double sunlitOnFace(const Vec3& point, const Vec3& normal) const;
    /// The same for a sprite, given the normal of the plane in which it casts, on either side.
    double sunlitOnSprite(const Vec3& point, Vec3 normal) const;
    const View& view() const { return m_view; }

private:
    /// The step that takes a point off a surface with this normal, so that it does not shade itself.
    double liftAlong(const Vec3& normal) const;
    double sunlitAt(const Vec3& point) const;

    View m_view;
    /// The side of a texel, in units.
    double m_texel = 1;
    /// In rows from the top. Empty when nothing casts.
    std::vector<float> m_depths;
};

} // namespace standee::baking
