#include "core/edit/Arrange.h"
#include "core/edit/Copies.h"
#include "core/merge/Merge.h"
#include "core/tests/Level.h"
#include "core/tests/RandomEdits.h"

namespace standee::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

constexpr NodeId post = 2, glow = 3, shadow = 4;

const std::string lampFile = sceneFile(
    {R"({"id": 1, "type": "camera"})", R"({"id": 9, "type": "sprite", "name": "Score", "parent": 1})",
     R"({"id": 2, "type": "model", "name": "Post", "asset": "box"})",
     R"({"id": 3, "type": "sprite", "name": "Glow", "parent": 2, "position": [0, 2, 0], "tint": "#ffff00", "properties": {"watts": 40, "lit": true}})",
     R"({"id": 4, "type": "sprite", "name": "Shadow", "layer": 5})"},
    R"("layers": [{"id": 5, "name": "Ground", "sort": "manual"}, {"id": 0, "name": "Default"}],
                 "assets": [{"id": "box", "type": "model", "path": "builtin:box"}])");

class Prefabs : public Level {
protected:
    Prefabs() {
        folder.write("lamp.standee", lampFile);
        folder.write("gate.standee",
                     version2({instance(5, "lamp", R"("overrides": {"3": {"tint": "#00ff00", "order": 1}})"),
                               instance(6, "lamp")},
                              prefabAssets({"lamp"})));
    }

    /// The lamps 7 and 8, and the gate 20.
    std::string openTown(const std::string& ofSeven = {}, const std::string& ofGate = {}) {
        return open(version2({instance(7, "lamp", ofSeven), instance(8, "lamp"), instance(20, "gate", ofGate)},
                             prefabAssets({"lamp", "gate"})));
    }

    static NodeId part(NodeId maker, NodeId local) { return generatedId(maker, local); }
    Color tintOf(NodeId id) const { return baked().node(id).as<Sprite>()->tint; }
    void setTint(NodeId id, Color tint, NodeId openInstance = 0) {
        update(
            id, [tint](Node& node) { node.edit<Sprite>().tint = tint; }, openInstance);
    }
};

constexpr Color yellow{255, 255, 0};
const std::string redGlow = R"("overrides": {"3": {"tint": "#ff0000"}})";

TEST_F(Prefabs, AnInstanceActsAsAGroupOfThePartsWithoutTheCameras) {
    ASSERT_EQ(
        open(version2(
            {instance(7, "lamp", R"("layer": 1, "position": [4, 0, 2])"), R"({"id": 8, "type": "group", "parent": 7})"},
            R"("layers": [{"id": 0, "name": "Default"}, {"id": 1, "name": "Props"}], )" + prefabAssets({"lamp"}))),
        "");
    EXPECT_THAT(idsOf(baked(), baked().documentOrder()),
                ElementsAre(7, part(7, post), part(7, glow), part(7, shadow), 8));
    EXPECT_EQ(originOf(baked(), part(7, glow)), Vec3(4, 2, 2));
    EXPECT_EQ(baked().layerOf(baked().slotOf(part(7, glow))), 1);
    const Layer& ground = baked().header().layers.front();
    EXPECT_EQ(ground.name, "Ground");
    EXPECT_EQ(baked().node(part(7, shadow)).layer, ground.id);
    EXPECT_THAT(sceneText(baked().flattened()),
                AllOf(HasSubstr("\"version\": 1"), Not(HasSubstr("prefab")), Not(HasSubstr("instance"))));
}

TEST_F(Prefabs, TheOutermostOverrideWinsAndPropertiesGoOneByOne) {
    ASSERT_EQ(openTown(R"("overrides": {"3": {"properties": {"watts": 60}}})",
                       R"("overrides": {"5/3": {"tint": "#0000ff"}, "6": {"visible": false}})"),
              "");
    const NodeId nested = part(part(20, 5), glow);
    EXPECT_EQ(tintOf(nested), blue);
    EXPECT_EQ(baked().node(nested).order, 1);
    EXPECT_FALSE(baked().node(part(20, 6)).visible);
    EXPECT_THAT(nodeText(baked().node(part(7, glow))), HasSubstr(R"("properties": {"watts": 60, "lit": true})"));
    EXPECT_EQ(baked().header().assets.size(), 3U) << "the box is there once";
}

TEST_F(Prefabs, AFileIsWrittenBackAsItWasRead) {
    const std::string text = version2(
        {instance(
            7, "lamp",
            R"("position": [4, 0, 2], "overrides": {"3": {"tint": "#ffffff", "size": null, "blend": "add", "properties": {"lit": null}, "later": [1]}, "5/2": {"visible": true}})")},
        prefabAssets({"lamp"}));
    EXPECT_EQ(sceneText(parse(text)), text);
}

TEST_F(Prefabs, InVersion1TheyStayUnknownWhereverTheVersionStands) {
    const std::string text =
        sceneFile({R"({"id": 7, "type": "instance", "asset": "lamp", "overrides": 4})"}, R"("project": "gone")");
    for (const std::string& each :
         {text, replaced(replaced(text, "  \"version\": 1,\n", ""), "]\n}", "], \"version\": 1}")}) {
        EXPECT_THAT(open(each), AllOf(HasSubstr("warning: \"instance\" is not a known type"), Not(HasSubstr("error"))));
        EXPECT_EQ(sceneText(level->authored()), text);
    }
}

TEST_F(Prefabs, BadOverridesAreNamedAtTheirPlace) {
    EXPECT_THAT(openTown(R"("overrides": {"3": {"parent": 2}})"),
                AllOf(HasSubstr("scene:9:"), HasSubstr("cannot set \"parent\"")));
    EXPECT_THAT(openTown(R"("overrides": {"3": {"fill": 5}})"), HasSubstr("error: \"fill\" must be from 0 to 1"));
    for (const std::string name : {"glow", "3/", "", "0", "-3", "3 "})
        EXPECT_THAT(openTown(R"("overrides": {")" + name + "\": {}}"), HasSubstr("named by its part's id")) << name;
    EXPECT_THAT(openTown(R"("overrides": {"2": {"fill": 0.5}, "3": {"asset": "gate", "layer": 9}})"),
                AllOf(HasSubstr("no such key"), HasSubstr("of another type"), HasSubstr("no layer 9"),
                      Not(HasSubstr("error"))));
}

TEST_F(Prefabs, ALoopNamesItsChain) {
    folder.write("lamp.standee", version2({instance(1, "gate")}, prefabAssets({"gate"})));
    EXPECT_THAT(openTown(), HasSubstr("error: a prefab contains itself: lamp.standee → gate.standee → lamp.standee"));
}

TEST_F(Prefabs, TenBillionNodesAreRefusedBeforeTheyAreMade) {
    for (int depth = 0; depth < 10; ++depth) {
        const std::string inner = depth == 0 ? "lamp" : "n" + std::to_string(depth - 1);
        std::vector<std::string> nodes;
        for (NodeId id = 1; id <= 10; ++id)
            nodes.push_back(instance(id, inner, R"("overrides": {"2": {"order": )" + std::to_string(id) + "}}"));
        folder.write("n" + std::to_string(depth) + ".standee", version2(nodes, prefabAssets({inner})));
    }
    EXPECT_THAT(
        open(version2({instance(7, "n9")}, prefabAssets({"n9"}))),
        AllOf(HasSubstr("scene:8:5: error"), HasSubstr("limit of 4,000,000"), HasSubstr("n9.standee → n8.standee")));
    EXPECT_EQ(baked().nodeCount(), 1U);
}

TEST_F(Prefabs, AMissingOneShowsAPlaceholderAndLosesNoOverride) {
    std::filesystem::remove(folder.path() / "lamp.standee");
    EXPECT_THAT(openTown(redGlow), HasSubstr("the prefab lamp.standee cannot be read: there is no such file"));
    EXPECT_EQ(baked().children(baked().slotOf(7)).size(), 1U);
    EXPECT_THAT(tryEdit({{}}, [&](Transaction& transaction) { return unpack(transaction, *level, {7}); }),
                HasSubstr("cannot be read"));
    folder.write("lamp.standee", lampFile);
    edit({{}}, [&](Transaction& transaction) { reloadPrefab(transaction, prefabKey(folder.path(), "lamp.standee")); });
    EXPECT_EQ(tintOf(part(7, glow)), red);
}

TEST_F(Prefabs, AnOverrideWhosePartIsGoneIsKeptAndAppliesAgain) {
    openTown(redGlow);
    edit({{}, 8}, [](Transaction& transaction) { transaction.remove(part(8, glow)); });
    EXPECT_EQ(baked().find(part(7, glow)), nullptr);
    EXPECT_THAT(line(7), HasSubstr(redGlow));
    EXPECT_THAT(baked().diagnostics().at(0).cause.str(), HasSubstr("overrides the part 3"));
    undo();
    EXPECT_EQ(tintOf(part(7, glow)), red);
}

TEST_F(Prefabs, EditingAPartMakesAnOverrideAndNothingElse) {
    openTown();
    const std::string before = sceneText(level->authored());
    setTint(part(7, glow), red);
    EXPECT_EQ(sceneText(level->authored()), replaced(before, instance(7, "lamp"), instance(7, "lamp", redGlow)));
    EXPECT_EQ(tintOf(part(8, glow)), yellow);
    setTint(part(part(20, 6), glow), blue);
    EXPECT_THAT(line(20), HasSubstr(R"({"6/3": {"tint": "#0000ff"}})"));
    edit({{part(8, post)}}, [](Transaction& transaction) { transaction.remove(part(8, post)); });
    EXPECT_THAT(line(8), EndsWith(R"({"2": {"visible": false}}})"));
    while (!history.empty())
        undo();
    EXPECT_EQ(sceneText(level->authored()), before);
}

TEST_F(Prefabs, APartCannotBeMovedInTheTreeOfAnInstance) {
    openTown();
    EXPECT_THAT(
        tryEdit({{part(7, glow)}}, [](Transaction& transaction) { return reparent(transaction, {part(7, glow)}, 8); }),
        HasSubstr("cannot be moved in the tree"));
    EXPECT_EQ(level->authored().nodeCount(), 3U);
}

TEST_F(Prefabs, RenamingOrReparentingAPartKeepsItsOverrides) {
    openTown(redGlow);
    update(
        part(8, glow), [](Node& node) { node.details.edit().name = "Halo"; }, 8);
    ASSERT_EQ(tryEdit({{}, 8},
                      [](Transaction& transaction) { return reparent(transaction, {part(8, glow)}, part(8, shadow)); }),
              "");
    const Node& moved = baked().node(part(7, glow));
    EXPECT_EQ(moved.name(), "Halo");
    EXPECT_EQ(moved.parent, part(7, shadow));
    EXPECT_EQ(tintOf(moved.id), red);
}

TEST_F(Prefabs, AnOverrideLastsWhenThePrefabComesToEqualIt) {
    openTown(redGlow);
    setTint(part(8, glow), red, 8);
    ASSERT_THAT(sceneText(level->authored()), HasSubstr(redGlow));
    setTint(part(8, glow), blue, 8);
    EXPECT_EQ(tintOf(part(7, glow)), red);
    setTint(part(7, glow), blue);
    EXPECT_THAT(overriddenKeys(baked(), part(7, glow)), ElementsAre("tint"));
}

TEST_F(Prefabs, EditingThePrefabLeavesNoOverrideBehindAndTakesNoneIn) {
    openTown(R"("overrides": {"3": {"order": 5}})");
    const std::string before = sceneText(level->authored());
    setTint(part(7, glow), blue, 7);
    EXPECT_EQ(sceneText(level->authored()), before);
    EXPECT_EQ(prefabText("lamp"), replaced(sceneText(parse(lampFile)), "#ffff00", "#0000ff"));
    for (const NodeId lamp : {NodeId{7}, NodeId{8}, part(20, 6)})
        EXPECT_EQ(tintOf(part(lamp, glow)), blue);
    undo();
    EXPECT_EQ(tintOf(part(8, glow)), yellow);
}

TEST_F(Prefabs, UndoKeepsWhatAnotherProgramOrLevelHasChangedInThePrefab) {
    openTown();
    update(
        part(7, glow), [](Node& node) { node.scale.x = 3; }, 7);
    folder.write("lamp.standee",
                 replaced(replaced(prefabText("lamp"), "#ffff00", "#0000ff"), "[3, 1, 1]", "[3, 2, 1]"));
    Transaction fromDisk(level->authored());
    reloadPrefab(fromDisk, prefabKey(folder.path(), "lamp.standee"));
    fromDisk.commit();
    undo();
    EXPECT_EQ(baked().node(part(8, glow)).scale, Vec3(1, 2, 1));
    EXPECT_EQ(tintOf(part(8, glow)), blue);
}

TEST_F(Prefabs, MovingAnInstanceInTheTreeKeepsItsPartsEdits) {
    openTown(redGlow);
    ASSERT_EQ(tryEdit({{}}, [](Transaction& transaction) { return reparent(transaction, {7}, 8); }), "");
    EXPECT_EQ(tintOf(part(7, glow)), red);
    NodeIds copies;
    edit({{}}, [&](Transaction& transaction) {
        copies = paste(transaction, copyOut(baked(), {7}, folder.path()), folder.path());
    });
    EXPECT_EQ(tintOf(part(copies.at(0), glow)), red);
    EXPECT_EQ(level->authored().nodeCount(), 4U);
}

TEST_F(Prefabs, WhatIsAddedToAnOpenPrefabReachesEveryCopy) {
    openTown(R"("position": [10, 0, 0])");
    edit({{}, 7}, [](Transaction& transaction) { transaction.add({.id = 50, .position = {11, 3, 0}}); });
    EXPECT_EQ(level->authored().nodeCount(), 3U);
    EXPECT_EQ(originOf(baked(), part(8, 50)), Vec3(1, 3, 0));
    EXPECT_EQ(originOf(baked(), part(part(20, 5), 50)), Vec3(1, 3, 0));
}

TEST_F(Prefabs, ApplyMovesAnOverrideIntoThePrefabAndRevertDropsIt) {
    openTown(R"("overrides": {"3": {"tint": "#ff0000", "order": 5}})", R"("overrides": {"6/3": {"roll": 9}})");
    ASSERT_EQ(
        tryEdit({{}},
                [&](Transaction& transaction) { return applyOverrides(transaction, *level, part(7, glow), "tint"); }),
        "");
    EXPECT_EQ(tintOf(part(8, glow)), red);
    EXPECT_THAT(overriddenKeys(baked(), part(7, glow)), ElementsAre("order"));
    edit({{}}, [&](Transaction& transaction) { revertOverrides(transaction, baked(), 7); });
    EXPECT_EQ(line(7), instance(7, "lamp"));
    ASSERT_EQ(tryEdit({{}}, [&](Transaction& transaction) { return applyOverrides(transaction, *level, 20); }), "");
    EXPECT_THAT(prefabText("gate"), HasSubstr(instance(6, "lamp", R"("overrides": {"3": {"roll": 9}})")));
}

TEST_F(Prefabs, UnpackingChangesNothingThatIsBaked) {
    openTown(redGlow, R"("overrides": {"5/3": {"tint": "#0000ff"}})");
    const Scene before = baked().flattened();
    ASSERT_EQ(tryEdit({{}}, [&](Transaction& transaction) { return unpack(transaction, *level, {7, 20}); }), "");
    EXPECT_EQ(sceneText(baked().flattened()), sceneText(before));
    EXPECT_THAT(instancesOf(level->authored(), "lamp"), ElementsAre(8, part(20, 5), part(20, 6)));
    EXPECT_THAT(listed(readScene(sceneText(level->authored())).diagnostics), IsEmpty());
}

TEST_F(Prefabs, MakingOneLeavesEveryNodeWhereItWas) {
    open(replaced(lampFile, R"("asset": "box")", R"("asset": "box", "position": [4, 1, 2])"));
    NodeId made = 0;
    edit({{}}, [&](Transaction& transaction) {
        made = *makePrefab(transaction, folder.path(), {post, shadow}, "a/lamp", {4, 0, 2});
    });
    EXPECT_EQ(originOf(baked(), made), Vec3(4, 0, 2));
    EXPECT_EQ(originOf(baked(), part(made, glow)), Vec3(4, 3, 2));
    EXPECT_EQ(baked().node(part(made, post)).asset(), "box");
    EXPECT_EQ(baked().node(part(made, shadow)).layer, 5);
    EXPECT_EQ(baked().header().asset("a/lamp")->path, "prefabs/a-lamp.standee");
    undo();
    EXPECT_THAT(sceneText(level->authored()), HasSubstr("\"version\": 1"));
}

TEST_F(Prefabs, OverridesMergeKeyByKey) {
    const auto town = [](const std::string& overrides) {
        return version2({instance(7, "lamp", R"("overrides": )" + overrides)}, prefabAssets({"lamp"}));
    };
    const MergedScene merged =
        mergeScenes(parse(town(R"({"3": {"order": 1}})")), parse(town(R"({"3": {"order": 2, "roll": 4}})")),
                    parse(town(R"({"3": {"order": 3, "flipX": true}, "2": {"visible": false}})")));
    EXPECT_EQ(merged.text, town(R"({"3": {"order": 2, "roll": 4, "flipX": true}, "2": {"visible": false}})"));
    ASSERT_EQ(merged.conflicts.size(), 1U);
    EXPECT_THAT(merged.conflicts[0].str(), HasSubstr(R"("overrides", "3", "order")"));
}

TEST_F(Prefabs, RandomEditsOfPartsLeaveFilesThatBakeTheSameAndCanBeUndone) {
    size_t accepted = 0;
    const std::string gateFile = folder.read("gate.standee");
    for (unsigned seed = 0; seed < 12; ++seed) {
        folder.write("lamp.standee", lampFile);
        folder.write("gate.standee", gateFile);
        openTown(redGlow);
        history.clear();
        const std::string start = sceneText(baked().flattened());
        RandomEdits random(seed);
        for (int step = 0; step < 40; ++step) {
            const NodeIds all = idsOf(baked(), baked().documentOrder());
            const NodeId open = random.below(2) == 0 || !baked().find(8) ? 0 : 8;
            const auto change = [&](Transaction& transaction) -> Status {
                if (const NodeIds ids = all.empty() ? all : NodeIds{all[random.below(all.size())]}; !ids.empty())
                    random.makeOneOn(transaction, ids.front());
                return Done{};
            };
            const std::string error = tryEdit({all, open}, change);
            if (error.empty() && baked().structuralError())
                undo();
            accepted += error.empty() ? 1 : 0;
            for (const std::string name : {"lamp", "gate"})
                folder.write(name + ".standee", prefabText(name));
            LoadedScene saved = readSceneFile(folder.write("saved.standee", sceneText(level->authored())));
            if (!saved.scene)
                FAIL() << "seed " << seed << ", step " << step << ": " << listed(saved.diagnostics);
            const PreparedScene fresh(std::move(*saved.scene), folder.path(), AssetLibrary(imageLoader()));
            ASSERT_EQ(sceneText(fresh.baked().flattened()), sceneText(baked().flattened()))
                << "seed " << seed << ", step " << step;
        }
        while (!history.empty())
            undo();
        ASSERT_EQ(sceneText(baked().flattened()), start) << "seed " << seed;
    }
    EXPECT_GT(accepted, 300U);
}

} // namespace
} // namespace standee::test
