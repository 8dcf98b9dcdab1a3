#include "app/export/godot/BodyShapes.h"

#include "app/export/godot/ConvexPieces.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace standee::godot {
namespace {

constexpr double bodySlack = 1e-6;
/// In a top-down scene, a body reaches this many of the player's heights, or radii, to each side of the ground.
constexpr double topDownReach = 4;

bool isUnderCamera(const SceneTree& scene, Slot slot) {
    for (; slot != rootSlot; slot = scene.parentOf(slot))
        if (scene[slot].as<Camera>())
            return true;
    return false;
}

/// Its outline is empty when the shape has none.
Prism outlineOf(const CollisionShape& shape, const Placement& placement, GroundPlane plane) {
    return prismOf(shape, placement, plane).value_or(Prism());
}

/// Rounds a height up to a power of two in a body's own units. The many copies of an asset, at their many scales and
/// places, then share a few resources.
double sharedHeight(double height, double scale) {
    return scale * std::exp2(std::ceil(std::log2(std::max(height / scale, thinnestShape)) - bodySlack));
}

/// A polygon on the ground, whose points count from `origin`.
PlacedShape polygonOnGround(std::vector<Vec2> points, const Vec3& origin, GroundPlane plane) {
    const Mat3 basis(plane.pointAt({1, 0}, 0), plane.pointAt({0, 0}, 1), plane.pointAt({0, 1}, 0));
    return {{.form = ShapeForm::Polygon, .points = std::move(points)}, {origin, {basis}}};
}

/// A shape with the same outline on the ground, which stands upright between two heights.
PlacedShape uprightShape(PlacedShape placed, GroundPlane plane, double bottom, double height) {
    const Pose pose = placed.placement.pose;
    if (glm::length(plane.along(pose.basis[1])) > bodySlack * glm::length(pose.basis[1]) ||
        std::abs(plane.heightOf(pose.basis[0])) + std::abs(plane.heightOf(pose.basis[2])) > bodySlack)
        placed =
            polygonOnGround(outlineOf(placed.shape, {Vec3(0), pose}, plane).outline, placed.placement.origin, plane);
    placed.placement.origin = plane.pointAt(plane.along(placed.placement.origin), bottom);
    placed.placement.pose.basis[1] = plane.pointAt({0, 0}, 1);
    placed.shape.size.y = height;
    return placed;
}

bool isDiagonal(const Mat3& axes) {
    for (int axis = 0; axis < 3; ++axis)
        if (glm::length(axes[axis]) - std::abs(axes[axis][axis]) > 1e-12 * glm::length(axes[axis]))
            return false;
    return true;
}

void addConvexParts(PhysicsBody& body, const PlacedShape& placed) {
    const CollisionShape& shape = placed.shape;
    const Mat3 toBody = glm::inverse(body.basis), axes = toBody * placed.placement.pose.basis;
    const Vec3 halfHeight = axes[1] * (shape.size.y / 2);
    const Vec3 middle = toBody * (placed.placement.origin - body.origin) + halfHeight;
    const Vec3 size = glm::max(glm::abs(axes * shape.size), thinnestShape);
    const bool isRound = shape.form == ShapeForm::Cylinder && std::abs(size.x - size.z) <= bodySlack * size.x;
    if (isDiagonal(axes) && (shape.form == ShapeForm::Box || isRound)) {
        body.parts.push_back({isRound ? PartForm::Cylinder : PartForm::Box, middle, size});
        return;
    }
    const Vec3 rise = glm::length(halfHeight) < thinnestShape / 2 ? Vec3(0, thinnestShape / 2, 0) : halfHeight;
    for (const ConvexPiece& piece : convexPiecesOf(outlineOf(shape, {}, {}))) {
        BodyPart& part = body.parts.emplace_back(BodyPart{PartForm::Convex, middle});
        for (const Vec3& end : {-rise, rise})
            for (const Vec2& point : piece)
                part.points.push_back(axes * Vec3(point.x, 0, point.y) + end);
    }
}

void addTriangles(PhysicsBody& body, std::vector<Vec3> corners, const Pose& pose) {
    const Mat3 axes = glm::inverse(body.basis) * pose.basis;
    for (Vec3& corner : corners)
        corner = axes * corner;
    if (glm::determinant(axes) > 0)
        std::ranges::reverse(corners);
    if (!corners.empty())
        body.parts.push_back({.form = PartForm::Triangles, .points = std::move(corners)});
}

/// Whether a corner of either is within `reach` of the other.
bool areCornersNear(const Prism& one, const Prism& other, double reach) {
    const auto reaches = [reach](const Prism& from, const Prism& to) {
        return std::ranges::any_of(
            from.outline, [&](const Vec2& corner) { return contactWith(to, corner).distance <= reach + from.radius; });
    };
    return reaches(one, other) || reaches(other, one);
}

/// Takes the parts of `ground` that are at least at `height` out of the pieces. Returns whether it covered any.
bool subtractCover(std::vector<ConvexPiece>& pieces, const Prism& ground, double height) {
    const double least = height - ground.firstHeight + glm::dot(ground.slope, ground.outline.front()) - bodySlack;
    bool covers = false;
    if (ground.top >= height - bodySlack)
        for (const ConvexPiece& piece : convexPiecesOf(ground))
            covers = subtractPiece(pieces, clippedPiece(piece, ground.slope, least)) || covers;
    return covers;
}

} // namespace

BodyShapes::BodyShapes(const SceneTree& scene, const AssetLibrary& assets, double walkingDepth)
    : m_scene(scene), m_assets(assets), m_walkingDepth(walkingDepth), m_shapes(scene.header(), assets),
      m_heights(scene) {}

PhysicsBody BodyShapes::of(Slot slot) {
    const Node& node = m_scene[slot];
    if (!m_shapes.hasShape(node) || isUnderCamera(m_scene, slot))
        return {};
    const PlacedShape placed = m_shapes.shapeOf(node, placementOf(m_scene, slot)).value_or(PlacedShape());
    const CollisionShape& shape = placed.shape;
    const Pose& pose = placed.placement.pose;
    // The body of an asset's shape keeps the node's scale, so that copies of any size share one resource.
    const bool isShared = !node.as<CollisionShape>(), isTopDown = m_scene.header().topDown;
    const double width = glm::length(pose.basis[0]), scale = isShared && width > bodySlack ? width : 1;
    PhysicsBody body{shape.role, placed.placement.origin, pose.rotation * scale};
    if (!std::isfinite(glm::determinant(pose.basis) + glm::length(body.origin)))
        return body;
    if (shape.form == ShapeForm::Heights) {
        if (!isTopDown)
            addTriangles(body, m_heights.of(slot), pose);
        return body;
    }
    if (shape.form == ShapeForm::Polygon && shape.points.empty())
        return body;
    std::vector<PlacedShape> solids{placed};
    if (isTopDown)
        solids = acrossGround(placed, scale, isShared);
    else if (shape.role == ShapeRole::Solid && !shape.climbable)
        solids = asBarrier(placed, scale, isShared);
    for (const PlacedShape& solid : solids)
        addConvexParts(body, solid);
    return body;
}

/// Heights do not count in a top-down scene, so every shape reaches through the plane in which things walk.
std::vector<PlacedShape> BodyShapes::acrossGround(const PlacedShape& placed, double scale, bool isShared) const {
    const Player& player = m_scene.header().player;
    const double wanted = 2 * topDownReach * std::max(player.height, player.radius);
    const double depth = isShared ? sharedHeight(wanted, scale) : wanted;
    return {uprightShape(placed, {.isTopDown = true}, m_walkingDepth - depth / 2, depth)};
}

/// What cannot be climbed is in the way however low it is, unless something covers it, as a bridge covers water. So it
/// rises to the player's height above the ground around it, but stays below its covers.
std::vector<PlacedShape> BodyShapes::asBarrier(const PlacedShape& placed, double scale, bool isShared) {
    if (!m_world)
        m_world = std::make_unique<CollisionWorld>(m_scene, m_assets);
    const Player& player = m_scene.header().player;
    const Prism prism = outlineOf(placed.shape, placed.placement, {});
    Vec2 least = prism.outline.front(), greatest = least;
    for (const Vec2& corner : prism.outline) {
        least = glm::min(least, corner);
        greatest = glm::max(greatest, corner);
    }
    const Vec2 half = (greatest - least) / 2.;
    const double reach = std::max(half.x, half.y) + prism.radius + player.radius;

    std::vector<ConvexPiece> uncovered = convexPiecesOf(prism);
    double highestGround = prism.bottom, lowestCover = std::numeric_limits<double>::infinity();
    for (const Collider& collider : m_world->around(least + half, reach, ShapeRole::Solid)) {
        if (!collider.climbable)
            continue;
        const Prism& ground = collider.prism;
        const bool covers = subtractCover(uncovered, ground, prism.top);
        for (size_t corner = 0; covers && corner < ground.outline.size(); ++corner)
            lowestCover = std::min(lowestCover, ground.heightAt(ground.outline[corner]));
        if (covers || areCornersNear(prism, ground, player.radius))
            highestGround = std::max(highestGround, ground.top);
    }
    const double own = prism.top - prism.bottom;
    const double wanted = highestGround + std::max(player.height, player.step + player.radius) - prism.bottom;
    if (wanted <= own + bodySlack)
        return {uprightShape(placed, {}, prism.bottom, own)};
    if (std::isinf(lowestCover))
        return {uprightShape(placed, {}, prism.bottom, isShared ? sharedHeight(wanted, scale) : wanted)};

    std::vector<PlacedShape> solids{
        uprightShape(placed, {}, prism.bottom, std::max(own, lowestCover - thinnestShape - prism.bottom))};
    for (ConvexPiece& piece : uncovered)
        solids.push_back(uprightShape(polygonOnGround(std::move(piece), Vec3(0), {}), {}, prism.bottom, wanted));
    return solids;
}

} // namespace standee::godot
