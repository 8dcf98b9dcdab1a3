#include "app/export/light/SpriteCopy.h"

#include "app/export/Manifest.h"

#include <set>

namespace standee::baking {
namespace {

constexpr double longestCopySide = 4096;
/// A sheet with more frames is never copied whole.
constexpr size_t mostCopiedFrames = 64;
/// The lamps are chosen anew for each square of this many texels.
constexpr int paintedBlockSide = 64;

/// A game may change the frame or the clip of a sprite that plays one or has a class, so such a sprite gets them all.
std::vector<uint32_t> picturesToCopy(const Node& node, const Drawable& drawable) {
    std::set<uint32_t> indices{drawable.picture};
    const size_t count = drawable.sheet->pictures().size();
    if ((drawable.animation || !node.details->className.empty()) && count <= mostCopiedFrames) {
        for (uint32_t index = 0; index < count; ++index)
            indices.insert(index);
    } else if (drawable.animation) {
        for (const Animation::Direction& steps : drawable.animation->directions)
            indices.insert(steps.pictures.begin(), steps.pictures.end());
    }
    return {indices.begin(), indices.end()};
}

} // namespace

Bounds litRegionOf(const Stage& stage, const Item& item, const Quad& quad, const Vec2& from, const Vec2& to) {
    Bounds region;
    for (const Vec2& uv : {from, Vec2(from.x, to.y), Vec2(to.x, from.y), to})
        region.add(litPointOf(stage, item, quad, uv).position);
    return region;
}

SpriteCopy::SpriteCopy(const StillLight& light, Slot slot, const std::optional<Shade>& even)
    : m_stage(light.stage()), m_item(m_stage[slot]), m_sprite(*m_item.drawable.sprite), m_sheet(*m_item.drawable.sheet),
      m_asset(m_stage.scene().header().asset(m_sprite.asset)), m_quad(quadOf(m_stage, m_item, light.viewOf(m_item), 0)),
      m_even(even), m_pictures(picturesToCopy(m_stage.scene()[slot], m_item.drawable)) {
    // A text lays out its glyphs anew from their own image.
    if (m_asset && m_asset->glyphs)
        m_isPossible = false;
    else if (!even)
        chooseScale(m_quad, light.detailOf(m_item));
}

void SpriteCopy::chooseScale(const Quad& quad, double detail) {
    const Vec2 size(quad.picture->size());
    m_tiles = m_sprite.repeat;
    // The light on a billboard changes only from row to row.
    const Vec2 lengths(m_sprite.isBillboard() ? 0 : glm::length(quad.across),
                       m_sprite.isSizedInPixels() ? 0 : glm::length(quad.upward));
    const Vec2 wanted = glm::max(glm::ceil(lengths / (size * m_tiles * detail) - 1e-6), 1.);
    const Vec2 room = longestCopySide / (size * m_tiles);
    // An asset's shape stretches with a sprite's size, and frames of several sizes have no one size.
    m_setsSize = !(m_asset && m_asset->hasNodeShape()) && (m_sprite.size || m_pictures.size() == 1);
    if (m_setsSize) {
        for (int axis = 0; axis < 2; ++axis)
            m_scale[axis] = room[axis] < 1 ? room[axis] : std::min(wanted[axis], std::floor(room[axis]));
        m_isPossible = std::min(m_scale.x, m_scale.y) >= 0.25;
    } else {
        const double whole = std::min(std::max(wanted.x, wanted.y), std::floor(std::min(room.x, room.y)));
        m_scale = Vec2(m_sprite.isSizedInPixels() ? 1 : std::max(1., whole));
        m_isPossible = m_tiles == Vec2(1);
    }
}

glm::ivec2 SpriteCopy::sizeOf(const Picture& picture) const {
    return glm::clamp(glm::round(Vec2(picture.size()) * m_tiles * m_scale), 1., 16384.);
}

double SpriteCopy::texelCount() const {
    double count = 0;
    for (const uint32_t index : m_pictures) {
        const Vec2 size(sizeOf(m_sheet.pictures()[index]));
        count += size.x * size.y;
    }
    return count;
}

std::string SpriteCopy::paint(StillLight& light, RelitScene& relit) const {
    const Asset source = m_asset ? *m_asset : Asset{.id = "rectangle", .pixelsPerUnit = 1};
    Asset copy{.id = source.id,
               .pixelsPerUnit = source.pixelsPerUnit * (m_setsSize ? 1 : m_scale.x),
               .filter = source.filter,
               .mipmaps = source.mipmaps,
               .keepCoverage = source.keepCoverage,
               .pivot = source.pivot,
               .shape = source.shape};
    std::string layout = std::to_string(copy.pixelsPerUnit);
    glm::ivec2 pageSize(1, 0);
    for (const uint32_t index : m_pictures) {
        const Picture& picture = m_sheet.pictures()[index];
        const Frame& frame = picture.frame();
        copy.frames.push_back({.name = m_sheet.hasFrames() ? frame.name : source.id,
                               .rect = {0, pageSize.y, sizeOf(picture)},
                               .pivot = frame.pivot,
                               .shape = frame.shape});
        pageSize = {std::max(pageSize.x, sizeOf(picture).x), pageSize.y + sizeOf(picture).y};
        layout += ' ' + std::to_string(index);
    }
    for (const Clip& clip : source.clips)
        if (clip.name == m_sprite.clip || m_pictures.size() == m_sheet.pictures().size()) {
            copy.clips.push_back(clip);
            layout += ' ' + clip.name;
        }
    Image page(pageSize);
    for (size_t index = 0; index < m_pictures.size(); ++index)
        paintPicture(light.on(m_item), m_sheet.pictures()[m_pictures[index]], page, copy.frames[index].rect.y);
    const std::string digest = digestOf(layout + digestOfImage(page));
    copy.bakedImage = std::make_shared<const Image>(std::move(page));
    return relit.add(std::move(copy), digest);
}

void SpriteCopy::paintPicture(const LocalLight& light, const Picture& picture, Image& page, int top) const {
    Quad quad = m_quad;
    quad.picture = &picture;
    const glm::ivec2 size = sizeOf(picture);
    const auto uvAt = [&size](const Vec2& texel) { return Vec2(texel.x / size.x, 1 - texel.y / size.y); };
    const std::array wrap{m_tiles.x > 1 ? Wrap::Repeat : Wrap::Clamp, m_tiles.y > 1 ? Wrap::Repeat : Wrap::Clamp};
    const Vec3 tint(m_sprite.tint.unit());
    const auto paintBlock = [&](glm::ivec2 from, glm::ivec2 to) {
        const LocalLight near = light.within(litRegionOf(m_stage, m_item, quad, uvAt(from), uvAt(to)));
        for (int y = from.y; y < to.y; ++y)
            for (int x = from.x; x < to.x; ++x) {
                const Vec2 uv = uvAt(Vec2(x, y) + 0.5), tiled = uv * m_tiles;
                const Vec4 texel =
                    sampled(picture, Vec2(tiled.x, 1 - tiled.y) * Vec2(picture.size()), m_sheet.filter(), wrap);
                const Shade shade = m_even ? *m_even : near.onSprite(m_stage, m_item, quad, uv);
                page.at(x, top + y) = storedColor(shade.on(Vec3(texel) * tint, glowOf(m_sprite, texel)), texel.a);
            }
    };
    for (int y = 0; y < size.y; y += paintedBlockSide)
        for (int x = 0; x < size.x; x += paintedBlockSide)
            paintBlock({x, y}, glm::min(glm::ivec2(x, y) + paintedBlockSide, size));
}

void SpriteCopy::showIn(Sprite& sprite, const std::string& id) const {
    sprite.asset = id;
    sprite.tint = {255, 255, 255, m_sprite.tint.a};
    if (m_even)
        return;
    sprite.repeat = Vec2(1);
    sprite.heel *= m_tiles.y * m_scale.y;
    if (m_setsSize)
        sprite.size = spriteShape(m_sprite, m_sheet, *m_quad.picture).size;
}

} // namespace standee::baking
