#include "core/assets/GlbMaterials.h"

#include "core/assets/Glb.h"
#include "core/base/Files.h"

#include <algorithm>
#include <cmath>

namespace standee::glb {
namespace {

Wrap wrapOf(const Value& mode) {
    constexpr size_t clampToEdge = 33071, mirroredRepeat = 33648;
    if (mode.wholeOr(0) == clampToEdge)
        return Wrap::Clamp;
    return mode.wholeOr(0) == mirroredRepeat ? Wrap::Mirror : Wrap::Repeat;
}

void readSampler(const Value& sampler, Material& material) {
    constexpr double nearest = 9728, linear = 9729;
    const double minFilter = sampler["minFilter"].numberOr(0);
    material.filter = sampler["magFilter"].numberOr(0) == nearest ? Filter::Nearest : Filter::Linear;
    material.mipmaps = minFilter != nearest && minFilter != linear;
    material.wrap = {wrapOf(sampler["wrapS"]), wrapOf(sampler["wrapT"])};
}

Mapping mappingOf(const Value& info) {
    const Value transform = info.extension("KHR_texture_transform");
    const Vec4 offset = transform["offset"].vectorOr(Vec4(0)), scale = transform["scale"].vectorOr(Vec4(1));
    const double angle = transform["rotation"].numberOr(0), cos = std::cos(angle), sin = std::sin(angle);
    return {transform["texCoord"].wholeOr(info["texCoord"].wholeOr(0)),
            {cos * scale.x, -sin * scale.x, 0, sin * scale.y, cos * scale.y, 0, offset.x, offset.y, 1}};
}

/// A texture that is multiplied by a factor, in linear light.
class TintedTexture {
public:
    /// With no picture, it is the factor everywhere.
    TintedTexture(const std::optional<Picture>& picture, const Vec4& factor)
        : m_image(picture ? picture->page() : Sheet::white().pictures().front().page()) {
        for (size_t level = 0; level < m_levels.size(); ++level)
            m_levels[level] = linearFromStored(glm::vec4(static_cast<float>(level) / 255)) * glm::vec4(factor);
    }

    glm::ivec2 size() const { return m_image.size; }
    /// As if it were stretched to `whole`.
    glm::vec4 at(int x, int y, glm::ivec2 whole) const {
        const Color texel = m_image.at(x * m_image.size.x / whole.x, y * m_image.size.y / whole.y);
        return {m_levels[texel.r].r, m_levels[texel.g].g, m_levels[texel.b].b, m_levels[texel.a].a};
    }

private:
    const Image& m_image;
    std::array<glm::vec4, 256> m_levels{};
};

Picture sumOf(const TintedTexture& first, const TintedTexture& second, glm::ivec2 size) {
    Image sum(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const glm::u8vec4 texel(storedFromLinear(first.at(x, y, size) + second.at(x, y, size)) * 255.F + 0.5F);
            sum.at(x, y) = {texel.r, texel.g, texel.b, texel.a};
        }
    return Picture(std::make_shared<const Image>(std::move(sum)));
}

} // namespace

const Surface& Surfaces::at(const Value& index) {
    static const Surface plain;
    if (!index)
        return plain;
    if (!m_surfaces.contains(index.whole()))
        m_surfaces.emplace(index.whole(), read(m_file.item("materials", index)));
    return m_surfaces.at(index.whole());
}

Surface Surfaces::read(const Value& material) {
    const Value base = material["pbrMetallicRoughness"];
    const Value older = material.extension("KHR_materials_pbrSpecularGlossiness");
    const Vec4 factor =
        glm::clamp((older ? older["diffuseFactor"] : base["baseColorFactor"]).vectorOr(Vec4(1)), 0., 1.);
    Surface surface = textured(older["diffuseTexture"] ? older["diffuseTexture"] : base["baseColorTexture"]);
    Material& result = surface.material;
    result.baseColor = storedFromLinear(factor);
    if (material.extension("KHR_materials_unlit"))
        m_file.host().report({ModelIssue::Kind::Unlit});
    else
        addEmission(material, factor, surface);

    const std::string_view alphaMode = material["alphaMode"].textOr("OPAQUE");
    result.alphaCutoff = static_cast<float>(material["alphaCutoff"].numberOr(0.5));
    if (alphaMode == "MASK") {
        result.alphaMode = AlphaMode::Cutout;
        return surface;
    }
    if (alphaMode == "BLEND") {
        result.alphaMode = AlphaMode::Translucent;
    } else {
        result.baseColor.a = 1;
        if (result.texture)
            result.texture = withoutAlpha(*result.texture);
    }
    // Nothing is reflected or refracted here, so the clearest glass keeps some opacity to be seen by.
    constexpr double mostTransparency = 0.75;
    const Value glass = material.extension("KHR_materials_transmission");
    if (const double share = glass["transmissionFactor"].numberOr(0); share > 0 && !glass["transmissionTexture"]) {
        result.alphaMode = AlphaMode::Translucent;
        result.baseColor.a *= static_cast<float>(1 - mostTransparency * std::min(share, 1.));
    }
    return surface;
}

Surface Surfaces::textured(const Value& info) {
    if (!info)
        return {};
    Surface surface{.mapping = mappingOf(info)};
    const Value& texture = m_file.item("textures", info["index"]);
    if (texture["sampler"])
        readSampler(m_file.item("samplers", texture["sampler"]), surface.material);
    const Value index = imageIndexOf(texture);
    if (!index) {
        m_file.host().report({ModelIssue::Kind::MissingTexture, texture.name()});
        return surface;
    }
    if (!m_images.contains(index.whole()))
        m_images.emplace(index.whole(), readImage(m_file.item("images", index)));
    surface.material.texture = m_images.at(index.whole());
    return surface;
}

Value Surfaces::imageIndexOf(const Value& texture) const {
    if (Value webp = texture.extension(webpExtension)["source"]; webp && m_file.host().decodesWebp)
        return webp;
    if (!texture["source"])
        for (const std::string_view format : std::array<std::string_view, 4>{webpExtension, "KHR_texture_basisu",
                                                                             "EXT_texture_avif", "MSFT_texture_dds"})
            if (texture.extension(format))
                throw lacking(format);
    return texture["source"];
}

std::optional<Picture> Surfaces::readImage(const Value& image) {
    const Host& host = m_file.host();
    const std::string_view uri = image["uri"].textOr("");
    const std::string name = uri.empty() || isDataUri(uri) ? image.name() : std::string(uri);
    const std::optional<std::string> bytes =
        image["bufferView"] ? std::string(m_file.view(image["bufferView"])) : m_file.contentOf(image["uri"]);
    if (!bytes) {
        host.report({ModelIssue::Kind::MissingTexture, name});
        return std::nullopt;
    }
    std::optional<Picture> picture = host.decodeImage(*bytes, name);
    if (picture)
        spendOn(picture->size());
    else
        host.report({ModelIssue::Kind::UnreadableTexture, name});
    return picture;
}

Picture Surfaces::withoutAlpha(const Picture& picture) {
    const auto [known, isNew] = m_opaqueImages.try_emplace(picture.serial(), picture);
    if (isNew && std::ranges::any_of(picture.page().texels, [](Color texel) { return texel.a != 255; })) {
        Image opaque = picture.page();
        for (Color& texel : opaque.texels)
            texel.a = 255;
        known->second = Picture(std::make_shared<const Image>(std::move(opaque)));
    }
    return known->second;
}

/// A Material has one colour and one texture, so the light that a surface gives off is added to those.
void Surfaces::addEmission(const Value& material, const Vec4& baseFactor, Surface& surface) {
    const double strength = material.extension("KHR_materials_emissive_strength")["emissiveStrength"].numberOr(1);
    const Vec4 emission(glm::clamp(Vec3(material["emissiveFactor"].vectorOr(Vec4(0))) * strength, 0., 1e6), 0);
    if (emission == Vec4(0))
        return;
    const Surface glow = textured(material["emissiveTexture"]);
    const std::optional<Picture> baseTexture = surface.material.texture, &glowTexture = glow.material.texture;
    if (material["emissiveTexture"] && !glowTexture)
        return;
    const bool isBlack = Vec3(baseFactor) == Vec3(0);
    const bool isMappedAlike = !baseTexture || !glowTexture || glow.mapping == surface.mapping;
    if (!isMappedAlike && !isBlack) {
        m_file.host().report({ModelIssue::Kind::EmissionLeftOut, material.name()});
        return;
    }
    const Vec4 factor(Vec3(baseFactor), 1);
    if (!baseTexture && !glowTexture) {
        surface.colorFactor = factor;
        surface.colorOffset = emission;
    } else {
        if (!baseTexture || !isMappedAlike)
            surface = glow;
        const TintedTexture reflected(isMappedAlike ? baseTexture : std::optional<Picture>(), factor);
        const TintedTexture emitted(glowTexture, emission);
        const glm::ivec2 size = glm::max(reflected.size(), emitted.size());
        spendOn(size);
        surface.material.texture = sumOf(reflected, emitted, size);
        // Vertex colours tint the base colour alone.
        if (isBlack) {
            surface.colorFactor = {0, 0, 0, 1};
            surface.colorOffset = {1, 1, 1, 0};
        }
    }
    surface.material.baseColor = Vec4(1, 1, 1, baseFactor.a);
}

} // namespace standee::glb
