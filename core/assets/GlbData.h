#pragma once

// Checked access to what tinygltf has parsed, which it takes on trust. Not part of the library's public face.

#include "core/assets/Mesh.h"

#include <tiny_gltf.h>

namespace standee::glb {

/// Thrown inside the reader, and never past readGlb.
struct Refusal {
    Text cause;
};

Refusal damaged(std::string_view part);

template <class T>
const T& item(const std::vector<T>& items, int index, std::string_view part) {
    if (static_cast<size_t>(index) >= items.size())
        throw damaged(part);
    return items[static_cast<size_t>(index)];
}

std::string_view viewBytes(const tinygltf::Model& model, int view);

/// Every component of every element of an accessor, which must have between `fewest` and `most` components.
struct Elements {
    Elements(const tinygltf::Model& model, int accessor, size_t fewest, size_t most);

    size_t size() const { return numbers.size() / width; }
    /// Missing components are 1.
    Vec4 operator[](size_t index) const;

    size_t width = 1;
    std::vector<double> numbers;
};

/// A material, and how its texture is addressed.
struct Surface {
    Material material;
    int uvSet = 0;
    Mat3 uvTransform{1};
};

/// One for each of the file's materials.
std::vector<Surface> readSurfaces(const tinygltf::Model& model);

} // namespace standee::glb
