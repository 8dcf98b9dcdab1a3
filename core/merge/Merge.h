#pragma once

#include "core/scene/Scene.h"

namespace standee {

struct MergedScene {
    /// A valid scene file, with or without conflicts. Its paths are as the sides wrote them.
    std::string text;
    /// Each names a place that both sides changed, and says what became of it.
    std::vector<Text> conflicts;
    /// The layers and assets of theirs that got another id.
    std::vector<Text> notes;
};

/// Merges two descendants of `base` by id and key. Where both changed one thing, ours is kept.
MergedScene mergeScenes(const Scene& base, const Scene& ours, Scene theirs);

} // namespace standee
