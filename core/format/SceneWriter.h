#pragma once

#include "core/scene/Scene.h"

namespace standee {

/// The highest version that can be read. A scene is written with the lowest that holds what it uses.
constexpr int formatVersion = 2;
/// The version of a bundle that holds no game data, which the runtimes of every release read.
constexpr int bundleVersion = 1;

int versionNeededBy(const Node& node);
int versionNeededBy(const Scene& scene, const Header& header);

/// Hands the file to `write` piece by piece, so that a large scene is never held twice.
/// `header` stands in for the scene's own, whose paths may be relative to another folder.
void writeScene(const Scene& scene, const Header& header, const std::function<void(std::string_view)>& write);
std::string sceneText(const Scene& scene);
/// The node's line of the file. A terrain has a further line for each chunk.
std::string nodeText(const Node& node);
std::string assetText(const Asset& asset);
std::string layerText(const Layer& layer);

} // namespace standee
