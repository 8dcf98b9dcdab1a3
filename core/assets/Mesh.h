#pragma once

#include "core/assets/Sheet.h"

#include <glm/mat4x4.hpp>

#include <array>
#include <limits>

namespace standee {

struct Bounds {
    Vec3 min{std::numeric_limits<double>::infinity()};
    Vec3 max{-std::numeric_limits<double>::infinity()};

    bool empty() const { return min.x > max.x; }
    Vec3 centre() const { return (min + max) / 2.; }
    void add(const Vec3& point);
    void add(const Bounds& other);
    /// Bits 0, 1 and 2 of the index choose the high side in x, y and z.
    std::array<Vec3, 8> corners() const;
};

struct MeshVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0, 1, 0};
    /// From the texture's top left, as in glTF.
    glm::vec2 uv{0};
    glm::vec4 color{1};
};

enum class AlphaMode : uint8_t { Opaque, Cutout, Translucent };
enum class Wrap : uint8_t { Repeat, Clamp, Mirror };

struct Material {
    /// A stored value like any other colour here, not linear light, and not premultiplied.
    glm::vec4 baseColor{1};
    std::optional<Picture> texture;
    Filter filter = Filter::Linear;
    bool mipmaps = true;
    std::array<Wrap, 2> wrap{Wrap::Repeat, Wrap::Repeat};
    AlphaMode alphaMode = AlphaMode::Opaque;
    float alphaCutoff = 0.5F;
};

/// Triangles in the model's own space. Both of their sides are drawn.
struct Mesh {
    std::vector<MeshVertex> vertices;
    std::vector<uint32_t> indices;
    Material material;
};

/// The mesh moved by `world`, or vertex by vertex by `skinning`: weighted sums of matrices, zero where no joint has a
/// say. Triangles that are not finite are dropped, and those without normals get flat ones.
Mesh posed(Mesh mesh, const glm::dmat4& world, const std::vector<glm::dmat4>& skinning = {});

/// A geometry's meshes. References to them hold for as long as this does.
class MeshList {
public:
    explicit MeshList(std::vector<Mesh> meshes = {})
        : m_meshes(std::make_shared<const std::vector<Mesh>>(std::move(meshes))) {}

    auto begin() const { return m_meshes->begin(); }
    auto end() const { return m_meshes->end(); }
    size_t size() const { return m_meshes->size(); }
    const Mesh& at(size_t index) const { return m_meshes->at(index); }

private:
    std::shared_ptr<const std::vector<Mesh>> m_meshes;
};

/// A model asset, loaded.
class Geometry {
public:
    explicit Geometry(std::vector<Mesh> meshes);
    /// One that builds its meshes each time they are asked for, and keeps none. Either all of them are translucent or
    /// none is. `build` may be called from any thread.
    Geometry(const Bounds& bounds, bool isTranslucent, std::function<std::vector<Mesh>()> build);

    static Geometry box(Color color = {});
    static Geometry plane();

    MeshList meshes() const { return m_build ? MeshList(m_build()) : m_meshes; }
    bool hasTranslucentMesh() const { return m_hasTranslucentMesh; }
    /// An opaque or a cutout one.
    bool hasSolidMesh() const { return m_hasSolidMesh; }
    const Bounds& bounds() const { return m_bounds; }

private:
    MeshList m_meshes;
    std::function<std::vector<Mesh>()> m_build;
    Bounds m_bounds;
    bool m_hasTranslucentMesh = false, m_hasSolidMesh = false;
};

} // namespace standee
