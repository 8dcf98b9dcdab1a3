#pragma once

#include "core/scene/Scene.h"

namespace standee {

/// The highest version that can be read, and the one that is written.
constexpr int formatVersion = 1;

/// Hands the file to `write` piece by piece, so that a large scene is never held twice.
void writeScene(const Scene& scene, const std::function<void(std::string_view)>& write);
std::string sceneText(const Scene& scene);

} // namespace standee
