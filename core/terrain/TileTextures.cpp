#include "core/terrain/TileTextures.h"

#include "core/base/Hash.h"
#include "core/base/Limits.h"
#include "core/terrain/LookPictures.h"

namespace standee {
namespace {

std::shared_ptr<const TileTexture> textureOf(const Look& look, Image image) {
    const Sheet* sheet = leadingSheet(look);
    TileTexture texture{.rows = image.size.y / cellTexels(look).y};
    const auto alphas = std::ranges::minmax(image.texels, {}, &Color::a);
    texture.isBlank = alphas.max.a == 0;
    texture.material = {.texture = Picture(std::make_shared<const Image>(std::move(image))),
                        .filter = sheet ? sheet->filter() : Filter::Nearest,
                        .mipmaps = sheet && sheet->mipmaps(),
                        .wrap = {Wrap::Clamp, texture.rows == limits::wallRows ? Wrap::Repeat : Wrap::Clamp},
                        .alphaMode = alphas.min.a == 255 ? AlphaMode::Opaque : AlphaMode::Cutout};
    return std::make_shared<const TileTexture>(std::move(texture));
}

} // namespace

const std::shared_ptr<const TileTexture>& TileTextures::still(const Look& look) {
    std::shared_ptr<const TileTexture>& texture = m_entries[look].still;
    if (!texture)
        texture = textureOf(look, drawLook(look, cellTexels(look)));
    return texture;
}

const std::shared_ptr<const TileTexture>& TileTextures::underlay(const Look& look) {
    std::shared_ptr<const TileTexture>& texture = m_entries[look].underlay;
    if (texture)
        return texture;
    const LookAnimation animation = animate(look);
    Image image = animation.steps.front();
    for (const Image& step : animation.steps)
        for (size_t index = 0; index < image.texels.size(); ++index)
            if (step.texels[index].a < 255)
                image.texels[index].a = 0;
    return texture = textureOf(look, std::move(image));
}

const Shared<Asset>& TileTextures::animationAsset(const Look& look, const glm::vec3& gain) {
    Shared<Asset>& asset = m_entries[look].assetsByGain[{gain.r, gain.g, gain.b}];
    if (!asset.identity())
        asset = standee::animationAsset(look, animate(look), gain);
    return asset;
}

size_t TileTextures::LookHash::operator()(const Look& look) const {
    uint64_t hash = 0;
    for (const Stamp& stamp : look)
        hash = mixBits(hash + std::hash<const TileSource*>()(stamp.source) + (uint64_t{stamp.picture} << 40) +
                       static_cast<uint64_t>(stamp.part));
    return hash;
}

} // namespace standee
