#include "app/files/SafeSave.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"
#include "core/base/RealPath.h"
#include "core/format/SceneWriter.h"
#include "core/scene/AssetPaths.h"

#include <QSaveFile>

#include <cerrno>

namespace standee {

Text cannotWrite(const std::filesystem::path& file, const QString& cause) {
    return Text::tr("%1 cannot be written: %2").arg(utf8Of(file)).arg(toText(cause));
}

Status writeAll(QFileDevice& output, const std::filesystem::path& shownName,
                const std::function<void(const ByteSink&)>& produce) {
    if (!output.open(QIODevice::WriteOnly))
        return cannotWrite(shownName, output.errorString());
    // When the disk takes only some of the bytes, Qt says "Unknown error" and the cause is in errno alone.
    std::optional<int> error;
    produce([&](std::string_view bytes) {
        if (!error && output.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes))
            error = errno;
    });
    if (error || !output.flush())
        return cannotWrite(shownName, qt_error_string(error.value_or(errno)));
    return Done{};
}

bool isPipeOrDevice(const std::filesystem::path& file) {
    std::error_code absent;
    return std::filesystem::is_other(std::filesystem::status(file, absent));
}

Status saveFile(const std::filesystem::path& file, const std::function<void(const ByteSink&)>& produce) {
    if (isPipeOrDevice(file)) {
        QFile stream(toQt(file));
        return writeAll(stream, file, produce);
    }
    QSaveFile output(toQt(file));
    // On a full disk, commit() alone can put a cut-off file in place and report success.
    if (Status written = writeAll(output, file, produce); !written)
        return written;
    return output.commit() ? Status(Done{}) : cannotWrite(file, output.errorString());
}

Status saveFile(const std::filesystem::path& file, std::string_view bytes) {
    return saveFile(file, [bytes](const ByteSink& write) { write(bytes); });
}

Status saveScene(const Scene& scene, const std::filesystem::path& assetFolder, const std::filesystem::path& file,
                 const OnProgress& onProgress) {
    const Header header = rebased(scene.header(), assetFolder, isPipeOrDevice(file) ? assetFolder : folderOf(file));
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
    return realPath(sceneFile).parent_path();
}

} // namespace standee
