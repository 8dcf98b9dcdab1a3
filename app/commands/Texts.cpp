#include "app/commands/Texts.h"

#include "app/base/Tr.h"
#include "core/text/TextLayout.h"

namespace standee {

SpriteShape textShape(const TextBlock& text, const AssetLibrary& assets) {
    const std::shared_ptr<const Font> font = assets.font(text.font);
    return {(font ? shapeText(text, *font).size : Vec2(1)) * text.height, originAmongLines(text)};
}

Vec2 hudTexelsOf(const TextBlock& text, const AssetLibrary& assets) {
    return textShape(text, assets).size / text.height * hudLinePixels;
}

Node newText(const AssetLibrary& assets) {
    const std::string name = Tr::tr("Text").toStdString();
    TextBlock text{.text = name, .outline = 1. / 16};
    // The built-in font has no Chinese or Korean.
    if (const std::shared_ptr<const Font> font = assets.font({}); font && !shapeText(text, *font).missing.empty())
        text.text = "Abc";
    return Node::named(name, text);
}

} // namespace standee
