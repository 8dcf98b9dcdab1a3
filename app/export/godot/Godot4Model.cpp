#include "app/export/godot/Godot4Model.h"

#include "app/import/GlbWriter.h"
#include "app/import/Images.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

#include <map>

namespace standee::godot {
namespace {

constexpr const char* unlitExtension = "KHR_materials_unlit";

void amend(QJsonObject& gltf, bool unlit) {
    gltf["nodes"] = QJsonArray{QJsonObject{{"name", meshNodeName}, {"mesh", 0}}};
    if (!unlit)
        return;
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
    amend(gltf, model.unlit);
    std::string json = QJsonDocument(gltf).toJson(QJsonDocument::Compact).toStdString();
    json.append(-json.size() % 4, ' ');
    glb.replace(jsonAt, length, json);
    qToLittleEndian(static_cast<quint32>(json.size()), &glb[jsonLengthAt]);
    qToLittleEndian(static_cast<quint32>(glb.size()), &glb[fileLengthAt]);
    return glb;
}

} // namespace standee::godot
