#include "app/benchmarks/Benchmarks.h"
#include "app/benchmarks/Scenes.h"
#include "core/edit/Arrange.h"

#include <malloc.h>

namespace standee::bench {
namespace {

constexpr int manyLamps = 100'000;

double heapBytes() {
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd);
}

struct LoadCost {
    double seconds, bytes;
};

LoadCost loadCostOf(const std::filesystem::path& file) {
    const double before = heapBytes();
    std::optional<Opened> opened;
    const double seconds = cpuSeconds([&] { opened.emplace(file); });
    return {seconds, heapBytes() - before};
}

/// The transaction, the bake and the stage, for 10,000 moves of one instance.
double moveSeconds(int lamps) {
    Opened opened(lampsFile(lamps, false));
    Scene& authored = opened.scene.authored();
    return cpuSeconds([&] {
        for (int move = 0; move < 10'000; ++move) {
            Transaction transaction(authored);
            moveBy(transaction, {2}, {0.5, 0, 0});
            transaction.commit();
            opened.stage.update(opened.scene.update(authored.takeChanges()));
        }
    });
}

} // namespace

void addPrefabBenchmarks() {
    add("prefab/load 100,000 instances, by the same nodes written out", 3, [](benchmark::State& state) {
        const LoadCost plain = loadCostOf(lampsFile(manyLamps, true)), linked = loadCostOf(lampsFile(manyLamps, false));
        state.counters["memory ratio"] = linked.bytes / plain.bytes;
        return Round{linked.seconds, plain.seconds};
    });
    add("prefab/move one of 100,000, by one of 100", 5, [](benchmark::State&) {
        return Round{moveSeconds(manyLamps), moveSeconds(100)};
    });
}

} // namespace standee::bench
