#pragma once

#include "app/tools/Handle.h"
#include "core/collision/NodeShapes.h"
#include "core/collision/Prism.h"

namespace standee {

namespace overlay_color {
constexpr QColor solid(0xff, 0x5c, 0x7a);
constexpr QColor trigger(0x5c, 0xf0, 0xff);
/// The edges of a terrain that the player can walk over.
constexpr QColor walkable(0xc8, 0xff, 0x8a);
} // namespace overlay_color

inline QColor colorOfRole(ShapeRole role) {
    return role == ShapeRole::Solid ? overlay_color::solid : overlay_color::trigger;
}

inline GroundPlane groundPlaneIn(const Canvas& canvas) {
    return {canvas.upAxis() == 2};
}

/// The edges of the prism as which the shape collides.
QList<QLineF> linesOfShape(const Canvas& canvas, const PlacedShape& placed);
/// The same for a shape node.
QList<QLineF> linesOfShape(const Canvas& canvas, Slot shape);

/// Of a sphere around the shape's origin that holds it.
double radiusAround(const PlacedShape& placed);

enum class ShapeHit : uint8_t { Miss, Inside, Edge };
/// Only the edges count of a shape that fills much of the view, so that it does not take every click.
ShapeHit hitOnShape(const Canvas& canvas, Slot shape, const Vec2& pixel);

} // namespace standee
