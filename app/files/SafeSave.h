#pragma once

#include "core/base/Result.h"
#include "core/format/SceneReader.h"

#include <filesystem>

class QFileDevice;
class QString;

namespace standee {

using ByteSink = std::function<void(std::string_view)>;

Text cannotWrite(const std::filesystem::path& file, const QString& cause);
/// Opens `output`, and writes and flushes it. The error calls the file `shownName`.
Status writeAll(QFileDevice& output, const std::filesystem::path& shownName,
                const std::function<void(const ByteSink&)>& produce);
bool isPipeOrDevice(const std::filesystem::path& file);

/// Replaces the file only once every byte is on the disk. A pipe or a device is written to, and stays what it is. The
/// error names the file and the cause.
Status saveFile(const std::filesystem::path& file, const std::function<void(const ByteSink&)>& produce);
Status saveFile(const std::filesystem::path& file, std::string_view bytes);

/// The scene's paths are relative to `assetFolder`, and are written relative to the file.
Status saveScene(const Scene& scene, const std::filesystem::path& assetFolder, const std::filesystem::path& file,
                 const OnProgress& onProgress = {});

/// The folder to which the paths in a scene file are relative: that of the real file, past any symbolic link.
std::filesystem::path folderOf(const std::filesystem::path& sceneFile);

} // namespace standee
