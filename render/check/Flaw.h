#pragma once

// What the parts of the audit hand to each other.

#include "render/check/Audit.h"
#include "render/check/Coverage.h"

#include <map>

namespace standee {

/// A flaw that changes fewer pixels is too small to notice.
constexpr double leastPixelsNoticed = 32;

/// One thing that is wrong with one node or one pair, at one angle.
struct Flaw {
    FindingKind kind = FindingKind::SortPop;
    Slot first = noSlot, second = noSlot;
    double orbit = 0;
    double pixels = 0;
    Mend mend;
};

using SlotPair = std::pair<Slot, Slot>;

/// The worst that each node or pair has shown of each kind.
class Flaws {
public:
    void add(const Flaw& flaw);
    /// Grouped, ranked and put into words.
    std::vector<Finding> findings(const Stage& stage) const;

private:
    std::map<std::pair<FindingKind, SlotPair>, Flaw> m_worst;
};

/// What one camera shows at one angle of the sweep.
class Shot {
public:
    Shot(const Stage& stage, Plan planned, double angle);

    /// `none` for a node that is not drawn.
    Coverage::Rank rankOf(Slot slot) const { return m_ranks[slot]; }
    const Plan& plan() const { return coverage.plan(); }

    double orbit;
    Coverage coverage;

private:
    std::vector<Coverage::Rank> m_ranks;
};

/// How far a billboard reaches from its origin along its own axes, whichever way it turns.
struct Extent {
    double aside = 0, below = 0, above = 0;
};
Extent extentOf(const Stage& stage, Slot slot, const Plan& plan);

/// Rounded away from 0 to hundredths, so that a mend writes short numbers and still goes far enough.
Vec3 generousStep(const Vec3& step);

/// Frames the stage at an angle of the sweep.
using Turner = std::function<void(double)>;

/// Between two neighbouring shots of one camera. It leaves the stage framed at any angle.
void findSortPops(const Stage& stage, const Turner& turnTo, const Shot& before, const Shot& after, Flaws& flaws);
void findZFights(const Stage& stage, const Shot& shot, Flaws& flaws);

} // namespace standee
