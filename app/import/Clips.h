#pragma once

// Parses and orders the names of frames and files, to find animation sequences.

#include "core/scene/Asset.h"

#include <filesystem>

namespace standee {

/// The file's name without its endings: `hero` for `hero.atlas.txt` and `hero.aseprite.json`.
std::string artName(const std::filesystem::path& file);

std::vector<std::string> frameNames(const std::vector<Frame>& frames);

/// Natural sort order, which puts `walk2` before `walk10`. It does not depend on the locale.
bool comesBefore(const std::string& first, const std::string& second);

/// Names that differ only in their last number, such as `walk_01.png` and `walk_02.png`.
struct NumberedRun {
    /// The common prefix before the number. It may be empty.
    std::string name;
    /// Indices into the list of names, by ascending number.
    std::vector<size_t> members;
};

/// Finds the runs of two or more names whose numbers rise by a constant step, in order of first appearance.
std::vector<NumberedRun> numberedRuns(const std::vector<std::string>& names);

/// Adobe Animate names a frame by its symbol and four digits, from 0000. This gives the symbol, which may itself end in
/// a digit, or nothing for any other name.
std::optional<std::string> animateSymbol(const std::string& frameName);

/// The runs of two or more names that are the frames of one such symbol, in order of first appearance.
std::vector<NumberedRun> symbolRuns(const std::vector<std::string>& names);

} // namespace standee
