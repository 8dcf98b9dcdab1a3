#include "render/check/Flaw.h"

namespace standee {
namespace {

/// A point in every 4 × 4 pixels at 1280 × 720.
constexpr double samplesPerFrame = 60'000;

} // namespace

void Occurrences::add(const Occurrence& occurrence) {
    const auto [known, isNew] =
        m_worst.try_emplace({occurrence.kind, std::minmax(occurrence.first, occurrence.second)}, occurrence);
    if (!isNew && occurrence.pixels > known->second.pixels)
        known->second = occurrence;
}

SweepFrame::SweepFrame(const Stage& stage, Plan planned, double angle)
    : orbit(angle), buffer([&] {
          const SampleGrid grid(ScreenBox::ofViewport(planned.view), samplesPerFrame);
          return VisibilityBuffer(stage, std::move(planned), grid);
      }()),
      m_drawIndices(stage.scene().slotCount(), VisibilityBuffer::none) {
    for (VisibilityBuffer::DrawIndex drawIndex = 0; const Draw draw : plan().draws)
        m_drawIndices[draw.slot] = drawIndex++;
}

Extent extentOf(const Stage& stage, Slot slot, const Plan& plan) {
    const Item& item = stage[slot];
    const Sprite& sprite = *item.drawable.sprite;
    const QuadAxes axes = quadAxes(sprite.facing, sprite.tilt, item.origin, stage.poseOf(item).rotation, plan.view);
    Extent extent;
    for (const Vec3& corner : quadOf(stage, item, plan.view, plan.time).corners()) {
        const double aside = glm::dot(corner - item.origin, axes.right), up = glm::dot(corner - item.origin, axes.up);
        extent = {std::max(extent.aside, std::abs(aside)), std::max(extent.below, -up), std::max(extent.above, up)};
    }
    return extent;
}

Vec3 roundedUpStep(const Vec3& step) {
    return glm::sign(step) * glm::ceil(glm::abs(step) * 100. - 1e-3) / 100. + 0.;
}

} // namespace standee
