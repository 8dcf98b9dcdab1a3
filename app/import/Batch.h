#pragma once

#include "app/import/Art.h"
#include "core/scene/PrefabFile.h"

#include <functional>

namespace standee {

/// The result of reading many files. Each message names its file.
struct Batch {
    std::vector<Art> art;
    std::vector<Text> refusals;
    std::vector<Text> warnings;
    /// The files of folders that are not art, and that no art uses.
    std::vector<std::filesystem::path> skipped;
};

using BatchProgress = std::function<void(size_t done, size_t total, const std::filesystem::path& next)>;

/// Reads files, and all the art in folders. The pages of a sheet and the textures of a model are not imported a
/// second time, and a run of numbered frames becomes one asset. A map is linked with the level and the pose of
/// `mapChoices`. Safe on any thread.
Batch readBatch(const std::vector<std::filesystem::path>& paths, const std::stop_token& stop = {},
                const BatchProgress& progress = {}, const MapLink& mapChoices = {});

/// One sentence that names them all.
Text skippedSentence(const std::vector<std::filesystem::path>& skipped);

} // namespace standee
