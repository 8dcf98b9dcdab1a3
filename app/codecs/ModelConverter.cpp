// The child process of convertModel: the only place where Assimp reads a file.

#include "app/base/Platform.h"
#include "app/base/Tr.h"
#include "app/codecs/GltfConverter.h"
#include "app/codecs/ModelMaterials.h"
#include "app/codecs/ModelsFromBlender.h"
#include "core/assets/MeshEdits.h"
#include "core/base/Files.h"

#include <QFile>

#include <assimp/DefaultIOSystem.h>
#include <assimp/Importer.hpp>
#include <assimp/commonMetaData.h>
#include <assimp/postprocess.h>
#include <assimp/version.h>
#include <glm/gtc/type_ptr.hpp>

#include <span>

namespace standee {
namespace {

/// Records every file that Assimp looks for, and finds files case-insensitively, as Windows would.
class RecordingIoSystem : public Assimp::DefaultIOSystem {
public:
    explicit RecordingIoSystem(ConversionReport& report) : m_report(report) {}

    bool Exists(const char* file) const override { return !record(file).empty(); }
    Assimp::IOStream* Open(const char* file, const char* mode) override {
        return DefaultIOSystem::Open(record(file).c_str(), mode);
    }

private:
    /// Returns the file's real path, or an empty string when there is no such file.
    std::string record(const char* name) const {
        const std::filesystem::path wanted = resolvePath(std::filesystem::current_path(), name);
        const QString file = toQt(anySpelling(wanted).value_or(wanted));
        if (!m_report.digests.contains(file))
            m_report.digests[file] = contentDigest(file);
        return m_report.digests[file].isEmpty() ? "" : file.toStdString();
    }

    ConversionReport& m_report;
};

glm::dmat4 toGlm(const aiMatrix4x4& matrix) {
    return glm::transpose(glm::make_mat4(&matrix.a1));
}

glm::vec3 toGlm(const aiVector3D& vector) {
    return {vector.x, vector.y, vector.z};
}

template <class T>
T metadata(const aiScene& scene, const char* key, T fallback) {
    if (scene.mMetaData)
        scene.mMetaData->Get(key, fallback);
    return fallback;
}

/// The transform into metres with +Y up, for the formats that Assimp does not convert itself.
glm::dmat4 correctionFor(const aiScene& scene, const QString& format) {
    if (format.contains("FBX")) {
        Mat3 axes(0);
        int row = 0;
        for (const std::string axis : {"CoordAxis", "UpAxis", "FrontAxis"}) {
            axes[std::clamp(metadata(scene, axis.c_str(), row), 0, 2)][row] =
                metadata(scene, (axis + "Sign").c_str(), 1);
            ++row;
        }
        const double centimetres = metadata(scene, "UnitScaleFactor", 1.F);
        return {(glm::determinant(axes) == 0 ? Mat3(1) : axes) * (centimetres / 100)};
    }
    for (const char* zUp :
         {"Blender", "Stereolithography", "3mf", "Additive manufacturing", "Valve SMD", "Heightmap", "TrueSpace"})
        if (format.contains(zUp, Qt::CaseInsensitive))
            return {Mat3(1, 0, 0, 0, 0, -1, 0, 1, 0)};
    return {Mat3(1)};
}

glm::dmat4 worldOf(const aiNode* node) {
    glm::dmat4 world(1);
    for (; node; node = node->mParent)
        world = toGlm(node->mTransformation) * world;
    return world;
}

/// Assimp 5.4 leaves a mesh's own transform out of the offset matrices of an FBX file's bones, so skinning would give
/// the model the wrong size and up axis. From that version such a mesh is shown unskinned, in its bind pose.
bool canSkin(const QString& format) {
    return !format.contains("FBX") || std::pair(aiGetVersionMajor(), aiGetVersionMinor()) < std::pair(5U, 4U);
}

std::vector<glm::dmat4> skinningOf(const aiScene& scene, const aiMesh& mesh, const glm::dmat4& correction) {
    std::vector<glm::dmat4> skinning(mesh.HasBones() ? mesh.mNumVertices : 0, glm::dmat4(0));
    for (const aiBone* bone : std::span(mesh.mBones, mesh.mNumBones)) {
        const aiNode* joint = scene.mRootNode->FindNode(bone->mName);
        if (!joint)
            return {};
        const glm::dmat4 matrix = correction * worldOf(joint) * toGlm(bone->mOffsetMatrix);
        for (const aiVertexWeight& weight : std::span(bone->mWeights, bone->mNumWeights))
            if (weight.mVertexId < skinning.size())
                skinning[weight.mVertexId] += static_cast<double>(weight.mWeight) * matrix;
    }
    return skinning;
}

Mesh meshOf(const aiMesh& source, const ModelMaterials::MeshMaterial& shading) {
    Mesh mesh{.vertices = std::vector<MeshVertex>(source.mNumVertices)};
    for (unsigned index = 0; index < source.mNumVertices; ++index) {
        MeshVertex& vertex = mesh.vertices[index];
        vertex.position = toGlm(source.mVertices[index]);
        vertex.normal = source.HasNormals() ? toGlm(source.mNormals[index]) : glm::vec3(0);
        if (shading.imageFile)
            vertex.uv =
                shading.uvTransform * glm::vec3(glm::vec2(toGlm(source.mTextureCoords[shading.uvSet][index])), 1);
        if (shading.isPainted)
            vertex.color = rgbaOf(source.mColors[0][index]);
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces))
        if (const std::span corners(face.mIndices, face.mNumIndices);
            corners.size() == 3 && std::ranges::max(corners) < source.mNumVertices)
            mesh.indices.insert(mesh.indices.end(), corners.begin(), corners.end());
    return mesh;
}

/// One mesh for each material, so that a model of many parts takes few draw calls.
std::vector<TexturedMesh> flatten(const aiScene& scene, const QString& format, ModelMaterials& materials) {
    const glm::dmat4 correction = correctionFor(scene, format);
    std::map<std::tuple<unsigned, bool, bool>, TexturedMesh> joined;
    for (std::vector<const aiNode*> pending{scene.mRootNode}; !pending.empty();) {
        const aiNode* node = pending.back();
        pending.pop_back();
        // Assimp's reader of RAW files leaves gaps among the children.
        if (!node)
            continue;
        pending.insert(pending.end(), node->mChildren, node->mChildren + node->mNumChildren);
        for (const unsigned index : std::span(node->mMeshes, node->mNumMeshes)) {
            const aiMesh& source = *scene.mMeshes[index];
            const ModelMaterials::MeshMaterial shading = materials.materialOf(source);
            const Mesh part =
                posed(meshOf(source, shading), correction * worldOf(node),
                      canSkin(format) ? skinningOf(scene, source, correction) : std::vector<glm::dmat4>());
            if (part.indices.empty())
                continue;
            auto& [whole, image] = joined[{source.mMaterialIndex, shading.imageFile != nullptr, shading.isPainted}];
            whole.material = shading.material;
            image = shading.imageFile;
            appendTriangles(whole, part);
        }
    }
    std::vector<TexturedMesh> meshes;
    meshes.reserve(joined.size());
    for (auto& [key, mesh] : joined)
        meshes.push_back(std::move(mesh));
    return meshes;
}

/// A refusal is thrown, as a ModelIssue.
std::vector<TexturedMesh> readWithAssimp(const QString& file, ConversionReport& report) {
    Assimp::Importer importer;
    importer.SetIOHandler(new RecordingIoSystem(report));
    importer.SetPropertyBool(AI_CONFIG_IMPORT_NO_SKELETON_MESHES, true);
    importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, false);
    const aiScene* scene = importer.ReadFile(file.toStdString(), aiProcess_Triangulate | aiProcess_GenUVCoords |
                                                                     aiProcess_JoinIdenticalVertices);
    if (!scene || !scene->mRootNode)
        throw ModelIssue{ModelIssue::Kind::Unreadable,
                         QString(importer.GetErrorString()).simplified().left(300).toStdString()};
    const QString format = metadata(*scene, AI_METADATA_SOURCE_FORMAT, aiString()).C_Str();
    // From 5.4, Assimp puts an FBX file's up axis into the root's transform, which the file itself cannot set.
    // Clearing it leaves the correction to correctionFor, which then gives the same result with every version.
    if (format.contains("FBX"))
        scene->mRootNode->mTransformation = aiMatrix4x4();
    if (blendVersion(file) >= firstBlenderOfNodes)
        report.warn({ModelIssue::Kind::BlenderNodes});
    const bool isFromBlender = isLinearBlender(metadata(*scene, AI_METADATA_SOURCE_GENERATOR, aiString()).C_Str()) ||
                               std::ranges::any_of(report.digests.keys(), hasBlendersLinearColors);
    ModelMaterials materials(*scene, toPath(file).parent_path(), isFromBlender, report);
    return flatten(*scene, format, materials);
}

ConversionReport convert(const QString& file) {
    ConversionReport report;
    try {
        std::vector<TexturedMesh> meshes = readGltf(file, report);
        if (meshes.empty())
            meshes = readWithAssimp(file, report);
        if (!meshes.empty())
            report.glb = QByteArray::fromStdString(writeGlb(meshes));
    } catch (const ModelIssue& issue) {
        report.refusal = issue;
    } catch (const std::bad_alloc&) {
        report.refusal = {ModelIssue::Kind::TooLarge};
    }
    return report;
}

} // namespace

bool runModelConverter(const QString& file, const QString& reportFile) {
    // Limits memory, since a damaged file can make Assimp allocate all of it, and turns off core dumps.
    platform::confineThisProcess();
    const ConversionReport report = convert(file);
    QFile output(reportFile);
    if (!output.open(QIODevice::WriteOnly | QIODevice::NewOnly))
        return false;
    QDataStream stream(&output);
    stream << report;
    return stream.status() == QDataStream::Ok && output.flush();
}

bool hasModelExtension(const std::filesystem::path& file) {
    static const QStringList patterns = [] {
        std::string list;
        Assimp::Importer().GetExtensionList(list);
        return toQt(list).split(';');
    }();
    return patterns.contains('*' + toQt(file.extension()), Qt::CaseInsensitive);
}

} // namespace standee
