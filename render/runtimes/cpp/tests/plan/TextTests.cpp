// Runs resources/conformance/text through the public interface.

#include "core/base/Files.h"
#include "core/format/Json.h"
#include "render/runtimes/cpp/tests/plan/Checks.h"

#include <gmock/gmock.h>
#include <standee/Runtime.h>

#include <fstream>

namespace standee::runtime {
namespace {

const std::filesystem::path textCases = conformanceFolder / "text";

void expectGlyph(const Node& sprite, double height, const Json& expected) {
    std::vector<const Json*> parts;
    for (const Json& part : expected)
        parts.push_back(&part);
    const auto size = sprite.get<Vec2>("size"), pivot = sprite.get<Vec2>("pivot");
    EXPECT_EQ(sprite.get<std::string>("frame"), parts.at(0)->text);
    EXPECT_EQ(size, (Vec2{height / 2, height}));
    for (const size_t axis : {0U, 1U})
        EXPECT_NEAR((0.25 - pivot.at(axis)) * size.at(axis), parts.at(1 + axis)->number(), 1e-4);
    EXPECT_EQ(sprite.get<std::string>("tint"), parts.at(3)->text);
}

TEST(RuntimeText, PassesTheConformanceCases) {
    const std::string bytes = *readFile(textCases / "cases.json");
    const JsonDocument json(bytes);
    for (const Json& each : *json.root().find("cases")) {
        SCOPED_TRACE(each.find("about")->text);
        const Scene scene(textCases / "texts.standee");
        const Node text = scene.find(std::string(each.find("node")->text));
        for (const Json& key : *each.find("set"))
            text.set(key.key, key.is(JsonType::Number) ? Value(key.number()) : Value(std::string(key.text)));
        const std::vector<Node> sprites = text.children().at(0).children();
        ASSERT_EQ(sprites.size(), each.find("glyphs")->size);
        for (size_t index = 0; const Json& glyph : *each.find("glyphs"))
            expectGlyph(sprites[index++], text.get<double>("height"), glyph);
        std::vector<testing::Matcher<std::string>> warnings;
        if (const Json* characters = each.find("warns"))
            for (const Json& character : *characters)
                warnings.push_back(testing::HasSubstr('"' + std::string(character.text) + '"'));
        EXPECT_THAT(scene.warnings(), testing::ElementsAreArray(warnings));
    }
}

TEST(RuntimeText, ACloneChangesOnItsOwnAndTheOutlineIsFixed) {
    const Scene scene(textCases / "texts.standee");
    const Node text = scene.find("Plain"), copy = text.clone().set("text", "AVA").set("order", 2);
    EXPECT_EQ(text.children().at(0).children().size(), 1U);
    EXPECT_EQ(copy.children().at(0).children().size(), 3U);
    EXPECT_EQ(copy.children().at(0).get<double>("order"), 2);
    EXPECT_EQ(scene.plan().cameras.at(0).draws.size(), 4U);
    EXPECT_THROW(text.set("outline", 0.1), Error);
}

TEST(RuntimeText, ASceneThatWasNotExportedSaysToExport) {
    const std::filesystem::path file = testing::TempDir() + "standee-unbaked-text.standee";
    std::ofstream(file) << R"({"format": "standee", "version": 2, "nodes": [{"id": 1, "type": "text", "text": "Hi"}]})";
    EXPECT_THAT([&file] { const Scene scene(file); },
                testing::ThrowsMessage<Error>(testing::HasSubstr("export a bundle")));
    std::filesystem::remove(file);
}

} // namespace
} // namespace standee::runtime
