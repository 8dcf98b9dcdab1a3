#pragma once

// What it takes to carry a node into another tree: that of another level, or a new version of its own.

#include "core/assets/AssetLibrary.h"
#include "core/scene/SceneTree.h"

namespace standee::runtime {

/// Gives `node` the transform that puts it, under `parent` of `to`, where `slot` of `from` stands in the world.
void keepInPlace(standee::Node& node, const SceneTree& from, Slot slot, const SceneTree& to, Slot parent,
                 glm::ivec2 frameSize);

/// Visits a baked text's image of glyphs, which visitReferences leaves out.
void visitAtlas(standee::Node& node, const std::function<void(std::string&)>& visit);

/// The asset with what `library` has loaded for it in place of its files, which may then change or go.
Asset withoutFiles(Asset asset, const AssetLibrary& library);

} // namespace standee::runtime
