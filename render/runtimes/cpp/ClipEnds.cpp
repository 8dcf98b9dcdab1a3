#include "render/runtimes/cpp/ClipEnds.h"

#include <algorithm>
#include <cmath>

namespace standee::runtime {

double lengthOf(const Animation& animation) {
    double milliseconds = 0;
    for (const Animation::Direction& direction : animation.directions)
        milliseconds = std::max(milliseconds, direction.ends.back());
    return milliseconds / 1000;
}

std::vector<NodeId> ClipEnds::take(const Stage& stage, double time) {
    const SceneTree& scene = stage.scene();
    const auto playsOnce = [&](Slot slot) {
        const Drawable& drawable = stage[slot].drawable;
        if (!drawable.animation || drawable.animation->loop)
            return false;
        const auto reported = m_reported.find(scene[slot].id);
        return reported == m_reported.end() || reported->second != drawable.sprite->clip;
    };
    const MissedChanges changes = stage.log().catchUp(m_position);
    for (const Slot slot : changes.all ? std::span(scene.documentOrder()) : changes.slots)
        if (playsOnce(slot))
            m_playing.insert(scene[slot].id);

    std::vector<NodeId> ended;
    std::erase_if(m_playing, [&](NodeId id) {
        const Slot slot = scene.slotOf(id);
        if (slot == noSlot || !playsOnce(slot))
            return true;
        const Item& item = stage[slot];
        // To the microsecond, as the steps of a clip are.
        if (!(std::round(stage.clipTime(item, time) * 1e6) >= std::round(lengthOf(*item.drawable.animation) * 1e6)))
            return false;
        m_reported[id] = item.drawable.sprite->clip;
        ended.push_back(id);
        return true;
    });
    return ended;
}

void ClipEnds::copy(const ClipEnds& from, NodeId original, NodeId id) {
    if (const auto reported = from.m_reported.find(original); reported != from.m_reported.end())
        m_reported.insert_or_assign(id, std::string(reported->second));
}

void ClipEnds::restart(const SceneTree& scene) {
    m_position = 0;
    std::erase_if(m_reported, [&scene](const auto& entry) { return !scene.find(entry.first); });
}

} // namespace standee::runtime
