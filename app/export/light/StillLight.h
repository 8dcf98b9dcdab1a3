#pragma once

#include "app/export/light/Shade.h"
#include "app/export/light/SunDepths.h"

#include <map>

namespace standee::baking {

/// The light on one layer, with only the lamps that reach some region.
class LocalLight {
public:
    /// `view` gives the depth of the fog. `shadows` may be null. Both must outlive it.
    LocalLight(Lighting lighting, const View& view, const SunDepths* shadows)
        : m_lighting(std::move(lighting)), m_view(&view), m_shadows(shadows) {}

    LocalLight within(const Bounds& region) const;

    Shade onFace(const Vec3& point, const Vec3& normal) const;
    /// For the point at `uv` of the item's quad.
    Shade onSprite(const Stage& stage, const Item& item, const Quad& quad, const Vec2& uv) const;

private:
    bool mayBeShaded(const Vec3& normal) const { return m_shadows && glm::dot(normal, m_lighting.towardSun) > 0; }
    Shade shadeOf(const LitPoint& point, double sunlit, const Vec3& drawnAt) const;

    Lighting m_lighting;
    const View* m_view;
    const SunDepths* m_shadows;
};

/// The light of a scene as it stands, for each layer as the first camera that draws it has it.
class StillLight {
public:
    /// The stage must outlive it. `player` casts no shadow, since that would stay behind; it may be noSlot.
    StillLight(Stage& stage, const Lighting& lighting, Slot player);
    StillLight(const StillLight&) = delete;
    StillLight& operator=(const StillLight&) = delete;

    const Stage& stage() const { return m_stage; }
    /// The sprites or the models that take light, in the stage's sequence.
    std::vector<Slot> litItems(DrawKind kind) const;
    bool isOfPlayer(Slot slot) const { return m_player != noSlot && m_stage.scene().isWithin(slot, m_player); }

    const View& viewOf(const Item& item) const { return m_views[item.layer]; }
    /// The size, in units, of the finest light that is kept on the item.
    double detailOf(const Item& item) const;
    /// The first call for a layer may draw its shadow map.
    const LocalLight& on(const Item& item);

private:
    const Stage& m_stage;
    Lighting m_lighting;
    Slot m_player;
    /// By layer id.
    std::vector<View> m_views;
    std::map<LayerId, LocalLight> m_layers;
    /// By the mask of the casters' layers.
    std::map<LayerMask, SunDepths> m_shadows;
};

} // namespace standee::baking
