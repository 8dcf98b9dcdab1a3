#include "app/export/light/LitFace.h"

#include <glm/matrix.hpp>

namespace standee::baking {
namespace {

constexpr int longestChartSide = 1024;
/// The texels around a chart, which keep its neighbours in an atlas out of the filter and of the first mip levels.
constexpr int chartBorder = 1, mipmappedChartBorder = 4;
constexpr int toneSamplesAlong = 6;
constexpr double thickFog = 0.75;

Mat3 normalMatrixOf(const Mat3& basis) {
    const Mat3 cofactors(glm::cross(basis[1], basis[2]), glm::cross(basis[2], basis[0]),
                         glm::cross(basis[0], basis[1]));
    return cofactors * (glm::determinant(basis) < 0 ? -1. : 1.);
}

Bounds regionOfFace(const Face& face, const ModelSetting& model) {
    Bounds region;
    for (size_t corner = 0; corner < face.cornerCount; ++corner)
        region.add(model.placement.toWorld(face.corners.at(corner).position));
    return region;
}

/// Visits the points of a grid that lie in the face.
void forEachSample(const Face& face, glm::ivec2 count, const auto& visit) {
    for (int y = 0; y < count.y; ++y)
        for (int x = 0; x < count.x; ++x)
            if (const Vec2 point = (Vec2(x, y) + 0.5) / Vec2(count); face.contains(point))
                visit(point);
}

} // namespace

ModelSetting::ModelSetting(StillLight& stillLight, Slot slot)
    : placement(stillLight.stage().placement(slot)), toWorldNormal(normalMatrixOf(placement.pose.basis)),
      tint(stillLight.stage().model(slot).tint.unit()), detail(stillLight.detailOf(stillLight.stage()[slot])),
      longestEdge(128 * detail),
      light(stillLight.on(stillLight.stage()[slot]).within(stillLight.stage().modelBounds(slot))) {
    const Bounds bounds = stillLight.stage().modelBounds(slot);
    longestEdge = std::max(longestEdge, glm::distance(bounds.min, bounds.max) / 64);
}

LitFace::LitFace(const ModelSetting& model, const Material& material, const Face& face)
    : m_model(model), m_material(material), m_face(face), m_light(model.light.within(regionOfFace(face, model))) {
    if (material.texture)
        forEachSample(face, glm::ivec2(toneSamplesAlong),
                      [&](const Vec2& point) { m_tones.add(texelAt(face.at(point))); });
    double leastFog = 1;
    for (size_t corner = 0; corner < face.cornerCount; ++corner) {
        const Shade shade = shadeAt(face.corners.at(corner));
        m_colors.at(corner) = shade.on(m_tones.mean() * baseColorAt(face.corners.at(corner)));
        leastFog = std::min(leastFog, shade.fog);
    }
    m_needsTexture = material.texture && (leastFog < thickFog || material.alphaMode != AlphaMode::Opaque);
    if (m_needsTexture)
        for (Vec3& color : m_colors)
            color = m_tones.factorToward(color);
}

Face LitFace::withVertexLight() const {
    Face lit = m_face;
    for (size_t corner = 0; corner < lit.cornerCount; ++corner)
        lit.corners.at(corner).color = {m_colors.at(corner), lit.corners.at(corner).color.a};
    return lit;
}

Deviation LitFace::deviation(int mostSamples) const {
    const Vec2 wanted = lengths() / (2 * m_model.detail);
    Deviation deviation;
    forEachSample(m_face, {countWithin(wanted.x, 1, mostSamples), countWithin(wanted.y, 1, mostSamples)},
                  [&](const Vec2& point) {
                      const MeshVertex vertex = m_face.at(point);
                      const Shade shade = shadeAt(vertex);
                      const Vec3 color = m_face.interpolate(m_colors, point), base = baseColorAt(vertex);
                      for (const Vec3& tone : m_tones.darkestAndBrightest())
                          deviation.add(m_needsTexture ? tone * color : color, shade.on(tone * base));
                  });
    return deviation;
}

double LitFace::area() const {
    const Mat3& basis = m_model.placement.pose.basis;
    const auto edges = m_face.edges();
    return glm::length(glm::cross(basis * edges[0], basis * edges[1])) / (m_face.cornerCount == 4 ? 1 : 2);
}

std::optional<Chart> LitFace::chart() const {
    const Vec2 textureSize = m_material.texture ? Vec2(m_material.texture->size()) : Vec2(0);
    const glm::dmat2 inTexture(m_face.uvEdges()[0] * textureSize, m_face.uvEdges()[1] * textureSize);
    const Vec2 extent = glm::abs(inTexture[0]) + glm::abs(inTexture[1]);
    // A face that shows one colour of a palette has no texels to line up with.
    Chart chart{.followsTexture = std::abs(glm::determinant(inTexture)) > 1.5};
    if (chart.followsTexture) {
        const glm::dmat2 toFace = glm::inverse(inTexture);
        Vec2 scale(1);
        for (int axis = 0; axis < 2; ++axis) {
            const Vec3 texelStep = m_face.edges()[0] * toFace[axis].x + m_face.edges()[1] * toFace[axis].y;
            const double wanted = glm::length(m_model.placement.pose.basis * texelStep) / m_model.detail;
            const double room = longestChartSide / extent[axis];
            scale[axis] = room < 1 ? room : countWithin(std::min(wanted, std::floor(room)), 1, longestChartSide);
        }
        if (!(std::min(scale.x, scale.y) >= 0.25))
            return std::nullopt;
        chart.origin = Vec2(m_face.corners[0].uv) * textureSize * scale;
        chart.steps = {inTexture[0] * scale, inTexture[1] * scale};
    } else {
        const Vec2 wanted = lengths() / m_model.detail;
        chart.steps = {Vec2(countWithin(wanted.x, 1, longestChartSide), 0),
                       Vec2(0, countWithin(wanted.y, 1, longestChartSide))};
    }
    Vec2 least = chart.origin, most = chart.origin;
    for (const Vec2& corner : {Vec2(1, 0), Vec2(0, 1), Vec2(m_face.cornerCount == 4 ? 1 : 0)}) {
        least = glm::min(least, chart.origin + chart.steps * corner);
        most = glm::max(most, chart.origin + chart.steps * corner);
    }
    const double border = chart.followsTexture && m_material.mipmaps ? mipmappedChartBorder : chartBorder;
    const Vec2 first = glm::floor(least + 1e-3) - border;
    chart.origin -= first;
    chart.size = glm::ceil(most - 1e-3) + border - first;
    return chart;
}

Image LitFace::paint(const Chart& chart) const {
    const glm::dmat2 toFace = glm::inverse(chart.steps);
    Image image(chart.size);
    for (int y = 0; y < chart.size.y; ++y)
        for (int x = 0; x < chart.size.x; ++x) {
            const Vec2 point = toFace * (Vec2(x, y) + 0.5 - chart.origin);
            const MeshVertex vertex = m_face.at(point);
            const Vec4 texel = texelAt(chart.followsTexture ? vertex : m_face.at(glm::clamp(point, 0.01, 0.99)));
            image.at(x, y) = storedColor(shadeAt(vertex).on(Vec3(texel) * baseColorAt(vertex)), texel.a);
        }
    return image;
}

Shade LitFace::shadeAt(const MeshVertex& vertex) const {
    const Vec3 normal = m_model.toWorldNormal * Vec3(vertex.normal);
    return m_light.onFace(m_model.placement.toWorld(vertex.position), normal / std::max(glm::length(normal), 1e-300));
}

Vec3 LitFace::baseColorAt(const MeshVertex& vertex) const {
    return Vec3(vertex.color * m_material.baseColor) * m_model.tint;
}

Vec4 LitFace::texelAt(const MeshVertex& vertex) const {
    const std::optional<Picture>& texture = m_material.texture;
    return texture ? sampled(*texture, Vec2(vertex.uv) * Vec2(texture->size()), m_material.filter, m_material.wrap)
                   : Vec4(1);
}

Vec2 LitFace::lengths() const {
    const Mat3& basis = m_model.placement.pose.basis;
    return {glm::length(basis * m_face.edges()[0]), glm::length(basis * m_face.edges()[1])};
}

} // namespace standee::baking
