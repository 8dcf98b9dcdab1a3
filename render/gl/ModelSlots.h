#pragma once

#include "render/plan/Plan.h"
#include "render/plan/SlotSet.h"

#include <algorithm>

namespace standee {

/// Which of a stage's slots hold models. It spares a frame from reading each item.
class ModelSlots {
public:
    void follow(const Stage& stage) {
        const MissedChanges changes = stage.log().catchUp(m_position);
        m_models.setCapacity(stage.slotCount());
        if (changes.all) {
            m_models.reset(stage.slotCount());
            m_count = 0;
        }
        for (Slot slot = 0; changes.all && slot < stage.slotCount(); ++slot)
            update(stage, slot);
        for (const Slot slot : changes.slots)
            update(stage, slot);
    }

    bool contains(Draw draw) const { return m_models.contains(draw.slot); }

    /// The first draws, as far as they have one pass and one kind.
    std::span<const Draw> firstRun(std::span<const Draw> draws) const {
        const Pass pass = draws.front().pass;
        const bool isModel = contains(draws.front());
        const auto end = m_count == 0 ? std::ranges::find_if(draws, [pass](Draw draw) { return draw.pass != pass; })
                                      : std::ranges::find_if(draws, [&](Draw draw) {
                                            return draw.pass != pass || contains(draw) != isModel;
                                        });
        return {draws.begin(), end};
    }

private:
    void update(const Stage& stage, Slot slot) {
        m_count -= m_models.contains(slot) ? 1 : 0;
        m_models.erase(slot);
        if (stage[slot].drawable.kind() == DrawKind::Model) {
            m_models.insert(slot);
            ++m_count;
        }
    }

    ChangeLog::Position m_position = 0;
    SlotSet m_models;
    size_t m_count = 0;
};

} // namespace standee
