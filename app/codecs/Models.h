#pragma once

#include "core/base/Result.h"

#include <QDataStream>
#include <QMap>

#include <chrono>
#include <filesystem>
#include <stop_token>

namespace standee {

struct ConvertedModel {
    /// One node in metres with +Y up, one primitive for each material, and PNG or JPEG textures embedded.
    std::string glb;
    /// The model's file and all that it drew on or looked for: buffers, material libraries and textures.
    std::vector<std::filesystem::path> files;
    /// One for each texture that had to be left out.
    std::vector<Text> warnings;
};

/// Any model that Assimp reads, as GLB. Assimp runs in a child process, so a bad file cannot crash or hang this one,
/// and the result is kept until one of its files changes. The error gives the cause alone. Safe on any thread.
Result<ConvertedModel> convertModel(const std::filesystem::path& file, const std::stop_token& stop = {},
                                    std::chrono::milliseconds timeLimit = std::chrono::seconds(60));

/// Whether the file's name ends as those of a format that Assimp reads do.
bool hasModelExtension(const std::filesystem::path& file);

/// Starts the child process: `standee --convert-model MODEL REPORT`. It is not public, and may change.
constexpr const char* convertModelFlag = "--convert-model";
/// The child's whole work. False when the report cannot be written.
bool runModelConverter(const QString& file, const QString& reportFile);

/// What the child hands back, and what the cache keeps.
struct ConversionReport {
    /// Empty when the model is refused.
    QByteArray glb;
    /// Assimp's words. Empty when it read the file.
    QString complaint;
    /// By path, as contentDigest gives them.
    QMap<QString, QByteArray> digests;
    QStringList missingTextures;
    QStringList unreadableTextures;

    friend QDataStream& operator<<(QDataStream& stream, const ConversionReport& report);
    friend QDataStream& operator>>(QDataStream& stream, ConversionReport& report);
};

/// Empty for a file that cannot be read.
QByteArray contentDigest(const QString& file);

} // namespace standee
