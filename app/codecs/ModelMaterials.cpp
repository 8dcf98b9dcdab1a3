#include "app/codecs/ModelMaterials.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/codecs/PixelArt.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"

#include <glm/gtx/matrix_transform_2d.hpp>

#include <span>

namespace standee {
namespace {

template <class T>
T property(const aiMaterial& material, const char* key, unsigned type, unsigned index, T fallback) {
    material.Get(key, type, index, fallback);
    return fallback;
}

std::string textureName(const aiMaterial& material, aiTextureType type) {
    return property(material, AI_MATKEY_TEXTURE(type, 0), aiString()).C_Str();
}

Wrap wrapOf(int mode) {
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return Wrap::Clamp;
    return mode == aiTextureMapMode_Mirror ? Wrap::Mirror : Wrap::Repeat;
}

/// Guesses the alpha mode from a texture. One with few partly transparent texels, such as foliage, looks better as a
/// cutout than blended.
AlphaMode alphaModeOf(const Image& image) {
    size_t clear = 0, partial = 0;
    for (const Color texel : image.texels) {
        clear += texel.a < 16 ? 1 : 0;
        partial += texel.a >= 16 && texel.a < 240 ? 1 : 0;
    }
    // An alpha channel that is all zero is unused, not a fully transparent texture.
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

/// Assimp's UV transforms rotate about the centre of the texture.
glm::mat3 matrixOf(const aiUVTransform& transform) {
    const glm::vec2 shift(transform.mTranslation.x, transform.mTranslation.y), middle(0.5F);
    const glm::vec2 scale(transform.mScaling.x, transform.mScaling.y);
    const glm::mat3 one(1), flip(1, 0, 0, 0, -1, 0, 0, 1, 1);
    return flip * glm::translate(one, shift + middle) * glm::rotate(one, transform.mRotation) *
           glm::translate(one, -middle) * glm::scale(one, scale);
}

void readMapping(const aiMaterial& source, aiTextureType type, ModelMaterials::MeshMaterial& shading) {
    shading.material.wrap = {wrapOf(property(source, AI_MATKEY_MAPPINGMODE_U(type, 0), 0)),
                             wrapOf(property(source, AI_MATKEY_MAPPINGMODE_V(type, 0), 0))};
    shading.uvSet = static_cast<unsigned>(property(source, AI_MATKEY_UVWSRC(type, 0), 0));
    shading.uvTransform = matrixOf(property(source, AI_MATKEY_UVTRANSFORM(type, 0), aiUVTransform()));
}

/// Assimp makes one up, in grey, for a mesh that has none.
bool isMadeUp(const aiMaterial& material) {
    const std::string name = material.GetName().C_Str();
    return name.empty() || name == AI_DEFAULT_MATERIAL_NAME;
}

/// A layer of vertex colours that was never painted is white. Where only other objects of an OBJ file have colours,
/// Assimp makes up a layer of zeros, or in newer versions a black one.
bool isPainted(const aiMesh& mesh, const aiMaterial& material) {
    // White may have lost a step on its way through bytes.
    constexpr float white = 0.99F;
    const auto isWhite = [](const aiColor4D& color) { return std::min({color.r, color.g, color.b}) >= white; };
    const auto isZero = [hasMaterial = !isMadeUp(material)](const aiColor4D& color) {
        return color == aiColor4D(0) || (hasMaterial && color == aiColor4D(0, 0, 0, 1));
    };
    const std::span colors(mesh.mColors[0], mesh.HasVertexColors(0) ? mesh.mNumVertices : 0);
    return !std::ranges::all_of(colors, isZero) && (isMadeUp(material) || !std::ranges::all_of(colors, isWhite));
}

} // namespace

ModelMaterials::MeshMaterial ModelMaterials::materialOf(const aiMesh& mesh) {
    const aiMaterial& source = *m_scene.mMaterials[mesh.mMaterialIndex];
    MeshMaterial shading;
    Material& material = shading.material;
    shading.isPainted = isPainted(mesh, source);
    const auto type =
        source.GetTextureCount(aiTextureType_DIFFUSE) > 0 ? aiTextureType_DIFFUSE : aiTextureType_BASE_COLOR;
    if (mesh.HasTextureCoords(0)) {
        const Texture& found = texture(textureName(source, type), textureName(source, aiTextureType_OPACITY));
        shading.imageFile = found.file;
        material.alphaMode = found.alphaMode;
        material.filter = found.filter;
        material.mipmaps = found.mipmaps;
        readMapping(source, type, shading);
        if (!mesh.HasTextureCoords(shading.uvSet))
            shading.uvSet = 0;
    }
    // A texture or vertex colours replace the diffuse colour, which exporters often leave at a default grey.
    if (!(shading.imageFile && source.GetTextureCount(type) > 0) && !shading.isPainted)
        material.baseColor = colorOf(source);
    // Exporters disagree on whether opacity 0 means transparent or opaque. An invisible material is unlikely, so it
    // counts as opaque.
    const float opacity = property(source, AI_MATKEY_OPACITY, 1.F);
    material.baseColor.a = opacity > 0 && opacity < 0.99F ? opacity : 1;
    if (material.baseColor.a < 1)
        material.alphaMode = AlphaMode::Translucent;
    return shading;
}

glm::vec4 ModelMaterials::colorOf(const aiMaterial& material) const {
    glm::vec4 color = rgbaOf(property(material, AI_MATKEY_COLOR_DIFFUSE, aiColor4D(1)));
    if (!m_isFromBlender)
        return color;
    if (material.GetTextureCount(aiTextureType_EMISSIVE) == 0)
        color += rgbaOf(property(material, AI_MATKEY_COLOR_EMISSIVE, aiColor4D(0)));
    return storedFromLinear(color);
}

const ModelMaterials::Texture& ModelMaterials::texture(const std::string& name, const std::string& mask) {
    // Flat colours with hard edges also pass for pixel art. In a larger texture they would shimmer without mipmaps.
    constexpr int largestWithoutMipmaps = 256;
    const auto added = m_textures.try_emplace({name, mask});
    Texture& result = added.first->second;
    if (!added.second)
        return result;
    std::optional<ModelTexture> read = readTexture(name);
    if (const auto alpha = mask == name ? std::nullopt : readTexture(mask)) {
        read = ModelTexture{read ? std::move(read->image) : Image(alpha->image.size, Color{})};
        applyMask(read->image, alpha->image);
    }
    if (!read)
        return result;
    const Image& image = read->image;
    const bool isSharp = isPixelArt(image);
    result = {std::make_shared<std::string>(read->portableFile.empty() ? encodePng(toQImage(image))
                                                                       : std::move(read->portableFile)),
              alphaModeOf(image), isSharp ? Filter::Nearest : Filter::Linear,
              !isSharp || std::max(image.size.x, image.size.y) > largestWithoutMipmaps};
    return result;
}

std::optional<ModelTexture> ModelMaterials::readTexture(const std::string& name) {
    if (name.empty())
        return std::nullopt;
    const aiTexture* embedded = m_scene.GetEmbeddedTexture(name.c_str());
    if (embedded && embedded->mHeight > 0)
        return ModelTexture{
            toImage(QImage(reinterpret_cast<const uchar*>(embedded->pcData), static_cast<int>(embedded->mWidth),
                           static_cast<int>(embedded->mHeight), QImage::Format_ARGB32))};
    const auto file = embedded ? pathFromUtf8("embedded." + std::string(embedded->achFormatHint))
                               : findModelFile(m_folder, name, m_report);
    if (!file) {
        m_report.warn({ModelIssue::Kind::MissingTexture, name});
        return std::nullopt;
    }
    const auto content =
        embedded ? std::string(reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth) : readFile(*file);
    std::optional<ModelTexture> decoded = content ? decodeModelTexture(*content, *file) : std::nullopt;
    if (!decoded)
        m_report.warn({ModelIssue::Kind::UnreadableTexture, name});
    return decoded;
}

glm::vec4 rgbaOf(const aiColor4D& color) {
    const glm::vec4 given(color.r, color.g, color.b, color.a);
    return glm::any(glm::isnan(given)) ? glm::vec4(1) : given;
}

} // namespace standee
