#pragma once

// What glTF cannot express goes under `extras.standee`, with the same keys as in the scene file.

#include "core/scene/Scene.h"

#include <tiny_gltf.h>

namespace standee::gltf {

/// `layer` is the one that the node is on, whether its own or inherited.
tinygltf::Value nodeExtras(const Node& node, LayerId layer);
tinygltf::Value sceneExtras(const Header& header);

/// The node's keys that affect the picture but have no glTF equivalent.
std::vector<std::string_view> keysOnlyInExtras(const Node& node);

} // namespace standee::gltf
