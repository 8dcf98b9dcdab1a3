#pragma once

#include "render/gl/LightBlock.h"
#include "render/gl/PerStage.h"
#include "render/plan/DrawnBounds.h"
#include "render/plan/SlotSet.h"
#include "render/plan/SpatialIndex.h"

namespace standee {

/// Keeps the shadow maps of the last few views, and draws again only the part of each in which something changed.
class ShadowMaps {
public:
    /// Draws these casters, as the plan's view sees them, into the bound depth buffer.
    using DrawCasters = std::function<void(const Plan&, const SpatialIndex::Casters&)>;

    /// Brings the maps for the plan's view up to date and binds them. It may change the viewport and the scissor box.
    std::vector<DrawnMap> update(const Stage& stage, const Plan& plan, const Lighting& lighting,
                                 const DrawCasters& drawCasters);
    /// Frees what it keeps for stages that are gone.
    void dropExpired() { m_scenes.dropExpired(); }

private:
    /// What was true of a stage when its maps were last updated.
    struct Followed {
        /// Tells its maps from those of other stages. It is taken anew when all of them are out of date.
        uint64_t serial = 0;
        DrawnBounds bounds;
        ChangeLog::Position position = 0;
        SlotSet animated;
        double time = 0;
        LayerMask litLayers = 0;
    };
    struct Viewer {
        /// Only compared, since it may be gone.
        const void* scene = nullptr;
        Slot camera = noSlot;
        size_t mapCount = 0;
    };
    /// One layer of the texture.
    struct Held {
        uint64_t owner = 0, lastUse = 0;
        View view;
        /// In texels: left, bottom, right and top. It is empty while left is not below right.
        glm::ivec4 stale{0};
    };

    void follow(Followed& scene, const Stage& stage, const Lighting& lighting, double time);
    void addNewFrames(const Followed& scene, const Stage& stage, const Lighting& lighting, double time);
    void markStale(uint64_t owner);
    /// Makes sure that there is a layer for each of its maps, and for those of the cameras that it takes turns with.
    void makeRoom(const Viewer& viewer);
    size_t layerFor(uint64_t owner, const View& view);
    void redraw(size_t layer, const Stage& stage, double time, LayerMask litLayers, const DrawCasters& drawCasters);

    PerStage<Followed> m_scenes;
    std::vector<DrawnBounds::Change> m_changes;
    SpatialIndex::Casters m_casters;
    std::vector<Held> m_layers;
    uint64_t m_lastSerial = 0, m_updateCount = 0;
    /// The latest first.
    std::vector<Viewer> m_lastViewers;
    GlObject m_texture{GlKind::Texture}, m_framebuffer{GlKind::Framebuffer};
};

} // namespace standee
