#pragma once

#include "app/play/PlayedLevel.h"
#include "app/play/TriggerNotice.h"
#include "core/base/Result.h"
#include "render/plan/Plan.h"

namespace standee {

/// What the keys ask for in one frame. Each number is −1, 0 or 1.
struct PlayInput {
    /// To the right, and up the screen.
    Vec2 walk{0};
    double orbit = 0;
};

/// One run of Play, from level to level. It knows no widget and no clock.
class Playthrough {
public:
    /// Gives the level of this name, or says why it cannot.
    using LevelSource = std::function<Result<std::shared_ptr<const PreparedScene>>(const std::string& name)>;

    /// The first level must be playable.
    Playthrough(const std::string& levelName, const PreparedScene& first, LevelSource source);

    void advance(const PlayInput& input, double seconds);
    /// Shows with the next advance.
    void orbitBy(double degrees) { m_level->orbitBy(degrees); }

    const PlayedLevel& level() const { return *m_level; }
    const Stage& stage() const { return m_level->stage(); }
    /// It holds until the next advance.
    FramePlan plan();
    /// Of the trigger that was entered last, until a moment after the player has left it. Null for none.
    const TriggerNotice* notice() const { return m_noticeSeconds > 0 ? &m_notice : nullptr; }

private:
    /// Returns whether it led to another level.
    bool enter(NodeId trigger);
    Status travelTo(const NodeReference& destination);

    LevelSource m_source;
    std::unique_ptr<PlayedLevel> m_level;
    double m_time = 0;
    TriggerNotice m_notice;
    /// 0 once the level of the notice has been left.
    NodeId m_noticedTrigger = 0;
    /// How much longer the notice shows.
    double m_noticeSeconds = 0;
};

} // namespace standee
