#include "render/gl/SpriteStyles.h"

#include <algorithm>
#include <glm/trigonometric.hpp>

namespace standee {

void SpriteStyles::clear() {
    m_table.discard();
    m_ids.clear();
    m_entries.assign(1, {});
    m_free.clear();
    m_unsent.clear();
    m_unused.clear();
    m_recent = {};
    m_surfaceCount = m_ownedCount = m_sharedDirectionalCount = 0;
}

SpriteStyles::Id SpriteStyles::acquire(const Stage& stage, Slot slot) {
    constexpr int64_t mostOwned = 1024;
    const Item& item = stage[slot];
    const Animation* animation = item.drawable.animation;
    const double clipStart = animation ? -stage.clipTime(item, 0) : 0;
    if (animation && animation->directions.size() > 1 && m_ownedCount < mostOwned) {
        const Id own = find(item.drawable, clipStart, slot);
        ++m_entries[own].users;
        return own;
    }
    Recent& recent = m_recent.at(std::hash<const Sprite*>()(item.drawable.sprite) % m_recent.size());
    if (recent.sprite != item.drawable.sprite || recent.clipStart != clipStart)
        recent = {item.drawable.sprite, clipStart, find(item.drawable, clipStart, noSlot)};
    ++m_entries[recent.id].users;
    return recent.id;
}

void SpriteStyles::release(Id id) {
    if (id != none && --m_entries[id].users == 0)
        m_unused.push_back(id);
}

void SpriteStyles::upload() {
    m_recent = {};
    for (const Id id : std::exchange(m_unused, {}))
        if (Entry& entry = m_entries[id]; entry.users == 0 && entry.key) {
            count(entry, -1);
            m_ids.erase(m_ids.find(*std::exchange(entry.key, nullptr)));
            m_free.push_back(id);
        }
    std::erase_if(m_unsent, [this](Id id) { return !m_entries[id].key; });
    std::ranges::sort(m_unsent);
    m_table.reserve(m_entries.size() * sizeof(Row));
    std::vector<Row> run;
    for (size_t index = 0; index < m_unsent.size(); ++index) {
        const Id id = m_unsent[index];
        run.push_back(m_entries[id].key->row);
        if (index + 1 == m_unsent.size() || m_unsent[index + 1] != id + 1) {
            m_table.write<Row>(id + 1 - run.size(), run);
            run.clear();
        }
    }
    m_unsent.clear();
}

SpriteStyles::Row SpriteStyles::rowOf(const Drawable& drawable) {
    const Sprite& sprite = *drawable.sprite;
    const bool isNearest = drawable.sheet->filter() == Filter::Nearest;
    const int flags = static_cast<int>(sprite.facing) | static_cast<int>(lightingKindOf(drawable)) << 3 |
                      (sprite.pivot ? 32 : 0) | (sprite.isSizedInPixels() ? 64 : 0) | (sprite.uprightDepth ? 128 : 0) |
                      (isNearest ? 256 : 0) | (sprite.blend == Blend::Cutout ? 512 : 0);
    const Vec2 size = sprite.size.value_or(Vec2(sprite.isSizedInPixels() ? -1 : -1 / drawable.sheet->pixelsPerUnit()));
    const glm::vec4 tint = sprite.tint.unit();
    return {glm::vec4(size, sprite.pivot.value_or(Vec2(0))),
            glm::vec4(sprite.offset, sprite.repeat),
            glm::vec4(glm::vec3(tint) * tint.a, sprite.blend == Blend::Add ? 0 : tint.a),
            glm::vec4(sprite.fill, shadowCutoffOf(sprite), glm::radians(sprite.tilt), flags),
            glm::vec4(cosSin(sprite.roll), flipSigns(sprite)),
            glm::vec4(glm::vec3(sprite.glowColor.unit()), sprite.glow)};
}

SpriteStyles::Id SpriteStyles::find(const Drawable& drawable, double clipStart, Slot owner) {
    const auto [found, isNew] =
        m_ids.try_emplace(Key{rowOf(drawable), drawable.sheet, drawable.animation, clipStart, drawable.picture, owner});
    if (!isNew)
        return found->second;
    if (m_free.empty()) {
        m_free.push_back(static_cast<Id>(m_entries.size()));
        m_entries.emplace_back();
    }
    const Id id = found->second = m_free.back();
    m_free.pop_back();
    m_entries[id] = {&found->first,
                     0,
                     lightingKindOf(drawable) == SpriteLighting::Surface,
                     {drawable.sheet, drawable.animation, drawable.picture, clipStart, owner, samplingOf(drawable),
                      storageOf(drawable, true)}};
    count(m_entries[id], 1);
    m_unsent.push_back(id);
    return id;
}

void SpriteStyles::count(const Entry& entry, int step) {
    m_surfaceCount += entry.isSurface ? step : 0;
    if (entry.source.isDirectional())
        (entry.source.owner == noSlot ? m_sharedDirectionalCount : m_ownedCount) += step;
}

} // namespace standee
