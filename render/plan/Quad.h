#pragma once

#include "render/plan/Stage.h"
#include "render/plan/View.h"

namespace standee {

/// A sprite's size and pivot with the defaults filled in.
struct SpriteShape {
    Vec2 size;
    Vec2 pivot;
};

SpriteShape spriteShape(const Sprite& sprite, const Sheet& sheet, const Picture& picture);

/// −1 along each axis on which the sprite is flipped, and 1 along the others.
Vec2 flipSigns(const Sprite& sprite);
/// Converts the sprite's size into its node's units: the size of a pixel at `depth` for a constant size, and else 1.
double sizeScale(const Sprite& sprite, const View& view, double depth);

/// A sprite as one camera sees it at one time.
struct Quad {
    const Picture* picture = nullptr;
    /// The image's bottom left corner, and the steps to its right and top edges, in the world.
    Vec3 corner{0}, across{0}, upward{0};
    double fill = 1;

    /// (0, 0) is the image's bottom left.
    Vec3 at(const Vec2& uv) const { return corner + across * uv.x + upward * uv.y; }
    /// The image's bottom left, bottom right, top right and top left, after flips and `fill`.
    std::array<Vec3, 4> corners() const { return {corner, at({fill, 0}), at({fill, 1}), corner + upward}; }
    Vec3 normal() const { return glm::cross(across, upward); }
    /// The inverse of at(), for a point in the plane of a quad that has an area.
    Vec2 uvOf(const Vec3& point) const;
};

/// The item must be a sprite. Times are in seconds.
const Picture& pictureOf(const Stage& stage, const Item& item, const View& view, double time);
Quad quadOf(const Stage& stage, const Item& item, const View& view, double time);

/// The point by which any item is sorted.
Vec3 sortPointOf(const Stage& stage, const Item& item, const View& view, double time);

/// How opaque the sprite is at a point of its quad, from 0 to 1, by the nearest texel.
double opacityAt(const Sprite& sprite, const Picture& picture, const Vec2& uv);

} // namespace standee
