#include "core/terrain/ChunkMesh.h"

#include "core/terrain/NewTerrain.h"

#include <glm/geometric.hpp>

namespace standee {
namespace {

/// How far the middle of a hollow sinks, in units. It stays above the ground that a new terrain is painted on, which
/// would otherwise be drawn over the middle of the sprite.
double hollowDepthOf(const ChunkSurface& surface) {
    return std::min(surface.cell / 16, terrainClearance / 2);
}

Vec2 cornerOffset(size_t corner) {
    return {corner & 1, corner >> 1};
}

/// Adds faces to the mesh of one texture.
class FaceBuilder {
public:
    FaceBuilder(const ChunkSurface& surface, const TileTexture& texture, Mesh& mesh)
        : m_surface(surface), m_texture(texture), m_mesh(mesh) {
        // As for sprites, a pixel centre between two texels then takes the same one on every driver.
        if (const std::optional<Picture>& picture = texture.material.texture;
            picture && texture.material.filter == Filter::Nearest)
            m_uvShift = 1. / 1024 / Vec2(picture->size());
    }

    void add(const Face& face) {
        const Cell local = cellOf({0, 0}, face.cell);
        if (face.kind == FaceKind::Top)
            addTop(local);
        else if (face.kind == FaceKind::Hollow)
            addHollow(local);
        else
            addWall(local, static_cast<Side>(face.kind));
    }

private:
    uint32_t addVertex(const Vec3& position, const Vec3& normal, const Vec2& uv) {
        m_mesh.vertices.push_back({position, normal, uv + m_uvShift});
        return static_cast<uint32_t>(m_mesh.vertices.size() - 1);
    }

    std::array<Vec3, 4> topPoints(Cell local) const {
        std::array<Vec3, 4> points{};
        for (size_t corner = 0; corner < points.size(); ++corner)
            points[corner] = m_surface.pointAt(local, corner, m_surface.heights[local][corner]);
        return points;
    }

    static Vec3 normalOf(const std::array<Vec3, 4>& points, const std::array<size_t, 3>& triangle) {
        return glm::normalize(
            glm::cross(points[triangle[1]] - points[triangle[0]], points[triangle[2]] - points[triangle[0]]));
    }

    void addTop(Cell local) {
        const Corners& corners = m_surface.heights[local];
        const std::array<Vec3, 4> points = topPoints(local);
        constexpr uint32_t unused = ~uint32_t{0};
        std::array<uint32_t, 4> vertices{unused, unused, unused, unused};
        for (const std::array<size_t, 3>& triangle : trianglesOf(corners)) {
            const Vec3 normal = isLevel(corners) ? Vec3(0, 1, 0) : normalOf(points, triangle);
            for (const size_t corner : triangle) {
                if (vertices[corner] == unused || !isPlanar(corners))
                    vertices[corner] = addVertex(points[corner], normal, cornerOffset(corner));
                m_mesh.indices.push_back(vertices[corner]);
            }
        }
    }

    void addHollow(Cell local) {
        const std::array<Vec3, 4> points = topPoints(local);
        const Vec3 normal = normalOf(points, {0, 2, 3});
        const uint32_t middle =
            addVertex((points[0] + points[3]) / 2. - Vec3(0, hollowDepthOf(m_surface), 0), normal, Vec2(0.5));
        for (const size_t corner : {0, 2, 3, 1})
            addVertex(points[corner], normal, cornerOffset(corner));
        for (uint32_t edge = 0; edge < 4; ++edge)
            m_mesh.indices.insert(m_mesh.indices.end(), {middle, middle + 1 + edge, middle + 1 + (edge + 1) % 4});
    }

    /// From the top down. Each wall that ends on this line of the grid has a vertex at each of the four cells' heights
    /// there, so that no vertex lies in the middle of another wall's edge, where it would open a crack.
    std::vector<int> heightsOfEnd(Cell gridPoint, int top, int bottom) const {
        std::vector<int> heights{top, bottom};
        for (size_t corner = 0; corner < 4; ++corner)
            if (const int height = m_surface.solidCorners(gridPoint - Cell(cornerOffset(corner)))[corner];
                height < top && height > bottom)
                heights.push_back(height);
        std::ranges::sort(heights, std::greater());
        heights.erase(std::unique(heights.begin(), heights.end()), heights.end());
        return heights;
    }

    void addWall(Cell local, Side side) {
        const WallSpan wall = m_surface.wallOf(local, side);
        const Vec3 normal(stepToward(side).x, 0, stepToward(side).y);
        const double vPerStep = m_surface.step / m_surface.cell / m_texture.rows;
        std::array<uint32_t, 2> at{}, last{};
        for (size_t end = 0; end < 2; ++end) {
            const size_t corner = endsOf(side)[end];
            at[end] = static_cast<uint32_t>(m_mesh.vertices.size());
            for (const int height : heightsOfEnd(local + Cell(cornerOffset(corner)), wall.top[end], wall.bottom[end]))
                last[end] = addVertex(m_surface.pointAt(local, corner, height), normal,
                                      {end, (wall.top[end] - height) * vPerStep});
        }
        while (at != last) {
            const size_t end = last[0] - at[0] >= last[1] - at[1] ? 0 : 1;
            m_mesh.indices.insert(m_mesh.indices.end(), {at[1], at[0], at[end] + 1});
            ++at[end];
        }
    }

    const ChunkSurface& m_surface;
    const TileTexture& m_texture;
    Mesh& m_mesh;
    Vec2 m_uvShift{0};
};

std::vector<Mesh> meshesOf(const ChunkSurface& surface) {
    std::vector<Mesh> meshes(surface.textures.size());
    std::vector<FaceBuilder> builders;
    builders.reserve(meshes.size());
    for (size_t index = 0; index < meshes.size(); ++index) {
        meshes[index].material = surface.textures[index]->material;
        if (surface.flat)
            meshes[index].material.alphaMode = AlphaMode::Translucent;
        builders.emplace_back(surface, *surface.textures[index], meshes[index]);
    }
    for (const Face& face : surface.faces)
        builders[face.texture].add(face);
    return meshes;
}

Bounds boundsOf(const ChunkSurface& surface) {
    Cell least(chunkSide), greatest(0);
    double lowest = std::numeric_limits<double>::infinity(), highest = -lowest;
    for (const Face& face : surface.faces) {
        const Cell local = cellOf({0, 0}, face.cell);
        least = glm::min(least, local);
        greatest = glm::max(greatest, local);
        const auto heights = std::ranges::minmax(surface.heights[local]);
        highest = std::max<double>(highest, heights.max);
        lowest =
            std::min(lowest, heights.min - (face.kind == FaceKind::Hollow ? hollowDepthOf(surface) / surface.step : 0));
        if (face.kind < FaceKind::Top)
            lowest =
                std::min<double>(lowest, std::ranges::min(surface.wallOf(local, static_cast<Side>(face.kind)).bottom));
    }
    return {glm::vec3(surface.pointAt(least, 0, lowest)), glm::vec3(surface.pointAt(greatest, 3, highest))};
}

} // namespace

WallSpan ChunkSurface::wallOf(Cell local, Side side) const {
    return exists[local] ? wallBetween(heights[local], solidCorners(local + stepToward(side)), side) : WallSpan{};
}

Vec3 ChunkSurface::pointAt(Cell local, size_t corner, double height) const {
    const Vec2 along = (Vec2(firstCell + local) + cornerOffset(corner)) * cell;
    return {along.x, height * step, along.y};
}

Cell meshOriginOf(ChunkIndex chunk) {
    return ((chunk + 128) >> 8) * (256 * chunkSide);
}

std::shared_ptr<const Geometry> geometryOf(std::shared_ptr<const ChunkSurface> surface) {
    const Bounds bounds = boundsOf(*surface);
    const bool isTranslucent = surface->flat;
    return std::make_shared<const Geometry>(bounds, isTranslucent,
                                            [surface = std::move(surface)] { return meshesOf(*surface); });
}

} // namespace standee
