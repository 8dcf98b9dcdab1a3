#include "core/tests/RandomEdits.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;

/// Siblings A to E, where B has the children 21 and 22, and 21 has the child 211.
std::string family() {
    return sceneFile({R"({"id": 1, "type": "sprite", "name": "A"})", R"({"id": 2, "type": "group", "name": "B"})",
                      R"({"id": 21, "type": "sprite", "parent": 2})", R"({"id": 211, "type": "camera", "parent": 21})",
                      R"({"id": 22, "type": "sprite", "parent": 2})", R"({"id": 3, "type": "sprite", "name": "C"})",
                      R"({"id": 4, "type": "sprite", "name": "D"})", R"({"id": 5, "type": "sprite", "name": "E"})"});
}

std::vector<NodeId> documentIds(const Scene& scene) {
    return idsOf(scene, scene.documentOrder());
}

TEST(Scene, OrdersNodesDepthFirstWithSiblingsAsTheyAppear) {
    const Scene scene({}, {{.id = 9, .parent = 5}, {.id = 7}, {.id = 3, .parent = 5}, {.id = 5}, {.id = 1}});
    EXPECT_THAT(documentIds(scene), ElementsAre(7, 5, 9, 3, 1));
}

TEST(Scene, AnswersQuestionsAboutTheTree) {
    const Scene scene = parse(family());
    EXPECT_EQ(scene.nodeCount(), 8U);
    EXPECT_THAT(idsOf(scene, scene.children(scene.slotOf(2))), ElementsAre(21, 22));
    EXPECT_THAT(idsOf(scene, scene.subtree(scene.slotOf(2))), ElementsAre(2, 21, 211, 22));
    EXPECT_TRUE(scene.isWithin(scene.slotOf(211), scene.slotOf(2)));
    EXPECT_FALSE(scene.isWithin(scene.slotOf(2), scene.slotOf(211)));
    EXPECT_EQ(scene.nextSiblingId(2), 3U);
    EXPECT_EQ(scene.nextSiblingId(22), 0U);
    EXPECT_EQ(scene.find(0), nullptr);
    EXPECT_EQ(scene.find(99), nullptr);
}

TEST(Scene, InheritsLayers) {
    const Scene scene({},
                      {{.id = 1, .layer = 5}, {.id = 2, .parent = 1}, {.id = 3, .parent = 2, .layer = 0}, {.id = 4}});
    EXPECT_EQ(scene.layerOf(scene.slotOf(2)), 5);
    EXPECT_EQ(scene.layerOf(scene.slotOf(3)), 0);
    EXPECT_EQ(scene.layerOf(scene.slotOf(4)), 0);
}

TEST(Scene, OrdersCamerasByPriorityThenDocument) {
    Scene scene = parse(sceneFile({R"({"id": 1, "type": "camera", "priority": 1})", R"({"id": 2, "type": "camera"})",
                                   R"({"id": 3, "type": "camera"})"}));
    EXPECT_THAT(idsOf(scene, scene.cameras()), ElementsAre(2, 3, 1));
    Transaction transaction(scene);
    transaction.move(3, 1);
    EXPECT_THAT(idsOf(scene, scene.cameras()), ElementsAre(3, 2, 1));
    transaction.remove(1);
    EXPECT_THAT(idsOf(scene, scene.cameras()), ElementsAre(2));
}

TEST(Header, FindsFreeNames) {
    Header header = parse(exampleScene).header();
    header.layers.push_back({3, "UI 2"});
    EXPECT_EQ(header.freeLayerName("UI"), "UI 3");
    EXPECT_EQ(header.freeAssetId("tree"), "tree 2");
    EXPECT_EQ(header.freeAssetId("bush"), "bush");
}

TEST(Transaction, RollsBackUnlessCommitted) {
    Scene scene = parse(family());
    {
        Transaction transaction(scene);
        transaction.add({.id = 6, .parent = 2}, 22);
        transaction.move(5, 0, 1);
        transaction.remove(21);
        transaction.updateHeader([](Header& header) { header.resolution.x = 5; });
        EXPECT_THAT(documentIds(scene), ElementsAre(5, 1, 2, 6, 22, 3, 4));
    }
    EXPECT_EQ(sceneText(scene), family());
}

TEST(Transaction, RecordsNothingWhenNothingChanges) {
    Scene scene = parse(family());
    Transaction transaction(scene);
    transaction.update(1, [](Node& node) { node.edit<Sprite>().fill = 1; });
    transaction.updateHeader([](Header&) {});
    transaction.move(3, 0, 3);
    transaction.move(3, 0, 4);
    transaction.move(5, 0);
    EXPECT_TRUE(transaction.commit().empty());
    EXPECT_TRUE(scene.takeChanges().empty());
}

TEST(Transaction, GivesANewIdToANodeWhoseIdIsTaken) {
    Scene scene = parse(family());
    Transaction transaction(scene);
    const NodeId copy = transaction.add(scene.node(1));
    EXPECT_THAT(documentIds(scene), ElementsAre(1, 2, 21, 211, 22, 3, 4, 5, copy));
    EXPECT_LT(copy, NodeId{1} << 53);
}

TEST(Transaction, EditsOneOfTheSpritesThatShareAPayload) {
    Scene scene = parse(family());
    Transaction transaction(scene);
    transaction.update(3, [](Node& node) { node.edit<Sprite>().tint = red; });
    EXPECT_EQ(scene.node(3).as<Sprite>()->tint, red);
    EXPECT_EQ(scene.node(4).as<Sprite>()->tint, white);
}

TEST(Transaction, ReportsWhatChanged) {
    Scene scene = parse(exampleScene);
    Transaction transaction(scene);
    transaction.update(4, [](Node& node) { node.position.x = 1; });
    ChangeSet changes = scene.takeChanges();
    EXPECT_THAT(idsOf(scene, changes.nodes), ElementsAre(4));
    EXPECT_FALSE(changes.structure || changes.header);

    transaction.updateAsset("tree", [](Asset& asset) { asset.mipmaps = true; });
    changes = scene.takeChanges();
    EXPECT_TRUE(changes.header && changes.nodes.empty());

    transaction.move(4, 1);
    EXPECT_TRUE(scene.takeChanges().structure);
}

TEST(Transaction, UndoesAnAbsorbedEditWithTheFirst) {
    Scene scene = parse(family());
    Transaction transaction(scene);
    transaction.update(1, [](Node& node) { node.order = 1; });
    Edit edit = transaction.commit();
    transaction.update(1, [](Node& node) { node.order = 2; });
    edit.absorb(transaction.commit());
    edit.undo(scene);
    EXPECT_EQ(scene.node(1).order, 0);
    edit.redo(scene);
    EXPECT_EQ(scene.node(1).order, 2);
}

TEST(Transaction, S22_UndoingDeletionsRestoresTheFile) {
    Scene scene = parse(family());
    std::vector<Edit> edits;
    for (const NodeId id : {4, 1, 2}) {
        Transaction transaction(scene);
        transaction.remove(id);
        edits.push_back(transaction.commit());
    }
    EXPECT_THAT(documentIds(scene), ElementsAre(3, 5));
    for (; !edits.empty(); edits.pop_back())
        edits.back().undo(scene);
    EXPECT_EQ(sceneText(scene), family());
}

TEST(Transaction, AnyWalkThroughEditsUndosAndRedosMeetsTheSameFiles) {
    for (unsigned seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        RandomEdits random(seed);
        Scene scene = parse(exampleScene);
        std::vector<Edit> edits;
        std::vector<std::string> files{std::string(exampleScene)};
        size_t done = 0;
        for (int step = 0; step < 300; ++step) {
            const size_t action = random.below(10);
            if (action < 3 && done > 0) {
                edits[--done].undo(scene);
            } else if (action < 6 && done < edits.size()) {
                edits[done++].redo(scene);
            } else {
                Transaction transaction(scene);
                for (size_t count = 1 + random.below(5); count > 0; --count)
                    random.makeAny(transaction);
                if (action != 9) {
                    edits.resize(done++);
                    edits.push_back(transaction.commit());
                    files.resize(done);
                    files.push_back(sceneText(scene));
                }
            }
            ASSERT_EQ(sceneText(scene), files[done]);
            const Scene reread = parse(files[done]);
            ASSERT_EQ(reread.nodeCount(), scene.nodeCount());
            ASSERT_EQ(idsOf(reread, reread.cameras()), idsOf(scene, scene.cameras()));
            for (const Slot slot : scene.documentOrder())
                ASSERT_TRUE(reread.node(scene[slot].id) == scene[slot]) << files[done];
        }
        while (done > 0)
            edits[--done].undo(scene);
        EXPECT_EQ(sceneText(scene), exampleScene);
        for (Edit& edit : edits)
            edit.redo(scene);
        EXPECT_EQ(sceneText(scene), files.back());
    }
}

} // namespace
} // namespace standee::test
