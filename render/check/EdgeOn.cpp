#include "render/check/EdgeOn.h"

#include "render/check/Sliver.h"

namespace standee {

double pixelsFaceOn(const Stage& stage, Slot slot, const View& view) {
    const Item& item = stage[slot];
    if (!item.look.sprite)
        return screenBoxOf(stage, slot, view, 0).area();
    constexpr int side = 16;
    const Quad quad = quadOf(stage, item, view, 0);
    double shown = 0;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (opacityAt(*item.look.sprite, *quad.picture, (Vec2(x, y) + 0.5) / double{side}) >= leastOpacityPicked)
                shown += 1. / (side * side);
    const double pixel = view.pixelSizeAt(std::max(glm::distance(quad.at(Vec2(0.5)), view.eye), view.camera.nearPlane));
    return shown * std::min(glm::length(quad.normal()) / (pixel * pixel), ScreenBox::ofViewport(view).area());
}

void EdgeOn::look(const Shot& shot) {
    const Plan& plan = shot.plan();
    Glimpses glimpses;
    const Glimpses& last = m_last[plan.camera];
    for (const Draw draw : plan.draws) {
        const Sprite* sprite = m_stage[draw.slot].look.sprite;
        if (!sprite || sprite->facing == Facing::Screen || sprite->facing == Facing::Camera)
            continue;
        const Quad quad = quadOf(m_stage, m_stage[draw.slot], plan.view, plan.time);
        const Vec3 toward =
            plan.view.camera.isOrthographic() ? plan.view.back : glm::normalize(plan.view.eye - quad.corner);
        const bool facesTheView =
            sprite->isBillboard() && std::abs(glm::dot(glm::normalize(quad.normal()), toward)) > 0.3;
        if (facesTheView || isSeenAsGround(*sprite, quad, plan.view))
            continue;
        const auto breadth = breadthShown(quad, plan.view);
        if (!breadth)
            continue;
        const Glimpse now = glimpses[draw.slot] = {shot.orbit, *breadth};
        if (const auto before = last.find(draw.slot);
            before != last.end() && before->second.breadth * now.breadth < 0) {
            const double part = before->second.breadth / (before->second.breadth - now.breadth);
            record(plan, draw.slot, {glm::mix(before->second.orbit, now.orbit, part), 0});
        }
        if (std::abs(now.breadth) < sliverBreadth)
            record(plan, draw.slot, now);
    }
    m_last[plan.camera] = std::move(glimpses);
}

void EdgeOn::record(const Plan& plan, Slot slot, Glimpse glimpse) {
    const double breadth = std::abs(glimpse.breadth);
    const auto known = m_thinnest.find(slot);
    if (known != m_thinnest.end() && known->second.second < breadth + 1e-9)
        return;
    if (const double pixels = pixelsFaceOn(m_stage, slot, plan.view); pixels >= leastPixelsNoticed)
        m_thinnest[slot] = {
            {FindingKind::EdgeOn, slot, noSlot, glimpse.orbit, pixels, mendForEdgeOn(m_stage, slot, plan.view)},
            breadth};
}

void EdgeOn::report(Flaws& flaws) const {
    for (const auto& [slot, thinnest] : m_thinnest)
        flaws.add(thinnest.first);
}

} // namespace standee
