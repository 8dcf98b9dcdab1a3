#pragma once

#include "app/import/maps/Map.h"

#include <glm/mat2x2.hpp>

namespace standee::maps {

using Mat2 = glm::dmat2;

/// Clockwise, where y runs down.
Mat2 turnBy(double degrees);
Mat2 scaleBy(const Vec2& factors);

/// The outline with each of its points p moved to `matrix · p + shift`. A rectangle or an ellipse gets its pivot in the
/// middle, or becomes a polygon if the matrix shears it.
MapOutline transformed(const MapOutline& outline, const Mat2& matrix, const Vec2& shift);

/// A polygon for a rectangle whose shorter sides are half circles.
MapOutline capsuleIn(const MapOutline& box);

} // namespace standee::maps
