// The part of SpriteWriter that lets a game change a text.

#include "app/export/godot/Godot4Sprite.h"
#include "app/export/godot/GodotGlyphs.h"
#include "core/text/GlyphSprites.h"

namespace standee::godot {

Properties SpriteWriter::writeText(Slot slot, const View& view) {
    const SceneTree& scene = m_stage.scene();
    const Asset* atlas = atlasOf(scene[slot], m_header);
    const Slot group = glyphGroupOf(scene, slot);
    if (!atlas || group == noSlot)
        return {};
    std::string& table = m_glyphTables[atlas->id];
    if (table.empty())
        table = addGlyphTable(m_scene, Version::Four, *atlas, [&](size_t frame) {
            const TextureRegion image = textureRegion(atlas, frame, Vec2(1));
            return DictionaryMembers{{"texture", image.texture}, {"region", rectangle(image.rect)}};
        });

    const TextBlock& block = *scene[slot].as<TextBlock>();
    Sprite glyph;
    styleGlyph(glyph, block);
    const Item& item = m_stage[slot];
    const bool fixedSize = glyph.isSizedInPixels() && !view.camera.isOrthographic();
    const double depth = fixedSize ? std::max(view.depthOf(item.origin), view.camera.nearPlane) : 1;
    const Properties look = spriteLook(glyph, item).add(constantSizeLook(glyph, view, glyph.offset / depth, depth));
    return Properties()
        .set("script", m_scene.external("Script", "text.gd"))
        .add(textProperties(block))
        .set("glyph_table", table)
        .set("glyph_style",
             dictionary({{"no_depth_test", flag(glyph.onTop)},
                         {"fixed_size", flag(fixedSize)},
                         {"texture_filter", textureFilter(atlas->filter, atlas->mipmaps)},
                         {"render_priority", std::to_string(m_priorities.of(m_stage, group, glyph.onTop))},
                         {"layers", std::to_string(layerBit(item.layer))},
                         {"billboard", billboardMode(glyph)},
                         {"sorting_use_aabb_center", "false"},
                         {"cast_shadow", "0"},
                         {"centered", "false"},
                         {"region_enabled", "true"},
                         {lookProperty, addonResource(m_scene, "look.gd", look)}}))
        .set("glyph_placement", dictionary({{"scale", real(sizeScale(glyph, view, 1))},
                                            {"offset", vector(glyph.offset / depth)},
                                            {"growth", real(fixedSize ? view.camera.farPlane : 1)}}));
}

} // namespace standee::godot
