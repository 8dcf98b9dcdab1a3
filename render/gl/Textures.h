#pragma once

#include "core/assets/Mesh.h"
#include "render/gl/GlObjects.h"

#include <list>
#include <map>

namespace standee {

struct Sampling {
    Filter filter = Filter::Linear;
    bool mipmaps = false;
    std::array<Wrap, 2> wrap{Wrap::Clamp, Wrap::Clamp};

    bool operator==(const Sampling&) const = default;
    /// Apple's standard library long had no <=> for an array.
    std::strong_ordering operator<=>(const Sampling& other) const {
        return std::tie(filter, mipmaps, wrap[0], wrap[1]) <=>
               std::tie(other.filter, other.mipmaps, other.wrap[0], other.wrap[1]);
    }
};

/// Where a picture is, in a GL_TEXTURE_2D_ARRAY of premultiplied texels whose first row is the top.
struct TexturePlace {
    GLuint texture = 0;
    int layer = 0;
    glm::ivec2 corner{0};
    /// It shares its layer with others, so the shader must keep within it.
    bool inAtlas = false;
    /// In the atlas, its smaller levels lie to its right, and the shader chooses among them.
    bool hasLevelsBeside = false;
};

/// How a picture is to be kept.
struct Storage {
    /// For the sampler's own wrapping, or its own choice of a mip level.
    bool needsOwnLayer = false;
    bool mipmaps = false;
    bool keepsCoverage = false;
};

/// Uploads pictures when they are first drawn. Most go into one atlas, so that a change of image does not end a batch.
/// The others get a layer each, in an array of pictures of their size.
class Textures {
public:
    static constexpr int atlasSide = 2048;

    /// May change the bound texture.
    const TexturePlace& place(const Picture& picture, Storage storage);
    /// 0 while it is empty.
    GLuint atlas() const { return m_atlas ? static_cast<GLuint>(m_atlas->texture) : 0; }
    GLuint sampler(const Sampling& sampling);
    /// Frees the space of the pictures with these serials. The others stay where they are.
    void evict(const std::vector<uint64_t>& serials);
    /// How many pictures have been given a place.
    size_t uploadCount() const { return m_uploadCount; }
    /// Grows whenever a place is given up.
    uint64_t evictionCount() const { return m_evictionCount; }

private:
    struct Stored {
        Picture picture;
        TexturePlace place;
        /// The space that it was given. In the atlas this may be larger than the picture.
        glm::ivec2 cellSize;
        Storage storage;
    };
    struct Cell {
        int layer;
        glm::ivec2 corner, size;
    };
    struct Array {
        glm::ivec2 size;
        bool mipmaps = false;
        bool isAtlas = false;
        int capacity = 0;
        /// By their keys in m_places.
        std::unordered_map<uint64_t, Stored> contents;
        /// Cells whose pictures were evicted.
        std::vector<Cell> freeCells;
        GlObject texture{GlKind::Texture};
    };
    /// A row of the atlas, filled from the left.
    struct Shelf {
        int layer, top, height, used;
    };

    TexturePlace packInAtlas(uint64_t key, const Picture& picture, Storage storage);
    TexturePlace giveOwnLayer(uint64_t key, const Picture& picture, Storage storage);
    static TexturePlace store(Array& array, uint64_t key, const Picture& picture, Storage storage, const Cell& cell);
    static void release(Array& array, uint64_t key);
    /// Drops the atlas when most of it is free cells. Its pictures are packed again as they are drawn.
    void dropFragmentedAtlas();
    static void upload(const Array& array, const Stored& stored);

    std::optional<Array> m_atlas;
    std::vector<Shelf> m_shelves;
    std::list<Array> m_arrays;
    /// By the picture's serial and the way that it is stored.
    std::unordered_map<uint64_t, TexturePlace> m_places;
    std::map<Sampling, GlObject> m_samplers;
    size_t m_uploadCount = 0;
    uint64_t m_evictionCount = 0;
};

} // namespace standee
