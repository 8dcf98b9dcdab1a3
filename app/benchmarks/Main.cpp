#include "app/benchmarks/Benchmarks.h"
#include "app/ui/shell/Editor.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    using namespace standee;
    benchmark::Initialize(&argc, argv);
    const QTemporaryDir home;
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(name, home.path().toLocal8Bit());
    prepareEditor();
    const QApplication application(argc, argv);
    applyLanguageAndTheme("en");

    bench::addFrameBenchmarks();
    bench::addFileBenchmarks();
    bench::addCollisionBenchmarks();
    bench::addPrefabBenchmarks();
    bench::addTerrainBenchmarks();
    bench::addEditorBenchmarks();
    benchmark::RunSpecifiedBenchmarks();
    bench::closeEditor();
}
