#include "render/plan/View.h"

#include <glm/ext/matrix_clip_space.hpp>

#include <array>

namespace standee {
namespace {

glm::dmat4 mirrorZ() {
    glm::dmat4 mirror(1);
    mirror[2][2] = -1;
    return mirror;
}

} // namespace

std::optional<double> Ray::depthOfPlane(const Vec3& point, const Vec3& normal) const {
    const double approach = glm::dot(direction, normal);
    if (std::abs(approach) <= 1e-9 * glm::length(normal))
        return std::nullopt;
    return glm::dot(point - origin, normal) / approach;
}

View::View(const Camera& lens, const Placement& placement, glm::ivec2 size)
    : camera(lens), eye(placement.origin), right(placement.pose.rotation[0]), up(placement.pose.rotation[1]),
      back(placement.pose.rotation[2]), frameSize(size), viewport(viewportPixels(lens, size)) {
    const glm::ivec2 pixels = glm::max(glm::ivec2(viewport.z, viewport.w), 1);
    if (lens.isOrthographic()) {
        halfSize = orthographicSize(lens, pixels) / 2.;
        if (lens.snap) {
            const double pixel = pixelSizeAt(0);
            const Vec2 corner = Vec2(glm::dot(eye, right), glm::dot(eye, up)) - halfSize;
            const Vec2 step = stepToWholePixel(corner / pixel) * pixel;
            eye += right * step.x + up * step.y;
        }
    } else {
        halfSize = Vec2(static_cast<double>(pixels.x) / pixels.y, 1) * std::tan(glm::radians(lens.fov) / 2);
        m_slant = glm::sqrt(halfSize * halfSize + 1.);
    }
}

bool View::contains(const Vec2& pixel) const {
    const Vec2 inside(pixel.x - viewport.x, frameSize.y - pixel.y - viewport.y);
    return inside.x >= 0 && inside.y >= 0 && inside.x < viewport.z && inside.y < viewport.w;
}

Vec2 View::project(const Vec3& point) const {
    const Vec3 seen = toView(point);
    const Vec2 fraction = Vec2(seen) / (halfSize * clipWAt(std::max(seen.z, camera.nearPlane))) / 2. + 0.5;
    return {viewport.x + fraction.x * viewport.z, frameSize.y - viewport.y - fraction.y * viewport.w};
}

Ray View::rayThrough(const Vec2& pixel) const {
    const Vec2 fraction((pixel.x - viewport.x) / std::max(viewport.z, 1),
                        (frameSize.y - pixel.y - viewport.y) / std::max(viewport.w, 1));
    const Vec2 across = (fraction * 2. - 1.) * halfSize;
    const Vec3 aside = right * across.x + up * across.y;
    return camera.isOrthographic() ? Ray{eye + aside, -back} : Ray{eye, aside - back};
}

bool View::maySee(const Vec3& centre, double radius) const {
    const Vec3 seen = toView(centre);
    const Vec2 edge = halfSize * clipWAt(seen.z) + m_slant * radius;
    return std::abs(seen.x) <= edge.x && std::abs(seen.y) <= edge.y && seen.z + radius >= camera.nearPlane &&
           seen.z - radius <= camera.farPlane;
}

std::array<HalfSpace, 6> View::sides() const {
    const auto through = [](const Vec3& point, const Vec3& normal) {
        return HalfSpace{normal, -glm::dot(normal, point)};
    };
    const auto beside = [&](const Vec3& outward, double half) {
        return camera.isOrthographic() ? through(eye + outward * half, -outward)
                                       : through(eye, glm::normalize(-back * half - outward));
    };
    return {beside(right, halfSize.x),
            beside(-right, halfSize.x),
            beside(up, halfSize.y),
            beside(-up, halfSize.y),
            through(eye - back * camera.nearPlane, -back),
            through(eye - back * camera.farPlane, back)};
}

std::vector<Vec3> View::clip(std::vector<Vec3> polygon) const {
    const auto margins = [this](const Vec3& point) {
        const Vec3 seen = toView(point);
        const Vec2 edge = halfSize * clipWAt(seen.z);
        return std::array{seen.z - camera.nearPlane, camera.farPlane - seen.z, edge.x - seen.x,
                          edge.x + seen.x,           edge.y - seen.y,          edge.y + seen.y};
    };
    for (size_t side = 0; side < 6; ++side) {
        std::vector<Vec3> kept;
        for (size_t index = 0; index < polygon.size(); ++index) {
            const Vec3 from = polygon[index], to = polygon[(index + 1) % polygon.size()];
            const double fromMargin = margins(from).at(side), toMargin = margins(to).at(side);
            const bool retracesSegment = polygon.size() == 2 && index == 1;
            if (fromMargin >= 0)
                kept.push_back(from);
            if ((fromMargin >= 0) != (toMargin >= 0) && !retracesSegment)
                kept.push_back(glm::mix(from, to, fromMargin / (fromMargin - toMargin)));
        }
        polygon = std::move(kept);
    }
    return polygon;
}

std::array<Vec3, 4> View::cornersAt(double depth) const {
    const Vec3 centre = eye - back * depth;
    const Vec3 x = right * halfSize.x * clipWAt(depth), y = up * halfSize.y * clipWAt(depth);
    return {centre - x - y, centre + x - y, centre + x + y, centre - x + y};
}

glm::dmat4 View::viewMatrix(Convention convention) const {
    const Mat3 inverse = glm::transpose(Mat3(right, up, back));
    glm::dmat4 matrix(inverse);
    matrix[3] = Vec4(-(inverse * eye), 1);
    return convention == Convention::D3d ? mirrorZ() * matrix * mirrorZ() : matrix;
}

glm::dmat4 View::projectionMatrix(Convention convention) const {
    const double zNear = camera.nearPlane, zFar = camera.farPlane;
    const Vec2 edge = halfSize * clipWAt(zNear);
    const bool gl = convention == Convention::Gl;
    const auto make = camera.isOrthographic() ? (gl ? glm::orthoRH_NO<double> : glm::orthoRH_ZO<double>)
                                              : (gl ? glm::frustumRH_NO<double> : glm::frustumRH_ZO<double>);
    const glm::dmat4 matrix = make(-edge.x, edge.x, -edge.y, edge.y, zNear, zFar);
    return convention == Convention::D3d ? matrix * mirrorZ() : matrix;
}

std::array<HalfSpace, 4> regionAround(const Ray& ray) {
    const Vec3 along = glm::normalize(ray.direction);
    const Vec3 u = glm::normalize(glm::cross(along, std::abs(along.x) < 0.5 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
    const auto side = [&ray](const Vec3& normal) { return HalfSpace{normal, -glm::dot(normal, ray.origin)}; };
    return {side(u), side(-u), side(glm::cross(along, u)), side(glm::cross(u, along))};
}

Vec2 stepToWholePixel(const Vec2& pixels) {
    return glm::floor(pixels + (0.5 + 1. / 64)) - pixels;
}

Vec3 inConvention(const Vec3& point, Convention convention) {
    return convention == Convention::D3d ? Vec3(point.x, point.y, -point.z) : point;
}

} // namespace standee
