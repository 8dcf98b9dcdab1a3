#pragma once

#include "render/check/Flaw.h"

namespace standee {

/// Finds the sprites that shrink to a sliver, in a shot or between two.
class EdgeOn {
public:
    explicit EdgeOn(const Stage& stage) : m_stage(stage) {}

    /// The stage is framed for the shot, and one camera's shots come in the order of the sweep.
    void look(const SweepFrame& frame);
    void report(Occurrences& occurrences) const;

private:
    struct WidthSample {
        double orbit = 0, width = 0;
    };
    using WidthSamples = std::unordered_map<Slot, WidthSample>;

    void record(const Plan& plan, Slot slot, WidthSample sample);

    const Stage& m_stage;
    /// For each camera, the sprites of its last shot.
    std::map<Slot, WidthSamples> m_last;
    /// Each with the breadth that it shows.
    std::map<Slot, std::pair<Occurrence, double>> m_thinnest;
};

/// About how many pixels the node would take if it faced the view, from where it stands.
double pixelsFaceOn(const Stage& stage, Slot slot, const View& view);

} // namespace standee
