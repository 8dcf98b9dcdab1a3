// Text with real fonts. The numbers are those in the tables of DejaVu Sans 2.37: a line is 1901 + 483 units high.

#include "app/tests/import/Importing.h"
#include "core/bake/SceneDiagnostics.h"
#include "core/base/Files.h"
#include "core/text/Characters.h"
#include "core/text/GlyphAtlases.h"
#include "core/text/GlyphSprites.h"
#include "core/text/TextLayout.h"
#include "render/check/Audit.h"
#include "render/check/Explain.h"
#include "render/plan/Pick.h"

namespace standee::test {
namespace {

constexpr double unitsPerLine = 1901 + 483;
const fs::path monospacedFont = fs::path(STANDEE_BUILT_IN_FONT).replace_filename("DejaVuSansMono.ttf");

class Texts : public Import {
protected:
    /// The text is node 2. The camera sees 10 units of height in 100 pixels, with the origin in the middle.
    std::string open(const std::string& keys, const std::string& assets = {}, const std::string& otherNode = {}) {
        std::vector<std::string> nodes{
            R"({"id": 1, "type": "camera", "name": "Main", "projection": "orthographic", "position": [0, 0, 10]})",
            R"({"id": 2, "type": "text", "name": "Sign", )" + keys + '}'};
        if (!otherNode.empty())
            nodes.push_back(otherNode);
        LoadedScene loaded =
            readScene(replaced(sceneFile(nodes, R"("resolution": [200, 100], "assets": [)" + assets + ']'),
                               "\"version\": 1", "\"version\": 2"));
        level = std::make_unique<PreparedScene>(checked(loaded.scene), folder.path(), AssetLibrary(hostLoader()));
        return listed(allDiagnostics(loaded, level->baked().diagnostics(), level->assets(), Severity::Error));
    }

    static std::vector<Sprite> glyphsOf(const SceneTree& scene) {
        std::vector<Sprite> sprites;
        for (const Slot slot : scene.children(glyphGroupOf(scene, scene.slotOf(2))))
            sprites.push_back(*scene[slot].as<Sprite>());
        return sprites;
    }

    /// From left to right, line by line.
    std::u32string shown(const std::string& text, double width = 0) const {
        const auto font = library.font({});
        std::u32string characters;
        for (const PlacedGlyph& placed : shapeText({.text = text, .width = width}, *font).glyphs)
            characters += font->characterOf(placed.glyph);
        return characters;
    }

    std::unique_ptr<PreparedScene> level;
};

TEST_F(Texts, GlyphsAdvanceAndAreKernedAsTheFontSays) {
    const TextLayout layout = shapeText({.text = "HH\nAV", .align = TextAlign::Left}, *library.font({}));
    ASSERT_EQ(layout.glyphs.size(), 4U);
    EXPECT_NEAR(layout.glyphs[1].pen.x, 1540 / unitsPerLine, 1e-9);
    EXPECT_NEAR(layout.glyphs[1].pen.y, 1 + 483 / unitsPerLine, 1e-9);
    EXPECT_NEAR(layout.glyphs[3].pen.x, (1401 - 131) / unitsPerLine, 1e-9);
}

// The font maps Unicode's presentation forms, so the joined letters have code points to compare.
TEST_F(Texts, ArabicJoinsAndRunsFromTheRight) {
    EXPECT_EQ(shown("\u0628\u064a\u062a"), U"\ufe96\ufef4\ufe91");
    EXPECT_EQ(shown("\u0644\u0627"), U"\ufefb");
}

TEST_F(Texts, MixedDirectionsAreOrderedLineByLine) {
    EXPECT_EQ(shown("ab \u05d0\u05d1 12 cd"), U"ab 12 \u05d1\u05d0 cd");
    EXPECT_EQ(shown("\u05d0 (\u05d1) x"), U"x (\u05d1) \u05d0");
    EXPECT_EQ(shown("\u05d0\u05d1 \u05d2\u05d3", 1.3), U"\u05d1\u05d0\u05d3\u05d2")
        << "the first word is on the first line";
}

TEST_F(Texts, AGameLaysOutPlainTextAsTheBakeDid) {
    open(R"("text": "x")");
    Scene flattened = level->baked().flattened();
    std::vector<BakedPrefab> noPrefabs;
    gatherGlyphAtlases(flattened, noPrefabs, level->assets());
    const GlyphMetrics& metrics = *flattened.header().asset(flattened.node(2).as<TextBlock>()->atlas)->glyphs;
    std::mt19937 random(16);
    for (int round = 0; round < 100; ++round) {
        TextBlock text{.lineSpacing = 1.25,
                       .width = static_cast<double>(random() % 8),
                       .align = static_cast<TextAlign>(random() % 3),
                       .verticalAlign = static_cast<VerticalAlign>(random() % 3)};
        for (size_t count = random() % 40; count > 0; --count)
            text.text += std::string_view("AVToy.,W1   \n").at(random() % 13);
        const TextLayout baked = shapeText(text, *library.font({})), changed = layOutText(text, metrics);
        ASSERT_EQ(baked.glyphs.size(), changed.glyphs.size()) << text.text;
        for (size_t index = 0; index < baked.glyphs.size(); ++index)
            ASSERT_LT(glm::distance(baked.glyphs[index].pen, changed.glyphs[index].pen), 1e-3) << text.text;
    }
}

TEST_F(Texts, AnEditedTextBakesAsOneThatIsLoaded) {
    open(R"("text": "Hi")");
    std::mt19937 random(16);
    for (int round = 0; round < 30; ++round) {
        Transaction transaction(level->authored());
        transaction.update(2, [&random](Node& node) {
            node.order = static_cast<int32_t>(random() % 2);
            node.edit<TextBlock>().text = std::string("a fine día").substr(random() % 8);
            node.edit<TextBlock>().outline = static_cast<double>(random() % 2) / 10;
        });
        transaction.commit();
        level->update(level->authored().takeChanges());
        const PreparedScene fresh(level->authored(), folder.path(), AssetLibrary(hostLoader()));
        ASSERT_EQ(sceneText(level->baked().flattened()), sceneText(fresh.baked().flattened()));
        const Sprite last = glyphsOf(level->baked()).back();
        ASSERT_EQ(level->assets().sheet(last.asset).pictures().back().image(),
                  fresh.assets().sheet(last.asset).pictures().back().image());
    }
}

TEST_F(Texts, OutlinesComeFirstAndAreAsWideAsAsked) {
    EXPECT_EQ(open(R"("text": "H H", "outline": 0.125, "outlineColor": "#0000ff", "order": 3)"), "");
    const std::vector<Sprite> glyphs = glyphsOf(level->baked());
    EXPECT_THAT(listOf(glyphs, &Sprite::frame), ElementsAre("72 outline", "72 outline", "72", "72"));
    EXPECT_EQ(glyphs[0].tint, (Color{0, 0, 255}));
    const auto inkHeight = [this](const Sprite& sprite) {
        const Sheet& sheet = level->assets().sheet(sprite.asset);
        const Picture& picture = sheet.pictures()[sheet.pictureIndex(sprite.frame)];
        double most = 0;
        for (int x = 0; x < picture.size().x; ++x) {
            double column = 0;
            for (int y = 0; y < picture.size().y; ++y)
                column += picture.texel(x, y).a / 255.;
            most = std::max(most, column);
        }
        return most / sheet.pixelsPerUnit();
    };
    EXPECT_NEAR(inkHeight(glyphs[2]), 1493 / unitsPerLine, 0.005);
    EXPECT_NEAR(inkHeight(glyphs[0]), 1493 / unitsPerLine + 0.25, 0.005);
    EXPECT_EQ(level->baked()[glyphGroupOf(level->baked(), level->baked().slotOf(2))].order, 3);
}

TEST_F(Texts, ACharacterThatTheFontLacksIsNamed) {
    EXPECT_THAT(open(R"("text": "a猫\r\n\u200d", "characters": "犬")"),
                HasSubstr(R"("Sign" (node 2): the built-in font lacks "猫" (U+732B), "犬" (U+72AC);)"));
}

TEST_F(Texts, AFontIsImportedAndUsed) {
    fs::copy_file(monospacedFont, folder.path() / "Mono.TTF");
    const Asset font = add("Mono.TTF");
    ASSERT_EQ(font.type, AssetType::Font);
    const auto mono = library.font(font.id);
    EXPECT_EQ(mono->advance(mono->glyphOf('i')), mono->advance(mono->glyphOf('W')));
}

TEST_F(Texts, ADamagedFontIsRefusedOrReportedAndNeverCrashes) {
    const std::string whole = *readFile(monospacedFont);
    for (const size_t length : {size_t{3}, size_t{400}, whole.size() / 2})
        EXPECT_THAT(refusal("cut.ttf", whole.substr(0, length)), HasSubstr("damaged"));
    const std::string asset = R"({"id": "f", "type": "font", "path": "cut.ttf"})";
    EXPECT_THAT(open(R"("text": "Hi", "font": "f")", asset), HasSubstr(R"(cut.ttf of the asset "f" cannot be read)"));
    EXPECT_EQ(glyphsOf(level->baked()).size(), 2U) << "the built-in font stands in";
    std::mt19937 random(16);
    for (int round = 0; round < 30; ++round) {
        std::string bytes = whole;
        for (int count = 0; count < 20; ++count)
            bytes[random() % (count % 2 == 0 ? 400 : 40'000)] = static_cast<char>(random());
        folder.write("cut.ttf", bytes);
        open(R"("text": "Hi", "font": "f", "outline": 0.1)", asset);
        EXPECT_NE(glyphGroupOf(level->baked(), level->baked().slotOf(2)), noSlot);
    }
}

TEST_F(Texts, TheWholeBoxIsPickedAndExplanationsNameTheText) {
    open(R"("text": "I        I", "height": 4, "outline": 0.1, "verticalAlign": "middle")", {},
         R"({"id": 3, "type": "sprite", "name": "Wall", "size": [40, 40], "position": [0, -20, -1]})");
    Stage stage(level->baked(), level->assets());
    const FramePlan frame = planFrame(stage, {});
    EXPECT_EQ(pick(stage, frame.cameras.front(), {100, 50}).size(), 1U);
    const std::vector<Hit> hits = pick(stage, frame.cameras.front(), {100, 50}, TextPicking::WholeBox);
    ASSERT_EQ(hits.size(), 2U);
    EXPECT_EQ(textOfGlyph(level->baked(), hits[0].slot), level->baked().slotOf(2));

    // The middle of the second I is 4 spaces of 651 units and half its own 604 from the origin.
    const auto explained = explainPixel(stage, frame, {100 + 40 * (4 * 651 + 302) / unitsPerLine, 50});
    ASSERT_EQ(explained.size(), 2U);
    EXPECT_THAT(explained[0].reason.str(), testing::Not(HasSubstr("group")));
    EXPECT_EQ(explainNode(stage, {}, level->baked().slotOf(2)).at(0).visibility, Visibility::Seen);
}

TEST_F(Texts, TheAuditReportsATextOnceAndItsFixApplies) {
    open(R"("text": "Welcome", "height": 3, "outline": 0.2)");
    const auto findings = [this] {
        Stage stage(level->baked(), level->assets());
        return checked(audit(stage, {.orbit = {.from = 0, .to = 120}}));
    };
    const std::vector<Finding> found = findings();
    ASSERT_EQ(found.size(), 1U);
    EXPECT_THAT(found[0].nodes, ElementsAre(2));
    EXPECT_THAT(found[0].message.str(), HasSubstr("Sign is seen edge-on"));
    Transaction transaction(level->authored());
    applyFix(transaction, found[0].fixes.at(0));
    transaction.commit();
    level->update(level->authored().takeChanges());
    EXPECT_EQ(findings().size(), 0U);
}

} // namespace
} // namespace standee::test
