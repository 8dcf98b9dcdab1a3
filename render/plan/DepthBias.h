#pragma once

#include "render/plan/Stage.h"
#include "render/plan/View.h"

namespace standee {

/// Lets a sprite that lies on something solid win against it. The sorted pass moves toward the camera by an eighth of
/// a pixel's size, which outweighs the rasteriser's snapping, and by 2^-20 of clip depth, which outweighs rounding.
class DepthBias {
public:
    explicit DepthBias(const View& view) {
        const glm::dmat4 projection = view.projectionMatrix();
        m_shift = -projection[view.camera.isOrthographic() ? 2 : 3][2] * view.pixelSizeAt(1) / 8;
    }

    /// What is taken off a clip-space z is `shift() + w · perW`.
    double shift() const { return m_shift; }
    static constexpr double perW = 0x1p-20;

    /// The bias never pushes a point through the near plane.
    double apply(double z, double w) const {
        const double biased = z - m_shift - w * perW;
        return z >= -w ? std::max(biased, -w) : biased;
    }

private:
    double m_shift;
};

/// Whether a solid at `solidDepth` hides a fragment of this pass at `depth`, once the bias is applied.
inline bool failsDepthTest(Pass pass, double depth, double solidDepth, const View& view) {
    const double behind = depth - solidDepth;
    return pass != Pass::Top && behind > 0 && behind > (pass == Pass::Sorted ? view.pixelSizeAt(depth) / 8 : 1e-9);
}

} // namespace standee
