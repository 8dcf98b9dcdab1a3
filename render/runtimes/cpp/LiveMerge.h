#pragma once

#include "render/runtimes/cpp/World.h"

namespace standee::runtime {

struct MergedLevel {
    standee::Scene scene;
    /// Against the new file.
    GameEdits edits;
};

/// The three-way merge, by id, of the file as last loaded, the file now and the running scene. A text that the game
/// has changed is left with the file's glyphs.
MergedLevel mergeLevel(const World& running, const standee::Scene& file, glm::ivec2 frameSize);

} // namespace standee::runtime
