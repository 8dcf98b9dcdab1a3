#include "render/check/Sweep.h"

#include <glm/matrix.hpp>

namespace standee {
namespace {

/// A sprite that loses less than this share of its screen box only looks planted in the ground, and is not reported.
constexpr double minPartLost = 0.015;
constexpr size_t maxFacesKept = 8;

bool isSameDirection(const Vec3& one, const Vec3& other) {
    return glm::dot(one, other) > 0.999;
}

bool leans(const Sprite& sprite) {
    return !sprite.isUpright() || sprite.tilt > 0;
}

bool isPlacedByCamera(const Stage& stage, Slot slot) {
    for (; slot != rootSlot; slot = stage.scene().parentOf(slot))
        if (stage.scene()[slot].as<Camera>())
            return true;
    return false;
}

/// The bounding radius. For a sprite that is sized in pixels, it depends on the view.
double radiusOf(const Stage& stage, Slot slot, const Plan& plan) {
    if (!stage[slot].drawable.sprite || !stage[slot].drawable.sprite->isSizedInPixels())
        return stage[slot].radius;
    const Extent extent = extentOf(stage, slot, plan);
    return std::hypot(extent.aside, std::max(extent.above, extent.below));
}

/// The ends of the line in which a triangle meets a plane: none, or two.
std::vector<Vec3> crossingOf(const std::array<Vec3, 3>& triangle, const Vec3& point, const Vec3& normal) {
    std::vector<Vec3> ends;
    for (size_t corner = 0; corner < 3; ++corner) {
        const Vec3 &from = triangle.at(corner), &to = triangle.at((corner + 1) % 3);
        const double fromSide = glm::dot(from - point, normal), toSide = glm::dot(to - point, normal);
        if ((fromSide > 1e-9) != (toSide > 1e-9))
            ends.push_back(glm::mix(from, to, fromSide / (fromSide - toSide)));
    }
    return ends;
}

/// Whether a line, given in the quad's u and v, passes through texels that show, and not only along an edge.
bool crossesTexels(const Sprite& sprite, const Picture& picture, const Vec2& from, const Vec2& to) {
    constexpr double margin = 0.002;
    constexpr int steps = 32;
    const Vec2 atLow = (margin - from) / (to - from), atHigh = (1 - margin - from) / (to - from);
    const Vec2 enters = glm::min(atLow, atHigh), leaves = glm::max(atLow, atHigh);
    const double start = std::max({0., enters.x, enters.y}), end = std::min({1., leaves.x, leaves.y});
    for (int step = 0; start < end && step < steps; ++step)
        if (opacityAt(sprite, picture, glm::mix(from, to, glm::mix(start, end, (step + 0.5) / steps))) >=
            minPickedOpacity)
            return true;
    return false;
}

class Clipping final : public SweepCheck {
public:
    explicit Clipping(const Stage& stage) : m_stage(stage) {}

    void examine(const SweepFrame& frame) override;
    void report(Occurrences& occurrences) const override;

private:
    using Triangle = std::array<Vec3, 3>;

    /// A face of the solid, and how far along its normal the billboard must go to be clear of it.
    struct Separation {
        Vec3 normal;
        double distance;
    };
    struct Case {
        Occurrence worst;
        std::vector<Separation> separations;
        /// It would cut in even if it did not lean.
        bool cutsUpright = false;
    };
    /// The part of one billboard that one solid hides in one frame.
    struct HiddenPart {
        size_t points = 0;
        /// One of those points, in the world.
        Vec3 sample{0};
        /// A point and the normal of each face that hides some of it.
        std::vector<std::pair<Vec3, Vec3>> faces;
    };

    void examineBillboard(const SweepFrame& frame, VisibilityBuffer::DrawIndex drawIndex);
    void record(const SweepFrame& frame, Slot billboard, Draw solid, const HiddenPart& loss);
    bool mayTouch(Slot billboard, Slot solid, const Plan& plan) const;
    bool isInside(const Vec3& point, Slot solid) const;
    /// None unless the solid is a part of a terrain, whose heights tell this exactly.
    std::optional<bool> isUnderGround(const Vec3& point, Slot solid) const;
    /// Whether the solid's surface passes through texels of the billboard, which has the depth of this plane.
    bool cuts(const Plan& plan, Slot billboard, const Vec3& normal, Draw solid);
    const std::vector<Triangle>& trianglesNear(const Plan& plan, Slot billboard, Draw solid);
    QuickFix fixFor(const Case& found) const;

    const Stage& m_stage;
    std::map<SlotPair, Case> m_cases;
    /// A cache of each model's triangles near a billboard. It holds for the sweep, unless one of the two is a camera's
    /// child.
    std::map<SlotPair, std::vector<Triangle>> m_near;
};

void Clipping::examine(const SweepFrame& frame) {
    const std::vector<Draw>& draws = frame.plan().draws;
    if (draws.empty() || draws.front().pass != Pass::Solid)
        return;
    for (VisibilityBuffer::DrawIndex drawIndex = 0; const Draw draw : draws) {
        if (const Sprite* sprite = m_stage[draw.slot].drawable.sprite;
            sprite && sprite->isBillboard() && draw.pass != Pass::Top)
            examineBillboard(frame, drawIndex);
        ++drawIndex;
    }
}

void Clipping::examineBillboard(const SweepFrame& frame, VisibilityBuffer::DrawIndex drawIndex) {
    const VisibilityBuffer& buffer = frame.buffer;
    const Plan& plan = frame.plan();
    const Draw draw = plan.draws[drawIndex];
    const Vec3 origin = m_stage[draw.slot].origin;
    const double radius = radiusOf(m_stage, draw.slot, plan);
    std::pair lastAsked(VisibilityBuffer::none, false);
    const auto isTaken = [&](size_t point, double depth) {
        const VisibilityBuffer::Point& here = buffer[point];
        if (here.solid == drawIndex || here.cover > drawIndex || !buffer.isBehindSolid(point, Pass::Sorted, depth))
            return false;
        if (lastAsked.first != here.solid)
            lastAsked = {here.solid, mayTouch(draw.slot, buffer.slotOf(here.solid), plan)};
        return lastAsked.second;
    };
    std::map<VisibilityBuffer::DrawIndex, HiddenPart> losses;
    rasterize(m_stage, plan, draw, buffer.grid(), isTaken, [&](const Fragment& fragment) {
        const VisibilityBuffer::Point& here = buffer[fragment.point];
        const Ray ray = plan.view.rayThrough(buffer.grid().pixelOf(fragment.point));
        const Vec3 onFace = ray.at(here.depth), lost = ray.at(fragment.depth);
        const Vec3 outward = Vec3(here.normal) * (glm::dot(Vec3(here.normal), ray.direction) > 0 ? -1. : 1.);
        const bool standsBefore = glm::dot(origin - onFace, outward) > -radius * 1e-3;
        const bool isSunk = glm::distance(onFace, lost) < 2 * radius && isInside(lost, buffer.slotOf(here.solid));
        // A flat floor has no inside, so the part that hangs through it is hidden whichever side the origin is on.
        const bool hangsThrough = std::abs(glm::dot(origin - onFace, outward)) < radius &&
                                  glm::distance(onFace, origin) < 2 * radius && outward.y > 0.95;
        const bool isLost =
            isUnderGround(lost, buffer.slotOf(here.solid)).value_or(standsBefore || isSunk || hangsThrough);
        if (fragment.opacity < minPickedOpacity || !isLost)
            return;
        HiddenPart& loss = losses[here.solid];
        ++loss.points;
        loss.sample = lost;
        if (loss.faces.size() < maxFacesKept &&
            std::ranges::none_of(loss.faces, [&](const auto& face) { return isSameDirection(face.second, outward); }))
            loss.faces.emplace_back(onFace, outward);
    });
    const double area = screenBoxOf(m_stage, draw.slot, plan.view, plan.time).area();
    for (const auto& entry : losses)
        if (static_cast<double>(entry.second.points) * buffer.grid().cellArea() >=
            std::max(minNoticeablePixels, area * minPartLost))
            record(frame, draw.slot, plan.draws[entry.first], entry.second);
}

void Clipping::record(const SweepFrame& frame, Slot billboard, Draw solid, const HiddenPart& loss) {
    const Plan& plan = frame.plan();
    const Item& item = m_stage[billboard];
    const Quad quad = quadOf(m_stage, item, plan.view, plan.time);
    if (!cuts(plan, billboard, depthNormalOf(m_stage, item, plan.view).value_or(glm::normalize(quad.normal())), solid))
        return;
    Case& found = m_cases[{billboard, solid.slot}];
    const double pixels = static_cast<double>(loss.points) * frame.buffer.grid().cellArea();
    if (pixels > found.worst.pixels)
        found.worst = {FindingKind::Clipped, billboard, solid.slot, frame.orbit, pixels, {}, loss.sample};
    const auto upright = uprightDepthNormal(item.origin, m_stage.poseOf(item).rotation, plan.view);
    found.cutsUpright = found.cutsUpright || !upright || cuts(plan, billboard, *upright, solid);

    const Extent extent = extentOf(m_stage, billboard, plan);
    for (const std::pair<Vec3, Vec3>& face : loss.faces) {
        const Vec3 &onFace = face.first, &normal = face.second;
        double needed =
            extent.aside * std::hypot(normal.x, normal.z) + std::max(extent.below * normal.y, -extent.above * normal.y);
        if (normal.y > 0.5)
            for (const Vec3& corner : quad.corners())
                needed = std::max(needed, glm::dot(item.origin - corner, normal));
        const Separation way{normal, needed - glm::dot(item.origin - onFace, normal)};
        const auto known = std::ranges::find_if(
            found.separations, [&way](const Separation& each) { return isSameDirection(each.normal, way.normal); });
        if (known == found.separations.end())
            found.separations.push_back(way);
        else
            known->distance = std::max(known->distance, way.distance);
    }
}

bool Clipping::mayTouch(Slot billboard, Slot solid, const Plan& plan) const {
    const Vec3& origin = m_stage[billboard].origin;
    const double radius = radiusOf(m_stage, billboard, plan);
    if (const Sprite* sprite = m_stage[solid].drawable.sprite) {
        const bool areParallel =
            sprite->facing == Facing::Screen && !sprite->uprightDepth && *sprite == *m_stage[billboard].drawable.sprite;
        return !areParallel && glm::distance(origin, m_stage[solid].origin) < radius + radiusOf(m_stage, solid, plan);
    }
    const Bounds bounds = m_stage.modelBounds(solid);
    return glm::distance(origin, glm::clamp(origin, bounds.min, bounds.max)) < radius;
}

bool Clipping::isInside(const Vec3& point, Slot solid) const {
    const Item& item = m_stage[solid];
    if (!item.drawable.geometry)
        return false;
    const Bounds& bounds = item.drawable.geometry->bounds();
    const Vec3 local = m_stage.placement(solid).stepToLocal(point - item.origin);
    return glm::clamp(local, bounds.min, bounds.max) == local;
}

std::optional<bool> Clipping::isUnderGround(const Vec3& point, Slot solid) const {
    const Terrain* terrain = terrainThatMade(m_stage.scene(), solid);
    if (!terrain)
        return std::nullopt;
    const Placement placed = m_stage.placement(m_stage.scene().makerOf(solid));
    const Vec3 local = placed.stepToLocal(point - placed.origin);
    return local.y < heightAt(*terrain, local).value_or(local.y);
}

bool Clipping::cuts(const Plan& plan, Slot billboard, const Vec3& normal, Draw solid) {
    const Item& item = m_stage[billboard];
    const View& view = plan.view;
    const Quad quad = quadOf(m_stage, item, view, plan.time);
    const ProjectedPlane plane(quad, view);
    const bool isOwnPlane = std::abs(glm::dot(normal, glm::normalize(quad.normal()))) > 1 - 1e-9;
    const double radius = 2 * radiusOf(m_stage, billboard, plan);
    return std::ranges::any_of(trianglesNear(plan, billboard, solid), [&](const Triangle& triangle) {
        std::vector<Vec3> ends = crossingOf(triangle, item.origin, normal);
        if (ends.size() != 2 || ends[0] == ends[1])
            return false;
        if (isOwnPlane)
            return crossesTexels(*item.drawable.sprite, *quad.picture, quad.uvOf(ends[0]), quad.uvOf(ends[1]));
        // Only the part of the line beside the sprite is sure to be in front of the camera, so only that is projected.
        const double length = glm::distance(ends[0], ends[1]);
        const Vec3 along = (ends[1] - ends[0]) / length;
        const auto uvAt = [&](double shift) {
            const double distance = std::clamp(glm::dot(item.origin - ends[0], along) + shift, 0., length);
            return Vec2(plane.at(view.project(ends[0] + along * distance)));
        };
        return crossesTexels(*item.drawable.sprite, *quad.picture, uvAt(-radius), uvAt(radius));
    });
}

const std::vector<Clipping::Triangle>& Clipping::trianglesNear(const Plan& plan, Slot billboard, Draw solid) {
    const auto [known, isNew] = m_near.try_emplace({billboard, solid.slot});
    std::vector<Triangle>& triangles = known->second;
    if (m_stage[solid.slot].drawable.sprite) {
        const auto corners = quadOf(m_stage, m_stage[solid.slot], plan.view, plan.time).corners();
        return triangles = {{corners[0], corners[1], corners[2]}, {corners[0], corners[2], corners[3]}};
    }
    if (!isNew && !m_stage[billboard].drawable.sprite->isSizedInPixels() && !isPlacedByCamera(m_stage, billboard) &&
        !isPlacedByCamera(m_stage, solid.slot))
        return triangles;
    triangles.clear();
    const Vec3& origin = m_stage[billboard].origin;
    const double radius = 2 * radiusOf(m_stage, billboard, plan);
    forEachTriangle(m_stage, solid, [&](const Mesh&, const Triangle& triangle, size_t) {
        const Vec3 low = glm::min(triangle[0], glm::min(triangle[1], triangle[2]));
        const Vec3 high = glm::max(triangle[0], glm::max(triangle[1], triangle[2]));
        if (glm::distance(origin, glm::clamp(origin, low, high)) < radius)
            triangles.push_back(triangle);
    });
    return triangles;
}

QuickFix Clipping::fixFor(const Case& found) const {
    const Sprite& sprite = *m_stage[found.worst.first].drawable.sprite;
    const NodeId id = m_stage.scene()[found.worst.first].id;
    const bool leaningHurts = leans(sprite) && !sprite.uprightDepth;
    if (leaningHurts && !found.cutsUpright)
        return {FixKind::UseUprightDepth, id};
    const auto cost = [](const Separation& way) {
        return way.distance > 1e-6 ? way.distance : std::numeric_limits<double>::infinity();
    };
    const Separation& way = *std::ranges::min_element(found.separations, {}, cost);
    if (way.distance <= 1e-6 || m_stage.scene().isWithin(found.worst.second, found.worst.first))
        return {};
    return {leaningHurts && way.normal.y < 0.5 ? FixKind::MoveWithUprightDepth : FixKind::Move, id, 0,
            roundedUpStep(way.normal * way.distance)};
}

void Clipping::report(Occurrences& occurrences) const {
    for (const auto& [pair, found] : m_cases) {
        Occurrence occurrence = found.worst;
        occurrence.fix = fixFor(found);
        occurrences.add(occurrence);
    }
}

} // namespace

std::unique_ptr<SweepCheck> makeClippingCheck(const Stage& stage) {
    return std::make_unique<Clipping>(stage);
}

} // namespace standee
