#include "app/benchmarks/Benchmarks.h"
#include "app/benchmarks/Scenes.h"
#include "render/check/Audit.h"

namespace standee::bench {
namespace {

/// Of one frame, over a full orbit of 72.
double frameSeconds(Stage& stage, size_t& drawCalls) {
    constexpr int frames = 72;
    drawFrame(stage, planFrame(stage));
    const auto orbit = [&] {
        for (int frame = 0; frame < frames; ++frame)
            drawCalls = drawFrame(stage, planFrame(stage, {.orbit = 5. * frame, .options = {.time = frame / 60.}}));
    };
    return cpuSeconds(orbit) / frames;
}

void addAudit(const char* name, const Forest& forest) {
    add(name, 1, [forest](benchmark::State&) {
        Opened opened(forestFile(forest));
        size_t drawCalls = 0;
        return Round{cpuSeconds([&] { audit(opened.stage, {}); }), 72 * frameSeconds(opened.stage, drawCalls)};
    });
}

void addMixed(const char* name, bool mipmaps) {
    add(name, 1, [mipmaps](benchmark::State& state) {
        Opened forest(forestFile({10'000})), mixed(mixedFile(mipmaps));
        size_t drawCalls = 0;
        const double base = frameSeconds(forest.stage, drawCalls), seconds = frameSeconds(mixed.stage, drawCalls);
        state.counters["draw calls"] = static_cast<double>(drawCalls);
        return Round{seconds, base};
    });
}

} // namespace

void addFrameBenchmarks() {
    addMixed("frame/mixed, by a forest of 10,000", false);
    addMixed("frame/mixed with mipmaps", true);
    addAudit("audit/overview, by its 72 frames", {10'000});
    addAudit("audit/overview of cutouts", {10'000, false, Blend::Cutout});
    addAudit("audit/walk", {10'000, true});
    addAudit("audit/walk among cutouts", {10'000, true, Blend::Cutout});
}

} // namespace standee::bench
