#include "render/check/Sliver.h"

namespace standee {

std::optional<double> apparentWidth(const Quad& quad, const View& view) {
    const auto corners = quad.corners();
    const std::vector<Vec3> seen = view.clip({corners.begin(), corners.end()});
    const double area = glm::length(quad.normal());
    if (seen.empty() || !(area > 0))
        return std::nullopt;
    const Vec3 normal = quad.normal() / area;
    if (view.camera.isOrthographic())
        return glm::dot(normal, view.back);
    double nearest = std::numeric_limits<double>::infinity();
    for (const Vec3& point : seen)
        nearest = std::min(nearest, glm::distance(point, view.eye));
    return glm::dot(normal, view.eye - quad.corner) / nearest;
}

bool isSeenAsGround(const Sprite& sprite, const Quad& quad, const View& view) {
    const Vec3 normal = glm::normalize(quad.normal());
    const double lift = glm::dot(normal, view.camera.isOrthographic() ? view.back : view.eye - quad.corner);
    return !sprite.isBillboard() && std::abs(normal.y) > 0.95 && std::abs(lift) > 0.01;
}

} // namespace standee
