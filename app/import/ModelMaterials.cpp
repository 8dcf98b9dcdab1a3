#include "app/import/ModelMaterials.h"

#include "app/base/Tr.h"
#include "app/import/Images.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"

#include <QDir>
#include <QUrl>

#include <assimp/GltfMaterial.h>
#include <glm/gtx/matrix_transform_2d.hpp>

namespace standee {
namespace {

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T otherwise) {
    material.Get(key, type, index, otherwise);
    return otherwise;
}

std::string textureName(const aiMaterial& material, aiTextureType type) {
    return property(material, AI_MATKEY_TEXTURE(type, 0), aiString()).C_Str();
}

Wrap wrapOf(int mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

/// Leaves and fences have a soft edge at most, and look better cut out than sorted.
AlphaMode alphaModeOf(const Image& image) {
    size_t clear = 0, partial = 0;
    for (const Color texel : image.texels) {
        clear += texel.a < 16 ? 1 : 0;
        partial += texel.a >= 16 && texel.a < 240 ? 1 : 0;
    }
    // An alpha channel that is all zero was never meant to be read.
    if (clear + partial == 0 || clear == image.texels.size())
        return AlphaMode::Opaque;
    return partial * 4 > image.texels.size() - clear ? AlphaMode::Translucent : AlphaMode::Cutout;
}

void applyMask(Image& image, const Image& mask) {
    const bool byAlpha = alphaModeOf(mask) != AlphaMode::Opaque;
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x) {
            const Color texel = mask.at(x * mask.size.x / image.size.x, y * mask.size.y / image.size.y);
            image.at(x, y).a = byAlpha ? texel.a : texel.g;
        }
}

/// Assimp's transforms turn about the middle of the texture.
glm::mat3 matrixOf(const aiUVTransform& transform, bool isGltf) {
    const glm::vec2 shift(transform.mTranslation.x, transform.mTranslation.y), middle(0.5F);
    const glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
    const glm::mat3 one(1), flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    if (!isGltf)
        return flip * glm::translate(one, shift + middle) * glm::rotate(one, transform.mRotation) *
               glm::translate(one, -middle) * glm::scale(one, scale);
    // This undoes Assimp's conversion, which does not keep the mapping when a turn and a scale come together.
    const float cos = std::cos(transform.mRotation), sin = -std::sin(transform.mRotation);
    const glm::vec2 offset(shift.x - scale.x / 2 * (sin - cos + 1),
                           scale.y / 2 * (sin + cos - 1) + 1 - scale.y - shift.y);
    return glm::translate(one, offset) * glm::rotate(one, transform.mRotation) * glm::scale(one, scale) * flip;
}

void readSampling(const aiMaterial& source, aiTextureType type, bool isGltf, ModelMaterials::Drawable& look) {
    constexpr int nearest = 9728, linear = 9729;
    const int shrinking = property(source, AI_MATKEY_GLTF_MAPPINGFILTER_MIN(type, 0), 0);
    look.material.mipmaps = shrinking != nearest && shrinking != linear;
    if (property(source, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(type, 0), 0) == nearest)
        look.material.filter = Filter::Nearest;
    look.material.wrap = {wrapOf(property(source, AI_MATKEY_MAPPINGMODE_U(type, 0), 0)),
                          wrapOf(property(source, AI_MATKEY_MAPPINGMODE_V(type, 0), 0))};
    look.uvSet = static_cast<unsigned>(property(source, AI_MATKEY_UVWSRC(type, 0), 0));
    look.uvTransform = matrixOf(property(source, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform()), isGltf);
}

} // namespace

ModelMaterials::Drawable ModelMaterials::drawableOf(const aiMesh& mesh) {
    const aiMaterial& source = *m_scene.mMaterials[mesh.mMaterialIndex];
    Drawable look;
    Material& material = look.material;
    material.baseColor = storedColor(property(source, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)));
    const auto type =
        source.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
    if (mesh.HasTextureCoords(0)) {
        const Texture& found = texture(textureName(source, type), textureName(source, aiTextureType_OPACITY));
        look.imageFile = found.file;
        material.alphaMode = found.alphaMode;
        readSampling(source, type, m_isGltf, look);
        if (!mesh.HasTextureCoords(look.uvSet))
            look.uvSet = 0;
    }
    if (const std::string stated = property(source, AI_MATKEY_GLTF_ALPHAMODE, aiString()).C_Str(); !stated.empty()) {
        material.alphaMode = stated == "MASK" ? AlphaMode::Cutout : AlphaMode::Opaque;
        if (stated == "BLEND")
            material.alphaMode = AlphaMode::Translucent;
        material.alphaCutoff = property(source, AI_MATKEY_GLTF_ALPHACUTOFF, 0.5F);
        return look;
    }
    // Outside glTF, a texture or vertex colours take the place of the colour, which exporters leave at some grey.
    if ((look.imageFile && source.GetTextureCount(type) > 0) || mesh.HasVertexColors(0))
        material.baseColor = glm::vec4(1);
    // Exporters disagree on whether 0 means clear or solid, and nobody models what cannot be seen.
    const float opacity = property(source, AI_MATKEY_OPACITY, 1.F);
    material.baseColor.a = opacity > 0 && opacity < 0.99F ? opacity : 1;
    if (material.baseColor.a < 1)
        material.alphaMode = AlphaMode::Translucent;
    return look;
}

glm::vec4 ModelMaterials::storedColor(const aiColor4D& color) const {
    const glm::vec4 given(color.r, color.g, color.b, color.a);
    if (glm::any(glm::isnan(given)))
        return glm::vec4(1);
    return m_isGltf ? storedFromLinear(given) : given;
}

const ModelMaterials::Texture& ModelMaterials::texture(const std::string& name, const std::string& mask) {
    const auto [entry, isNew] = m_textures.try_emplace({name, mask});
    if (!isNew)
        return entry->second;
    std::string bytes, maskBytes;
    std::optional<Image> image = readTexture(name, bytes);
    if (const auto alpha = mask == name ? std::nullopt : readTexture(mask, maskBytes)) {
        if (!image)
            image.emplace(alpha->size, Color{});
        applyMask(*image, *alpha);
        bytes.clear();
    }
    if (image)
        entry->second = {std::make_shared<std::string>(bytes.empty() ? encodePng(toQImage(*image)) : std::move(bytes)),
                         alphaModeOf(*image)};
    return entry->second;
}

std::optional<Image> ModelMaterials::readTexture(const std::string& name, std::string& bytes) {
    if (name.empty())
        return std::nullopt;
    const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.c_str());
    if (embedded && embedded->mHeight > 0)
        return toImage(QImage(reinterpret_cast<const uchar*>(embedded->pcData), static_cast<int>(embedded->mWidth),
                              static_cast<int>(embedded->mHeight), QImage::Format_ARGB32));
    const auto file =
        embedded ? std::filesystem::path("embedded." + std::string(embedded->achFormatHint)) : findTexture(name);
    if (!file) {
        m_report.missingTextures.append(toQt(name));
        return std::nullopt;
    }
    auto content =
        embedded ? std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth) : readFile(*file);
    if (content && (content->starts_with("\x89PNG") || content->starts_with("\xff\xd8")))
        if (auto plain = decodeImage(*content)) {
            bytes = std::move(*content);
            return std::move(*plain);
        }
    if (auto image = content ? readImage(*content, *file) : content.error())
        return std::move(*image);
    m_report.unreadableTextures.append(toQt(name));
    return std::nullopt;
}

std::optional<std::filesystem::path> ModelMaterials::findTexture(const std::string& name) {
    const QString written = toQt(name).trimmed().replace('\\', '/');
    for (const QString& spelling : {written, QUrl::fromPercentEncoding(written.toUtf8())}) {
        // Models name textures by their author's paths, of which only the end still holds.
        QStringList candidates;
        for (QStringList parts = spelling.split('/'); !parts.empty(); parts.removeFirst())
            candidates.append(parts.join('/'));
        for (const char* usual : {"textures/", "../textures/"})
            candidates.append(usual + spelling.section('/', -1));
        for (const QString& candidate : candidates) {
            const std::filesystem::path wanted = resolvePath(m_folder, candidate.toStdString());
            const std::filesystem::path file = anySpelling(wanted).value_or(wanted);
            m_report.digests[toQt(file)] = contentDigest(toQt(file));
            if (!m_report.digests[toQt(file)].isEmpty())
                return file;
        }
    }
    return std::nullopt;
}

} // namespace standee
