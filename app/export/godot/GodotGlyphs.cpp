#include "app/export/godot/GodotGlyphs.h"

#include "core/text/Characters.h"
#include "core/text/GlyphPictures.h"
#include "core/text/GlyphSprites.h"

namespace standee::godot {
namespace {

/// The scripts know the replacement character as an empty string.
std::string keyOfCharacter(char32_t character) {
    return character == replacementCharacter ? "" : utf8Of({&character, 1});
}

} // namespace

Properties textProperties(const TextBlock& block) {
    return Properties()
        .set("text", text(block.text))
        .set("height", real(block.height), "1.0")
        .set("width", real(block.width), "0.0")
        .set("line_spacing", real(block.lineSpacing), "1.0")
        .set("align", std::to_string(static_cast<int>(block.align)), "0")
        .set("vertical_align", std::to_string(static_cast<int>(block.verticalAlign)), "0")
        .set("tint", color(block.tint.unit()), "Color(1, 1, 1, 1)")
        .set("outline_color", color(block.outlineColor.unit()), "Color(0, 0, 0, 1)");
}

std::string addGlyphTable(ResourceFile& file, Version version, const Asset& atlas,
                          const std::function<DictionaryMembers(size_t frame)>& pictureOf) {
    std::map<std::string, size_t> frames;
    for (size_t index = 0; index < atlas.frames.size(); ++index)
        frames.emplace(atlas.frames[index].name, index);
    const auto addPicture = [&](DictionaryMembers& pictures, char32_t character, const std::string& name) {
        if (!frames.contains(name))
            return;
        const Frame& frame = atlas.frames[frames.at(name)];
        DictionaryMembers picture = pictureOf(frames.at(name));
        picture.emplace_back("size", vector(Vec2(frame.rect.z, frame.rect.w) / atlas.pixelsPerUnit));
        picture.emplace_back("pivot", vector(frame.pivot.value_or(Vec2(0))));
        pictures.emplace_back(keyOfCharacter(character), dictionary(picture));
    };
    const GlyphMetrics& metrics = *atlas.glyphs;
    DictionaryMembers advances, kerning, outlines, fills;
    const std::u32string characters = codePointsOf(metrics.characters);
    for (size_t index = 0; index < std::min(characters.size(), metrics.advances.size()); ++index) {
        const std::string frame = frameNameOfCharacter(characters[index]);
        advances.emplace_back(keyOfCharacter(characters[index]), real(metrics.advances[index]));
        addPicture(outlines, characters[index], outlineFrameName(frame));
        addPicture(fills, characters[index], frame);
    }
    const auto isCarried = [&characters](double code) { return std::ranges::count(characters, code) > 0; };
    for (const Vec3& pair : metrics.kerning)
        if (isCarried(pair.x) && isCarried(pair.y))
            kerning.emplace_back(utf8Of(std::u32string_view(
                                     std::u32string{static_cast<char32_t>(pair.x), static_cast<char32_t>(pair.y)})),
                                 real(pair.z));
    const std::string table = dictionary({{"ascent", real(metrics.ascent)},
                                          {"advances", dictionary(advances)},
                                          {"kerning", dictionary(kerning)},
                                          {"outlines", dictionary(outlines)},
                                          {"fills", dictionary(fills)}});
    return file.internal("Resource", version == Version::Three
                                         ? Properties().set("__meta__", dictionary({{"glyphs", table}}))
                                         : Properties().set("metadata/glyphs", table));
}

const Asset* atlasOf(const Node& node, const Header& header) {
    const auto* block = node.as<TextBlock>();
    const Asset* atlas = block ? header.asset(block->atlas) : nullptr;
    return atlas && atlas->glyphs ? atlas : nullptr;
}

} // namespace standee::godot
