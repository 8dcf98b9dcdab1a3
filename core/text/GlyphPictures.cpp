#include "core/text/GlyphPictures.h"

#include "core/text/GlyphSprites.h"

#include <glm/common.hpp>

#include <algorithm>

namespace standee {
namespace {

constexpr int largestResolution = 512;
constexpr int halvesPerTexel = 2;
/// A mipmapped picture's sides are multiples of this, so that three mip levels halve it exactly.
constexpr int mipBlock = 8;
/// Clear texels around a mipmapped picture, so that its edge fades out in those levels too.
constexpr int mipMargin = 4;
constexpr int pageWidth = 2048;
/// White, so that an engine that does not premultiply gets no dark fringe.
constexpr Color clearWhite{255, 255, 255, 0};

void paste(Image& page, const Image& image, glm::ivec2 corner) {
    for (int y = 0; y < image.size.y; ++y)
        std::copy_n(&image.at(0, y), image.size.x, &page.at(corner.x, corner.y + y));
}

std::pair<Frame, Image> framed(const GlyphBitmap& bitmap, const std::string& name, Filter filter) {
    const int margin = filter == Filter::Linear ? mipMargin : 1, block = filter == Filter::Linear ? mipBlock : 1;
    Image image((bitmap.image.size + 2 * margin + block - 1) / block * block, clearWhite);
    paste(image, bitmap.image, {margin, image.size.y - margin - bitmap.image.size.y});
    Frame frame{.name = name, .rect = {0, 0, image.size}, .pivot = Vec2(bitmap.pen + margin) / Vec2(image.size)};
    return {std::move(frame), std::move(image)};
}

} // namespace

GlyphStyle GlyphStyle::of(const TextBlock& text, const Asset* fontAsset) {
    static const Asset builtIn{.type = AssetType::Font};
    const Asset& font = fontAsset && fontAsset->type == AssetType::Font ? *fontAsset : builtIn;
    int resolution = font.resolution;
    // On a HUD the height is in pixels, and a title would be blurred if it had fewer texels than that.
    while (font.filter == Filter::Linear && resolution < text.height && resolution * 2 <= largestResolution)
        resolution *= 2;
    const int step = font.filter == Filter::Linear ? 1 : halvesPerTexel;
    const auto steps = static_cast<int>(std::lround(text.outline * resolution * halvesPerTexel / step));
    return {font.id, resolution, text.outline > 0 ? std::max(steps, 1) * step : 0, font.filter};
}

Asset GlyphStyle::emptyAsset() const {
    std::string id = "glyphs " + std::to_string(resolution);
    if (outline > 0)
        id += '+' + formatNumber(static_cast<double>(outline) / halvesPerTexel);
    if (!font.empty())
        id += " of " + font;
    return {.id = id,
            .pixelsPerUnit = static_cast<double>(resolution),
            .filter = filter,
            .mipmaps = filter == Filter::Linear};
}

std::vector<std::pair<Frame, Image>> drawGlyph(const Font& font, GlyphIndex glyph, const GlyphStyle& style,
                                               const std::string& frameName) {
    std::vector<std::pair<Frame, Image>> pictures;
    const GlyphBitmap ink = font.rasterize(glyph, style.resolution, 0);
    if (ink.image.texels.empty())
        return pictures;
    pictures.push_back(framed(ink, frameName, style.filter));
    if (style.outline > 0) {
        const double texels = static_cast<double>(style.outline) / halvesPerTexel;
        pictures.push_back(
            framed(font.rasterize(glyph, style.resolution, texels), outlineFrameName(frameName), style.filter));
    }
    return pictures;
}

std::string frameNameOfCharacter(char32_t character) {
    return std::to_string(character);
}

std::string frameNameOfGlyph(const Font& font, GlyphIndex glyph) {
    const char32_t character = font.characterOf(glyph);
    return character != 0 ? frameNameOfCharacter(character) : "glyph " + std::to_string(glyph);
}

void setFrames(Asset& asset, std::vector<std::pair<Frame, Image>> pictures) {
    glm::ivec2 corner(0), extent(0);
    for (auto& picture : pictures) {
        const glm::ivec2 size = picture.second.size;
        if (corner.x + size.x > pageWidth)
            corner = {0, extent.y};
        picture.first.rect = {corner, size};
        extent = glm::max(extent, corner + size);
        corner.x += size.x;
    }
    auto page = std::make_shared<Image>(extent, clearWhite);
    for (auto& picture : pictures) {
        paste(*page, picture.second, picture.first.rect);
        asset.frames.push_back(std::move(picture.first));
    }
    asset.bakedImage = std::move(page);
}

} // namespace standee
