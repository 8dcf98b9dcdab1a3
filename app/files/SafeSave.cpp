#include "app/files/SafeSave.h"

#include "app/base/Tr.h"
#include "core/edit/AssetPaths.h"
#include "core/format/SceneWriter.h"

#include <QSaveFile>

namespace standee {

Status saveFile(const std::filesystem::path& file, const std::function<void(const ByteSink&)>& produce) {
    QSaveFile output(toQt(file));
    bool whole = output.open(QIODevice::WriteOnly);
    if (whole)
        produce([&](std::string_view bytes) {
            whole = whole && output.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes);
        });
    // On a full disk, commit() alone can put a cut-off file in place and report success.
    if (whole && output.flush() && output.commit())
        return Done{};
    return Text::tr("%1 cannot be written: %2").arg(file.string()).arg(toText(output.errorString()));
}

Status saveFile(const std::filesystem::path& file, std::string_view bytes) {
    return saveFile(file, [bytes](const ByteSink& write) { write(bytes); });
}

Status saveScene(const Scene& scene, const std::filesystem::path& assetFolder, const std::filesystem::path& file) {
    const Header header = rebased(scene.header(), assetFolder, folderOf(file));
    return saveFile(file, [&](const ByteSink& write) { writeScene(scene, header, write); });
}

std::filesystem::path folderOf(const std::filesystem::path& sceneFile) {
    return std::filesystem::absolute(sceneFile).lexically_normal().parent_path();
}

} // namespace standee
