#include "core/edit/Transaction.h"
#include "core/merge/Merge.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

constexpr std::string_view everyLightKey = R"({
  "format": "standee",
  "version": 2,
  "light": {"shadows": true},
  "fog": {"color": "#102030", "start": 2, "end": 8},
  "layers": [
    {"id": 0, "name": "Default", "lit": true}
  ],
  "assets": [
    {"id": "leaf", "type": "image", "path": "leaf.png", "mipmaps": true, "keepCoverage": true}
  ],
  "nodes": [
    {"id": 1, "type": "camera", "projection": "orthographic", "snap": true},
    {"id": 2, "type": "sprite", "unlit": true, "glow": 0.25, "glowColor": "#ffd060", "surface": true},
    {"id": 3, "type": "group", "shadow": false},
    {"id": 4, "type": "light", "color": "#ff8000", "intensity": 2, "range": 7}
  ]
}
)";

constexpr std::string_view noLightKey = R"({
  "format": "standee",
  "version": 1,
  "assets": [
    {"id": "leaf", "type": "image", "path": "leaf.png", "mipmaps": true}
  ],
  "nodes": [
    {"id": 1, "type": "camera", "projection": "orthographic"},
    {"id": 2, "type": "sprite"},
    {"id": 3, "type": "group"}
  ]
}
)";

using LightEdit = std::function<void(Transaction&)>;

/// Each sets one key of `everyLightKey` in `noLightKey`, or adds its lamp.
std::vector<LightEdit> lightEdits() {
    const auto ofHeader = [](void (*change)(Header&)) -> LightEdit {
        return [change](Transaction& transaction) { transaction.updateHeader(change); };
    };
    const auto ofNode = [](NodeId id, void (*change)(Node&)) -> LightEdit {
        return [id, change](Transaction& transaction) { transaction.update(id, change); };
    };
    return {ofHeader([](Header& header) { header.light.shadows = true; }),
            ofHeader([](Header& header) {
                header.fog = Fog{{0x10, 0x20, 0x30}, 2, 8};
            }),
            ofHeader([](Header& header) { header.layers.front().lit = true; }),
            ofHeader([](Header& header) { header.assets.front().edit().keepCoverage = true; }),
            ofNode(1, [](Node& node) { node.edit<Camera>().snap = true; }),
            ofNode(2, [](Node& node) { node.edit<Sprite>().unlit = true; }),
            ofNode(2, [](Node& node) { node.edit<Sprite>().glow = 0.25; }),
            ofNode(2,
                   [](Node& node) {
                       node.edit<Sprite>().glowColor = {0xff, 0xd0, 0x60};
                   }),
            ofNode(2, [](Node& node) { node.edit<Sprite>().surface = true; }),
            ofNode(3, [](Node& node) { node.details.edit().shadow = false; }),
            [](Transaction& transaction) {
                transaction.add({.id = 4, .payload = Payload(Lamp{{0xff, 0x80, 0}, 2, 7})});
            }};
}

Scene withLightEdits(const std::vector<LightEdit>& edits) {
    Scene scene = parse(noLightKey);
    Transaction transaction(scene);
    for (const LightEdit& edit : edits)
        edit(transaction);
    transaction.commit();
    return scene;
}

TEST(LightFormat, ReadsAndWritesEveryKey) {
    EXPECT_EQ(listed(readScene(everyLightKey).diagnostics), "");
    const Scene read = parse(everyLightKey), built = withLightEdits(lightEdits());
    EXPECT_EQ(sceneText(built), everyLightKey);
    EXPECT_TRUE(read.header() == built.header());
    for (NodeId id = 1; id <= 4; ++id)
        EXPECT_TRUE(read.node(id) == built.node(id)) << id;
}

TEST(LightFormat, EachKeyNeedsVersion2AndIsUndoneAndRedone) {
    for (const LightEdit& change : lightEdits()) {
        Scene scene = parse(noLightKey);
        Transaction transaction(scene);
        change(transaction);
        Edit edit = transaction.commit();
        const std::string edited = sceneText(scene);
        EXPECT_THAT(edited, testing::HasSubstr(R"("version": 2)"));
        edit.undo(scene);
        EXPECT_EQ(sceneText(scene), noLightKey);
        edit.redo(scene);
        EXPECT_EQ(sceneText(scene), edited);
    }
}

TEST(LightFormat, AVersion1FileKeepsTheKeysAndIsNotLit) {
    const std::string old = replaced(everyLightKey, R"("version": 2)", R"("version": 1)");
    const Scene scene = parse(old);
    EXPECT_FALSE(scene.header().usesLighting());
    EXPECT_FALSE(scene.header().assets.front()->keepCoverage);
    EXPECT_FALSE(scene.node(1).as<Camera>()->snap);
    EXPECT_TRUE(*scene.node(2).as<Sprite>() == Sprite());
    EXPECT_TRUE(scene.node(3).details->shadow);
    EXPECT_EQ(scene.node(4).type(), NodeType::Group);
    EXPECT_EQ(sceneText(scene), old);
}

TEST(LightFormat, RefusesBadValuesByName) {
    const auto errorsWith = [](std::string_view good, std::string_view bad) {
        const LoadedScene loaded = readScene(replaced(everyLightKey, good, bad));
        return loaded.scene ? "" : listed(loaded.diagnostics);
    };
    EXPECT_THAT(errorsWith(R"("end": 8)", R"("end": 2)"), testing::HasSubstr(R"("end" (2) must be greater)"));
    EXPECT_THAT(errorsWith(R"("range": 7)", R"("range": 0)"), testing::HasSubstr(R"("range")"));
    EXPECT_THAT(errorsWith(R"("intensity": 2)", R"("intensity": -1)"), testing::HasSubstr(R"("intensity")"));
    EXPECT_THAT(errorsWith(R"("glow": 0.25)", R"("glow": 2)"), testing::HasSubstr(R"("glow")"));
    EXPECT_THAT(errorsWith(R"("lit": true)", R"("lit": 1)"), testing::HasSubstr(R"("lit")"));
}

TEST(LightFormat, MergesKeysThatEitherSideSet) {
    std::mt19937 random(18);
    for (int round = 0; round < 20; ++round) {
        std::array<std::vector<LightEdit>, 2> sides;
        for (const LightEdit& edit : lightEdits())
            sides.at(random() % 2).push_back(edit);
        const MergedScene result = mergeScenes(parse(noLightKey), withLightEdits(sides[0]), withLightEdits(sides[1]));
        EXPECT_EQ(result.text, everyLightKey);
        EXPECT_TRUE(result.conflicts.empty());
    }
}

TEST(LightFormat, MergesTheFogKeyByKeyAndNeverIntoOneThatCannotBeRead) {
    const auto mergedFog = [](std::string_view ours, std::string_view theirs) {
        const auto with = [](std::string_view keys) {
            return parse(replaced(everyLightKey, R"("start": 2, "end": 8)", keys));
        };
        return mergeScenes(parse(everyLightKey), with(ours), with(theirs));
    };
    const MergedScene apart = mergedFog(R"("start": 3, "end": 8)", R"("start": 2, "end": 9)");
    EXPECT_THAT(apart.text, testing::HasSubstr(R"("start": 3, "end": 9)"));
    EXPECT_TRUE(apart.conflicts.empty());

    const MergedScene crossed = mergedFog(R"("start": 6, "end": 8)", R"("start": 2, "end": 4)");
    EXPECT_EQ(listed(readScene(crossed.text).diagnostics), "");
    EXPECT_EQ(crossed.conflicts.size(), 1);
}

} // namespace
} // namespace standee::test
