#include "render/plan/TextBox.h"

#include "core/text/GlyphSprites.h"

namespace standee {

std::optional<Quad> textBoxOf(const Stage& stage, Slot text, const View& view) {
    const std::optional<Sprite> box = textBoxSprite(stage.scene(), text);
    if (!box)
        return std::nullopt;
    Item item = stage[text];
    item.drawable = {.sprite = &*box, .sheet = &Sheet::white()};
    return quadOf(stage, item, view, 0);
}

} // namespace standee
