#pragma once

#include "render/check/Mend.h"

namespace standee {

enum class FindingKind : uint8_t { SortPop, Clipped, EdgeOn, ZFight, Unseen };

/// As `standee audit` prints it, and as a node's `intended` lists it.
std::string_view keyOf(FindingKind kind);

struct Finding {
    FindingKind kind = FindingKind::SortPop;
    /// Those of the worst case come first.
    std::vector<NodeId> nodes;
    /// Where it is worst, in degrees.
    double orbit = 0;
    /// How many it changes there. For a group of findings, the sum.
    double pixels = 0;
    /// What is wrong, and then what to do.
    Text message;
    /// Empty where it takes a person to put it right.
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

/// Sweeps the orbit. The findings that change the most pixels come first, and the intended ones last. There are none,
/// not even an empty list, when it was cancelled.
std::optional<std::vector<Finding>> audit(Stage& stage, const AuditOptions& options);

/// Notes on each of the finding's nodes that its kind is intended, or takes the note away.
void setIntended(Transaction& transaction, const Finding& finding, bool intended);

} // namespace standee
