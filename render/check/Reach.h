#pragma once

// The part of the audit that walks the scene's player through its level.

#include "render/check/Audit.h"

namespace standee {

/// Each of the two stages of the search tries at most this many moves.
constexpr size_t maxAuditMoves = 300'000;

/// The findings of the kinds Unreachable and LeavesMap. There are none without a player. `progress` is as in
/// AuditOptions, and nothing is returned when it cancels.
std::optional<std::vector<Finding>> checkReach(const Stage& stage, const std::function<bool(double)>& progress,
                                               size_t maxMoves = maxAuditMoves);

} // namespace standee
