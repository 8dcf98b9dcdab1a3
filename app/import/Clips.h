#pragma once

// What the names of frames and files say about them.

#include "core/scene/Asset.h"

#include <filesystem>

namespace standee {

/// The file's name without its endings: `hero` for `hero.atlas.txt` and `hero.aseprite.json`.
std::string artName(const std::filesystem::path& file);

std::vector<std::string> frameNames(const std::vector<Frame>& frames);

/// Puts `walk2` before `walk10`, the same in every locale.
bool comesBefore(const std::string& first, const std::string& second);

/// Names that differ only in their last number, such as `walk_01.png` and `walk_02.png`.
struct NumberedRun {
    /// What comes before the number, which may be nothing.
    std::string name;
    /// Places in the list of names, by ascending number.
    std::vector<size_t> members;
};

/// The runs of two or more whose numbers rise evenly, in the order of the list.
std::vector<NumberedRun> numberedRuns(const std::vector<std::string>& names);

} // namespace standee
