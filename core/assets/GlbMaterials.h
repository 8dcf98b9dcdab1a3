#pragma once

#include "core/assets/GlbData.h"

namespace standee::glb {

/// Where a texture lies on a mesh.
struct Mapping {
    size_t uvSet = 0;
    Mat3 transform{1};
    bool operator==(const Mapping&) const = default;
};

/// A material, and what it does to the vertices that use it.
struct Surface {
    Material material;
    Mapping mapping;
    /// A vertex's colour, in linear light, is multiplied by the first, and the second is added.
    Vec4 colorFactor{1}, colorOffset{0};
};

/// Reads each material and image once, and only when a mesh uses it.
class Surfaces {
public:
    explicit Surfaces(File& file) : m_file(file) {}

    /// glTF's default material when the index is absent.
    const Surface& at(const Value& index);

private:
    Surface read(const Value& material);
    /// `info` is a material's reference to a texture. The surface has no texture when that is absent or unreadable.
    Surface textured(const Value& info);
    Value imageIndexOf(const Value& texture) const;
    std::optional<Picture> readImage(const Value& image);
    Picture withoutAlpha(const Picture& picture);
    void addEmission(const Value& material, const Vec4& baseFactor, Surface& surface);
    void spendOn(glm::ivec2 size) { m_budget.spend(static_cast<double>(size.x) * size.y * sizeof(Color)); }

    File& m_file;
    Budget m_budget;
    /// By their index in the file.
    std::map<size_t, Surface> m_surfaces;
    std::map<size_t, std::optional<Picture>> m_images;
    /// By the serial of the original.
    std::map<uint64_t, Picture> m_opaqueImages;
};

} // namespace standee::glb
