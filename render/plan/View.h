#pragma once

#include "core/scene/Placement.h"

#include <glm/mat4x4.hpp>

#include <array>

namespace standee {

/// The handedness and depth range in which an engine wants its matrices.
enum class Convention : uint8_t { Gl, Xna, D3d };

/// The point at depth d along the camera's forward is `origin + direction · d`.
struct Ray {
    Vec3 origin{0};
    Vec3 direction{0, 0, -1};

    Vec3 at(double depth) const { return origin + direction * depth; }
    /// The depth at which the line meets the plane, which may be behind the camera. None when they are parallel.
    std::optional<double> depthOfPlane(const Vec3& point, const Vec3& normal) const;
};

/// How much of the scene's light a view shows. A game's shows all of it.
enum class Shading : uint8_t { Full, WithoutFog, Unlit };

/// The points p with `dot(normal, p) + offset ≥ 0`. The normal has length 1.
struct HalfSpace {
    Vec3 normal{0, 1, 0};
    double offset = 0;
};

/// A camera, placed in the world and fitted to a frame. Its pixels count from the frame's top left corner.
struct View {
    View() = default;
    View(const Camera& lens, const Placement& placement, glm::ivec2 size);

    Camera camera;
    Vec3 eye{0}, right{1, 0, 0}, up{0, 1, 0}, back{0, 0, 1};
    glm::ivec2 frameSize{1, 1};
    /// From the bottom left, as OpenGL counts.
    glm::ivec4 viewport{0, 0, 1, 1};
    /// Half of the width and height that it sees: at depth 1 under perspective.
    Vec2 halfSize{1, 1};
    /// In degrees. When the camera looks down more steeply, upright billboards lean back by the difference. It is 90 in
    /// a game. The editor's own view lowers it, so that a forest can be seen from above.
    double maxBillboardPitch = 90;
    /// Device pixels for each logical pixel, on a high-DPI screen.
    double pixelRatio = 1;
    Shading shading = Shading::Full;
    /// It looks along the sun's light, and sees each sprite as it casts its shadow.
    bool isSun = false;

    bool isEmpty() const { return viewport.z == 0 || viewport.w == 0; }
    bool contains(const Vec2& pixel) const;
    bool snapsToPixels() const { return camera.snap && camera.isOrthographic(); }

    /// x to the right, y up, and z the depth along forward.
    Vec3 toView(const Vec3& point) const {
        const Vec3 from = point - eye;
        return {glm::dot(from, right), glm::dot(from, up), -glm::dot(from, back)};
    }
    double depthOf(const Vec3& point) const { return glm::dot(eye - point, back); }
    /// The clip-space w at this depth.
    double clipWAt(double depth) const { return camera.isOrthographic() ? 1 : depth; }
    /// In world units.
    double pixelSizeAt(double depth) const { return 2 * halfSize.y * clipWAt(depth) / std::max(viewport.w, 1); }
    /// Under perspective the point's depth counts as at least `near`.
    Vec2 project(const Vec3& point) const;
    Ray rayThrough(const Vec2& pixel) const;

    /// False only when the sphere is wholly outside.
    bool maySee(const Vec3& centre, double radius) const;
    /// The six sides of what it sees.
    std::array<HalfSpace, 6> sides() const;
    /// The part of a convex polygon, or of a line segment, that is inside the view.
    std::vector<Vec3> clip(std::vector<Vec3> polygon) const;
    /// Bottom left, bottom right, top right and top left.
    std::array<Vec3, 4> cornersAt(double depth) const;

    glm::dmat4 viewMatrix(Convention convention = Convention::Gl) const;
    glm::dmat4 projectionMatrix(Convention convention = Convention::Gl) const;

private:
    /// The length of the side planes' unnormalised normals.
    Vec2 m_slant{1, 1};
};

/// Four half-spaces that meet in the ray's line.
std::array<HalfSpace, 4> regionAround(const Ray& ray);

/// What rounds a position, in pixels, to a whole one. Art often lies at exact halves, which the rule takes upward
/// with room to spare, so that floats and doubles agree.
Vec2 stepToWholePixel(const Vec2& pixels);

/// A world position as an engine of that convention has it.
Vec3 inConvention(const Vec3& point, Convention convention);

} // namespace standee
