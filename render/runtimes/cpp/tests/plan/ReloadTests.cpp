// What the shared cases of reloading leave out: files beside the scene's, and what only this runtime keeps.

#include "core/assets/SharedAssets.h"
#include "render/runtimes/cpp/tests/plan/Answers.h"
#include "render/runtimes/cpp/tests/plan/Sandbox.h"

#include <set>

namespace standee::runtime {
namespace {

using namespace testing;

class RuntimeReloading : public Test {
protected:
    /// Polls until each file has had its turn.
    static Scene::Reloaded poll(const Scene& scene) {
        Scene::Reloaded result;
        for (int calls = 0; calls < 10 && !result.changed && result.error.empty(); ++calls)
            result = scene.reloadIfChanged();
        return result;
    }
    static std::string replaced(std::string text, const std::string& from, const std::string& to) {
        return text.replace(text.find(from), from.size(), to);
    }

    Sandbox box;
};

TEST_F(RuntimeReloading, TakesAChangedPictureAmongManyAndRunsOnWhileItIsBroken) {
    std::string assets;
    for (int index = 0; index < 30; ++index) {
        const std::string name = "é" + std::to_string(index);
        box.write(name + ".png", box.read("art/strip.png"));
        assets.append(index > 0 ? "," : "").append(R"({"type": "image", "id": ")").append(name);
        assets.append(R"(", "path": ")").append(name).append(".png\"}");
    }
    const Scene scene(box.writeScene("\"assets\": [" + assets + ']'));
    EXPECT_FALSE(poll(scene).changed);
    const Texture before = scene.texture("é7");
    box.write("é7.png", box.read("art/ring.png").substr(0, 60));
    EXPECT_THAT(poll(scene).error, HasSubstr("é7.png"));
    EXPECT_EQ(poll(scene).error, "");
    EXPECT_THAT([&] { scene.reload(); }, isRefusedWith("é7.png"));
    EXPECT_EQ(scene.texture("é7").rgba, before.rgba);
    box.write("é7.png", box.read("art/ring.png"));
    EXPECT_TRUE(poll(scene).changed);
    EXPECT_EQ(scene.texture("é7").width, 32);
    EXPECT_EQ(scene.texture("é8").rgba, before.rgba);
}

TEST_F(RuntimeReloading, TakesAFileOnceThePictureThatItLackedIsThere) {
    const Scene scene(box.writeScene(R"("nodes": [])"));
    box.writeScene(R"("assets": [{"id": "a", "type": "image", "path": "late.png"}])");
    EXPECT_THAT(poll(scene).error, HasSubstr("late.png"));
    box.write("late.png", box.read("art/ring.png"));
    EXPECT_TRUE(poll(scene).changed);
}

TEST_F(RuntimeReloading, AKeptAssetOutlivesItsFilesAndAnAtlasThatIsPackedAnew) {
    box.write("atlas.png", box.read("art/quarters.png"));
    const Scene scene(box.writeScene(R"("assets": [{"id": "m", "type": "model", "path": "art/panels.glb"},
        {"id": "a", "type": "image", "path": "atlas.png", "frames": [{"name": "x", "rect": [0, 0, 2, 1], "turned": "cw"},
          {"name": "y", "path": "art/ring.png", "rect": [3, 4, 9, 7], "canvas": [12, 12], "trim": [1, 2]}]}])"));
    scene.spawn("sprite").set("asset", "a");
    scene.spawn("model").set("asset", "m");
    const Texture x = scene.texture("a", "x"), y = scene.texture("a", "y");
    const size_t meshes = scene.meshes("m").size();
    std::filesystem::remove(box.folder / "art/panels.glb");
    box.write("atlas.png", box.read("art/ring.png"));
    box.writeScene(R"("assets": [{"id": "b", "type": "image", "path": "atlas.png"}])");
    for (int again = 0; again < 2; ++again) {
        scene.reload();
        EXPECT_EQ(scene.texture("a", "x").rgba, x.rgba);
        EXPECT_EQ(scene.texture("a", "y").rgba, y.rgba);
        EXPECT_EQ(scene.meshes("m").size(), meshes);
        EXPECT_EQ(scene.texture("b").width, 32);
    }
}

TEST_F(RuntimeReloading, FollowsAProjectsPrefabsAndGivesLaterLevelsTheNewPictures) {
    box.write("a.png", box.read("art/strip.png"));
    const std::string start =
        R"({"format": "standee", "version": 2, "project": "g.standee-project", "nodes": [{"id": 1, )";
    box.write("одна.standee", start + R"("type": "instance", "asset": "lamp"}]})");
    box.write("灯.standee", start + R"("type": "sprite", "name": "Post"}]})");
    const Project project(box.write("g.standee-project", R"({"format": "standee-project", "version": 1,
        "levels": ["одна.standee"], "assets": [{"id": "a", "type": "image", "path": "a.png"},
        {"id": "lamp", "type": "prefab", "path": "灯.standee"}]})"));
    const Scene first = project.loadLevel("одна"), second = project.loadLevel("одна");
    const Node post = second.find("Post").set("order", 4);
    box.write("灯.standee", start + R"("type": "sprite", "name": "Pole"}]})");
    EXPECT_TRUE(poll(second).changed);
    EXPECT_EQ(post.get<std::string>("name"), "Pole");
    EXPECT_EQ(post.get<double>("order"), 4);
    EXPECT_TRUE(first.find("Post"));

    box.write("a.png", box.read("art/ring.png"));
    EXPECT_EQ(project.loadLevel("одна").texture("a").width, 32);
    EXPECT_TRUE(poll(second).changed);
    EXPECT_EQ(second.texture("a").width, 32);
    // No node of the file shows it, but the game may.
    box.write("a.png", "");
    EXPECT_THAT(poll(second).error, HasSubstr("a.png"));
}

TEST_F(RuntimeReloading, KeepsAChildThatRejoinedItsParentAfterThatWasInAnotherLevel) {
    const Scene mill(box.writeScene(R"("nodes": [])"));
    const Scene town(box.writeScene(R"("nodes": [{"id": 1, "type": "group", "name": "Hero"},
                                                 {"id": 2, "type": "group", "name": "Sword", "parent": 1}])"));
    const Node sword = town.find("Sword").reparent(town);
    sword.reparent(town.find("Hero").reparent(mill).reparent(town));
    town.reload();
    EXPECT_TRUE(town.find("Hero").find("Sword"));
}

TEST_F(RuntimeReloading, ATextKeepsTheGamesWordsInTheFilesStyle) {
    std::filesystem::create_directory(box.folder / "text");
    const std::string original = *readFile(conformanceFolder / "text/texts.standee");
    const Scene scene(box.write("text/level.standee", original));
    const Node text = scene.find("Plain").set("text", "AVA"), copy = text.clone().set("text", "AA");
    box.write("text/level.standee", replaced(original, R"("text": "fi")", R"("text": "fi", "tint": "#ff0000")"));
    scene.reload();
    const std::vector<Node> glyphs = text.children().at(0).children();
    ASSERT_THAT(glyphs, SizeIs(3));
    EXPECT_EQ(glyphs[1].get<std::string>("frame"), "86");
    EXPECT_EQ(glyphs[1].get<std::string>("tint"), "#ff0000");
    EXPECT_THAT(copy.children().at(0).children(), SizeIs(2));
    text.set("text", "fi");
    scene.reload();
    ASSERT_THAT(text.children().at(0).children(), SizeIs(1));
}

TEST_F(RuntimeReloading, WhatTheGameMadeFollowsItsLayerAndAnAttachedDrawingGoesWithItsNode) {
    const Scene scene(box.writeScene(R"("layers": [{"id": 0, "name": "World"}, {"id": 1, "name": "Sparks"}],
        "nodes": [{"id": 1, "type": "camera"}, {"id": 2, "type": "group"}, {"id": 3, "type": "group"}])"));
    const Node free = scene.addDrawing("Sparks"), stays = scene.find(2).attach(), goes = scene.find(3).attach();
    scene.find(1).showLayer("Sparks", false);
    box.writeScene(R"("layers": [{"id": 0, "name": "World"}, {"id": 5, "name": "Sparks"}],
        "nodes": [{"id": 1, "type": "camera"}, {"id": 2, "type": "group"}])");
    scene.reload();
    EXPECT_EQ(free.get<double>("layer"), 5);
    EXPECT_FALSE(goes);
    const std::vector<Draw> draws = scene.plan().cameras.at(0).draws;
    ASSERT_THAT(draws, SizeIs(1));
    EXPECT_TRUE(draws[0].isDrawing() && draws[0].id == stays.id());
}

TEST_F(RuntimeReloading, NoSpawnedNodeAndNoEditIsLostWhateverTheGameAndTheFileDo) {
    for (unsigned seed = 0; seed < 25; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::set<Id> inFile;
        const auto writeRandom = [&] {
            std::vector<Id> ids{0};
            std::string nodes;
            for (int index = 0; index < 12; ++index)
                if (const Id id = 1 + random() % 14; std::ranges::count(ids, id) == 0) {
                    const Id parent = ids[random() % ids.size()];
                    nodes += std::string(nodes.empty() ? "" : ",") + R"({"type": "group", "id": )" +
                             std::to_string(id) + (parent == 0 ? "" : ", \"parent\": " + std::to_string(parent)) + '}';
                    ids.push_back(id);
                }
            inFile = {ids.begin(), ids.end()};
            return box.writeScene("\"nodes\": [" + nodes + ']');
        };
        const Scene scene(writeRandom());
        for (int round = 0; round < 6; ++round) {
            for (int edit = 0; edit < 6; ++edit) {
                std::vector<Node> nodes = scene.nodes();
                nodes.push_back(scene.spawn("group"));
                const Node one = nodes[random() % nodes.size()], other = nodes[random() % nodes.size()];
                bool isWithin = false;
                for (Node above = other; above; above = above.parent())
                    isWithin = isWithin || above == one;
                if (random() % 8 == 0)
                    one.remove();
                else if (!isWithin)
                    one.reparent(other).set("order", 7);
            }
            std::map<Id, double> orders;
            for (const Node& node : scene.nodes())
                orders[node.id()] = node.get<double>("order");
            writeRandom();
            scene.reload();
            std::set<Id> reached;
            for (const Node& node : scene.nodes()) {
                reached.insert(node.id());
                EXPECT_TRUE(node.id() > 14 || inFile.contains(node.id()));
                EXPECT_EQ(node.get<double>("order"), orders.contains(node.id()) ? orders[node.id()] : 0);
            }
            for (const auto& entry : orders) {
                EXPECT_TRUE(entry.first <= 14 || reached.contains(entry.first));
                EXPECT_EQ(static_cast<bool>(scene.find(entry.first)), reached.contains(entry.first));
            }
            const std::string tree = Answer::of(scene.nodes());
            scene.reload();
            EXPECT_EQ(Answer::of(scene.nodes()), tree);
        }
    }
}

TEST(RuntimeSharedAssets, APictureIsRetiredOnlyWhenNothingHoldsItsPage) {
    SharedAssets assets;
    auto page = std::make_shared<const Image>(glm::ivec2(2));
    std::optional picture = assets.deduplicated(page, Picture(page));
    const uint64_t serial = picture->serial();
    page.reset();
    assets.retireUnusedPictures();
    EXPECT_THAT(assets.retiredPictures, IsEmpty());
    picture.reset();
    assets.retireUnusedPictures();
    EXPECT_THAT(assets.retiredPictures, ElementsAre(serial));
}

} // namespace
} // namespace standee::runtime
