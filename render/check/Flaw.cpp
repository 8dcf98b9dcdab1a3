#include "render/check/Flaw.h"

namespace standee {
namespace {

/// A point in every 4 × 4 pixels at 1280 × 720.
constexpr double pointsInShot = 60'000;

} // namespace

void Flaws::add(const Flaw& flaw) {
    const auto [known, isNew] = m_worst.try_emplace({flaw.kind, std::minmax(flaw.first, flaw.second)}, flaw);
    if (!isNew && flaw.pixels > known->second.pixels)
        known->second = flaw;
}

Shot::Shot(const Stage& stage, Plan planned, double angle)
    : orbit(angle), coverage([&] {
          const Lattice lattice(ScreenBox::ofViewport(planned.view), pointsInShot);
          return Coverage(stage, std::move(planned), lattice);
      }()),
      m_ranks(stage.scene().slotCount(), Coverage::none) {
    for (Coverage::Rank rank = 0; const Draw draw : plan().draws)
        m_ranks[draw.slot] = rank++;
}

Extent extentOf(const Stage& stage, Slot slot, const Plan& plan) {
    const Item& item = stage[slot];
    const Sprite& sprite = *item.look.sprite;
    const QuadAxes axes = quadAxes(sprite.facing, sprite.tilt, item.origin, stage.poseOf(item).turn, plan.view);
    Extent extent;
    for (const Vec3& corner : quadOf(stage, item, plan.view, plan.time).corners()) {
        const double aside = glm::dot(corner - item.origin, axes.right), up = glm::dot(corner - item.origin, axes.up);
        extent = {std::max(extent.aside, std::abs(aside)), std::max(extent.below, -up), std::max(extent.above, up)};
    }
    return extent;
}

Vec3 generousStep(const Vec3& step) {
    return glm::sign(step) * glm::ceil(glm::abs(step) * 100. - 1e-3) / 100. + 0.;
}

} // namespace standee
