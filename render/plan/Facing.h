#pragma once

#include "render/plan/View.h"

namespace standee {

/// The world-space axes of a billboard's quad. Unit length and perpendicular for every pose.
struct QuadAxes {
    Vec3 right;
    Vec3 up;
};

/// `facing` is not Fixed, and `tilt` is in degrees.
QuadAxes quadAxes(Facing facing, double tilt, const Vec3& origin, const Mat3& turn, const View& view);

/// Which of a clip's `count` lists of frames the camera sees.
size_t directionSeen(size_t count, const Vec3& origin, const Mat3& turn, const View& view);

/// The normal of the plane whose depth `uprightDepth` gives. None where the camera is not enough in front of it.
std::optional<Vec3> uprightDepthNormal(const Vec3& origin, const Mat3& turn, const View& view);
/// The depth that `uprightDepth` gives to a point of the quad: never farther than its own, nor nearer than `near`.
double uprightDepthOf(const Vec3& point, const Vec3& origin, const Vec3& normal, const View& view);

} // namespace standee
