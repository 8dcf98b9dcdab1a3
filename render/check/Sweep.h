#pragma once

// The audit sweeps the camera around its orbit, and shows the frame at each angle to every check.

#include "render/check/Audit.h"
#include "render/check/VisibilityBuffer.h"

#include <map>

namespace standee {

/// Something that changes fewer pixels is too small to report.
constexpr double minNoticeablePixels = 32;

/// One case of a finding: one node or one pair, at one angle.
struct Occurrence {
    FindingKind kind = FindingKind::SortPop;
    Slot first = noSlot, second = noSlot;
    double orbit = 0;
    double pixels = 0;
    QuickFix fix;
    /// Where it is in the world, for the checks that know.
    std::optional<Vec3> point;
    /// Its fix was withheld for that reason.
    bool spoilsArt = false;
};

using SlotPair = std::pair<Slot, Slot>;

/// Keeps the worst occurrence of each kind for each node or pair. What a terrain or a path generates counts as that
/// node, and the pieces of one surface are never at fault against each other.
class Occurrences {
public:
    explicit Occurrences(const SceneTree& scene) : m_scene(scene) {}

    void add(const Occurrence& occurrence);
    using ByNodes = std::map<std::pair<FindingKind, SlotPair>, Occurrence>;
    const ByNodes& worst() const { return m_worst; }

    /// Says whether a finding's fixes are worth offering.
    using FixCheck = std::function<bool(const Finding&)>;
    /// Grouped, ranked and put into words.
    std::vector<Finding> findings(const Stage& stage, const FixCheck& helps) const;

private:
    const SceneTree& m_scene;
    ByNodes m_worst;
};

/// What one camera shows at one angle of the sweep. Chunks of terrain that overlap nothing else are left out.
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

/// Rounded away from 0 to hundredths, so that a quick fix writes short numbers and still goes far enough.
Vec3 roundedUpStep(const Vec3& step);

/// Frames the stage at an angle of the sweep.
using SetOrbit = std::function<void(double)>;

/// A check that gathers evidence over the whole sweep.
class SweepCheck {
public:
    virtual ~SweepCheck() = default;
    /// The stage is framed for this angle. One camera's frames come in the order of the sweep.
    virtual void examine(const SweepFrame& frame) = 0;
    virtual void report(Occurrences& occurrences) const = 0;
};

/// Finds the billboards that cut into something solid. One that only stands behind it is not clipped.
std::unique_ptr<SweepCheck> makeClippingCheck(const Stage& stage);
/// Finds the sprites that are seen edge-on, in a frame or between two.
std::unique_ptr<SweepCheck> makeEdgeOnCheck(const Stage& stage);
/// Finds what lies flat and is never seen, because a floor in the same plane is drawn over it.
std::unique_ptr<SweepCheck> makeCoveredCheck(const Stage& stage);
/// Finds the sprites that swap order between two neighbouring frames of one camera. It leaves the stage framed at any
/// angle.
void findSortPops(const Stage& stage, const SetOrbit& setOrbit, const SweepFrame& before, const SweepFrame& after,
                  Occurrences& occurrences);
void findZFights(const Stage& stage, const SweepFrame& frame, Occurrences& occurrences);

/// The angles of a sweep, both ends included. It stops after one full turn, as more would show nothing new.
std::vector<double> anglesOf(const OrbitRange& orbit, double step);

struct SweepOptions {
    std::vector<double> angles;
    Vec3 around{0};
    /// Told the part that is done, from 0 to 1. It returns false to cancel.
    std::function<bool(double)> progress;
    /// Is also shown the plan of each frame.
    std::function<void(const Plan&, double orbit)> onPlan;
};
/// Runs every check above at each angle. Returns false when it is cancelled.
bool sweep(Stage& stage, const SweepOptions& options, Occurrences& occurrences);

} // namespace standee
