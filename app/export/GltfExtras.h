#pragma once

// What glTF cannot express goes under `extras.standee`, with the same keys as in the scene file.

#include "core/collision/NodeShapes.h"
#include "core/property/Property.h"

#include <tiny_gltf.h>

namespace standee::gltf {

/// `layer` is the one that the node is on, whether its own or inherited.
tinygltf::Value nodeExtras(const Node& node, LayerId layer, const NodeShapes& shapes);
/// Adds the `translation` that the node would have if nothing had been lifted.
void addAuthoredTranslation(tinygltf::Value& extras, const Vec3& translation);
/// `prefabs` has the index of each prefab's top node, by its name. `lit` is the header as it was before any light was
/// baked.
tinygltf::Value sceneExtras(const Header& header, const Header& lit, const std::map<std::string, int>& prefabs);
/// For `asset.extras` of a project's file.
tinygltf::Value projectExtras(const std::string& origin);

/// tinygltf writes an empty array as `null`, and nothing else so. This puts the arrays back into the file's JSON, which
/// starts at `jsonStart`.
void restoreEmptyArrays(std::string& glb, size_t jsonStart);

/// The node's keys that affect the picture but have no glTF equivalent.
std::vector<const PropertyInfo*> propertiesOnlyInExtras(const Node& node);

} // namespace standee::gltf
