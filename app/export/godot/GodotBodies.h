#pragma once

#include "app/export/godot/BodyShapes.h"
#include "app/export/godot/GodotProject.h"

namespace standee::godot {

/// How a node gets its body.
struct BodyPlan {
    PhysicsBody body;
    /// The Godot class of the node itself when it is the body. Null when it has none, or the body is its child.
    const char* ownType = nullptr;
    /// When it is the body, and its own axes would scale that: the basis to write in their place.
    std::optional<Mat3> ownBasis;
};

/// Writes the static bodies and the areas of one scene file.
class BodyWriter {
public:
    /// `scene` is the level's, or that of one of its prefabs. `shapeScript` is the path of collision_shape.gd.
    BodyWriter(const ExportLevel& level, const Scene& scene, ResourceFile& file, NodeNames& names,
               std::string shapeScript, std::vector<Loss>& losses);

    BodyPlan plan(Slot slot);
    /// Call it once the node has been written, at `path`. `addedScale` is what its transform has there besides its own.
    void addBelow(Slot slot, const BodyPlan& plan, const std::string& path, const Vec3& addedScale = Vec3(1));

private:
    const char* typeOf(const PhysicsBody& body) const;
    std::string resourceOf(const BodyPart& part);

    const Scene& m_scene;
    ResourceFile& m_file;
    NodeNames& m_names;
    std::string m_shapeScript;
    std::vector<Loss>& m_losses;
    /// noSlot in a prefab, and in a level with no player.
    Slot m_player;
    BodyShapes m_shapes;
};

} // namespace standee::godot
