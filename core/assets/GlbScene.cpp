// Walks a glTF file's scene, and puts each primitive in its place.

#include "core/assets/GlbPrimitive.h"
#include "core/assets/MeshEdits.h"

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <set>

namespace standee::glb {
namespace {

bool isHonoured(std::string_view extension, const Host& host) {
    static const std::set<std::string_view> always{
        "EXT_mesh_gpu_instancing", "KHR_materials_emissive_strength", "KHR_materials_pbrSpecularGlossiness",
        "KHR_materials_transmission", "KHR_materials_unlit", "KHR_materials_variants", "KHR_mesh_quantization",
        "KHR_node_visibility", "KHR_texture_transform",
        // These change only gloss, lights, animation and other data, of which no model keeps any.
        "EXT_lights_image_based", "KHR_animation_pointer", "KHR_lights_punctual", "KHR_materials_anisotropy",
        "KHR_materials_clearcoat", "KHR_materials_dispersion", "KHR_materials_ior", "KHR_materials_iridescence",
        "KHR_materials_sheen", "KHR_materials_specular", "KHR_materials_volume", "KHR_xmp_json_ld"};
    return always.contains(extension) || (extension == webpExtension && host.decodesWebp) ||
           (extension == meshoptExtension && host.decodeMeshopt) || (extension == dracoExtension && host.decodeDraco);
}

/// `rotation` is a quaternion, with w last. A quantised one is not quite of unit length.
glm::dmat4 matrixOf(const Vec3& translation, const Vec4& rotation, const Vec3& scale) {
    const glm::dquat turn = glm::normalize(glm::dquat(rotation.w, rotation.x, rotation.y, rotation.z));
    return glm::scale(glm::translate(glm::dmat4(1), translation) * glm::mat4_cast(turn), scale);
}

std::vector<double> numbersIn(const Value& array) {
    std::vector<double> numbers;
    for (const Value& each : array.items())
        numbers.push_back(each.numberOr(0));
    return numbers;
}

glm::dmat4 localMatrix(const Value& node) {
    if (!node["matrix"])
        return matrixOf(node["translation"].vectorOr(Vec4(0)), node["rotation"].vectorOr({0, 0, 0, 1}),
                        node["scale"].vectorOr(Vec4(1)));
    const std::vector<double> numbers = numbersIn(node["matrix"]);
    if (numbers.size() != 16)
        throw node["matrix"].damage();
    return glm::make_mat4(numbers.data());
}

struct NodePose {
    glm::dmat4 world{1};
    bool isVisible = true;
};

/// By the node's index.
using NodePoses = std::map<size_t, NodePose>;

/// Of these nodes and their descendants.
NodePoses posesOf(File& file, const std::set<size_t>& roots) {
    NodePoses poses;
    std::vector<std::pair<size_t, NodePose>> waiting;
    waiting.reserve(roots.size());
    for (const size_t root : roots)
        waiting.emplace_back(root, NodePose());
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const Value& node = file.list("nodes")[index];
        const NodePose pose{parent.world * localMatrix(node),
                            parent.isVisible && node.extension("KHR_node_visibility")["visible"].flagOr(true)};
        poses.emplace(index, pose);
        for (const Value& child : node["children"].items()) {
            file.item("nodes", child);
            // A loop, or a node with two parents.
            if (poses.contains(child.whole()))
                throw child.damage();
            waiting.emplace_back(child.whole(), pose);
        }
    }
    return poses;
}

std::set<size_t> parentlessNodes(File& file) {
    std::set<size_t> roots;
    for (size_t index = 0; index < file.list("nodes").size(); ++index)
        roots.insert(index);
    for (const Value& node : file.list("nodes"))
        for (const Value& child : node["children"].items())
            roots.erase(child.whole());
    return roots;
}

/// Those of the default scene, or else of the first. A file with no scenes shows all its nodes.
std::set<size_t> shownRoots(File& file) {
    const std::vector<Value>& scenes = file.list("scenes");
    if (scenes.empty())
        return parentlessNodes(file);
    const Value& scene = file.root()["scene"] ? file.item("scenes", file.root()["scene"]) : scenes.front();
    if (scenes.size() > 1)
        file.host().report({ModelIssue::Kind::OtherScenes, scene.name()});
    std::set<size_t> roots;
    for (const Value& root : scene["nodes"].items()) {
        file.item("nodes", root);
        roots.insert(root.whole());
    }
    return roots;
}

/// Relative to the node. One without instances has itself.
std::vector<glm::dmat4> instancesOf(File& file, const Value& node) {
    const Value attributes = node.extension("EXT_mesh_gpu_instancing")["attributes"];
    std::set<size_t> counts;
    const auto read = [&](std::string_view name, size_t width) {
        if (!attributes[name])
            return Elements();
        Elements values = file.elements(attributes[name], width, width);
        counts.insert(values.size());
        return values;
    };
    const Elements translations = read("TRANSLATION", 3), rotations = read("ROTATION", 4), scales = read("SCALE", 3);
    if (counts.size() > 1)
        throw attributes.damage();
    const size_t count = counts.empty() ? 1 : *counts.begin();
    file.budget.spend(static_cast<double>(count) * sizeof(glm::dmat4));
    std::vector<glm::dmat4> instances(count);
    for (size_t index = 0; index < count; ++index) {
        const auto at = [index](const Elements& values, const Vec4& absent) {
            return values.numbers.empty() ? absent : values[index];
        };
        instances[index] = matrixOf(at(translations, Vec4(0)), at(rotations, {0, 0, 0, 1}), at(scales, Vec4(1)));
    }
    return instances;
}

class SceneWalk {
public:
    explicit SceneWalk(File& file) : m_file(file), m_surfaces(file), m_shown(posesOf(file, shownRoots(file))) {}

    std::vector<Part> parts() {
        for (const auto& [index, pose] : m_shown)
            if (const Value& node = m_file.list("nodes")[index]; pose.isVisible && node["mesh"])
                addMeshOf(node, pose.world);
        return std::move(m_parts);
    }

private:
    void addMeshOf(const Value& node, const glm::dmat4& world) {
        const Value& mesh = m_file.item("meshes", node["mesh"]);
        const std::vector<double> weights = numbersIn(node["weights"] ? node["weights"] : mesh["weights"]);
        const std::vector<glm::dmat4> instances = instancesOf(m_file, node), joints = jointsOf(node["skin"]);
        for (const Value& source : mesh["primitives"].items()) {
            m_file.budget.spend(sizeof(Part));
            Primitive primitive(m_file, source, weights);
            const Mesh local = primitive.mesh(m_surfaces.at(source["material"]));
            if (!local.indices.empty())
                addPart(source, local, primitive.skinning(joints), world, instances);
        }
    }

    void addPart(const Value& source, const Mesh& local, const std::vector<glm::dmat4>& skinning,
                 const glm::dmat4& world, const std::vector<glm::dmat4>& instances) {
        // Flat shading gives each corner a vertex of its own.
        const auto isFlat = [&local](uint32_t corner) { return local.vertices[corner].normal == glm::vec3(0); };
        const size_t vertices =
            local.vertices.size() + static_cast<size_t>(std::ranges::count_if(local.indices, isFlat));
        m_file.budget.spend(
            static_cast<double>(instances.size()) *
            static_cast<double>(vertices * sizeof(MeshVertex) + local.indices.size() * sizeof(uint32_t)));
        Part part{{.material = local.material}};
        for (const glm::dmat4& instance : instances)
            appendTriangles(part.mesh, posed(local, world * instance, skinning));
        if (source["material"])
            part.material = source["material"].whole();
        if (!part.mesh.indices.empty())
            m_parts.push_back(std::move(part));
    }

    std::vector<glm::dmat4> jointsOf(const Value& index) {
        if (!index)
            return {};
        const Value& skin = m_file.item("skins", index);
        std::vector<glm::dmat4> joints;
        for (const Value& joint : skin["joints"].items())
            joints.push_back(worldOfJoint(joint));
        m_file.budget.spend(static_cast<double>(joints.size()) * sizeof(glm::dmat4));
        if (skin["inverseBindMatrices"]) {
            const Elements binds = m_file.elements(skin["inverseBindMatrices"], 16, 16);
            for (size_t joint = 0; joint < std::min(joints.size(), binds.size()); ++joint)
                joints[joint] *= glm::make_mat4(&binds.numbers[joint * 16]);
        }
        return joints;
    }

    /// Some exporters leave a skeleton out of the scene.
    glm::dmat4 worldOfJoint(const Value& joint) {
        if (m_shown.contains(joint.whole()))
            return m_shown.at(joint.whole()).world;
        if (m_all.empty())
            m_all = posesOf(m_file, parentlessNodes(m_file));
        if (!m_all.contains(joint.whole()))
            throw joint.damage();
        return m_all.at(joint.whole()).world;
    }

    File& m_file;
    Surfaces m_surfaces;
    NodePoses m_shown, m_all;
    std::vector<Part> m_parts;
};

} // namespace

std::vector<Part> readParts(std::string_view bytes, const Host& host) {
    File file(bytes, host);
    for (const Value& required : file.list("extensionsRequired"))
        if (!isHonoured(required.textOr(""), host))
            throw lacking(required.textOr(""));
    std::vector<Part> parts = SceneWalk(file).parts();
    if (parts.empty())
        throw ModelIssue{ModelIssue::Kind::NoTriangles};
    return parts;
}

} // namespace standee::glb
