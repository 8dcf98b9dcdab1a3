#include "render/plan/DrawnBounds.h"

#include <glm/exponential.hpp>

#include <utility>

namespace standee {

bool DrawnBounds::follow(const Stage& stage, std::vector<Change>& changed) {
    const MissedChanges changes = stage.log().catchUp(m_position);
    m_entries.resize(stage.slotCount());
    bool mayHaveShrunk = changes.all;
    for (Slot slot = 0; changes.all && slot < m_entries.size(); ++slot)
        m_entries[slot] = entryOf(stage, slot);
    for (const Slot slot : changes.slots) {
        const Entry now = entryOf(stage, slot), before = std::exchange(m_entries[slot], now);
        add(now);
        mayHaveShrunk = remove(before) || mayHaveShrunk;
        for (const Entry& entry : {before, now})
            if (entry.isShown)
                changed.push_back({boundsOf(entry.sides), entry.layer});
    }
    if (mayHaveShrunk) {
        m_layers = {};
        for (const Entry& entry : m_entries)
            add(entry);
    }
    return !changes.all;
}

Bounds DrawnBounds::of(LayerMask layers) const {
    Bounds all;
    for (size_t layer = 0; layer < m_layers.size(); ++layer)
        if ((layers >> layer & 1U) != 0 && m_layers.at(layer).count > 0)
            all.add(boundsOf(m_layers.at(layer).sides));
    return all;
}

Bounds DrawnBounds::ofSlot(Slot slot) const {
    return m_entries[slot].isShown ? boundsOf(m_entries[slot].sides) : Bounds();
}

DrawnBounds::Entry DrawnBounds::entryOf(const Stage& stage, Slot slot) {
    const Item& item = stage[slot];
    const Sprite* sprite = item.drawable.sprite;
    if (!item.isShown() || (sprite && sprite->isSizedInPixels()))
        return {};
    Bounds box;
    if (sprite) {
        const Mat3& basis = stage.poseOf(item).basis;
        const Vec3 half = sprite->isBillboard()
                              ? Vec3(item.radius)
                              : glm::sqrt(basis[0] * basis[0] + basis[1] * basis[1]) * double{item.drawable.radius};
        box = {item.origin - half, item.origin + half};
    } else {
        box = stage.modelBounds(slot);
    }
    const auto outward = [](double value) {
        constexpr double farthest = 2e9;
        return static_cast<int32_t>(std::ceil(value > -farthest ? std::min(value, farthest) : -farthest));
    };
    return {{outward(box.max.x), outward(box.max.y), outward(box.max.z), outward(-box.min.x), outward(-box.min.y),
             outward(-box.min.z)},
            item.layer,
            true};
}

Bounds DrawnBounds::boundsOf(const Sides& sides) {
    return {-Vec3(sides[3], sides[4], sides[5]), Vec3(sides[0], sides[1], sides[2])};
}

void DrawnBounds::add(const Entry& entry) {
    if (!entry.isShown)
        return;
    LayerBox& box = m_layers.at(entry.layer);
    for (size_t side = 0; side < 6; ++side) {
        if (box.count == 0 || entry.sides[side] > box.sides[side]) {
            box.sides[side] = entry.sides[side];
            box.reaching[side] = 0;
        }
        box.reaching[side] += entry.sides[side] == box.sides[side] ? 1 : 0;
    }
    ++box.count;
}

bool DrawnBounds::remove(const Entry& entry) {
    if (!entry.isShown)
        return false;
    LayerBox& box = m_layers.at(entry.layer);
    --box.count;
    for (size_t side = 0; side < 6; ++side)
        box.reaching[side] -= entry.sides[side] == box.sides[side] ? 1 : 0;
    return box.count > 0 && std::ranges::count(box.reaching, 0U) > 0;
}

} // namespace standee
