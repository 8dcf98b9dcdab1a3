#pragma once

#include "render/gl/SpritePainter.h"
#include "render/gl/TableTexture.h"

namespace standee {

/// All that a sprite's shader needs but its place and its frame. Sprites that are alike share one row on the GPU.
class SpriteStyles {
public:
    using Id = uint32_t;
    /// It stands for no sprite, and is never released.
    static constexpr Id none = 0;

    /// Where a style's pictures come from.
    struct Source {
        const Sheet* sheet = nullptr;
        const Animation* animation = nullptr;
        uint32_t picture = 0;
        double clipStart = 0;
        /// A sprite with several directions has a style of its own, while there are few. Any other has noSlot here.
        Slot owner = noSlot;
        Sampling sampling;
        Storage storage;

        bool isDirectional() const { return animation && animation->directions.size() > 1; }
    };

    SpriteStyles() { clear(); }
    void clear();
    /// Each call needs a release().
    Id acquire(const Stage& stage, Slot slot);
    void release(Id id);
    /// Sends the new rows, and forgets the addresses of sprites, which an edit may use again.
    void upload();

    /// One more than the highest id.
    size_t size() const { return m_entries.size(); }
    /// Null for an id that is not in use.
    const Source* sourceOf(Id id) const { return m_entries[id].key ? &m_entries[id].source : nullptr; }
    /// Whether some sprites that share a style may show different pictures, being seen from different directions.
    bool sharesDirectionalStyles() const { return m_sharedDirectionalCount > 0; }
    bool hasSurfaces() const { return m_surfaceCount > 0; }
    const TableTexture& table() const { return m_table; }

private:
    /// ResidentSpritePainter's vertex shader says what each number is.
    using Row = std::array<glm::vec4, 6>;
    /// Two sprites with equal keys show the same picture when they are seen from the same direction.
    struct Key {
        Row row{};
        const Sheet* sheet = nullptr;
        const Animation* animation = nullptr;
        double clipStart = 0;
        uint32_t picture = 0;
        Slot owner = noSlot;

        std::string_view bytes() const { return {reinterpret_cast<const char*>(this), sizeof(Key)}; }
        bool operator==(const Key& other) const { return bytes() == other.bytes(); }
    };
    struct KeyHash {
        size_t operator()(const Key& key) const { return std::hash<std::string_view>()(key.bytes()); }
    };
    struct Entry {
        const Key* key = nullptr;
        uint32_t users = 0;
        bool isSurface = false;
        Source source;
    };
    struct Recent {
        const Sprite* sprite = nullptr;
        double clipStart = 0;
        Id id = none;
    };

    static Row rowOf(const Drawable& drawable);
    Id find(const Drawable& drawable, double clipStart, Slot owner);
    /// `step` is 1 for a new style, and −1 for one that is dropped.
    void count(const Entry& entry, int step);

    std::unordered_map<Key, Id, KeyHash> m_ids;
    std::vector<Entry> m_entries;
    std::vector<Id> m_free, m_unsent, m_unused;
    /// By a hash of the sprite's address.
    std::array<Recent, 251> m_recent{};
    int64_t m_surfaceCount = 0, m_ownedCount = 0, m_sharedDirectionalCount = 0;
    TableTexture m_table{GL_RGBA32F};
};

} // namespace standee
