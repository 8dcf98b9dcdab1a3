#include "app/document/DeferredModels.h"

#include "app/import/Importer.h"

#include <QScopedValueRollback>

namespace standee {
namespace {

/// Null outside deferringModels. Copies of a library on other threads must go on reading.
thread_local std::set<std::filesystem::path>* deferredModelFiles = nullptr;

} // namespace

AssetLoader documentLoader() {
    AssetLoader loader = hostLoader();
    loader.loadModel = [load = loader.loadModel](const std::filesystem::path& file) -> Result<Geometry> {
        if (!deferredModelFiles)
            return load(file);
        deferredModelFiles->insert(file);
        return modelIsUnread();
    };
    return loader;
}

std::set<std::filesystem::path> deferringModels(const std::function<void()>& work) {
    std::set<std::filesystem::path> files;
    {
        const QScopedValueRollback deferring(deferredModelFiles, &files);
        work();
    }
    return files;
}

Text modelIsUnread() {
    return Text::tr("it is still being converted");
}

} // namespace standee
