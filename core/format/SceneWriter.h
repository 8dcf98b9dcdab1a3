#pragma once

#include "core/scene/Scene.h"

namespace standee {

/// The highest version that can be read, and the one that is written.
constexpr int formatVersion = 1;

/// Hands the file to `write` piece by piece, so that a large scene is never held twice.
/// `header` stands in for the scene's own, whose paths may be relative to another folder.
void writeScene(const Scene& scene, const Header& header, const std::function<void(std::string_view)>& write);
std::string sceneText(const Scene& scene);
/// The node's line of the file.
std::string nodeText(const Node& node);

} // namespace standee
