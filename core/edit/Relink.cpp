#include "core/edit/Relink.h"

#include "core/base/Files.h"

#include <algorithm>

namespace standee {
namespace fs = std::filesystem;
namespace {

bool isThere(const fs::path& file) {
    std::error_code error;
    return fs::is_regular_file(file, error);
}

std::optional<fs::path> newPlace(const fs::path& file, const fs::path& lost, const fs::path& found) {
    if (file == lost)
        return found;
    if (isThere(file))
        return std::nullopt;
    for (const fs::path& step : {file.lexically_relative(lost.parent_path()), file.filename()})
        if (auto place = anySpelling((found.parent_path() / step).lexically_normal()); place && isThere(*place))
            return place;
    return std::nullopt;
}

} // namespace

std::vector<fs::path> missingFiles(Asset asset, const fs::path& folder) {
    std::vector<fs::path> missing;
    for (const std::string* path : asset.filePaths())
        if (const fs::path file = resolvePath(folder, *path); std::ranges::count(missing, file) == 0 && !isThere(file))
            missing.push_back(file);
    return missing;
}

Header relinked(Header header, const fs::path& folder, const fs::path& lost, const fs::path& found) {
    for (auto& asset : header.assets)
        for (std::string* path : asset.edit().filePaths())
            if (const auto place = newPlace(resolvePath(folder, *path), lost, found))
                *path = writtenPath(folder, *place);
    return header;
}

} // namespace standee
