#pragma once

// What the parts of the audit hand to each other.

#include "render/check/Audit.h"
#include "render/check/VisibilityBuffer.h"

#include <map>

namespace standee {

/// A flaw that changes fewer pixels is too small to notice.
constexpr double minNoticeablePixels = 32;

/// One thing that is wrong with one node or one pair, at one angle.
struct Occurrence {
    FindingKind kind = FindingKind::SortPop;
    Slot first = noSlot, second = noSlot;
    double orbit = 0;
    double pixels = 0;
    QuickFix fix;
};

using SlotPair = std::pair<Slot, Slot>;

/// The worst that each node or pair has shown of each kind.
class Occurrences {
public:
    void add(const Occurrence& occurrence);
    /// Grouped, ranked and put into words.
    std::vector<Finding> findings(const Stage& stage) const;

private:
    std::map<std::pair<FindingKind, SlotPair>, Occurrence> m_worst;
};

/// What one camera shows at one angle of the sweep.
class SweepFrame {
public:
    SweepFrame(const Stage& stage, Plan planned, double angle);

    /// `none` for a node that is not drawn.
    VisibilityBuffer::DrawIndex drawIndexOf(Slot slot) const { return m_drawIndices[slot]; }
    const Plan& plan() const { return buffer.plan(); }

    double orbit;
    VisibilityBuffer buffer;

private:
    std::vector<VisibilityBuffer::DrawIndex> m_drawIndices;
};

/// How far a billboard reaches from its origin along its own axes, whichever way it turns.
struct Extent {
    double aside = 0, below = 0, above = 0;
};
Extent extentOf(const Stage& stage, Slot slot, const Plan& plan);

/// Rounded away from 0 to hundredths, so that a mend writes short numbers and still goes far enough.
Vec3 roundedUpStep(const Vec3& step);

/// Frames the stage at an angle of the sweep.
using SetOrbit = std::function<void(double)>;

/// Between two neighbouring shots of one camera. It leaves the stage framed at any angle.
void findSortPops(const Stage& stage, const SetOrbit& setOrbit, const SweepFrame& before, const SweepFrame& after,
                  Occurrences& occurrences);
void findZFights(const Stage& stage, const SweepFrame& frame, Occurrences& occurrences);

} // namespace standee
