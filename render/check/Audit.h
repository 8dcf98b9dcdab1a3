#pragma once

#include "core/edit/QuickFix.h"
#include "render/check/Origin.h"

namespace standee {

enum class FindingKind : uint8_t {
    SortPop,
    Clipped,
    EdgeOn,
    ZFight,
    Unseen,
    Unreachable,
    LeavesMap,
    TooManyLamps,
    NothingLit
};

/// As `standee audit` prints it, and as a node's `intended` lists it.
std::string_view keyOf(FindingKind kind);

struct Finding {
    FindingKind kind = FindingKind::SortPop;
    /// Ids in the baked scene. The nodes of the worst case come first. A terrain or a path stands for all that it
    /// generates.
    std::vector<NodeId> nodes;
    /// The cells of the worst case, where it is on a terrain.
    std::vector<Origin> cells;
    /// Only for the findings about walking, which have no angle: where the player is stopped, or leaves the map.
    std::optional<Vec3> point;
    /// Where it is worst, in degrees.
    double orbit = 0;
    /// How many pixels it affects at that angle, summed over its nodes.
    double pixels = 0;
    /// What is wrong, and then what to do.
    Text message;
    /// Empty when there is no obvious fix.
    std::vector<QuickFix> fixes;
    bool intended = false;
};

struct AuditOptions {
    OrbitRange orbit;
    /// In degrees, and above 0.
    double step = 5;
    /// Told the part that is done, from 0 to 1. It returns false to cancel.
    std::function<bool(double)> progress;
};

/// Walks the player, if there is one, and sweeps the orbit. The findings about walking come first, then those about
/// lamps, then those that change the most pixels, and the intended ones last. Returns nothing when it is cancelled.
std::optional<std::vector<Finding>> audit(Stage& stage, const AuditOptions& options);

} // namespace standee
