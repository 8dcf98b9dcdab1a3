#include "render/runtimes/cpp/ChangedText.h"

#include "core/text/Characters.h"
#include "core/text/GlyphPictures.h"
#include "core/text/GlyphSprites.h"
#include "core/text/TextLayout.h"

#include <algorithm>

namespace standee::runtime {
namespace {

bool hasSameLayout(const TextBlock& one, const TextBlock& other) {
    const auto keys = [](const TextBlock& text) {
        return std::tie(text.text, text.height, text.width, text.lineSpacing, text.align, text.verticalAlign);
    };
    return keys(one) == keys(other);
}

void warnOfMissing(World& world, std::u32string_view missing) {
    for (const char32_t character : missing) {
        std::string warning = Text::tr("the bundle has no glyph for %1; add it to the \"characters\" of the text")
                                  .arg(mentionOfCharacter(character))
                                  .str();
        if (std::ranges::find(world.warnings, warning) == world.warnings.end())
            world.warnings.push_back(std::move(warning));
    }
}

void replaceGlyphs(World& world, Transaction& transaction, NodeId group, const TextBlock& text, const Asset& atlas) {
    for (const Slot slot : world.scene.children(world.scene.slotOf(group)))
        transaction.remove(world.scene[slot].id);
    const TextLayout layout = layOutText(text, *atlas.glyphs);
    warnOfMissing(world, layout.missing);
    const Sheet& sheet = world.assets.sheet(atlas.id);
    for (const bool isOutline : {true, false})
        for (const PlacedGlyph& placed : layout.glyphs) {
            const std::string own = frameNameOfCharacter(placed.glyph), name = isOutline ? outlineFrameName(own) : own;
            if (const standee::Frame& frame = sheet.pictures()[sheet.pictureIndex(name)].frame(); frame.name == name)
                transaction.add({.parent = group, .payload = Payload(glyphSprite(text, atlas, frame, placed.pen))});
        }
}

} // namespace

Text whyFixedForText(const standee::Node& node, std::string_view key) {
    const bool decidesGlyphs = key == "font" || key == "outline" || key == "characters";
    return node.as<TextBlock>() && decidesGlyphs ? Text::tr("\"%1\" is fixed when a text is exported").arg(key)
                                                 : Text();
}

void refreshGlyphs(World& world, Transaction& transaction, const standee::Node& before) {
    if (!before.as<TextBlock>())
        return;
    const standee::Scene& scene = world.scene;
    const standee::Node node = scene.node(before.id);
    const TextBlock& text = *node.as<TextBlock>();
    const Slot groupSlot = glyphGroupOf(scene, scene.slotOf(node.id));
    const Asset* atlas = scene.header().asset(text.atlas);
    const bool needsLayout = !hasSameLayout(text, *before.as<TextBlock>());
    if (needsLayout && (groupSlot == noSlot || !atlas || !atlas->glyphs))
        fail(Text::tr("%1 has no glyphs; clone a text of the bundle instead").arg(node.mention()));
    if (groupSlot == noSlot)
        return;

    const NodeId group = scene[groupSlot].id;
    transaction.update(group, [&node](standee::Node& edited) {
        edited.order = node.order;
        edited.sortOffset = node.sortOffset;
    });
    if (needsLayout)
        replaceGlyphs(world, transaction, group, text, *atlas);
    else if (node.payload != before.payload)
        for (const Slot slot : scene.children(groupSlot))
            if (scene[slot].as<Sprite>())
                transaction.update(scene[slot].id,
                                   [&text](standee::Node& glyph) { styleGlyph(glyph.edit<Sprite>(), text); });
}

std::optional<Text> whyTextNeedsExport(const standee::Node& node) {
    if (const auto* text = node.as<TextBlock>(); !text || !text->atlas.empty())
        return std::nullopt;
    return Text::tr("%1 is a text, which needs a font; export a bundle, which carries its glyphs").arg(node.mention());
}

} // namespace standee::runtime
