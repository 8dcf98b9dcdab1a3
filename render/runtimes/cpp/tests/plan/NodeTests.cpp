// The calls on nodes that all runtimes have.

#include "render/runtimes/cpp/tests/plan/Answers.h"
#include "render/runtimes/cpp/tests/plan/Sandbox.h"

#include <standee/Glm.h>

namespace standee::runtime {
namespace {

using namespace testing;

class RuntimeNodes : public Test {
protected:
    Sandbox box;
    Scene scene{
        box.writeScene(R"("layers": [{"id": 0, "name": "World"}, {"id": 1, "name": "Shade"}, {"id": 2, "name": "Air"}],
      "classes": [{"name": "Walker", "fields": [{"name": "speed", "type": "number", "default": 2}]}],
      "assets": [{"id": "box", "type": "model", "path": "builtin:box"},
        {"id": "a", "type": "image", "path": "art/strip.png", "frames": [{"name": "x", "rect": [0, 0, 1, 1]}, {"name": "y", "rect": [1, 0, 2, 1]}],
         "clips": [{"name": "hit", "loop": false, "directions": [["x", "y"]], "durations": [100, 200]}, {"name": "idle", "directions": [["x"]]}]}],
      "nodes": [
        {"id": 1, "type": "camera", "position": [10, 0, 0], "rotation": [0, 90, 0]},
        {"id": 2, "type": "sprite", "name": "Hero", "class": "Walker", "position": [1, 0, 3], "asset": "a", "size": [2, 4],
         "facing": "upright", "properties": {"holds": {"node": 4}, "home": {"node": 5}, "gold": 1}},
        {"id": 3, "type": "group", "name": "Part", "parent": 2, "layer": 1},
        {"id": 4, "type": "model", "name": "Part", "parent": 3, "layer": 2, "asset": "box", "position": [5, 0, 0], "visible": false},
        {"id": 5, "type": "group", "name": "Part", "position": [0, 1, 0], "rotation": [0, 90, 0], "scale": [2, 2, 2]}])")};
    Node hero = scene.find(2), cart = scene.find(5);
};

TEST_F(RuntimeNodes, FindsWithinANodeAndFindsAll) {
    EXPECT_EQ(hero.find("Part").id(), 3);
    EXPECT_FALSE(hero.find("Hero"));
    EXPECT_THAT(hero.findAll("Part"), ElementsAre(scene.find(3), scene.find(4)));
    EXPECT_THAT(scene.findAll("Part"), ElementsAre(scene.find(3), scene.find(4), cart));
    EXPECT_THAT(scene.findAll("Nobody"), IsEmpty());
}

TEST_F(RuntimeNodes, BoundsHoldWhatIsVisibleWithABillboardTurnedToTheCamera) {
    hero.attach().set("position", Vec3{50, 0, 0});
    EXPECT_THAT(hero.bounds(), Optional(ElementsAre(isAt({1, 0, 2}), isAt({1, 4, 4}))));
    scene.find(4).set("visible", true);
    EXPECT_THAT(hero.bounds(), Optional(ElementsAre(isAt({1, 0, 2}), isAt({6.5, 4, 4}))));
    EXPECT_FALSE(cart.bounds());
    EXPECT_FALSE(hero.set("visible", false).bounds());
}

TEST_F(RuntimeNodes, ChangesOnePropertyAndLeavesTheOthers) {
    hero.setProperty("speed", 9).setProperty("says", "猫").setProperty("gold", {});
    hero.setProperty("route", std::vector<Field>{cart, LevelReference{"mill", 7}, true});
    EXPECT_EQ(hero.field<double>("speed"), 9);
    EXPECT_THAT(hero.properties(), ElementsAre(Key("holds"), Key("home"), Key("route"), Key("says"), Key("speed")));
    EXPECT_EQ(Answer::of(hero.field("route")), R"([{"node": "Part"}, {"level": "mill", "id": 7}, true])");
    EXPECT_EQ(hero.setProperty("speed", {}).field<double>("speed"), 2);
    EXPECT_THAT([&] { hero.setProperty("a", std::nan("")); }, isRefusedWith("finite"));
    EXPECT_THAT([&] { hero.setProperty("a", std::vector<Field>(1)); }, isRefusedWith("list"));
    EXPECT_THAT([&] { hero.setProperty("a", Scene(box.folder / "level.standee").find(2)); },
                isRefusedWith("another scene"));
}

TEST_F(RuntimeNodes, GivesAClipsLengthAndItsEndOnceForEachPlay) {
    EXPECT_DOUBLE_EQ(hero.clipLength("hit"), 0.3);
    EXPECT_THAT([&] { hero.clipLength(); }, isRefusedWith("Hero", "no clip"));
    EXPECT_THAT([&] { hero.clipLength("dance"); }, isRefusedWith("Hero", "\"dance\""));
    for (const double start : {0., 0.7}) {
        hero.play("hit", start);
        EXPECT_THAT(scene.endedClips(start + 0.299), IsEmpty());
        scene.reload();
        EXPECT_THAT(scene.endedClips(start + 0.299), IsEmpty());
        EXPECT_THAT(scene.endedClips(start + 0.3), ElementsAre(hero));
        hero.set("position", Vec3{start, 0, 0}).clone();
        scene.reload();
        EXPECT_THAT(scene.endedClips(start + 0.4), IsEmpty());
    }
    hero.play("hit", 2).play("idle", 2);
    EXPECT_DOUBLE_EQ(hero.clipLength(), 0.1);
    hero.clone().play("hit", 2).remove();
    EXPECT_THAT(scene.endedClips(9), IsEmpty());
}

TEST_F(RuntimeNodes, ReparentsInPlaceOrNotAndRefusesACycle) {
    EXPECT_EQ(hero.reparent(cart), hero);
    EXPECT_EQ(hero.parent(), cart);
    EXPECT_THAT(scene.find(4).worldPosition(), isAt({6, 0, 3}));
    EXPECT_THAT(hero.get<Vec3>("position"), isAt({-1.5, -0.5, 0.5}));
    EXPECT_THAT([&] { cart.reparent(scene.find(4)); }, isRefusedWith("Part", "into itself"));
    EXPECT_THAT([&] { cart.reparent(cart); }, isRefusedWith("into itself"));
    EXPECT_THAT(hero.reparent(scene, false).worldPosition(), isAt({-1.5, -0.5, 0.5}));
    EXPECT_THAT(namesOf(scene.nodes()), ElementsAre("", "Part", "Hero", "Part", "Part"));
}

TEST_F(RuntimeNodes, TakesToAnotherLevelAllThatItNeeds) {
    const Scene other(box.writeScene(R"("layers": [{"id": 0, "name": "World"}, {"id": 7, "name": "Shade"}],
        "assets": [{"id": "a", "type": "image", "path": "art/ring.png"}], "nodes": [{"id": 1, "type": "camera"},
        {"id": 4, "type": "group", "name": "Four", "position": [0, 9, 0]}, {"id": 5, "type": "group"}])",
                                     "other.standee"));
    const Texture picture = scene.texture("a", "y");
    hero.play("hit", 5).attach();
    std::filesystem::remove(box.folder / "art/strip.png");
    const Node moved = hero.reparent(other.find(4));
    EXPECT_FALSE(hero);
    EXPECT_THAT(scene.nodes(), SizeIs(2));
    for (int reloads = 0; reloads < 2; other.reload(), ++reloads) {
        EXPECT_EQ(moved, other.find(2));
        EXPECT_THAT(moved.worldPosition(), isAt({1, 0, 3}));
        EXPECT_EQ(other.texture(moved.get<std::string>("asset"), "y").rgba, picture.rgba);
        EXPECT_EQ(other.texture("a").width, 32);
        EXPECT_EQ(other.find(3).get<double>("layer"), 7);
        EXPECT_EQ(pathOf(moved.field<Node>("holds")), "Four/Hero/Part/Part");
        EXPECT_FALSE(moved.field<Node>("home"));
        EXPECT_EQ(moved.field<double>("speed"), 2);
        EXPECT_NO_THROW(other.addDrawing("Air").remove());
        EXPECT_THAT(other.endedClips(5.2), IsEmpty());
        EXPECT_THAT(other.plan().cameras.at(0).draws, Contains(testing::Property(&Draw::isDrawing, true)));
    }
    EXPECT_THAT(other.endedClips(5.3), ElementsAre(moved));
}

TEST_F(RuntimeNodes, ATextCanStillChangeInAnotherLevel) {
    const Node text = Scene(conformanceFolder / "text/texts.standee").find("Plain").reparent(scene).set("text", "AV");
    const Node glyph = text.children().at(0).children().at(1);
    EXPECT_EQ(scene.texture(glyph.get<std::string>("asset"), glyph.get<std::string>("frame")).height, 16);
}

TEST_F(RuntimeNodes, APlanListsADrawingAtItsPlaceWhereverItStands) {
    const Node behind = scene.addDrawing("World").set("position", Vec3{0, 0, 900}), before = scene.addDrawing("World");
    const Node under = scene.addDrawing("World", -1).set("position", Vec3{5, 0, 0});
    before.set("position", Vec3{2, 0, 0});
    scene.addDrawing("Air");
    scene.find(1).showLayer("Air", false);
    const std::vector<Draw> draws = scene.plan({}, Convention::D3d).cameras.at(0).draws;
    const auto is = [](const Node& node) { return testing::Field(&Draw::id, node.id()); };
    ASSERT_THAT(draws, ElementsAre(is(under), is(behind), is(hero), is(before)));
    EXPECT_TRUE(draws[1].isDrawing() && !draws[2].isDrawing());
    EXPECT_LT(draws[1].layerDepth, draws[2].layerDepth);
    EXPECT_EQ(toGlm(std::get<PlacedModel>(draws[1].shape).world)[3], glm::vec4(0, 0, -900, 1));
    EXPECT_THAT([&] { scene.addDrawing("Sky"); }, isRefusedWith("\"Sky\""));
}

TEST_F(RuntimeNodes, ConvertsToGlmAndBack) {
    hero.set("position", fromGlm(toGlm(hero.worldPosition()) + glm::vec3(1, 2, 3)));
    EXPECT_EQ(toGlm<double>(hero.get<Vec3>("position")), glm::dvec3(2, 2, 6));
    const Matrix view = scene.plan().cameras.at(0).view;
    EXPECT_EQ(fromGlm(toGlm<double>(view)), view);
    EXPECT_EQ(toGlm(view) * glm::vec4(0, 0, 0, 1), glm::vec4(0, 0, -10, 1));
}

TEST(RuntimePicking, AModelsTintFadesItsTranslucentMeshAndLeavesItsSolidOnes) {
    const Scene scene(conformanceFolder / "model.standee");
    EXPECT_EQ(scene.pick(370.5, 270.5).size(), 1U);
    scene.find(2).set("tint", "#ffffff00");
    EXPECT_EQ(scene.pick(370.5, 270.5).size(), 0U);
    EXPECT_EQ(scene.pick(295.5, 255.5).size(), 1U);
}

} // namespace
} // namespace standee::runtime
