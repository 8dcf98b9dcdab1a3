#pragma once

#include "core/scene/Values.h"

namespace standee {

enum class ShapeForm : uint8_t { Box, Cylinder, Polygon, Heights };
enum class ShapeRole : uint8_t { Solid, Trigger };

/// What the player collides with, or enters. It stands on its origin, and the game never draws it.
struct CollisionShape {
    ShapeForm form = ShapeForm::Box;
    ShapeRole role = ShapeRole::Solid;
    bool climbable = true;
    /// Of a polygon only the height counts. For heights, it is the terrain's cell, step and cell.
    Vec3 size{1, 1, 1};
    /// A polygon's corners, as x and z.
    std::vector<Vec2> points;
    /// For heights: a chunk's `cells`, with `-` for a cell that does not exist.
    std::string cells;
    bool operator==(const CollisionShape&) const = default;
};

/// The shape that every sprite, model or tile of an asset has.
struct AssetShape {
    ShapeForm form = ShapeForm::Box;
    ShapeRole role = ShapeRole::Solid;
    bool climbable = false;
    Vec3 size{1, 1, 1};
    std::vector<Vec2> points;
    Vec3 position{0, 0, 0};
    Vec3 rotation{0, 0, 0};
    UnknownKeys unknownKeys;

    CollisionShape shape() const { return {form, role, climbable, size, points}; }
    bool operator==(const AssetShape&) const = default;
};

} // namespace standee
