#include "core/assets/Glb.h"

#include "core/assets/GlbData.h"

#include <glm/gtc/color_space.hpp>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>

#include <numeric>

namespace standee {
namespace {

using namespace glb;

glm::dmat4 localMatrix(const tinygltf::Node& node) {
    if (node.matrix.size() == 16)
        return glm::make_mat4(node.matrix.data());
    glm::dmat4 matrix(1);
    if (node.translation.size() == 3)
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    if (const auto& turn = node.rotation; turn.size() == 4)
        matrix *= glm::mat4_cast(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
    return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

/// The world matrix of each node of the scene, by its index.
using Poses = std::map<int, glm::dmat4>;

Poses posesOf(const tinygltf::Model& model) {
    std::vector<std::pair<int, glm::dmat4>> waiting;
    for (const int root : item(model.scenes, std::max(model.defaultScene, 0), "scenes").nodes)
        waiting.emplace_back(root, 1);
    Poses poses;
    while (!waiting.empty()) {
        const auto [index, parent] = waiting.back();
        waiting.pop_back();
        const tinygltf::Node& node = item(model.nodes, index, "nodes");
        const glm::dmat4 world = parent * localMatrix(node);
        if (!poses.emplace(index, world).second)
            throw damaged("nodes");
        for (const int child : node.children)
            waiting.emplace_back(child, world);
    }
    return poses;
}

std::vector<glm::dmat4> jointMatrices(const tinygltf::Model& model, const tinygltf::Skin& skin, const Poses& poses) {
    std::vector<glm::dmat4> joints;
    joints.reserve(skin.joints.size());
    for (const int joint : skin.joints)
        joints.push_back(poses.contains(joint) ? poses.at(joint) : glm::dmat4(1));
    if (skin.inverseBindMatrices >= 0) {
        const Elements binds(model, skin.inverseBindMatrices, 16, 16);
        for (size_t index = 0; index < std::min(joints.size(), binds.size()); ++index)
            joints[index] *= glm::make_mat4(&binds.numbers[index * 16]);
    }
    return joints;
}

std::vector<uint32_t> trianglesOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive, size_t vertices) {
    std::vector<double> order(vertices);
    std::iota(order.begin(), order.end(), 0.);
    if (primitive.indices >= 0)
        order = Elements(model, primitive.indices, 1, 1).numbers;
    std::vector<uint32_t> indices;
    for (size_t at = 0; at + 2 < order.size(); at += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        std::array corners{primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : at, at + 1, at + 2};
        if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && at % 2 == 1)
            std::swap(corners[1], corners[2]);
        for (const size_t corner : corners) {
            if (!(order[corner] >= 0 && order[corner] < static_cast<double>(vertices)))
                throw damaged("indices");
            indices.push_back(static_cast<uint32_t>(order[corner]));
        }
    }
    return indices;
}

Mesh readMesh(const tinygltf::Model& model, const tinygltf::Primitive& primitive, const Surface& surface,
              const glm::dmat4& world, const std::vector<glm::dmat4>& joints) {
    const auto attribute = [&](const std::string& name, size_t width) -> std::optional<Elements> {
        const auto found = primitive.attributes.find(name);
        if (found == primitive.attributes.end())
            return std::nullopt;
        return Elements(model, found->second, width, 4);
    };
    const auto positions = attribute("POSITION", 3), normals = attribute("NORMAL", 3), colors = attribute("COLOR_0", 3),
               uvs = attribute("TEXCOORD_" + std::to_string(surface.uvSet), 2), bones = attribute("JOINTS_0", 4),
               weights = attribute("WEIGHTS_0", 4);
    if (!positions)
        return {};
    Mesh mesh{std::vector<MeshVertex>(positions->size()), trianglesOf(model, primitive, positions->size()),
              surface.material};
    for (size_t index = 0; index < mesh.vertices.size(); ++index) {
        MeshVertex& vertex = mesh.vertices[index];
        vertex = {(*positions)[index], normals ? (*normals)[index] : Vec4(0),
                  uvs ? surface.uvTransform * Vec3(Vec2((*uvs)[index]), 1) : Vec3(0),
                  colors ? storedFromLinear((*colors)[index]) : glm::vec4(1)};
    }
    if (joints.empty() || !bones || !weights)
        return posed(std::move(mesh), world);
    std::vector<glm::dmat4> skinning(mesh.vertices.size(), glm::dmat4(0));
    for (size_t index = 0; index < skinning.size(); ++index)
        for (int part = 0; part < 4; ++part)
            if (const double weight = (*weights)[index][part]; weight > 0)
                skinning[index] += weight * item(joints, static_cast<int>((*bones)[index][part]), "joints");
    return posed(std::move(mesh), world, skinning);
}

/// Images are decoded later, and only those that give a base colour.
bool keepImageBytes(tinygltf::Image* image, int, std::string*, std::string*, int, int, const unsigned char* bytes,
                    int size, void*) {
    if (image->bufferView < 0)
        image->image.assign(bytes, bytes + size);
    return true;
}

std::vector<Mesh> readMeshes(const tinygltf::Model& model) {
    for (const std::string& extension : model.extensionsRequired)
        if (extension.ends_with("_compression") || extension.ends_with("_basisu") || extension.ends_with("_webp"))
            throw Refusal{Text::tr("it is compressed with %1; export a bundle, which converts it").arg(extension)};
    const std::vector<Surface> surfaces = readSurfaces(model);
    const Poses poses = posesOf(model);
    std::vector<Mesh> meshes;
    for (const auto& [index, world] : poses) {
        const tinygltf::Node& node = item(model.nodes, index, "nodes");
        if (node.mesh < 0)
            continue;
        std::vector<glm::dmat4> joints;
        if (node.skin >= 0)
            joints = jointMatrices(model, item(model.skins, node.skin, "skins"), poses);
        for (const tinygltf::Primitive& primitive : item(model.meshes, node.mesh, "meshes").primitives) {
            if (primitive.mode < TINYGLTF_MODE_TRIANGLES)
                continue;
            const Surface surface =
                primitive.material < 0 ? Surface{} : item(surfaces, primitive.material, "materials");
            if (Mesh mesh = readMesh(model, primitive, surface, world, joints); !mesh.indices.empty())
                meshes.push_back(std::move(mesh));
        }
    }
    return meshes;
}

} // namespace

Result<Geometry> readGlb(std::string_view bytes, const std::filesystem::path& folder) {
    tinygltf::TinyGLTF parser;
    parser.SetImageLoader(keepImageBytes, nullptr);
    tinygltf::Model model;
    std::string error, warning;
    try {
        if (!parser.LoadBinaryFromMemory(&model, &error, &warning, reinterpret_cast<const unsigned char*>(bytes.data()),
                                         static_cast<unsigned>(bytes.size()), folder.string()))
            return Text::tr("it is not a valid GLB file: %1").arg(error.substr(0, error.find('\n')));
        std::vector<Mesh> meshes = readMeshes(model);
        if (meshes.empty())
            return Text::tr("the model has no triangles");
        return Geometry(std::move(meshes));
    } catch (const Refusal& refusal) {
        return refusal.cause;
    } catch (const std::exception& exception) {
        return Text::tr("it is not a valid GLB file: %1").arg(std::string_view(exception.what()));
    }
}

glm::vec4 storedFromLinear(const glm::vec4& color) {
    // GLM's own exponent is rounded, so it is given; and its curve ends just short of white.
    const glm::vec4 stored = glm::convertLinearToSRGB(color, 2.4F);
    return glm::mix(stored, glm::vec4(1), glm::greaterThanEqual(color, glm::vec4(1)));
}

glm::vec4 linearFromStored(const glm::vec4& color) {
    const glm::vec4 linear = glm::convertSRGBToLinear(glm::clamp(color, 0.F, 1.F));
    return glm::mix(linear, glm::vec4(1), glm::greaterThanEqual(color, glm::vec4(1)));
}

} // namespace standee
