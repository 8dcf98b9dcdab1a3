#include "app/play/PlayerChoice.h"
#include "app/play/Playthrough.h"
#include "core/edit/Arrange.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Pair;

constexpr NodeId cameraId = 1, heroId = 2;
constexpr PlayInput goUp{{0, 1}}, goDown{{0, -1}}, goRight{{1, 0}}, goLeft{{-1, 0}}, stand{};

/// The parts of a level's file. Its hero has the default body: a radius of 0.3, a step of 0.5 and a speed of 4.
struct LevelText {
    std::string nodes;
    std::string player = R"("player": {"node": 2},)";
    std::string camera = R"("position": [0, 5, 10], "rotation": [-25, 0, 0])";
    std::string hero = R"("asset": "hero", "clip": "idle")";
};

LevelText topDown(LevelText text = {}) {
    text.camera = R"("position": [0, 0, 10], "projection": "orthographic")";
    return text;
}

class Playing : public testing::Test {
protected:
    std::shared_ptr<const PreparedScene> prepare(const LevelText& text) {
        folder.write("hero.tga", tgaFile(imageOf({{red, green, blue, white}})));
        const std::string file = R"({"format": "standee", "version": 2,)" + text.player + R"(
            "classes": [{"name": "Talk", "fields": [{"name": "says", "type": "text"},
                {"name": "times", "type": "integer", "default": 3}, {"name": "unset", "type": "text"}]}],
            "assets": [{"id": "hero", "type": "image", "path": "hero.tga", "pixelsPerUnit": 1,
                "frames": [{"name": "front", "rect": [0, 0, 1, 1]}, {"name": "left", "rect": [1, 0, 1, 1]},
                           {"name": "back", "rect": [2, 0, 1, 1]}, {"name": "right", "rect": [3, 0, 1, 1]}],
                "clips": [{"name": "idle", "directions": [["front"]]},
                          {"name": "Running", "directions": [["front"], ["left"], ["back"], ["right"]]},
                          {"name": "sneak", "directions": [["back"]]}]}],
            "nodes": [{"id": 1, "type": "camera", )" +
                                 text.camera + R"(}, {"id": 2, "type": "sprite", )" + text.hero + "}" +
                                 (text.nodes.empty() ? "" : ", " + text.nodes) + "]}";
        return std::make_shared<PreparedScene>(parse(file), folder.path(), AssetLibrary(imageLoader()));
    }

    void start(const LevelText& text) {
        levels["town"] = prepare(text);
        play = std::make_unique<Playthrough>(
            "town", *levels["town"], [this](const std::string& name) -> Result<std::shared_ptr<const PreparedScene>> {
                if (!levels.contains(name))
                    return Text::verbatim("unknown");
                return levels[name];
            });
    }

    /// In frames of a fiftieth of a second.
    void hold(const PlayInput& input, double seconds) const {
        for (long frame = 0; frame < std::lround(seconds * 50); ++frame)
            play->advance(input, 0.02);
    }

    const Scene& scene() const { return play->level().scene(); }
    Vec3 shownAt(NodeId id) const { return play->stage()[scene().slotOf(id)].origin; }
    const Sprite& sprite(NodeId id = heroId) const { return *scene().node(id).as<Sprite>(); }
    Vec3 heroFront() const { return placementOf(scene(), scene().slotOf(heroId)).pose.rotation[2]; }
    std::string noticed() const { return play->notice() ? play->notice()->name.toStdString() : "nothing"; }

    static std::string doorTo(const std::string& level, NodeId node) {
        return R"({"id": 5, "type": "shape", "name": "Door", "role": "trigger", "position": [0, 0, -2],)"
               R"( "properties": {"to": {"level": ")" +
               level + R"(", "node": )" + std::to_string(node) + "}}}";
    }

    TemporaryFolder folder;
    std::map<std::string, std::shared_ptr<const PreparedScene>> levels;
    std::unique_ptr<Playthrough> play;
};

TEST_F(Playing, ThePlayerWalksAtItsSpeedInEveryDirectionAndTheSourceStaysAsItWas) {
    start({});
    const std::string before = sceneText(levels["town"]->authored());
    hold(goUp, 1);
    EXPECT_THAT(shownAt(heroId), isNear({0, 0, -4}, 1e-6));
    hold({{1, -1}}, 1);
    EXPECT_THAT(shownAt(heroId), isNear({std::sqrt(8.), 0, std::sqrt(8.) - 4}, 1e-6));
    EXPECT_EQ(sceneText(levels["town"]->authored()), before);
}

TEST_F(Playing, ALongFrameCountsAsATenthOfASecond) {
    start({});
    play->advance(goRight, 30);
    EXPECT_THAT(shownAt(heroId), isNear({0.4, 0, 0}, 1e-6));
}

TEST_F(Playing, UpIsAwayFromTheCameraAndTheTopOfThePictureWhenItLooksStraightDown) {
    for (const char* pitch : {"-25", "-90"}) {
        start({.camera = std::string(R"("position": [10, 5, 0], "rotation": [)") + pitch + ", 90, 0]"});
        hold(goUp, 1);
        hold(goRight, 0.5);
        EXPECT_THAT(shownAt(heroId), isNear({-4, 0, -2}, 1e-6)) << pitch;
    }
}

TEST_F(Playing, ItTurnsAndPlaysItsWalkingClipUntilItStops) {
    start({.nodes = R"({"id": 3, "type": "sprite", "parent": 2, "asset": "hero", "frame": "back"})"});
    hold(stand, 1);
    hold(goRight, 0.1);
    EXPECT_NEAR(play->stage().clipStart(heroId), 1, 1e-9);
    EXPECT_THAT(heroFront(), isNear({1, 0, 0}, 1e-6));
    EXPECT_EQ(sprite().clip, "Running");
    EXPECT_EQ(sprite(3).clip, "Running");
    hold(stand, 0.02);
    EXPECT_THAT(heroFront(), isNear({1, 0, 0}, 1e-6));
    EXPECT_EQ(sprite().clip, "idle");
    EXPECT_EQ(sprite(3), *levels["town"]->baked().node(3).as<Sprite>());

    start({.player = R"("player": {"node": 2, "walkClip": "sneak"},)"});
    hold(goLeft, 0.1);
    EXPECT_EQ(sprite().clip, "sneak");
}

TEST_F(Playing, APlayerInATurnedAndScaledGroupWalksInTheWorld) {
    start({.nodes = R"({"id": 3, "type": "group", "position": [1, 0, 0], "rotation": [0, 70, 0], "scale": [2, 2, 2]})",
           .hero = R"("parent": 3)"});
    hold(goUp, 1);
    EXPECT_THAT(shownAt(heroId), isNear({1, 0, -4}, 1e-6));
    EXPECT_THAT(heroFront(), isNear({0, 0, -1}, 1e-6));
}

TEST_F(Playing, TopDownItShowsItsWayByItsFrameOrItsFlipAndNeverTurns) {
    start(topDown());
    for (const auto& [input, frame] :
         {std::pair(goUp, "back"), {goLeft, "left"}, {goDown, "front"}, {goRight, "right"}}) {
        hold(input, 0.5);
        EXPECT_EQ(sprite().frame, frame);
        EXPECT_EQ(scene().node(heroId).rotation, Vec3(0));
    }

    start(topDown({.nodes = R"({"id": 3, "type": "sprite", "name": "Bar", "parent": 2})", .hero = R"("name": "Box")"}));
    hold(goLeft, 0.5);
    hold({{0, 1}, 1}, 1);
    EXPECT_TRUE(sprite().flipX);
    EXPECT_FALSE(sprite(3).flipX);
    EXPECT_THAT(shownAt(cameraId), isNear({-2, 4, 10}, 1e-6));
    hold(goRight, 0.1);
    EXPECT_FALSE(sprite().flipX);
}

TEST_F(Playing, AStepAndADropAreSpreadOverSeveralFrames) {
    start({.nodes = R"({"id": 3, "type": "shape", "position": [3, 0, 0], "size": [4, 0.5, 4]})"});
    double highest = 0, greatestJump = 0;
    for (int frame = 0; frame < 120; ++frame) {
        const double before = shownAt(heroId).y;
        play->advance(goRight, 0.02);
        greatestJump = std::max(greatestJump, std::abs(shownAt(heroId).y - before));
        highest = std::max(highest, shownAt(heroId).y);
        EXPECT_NEAR(shownAt(cameraId).y, shownAt(heroId).y + 5, 1e-6);
    }
    EXPECT_EQ(highest, 0.5);
    EXPECT_LT(greatestJump, 0.5 / 3);
    EXPECT_EQ(shownAt(heroId).y, 0);
}

TEST_F(Playing, OnARampTheFeetStayOnTheGround) {
    start({.nodes = R"({"id": 3, "type": "shape", "rotation": [0, 0, 30], "size": [20, 0, 2]})"});
    hold(goRight, 1);
    EXPECT_THAT(shownAt(heroId), isNear({4, 4 / std::sqrt(3.), 0}, 1e-6));
}

TEST_F(Playing, TheCameraFollowsWithinItsBounds) {
    start({.player = R"("player": {"node": 2, "cameraMin": [1, 0, -2], "cameraMax": [3, 0, 0]},)"});
    EXPECT_THAT(shownAt(cameraId), isNear({0, 5, 10}));
    hold(goRight, 2);
    hold(goUp, 0.2);
    EXPECT_THAT(shownAt(cameraId), isNear({2, 5, 9.2}, 1e-6));
}

TEST_F(Playing, ACameraThatHangsFromThePlayerDoesNotTurnWithIt) {
    start({.camera = R"("parent": 2, "position": [0, 5, 10], "rotation": [-25, 0, 0])"});
    hold(goRight, 1);
    EXPECT_THAT(shownAt(cameraId), isNear({4, 5, 10}, 1e-6));
}

TEST_F(Playing, TheCameraOrbitsThePlayerWithinTheScenesRangeAndTheKeysTurnWithIt) {
    start({.player = R"("player": {"node": 2}, "orbit": {"from": -30, "to": 90},)"});
    hold(goRight, 0.5);
    hold({.orbit = 1}, 3);
    EXPECT_THAT(shownAt(cameraId), isNear({12, 5, 0}, 1e-6));
    hold(goUp, 1);
    EXPECT_THAT(shownAt(heroId), isNear({-2, 0, 0}, 1e-6));

    start({});
    hold({.orbit = -1}, 1);
    EXPECT_THAT(shownAt(cameraId), isNear({-10, 5, 0}, 1e-6));
}

TEST_F(Playing, ATriggerShowsItsFieldsWithTheirDefaultsUntilAfterItIsLeft) {
    start({.nodes = R"({"id": 3, "type": "shape", "name": "Ann", "class": "Talk", "role": "trigger",
               "position": [2, 0, 0], "properties": {"more": [1.5, true, {"node": 3}], "says": "<b>Hi</b>"}})"});
    EXPECT_EQ(noticed(), "nothing");
    hold(goRight, 0.5);
    hold(stand, 10);
    ASSERT_EQ(noticed(), "Ann");
    EXPECT_EQ(play->notice()->className, "Talk");
    EXPECT_THAT(play->notice()->fields,
                ElementsAre(Pair("says", "<b>Hi</b>"), Pair("times", "3"), Pair("more", "1.5, yes, Ann")));
    hold(goRight, 3);
    EXPECT_EQ(noticed(), "nothing");
}

TEST_F(Playing, NoSpeedSkipsAThinTrigger) {
    std::mt19937 random(16);
    for (int round = 0; round < 20; ++round) {
        const int speed = std::uniform_int_distribution(60, 1000)(random);
        start({.nodes = R"({"id": 3, "type": "shape", "name": "Wire", "role": "trigger", "position": [5, 0, 0],
                            "size": [0.001, 1, 1]})",
               .player = R"("player": {"node": 2, "speed": )" + std::to_string(speed) + "},"});
        play->advance(goRight, 0.1);
        EXPECT_EQ(noticed(), "Wire") << speed;
    }
}

TEST_F(Playing, ADoorLeadsToItsNodeWhereTheDoorBackWaitsUntilItIsEnteredAgain) {
    levels["mill"] = prepare({.nodes = doorTo("town", 5)});
    start({.nodes = doorTo("mill", 5)});
    hold(goUp, 0.32);
    EXPECT_EQ(play->level().name(), "mill");
    hold(stand, 1);
    EXPECT_EQ(play->level().name(), "mill");
    EXPECT_THAT(shownAt(heroId), isNear({0, 0, -2}, 0.1));
    EXPECT_THAT(shownAt(cameraId) - shownAt(heroId), isNear({0, 5, 10}, 1e-6));
    EXPECT_EQ(noticed(), "Door");
    hold(goUp, 0.5);
    EXPECT_EQ(play->level().name(), "mill");
    hold(goDown, 0.5);
    EXPECT_EQ(play->level().name(), "town");
}

TEST_F(Playing, ADoorThatLeadsNowhereSaysWhyAndThePlayerStays) {
    levels["empty"] = prepare({.player = ""});
    levels["mill"] = prepare({});
    for (const auto& [level, cause] :
         {std::pair("empty", "it has no player"), {"mill", "it has no node 77"}, {"moon", "unknown"}}) {
        start({.nodes = doorTo(level, 77)});
        hold(goUp, 0.5);
        EXPECT_EQ(play->level().name(), "town");
        ASSERT_EQ(noticed(), "Door");
        EXPECT_THAT(play->notice()->problem.toStdString(), testing::AllOf(HasSubstr(level), HasSubstr(cause)));
    }
}

TEST_F(Playing, ASceneNeedsAPlayerInTheWorldAndACamera) {
    const auto why = [this](const LevelText& text) { return whyUnplayable(prepare(text)->baked()).str(); };
    EXPECT_EQ(why({}), "");
    EXPECT_THAT(why({.hero = R"("parent": 1)"}), HasSubstr("hangs from"));
    EXPECT_THAT(why({.camera = R"("visible": false)"}), HasSubstr("no camera"));
}

TEST_F(Playing, TheLikelyPlayerIsNamedLikeOneOrElseCanWalk) {
    const auto likely = [this](const LevelText& text) { return likelyPlayer(prepare(text)->baked()); };
    EXPECT_EQ(likely({}), heroId);
    EXPECT_EQ(likely({.nodes = R"({"id": 3, "type": "group", "name": "Player 1"})"}), 3U);
    EXPECT_EQ(likely({.nodes = R"({"id": 3, "type": "sprite", "name": "Hero portrait", "parent": 1})"}), heroId);
    EXPECT_EQ(likely({.hero = R"("name": "Oak")"}), 0U);
}

TEST_F(Playing, AFirstPlayerThatIsMeasuredInPixelsGetsABodyToMatch) {
    const auto settings = [this](const LevelText& text) {
        const auto level = prepare(text);
        return playerSettingsFor(Stage(level->baked(), level->assets()), heroId);
    };
    EXPECT_EQ(settings({.player = ""}), Player{.node = heroId});
    EXPECT_EQ(settings({.player = "", .hero = R"("size": [20, 30])"}), (Player{heroId, 6, 10, 20, 80}));
    EXPECT_EQ(settings({.hero = R"("size": [20, 30])"}), Player{.node = heroId});
}

} // namespace
} // namespace standee::test
