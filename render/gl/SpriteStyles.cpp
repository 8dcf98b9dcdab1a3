#include "render/gl/SpriteStyles.h"

#include <algorithm>
#include <glm/trigonometric.hpp>

namespace standee {

void SpriteStyles::clear() {
    m_ids.clear();
    m_entries.assign(1, {});
    m_free.clear();
    m_unsent.clear();
    m_unused.clear();
    m_recent = {};
    m_surfaceCount = 0;
}

SpriteStyles::Id SpriteStyles::acquire(const Stage& stage, const Item& item) {
    const double clipStart = item.drawable.animation ? -stage.clipTime(item, 0) : 0;
    Recent& recent = m_recent.at(std::hash<const Sprite*>()(item.drawable.sprite) % m_recent.size());
    if (recent.sprite != item.drawable.sprite || recent.clipStart != clipStart)
        recent = {item.drawable.sprite, clipStart, find(item.drawable, clipStart)};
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
            m_surfaceCount -= entry.isSurface ? 1 : 0;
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

SpriteStyles::Id SpriteStyles::find(const Drawable& drawable, double clipStart) {
    const auto [found, isNew] =
        m_ids.try_emplace(Key{rowOf(drawable), drawable.sheet, drawable.animation, clipStart, drawable.picture});
    if (!isNew)
        return found->second;
    if (m_free.empty()) {
        m_free.push_back(static_cast<Id>(m_entries.size()));
        m_entries.emplace_back();
    }
    const Id id = found->second = m_free.back();
    m_free.pop_back();
    m_entries[id] = {&found->first, 0, lightingKindOf(drawable) == SpriteLighting::Surface};
    m_surfaceCount += m_entries[id].isSurface ? 1 : 0;
    m_unsent.push_back(id);
    return id;
}

} // namespace standee
