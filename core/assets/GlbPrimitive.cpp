#include "core/assets/GlbPrimitive.h"

#include "core/assets/Glb.h"

#include <algorithm>
#include <numeric>

namespace standee::glb {
namespace {

constexpr size_t triangleList = 4, triangleStrip = 5, triangleFan = 6;

} // namespace

Primitive::Primitive(File& file, Value source, std::vector<double> morphWeights)
    : m_file(file), m_source(std::move(source)), m_morphWeights(std::move(morphWeights)) {}

Mesh Primitive::mesh(const Surface& surface) {
    const Value attributes = m_source["attributes"], compressed = m_source.extension(dracoExtension);
    if (m_source["mode"].wholeOr(triangleList) < triangleList || !attributes["POSITION"])
        return {};
    if (compressed && m_file.host().decodeDraco) {
        std::optional<DracoMesh> decoded = m_file.host().decodeDraco(m_file.view(compressed["bufferView"]));
        if (!decoded)
            throw compressed.damage();
        m_draco = std::move(*decoded);
        m_dracoIds = compressed["attributes"];
    } else if (const Value& accessor = m_file.item("accessors", attributes["POSITION"]);
               !accessor["bufferView"] && !accessor["sparse"] && !m_source["targets"]) {
        throw compressed ? lacking(dracoExtension) : accessor["bufferView"].damage();
    }

    const Elements positions = attribute("POSITION", 3);
    m_vertexCount = positions.size();
    m_file.budget.spend(static_cast<double>(m_vertexCount) * sizeof(MeshVertex));
    const std::string uvName = "TEXCOORD_" + std::to_string(surface.mapping.uvSet);
    const Elements normals = attribute("NORMAL", 3), colors = attribute("COLOR_0", 3);
    const Elements uvs =
        surface.material.texture ? attribute(attributes[uvName] ? uvName : "TEXCOORD_0", 2) : Elements();
    const auto colorOf = [&surface](const Vec4& linear) {
        return glm::any(glm::isnan(linear)) ? glm::vec4(1)
                                            : storedFromLinear(linear * surface.colorFactor + surface.colorOffset);
    };
    Mesh result{std::vector(m_vertexCount, MeshVertex{.normal = glm::vec3(0), .color = colorOf(Vec4(1))}), triangles(),
                surface.material};
    for (size_t index = 0; index < m_vertexCount; ++index) {
        MeshVertex& vertex = result.vertices[index];
        vertex.position = positions[index];
        if (!normals.numbers.empty())
            vertex.normal = normals[index];
        if (!uvs.numbers.empty())
            vertex.uv = surface.mapping.transform * Vec3(Vec2(uvs[index]), 1);
        if (!colors.numbers.empty())
            vertex.color = colorOf(colors[index]);
    }
    return result;
}

std::vector<glm::dmat4> Primitive::skinning(const std::vector<glm::dmat4>& joints) {
    std::vector<glm::dmat4> sums;
    for (int set = 0; !joints.empty(); ++set) {
        const std::string name = "JOINTS_" + std::to_string(set);
        const Elements bones = attribute(name, 4), weights = attribute("WEIGHTS_" + std::to_string(set), 4);
        if (bones.numbers.empty() || weights.numbers.empty())
            break;
        sums.resize(m_vertexCount, glm::dmat4(0));
        for (size_t index = 0; index < m_vertexCount * 4; ++index) {
            const double bone = bones.numbers[index], weight = weights.numbers[index];
            if (!(weight > 0))
                continue;
            if (!(bone >= 0 && bone < static_cast<double>(joints.size())))
                throw m_source["attributes"][name].damage();
            sums[index / 4] += weight * joints[static_cast<size_t>(bone)];
        }
    }
    return sums;
}

Elements Primitive::attribute(const std::string& name, size_t fewest) {
    const Value index = m_source["attributes"][name], dracoId = m_dracoIds[name];
    if (!index)
        return {};
    if (dracoId && !m_draco.attributes.contains(dracoId.whole()))
        throw dracoId.damage();
    Elements values = m_file.elements(index, fewest, 4, dracoId ? &m_draco.attributes.at(dracoId.whole()) : nullptr);
    if (values.size() < m_vertexCount)
        throw index.damage();

    const std::vector<Value> targets = m_source["targets"].items();
    for (size_t target = 0; target < std::min(targets.size(), m_morphWeights.size()); ++target) {
        const Value shiftIndex = targets[target][name];
        if (m_morphWeights[target] == 0 || !shiftIndex)
            continue;
        const Elements shifts = m_file.elements(shiftIndex, fewest, 4);
        if (shifts.size() < values.size())
            throw shiftIndex.damage();
        for (size_t vertex = 0; vertex < values.size(); ++vertex)
            for (size_t part = 0; part < std::min(values.width, shifts.width); ++part)
                values.numbers[vertex * values.width + part] +=
                    m_morphWeights[target] * shifts.numbers[vertex * shifts.width + part];
    }
    return values;
}

std::vector<uint32_t> Primitive::triangles() {
    // Draco gives a list of triangles, also for a strip.
    const size_t mode = m_dracoIds ? triangleList : m_source["mode"].wholeOr(triangleList);
    if (mode > triangleFan)
        throw m_source["mode"].damage();
    std::vector<double> order = std::move(m_draco.indices.numbers);
    if (!m_dracoIds && m_source["indices"]) {
        order = m_file.elements(m_source["indices"], 1, 1).numbers;
    } else if (!m_dracoIds) {
        order.resize(m_vertexCount);
        std::iota(order.begin(), order.end(), 0.);
    }
    const auto exists = [this](double corner) { return corner >= 0 && corner < static_cast<double>(m_vertexCount); };
    if (!std::ranges::all_of(order, exists))
        m_file.host().report({ModelIssue::Kind::BadIndices, m_source.place()});
    std::vector<uint32_t> indices;
    for (size_t at = 0; at + 2 < order.size(); at += mode == triangleList ? 3 : 1) {
        std::array corners{order[mode == triangleFan ? 0 : at], order[at + 1], order[at + 2]};
        if (mode == triangleStrip && at % 2 == 1)
            std::swap(corners[1], corners[2]);
        if (std::ranges::all_of(corners, exists))
            for (const double corner : corners)
                indices.push_back(static_cast<uint32_t>(corner));
    }
    return indices;
}

} // namespace standee::glb
