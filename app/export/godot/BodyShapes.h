#pragma once

// Restates a scene's shapes in the terms of a physics engine, which takes no uneven scale, no mirroring and nothing
// concave but a mesh, and which knows nothing of `climbable`.

#include "app/export/godot/HeightFaces.h"
#include "core/collision/CollisionWorld.h"

namespace standee::godot {

enum class PartForm : uint8_t { Box, Cylinder, Convex, Triangles };

/// One shape of a body, in that body's space.
struct BodyPart {
    PartForm form = PartForm::Box;
    Vec3 middle{0};
    /// Of a box or a cylinder.
    Vec3 size{0};
    /// From `middle`: the corners of a convex part, or three for each triangle, clockwise from outside.
    std::vector<Vec3> points;
};

struct PhysicsBody {
    ShapeRole role = ShapeRole::Solid;
    /// In the world. The basis is a rotation with an even scale.
    Vec3 origin{0};
    Mat3 basis{1};
    /// Empty when the node does not collide.
    std::vector<BodyPart> parts;
};

class BodyShapes {
public:
    /// `scene` is baked, and has the header of its level. In a top-down scene the bodies lie about `walkingDepth`.
    BodyShapes(const SceneTree& scene, const AssetLibrary& assets, double walkingDepth);

    /// Hidden nodes have their bodies too, since a game may show them.
    PhysicsBody of(Slot slot);

private:
    std::vector<PlacedShape> acrossGround(const PlacedShape& placed, double scale, bool isShared) const;
    std::vector<PlacedShape> asBarrier(const PlacedShape& placed, double scale, bool isShared);

    const SceneTree& m_scene;
    const AssetLibrary& m_assets;
    double m_walkingDepth;
    NodeShapes m_shapes;
    HeightFaces m_heights;
    /// Made when it is first needed.
    std::unique_ptr<CollisionWorld> m_world;
};

} // namespace standee::godot
