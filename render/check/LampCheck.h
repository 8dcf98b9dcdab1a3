#pragma once

#include "render/check/Audit.h"
#include "render/plan/Plan.h"

#include <map>

namespace standee {

/// Finds the cameras that have more lamps in view than they draw, and lamps that have nothing to light.
class LampCheck {
public:
    explicit LampCheck(const Stage& stage) : m_stage(stage) {}

    /// One camera's view at one angle of the sweep, in degrees.
    void examine(const Plan& plan, double orbit);
    std::vector<Finding> findings() const;

private:
    struct Crowd {
        size_t lampsInView = 0;
        double orbit = 0;
        std::vector<Slot> dimmed;
    };

    Finding findingAbout(FindingKind kind, const std::vector<Slot>& lamps) const;
    std::optional<Finding> findNothingLit() const;

    const Stage& m_stage;
    /// By camera, the angle at which it has the most lamps in view, where that is past the limit.
    std::map<Slot, Crowd> m_crowds;
};

} // namespace standee
