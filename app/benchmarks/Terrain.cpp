#include "app/benchmarks/Benchmarks.h"
#include "app/benchmarks/Scenes.h"
#include "app/document/Document.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>

namespace standee::bench {
namespace {

constexpr int largeSide = 1024, smallSide = 64;

struct StrokeCost {
    double stroke = 0, undo = 0;
};

/// Twenty strokes, each of 32 mouse moves across three chunks, that paint an auto-tile and raise the ground.
StrokeCost strokeCostOn(int side) {
    const std::filesystem::path file = terrainFile(side, true);
    Document document;
    document.reset(sceneIn(file), file.parent_path(), file);
    const auto answer = [&document] {
        QCoreApplication::sendPostedEvents(&document, QEvent::MetaCall);
        document.stage().sequence();
    };
    answer();
    StrokeCost cost;
    for (int stroke = 0; stroke < 20; ++stroke) {
        cost.stroke += cpuSeconds([&] {
            for (int move = 0; move < 32; ++move) {
                document.extend([cell = Cell(move - 20, stroke - 10)](Transaction& transaction) {
                    transaction.update(benchmarkTerrain, [cell](Node& node) {
                        auto& terrain = node.edit<Terrain>();
                        terrain.tileLayers.back().tiles.set(cell, {.asset = "tiles", .autotile = "road"});
                        terrain.heights.set(cell, levelCorners(20));
                    });
                });
                answer();
            }
            document.commitGesture("Paint");
            answer();
        });
        if (!document.history().canUndo())
            throw std::runtime_error("the stroke changed nothing");
        cost.undo += cpuSeconds([&] {
            document.undo();
            answer();
        });
    }
    return cost;
}

/// The kernel's own figure for a child, `ru_maxrss`, starts from this process's, so the high-water mark is polled.
double peakMegabytesOfRender(const std::filesystem::path& file) {
    QProcess render;
    render.start(QCoreApplication::applicationDirPath() + "/standee", {"render", toQt(file), "--frames", "2"});
    render.waitForStarted();
    double kibibytes = 0;
    do {
        QFile status(QString("/proc/%1/status").arg(render.processId()));
        for (const QByteArray& line : status.open(QFile::ReadOnly) ? status.readAll().split('\n') : QByteArrayList())
            if (line.startsWith("VmHWM:"))
                kibibytes = std::max(kibibytes, line.simplified().split(' ').value(1).toDouble());
    } while (!render.waitForFinished(2) && render.state() != QProcess::NotRunning);
    if (render.exitStatus() != QProcess::NormalExit || render.exitCode() != 0 || kibibytes == 0)
        throw std::runtime_error("standee render failed: " + render.readAllStandardError().toStdString());
    return kibibytes * 1024 / 1e6;
}

void addSizes(const char* name, bool isHilly) {
    add(name, 1, [isHilly](benchmark::State& state) {
        const std::filesystem::path file = terrainFile(largeSide, isHilly);
        state.counters["file MB"] = static_cast<double>(std::filesystem::file_size(file)) / 1e6;
        state.counters["render peak MB"] = peakMegabytesOfRender(file);
        return Round{cpuSeconds([&file] { const Opened opened(file); })};
    });
}

} // namespace

void addTerrainBenchmarks() {
    add("terrain/stroke at 1,024 × 1,024, by 64 × 64", 3, [](benchmark::State&) {
        return Round{strokeCostOn(largeSide).stroke, strokeCostOn(smallSide).stroke};
    });
    add("terrain/undo", 3, [](benchmark::State&) {
        return Round{strokeCostOn(largeSide).undo, strokeCostOn(smallSide).undo};
    });
    addSizes("terrain/load a plain field", false);
    addSizes("terrain/load hills", true);
}

} // namespace standee::bench
