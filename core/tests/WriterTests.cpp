#include "core/edit/Transaction.h"
#include "core/property/Tables.h"
#include "core/tests/Support.h"

#include <set>

namespace standee::test {
namespace {

// Every key of the specification, each with a value that is not its default.
constexpr std::string_view everyKey = R"({
  "format": "standee",
  "version": 1,
  "resolution": [320, 180],
  "orbit": {"from": -30, "to": 30, "around": [1, 0, 2]},
  "light": {"direction": [0, -1, 0], "color": "#ffeedd", "ambient": "#112233"},
  "layers": [
    {"id": 31, "name": "Sky", "sort": "y"},
    {"id": 0, "name": "Default"}
  ],
  "assets": [
    {"id": "hero", "type": "image", "path": "hero.png", "pixelsPerUnit": 16, "filter": "nearest", "mipmaps": true, "pivot": [0.5, 0.25], "source": "hero.json", "frames": [{"name": "a", "rect": [0, 0, 2, 4]}, {"name": "b", "rect": [2, 0, 2, 4], "path": "page.png", "turned": "ccw", "canvas": [8, 8], "trim": [1, 2], "pivot": [0, 1]}], "clips": [{"name": "walk", "loop": false, "directions": [["a", "b"], ["b"]], "durations": [50, 62.5]}]},
    {"id": "plate", "type": "image", "path": "data:image/png;base64,AAAA", "label": {"text": "Hi", "font": "Sans", "size": 9, "bold": true, "color": "#000000", "outline": 2, "outlineColor": "#ffffff"}},
    {"id": "box", "type": "model", "path": "builtin:box"}
  ],
  "nodes": [
    {"id": 9007199254740991, "type": "group", "name": "A \"b\" \\ é\n🌳", "layer": 31, "visible": false, "position": [0.1, 0.30000000000000004, -5000], "rotation": [0, 120, 720], "scale": [-1, 0, 2], "order": -3, "sortOffset": 0.5, "sortGroup": true, "properties": {"loot": "gold", "hit points": 2.5, "boss": true}},
    {"id": 2, "type": "sprite", "parent": 9007199254740991, "layer": 0, "asset": "hero", "frame": "b", "clip": "walk", "anchor": [1, 0], "size": [2, 3], "pivot": [0.5, 0], "offset": [0, 1], "flipX": true, "flipY": true, "fill": 0.75, "repeat": [2, 0.5], "tint": "#ff000080", "blend": "cutout", "alphaCutoff": 0.25, "facing": "uprightCamera", "tilt": 30, "roll": 15, "constantSize": true, "uprightDepth": true, "onTop": true, "sortPoint": "heel", "heel": 4},
    {"id": 3, "type": "model", "asset": "box", "tint": "#00ff00", "unlit": true},
    {"id": 4, "type": "camera", "projection": "orthographic", "fov": 60, "sizing": "pixels", "height": 5, "unitsPerPixel": 0.5, "near": 0, "far": 50, "priority": -1, "clear": "none", "background": "#0000ff", "cullingMask": 2147483648, "viewport": [0.5, 0, 0.5, 1]}
  ]
}
)";

constexpr std::string_view unknownKeys = R"({
  "format": "standee",
  "version": 1,
  "orbit": {"speed": 2},
  "light": {"shadows": [true, null]},
  "my tool": {"z": 1.50, "a": [1, {"é\"": 12345678901234567890}], "nodes": [{}]},
  "layers": [
    {"id": 0, "name": "Default", "sort": "spiral", "parallax": 0.5}
  ],
  "assets": [
    {"id": "a", "type": "image", "path": "a.png", "filter": "cubic", "frames": [{"name": "f", "rect": [0, 0, 1, 1], "hit": [1]}], "clips": [{"name": "c", "directions": [["f", "lost"]], "event": "step"}], "label": {"italic": true}, "author": "me"},
    {"id": "theme", "type": "sound", "path": "theme.ogg", "frames": 44100}
  ],
  "nodes": [
    {"id": 1, "type": "light", "name": "Lamp", "position": [1, 2, 3], "tint": "warm", "asset": 5},
    {"id": 2, "type": "sprite", "parent": 1, "asset": "a", "frame": "lost", "clip": "gone", "facing": "sideways", "roll": 5, "fov": 30, "": null}
  ]
}
)";

std::string formatted(std::string_view text) {
    return sceneText(parse(text));
}

TEST(Writer, ChangesNoByteOfTheExample) {
    EXPECT_EQ(formatted(exampleScene), exampleScene);
}

TEST(Writer, WritesBackEveryKey) {
    EXPECT_EQ(listed(readScene(everyKey).diagnostics), "");
    EXPECT_EQ(formatted(everyKey), everyKey);
}

TEST(Writer, WritesBackUnknownKeysTypesAndChoices) {
    EXPECT_EQ(formatted(unknownKeys), unknownKeys);
}

TEST(Writer, LeavesOutEveryDefaultOfTheSpecification) {
    const std::string spelledOut = sceneFile(
        {R"({"id": 1, "type": "group", "name": "", "position": [0, 0, 0], "rotation": [0, 0, 0], "scale": [1, 1, 1],
             "visible": true, "order": 0, "sortOffset": 0, "sortGroup": false, "anchor": [0.5, 0.5],
             "properties": {}})",
         R"({"id": 2, "type": "camera", "projection": "perspective", "fov": 45, "near": 0.1, "far": 1000,
             "sizing": "height", "height": 10, "unitsPerPixel": 1, "cullingMask": 4294967295, "priority": 0,
             "clear": "color", "background": "#000000", "viewport": [0, 0, 1, 1]})",
         R"({"id": 3, "type": "sprite", "offset": [0, 0], "flipX": false, "flipY": false, "fill": 1,
             "repeat": [1, 1], "tint": "#ffffff", "blend": "alpha", "alphaCutoff": 0.5, "facing": "fixed", "tilt": 0,
             "roll": 0, "constantSize": false, "uprightDepth": false, "onTop": false, "sortPoint": "pivot",
             "heel": 0})",
         R"({"id": 4, "type": "model", "tint": "#ffffffff", "unlit": false})"},
        R"("resolution": [1280, 720], "layers": [{"id": 0, "name": "Default", "sort": "depth"}],
           "orbit": {"from": 0, "to": 360, "around": [0, 0, 0]},
           "light": {"direction": [-1, -3, -2], "color": "#999999", "ambient": "#666666"},
           "assets": [{"id": "a", "type": "image", "path": "a.png", "pixelsPerUnit": 100, "filter": "linear",
                       "mipmaps": false}])");
    EXPECT_EQ(formatted(spelledOut),
              sceneFile({R"({"id": 1, "type": "group"})", R"({"id": 2, "type": "camera"})",
                         R"({"id": 3, "type": "sprite"})", R"({"id": 4, "type": "model"})"},
                        "\"assets\": [\n    {\"id\": \"a\", \"type\": \"image\", \"path\": \"a.png\"}\n  ]"));
    EXPECT_EQ(sceneText(Scene()), sceneFile({}));
}

TEST(Writer, TidiesWhatAPersonTyped) {
    EXPECT_EQ(
        formatted(R"({"nodes":[{"tint":"#FFD700FF","position":[1.50,1e2,-0.0],"name":"\u00e9\/",
                            "type":"sprite","id":1.0}],"version":1,"format":"standee"})"),
        sceneFile({R"({"id": 1, "type": "sprite", "name": "é/", "position": [1.5, 100, 0], "tint": "#ffd700"})"}));
}

TEST(Writer, HandsOverALargeSceneInPieces) {
    std::vector<std::string> nodes;
    for (int id = 1; id <= 30'000; ++id)
        nodes.push_back(R"({"id": )" + std::to_string(id) + R"(, "type": "sprite"})");
    std::string text;
    int pieces = 0;
    const Scene scene = parse(sceneFile(nodes));
    writeScene(scene, scene.header(), [&](std::string_view piece) {
        text += piece;
        ++pieces;
    });
    EXPECT_GT(pieces, 1);
    EXPECT_TRUE(text == sceneFile(nodes));
}

TEST(Writer, S30_MovingASpriteChangesOneLine) {
    const std::string saved =
        sceneFile({R"({"id": 1, "type": "sprite", "position": [0.1, 0, 0], "rotation": [0, 120, 0], "x": {"a": [1]}})",
                   R"({"id": 2, "type": "sprite"})"});
    Scene scene = parse(saved);
    EXPECT_EQ(sceneText(scene), saved);
    Transaction transaction(scene);
    transaction.update(2, [](Node& node) { node.position.x = 2; });
    EXPECT_EQ(sceneText(scene), replaced(saved, R"("sprite"})", R"("sprite", "position": [2, 0, 0]})"));
}

TEST(Writer, S33_PutsParentsFirstAfterAMerge) {
    std::vector<std::string> groups, children;
    for (int copy = 0; copy < 2; ++copy) {
        Scene scene;
        Transaction transaction(scene);
        Node child = Node::ofType(NodeType::Sprite);
        child.parent = transaction.add(Node());
        const std::string parent = std::to_string(child.parent), id = std::to_string(transaction.add(child));
        groups.push_back(R"({"id": )" + parent + R"(, "type": "group"})");
        children.push_back((R"({"id": )" + id).append(R"(, "type": "sprite", "parent": )").append(parent) + "}");
    }
    EXPECT_EQ(formatted(sceneFile({children[1], children[0], groups[0], groups[1]})),
              sceneFile({groups[0], children[0], groups[1], children[1]}));
}

template <class Owner>
void expectSound(const Table<Owner>& table, const Owner& blank) {
    std::set<std::string_view> keys;
    for (const auto& property : table) {
        SCOPED_TRACE(property.key);
        EXPECT_TRUE(keys.insert(property.key).second);
        EXPECT_FALSE(property.label.empty());
        EXPECT_FALSE(property.tooltip.empty());
        EXPECT_EQ(property.kind == ValueKind::Choice, !property.choices.empty());
        EXPECT_TRUE(property.get(blank) == property.defaultValue);
    }
}

TEST(Tables, DescribeEachKeyOnce) {
    for (const NodeType type : {NodeType::Group, NodeType::Sprite, NodeType::Model, NodeType::Camera})
        expectSound(nodeTable(type), Node::ofType(type));
    expectSound(assetTable(AssetType::Image), {});
    expectSound(frameTable(), {});
    expectSound(clipTable(), {});
    expectSound(labelTable(), {});
    expectSound(layerTable(), {});
    expectSound(lightTable(), {});
    expectSound(orbitTable(), {});
    expectSound(headerTable(), {});
}

TEST(Tables, SayWhichFieldsApply) {
    const auto applies = [](std::string_view key, const Payload& payload) {
        const Node node = Node::named("", payload);
        return findProperty(nodeTable(node.type()), key)->applies(node);
    };
    EXPECT_TRUE(applies("fov", Camera{}));
    EXPECT_FALSE(applies("height", Camera{}));
    EXPECT_FALSE(applies("scale", Camera{}));
    EXPECT_FALSE(applies("fov", Camera{.projection = Projection::Orthographic}));
    EXPECT_TRUE(applies("unitsPerPixel", Camera{.projection = Projection::Orthographic, .sizing = Sizing::Pixels}));
    EXPECT_FALSE(applies("background", Camera{.clear = Clear::Depth}));
    EXPECT_FALSE(applies("roll", Sprite{}));
    EXPECT_FALSE(applies("tilt", Sprite{.facing = Facing::Screen}));
    EXPECT_TRUE(applies("tilt", Sprite{.facing = Facing::Upright}));
    EXPECT_TRUE(applies("alphaCutoff", Sprite{.blend = Blend::Cutout}));
    EXPECT_FALSE(applies("heel", Sprite{}));
}

TEST(Tables, AnEditReplacesAnUnknownChoiceEvenWithTheDefault) {
    Scene scene = parse(sceneFile({R"({"id": 1, "type": "sprite", "facing": "sideways", "mine": 1})"}));
    Transaction transaction(scene);
    transaction.update(1, [](Node& node) { assign(node, *findProperty(nodeTable(node.type()), "facing"), 0.); });
    EXPECT_EQ(sceneText(scene), sceneFile({R"({"id": 1, "type": "sprite", "mine": 1})"}));
}

TEST(Writer, KeepsTheDigitsOfALargeIntegerAndTheReaderWarnsOfIt) {
    const std::string text = sceneFile(
        {R"({"id": 1, "type": "group", "properties": {"steam": 76561198012345679, "exact": 9007199254740992}})"});
    const LoadedScene loaded = readScene(text);
    EXPECT_EQ(sceneText(checked(loaded.scene)), text);
    EXPECT_EQ(listed(loaded.diagnostics),
              "scene:5:56: warning: 76561198012345679 has more digits than a number holds, so "
              "a game reads 76561198012345680; put it in quotes\n");
}

} // namespace
} // namespace standee::test
