#pragma once

#include "core/assets/Mesh.h"
#include "render/plan/View.h"

namespace standee {

/// The editor's own camera, which orbits a target. Angles are in degrees.
struct Viewpoint {
    Vec3 target{0, 0, 0};
    /// Pitch, yaw and roll, as a node's rotation.
    Vec3 rotation{-30, 0, 0};
    double distance = 20;
    double fov = 45;
    bool orthographic = false;

    /// The viewpoint that matches a view. Its target is where the view meets the ground plane or, if that is too far
    /// away, at the distance of the origin.
    static Viewpoint of(const View& view, int groundAxis);

    Mat3 turn() const { return rotationMatrix(rotation); }
    Vec3 eye() const { return target + turn()[2] * distance; }
    /// The height of the view at the target, in world units.
    double height() const;
    View view(glm::ivec2 size) const;

    void orbit(const Vec2& yawAndPitch);
    /// Turns about the eye.
    void look(const Vec2& yawAndPitch);
    /// Moves so that the target stays under the mouse.
    void pan(const Vec2& pixels, glm::ivec2 size);
    /// What is under the pixel stays there.
    void zoom(double factor, const Vec2& pixel, glm::ivec2 size);
    /// Widens the field of view, up to a limit, until the point is well inside. The eye and the direction do not
    /// change.
    void widenToShow(const Vec3& point, glm::ivec2 size);
    void frame(const Bounds& bounds, glm::ivec2 size);
};

} // namespace standee
