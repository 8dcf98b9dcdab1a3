#include "render/check/EdgeOn.h"

#include "render/check/Sliver.h"

namespace standee {

double pixelsFaceOn(const Stage& stage, Slot slot, const View& view) {
    const Item& item = stage[slot];
    if (!item.drawable.sprite)
        return screenBoxOf(stage, slot, view, 0).area();
    constexpr int side = 16;
    const Quad quad = quadOf(stage, item, view, 0);
    double shown = 0;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (opacityAt(*item.drawable.sprite, *quad.picture, (Vec2(x, y) + 0.5) / double{side}) >= minPickedOpacity)
                shown += 1. / (side * side);
    const double pixel = view.pixelSizeAt(std::max(glm::distance(quad.at(Vec2(0.5)), view.eye), view.camera.nearPlane));
    return shown * std::min(glm::length(quad.normal()) / (pixel * pixel), ScreenBox::ofViewport(view).area());
}

void EdgeOn::look(const SweepFrame& frame) {
    const Plan& plan = frame.plan();
    WidthSamples samples;
    const WidthSamples& last = m_last[plan.camera];
    for (const Draw draw : plan.draws) {
        const Sprite* sprite = m_stage[draw.slot].drawable.sprite;
        if (!sprite || sprite->facing == Facing::Screen || sprite->facing == Facing::Camera)
            continue;
        const Quad quad = quadOf(m_stage, m_stage[draw.slot], plan.view, plan.time);
        const Vec3 toward =
            plan.view.camera.isOrthographic() ? plan.view.back : glm::normalize(plan.view.eye - quad.corner);
        const bool facesTheView =
            sprite->isBillboard() && std::abs(glm::dot(glm::normalize(quad.normal()), toward)) > 0.3;
        if (facesTheView || isSeenAsGround(*sprite, quad, plan.view))
            continue;
        const auto width = apparentWidth(quad, plan.view);
        if (!width)
            continue;
        const WidthSample now = samples[draw.slot] = {frame.orbit, *width};
        if (const auto before = last.find(draw.slot); before != last.end() && before->second.width * now.width < 0) {
            const double part = before->second.width / (before->second.width - now.width);
            record(plan, draw.slot, {glm::mix(before->second.orbit, now.orbit, part), 0});
        }
        if (std::abs(now.width) < edgeOnWidth)
            record(plan, draw.slot, now);
    }
    m_last[plan.camera] = std::move(samples);
}

void EdgeOn::record(const Plan& plan, Slot slot, WidthSample sample) {
    const double width = std::abs(sample.width);
    const auto known = m_thinnest.find(slot);
    if (known != m_thinnest.end() && known->second.second < width + 1e-9)
        return;
    if (const double pixels = pixelsFaceOn(m_stage, slot, plan.view); pixels >= minNoticeablePixels)
        m_thinnest[slot] = {
            {FindingKind::EdgeOn, slot, noSlot, sample.orbit, pixels, fixForEdgeOn(m_stage, slot, plan.view)}, width};
}

void EdgeOn::report(Occurrences& occurrences) const {
    for (const auto& [slot, thinnest] : m_thinnest)
        occurrences.add(thinnest.first);
}

} // namespace standee
