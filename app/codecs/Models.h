#pragma once

#include "core/assets/ModelIssue.h"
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
    /// The model's file, and every file that it uses or looked for: buffers, material libraries and textures.
    std::vector<std::filesystem::path> files;
    /// One for each thing that had to be left out.
    std::vector<Text> warnings;
    /// Those of the warnings that the model's files are at fault for, such as a missing texture.
    std::vector<Text> damage;
};

/// Converts glTF, and any model that Assimp reads, to plain GLB. It is read in a child process, so a bad file cannot
/// crash or hang this one. The result is cached until one of its files changes. The error does not name the file. Safe
/// on any thread.
Result<ConvertedModel> convertModel(const std::filesystem::path& file, const std::stop_token& stop = {},
                                    std::chrono::milliseconds timeLimit = std::chrono::seconds(60));

/// Whether the file has the extension of a format that Assimp reads.
bool hasModelExtension(const std::filesystem::path& file);

/// Starts the child process: `standee --convert-model MODEL REPORT`. It is not public, and may change.
constexpr const char* convertModelFlag = "--convert-model";
/// The child process's main function. Returns false when the report cannot be written.
bool runModelConverter(const QString& file, const QString& reportFile);

/// The child process's result, which is also the content of a cache entry.
struct ConversionReport {
    /// Empty when the model is refused.
    QByteArray glb;
    /// Why, when `glb` is empty.
    ModelIssue refusal;
    /// The contentDigest of each file that was looked for, by path. They show whether a cache entry is current.
    QMap<QString, QByteArray> digests;
    std::vector<ModelIssue> warnings;

    /// Adds a warning that is not there yet.
    void warn(const ModelIssue& issue);

    friend QDataStream& operator<<(QDataStream& stream, const ConversionReport& report);
    friend QDataStream& operator>>(QDataStream& stream, ConversionReport& report);
};

/// Empty for a file that cannot be read.
QByteArray contentDigest(const QString& file);

} // namespace standee
