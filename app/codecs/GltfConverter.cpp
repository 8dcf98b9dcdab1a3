#include "app/codecs/GltfConverter.h"

#include "app/base/Tr.h"
#include "app/codecs/GltfCompression.h"
#include "app/codecs/Images.h"
#include "app/codecs/ModelFiles.h"
#include "core/assets/MeshEdits.h"
#include "core/base/Files.h"

#include <QFile>

namespace standee {
namespace {

/// The PNG or JPEG file of each picture, by its serial.
using PictureFiles = std::map<uint64_t, std::shared_ptr<const std::string>>;

bool looksLikeGltf(const QString& file) {
    QFile content(file);
    return file.endsWith(".gltf", Qt::CaseInsensitive) || file.endsWith(".glb", Qt::CaseInsensitive) ||
           (content.open(QIODevice::ReadOnly) && content.read(4) == "glTF");
}

glb::Host editorHost(const std::filesystem::path& folder, PictureFiles& files, ConversionReport& report) {
    const auto read = [folder, &report](const std::string& uri) -> std::optional<std::string> {
        if (const auto file = findModelFile(folder, uri, report))
            if (Result<std::string> bytes = readFile(*file))
                return std::move(*bytes);
        return std::nullopt;
    };
    const auto decode = [&files](std::string_view bytes, const std::string& name) -> std::optional<Picture> {
        std::optional<ModelTexture> texture = decodeModelTexture(bytes, pathFromUtf8(name));
        if (!texture)
            return std::nullopt;
        Picture picture(std::make_shared<const Image>(std::move(texture->image)));
        if (!texture->portableFile.empty())
            files[picture.serial()] = std::make_shared<const std::string>(std::move(texture->portableFile));
        return picture;
    };
    return {.readFile = read,
            .decodeImage = decode,
            .report = [&report](const ModelIssue& issue) { report.warn(issue); },
            .decodesWebp = true,
            .decodeMeshopt = decodeMeshopt,
            .decodeDraco = decodeDraco};
}

std::vector<TexturedMesh> joinedByMaterial(const std::vector<glb::Part>& parts, PictureFiles& files) {
    std::map<std::optional<size_t>, Mesh> joined;
    for (const glb::Part& part : parts) {
        Mesh& whole = joined[part.material];
        whole.material = part.mesh.material;
        appendTriangles(whole, part.mesh);
    }
    std::vector<TexturedMesh> meshes;
    for (auto& entry : joined) {
        TexturedMesh& added = meshes.emplace_back(TexturedMesh{std::move(entry.second)});
        if (const std::optional<Picture>& texture = added.mesh.material.texture) {
            std::shared_ptr<const std::string>& file = files[texture->serial()];
            if (!file)
                file = std::make_shared<const std::string>(encodePng(toQImage(texture->page())));
            added.imageFile = file;
        }
    }
    return meshes;
}

} // namespace

std::vector<TexturedMesh> readGltf(const QString& file, ConversionReport& report) {
    if (!looksLikeGltf(file))
        return {};
    report.digests[file] = contentDigest(file);
    const Result<std::string> bytes = readFile(toPath(file));
    if (!bytes)
        throw ModelIssue{ModelIssue::Kind::Unreadable, bytes.error().str()};
    PictureFiles files;
    try {
        return joinedByMaterial(glb::readParts(*bytes, editorHost(toPath(file).parent_path(), files, report)), files);
    } catch (const ModelIssue& issue) {
        if (issue.kind != ModelIssue::Kind::OtherGltfVersion)
            throw;
        return {};
    }
}

} // namespace standee
