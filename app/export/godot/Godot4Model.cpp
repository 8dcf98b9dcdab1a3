#include "app/export/godot/Godot4Model.h"

#include "app/import/GlbWriter.h"
#include "app/import/Images.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <map>
#include <utility>

namespace standee::godot {
namespace {

constexpr const char* unlitExtension = "KHR_materials_unlit";
/// Godot drops the surfaces of a mesh past this many.
constexpr size_t maxSurfaces = 256;

/// Shares the primitives of the file's one mesh among nodes of these names.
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
    while (names.size() * maxSurfaces < geometry.meshes().size())
        names.push_back(names.front() + std::to_string(names.size() + 1));
    return names;
}

std::string modelFile(const Geometry& geometry, const Model& model) {
    std::map<uint64_t, std::shared_ptr<const std::string>> images;
    std::vector<TexturedMesh> meshes;
    for (const Mesh& mesh : geometry.meshes()) {
        TexturedMesh& tinted = meshes.emplace_back(TexturedMesh{mesh});
        tinted.mesh.material.baseColor *= model.tint.unit();
        if (const auto& texture = mesh.material.texture) {
            auto& image = images[texture->serial()];
            tinted.imageFile = image =
                image ? image : std::make_shared<std::string>(encodePng(toQImage(texture->image())));
        }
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
