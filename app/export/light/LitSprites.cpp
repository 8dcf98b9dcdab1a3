#include "app/export/light/LitSprites.h"

#include "core/text/GlyphSprites.h"

namespace standee::baking {
namespace {

/// Light and fog that vary by less than this over a sprite are even, and are rounded to its multiples.
constexpr double evenStep = 1. / 64;
/// A copy is an asset, and may be a file, so even a small one counts for this much.
constexpr double leastCopyTexels = 4096;

std::optional<Shade> evenShadeOf(const std::vector<Shade>& shades) {
    Vec4 least(std::numeric_limits<double>::max()), most(0);
    for (const Shade& shade : shades) {
        least = glm::min(least, Vec4(shade.light, shade.fog));
        most = glm::max(most, Vec4(shade.light, shade.fog));
    }
    if (glm::any(glm::greaterThan(most - least, Vec4(evenStep))))
        return std::nullopt;
    const Vec4 rounded = glm::round((least + most) / 2. / evenStep) * evenStep;
    return Shade{rounded, rounded.w, shades.front().fogColor};
}

/// A text that a game changes takes the colours of its glyphs.
void tintTextOf(Slot glyph, const SceneTree& scene, RelitScene& relit) {
    const Slot owner = textOfGlyph(scene, glyph);
    if (owner == noSlot)
        return;
    const Sprite& sprite = *relit.nodes[glyph].as<Sprite>();
    auto& text = relit.nodes[owner].edit<TextBlock>();
    (sprite.frame.ends_with(outlineFrameName("")) ? text.outlineColor : text.tint) = sprite.tint;
}

} // namespace

LitSprites::LitSprites(StillLight& light, TexelBudget& budget, OnStep onStep)
    : m_light(light), m_budget(budget), m_onStep(std::move(onStep)) {
    const std::vector<Slot> slots = light.litItems(DrawKind::Sprite);
    for (const Slot slot : slots) {
        m_onStep();
        m_entries.push_back(measure(slot, samplesAlongEach(slots.size(), 256)));
    }
}

LitSprites::Entry LitSprites::measure(Slot slot, int mostSamples) {
    const Stage& stage = m_light.stage();
    const Item& item = stage[slot];
    const Sprite& sprite = *item.drawable.sprite;
    const Quad quad = quadOf(stage, item, m_light.viewOf(item), 0);
    const LocalLight near = m_light.on(item).within(litRegionOf(stage, item, quad, Vec2(0), Vec2(1)));
    const double spacing = 2 * m_light.detailOf(item);
    const glm::ivec2 count(sprite.isBillboard() ? 1 : countWithin(glm::length(quad.across) / spacing, 2, mostSamples),
                           countWithin(glm::length(quad.upward) / spacing, 2, mostSamples));
    std::vector<Shade> shades;
    for (int y = 0; y < count.y; ++y)
        for (int x = 0; x < count.x; ++x)
            shades.push_back(near.onSprite(stage, item, quad, (Vec2(x, y) + 0.5) / Vec2(count)));

    const Tones& tones = tonesOf(*quad.picture);
    const Vec3 tint(sprite.tint.unit());
    Vec3 sum(0);
    for (const Shade& shade : shades)
        sum += shade.on(tones.mean() * tint, sprite.asset.empty() ? glowOf(sprite, Vec3(1)) : 0);
    const Vec3 factor = tones.factorToward(sum / static_cast<double>(shades.size()));
    Entry entry{slot, storedColor(factor, sprite.tint.unit().a)};

    Deviation deviation;
    for (const Shade& shade : shades) {
        for (const Vec3& tone : tones.darkestAndBrightest())
            deviation.add(tone * factor, shade.on(tone * tint));
        if (const Vec3 glowing(sprite.glowColor.unit()); sprite.glow > 0)
            deviation.add(glowing * factor, shade.on(glowing * tint, 1));
    }
    // The player walks away from its light, and its game needs every frame.
    if (deviation.isVisible() && !m_light.isOfPlayer(slot)) {
        entry.even = evenShadeOf(shades);
        claimCopy(entry, deviation.mean() * glm::length(quad.normal()));
    }
    return entry;
}

void LitSprites::claimCopy(Entry& entry, double gain) {
    const SpriteCopy copy(m_light, entry.slot, entry.even);
    if (!copy.isPossible())
        return;
    const double texels = std::max(copy.texelCount(), leastCopyTexels);
    if (!entry.even) {
        entry.claim = m_budget.claim(texels, gain);
        return;
    }
    const Sprite& sprite = *m_light.stage()[entry.slot].drawable.sprite;
    std::vector numbers{sprite.glow, entry.even->fog};
    for (const Vec3& color : {entry.even->light, Vec3(sprite.tint.unit()), Vec3(sprite.glowColor.unit())})
        numbers.insert(numbers.end(), {color.r, color.g, color.b});
    const auto known = m_evenClaims.try_emplace({sprite.asset, sprite.clip, copy.pictures(), std::move(numbers)});
    if (known.second)
        known.first->second = m_budget.claim(texels, 0);
    entry.claim = known.first->second;
    m_budget.addGain(entry.claim, gain);
}

const Tones& LitSprites::tonesOf(const Picture& picture) {
    const auto [known, isNew] = m_tones.try_emplace(picture.serial());
    for (int y = 0; isNew && y < picture.size().y; ++y)
        for (int x = 0; x < picture.size().x; ++x)
            known->second.add(picture.texel(x, y).unit());
    return known->second;
}

void LitSprites::relight(RelitScene& relit) {
    std::map<TexelBudget::Claim, std::string> copies;
    for (const Entry& entry : m_entries) {
        m_onStep();
        auto& sprite = relit.nodes[entry.slot].edit<Sprite>();
        if (!m_budget.grants(entry.claim)) {
            sprite.tint = entry.tint;
            tintTextOf(entry.slot, m_light.stage().scene(), relit);
            continue;
        }
        const SpriteCopy copy(m_light, entry.slot, entry.even);
        std::string& id = copies[entry.claim];
        if (id.empty())
            id = copy.paint(m_light, relit);
        copy.showIn(sprite, id);
    }
}

} // namespace standee::baking
