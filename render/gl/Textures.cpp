#include "render/gl/Textures.h"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace standee {
namespace {

/// What OpenGL 3.3 promises.
constexpr int maxLayers = 256;
/// An array is uploaded again when it grows, so large pictures do not share one.
constexpr int maxTexelsInArray = 16 << 20;

int levelCount(glm::ivec2 size, bool mipmaps) {
    return mipmaps ? static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(size.x, size.y)))) : 1;
}

glm::ivec2 sizeThatFits(glm::ivec2 size) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    while (std::max(size.x, size.y) > largest)
        size = glm::max(size / 2, 1);
    return size;
}

} // namespace

const TexturePlace& Textures::place(const Picture& picture, bool needsOwnLayer, bool mipmaps) {
    const bool alone = needsOwnLayer || mipmaps || std::max(picture.size().x, picture.size().y) > atlasSide / 2;
    const auto [found, isNew] = m_places.try_emplace(picture.serial() * 4 + (alone ? 2 : 0) + (mipmaps ? 1 : 0));
    if (isNew)
        found->second = alone ? giveOwnLayer(picture, mipmaps) : packInAtlas(picture);
    return found->second;
}

GLuint Textures::sampler(const Sampling& sampling) {
    const auto [found, isNew] = m_samplers.try_emplace(sampling, GlKind::Sampler);
    const GLuint name = found->second;
    if (isNew) {
        constexpr std::array wraps{GL_REPEAT, GL_CLAMP_TO_EDGE, GL_MIRRORED_REPEAT};
        const GLint filter = sampling.filter == Filter::Nearest ? GL_NEAREST : GL_LINEAR;
        glSamplerParameteri(name, GL_TEXTURE_MAG_FILTER, filter);
        glSamplerParameteri(name, GL_TEXTURE_MIN_FILTER, sampling.mipmaps ? GL_LINEAR_MIPMAP_LINEAR : filter);
        glSamplerParameteri(name, GL_TEXTURE_WRAP_S, wraps.at(static_cast<size_t>(sampling.wrap[0])));
        glSamplerParameteri(name, GL_TEXTURE_WRAP_T, wraps.at(static_cast<size_t>(sampling.wrap[1])));
    }
    return name;
}

void Textures::clear() {
    m_atlas.reset();
    m_shelves.clear();
    m_arrays.clear();
    m_places.clear();
}

TexturePlace Textures::packInAtlas(const Picture& picture) {
    const glm::ivec2 size = picture.size();
    auto shelf = std::ranges::find_if(m_shelves, [size](const Shelf& each) {
        return each.height >= size.y && each.height <= 2 * size.y && each.used + size.x <= atlasSide;
    });
    if (shelf == m_shelves.end()) {
        const Shelf last = m_shelves.empty() ? Shelf{} : m_shelves.back();
        const bool fitsBelow = last.top + last.height + size.y <= atlasSide;
        if (!fitsBelow && last.layer + 1 == maxLayers)
            return giveOwnLayer(picture, false);
        shelf = m_shelves.insert(shelf, fitsBelow ? Shelf{last.layer, last.top + last.height, size.y, 0}
                                                  : Shelf{last.layer + 1, 0, size.y, 0});
    }
    if (!m_atlas)
        m_atlas.emplace(Array{.size = glm::ivec2(atlasSide), .isAtlas = true});
    shelf->used += size.x;
    return store(*m_atlas, picture, shelf->layer, {shelf->used - size.x, shelf->top});
}

TexturePlace Textures::giveOwnLayer(const Picture& picture, bool mipmaps) {
    const glm::ivec2 size = sizeThatFits(picture.size());
    const auto room = static_cast<size_t>(std::clamp(maxTexelsInArray / (size.x * size.y), 1, maxLayers));
    const auto found = std::ranges::find_if(m_arrays, [&](const Array& each) {
        return each.size == size && each.mipmaps == mipmaps && each.contents.size() < room;
    });
    Array& array = found == m_arrays.end() ? m_arrays.emplace_back(Array{.size = size, .mipmaps = mipmaps}) : *found;
    return store(array, picture, static_cast<int>(array.contents.size()), {0, 0});
}

TexturePlace Textures::store(Array& array, const Picture& picture, int layer, glm::ivec2 corner) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.texture);
    if (layer >= array.capacity) {
        array.capacity = std::max(array.capacity * 2, 1);
        const int levels = levelCount(array.size, array.mipmaps);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, levels - 1);
        for (int level = 0; level < levels; ++level) {
            const glm::ivec2 size = glm::max(array.size >> level, 1);
            glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, size.x, size.y, array.capacity, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, nullptr);
        }
        for (const Stored& stored : array.contents)
            upload(array, stored);
    }
    array.contents.push_back({picture, {array.texture, layer, corner, array.isAtlas}});
    upload(array, array.contents.back());
    return array.contents.back().place;
}

void Textures::upload(const Array& array, const Stored& stored) {
    Image image = premultiplied(stored.picture.image());
    while (image.size.x > array.size.x || image.size.y > array.size.y)
        image = halved(image);
    for (int level = 0; level < levelCount(array.size, array.mipmaps); ++level) {
        if (level > 0)
            image = halved(image);
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, stored.place.corner.x, stored.place.corner.y, stored.place.layer,
                        image.size.x, image.size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE, image.texels.data());
    }
}

} // namespace standee
