#include "app/export/light/StillLight.h"

#include "app/export/LayerViews.h"
#include "render/plan/Plan.h"

namespace standee::baking {

LocalLight LocalLight::within(const Bounds& region) const {
    Lighting near{
        .towardSun = m_lighting.towardSun, .sun = m_lighting.sun, .ambient = m_lighting.ambient, .fog = m_lighting.fog};
    for (const PlacedLamp& lamp : m_lighting.lamps)
        if (glm::distance(lamp.position, glm::clamp(lamp.position, region.min, region.max)) < lamp.range)
            near.lamps.push_back(lamp);
    return {std::move(near), *m_view, m_shadows};
}

Shade LocalLight::onFace(const Vec3& point, const Vec3& normal) const {
    return shadeOf({point, normal, true}, mayBeShaded(normal) ? m_shadows->sunlitOnFace(point, normal) : 1, point);
}

Shade LocalLight::onSprite(const Stage& stage, const Item& item, const Quad& quad, const Vec2& uv) const {
    const LitPoint point = litPointOf(stage, item, quad, uv);
    if (point.isSurface)
        return onFace(point.position, point.normal);
    double sunlit = 1;
    if (mayBeShaded(point.normal)) {
        const Vec3 plane = item.drawable.sprite->isBillboard() ? glm::cross(m_shadows->view().right, Vec3(0, 1, 0))
                                                               : glm::normalize(quad.normal());
        sunlit = m_shadows->sunlitOnSprite(point.position, plane);
    }
    return shadeOf(point, sunlit, quad.at(uv));
}

Shade LocalLight::shadeOf(const LitPoint& point, double sunlit, const Vec3& drawnAt) const {
    return {lightAt(m_lighting, point, sunlit), fogAt(m_lighting, m_view->depthOf(drawnAt)),
            m_lighting.fog ? Vec3(m_lighting.fog->color.unit()) : Vec3(0)};
}

StillLight::StillLight(Stage& stage, const Lighting& lighting, Slot player)
    : m_stage(stage), m_lighting(lighting), m_player(player),
      m_views(layerViews(stage, frameStage(stage, {}), Camera{.cullingMask = 0})) {}

std::vector<Slot> StillLight::litItems(DrawKind kind) const {
    std::vector<Slot> slots;
    for (const Slot slot : m_stage.sequence())
        if (m_stage[slot].drawable.kind() == kind && isLit(m_stage, slot, m_lighting.litLayers))
            slots.push_back(slot);
    return slots;
}

double StillLight::detailOf(const Item& item) const {
    // The unit of a flat game may be a pixel or a whole tile.
    const View& view = viewOf(item);
    return view.camera.isOrthographic() ? std::max(2 * view.pixelSizeAt(0), 1. / 16) : 1. / 16;
}

const LocalLight& StillLight::on(const Item& item) {
    if (const auto known = m_layers.find(item.layer); known != m_layers.end())
        return known->second;
    const View& view = viewOf(item);
    const bool hasCamera = view.camera.cullingMask != 0;
    const LayerMask layers = hasCamera ? view.camera.cullingMask : allLayers;
    const auto casts = [&](Slot slot) {
        return (layers & layerBit(m_stage[slot].layer)) != 0 && castsShadow(m_stage[slot], m_lighting.litLayers) &&
               !isOfPlayer(slot);
    };
    const SunDepths* shadows = m_lighting.shadows
                                   ? &m_shadows.try_emplace(layers, m_stage, m_lighting.towardSun, casts).first->second
                                   : nullptr;
    Lighting lighting = m_lighting;
    if (!hasCamera)
        lighting.fog = {};
    return m_layers.try_emplace(item.layer, std::move(lighting), view, shadows).first->second;
}

} // namespace standee::baking
