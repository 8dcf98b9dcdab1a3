#include "core/edit/SceneConventions.h"
#include "render/check/Sweep.h"

#include <set>

namespace standee {
namespace {

class Covered final : public SweepCheck {
public:
    explicit Covered(const Stage& stage)
        : m_stage(stage), m_up(groundAxis(stage.scene())), m_groundLayer(groundLayer(stage.scene())) {}

    void examine(const SweepFrame& frame) override {
        const Plan& plan = frame.plan();
        for (VisibilityBuffer::DrawIndex index = 0; index < std::ssize(plan.draws); ++index) {
            const Slot slot = plan.draws[static_cast<size_t>(index)].slot;
            if (!liesOnGround(slot) || plan.view.camera.isHud() || m_seen.contains(slot))
                continue;
            const double pixels = screenBoxOf(m_stage, slot, plan.view, 0).area();
            if (pixels < minNoticeablePixels)
                continue;
            if (!frame.buffer.isHidden(index)) {
                m_seen.insert(slot);
                m_covered.erase(slot);
            } else if (const Slot cover = coverOf(frame, slot); cover != noSlot) {
                m_covered.try_emplace(
                    slot, Occurrence{FindingKind::Unseen, slot, cover, frame.orbit, pixels, fixFor(slot, cover)});
            }
        }
    }

    void report(Occurrences& occurrences) const override {
        for (const auto& entry : m_covered)
            occurrences.add(entry.second);
    }

private:
    Bounds boxOf(Slot slot) const {
        if (!m_stage[slot].drawable.sprite)
            return m_stage.modelBounds(slot);
        Bounds box;
        for (const Vec3& corner : quadOf(m_stage, m_stage[slot], View(), 0).corners())
            box.add(corner);
        return box;
    }

    double sizeOf(Slot slot) const { return glm::distance(boxOf(slot).min, boxOf(slot).max); }

    /// In a top-down scene every sprite is flat, and one on another layer may be hidden by a roof on purpose.
    bool liesOnGround(Slot slot) const {
        const Sprite* sprite = m_stage[slot].drawable.sprite;
        if ((sprite && (sprite->isBillboard() || (m_up == 2 && m_stage[slot].layer != m_groundLayer))) ||
            ownerOf(m_stage.scene(), slot) != slot)
            return false;
        const Bounds box = boxOf(slot);
        return box.max[m_up] - box.min[m_up] < 1e-6;
    }

    Slot coverOf(const SweepFrame& frame, Slot slot) const {
        const Vec3 centre = boxOf(slot).centre();
        const std::optional<size_t> point = frame.buffer.grid().nearest(frame.plan().view.project(centre));
        if (!point || frame.buffer[*point].cover == VisibilityBuffer::none)
            return noSlot;
        const Slot cover = frame.buffer.slotOf(frame.buffer[*point].cover);
        const bool isFloor = liesOnGround(cover) && std::abs(boxOf(cover).min[m_up] - centre[m_up]) < 0.05;
        // A tile exactly on top of another replaces it on purpose.
        const double offset =
            glm::distance(boxOf(cover).min, boxOf(slot).min) + glm::distance(boxOf(cover).max, boxOf(slot).max);
        return isFloor && offset > sizeOf(slot) / 50 ? cover : noSlot;
    }

    QuickFix fixFor(Slot slot, Slot cover) const {
        const Slot root = m_stage[slot].sortRoot;
        if (m_stage[slot].drawable.sprite && m_stage[slot].layer == m_stage[cover].layer)
            return {FixKind::SetOrder, m_stage.scene()[root].id, m_stage[m_stage[cover].sortRoot].order + 1.};
        const double lift = boxOf(cover).min[m_up] - boxOf(slot).min[m_up] + 0.01;
        return {FixKind::Move, m_stage.scene()[slot].id, 0, roundedUpStep(Mat3(1)[m_up] * lift)};
    }

    const Stage& m_stage;
    int m_up;
    std::optional<LayerId> m_groundLayer;
    std::set<Slot> m_seen;
    std::map<Slot, Occurrence> m_covered;
};

} // namespace

std::unique_ptr<SweepCheck> makeCoveredCheck(const Stage& stage) {
    return std::make_unique<Covered>(stage);
}

} // namespace standee
