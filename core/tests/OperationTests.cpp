#include "core/edit/Arrange.h"
#include "core/edit/Copies.h"
#include "core/edit/LayerEdits.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The example, with a group that is turned a quarter and doubled. Its child stands at (10, 0, -2) in the world.
class Operation : public testing::Test {
protected:
    static constexpr NodeId mainId = 1, hudId = 2, coin = 3, oak = 4, cart = 5, wheel = 6;

    NodeIds order() const { return idsOf(scene, scene.documentOrder()); }
    LayerMask maskOf(NodeId id) const { return scene.node(id).as<Camera>()->cullingMask; }

    Scene scene = parse(replaced(exampleScene, R"("upright"})", R"("upright"},
        {"id": 5, "type": "group", "layer": 2, "position": [10, 0, 0], "rotation": [0, 90, 0], "scale": [2, 2, 2]},
        {"id": 6, "type": "sprite", "parent": 5, "position": [1, 0, 0]})"));
    Transaction edit{scene};
};

TEST_F(Operation, MovesTurnsAndScalesInTheWorld) {
    moveBy(edit, {oak, wheel}, {2, 0, 0});
    EXPECT_EQ(scene.node(oak).position, Vec3(5, 0, -2));
    EXPECT_EQ(scene.node(wheel).position, Vec3(1, 0, 1));
    rotateBy(edit, {oak}, Vec3(0), rotationMatrix({0, 90, 0}));
    EXPECT_EQ(scene.node(oak).position, Vec3(-2, 0, -5));
    EXPECT_EQ(scene.node(oak).rotation, Vec3(0, 90, 0));
    scaleBy(edit, {oak, mainId}, Vec3(0), Mat3(1), {3, 1, 1});
    EXPECT_EQ(scene.node(oak).position, Vec3(-6, 0, -5));
    EXPECT_EQ(scene.node(oak).scale, Vec3(1, 1, 3)) << "its own Z now lies along the world's X";
    EXPECT_EQ(scene.node(mainId).scale, Vec3(1));
}

TEST_F(Operation, NeverMakesANumberThatTheReaderRefuses) {
    for (int times = 0; times < 40; ++times)
        scaleBy(edit, {oak, cart}, Vec3(0), Mat3(1), Vec3(1e12));
    EXPECT_EQ(parse(sceneText(scene)).node(oak).scale, Vec3(1e15));
}

TEST_F(Operation, AlignsAndDistributesOrigins) {
    distribute(edit, {wheel, oak, mainId}, 0);
    EXPECT_EQ(scene.node(oak).position, Vec3(5, 0, -2));
    align(edit, {wheel, mainId}, 2, Edge::Centre);
    EXPECT_THAT(originOf(scene, wheel), isNear({10, 0, 4}));
    EXPECT_EQ(scene.node(mainId).position, Vec3(0, 5, 4));
}

TEST_F(Operation, ReparentingKeepsThePlaceAndRefusesALoop) {
    ASSERT_TRUE(reparent(edit, {oak}, cart, wheel));
    EXPECT_THAT(order(), ElementsAre(mainId, hudId, coin, cart, oak, wheel));
    EXPECT_EQ(scene.node(oak).position, Vec3(1, 0, -3.5));
    EXPECT_EQ(scene.node(oak).rotation, Vec3(0, -90, 0));
    EXPECT_EQ(scene.node(oak).scale, Vec3(0.5));
    EXPECT_THAT(reparent(edit, {cart}, wheel).error().str(), HasSubstr("into itself"));
}

TEST_F(Operation, GroupingStopsAtTheLimitOfParents) {
    for (int level = 0; level < 256; ++level)
        ASSERT_TRUE(group(edit, {oak}, "Group"));
    EXPECT_EQ(parse(sceneText(scene)).nodeCount(), 262U);
    EXPECT_THAT(group(edit, {oak}, "Group").error().str(), HasSubstr("256 levels"));
}

TEST_F(Operation, GroupingAndUngroupingKeepPlacesAndLayers) {
    const NodeId holder = *group(edit, {wheel, oak}, "Both");
    EXPECT_THAT(order(), ElementsAre(mainId, hudId, coin, holder, oak, wheel, cart));
    EXPECT_EQ(scene.node(holder).position, Vec3(6.5, 0, -2));
    EXPECT_THAT(ungroup(edit, {holder}), ElementsAre(oak, wheel));
    EXPECT_FALSE(scene.find(holder));
    EXPECT_EQ(scene.node(wheel).position, Vec3(10, 0, -2));
    EXPECT_EQ(scene.node(wheel).layer, 2);
}

TEST_F(Operation, ADuplicateFollowsItsOriginalWithItsOwnChildren) {
    const NodeId copy = duplicate(edit, {hudId}).at(0), child = order().at(4);
    EXPECT_THAT(order(), ElementsAre(mainId, hudId, coin, copy, child, oak, cart, wheel));
    EXPECT_EQ(scene.node(child).parent, copy);
    EXPECT_EQ(scene.node(child).name(), "Coin");
}

TEST_F(Operation, PastingElsewhereBringsLayersAndAssetsOnce) {
    const Scene copied = copyOut(scene, {wheel, oak}, "/game");
    Scene other = parse(sceneFile({}, R"("assets": [{"id": "tree", "type": "image", "path": "palm.png"}])"));
    Transaction pasting(other);
    paste(pasting, copied, "/game/levels");
    const NodeIds pasted = paste(pasting, copied, "/game/levels");
    EXPECT_EQ(other.header().assets.size(), 2U);
    EXPECT_EQ(other.header().layers.size(), 3U);
    EXPECT_EQ(other.header().asset(other.node(pasted.at(0)).asset())->path, "../art/tree.png");
    EXPECT_EQ(other.node(pasted.at(1)).position, Vec3(10, 0, -2));
    EXPECT_EQ(other.header().layer(checked(other.node(pasted.at(1)).layer))->name, "Ground");
}

TEST_F(Operation, DeletingATextDropsItsImageWithItsLastUser) {
    edit.updateAsset("tree", [](Asset& asset) { asset.label.emplace(); });
    const NodeIds copy = duplicate(edit, {oak});
    removeNodes(edit, {oak});
    EXPECT_TRUE(scene.header().asset("tree"));
    removeNodes(edit, copy);
    EXPECT_FALSE(scene.header().asset("tree"));
}

TEST_F(Operation, ANewLayerGoesBeforeTheHudAndOnlyTheWorldSeesIt) {
    setLayerSeen(edit, mainId, 3, false);
    setLayerSeen(edit, hudId, 3, true);
    EXPECT_EQ(*addLayer(edit, "World", SortMode::Y), 3);
    EXPECT_EQ(scene.header().layers.at(2), (Layer{3, "World 2", SortMode::Y}));
    EXPECT_EQ(maskOf(mainId), 4294967293U);
    EXPECT_EQ(maskOf(hudId), 2U);
    for (int count = 4; count < 32; ++count)
        ASSERT_TRUE(addLayer(edit, "More", SortMode::Y));
    EXPECT_THAT(addLayer(edit, "More", SortMode::Y).error().str(), HasSubstr("32 layers"));
}

TEST_F(Operation, ALayerIsDeletedOnlyInFavourOfAnotherAndNamesStayApart) {
    EXPECT_FALSE(deleteLayer(edit, 0, 2));
    EXPECT_FALSE(deleteLayer(edit, 2, 2));
    EXPECT_FALSE(renameLayer(edit, 2, "UI"));
    EXPECT_FALSE(renameLayer(edit, 2, ""));
    ASSERT_TRUE(deleteLayer(edit, 2, 1));
    EXPECT_EQ(scene.layerOf(scene.slotOf(wheel)), 1);
    moveLayer(edit, 0, 9);
    EXPECT_THAT(scene.header().layers,
                ElementsAre(Layer{1, "UI", SortMode::Manual}, Layer{0, "World", SortMode::Ground}));
}

TEST(Pasting, ALayerThatArrivesStaysLitAndOneThatIsThereStaysAsItIs) {
    Node sprite = Node::named("Oak", Sprite{}), lamp = Node::named("Torch", Lamp{.range = 3});
    sprite.id = 1;
    sprite.layer = 4;
    lamp.id = 2;
    const Scene copied(
        Header{.layers = {{.id = 0, .name = "Default", .lit = true}, {.id = 4, .name = "Trees", .lit = true}}},
        {sprite, lamp});
    Scene scene;
    Transaction transaction(scene);
    const NodeIds pasted = paste(transaction, copied, {});
    EXPECT_TRUE(scene.header().layerNamed("Trees")->lit);
    EXPECT_FALSE(scene.header().layerNamed("Default")->lit);
    EXPECT_EQ(scene.node(pasted.at(1)).as<Lamp>()->range, 3);
}

} // namespace
} // namespace standee::test
