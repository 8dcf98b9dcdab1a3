#pragma once

#include "render/plan/Stage.h"

#include <set>

namespace standee::runtime {

/// Of one pass through the longest of its directions, in seconds.
double lengthOf(const Animation& animation);

/// Finds the clips that do not loop and have ended, each once. It looks only at those that are still playing.
class ClipEnds {
public:
    /// By ascending id.
    std::vector<NodeId> take(const Stage& stage, double time);
    /// For a node that plays again or is gone.
    void forget(NodeId id) { m_reported.erase(id); }
    /// For a node that was copied or moved, perhaps from another level.
    void copy(const ClipEnds& from, NodeId original, NodeId id);
    /// For a new stage of the same level.
    void restart(const SceneTree& scene);

private:
    ChangeLog::Position m_position = 0;
    std::set<NodeId> m_playing;
    /// The clip whose end was reported.
    std::unordered_map<NodeId, std::string> m_reported;
};

} // namespace standee::runtime
