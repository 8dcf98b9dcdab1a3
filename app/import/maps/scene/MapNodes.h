#pragma once

// Single nodes, from what a map has in pixels.

#include "app/import/maps/MapScene.h"
#include "app/import/maps/Outlines.h"
#include "core/scene/Placement.h"

namespace standee::maps {

/// How a map's pixels lie in its scene.
struct MapSpace {
    MapPose pose = MapPose::Flat;
    double pixelsPerUnit = 1;
    /// How much longer a step down the map is on the ground. It makes an isometric map's diamonds square.
    double stretch = 1;

    Vec3 pointAt(const Vec2& pixel) const;
    /// The space inside a group that has been laid on the ground.
    MapSpace flat() const { return {MapPose::Flat, pixelsPerUnit}; }
};

/// Where a picture is drawn. It is mirrored first, and then turned about its middle.
struct Quad {
    Vec2 middle{0, 0};
    Vec2 size{0, 0};
    double rotation = 0;
    bool flipX = false;
    bool flipY = false;

    /// Half the size of the upright box around it.
    Vec2 reach() const;
    /// The middle of that box's bottom.
    Vec2 feet() const { return middle + Vec2(0, reach().y); }
    /// The quad as it is after a turn about `point`.
    Quad turnedAbout(const Vec2& point, double degrees) const;
};

/// The tile, as it is drawn in the box with this top left and size.
Quad quadOf(const MapTileset& tileset, const MapTileUse& use, const Vec2& corner, const Vec2& size);

/// A pixel whose middle is exactly between two texels takes the later one here, and the earlier one in Tiled. This is
/// how far to move a picture of these texels so that the two agree: a sliver along each axis that has such pixels.
Vec2 tieBreakOf(const Quad& quad, const Vec2& texels);

Color multiplied(Color one, Color other);

/// A sprite that covers the quad, with its origin at `anchor`. When standing it is a billboard.
Node spriteNode(const MapSpace& space, const Quad& quad, const Vec2& anchor, Sprite sprite);
/// The collision of a tile that covers the quad, in the same space as the quad.
std::vector<MapOutline> collisionOf(const MapTile& tile, const Quad& quad);

/// One unit high, about the outline's position and without its rotation. A box must have its pivot in the middle.
CollisionShape shapeOf(const MapOutline& outline);
/// A group for a point, a path for a polyline, and a shape for the rest.
Node outlineNode(const MapSpace& space, const MapOutline& outline, ShapeRole role);
Node textNode(const MapSpace& space, const MapOutline& box, const MapText& text, Color tint);

} // namespace standee::maps
