#include "render/plan/Pick.h"

#include "render/plan/Facing.h"

#include <algorithm>

namespace standee {
namespace {

std::optional<Hit> hitSprite(const Stage& stage, const Plan& plan, Draw draw, const Ray& ray) {
    const Item& item = stage[draw.slot];
    const Quad quad = quadOf(stage, item, plan.view, plan.time);
    const auto depth = ray.depthOfPlane(quad.corner, quad.normal());
    if (!depth || *depth < plan.view.camera.nearPlane || *depth > plan.view.camera.farPlane)
        return std::nullopt;
    Hit hit{draw.slot, draw.pass, ray.at(*depth), *depth};
    const Sprite& sprite = *item.drawable.sprite;
    if (opacityAt(sprite, *quad.picture, quad.uvOf(hit.point)) < minPickedOpacity)
        return std::nullopt;
    if (sprite.uprightDepth && sprite.isBillboard())
        if (const auto normal = uprightDepthNormal(item.origin, stage.poseOf(item).rotation, plan.view))
            hit.depth = uprightDepthOf(hit.point, item.origin, *normal, plan.view);
    return hit;
}

/// By slot, whether the ray may meet it.
std::vector<bool> nearRay(const Stage& stage, const Ray& ray) {
    const Vec3 along = glm::normalize(ray.direction);
    const Vec3 u = glm::normalize(glm::cross(along, std::abs(along.x) < 0.5 ? Vec3(1, 0, 0) : Vec3(0, 1, 0)));
    const Vec3 v = glm::cross(along, u);
    const std::vector<glm::vec4>& spheres = stage.spheres();
    std::vector<bool> near(spheres.size());
    for (size_t slot = 0; slot < spheres.size(); ++slot) {
        const Vec3 from = Vec3(spheres[slot]) - ray.origin;
        if (std::abs(glm::dot(from, u)) <= spheres[slot].w && std::abs(glm::dot(from, v)) <= spheres[slot].w)
            near[slot] = true;
    }
    return near;
}

} // namespace

bool isClearAt(const Material& material, const glm::vec2& uv) {
    if (material.alphaMode == AlphaMode::Opaque)
        return false;
    float alpha = material.baseColor.a;
    if (material.texture) {
        const glm::ivec2 size = material.texture->size();
        const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv) * glm::vec2(size)), size - 1);
        alpha *= material.texture->texel(texel.x, texel.y).unit().a;
    }
    return alpha < (material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : minPickedOpacity);
}

std::optional<double> depthOfModel(const Stage& stage, Draw draw, const Ray& ray, double nearest, double farthest) {
    const Placement placed = stage.placement(draw.slot);
    std::optional<double> found;
    for (const Mesh& mesh : stage[draw.slot].drawable.geometry->meshes()) {
        if ((mesh.material.alphaMode == AlphaMode::Translucent) != (draw.pass == Pass::Sorted))
            continue;
        for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            const MeshVertex& a = mesh.vertices[mesh.indices[first]];
            const MeshVertex& b = mesh.vertices[mesh.indices[first + 1]];
            const MeshVertex& c = mesh.vertices[mesh.indices[first + 2]];
            const Quad sides{.corner = placed.toWorld(a.position),
                             .across = placed.pose.basis * Vec3(b.position - a.position),
                             .upward = placed.pose.basis * Vec3(c.position - a.position)};
            const auto depth = ray.depthOfPlane(sides.corner, sides.normal());
            if (!depth || *depth < nearest || *depth > found.value_or(farthest))
                continue;
            // The slack keeps a ray from slipping between two triangles that share an edge.
            constexpr double slack = 1e-9;
            const Vec2 at = sides.uvOf(ray.at(*depth));
            const glm::vec2 weights(at);
            if (at.x >= -slack && at.y >= -slack && at.x + at.y <= 1 + slack &&
                !isClearAt(mesh.material, a.uv + (b.uv - a.uv) * weights.x + (c.uv - a.uv) * weights.y))
                found = depth;
        }
    }
    return found;
}

std::vector<Hit> pick(const Stage& stage, const Plan& plan, const Vec2& pixel) {
    const View& view = plan.view;
    if (!view.contains(pixel))
        return {};
    const Ray ray = view.rayThrough(pixel);
    const std::vector<bool> near = nearRay(stage, ray);
    std::vector<Hit> hits;
    for (size_t index = plan.draws.size(); index-- > 0;) {
        const Draw draw = plan.draws[index];
        if (!near[draw.slot])
            continue;
        if (stage[draw.slot].drawable.sprite) {
            if (const auto hit = hitSprite(stage, plan, draw, ray))
                hits.push_back(*hit);
        } else if (const auto depth = depthOfModel(stage, draw, ray, view.camera.nearPlane, view.camera.farPlane)) {
            hits.push_back({draw.slot, draw.pass, ray.at(*depth), *depth});
        }
    }

    double solidDepth = std::numeric_limits<double>::infinity();
    for (const Hit& hit : hits)
        if (hit.pass == Pass::Solid)
            solidDepth = std::min(solidDepth, hit.depth);
    for (Hit& hit : hits) {
        const double bias = hit.pass == Pass::Sorted ? view.pixelSizeAt(hit.depth) / 8 : 1e-9;
        hit.covered = hit.pass != Pass::Top && hit.depth - bias > solidDepth;
    }
    const auto covered = std::ranges::stable_partition(hits, [](const Hit& hit) { return !hit.covered; });
    std::ranges::stable_sort(covered, {}, &Hit::depth);
    return hits;
}

bool isInView(const Stage& stage, Slot slot, const View& view, double time) {
    const Item& item = stage[slot];
    if (!view.maySee(item.origin, item.radius))
        return false;
    if (item.drawable.sprite) {
        const auto corners = quadOf(stage, item, view, time).corners();
        return !view.clip({corners.begin(), corners.end()}).empty();
    }
    const Bounds bounds = stage.modelBounds(slot);
    const auto corners = bounds.corners();
    for (const unsigned side : {1U, 2U, 4U}) {
        const unsigned u = side == 1 ? 2 : 1, v = 7 - side - u;
        for (const unsigned base : {0U, side})
            if (!view.clip({corners[base], corners[base + u], corners[base + u + v], corners[base + v]}).empty())
                return true;
    }
    const Vec3 inside = view.eye - view.back * view.camera.nearPlane;
    return glm::clamp(inside, bounds.min, bounds.max) == inside;
}

} // namespace standee
