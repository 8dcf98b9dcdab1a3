#include "render/check/Sweep.h"

namespace standee {
namespace {

/// A point in every 4 × 4 pixels at 1280 × 720.
constexpr double samplesPerFrame = 60'000;

/// Every finding on a terrain takes a second node that overlaps it on the screen. Leaving out the chunks that have none
/// spares building their meshes at each angle.
void dropLoneChunks(const Stage& stage, Plan& plan) {
    const SceneTree& scene = stage.scene();
    const auto isChunk = [&](Draw draw) {
        return stage[draw.slot].drawable.geometry && terrainThatMade(scene, draw.slot);
    };
    if (std::ranges::none_of(plan.draws, isChunk))
        return;
    const SampleGrid grid(ScreenBox::ofViewport(plan.view), samplesPerFrame / 16);
    const auto forEachPointNear = [&](Draw draw, const auto& visit) {
        const ScreenBox box = screenBoxOf(stage, draw.slot, plan.view, plan.time);
        grid.forEachIn({box.min - grid.cell(), box.max + grid.cell()},
                       [&](size_t point, const Vec2&) { visit(point); });
    };
    std::vector<Slot> firstOwners(grid.size(), noSlot);
    std::vector<bool> isShared(grid.size());
    for (const Draw draw : plan.draws) {
        const Slot owner = terrainThatMade(scene, draw.slot) ? scene.makerOf(draw.slot) : draw.slot;
        forEachPointNear(draw, [&](size_t point) {
            if (firstOwners[point] == noSlot)
                firstOwners[point] = owner;
            else if (firstOwners[point] != owner)
                isShared[point] = true;
        });
    }
    std::erase_if(plan.draws, [&](Draw draw) {
        bool isLone = isChunk(draw);
        if (isLone)
            forEachPointNear(draw, [&](size_t point) { isLone = isLone && !isShared[point]; });
        return isLone;
    });
}

} // namespace

void Occurrences::add(const Occurrence& occurrence) {
    const Slot first = ownerOf(m_scene, occurrence.first);
    const Slot second = occurrence.second == noSlot ? noSlot : ownerOf(m_scene, occurrence.second);
    if (first == second && isPieceOfSurface(m_scene, occurrence.first))
        return;
    const auto [known, isNew] = m_worst.try_emplace({occurrence.kind, std::minmax(first, second)}, occurrence);
    if (!isNew && occurrence.pixels > known->second.pixels)
        known->second = occurrence;
}

SweepFrame::SweepFrame(const Stage& stage, Plan planned, double angle)
    : orbit(angle), buffer([&] {
          const SampleGrid grid(ScreenBox::ofViewport(planned.view), samplesPerFrame);
          dropLoneChunks(stage, planned);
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
