#pragma once

#include <benchmark/benchmark.h>

#include <ctime>
#include <functional>

namespace standee::bench {

/// Of all threads, the rasteriser's among them.
inline double cpuSeconds(const std::function<void()>& work) {
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

/// Each round times its own work. Speeds drift, so a round that has a base measures it too, and the benchmark's `ratio`
/// is the sum of the one over the sum of the other.
struct Round {
    double seconds = 0;
    double baseSeconds = 0;
};

inline void add(const char* name, int rounds, const std::function<Round(benchmark::State&)>& round) {
    const auto run = [round](benchmark::State& state) {
        Round sum;
        while (state.KeepRunning()) {
            const Round one = round(state);
            state.SetIterationTime(one.seconds);
            sum = {sum.seconds + one.seconds, sum.baseSeconds + one.baseSeconds};
        }
        if (sum.baseSeconds > 0)
            state.counters["ratio"] = sum.seconds / sum.baseSeconds;
    };
    // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library keeps what is registered.
    benchmark::RegisterBenchmark(name, run)->Iterations(rounds)->UseManualTime()->Unit(benchmark::kMillisecond);
}

void addFrameBenchmarks();
void addFileBenchmarks();
void addCollisionBenchmarks();
void addPrefabBenchmarks();
void addTerrainBenchmarks();
void addEditorBenchmarks();
/// The editor's benchmarks share a window, which has to go before the application does.
void closeEditor();

} // namespace standee::bench
