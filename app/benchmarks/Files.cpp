#include "app/benchmarks/Benchmarks.h"
#include "app/benchmarks/Scenes.h"
#include "app/export/Export.h"
#include "app/files/SafeSave.h"

namespace standee::bench {
namespace {

using File = std::filesystem::path;

double loadSeconds(const File& file) {
    std::optional<Opened> opened;
    return cpuSeconds([&] { opened.emplace(file); });
}

double saveSeconds(const File& file) {
    const Opened opened(file);
    return cpuSeconds([&] {
        if (const Status saved = saveScene(opened.scene.authored(), folderOf(file), folderOf(file) / "saved.standee");
            !saved)
            throw std::runtime_error(saved.error().str());
    });
}

double exportSeconds(const File& file) {
    const Opened opened(file);
    const ExportSource source{opened.scene, file};
    const Target& bundle = *findTarget("bundle");
    const File output = folderOf(file) / "bundle";
    std::filesystem::remove_all(output);
    return cpuSeconds([&] {
        if (const auto product = prepareExport(bundle, source);
            !product || !writeExport(bundle, source, *product, output))
            throw std::runtime_error("the export failed");
    });
}

void addScaling(const char* name, double (*secondsFor)(const File&)) {
    add(name, 3, [secondsFor](benchmark::State&) {
        const double base = secondsFor(forestFile({100'000}));
        return Round{secondsFor(forestFile({1'000'000})), base};
    });
}

} // namespace

void addFileBenchmarks() {
    addScaling("file/load 1,000,000, by 100,000", loadSeconds);
    addScaling("file/save", saveSeconds);
    addScaling("file/export", exportSeconds);
}

} // namespace standee::bench
