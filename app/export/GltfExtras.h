#pragma once

// What glTF cannot express goes under `extras.standee`, in the words of the scene file.

#include "core/scene/Scene.h"

#include <tiny_gltf.h>

namespace standee::gltf {

/// `layer` is the one that the node is on, whether its own or inherited.
tinygltf::Value nodeExtras(const Node& node, LayerId layer);
tinygltf::Value sceneExtras(const Header& header);

/// Those of the node's keys that change the picture, and that a glTF reader will not follow.
std::vector<std::string_view> keysOnlyInExtras(const Node& node);

} // namespace standee::gltf
