#pragma once

#include "app/import/Art.h"

#include <functional>

namespace standee {

/// The result of reading many files. Each message names its file.
struct Batch {
    std::vector<Art> art;
    std::vector<Text> refusals;
    std::vector<Text> warnings;
};

using BatchProgress = std::function<void(size_t done, size_t total, const std::filesystem::path& next)>;

/// Reads files, and all the art in folders. The pages of a sheet and the textures of a model are not imported a
/// second time, and a run of numbered frames becomes one asset. Safe on any thread.
Batch readBatch(const std::vector<std::filesystem::path>& paths, const std::stop_token& stop = {},
                const BatchProgress& progress = {});

} // namespace standee
