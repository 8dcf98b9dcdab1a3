#pragma once

#include "core/format/ProjectFile.h"
#include "core/scene/Scene.h"

namespace standee {

struct MergedScene {
    /// A valid file, with or without conflicts. Its paths are as the sides wrote them.
    std::string text;
    /// One message for each conflict: where it is, and how it was resolved.
    std::vector<Text> conflicts;
    /// What to know of the result, such as that one of their layers got a new id.
    std::vector<Text> notes;
};

/// Merges two descendants of `base` by id and key. Where both changed one thing, ours is kept.
MergedScene mergeScenes(const Scene& base, const Scene& ourFile, const Scene& theirFile);

/// The same for a project's file. Its levels refer to its layers and assets, and are merged apart from it, so nothing
/// gets a new id: two new layers on one bit are a conflict.
MergedScene mergeProjects(const Project& base, const Project& ours, const Project& theirs);

} // namespace standee
