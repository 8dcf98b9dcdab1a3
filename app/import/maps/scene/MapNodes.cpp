#include "app/import/maps/scene/MapNodes.h"

#include "app/import/maps/scene/TilesetAssets.h"

#include <glm/common.hpp>

namespace standee::maps {
namespace {

/// The built-in font's ascent and descent, in ems.
constexpr double lineInEms = 2384. / 2048;

Vec2 withoutNoise(const Vec2& value) {
    return {roundOffNoise(value.x), roundOffNoise(value.y)};
}

Vec2 signsOf(const Quad& quad) {
    return {quad.flipX ? -1 : 1, quad.flipY ? -1 : 1};
}

/// A map's angles are clockwise.
double sceneAngle(double degrees) {
    return roundOffNoise(0 - degrees);
}

} // namespace

Vec3 MapSpace::pointAt(const Vec2& pixel) const {
    const Vec2 units = pixel / pixelsPerUnit;
    return roundOffNoise(pose == MapPose::Flat ? Vec3(units.x, 0 - units.y, 0) : Vec3(units.x, 0, units.y * stretch));
}

Vec2 Quad::reach() const {
    const Mat2 turn = turnBy(rotation);
    return (glm::abs(turn[0] * size.x) + glm::abs(turn[1] * size.y)) / 2.;
}

Quad Quad::turnedAbout(const Vec2& point, double degrees) const {
    return {point + turnBy(degrees) * (middle - point), size, rotation + degrees, flipX, flipY};
}

Quad quadOf(const MapTileset& tileset, const MapTileUse& use, const Vec2& corner, const Vec2& size) {
    const Vec2 natural = sizeOf(tileset.tiles.at(use.id));
    Vec2 scale = size / natural;
    if (tileset.keepsProportions)
        scale = Vec2(std::min(scale.x, scale.y));
    Quad quad{corner + size / 2. + tileset.offset * scale, tileset.keepsProportions ? natural * scale : size,
              60. * use.sixths, use.flipX, use.flipY};
    if (use.flipDiagonal) {
        // With its sides swapped, it still stands on the box's bottom left.
        quad.middle += (size.y - size.x) / 2;
        quad.rotation += 90;
        quad.flipX = use.flipY;
        quad.flipY = !use.flipX;
    }
    quad.flipX = quad.flipX != (quad.size.x < 0);
    quad.flipY = quad.flipY != (quad.size.y < 0);
    quad.size = glm::abs(quad.size);
    return quad;
}

Vec2 tieBreakOf(const Quad& quad, const Vec2& texels) {
    constexpr double sliver = 1. / 64;
    constexpr int pixelsToTry = 32;
    Vec2 shift(0);
    const Vec2 size = quad.reach() * 2., counts = glm::abs(turnBy(quad.rotation) * texels);
    const Vec2 forward = turnBy(quad.rotation) * signsOf(quad);
    for (int axis = 0; axis < 2 && std::fmod(quad.rotation, 90) == 0; ++axis) {
        const double edge = quad.middle[axis] - size[axis] / 2, first = std::ceil(edge - 0.5) + 0.5 - edge;
        for (int pixel = 0; pixel < pixelsToTry && pixel < size[axis] && shift[axis] == 0; ++pixel)
            if (const double texel = (first + pixel) * counts[axis] / size[axis]; texel == std::floor(texel))
                shift[axis] = std::copysign(sliver, forward[axis]);
    }
    return shift;
}

Color multiplied(Color one, Color other) {
    const auto product = [](int first, int second) { return static_cast<uint8_t>((first * second + 127) / 255); };
    return {product(one.r, other.r), product(one.g, other.g), product(one.b, other.b), product(one.a, other.a)};
}

Node spriteNode(const MapSpace& space, const Quad& quad, const Vec2& anchor, Sprite sprite) {
    const Vec2 share = turnBy(-quad.rotation) * (anchor - quad.middle) * signsOf(quad) / glm::max(quad.size, 1e-3);
    if (const Vec2 pivot = withoutNoise({0.5 + share.x, 0.5 - share.y}); pivot != Vec2(0.5, 0))
        sprite.pivot = pivot;
    sprite.flipX = quad.flipX;
    sprite.flipY = quad.flipY;
    Node node{.position = space.pointAt(anchor)};
    if (space.pose == MapPose::Standing) {
        sprite.facing = Facing::Upright;
        sprite.roll = sceneAngle(quad.rotation);
    } else {
        node.rotation.z = sceneAngle(quad.rotation);
    }
    node.payload = Payload(std::move(sprite));
    return node;
}

std::vector<MapOutline> collisionOf(const MapTile& tile, const Quad& quad) {
    const Vec2 natural = sizeOf(tile);
    const Mat2 matrix = turnBy(quad.rotation) * scaleBy(signsOf(quad) * quad.size / natural);
    std::vector<MapOutline> outlines;
    outlines.reserve(tile.collision.size());
    for (const MapOutline& outline : tile.collision)
        outlines.push_back(transformed(outline, matrix, quad.middle - matrix * (natural / 2.)));
    return outlines;
}

CollisionShape shapeOf(const MapOutline& outline) {
    if (outline.form == MapForm::Rectangle || outline.form == MapForm::Ellipse)
        return {.form = outline.form == MapForm::Ellipse ? ShapeForm::Cylinder : ShapeForm::Box,
                .size = roundOffNoise({outline.size.x, 1, outline.size.y})};
    CollisionShape shape{.form = ShapeForm::Polygon};
    for (const Vec2& point : outline.points)
        shape.points.push_back(withoutNoise(point));
    return shape;
}

Node outlineNode(const MapSpace& space, const MapOutline& outline, ShapeRole role) {
    const MapOutline scaled = transformed(outline, scaleBy(Vec2(1, space.stretch) / space.pixelsPerUnit), Vec2(0));
    const MapSpace units{space.pose};
    const bool isFlat = space.pose == MapPose::Flat;
    Node node{.position = units.pointAt(scaled.position)};
    node.rotation[isFlat ? 2 : 1] = sceneAngle(scaled.rotation);
    if (scaled.form == MapForm::Point)
        return node;
    if (scaled.form == MapForm::Polyline || (scaled.form == MapForm::Polygon && scaled.points.size() < 3)) {
        Path path;
        for (const Vec2& point : scaled.points)
            path.points.push_back(units.pointAt(point));
        node.payload = Payload(std::move(path));
        return node;
    }
    CollisionShape shape = shapeOf(scaled);
    shape.role = role;
    shape.climbable = role == ShapeRole::Trigger;
    // Both point the shape's Y at the camera. The second also turns it about that axis.
    if (isFlat)
        node.rotation = scaled.rotation == 0 ? Vec3(90, 0, 0) : Vec3(90 + scaled.rotation, 90, 90);
    node.payload = Payload(std::move(shape));
    return node;
}

Node textNode(const MapSpace& space, const MapOutline& box, const MapText& text, Color tint) {
    const bool stands = space.pose == MapPose::Standing;
    const Quad quad =
        Quad{box.position + (0.5 - box.pivot) * box.size, box.size}.turnedAbout(box.position, box.rotation);
    const Vec2 anchor = stands ? quad.feet() : box.position;
    const Vec2 aligned(text.align == TextAlign::Left     ? -0.5
                       : text.align == TextAlign::Center ? 0
                                                         : 0.5,
                       text.verticalAlign == VerticalAlign::Top      ? -0.5
                       : text.verticalAlign == VerticalAlign::Middle ? 0
                                                                     : 0.5);
    const Vec2 offset = turnBy(-box.rotation) * (quad.middle - anchor) + aligned * box.size;
    Node node{.position = space.pointAt(anchor), .rotation = {0, 0, stands ? 0 : sceneAngle(box.rotation)}};
    node.payload =
        Payload(TextBlock{.text = text.text,
                          .height = roundOffNoise(text.size * lineInEms / space.pixelsPerUnit),
                          .width = text.wraps ? roundOffNoise(std::abs(box.size.x) / space.pixelsPerUnit) : 0,
                          .roll = stands ? sceneAngle(box.rotation) : 0,
                          .offset = Vec2(space.flat().pointAt(offset)),
                          .tint = multiplied(text.color, tint),
                          .align = text.align,
                          .verticalAlign = text.verticalAlign,
                          .facing = stands ? Facing::Upright : Facing::Fixed});
    return node;
}

} // namespace standee::maps
