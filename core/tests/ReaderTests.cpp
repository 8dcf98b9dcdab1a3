#include "core/tests/Support.h"

namespace standee::test {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;

/// The diagnostics of a text that must be refused.
std::string refusal(std::string_view text) {
    const LoadedScene loaded = readScene(text);
    EXPECT_FALSE(loaded.scene) << text;
    return listed(loaded.diagnostics);
}

/// Checks that the text is refused for one reason, which is placed at the last `culprit`.
void expectOneError(const std::string& text, const std::string& culprit, const std::string& words) {
    const size_t at = text.rfind(culprit);
    ASSERT_NE(at, std::string::npos) << culprit;
    const std::string before = text.substr(0, at);
    const std::string place =
        std::to_string(std::ranges::count(before, '\n') + 1) + ':' + std::to_string(at - before.rfind('\n'));
    const std::string message = refusal(text);
    EXPECT_THAT(message, testing::StartsWith("scene:" + place + ": error: ")) << text;
    EXPECT_THAT(message, HasSubstr(words));
    EXPECT_EQ(std::ranges::count(message, '\n'), 1) << message;
}

std::string withNode(const std::string& type, const std::string& members) {
    return sceneFile({R"({"id": 1, "type": ")" + type + "\", " + members + "}"});
}

std::string withAsset(const std::string& members, const std::vector<std::string>& nodes = {}) {
    return sceneFile(nodes, R"("assets": [{"id": "a", "type": "image", "path": "a.png")" + members + "}]");
}

std::string chainOfGroups(int count) {
    std::vector<std::string> nodes{R"({"id": 1, "type": "group"})"};
    for (int id = 2; id <= count; ++id)
        nodes.push_back(R"({"type": "group", "id": )" + std::to_string(id) + R"(, "parent": )" +
                        std::to_string(id - 1) + "}");
    return sceneFile(nodes);
}

TEST(Reader, ReadsTheExample) {
    const LoadedScene loaded = readScene(exampleScene);
    ASSERT_EQ(listed(loaded.diagnostics), "");
    const Scene& scene = checked(loaded.scene);
    EXPECT_EQ(scene.header().resolution, glm::ivec2(800, 600));
    EXPECT_THAT(scene.header().layers,
                ElementsAre(Layer{2, "Ground", SortMode::Manual}, Layer{0, "World", SortMode::Ground},
                            Layer{1, "UI", SortMode::Manual}));
    EXPECT_EQ(*scene.header().asset("tree"),
              (Asset{.id = "tree", .path = "art/tree.png", .pixelsPerUnit = 32, .filter = Filter::Nearest}));
    EXPECT_EQ(scene.node(1).rotation, Vec3(-25, 0, 0));
    EXPECT_EQ(*scene.node(2).as<Camera>(), (Camera{.projection = Projection::Orthographic,
                                                   .sizing = Sizing::Pixels,
                                                   .clear = Clear::Depth,
                                                   .nearPlane = -100,
                                                   .cullingMask = 2,
                                                   .priority = 1}));
    EXPECT_EQ(scene.node(3).details->anchor, Vec2(0, 1));
    EXPECT_EQ(*scene.node(3).as<Sprite>(), (Sprite{.size = Vec2(16, 16), .tint = {255, 215, 0}}));
    EXPECT_EQ(*scene.node(4).as<Sprite>(), (Sprite{.asset = "tree", .facing = Facing::Upright}));
    EXPECT_EQ(loaded.assetPlaces.at("tree").line, 11);
    EXPECT_EQ(loaded.assetPlaces.at("tree").column, 45);
}

TEST(Reader, TakesKeysInAnyOrder) {
    const Scene scene = parse(R"({"nodes": [{"asset": "a", "layer": 3, "type": "sprite", "id": 7}], "version": 1,
        "assets": [{"path": "art\\a.png", "type": "image", "id": "a"}],
        "layers": [{"name": "B", "id": 3}, {"name": "A", "id": 0}], "format": "standee"})");
    EXPECT_EQ(scene.node(7).asset(), "a");
    EXPECT_EQ(scene.node(7).layer, 3);
    EXPECT_EQ(scene.header().asset("a")->path, "art/a.png");
}

TEST(Reader, TakesANegativeMaskAsItsBits) {
    EXPECT_EQ(parse(withNode("camera", R"("cullingMask": -3)")).node(1).as<Camera>()->cullingMask, 4294967293U);
    EXPECT_EQ(parse(withNode("camera", R"("cullingMask": -2147483648)")).node(1).as<Camera>()->cullingMask, 1U << 31);
}

TEST(Reader, KeepsSpritesApartThatDifferInOneKey) {
    const Scene scene = parse(sceneFile({R"({"id": 1, "type": "sprite", "fill": 0.5})",
                                         R"({"id": 2, "type": "sprite"})", R"({"id": 3, "type": "sprite"})"}));
    EXPECT_EQ(scene.node(1).as<Sprite>()->fill, 0.5);
    EXPECT_EQ(scene.node(2).as<Sprite>()->fill, 1);
    EXPECT_EQ(scene.node(2).as<Sprite>(), scene.node(3).as<Sprite>()) << "equal sprites share their memory";
}

TEST(Reader, CountsColumnsInCharactersWithAnyLineEnding) {
    for (const std::string ending : {"\n", "\r\n", "\r"}) {
        std::string text = R"({"format": "standee",)";
        text.append(ending).append(R"("version": 1,)").append(ending).append(R"("é木🌳": 1, "resolution": 5})");
        EXPECT_EQ(refusal(text), "scene:3:25: error: \"resolution\" must be a list of 2 numbers\n");
    }
}

TEST(Reader, NamesSlipsOfSyntax) {
    EXPECT_EQ(refusal(""), "scene:1:1: error: the file is empty\n");
    expectOneError(withNode("group", R"("name": "A",)"), ",}", "trailing comma");
    expectOneError(withNode("group", R"("name": "A" "order": 1)"), "\"order", "expected a comma");
    expectOneError(withNode("group", R"(name: "A")"), "name", "double quotes");
    expectOneError(withNode("group", R"("order": NaN)"), "NaN", "expected a JSON value");
    expectOneError(withNode("group", R"("order": 1e999)"), "1e999", "too large");
    expectOneError(withNode("group", R"("name": "art\hero")"), "\\h", "backslash");
    expectOneError(withNode("group", "\"name\": \"caf\xe9 au lait\""), "\xe9", "UTF-8");
    expectOneError(withNode("group", R"("order": 1, "order": 2)"), "\"order", "\"order\" is repeated");
    expectOneError(sceneFile({}, "// the sky"), "//", "comments");
    expectOneError(sceneFile({}, "\n<<<<<<< HEAD"), "<<<<<<<", "merge conflict");
    expectOneError(sceneFile({}) + "[]", "[", "more text after the end");
}

TEST(Reader, RefusesWhatItCouldNotWriteBack) {
    expectOneError(withNode("group", R"("name": "\udc00")"), "\"\\udc00", "half of a surrogate pair");
    expectOneError(sceneFile({}) + "\0more"s, "\0"s, "more text after the end");
}

TEST(Reader, SaysThatAFileWasCutOffWhereverItEnds) {
    const std::string text = replaced(exampleScene, R"("Oak")", R"("Chêne \"\u00e9\"", "visible": false)");
    for (size_t length = 1; length + 1 < text.size(); ++length)
        ASSERT_THAT(refusal(text.substr(0, length)), HasSubstr("cut off")) << text.substr(0, length);
}

TEST(Reader, NeedsTheFormatAndAVersionThatItKnows) {
    for (const char* text : {"[]", "3", "{}", R"({"format": "tiled", "version": 1})"})
        EXPECT_THAT(refusal(text), HasSubstr("not a Standee scene"));
    for (const char* version : {"", R"(, "version": "1")", R"(, "version": 0)"})
        EXPECT_THAT(refusal(R"({"format": "standee")"s + version + "}"), HasSubstr("\"version\""));
    expectOneError(replaced(withNode("sprite", R"("size": "new")"), "\"version\": 1", "\"version\": 3"), "3",
                   "version 3, which needs a newer Standee");
}

TEST(Reader, RefusesValuesOfTheWrongTypeOrRange) {
    const std::vector<std::array<std::string, 3>> cases{
        {"sprite", "position", "[1, 2]"}, {"sprite", "position", R"([1, "2", 3])"},
        {"sprite", "visible", "\"no\""},  {"sprite", "name", "null"},
        {"sprite", "tint", "\"gold\""},   {"sprite", "tilt", "91"},
        {"sprite", "fill", "1.5"},        {"sprite", "order", "0.5"},
        {"sprite", "layer", "32"},        {"sprite", "facing", "3"},
        {"sprite", "properties", "[]"},   {"camera", "fov", "180"},
        {"camera", "near", "0"},          {"camera", "far", "0.1"},
        {"camera", "height", "0"},        {"camera", "cullingMask", "4294967296"}};
    for (const auto& [type, key, value] : cases)
        expectOneError(withNode(type, ('"' + key).append("\": ").append(value)), value + "}", '"' + key + '"');
    expectOneError(withNode("group", R"("properties": {"loot": [1]})"), "[1]", "\"loot\"");
    expectOneError(withAsset(R"(, "pixelsPerUnit": 0)"), "0", "\"pixelsPerUnit\"");
    expectOneError(withAsset(R"(, "clips": [{"name": "c", "directions": [], "durations": [-1]}])"), "-1", "duration");
}

TEST(Reader, TakesIdsFromOneToTwoToThe53rdLessOne) {
    EXPECT_TRUE(parse(sceneFile({R"({"id": 9007199254740991, "type": "group"})"})).find(9007199254740991));
    for (const std::string id : {"0", "-1", "1.5", "9007199254740992", "\"7\""})
        expectOneError(sceneFile({R"({"type": "group", "id": )" + id + "}"}), id, "\"id\"");
}

TEST(Reader, NeedsTheRequiredKeys) {
    expectOneError(sceneFile({R"({"type": "group"})"}), "{", "\"id\" is missing");
    expectOneError(sceneFile({R"({"id": 1})"}), "{", "\"type\" is missing");
    expectOneError(sceneFile({}, R"("assets": [{"id": "a", "type": "image"}])"), "{", "\"path\" is missing");
    expectOneError(withAsset(R"(, "frames": [{"name": "f"}])"), "{", "\"rect\" is missing");
}

TEST(Reader, NamesTheNodeWhoseReferenceIsBroken) {
    expectOneError(withNode("sprite", R"("name": "Oak", "parent": 9)"), "9", "\"Oak\" (node 1) has the parent 9");
    expectOneError(withNode("sprite", R"("layer": 9)"), "9", "node 1 is on layer 9");
    expectOneError(withNode("sprite", R"("asset": "x")"), "\"x", "node 1 uses the asset \"x\"");
    expectOneError(withAsset("", {R"({"id": 1, "type": "model", "asset": "a"})"}), "\"a\"", "is an image");
    expectOneError(sceneFile({R"({"id": 4, "type": "group"})", R"({"id": 4, "type": "sprite"})"}), "4",
                   "node 4 is repeated");
    expectOneError(withNode("group", R"("parent": 1)"), "1", "node 1 is in a loop");
    EXPECT_EQ(
        refusal(sceneFile({R"({"id": 1, "type": "group", "parent": 2})", R"({"id": 2, "type": "group", "parent": 3})",
                           R"({"id": 3, "type": "group", "parent": 2})"})),
        "scene:6:42: error: node 2 is in a loop of parents\n");
}

TEST(Reader, ChecksTheLayersAndTheAssetIds) {
    const auto layers = [](const std::string& list) { return sceneFile({}, R"("layers": [)" + list + "]"); };
    expectOneError(layers(R"({"id": 1, "name": "A"})"), "[", "layer 0 must exist");
    expectOneError(layers(R"({"id": 0, "name": "A"}, {"id": 0, "name": "B"})"), "{", "id 0 is repeated");
    expectOneError(layers(R"({"id": 0, "name": "A"}, {"id": 1, "name": "A"})"), "{", "\"A\" is repeated");
    expectOneError(withAsset(R"(}, {"id": "a", "type": "model", "path": "b.glb")"), "{", "\"a\" is repeated");
    std::string list = R"({"id": 0, "name": "0"})";
    for (int id = 1; id < 32; ++id)
        list += R"(, {"id": )" + std::to_string(id) + R"(, "name": ")" + std::to_string(id) + "\"}";
    EXPECT_EQ(parse(layers(list)).header().layers.size(), 32U);
    EXPECT_THAT(refusal(layers(list + R"(, {"id": 32, "name": "32"})")), HasSubstr("limit of 32"));
}

TEST(Reader, WarnsOfWhatItKeepsButCannotShow) {
    const LoadedScene loaded = readScene(
        withAsset("", {R"({"id": 1, "type": "sprite", "facing": "sideways"})", R"({"id": 2, "type": "light"})",
                       R"({"id": 3, "type": "sprite", "asset": "a", "frame": "f", "clip": "c"})"}));
    EXPECT_EQ(
        listed(loaded.diagnostics),
        "scene:6:43: warning: \"sideways\" is not a known \"facing\"; it acts as \"fixed\"\n"
        "scene:7:23: warning: \"light\" is not a known type of node; it acts as a group (it needs \"version\": 2)\n"
        "scene:8:56: warning: node 3 shows the frame \"f\", which the asset \"a\" lacks\n"
        "scene:8:69: warning: node 3 plays the clip \"c\", which the asset \"a\" lacks\n");
    ASSERT_TRUE(loaded.scene);
    EXPECT_EQ(checked(loaded.scene).node(1).as<Sprite>()->facing, Facing::Fixed);
    EXPECT_EQ(checked(loaded.scene).node(2).type(), NodeType::Group);
}

TEST(Reader, ListsAThousandErrorsAndCountsTheRest) {
    const std::string message = refusal(sceneFile(std::vector<std::string>(1500, R"({"type": "group"})")));
    EXPECT_EQ(std::ranges::count(message, '\n'), 1001);
    EXPECT_THAT(message, EndsWith("not listed: 500\n"));
}

TEST(Reader, StopsAt64LevelsOfJson) {
    const auto nested = [](size_t lists) {
        return sceneFile({}, "\"deep\": " + std::string(lists, '[') + std::string(lists, ']'));
    };
    EXPECT_EQ(sceneText(parse(nested(63))), nested(63));
    expectOneError(nested(64), "[", "limit of 64 levels");
    EXPECT_THAT(refusal(std::string(1'000'000, '[')), HasSubstr("limit of 64 levels"));
}

TEST(Reader, StopsAt256LevelsOfParents) {
    EXPECT_EQ(parse(chainOfGroups(257)).nodeCount(), 257U);
    expectOneError(chainOfGroups(258), "257", "limit of 256 levels");
    EXPECT_THAT(refusal(chainOfGroups(100'000)), HasSubstr("limit of 256 levels"));
}

TEST(Reader, StopsAtFourMillionNodes) {
    std::string text = R"({"format": "standee", "version": 1, "nodes": [)";
    for (int count = 0; count < 4'000'001; ++count)
        text += "\n{\"id\":1,\"type\":\"group\"},";
    const LoadedScene loaded = readScene(text);
    EXPECT_EQ(listed(loaded.diagnostics),
              "scene:4000002:1: error: the scene has more nodes than the limit of 4,000,000\n");
}

TEST(Reader, EitherExplainsADamagedFileOrReadsOneThatItCanWrite) {
    std::mt19937 random(2);
    constexpr std::string_view letters = "{}[]\",:0123456789-.e\\ \nabtrue";
    int accepted = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string text(exampleScene);
        for (size_t count = 1 + random() % 2; count > 0; --count) {
            const size_t at = random() % text.size(), removed = random() % 3;
            text.replace(at, removed, 1, letters[random() % letters.size()]);
        }
        const LoadedScene loaded = readScene(text);
        ASSERT_EQ(hasErrors(loaded.diagnostics), !loaded.scene) << text;
        if (loaded.scene) {
            ++accepted;
            ASSERT_EQ(sceneText(parse(sceneText(*loaded.scene))), sceneText(*loaded.scene)) << text;
        }
    }
    EXPECT_GT(accepted, 500);
}

} // namespace
} // namespace standee::test
