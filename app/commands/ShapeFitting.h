#pragma once

// Guesses what part of an image or a model the player would bump into.

#include "core/assets/Mesh.h"

namespace standee {

/// How an image is set in the world.
enum class ImagePosture : uint8_t {
    /// It turns to the camera, so it gets a cylinder as wide as its foot.
    Billboard,
    /// It stands fixed, like a sign, and gets a thin box as wide as its foot.
    Panel,
    /// It lies on the ground, like a pond, and gets a low box over all that is opaque.
    Lying,
    /// It gets a circle on a narrow foot, a box on a wide one and, if it is opaque from corner to corner, a box over
    /// all of it.
    TopDown,
};

/// None for a picture that is fully transparent. `pivot` is from its bottom left, from 0 to 1. One that `repeats`
/// sideways, as a fence does, is solid from end to end.
std::optional<AssetShape> shapeFittedTo(const Picture& picture, const Vec2& pivot, double pixelsPerUnit,
                                        ImagePosture posture, bool repeats = false);

/// The convex outline of what the model has near the ground, as high as the model. None for one with no triangles.
std::optional<AssetShape> shapeFittedTo(const Geometry& geometry);

/// After a change of form: a new polygon gets the corners of its box, and a former one the size of its corners.
void matchSizeAndPoints(ShapeForm form, Vec3& size, std::vector<Vec2>& points);

} // namespace standee
