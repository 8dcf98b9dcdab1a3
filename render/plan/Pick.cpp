#include "render/plan/Pick.h"

#include "core/text/GlyphSprites.h"
#include "render/plan/DepthBias.h"
#include "render/plan/Facing.h"
#include "render/plan/SpatialIndex.h"
#include "render/plan/TextBox.h"

#include <algorithm>
#include <utility>

namespace standee {
namespace {

std::optional<Hit> hitSprite(const Stage& stage, const Plan& plan, Draw draw, const Quad& quad, const Ray& ray) {
    const Item& item = stage[draw.slot];
    const auto depth = ray.depthOfPlane(quad.corner, quad.normal());
    if (!depth || *depth < plan.view.camera.nearPlane || *depth > plan.view.camera.farPlane)
        return std::nullopt;
    Hit hit{draw.slot, draw.pass, ray.at(*depth), *depth};
    const Sprite& sprite = *item.drawable.sprite;
    if (opacityAt(sprite, *quad.picture, quad.uvOf(hit.point)) < minPickedOpacity)
        return std::nullopt;
    if (const auto normal = depthNormalOf(stage, item, plan.view))
        hit.depth = uprightDepthOf(hit.point, item.origin, *normal, plan.view);
    return hit;
}

std::optional<Hit> hitOf(const Stage& stage, const Plan& plan, Draw draw, const Ray& ray) {
    switch (stage[draw.slot].drawable.kind()) {
    case DrawKind::None:
        break;
    case DrawKind::Sprite:
        return hitSprite(stage, plan, draw, quadOf(stage, stage[draw.slot], plan.view, plan.time), ray);
    case DrawKind::Model:
        if (const auto depth = depthOfModel(stage, draw, ray, plan.view.camera.nearPlane, plan.view.camera.farPlane))
            return Hit{draw.slot, draw.pass, ray.at(*depth), *depth};
    }
    return std::nullopt;
}

/// The box shows a white texel, so all of it is as opaque as the glyph's tint.
std::optional<Hit> hitTextBox(const Stage& stage, const Plan& plan, Draw glyph, Slot text, const Ray& ray) {
    const std::optional<Quad> box = textBoxOf(stage, text, plan.view);
    return box ? hitSprite(stage, plan, glyph, *box, ray) : std::nullopt;
}

glm::ivec2 texelAt(const glm::vec2& uv, glm::ivec2 size, const std::array<Wrap, 2>& wrap) {
    glm::vec2 wrapped = glm::fract(uv);
    for (int axis = 0; axis < 2; ++axis)
        if (wrap.at(static_cast<size_t>(axis)) == Wrap::Clamp)
            wrapped[axis] = std::clamp(uv[axis], 0.F, 1.F);
    return glm::min(glm::ivec2(wrapped * glm::vec2(size)), size - 1);
}

void addHit(std::vector<Hit>& hits, const std::optional<Hit>& hit) {
    if (hit)
        hits.push_back(*hit);
}

bool mayBeGlyph(const Item& item) {
    return item.underSortGroup && item.drawable.sprite;
}

/// The slots that the ray hits, and with WholeBox the glyphs of the texts that it hits.
std::vector<Slot> slotsOnRay(const Stage& stage, const Plan& plan, const Ray& ray, TextPicking texts) {
    // A corner of a text's box lies less than this much farther from its origin than its farthest glyph reaches.
    constexpr double boxInflation = 1.5;
    const auto around = regionAround(ray);
    std::vector<Slot> slots =
        stage.index().find({around, plan.view.camera.cullingMask, texts == TextPicking::WholeBox ? boxInflation : 1});
    std::erase_if(slots, [&](Slot slot) {
        const Item& item = stage[slot];
        return item.drawable.sprite && !(texts == TextPicking::WholeBox && mayBeGlyph(item)) &&
               !hitOf(stage, plan, {slot}, ray);
    });
    // A text's box may be hit where the glyph that is nearest to the ray is out of view, and so not in the plan.
    std::vector<Slot> groups;
    for (const Slot slot : slots)
        if (texts == TextPicking::WholeBox && mayBeGlyph(stage[slot]) && textOfGlyph(stage.scene(), slot) != noSlot)
            groups.push_back(stage.scene().parentOf(slot));
    const auto dropRepeats = [](std::vector<Slot>& list) {
        std::ranges::sort(list);
        list.erase(std::unique(list.begin(), list.end()), list.end());
    };
    dropRepeats(groups);
    for (const Slot group : groups)
        std::ranges::copy_if(stage.scene().children(group), std::back_inserter(slots),
                             [&stage](Slot glyph) { return stage[glyph].isShown(); });
    dropRepeats(slots);
    return slots;
}

} // namespace

bool isClearAt(const Material& material, const glm::vec2& uv, float minOpacity) {
    if (material.alphaMode == AlphaMode::Opaque)
        return false;
    float alpha = material.baseColor.a;
    if (material.texture) {
        const glm::ivec2 texel = texelAt(uv, material.texture->size(), material.wrap);
        alpha *= material.texture->texel(texel.x, texel.y).unit().a;
    }
    return alpha < (material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : minOpacity);
}

std::optional<double> depthOfModel(const Stage& stage, Draw draw, const Ray& ray, double nearest, double farthest,
                                   float minOpacity) {
    const Placement placed = stage.placement(draw.slot);
    const Sphere sphere = stage.sphereAround(stage[draw.slot]);
    if (glm::length(glm::cross(sphere.centre - ray.origin, ray.direction)) > sphere.radius * glm::length(ray.direction))
        return std::nullopt;
    // The tint's alpha counts only on translucent meshes, which are also the only ones that `minOpacity` applies to.
    const float tintedMinimum = minOpacity * 255 / std::max<float>(stage.model(draw.slot).tint.a, 1e-3F);
    std::optional<double> found;
    for (const Mesh& mesh : stage[draw.slot].drawable.geometry->meshes()) {
        if (passOf(mesh) != draw.pass)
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
                !isClearAt(mesh.material, a.uv + (b.uv - a.uv) * weights.x + (c.uv - a.uv) * weights.y, tintedMinimum))
                found = depth;
        }
    }
    return found;
}

std::vector<Hit> pick(const Stage& stage, const Plan& plan, const Vec2& pixel, TextPicking texts) {
    const View& view = plan.view;
    if (!view.contains(pixel))
        return {};
    const Ray ray = view.rayThrough(pixel);
    const std::vector<size_t> indices = drawsOf(stage, plan, slotsOnRay(stage, plan, ray, texts));
    std::vector<Hit> hits;
    Slot lastText = noSlot;
    for (size_t place = indices.size(); place-- > 0;) {
        const Draw draw = plan.draws[indices[place]];
        const Slot text = texts == TextPicking::WholeBox && mayBeGlyph(stage[draw.slot])
                              ? textOfGlyph(stage.scene(), draw.slot)
                              : noSlot;
        if (text == noSlot)
            addHit(hits, hitOf(stage, plan, draw, ray));
        else if (std::exchange(lastText, text) != text)
            addHit(hits, hitTextBox(stage, plan, draw, text, ray));
    }

    double solidDepth = std::numeric_limits<double>::infinity();
    for (const Hit& hit : hits)
        if (hit.pass == Pass::Solid)
            solidDepth = std::min(solidDepth, hit.depth);
    for (Hit& hit : hits)
        hit.covered = failsDepthTest(hit.pass, hit.depth, solidDepth, view);
    const auto covered = std::ranges::stable_partition(hits, [](const Hit& hit) { return !hit.covered; });
    std::ranges::stable_sort(covered, {}, &Hit::depth);
    return hits;
}

bool isInView(const Stage& stage, Slot slot, const View& view, double time) {
    const Item& item = stage[slot];
    if (!view.maySee(item.origin, item.radius))
        return false;
    switch (item.drawable.kind()) {
    case DrawKind::None:
        return false;
    case DrawKind::Sprite: {
        const auto corners = quadOf(stage, item, view, time).corners();
        return !view.clip({corners.begin(), corners.end()}).empty();
    }
    case DrawKind::Model:
        break;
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
