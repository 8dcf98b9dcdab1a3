#pragma once

#include "core/collision/Walking.h"
#include "core/edit/Transaction.h"
#include "render/plan/Stage.h"

namespace standee {

/// The clip that a sprite of this asset plays while it walks: `wanted` if the asset has it, or else the first whose
/// name has "walk" or "run" in it. Empty when there is none.
std::string walkClipOf(const Asset* asset, const std::string& wanted);

/// The player's node as it is shown: where it stands, which way it faces, and what its sprites play.
class Avatar {
public:
    /// The scene must have its player's node. `assets` must outlive it.
    Avatar(const SceneTree& scene, const AssetLibrary& assets, GroundPlane plane);

    /// Where its feet are for collision.
    const Vec3& position() const { return m_position; }
    /// Where it is drawn, which is a moment behind after a step or a drop.
    Vec3 shownPosition() const;

    void putAt(const Vec3& position);
    void walkTo(const Vec3& position);
    /// `direction` is along the ground, and zero while it stands.
    void advance(const Vec2& direction, double seconds);
    /// `time` is that of the clips, in seconds. A walking clip starts with the walk.
    void pose(Transaction& transaction, Stage& stage, double time) const;

private:
    struct Part {
        NodeId node = 0;
        /// As the scene has it.
        Sprite resting;
        std::string walkClip;
        /// Its transform already turns its picture to the left.
        bool isMirrored = false;
    };

    Sprite spriteOf(const Part& part, double clipTime) const;

    const AssetLibrary& m_assets;
    GroundPlane m_plane;
    NodeId m_node;
    /// The sprites that show it walking. Its shadow and its health bar are not among them.
    std::vector<Part> m_parts;
    Vec3 m_position{0};
    /// Its angles in the world, as the scene has them.
    Vec3 m_angles{0};
    /// How far above its feet it is drawn.
    double m_heightLag = 0;
    /// The way it last walked, or zero before it has.
    Vec2 m_heading{0};
    /// −1 after it last walked to the left, 1 after the right, and 0 before either.
    double m_side = 0;
    bool m_isWalking = false;
    double m_walkSeconds = 0;
};

} // namespace standee
