#pragma once

#include <algorithm>
#include <filesystem>
#include <string>

namespace standee {

/// What the user chooses besides the target.
struct ExportOptions {
    static constexpr const char* defaultFolder = "standee";

    /// Where the export will be written. A target may read what an earlier export left there. Empty when not known.
    std::filesystem::path output;
    /// The folder within the engine's project that gets the scenes, written with `/`.
    std::string folder = defaultFolder;
    /// The engine's own lights, shadows and fog take the place of ours.
    bool engineLighting = false;

    /// Takes the folder as people type it: with `res://` before it, a slash after it, or backslashes.
    void setFolder(std::string typed) {
        std::ranges::replace(typed, '\\', '/');
        for (const std::string_view prefix : {"res://", "./"})
            if (typed.starts_with(prefix))
                typed.erase(0, prefix.size());
        folder = typed.substr(0, typed.find_last_not_of('/') + 1);
    }

    bool operator==(const ExportOptions&) const = default;
};

} // namespace standee
