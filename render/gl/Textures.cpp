#include "render/gl/Textures.h"

#include <glm/common.hpp>

#include <algorithm>

#include "core/assets/MipLevels.h"

namespace standee {
namespace {

/// What OpenGL 3.3 promises.
constexpr int maxLayers = 256;
/// An array is uploaded again when it grows, so large pictures do not share one.
constexpr int maxTexelsInArray = 16 << 20;

/// One for each combination of Storage's three flags.
constexpr uint64_t keysPerPicture = 8;

/// Where a mip level lies in the atlas, from its picture's corner. The sprites' shader has the same rule.
glm::ivec2 levelCorner(glm::ivec2 fullSize, int level) {
    // A level is at least one texel high, so each gets a spare row.
    return level == 0 ? glm::ivec2(0) : glm::ivec2(fullSize.x, fullSize.y - (fullSize.y >> (level - 1)) + level - 1);
}

glm::ivec2 sizeWithLevels(glm::ivec2 size) {
    return {size.x + std::max(size.x / 2, 1), size.y + mipLevelCount(size)};
}

glm::ivec2 sizeThatFits(glm::ivec2 size) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &largest);
    while (std::max(size.x, size.y) > largest)
        size = glm::max(size / 2, 1);
    return size;
}

} // namespace

const TexturePlace& Textures::place(const Picture& picture, Storage storage) {
    const bool alone = storage.needsOwnLayer || std::max(picture.size().x, picture.size().y) > atlasSide / 2;
    const auto [found, isNew] = m_places.try_emplace(picture.serial() * keysPerPicture + (alone ? 4 : 0) +
                                                     (storage.mipmaps ? 2 : 0) + (storage.keepsCoverage ? 1 : 0));
    if (isNew) {
        found->second =
            alone ? giveOwnLayer(found->first, picture, storage) : packInAtlas(found->first, picture, storage);
        ++m_uploadCount;
    }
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

void Textures::evict(const std::vector<uint64_t>& serials) {
    if (serials.empty())
        return;
    ++m_evictionCount;
    for (const uint64_t serial : serials)
        for (uint64_t key = serial * keysPerPicture; key < (serial + 1) * keysPerPicture; ++key) {
            if (m_places.erase(key) == 0)
                continue;
            if (m_atlas)
                release(*m_atlas, key);
            for (Array& array : m_arrays)
                release(array, key);
        }
    m_arrays.remove_if([](const Array& array) { return array.contents.empty(); });
    dropFragmentedAtlas();
}

void Textures::release(Array& array, uint64_t key) {
    if (const auto stored = array.contents.extract(key))
        array.freeCells.push_back(
            {stored.mapped().place.layer, stored.mapped().place.corner, stored.mapped().cellSize});
}

void Textures::dropFragmentedAtlas() {
    if (!m_atlas)
        return;
    int64_t freeTexels = 0, usedTexels = 0;
    for (const Cell& cell : m_atlas->freeCells)
        freeTexels += int64_t{cell.size.x} * cell.size.y;
    for (const auto& entry : m_atlas->contents)
        usedTexels += int64_t{entry.second.cellSize.x} * entry.second.cellSize.y;
    if (freeTexels < std::max(usedTexels, int64_t{atlasSide} * atlasSide * 4))
        return;
    for (const auto& entry : m_atlas->contents)
        m_places.erase(entry.first);
    m_atlas.reset();
    m_shelves.clear();
}

TexturePlace Textures::packInAtlas(uint64_t key, const Picture& picture, Storage storage) {
    const glm::ivec2 size = storage.mipmaps ? sizeWithLevels(picture.size()) : picture.size();
    Array& atlas = m_atlas ? *m_atlas : m_atlas.emplace(Array{.size = glm::ivec2(atlasSide), .isAtlas = true});
    const auto fits = [size](const Cell& cell) {
        return cell.size.x >= size.x && cell.size.y >= size.y && cell.size.x * cell.size.y <= 2 * size.x * size.y;
    };
    if (const auto free = std::ranges::find_if(atlas.freeCells, fits); free != atlas.freeCells.end()) {
        const Cell cell = *free;
        atlas.freeCells.erase(free);
        return store(atlas, key, picture, storage, cell);
    }
    auto shelf = std::ranges::find_if(m_shelves, [size](const Shelf& each) {
        return each.height >= size.y && each.height <= 2 * size.y && each.used + size.x <= atlasSide;
    });
    if (shelf == m_shelves.end()) {
        const Shelf last = m_shelves.empty() ? Shelf{} : m_shelves.back();
        const bool fitsBelow = last.top + last.height + size.y <= atlasSide;
        if (!fitsBelow && last.layer + 1 == maxLayers)
            return giveOwnLayer(key, picture, storage);
        shelf = m_shelves.insert(shelf, fitsBelow ? Shelf{last.layer, last.top + last.height, size.y, 0}
                                                  : Shelf{last.layer + 1, 0, size.y, 0});
    }
    shelf->used += size.x;
    return store(atlas, key, picture, storage, {shelf->layer, {shelf->used - size.x, shelf->top}, size});
}

TexturePlace Textures::giveOwnLayer(uint64_t key, const Picture& picture, Storage storage) {
    const bool mipmaps = storage.mipmaps;
    const glm::ivec2 size = sizeThatFits(picture.size());
    const auto room = static_cast<size_t>(std::clamp(maxTexelsInArray / (size.x * size.y), 1, maxLayers));
    const auto found = std::ranges::find_if(m_arrays, [&](const Array& each) {
        return each.size == size && each.mipmaps == mipmaps && each.contents.size() < room;
    });
    Array& array = found == m_arrays.end() ? m_arrays.emplace_back(Array{.size = size, .mipmaps = mipmaps}) : *found;
    Cell cell{static_cast<int>(array.contents.size()), {0, 0}, size};
    if (!array.freeCells.empty()) {
        cell = array.freeCells.back();
        array.freeCells.pop_back();
    }
    return store(array, key, picture, storage, cell);
}

TexturePlace Textures::store(Array& array, uint64_t key, const Picture& picture, Storage storage, const Cell& cell) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, array.texture);
    if (cell.layer >= array.capacity) {
        array.capacity = std::max(array.capacity * 2, 1);
        const int levels = array.mipmaps ? mipLevelCount(array.size) : 1;
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, levels - 1);
        for (int level = 0; level < levels; ++level) {
            const glm::ivec2 size = glm::max(array.size >> level, 1);
            glTexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, size.x, size.y, array.capacity, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, nullptr);
        }
        for (const auto& [otherKey, stored] : array.contents)
            upload(array, stored);
    }
    const Stored& added = array.contents
                              .try_emplace(key, Stored{picture,
                                                       {array.texture, cell.layer, cell.corner, array.isAtlas,
                                                        array.isAtlas && storage.mipmaps},
                                                       cell.size,
                                                       storage})
                              .first->second;
    upload(array, added);
    return added.place;
}

void Textures::upload(const Array& array, const Stored& stored) {
    Image image = premultiplied(stored.picture.image());
    while (image.size.x > array.size.x || image.size.y > array.size.y)
        image = halved(image);
    const auto put = [&stored](const Image& texels, int level, glm::ivec2 shift) {
        const glm::ivec2 corner = stored.place.corner + shift;
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, corner.x, corner.y, stored.place.layer, texels.size.x,
                        texels.size.y, 1, GL_RGBA, GL_UNSIGNED_BYTE, texels.texels.data());
    };
    if (!stored.storage.mipmaps) {
        put(image, 0, {0, 0});
        return;
    }
    for (int level = 0; const Image& texels : mipLevels(std::move(image), stored.storage.keepsCoverage)) {
        put(texels, array.isAtlas ? 0 : level,
            array.isAtlas ? levelCorner(stored.picture.size(), level) : glm::ivec2(0));
        ++level;
    }
}

} // namespace standee
