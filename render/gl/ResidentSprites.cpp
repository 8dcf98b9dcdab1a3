#include "render/gl/ResidentSprites.h"

#include "render/gl/TextureUnits.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace standee {
namespace {

constexpr Slot rowsInOneWrite = 8192;
/// Sending this many unchanged rows between two changed ones costs less than another call.
constexpr Slot widestGap = 8;

} // namespace

SplitPosition::SplitPosition(const Vec3& position) {
    for (int axis = 0; axis < 3; ++axis) {
        constexpr double farthest = 1e18;
        const double value = position[axis] > -farthest ? std::min(position[axis], farthest) : -farthest;
        const auto index = static_cast<int64_t>(value / cellSide + (value < 0 ? -0.5 : 0.5));
        inCell[axis] = static_cast<float>(value - static_cast<double>(index) * cellSide);
        cell[axis] = static_cast<uint32_t>(index);
    }
}

size_t ResidentSprites::follow(const Stage& stage) {
    const MissedChanges changes = stage.log().catchUp(m_position);
    const auto slotCount = static_cast<Slot>(stage.slotCount());
    if (!changes.all && changes.slots.empty())
        return 0;
    if (changes.all) {
        m_styles.clear();
        m_styleIds.clear();
        m_sprites.discard();
        m_poses.discard();
    }
    m_styleIds.resize(slotCount, SpriteStyles::none);
    m_sprites.reserve(slotCount * sizeof(Row));
    std::vector<Slot> slots(changes.slots.begin(), changes.slots.end());
    std::ranges::sort(slots);
    slots.erase(std::unique(slots.begin(), slots.end()), slots.end());

    size_t sent = 0;
    std::vector<std::pair<uint32_t, Slot>> poseOwners;
    const auto take = [&](Slot slot) {
        restyle(stage, slot);
        sent += stage[slot].drawable.sprite ? 1 : 0;
        if (stage[slot].drawable.sprite && stage[slot].pose != 0)
            poseOwners.emplace_back(stage[slot].pose, slot);
    };
    if (changes.all)
        poseOwners.emplace_back(0, rootSlot);
    for (Slot first = 0; changes.all && first < slotCount; first += rowsInOneWrite) {
        const Slot end = std::min(first + rowsInOneWrite, slotCount);
        for (Slot slot = first; slot < end; ++slot)
            take(slot);
        send(stage, first, end);
    }
    for (size_t index = 0, first = 0; index < slots.size(); ++index) {
        take(slots[index]);
        if (index + 1 == slots.size() || slots[index + 1] - slots[index] > widestGap)
            send(stage, slots[std::exchange(first, index + 1)], slots[index] + 1);
    }
    sendPoses(stage, poseOwners);
    m_styles.upload();
    return sent;
}

void ResidentSprites::bind() const {
    m_sprites.bind(unit::sprites);
    m_poses.bind(unit::poses);
    m_styles.table().bind(unit::styles);
}

ResidentSprites::PoseRow ResidentSprites::rowOf(const Pose& pose) {
    return {glm::vec4(pose.basis[0], pose.scale.x), glm::vec4(pose.basis[1], pose.scale.y),
            glm::vec4(pose.rotation[1], glm::determinant(pose.basis) < 0 ? -1 : 1)};
}

void ResidentSprites::restyle(const Stage& stage, Slot slot) {
    const Item& item = stage[slot];
    m_styles.release(
        std::exchange(m_styleIds[slot], item.drawable.sprite ? m_styles.acquire(stage, slot) : SpriteStyles::none));
}

void ResidentSprites::send(const Stage& stage, Slot first, Slot end) {
    m_rows.clear();
    for (Slot slot = first; slot < end; ++slot) {
        const Item& item = stage[slot];
        const SplitPosition origin(item.origin);
        m_rows.push_back({origin.inCell, item.pose, origin.cell, m_styleIds[slot] << 5 | item.layer});
    }
    m_sprites.write<Row>(first, m_rows);
}

void ResidentSprites::sendPoses(const Stage& stage, std::vector<std::pair<uint32_t, Slot>>& owners) {
    if (owners.empty())
        return;
    std::ranges::sort(owners);
    m_poses.reserve((owners.back().first + 1) * sizeof(PoseRow));
    std::vector<PoseRow> run;
    for (size_t index = 0; index < owners.size(); ++index) {
        const uint32_t pose = owners[index].first;
        run.push_back(rowOf(stage.poseOf(stage[owners[index].second])));
        if (index + 1 == owners.size() || owners[index + 1].first != pose + 1 || run.size() == rowsInOneWrite) {
            m_poses.write<PoseRow>(pose + 1 - run.size(), run);
            run.clear();
        }
    }
}

} // namespace standee
