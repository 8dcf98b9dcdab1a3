#include "app/tests/window/Yard.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>

namespace standee::test {
namespace {

class TextEditing : public Yard {
protected:
    /// `type` ends with Return, which starts a new line here.
    void typeLine(const QString& words) {
        type(words);
        key("BackSpace");
    }
    const TextBlock& block() const { return *active().as<TextBlock>(); }
};

TEST_F(TextEditing, ATextOnTheHudIsTypedUndoneAndSaved) {
    key("t");
    const size_t before = pixelsInGame(white);
    EXPECT_GT(before, 0U);
    EXPECT_EQ(active().parent, hudId);
    waitFor([this] { return field<QPlainTextEdit>("text")->hasFocus(); });
    typeLine("Score: 1000");
    EXPECT_EQ(block().text, "Score: 1000");
    EXPECT_GT(pixelsInGame(white), 2 * before);
    const Scene reopened = parse(saved());
    EXPECT_EQ(*reopened.node(active().id).as<TextBlock>(), block());
    EXPECT_TRUE(reopened.header().assets.empty());
    key("ctrl+z");
    EXPECT_EQ(pixelsInGame(white), before);
    key("Escape");
    for (size_t texts = 2; texts <= 4; ++texts) {
        choose("add-text");
        EXPECT_GT(pixelsInGame(white), texts * before - before / 4) << "each has a place of its own";
    }
}

TEST_F(TextEditing, AClickBetweenTheLettersSelectsTheTextAndItsGlyphsAreNotListed) {
    choose("add-world-text");
    waitFor([this] { return field<QPlainTextEdit>("text")->hasFocus(); });
    typeLine("I          I");
    const Node text = active();
    click(on(redId));
    click(inScene(text.position + Vec3(-0.8, 0.6, 0) * text.as<TextBlock>()->height));
    EXPECT_THAT(selected(), testing::ElementsAre(text.id));
    const QAbstractItemView* outline = find<QAbstractItemView>("outline");
    EXPECT_EQ(outline->model()->rowCount(outline->currentIndex().siblingAtColumn(0)), 0);
    key("ctrl+d");
    EXPECT_EQ(scene().nodeCount(), 7U) << "a copy is one node";
}

} // namespace
} // namespace standee::test
