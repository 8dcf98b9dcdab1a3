#pragma once

// Godot's bodies are made of convex shapes, so outlines on the ground are cut into convex pieces.

#include "core/collision/Prism.h"

namespace standee::godot {

/// A convex polygon whose signed area is positive.
using ConvexPiece = std::vector<Vec2>;

/// The least size of a shape along any axis, in units. Godot cannot collide with one that is flat.
constexpr double thinnestShape = 0.01;

/// The inside of the prism's outline, by the even-odd rule. A circle becomes a polygon, and an outline with no area
/// becomes a thin wall.
std::vector<ConvexPiece> convexPiecesOf(const Prism& prism);

/// The part of the piece in which `dot(normal, point) >= least`. Empty when that has no area.
ConvexPiece clippedPiece(const ConvexPiece& piece, const Vec2& normal, double least);

/// Takes `cut` out of the pieces. Returns whether it overlapped any of them.
bool subtractPiece(std::vector<ConvexPiece>& pieces, const ConvexPiece& cut);

} // namespace standee::godot
