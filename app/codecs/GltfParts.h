#pragma once

// Building blocks for writing GLB files. Each `add` function returns the index of what it added.

#include "core/assets/Mesh.h"

#include <tiny_gltf.h>

namespace standee::gltf {

template <class T>
int append(std::vector<T>& items, T item) {
    items.push_back(std::move(item));
    return static_cast<int>(items.size()) - 1;
}

/// A model with one empty buffer and one empty scene.
tinygltf::Model newModel(const std::string& generator);

/// `file` is the bytes of a PNG or JPEG.
int addImage(tinygltf::Model& model, const std::string& file);
int addTexture(tinygltf::Model& model, const Material& material, int image);
/// `texture` is -1 for none.
int addMaterial(tinygltf::Model& model, const Material& source, int texture);
/// Adds the mesh's vertex data. The caller sets the primitive's material.
tinygltf::Primitive primitiveOf(tinygltf::Model& model, const Mesh& mesh, bool textured);

std::string glbBytes(tinygltf::Model model);

} // namespace standee::gltf
