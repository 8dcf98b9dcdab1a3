#include "render/check/FixTrial.h"
#include "render/check/LampCheck.h"
#include "render/check/Reach.h"
#include "render/check/Sweep.h"

namespace standee {
namespace {

std::optional<std::vector<Finding>> sweepOrbit(Stage& stage, const AuditOptions& options) {
    Occurrences occurrences(stage.scene());
    LampCheck lamps(stage);
    const auto examineLamps = [&lamps](const Plan& plan, double orbit) { lamps.examine(plan, orbit); };
    if (!sweep(stage, {anglesOf(options.orbit, options.step), options.orbit.around, options.progress, examineLamps},
               occurrences))
        return std::nullopt;
    bool isCancelled = false;
    const auto helps = [&](const Finding& finding) {
        isCancelled = isCancelled || !options.progress(1);
        return !isCancelled && fixesHelp(stage, finding, options.orbit);
    };
    std::vector<Finding> findings = stage.scene().cameras().empty() ? std::vector<Finding>() : lamps.findings();
    std::ranges::move(occurrences.findings(stage, helps), std::back_inserter(findings));
    return isCancelled ? std::nullopt : std::optional(findings);
}

} // namespace

std::optional<std::vector<Finding>> audit(Stage& stage, const AuditOptions& options) {
    const double walkingShare = stage.scene().header().player.node == 0 ? 0 : 0.5;
    const auto progressWithin = [&options](double from, double to) {
        return [&options, from, to](double done) {
            return !options.progress || options.progress(std::lerp(from, to, done));
        };
    };
    std::optional<std::vector<Finding>> findings = checkReach(stage, progressWithin(0, walkingShare));
    if (!findings)
        return std::nullopt;
    const auto seen = sweepOrbit(stage, {options.orbit, options.step, progressWithin(walkingShare, 1)});
    if (!seen)
        return std::nullopt;
    findings->insert(findings->end(), seen->begin(), seen->end());
    std::ranges::stable_sort(*findings, {}, &Finding::intended);
    return findings;
}

} // namespace standee
