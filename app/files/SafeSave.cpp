#include "app/files/SafeSave.h"

#include "app/base/Tr.h"
#include "core/format/SceneWriter.h"
#include "core/scene/AssetPaths.h"

#include <QSaveFile>

#include <cerrno>

namespace standee {

Status saveFile(const std::filesystem::path& file, const std::function<void(const ByteSink&)>& produce) {
    QSaveFile output(toQt(file));
    const auto failure = [&file](const QString& cause) {
        return Text::tr("%1 cannot be written: %2").arg(file.string()).arg(toText(cause));
    };
    if (!output.open(QIODevice::WriteOnly))
        return failure(output.errorString());
    // When the disk takes only some of the bytes, Qt says "Unknown error" and the cause is in errno alone.
    std::optional<int> error;
    produce([&](std::string_view bytes) {
        if (!error && output.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
            error = errno;
    });
    // On a full disk, commit() alone can put a cut-off file in place and report success.
    if (error || !output.flush())
        return failure(qt_error_string(error.value_or(errno)));
    return output.commit() ? Status(Done{}) : failure(output.errorString());
}

Status saveFile(const std::filesystem::path& file, std::string_view bytes) {
    return saveFile(file, [bytes](const ByteSink& write) { write(bytes); });
}

Status saveScene(const Scene& scene, const std::filesystem::path& assetFolder, const std::filesystem::path& file,
                 const OnProgress& onProgress) {
    const Header header = rebased(scene.header(), assetFolder, folderOf(file));
    return saveFile(file, [&](const ByteSink& write) {
        double lines = 0;
        writeScene(scene, header, [&](std::string_view piece) {
            write(piece);
            lines += static_cast<double>(std::ranges::count(piece, '\n'));
            if (onProgress)
                onProgress(std::min(lines / static_cast<double>(scene.nodeCount() + 1), 1.));
        });
    });
}

std::filesystem::path folderOf(const std::filesystem::path& sceneFile) {
    return std::filesystem::absolute(sceneFile).lexically_normal().parent_path();
}

} // namespace standee
