#pragma once

#include "app/play/Avatar.h"
#include "app/play/FollowCamera.h"
#include "core/bake/PreparedScene.h"
#include "render/plan/Stage.h"

namespace standee {

/// Why Play cannot walk through this scene, or empty when it can.
Text whyUnplayable(const SceneTree& scene);

/// One level while it is played. It works on a copy of the baked scene, and never touches the original.
class PlayedLevel {
public:
    /// The scene must be playable.
    PlayedLevel(std::string name, const PreparedScene& source);
    PlayedLevel(const PlayedLevel&) = delete;
    PlayedLevel& operator=(const PlayedLevel&) = delete;

    const std::string& name() const { return m_name; }
    const Scene& scene() const { return m_scene; }
    Stage& stage() { return m_stage; }
    const Vec3& playerPosition() const { return m_avatar.position(); }
    bool isInTrigger(NodeId trigger) const;

    /// The triggers there do not count as entered until the player has left them.
    void putPlayerAt(const Vec3& position);
    void orbitBy(double degrees) { m_camera.orbitBy(degrees); }
    /// `keys` points right (x) and up the screen (y). Returns the triggers that were entered, in that order.
    std::vector<NodeId> walk(const Vec2& keys, double seconds);
    /// Brings the scene and the stage up to date with the player and the camera. `time` is that of the clips.
    void pose(double time);

private:
    std::string m_name;
    Scene m_scene;
    AssetLibrary m_assets;
    Stage m_stage{m_scene, m_assets};
    /// Never updated: only the player and the camera move, and neither collides with the player.
    CollisionWorld m_world{m_scene, m_assets};
    Body m_body = Body::of(m_scene.header().player);
    Avatar m_avatar{m_scene, m_assets, m_world.plane()};
    FollowCamera m_camera{m_scene, m_world.plane()};
    /// Those that the player is in.
    std::vector<NodeId> m_triggers;
};

} // namespace standee
