#include "app/export/godot/Godot4Model.h"

#include "core/assets/Glb.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <utility>

namespace standee::godot {
namespace {

constexpr const char* unlitExtension = "KHR_materials_unlit";

/// Splits the file's single mesh into one node for each name, each with at most maxSurfaces primitives.
void nameNodes(QJsonObject& gltf, const std::vector<std::string>& names) {
    const QVariantList primitives = std::as_const(gltf)["meshes"][0]["primitives"].toArray().toVariantList();
    QJsonArray meshes, nodes, roots;
    for (const std::string& name : names) {
        const qsizetype index = nodes.size(), count = maxSurfaces;
        meshes.append(QJsonObject{{"primitives", QJsonArray::fromVariantList(primitives.mid(index * count, count))}});
        nodes.append(QJsonObject{{"name", QString::fromStdString(name)}, {"mesh", index}});
        roots.append(index);
    }
    gltf["meshes"] = meshes;
    gltf["nodes"] = nodes;
    gltf["scenes"] = QJsonArray{QJsonObject{{"nodes", roots}}};
}

void makeUnlit(QJsonObject& gltf) {
    QJsonArray materials;
    for (const auto each : gltf["materials"].toArray()) {
        QJsonObject material = each.toObject();
        material["extensions"] = QJsonObject{{unlitExtension, QJsonObject()}};
        materials.append(material);
    }
    gltf["materials"] = materials;
    gltf["extensionsUsed"] = QJsonArray{unlitExtension};
}

} // namespace

std::vector<std::string> meshNodeNames(const Geometry& geometry) {
    std::vector<std::string> names{"StandeeMesh"};
    for (const size_t surfaces = geometry.meshes().size(); names.size() * maxSurfaces < surfaces;)
        names.push_back(names.front() + std::to_string(names.size() + 1));
    return names;
}

std::string modelFile(const Geometry& geometry, const Model& model, TextureEncoder& encoder) {
    std::vector<TexturedMesh> meshes = encoder.texturedMeshes(geometry);
    for (TexturedMesh& each : meshes) {
        each.mesh.material.baseColor *= model.tint.unit();
        // Godot keeps eight bits of a vertex colour, too few for linear light. This cancels the writer's conversion.
        for (MeshVertex& vertex : each.mesh.vertices)
            vertex.color = storedFromLinear(vertex.color);
    }
    std::string glb = writeGlb(meshes);

    constexpr size_t fileLengthAt = 8, jsonLengthAt = 12, jsonAt = 20;
    const auto length = qFromLittleEndian<quint32>(&glb[jsonLengthAt]);
    QJsonObject gltf = QJsonDocument::fromJson(QByteArray(&glb[jsonAt], length)).object();
    nameNodes(gltf, meshNodeNames(geometry));
    if (model.unlit)
        makeUnlit(gltf);
    std::string json = QJsonDocument(gltf).toJson(QJsonDocument::Compact).toStdString();
    json.append(-json.size() % 4, ' ');
    glb.replace(jsonAt, length, json);
    qToLittleEndian(static_cast<quint32>(json.size()), &glb[jsonLengthAt]);
    qToLittleEndian(static_cast<quint32>(glb.size()), &glb[fileLengthAt]);
    return glb;
}

} // namespace standee::godot
