#include "core/edit/AssetEdits.h"
#include "core/edit/ClipEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;

Scene heroes() {
    return parse(sceneFile({R"({"id": 1, "type": "sprite", "asset": "hero"})",
                            R"({"id": 2, "type": "sprite", "asset": "hero", "frame": "b"})",
                            R"({"id": 3, "type": "sprite", "asset": "hero", "frame": "b", "clip": "run"})",
                            R"({"id": 4, "type": "model", "asset": "box"})"},
                           R"("assets": [
        {"id": "hero", "type": "image", "path": "h.png", "clips": [{"name": "run", "directions": [["a", "b"]]}],
         "frames": [{"name": "a", "rect": [0, 0, 1, 1]}, {"name": "b", "rect": [1, 0, 1, 1]}]},
        {"id": "box", "type": "model", "path": "builtin:box"},
        {"id": "spare", "type": "image", "path": "s.png"},
        {"id": "song", "type": "sound", "path": "s.ogg"}])"));
}

TEST(AssetEdits, FindsWhoShowsAnAssetAFrameOrAClip) {
    const Scene scene = heroes();
    EXPECT_THAT(usersOf(scene, {{"box"}, {"hero"}}), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(usersOf(scene, {{"hero", "a"}}), ElementsAre(1));
    EXPECT_THAT(usersOf(scene, {{"hero", "b"}}), ElementsAre(2));
    EXPECT_THAT(usersOf(scene, {{.asset = "hero", .clip = "run"}}), ElementsAre(3));
    EXPECT_THAT(unusedAssets(scene), ElementsAre("spare"));
}

TEST(AssetEdits, AnAssetThatOnlyAnUnknownTypeOfNodeNamesIsInUse) {
    const Scene scene = parse(sceneFile({R"({"id": 1, "type": "particles", "asset": "spark"})"},
                                        R"("assets": [{"id": "spark", "type": "image", "path": "s.png"}])"));
    EXPECT_THAT(unusedAssets(scene), ElementsAre());
}

TEST(AssetEdits, SpritesFollowARenamedClipAndDropWhatIsLost) {
    Scene scene = heroes();
    Transaction transaction(scene);
    setClips(transaction, "hero", {{.name = "walk", .directions = {{"a"}}}}, {{"run", "walk"}});
    EXPECT_EQ(scene.node(3).as<Sprite>()->clip, "walk");
    transaction.updateAsset("hero", [](Asset& asset) { asset.frames.pop_back(); });
    dropLostParts(transaction, "hero");
    EXPECT_EQ(*scene.node(3).as<Sprite>(), (Sprite{.asset = "hero", .clip = "walk"}));
}

TEST(AssetEdits, ANodeForAFrameIsNamedAfterItAndPlaysNoClip) {
    const Node node = nodeShowing(heroes(), AssetPart{"hero", "b"});
    EXPECT_EQ(node.name(), "b");
    EXPECT_EQ(*node.as<Sprite>(), (Sprite{.asset = "hero", .frame = "b", .facing = Facing::Upright}));
}

TEST(ClipEdits, DirectionsKeepTheirBearings) {
    using Lists = std::vector<std::vector<std::string>>;
    Clip clip{.directions = {{"front"}, {"left"}, {"back"}, {"right"}}};
    setDirectionCount(clip, 8);
    EXPECT_EQ(clip.directions, (Lists{{"front"}, {}, {"left"}, {}, {"back"}, {}, {"right"}, {}}));
    setDirectionCount(clip, 2);
    EXPECT_EQ(clip.directions, (Lists{{"front"}, {"back"}}));
}

TEST(ClipEdits, ADurationStaysWithItsStep) {
    Clip clip{.directions = {{"a"}}};
    appendSteps(clip, 0, {.directions = {{"b", "c"}}, .durations = {20, 30}});
    swapSteps(clip, 0, 0, 2);
    removeStep(clip, 0, 1);
    EXPECT_THAT(clip.directions.at(0), ElementsAre("c", "a"));
    EXPECT_THAT(clip.durations, ElementsAre(30, 100));
    removeStep(clip, 0, 0);
    EXPECT_THAT(clip.durations, ElementsAre());
}

} // namespace
} // namespace standee::test
