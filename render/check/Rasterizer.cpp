#include "render/check/Rasterizer.h"

#include <glm/matrix.hpp>

namespace standee {

ScreenBox ScreenBox::ofViewport(const View& view) {
    const Vec2 corner(view.viewport.x, view.frameSize.y - view.viewport.y - view.viewport.w);
    return {corner, corner + Vec2(view.viewport.z, view.viewport.w)};
}

ScreenBox ScreenBox::around(std::span<const Vec3> polygon, const View& view) {
    std::vector<Vec3> clipped;
    if (!std::ranges::all_of(polygon, [&](const Vec3& point) { return isBetweenPlanes(view.depthOf(point), view); }))
        polygon = clipped = view.clip({polygon.begin(), polygon.end()});
    ScreenBox box;
    for (const Vec3& point : polygon) {
        const Vec2 pixel = view.project(point);
        box = {glm::min(box.min, pixel), glm::max(box.max, pixel)};
    }
    return box.within(ofViewport(view));
}

ScreenBox ScreenBox::joined(const ScreenBox& other) const {
    if (empty() || other.empty())
        return empty() ? other : *this;
    return {glm::min(min, other.min), glm::max(max, other.max)};
}

ScreenBox screenBoxOf(const Stage& stage, Slot slot, const View& view, double time) {
    if (stage[slot].drawable.sprite)
        return ScreenBox::around(quadOf(stage, stage[slot], view, time).corners(), view);
    const auto corners = stage.modelBounds(slot).corners();
    if (std::ranges::all_of(corners, [&](const Vec3& point) { return isBetweenPlanes(view.depthOf(point), view); }))
        return ScreenBox::around(corners, view);
    return isInView(stage, slot, view, time) ? ScreenBox::ofViewport(view) : ScreenBox{};
}

SampleGrid::SampleGrid(const ScreenBox& box, double most) {
    if (box.empty())
        return;
    m_cell = std::max(std::ceil(std::sqrt(box.area() / most)), 1.);
    // A little off the centre, which the edges of art on a grid pass through exactly.
    const Vec2 nudge(0.0013, 0.0007);
    m_first = glm::floor(box.min + glm::min(box.max - box.min, m_cell) / 2.) + 0.5 + nudge;
    m_count = glm::max(glm::floor((box.max - m_first) / m_cell) + 1., 0.);
}

Vec2 SampleGrid::pixelOf(size_t point) const {
    const auto columns = static_cast<size_t>(m_count.x);
    const size_t row = point / columns;
    return m_first + Vec2(point % columns, row) * m_cell;
}

std::optional<size_t> SampleGrid::nearest(const Vec2& pixel) const {
    const Vec2 at = glm::floor((pixel - m_first) / m_cell + 0.5);
    if (!(at.x >= 0 && at.y >= 0 && at.x < m_count.x && at.y < m_count.y))
        return std::nullopt;
    return static_cast<size_t>(at.y * m_count.x + at.x);
}

ProjectedPlane::ProjectedPlane(const Quad& quad, const View& view) {
    const Vec2 half = Vec2(view.viewport.z, view.viewport.w) / 2.;
    const Vec2 middle = ScreenBox::ofViewport(view).min + half, scale = Vec2(half.x, -half.y) / view.halfSize;
    const std::array seen{view.toView(view.eye + quad.across), view.toView(view.eye + quad.upward),
                          view.toView(quad.corner)};
    Mat3 toScreen(0);
    for (int column = 0; column < 3; ++column) {
        const Vec3& each = seen.at(column);
        const double w = view.camera.isOrthographic() ? static_cast<double>(column == 2) : each.z;
        toScreen[column] = Vec3(Vec2(each) * scale + middle * w, w);
        m_depths[column] = each.z;
    }
    m_fromScreen = glm::inverse(toScreen);
}

std::optional<Vec3> depthNormalOf(const Stage& stage, const Item& item, const View& view) {
    const Sprite& sprite = *item.drawable.sprite;
    if (!sprite.uprightDepth || !sprite.isBillboard())
        return std::nullopt;
    return uprightDepthNormal(item.origin, stage.poseOf(item).rotation, view);
}

} // namespace standee
