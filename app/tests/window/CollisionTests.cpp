#include "app/commands/ShapeFitting.h"
#include "app/tests/window/HillWindow.h"
#include "app/ui/terrain/SheetView.h"
#include "core/collision/Walking.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Collision : public HillWindow {
protected:
    static constexpr NodeId shapeId = 9;

    /// From 7, 9 to 11, 13 on the ground.
    void openWithShape(const std::string& members = {}) {
        openHills({R"({"id": 9, "type": "shape", "position": [9, 0, 11], "size": [4, 2, 4])" + members + '}'});
    }
    const CollisionShape& activeShape() const {
        const auto* shape = active().as<CollisionShape>();
        return shape ? *shape : throw std::runtime_error("no shape is selected");
    }
    Vec3 walk(const Vec3& from, const Vec3& delta) const {
        return move(CollisionWorld(document().scene(), document().assets()), {}, from, delta).position;
    }
    /// The pixels of the scene view that have about the colour of a solid shape.
    int solidPixels() const {
        const QImage shown = find("scene-view")->grab().toImage();
        int count = 0;
        for (int y = 0; y < shown.height(); ++y)
            for (int x = 0; x < shown.width(); ++x)
                if (const QColor pixel = shown.pixelColor(x, y);
                    pixel.red() > 235 && std::abs(pixel.green() - 0x5c) < 14 && std::abs(pixel.blue() - 0x7a) < 14)
                    ++count;
        return count;
    }
    /// A crown 3 units wide on a trunk 0.5 wide, over a translucent shadow.
    void openWithOaks() {
        QImage image(24, 32, QImage::Format_ARGB32);
        image.fill(Qt::transparent);
        QPainter painter(&image);
        painter.fillRect(2, 28, 20, 4, QColor(0, 0, 0, 90));
        painter.fillRect(10, 16, 4, 16, Qt::darkYellow);
        painter.fillRect(0, 0, 24, 20, Qt::darkGreen);
        painter.end();
        ASSERT_TRUE(image.save(pathOf("tree.png")));
        openHills({R"({"id": 7, "type": "sprite", "asset": "tree", "position": [9, 0, 12], "facing": "upright"})",
                   R"({"id": 8, "type": "sprite", "asset": "tree", "position": [13, 0, 9], "facing": "upright"})"});
    }
};

TEST_F(Collision, ADragDrawsABoxOrACylinderThatTheGameDoesNotShow) {
    const Image before = gameFrame();
    key("a");
    drag(inScene({7, 0, 8}), inScene({11, 0, 10}), "ctrl");
    EXPECT_EQ(active().position, Vec3(9, 0, 9));
    EXPECT_EQ(activeShape(), (CollisionShape{.size = {4, 2, 2}}));
    EXPECT_THAT(walk({4, 0, 9}, {6, 0, 0}), isNear({6.7, 0, 9}));

    choose("shape-cylinder");
    choose("shape-trigger");
    drag(inScene({13, 2, 4}), inScene({14, 2, 4}), "ctrl");
    EXPECT_EQ(active().position, Vec3(13, 2, 4));
    EXPECT_EQ(activeShape(), (CollisionShape{ShapeForm::Cylinder, ShapeRole::Trigger, true, {2, 2, 2}}));
    EXPECT_TRUE(gameFrame().texels == before.texels);
    key("ctrl+z");
    EXPECT_EQ(scene().nodeCount(), 4U);
}

TEST_F(Collision, ClicksDrawAPolygonWhosePointsCanBeMovedAddedAndRemoved) {
    key("a");
    choose("shape-polygon");
    for (const Vec3& corner : {Vec3(1, 0, 7), Vec3(7, 0, 7), Vec3(7, 0, 13), Vec3(1, 0, 13)})
        click(inScene(corner), "ctrl");
    key("Return");
    EXPECT_EQ(active().position, Vec3(4, 0, 10));
    EXPECT_THAT(activeShape().points, ElementsAre(Vec2(-3, -3), Vec2(3, -3), Vec2(3, 3), Vec2(-3, 3)));
    drag(inScene({7, 0, 13}), inScene({8, 0, 12}), "ctrl");
    drag(inScene({1, 0, 10}), inScene({3, 0, 10}), "ctrl");
    click(inScene({1, 0, 7}), "shift");
    EXPECT_THAT(activeShape().points, ElementsAre(Vec2(3, -3), Vec2(4, 2), Vec2(-3, 3), Vec2(-1, 0)));
    saved();
    EXPECT_EQ(run({"validate", "a.standee"}), silence);
}

TEST_F(Collision, AShapeIsPickedAndResizedAndNeverBecomesHeights) {
    openWithShape();
    key("q");
    click(inScene({8.3, 0, 12}));
    EXPECT_THAT(selected(), ElementsAre(shapeId));
    drag(inScene({11, 0, 11}), inScene({13, 0, 11}), "ctrl");
    drag(inScene({10, 2, 11}), inScene({10, 3, 11}), "ctrl");
    EXPECT_EQ(activeShape().size, Vec3(6, 3, 4));
    EXPECT_EQ(active().position, Vec3(10, 0, 11));

    EXPECT_EQ(field<QComboBox>("form")->count(), 3);
    click(field<QComboBox>("form"));
    key("End");
    key("Return");
    EXPECT_THAT(activeShape().points, ElementsAre(Vec2(-3, -2), Vec2(3, -2), Vec2(3, 2), Vec2(-3, 2)));
}

TEST_F(Collision, InATopDownSceneShapesAreDrawnInXY) {
    openVersion2(
        {R"({"id": 1, "type": "camera", "projection": "orthographic", "height": 12, "position": [0, 0, 10]})"});
    key("a");
    drag(inScene({-3, 1, 0}), inScene({-1, 2, 0}), "ctrl");
    drag(inScene({-2, 2, 0}), inScene({-2, 4, 0}), "ctrl");
    EXPECT_THAT(walk({-2, 6, 0}, {0, -6, 0}), isNear({-2, 4.3, 0}));
    EXPECT_THAT(walk({-2, -2, 0}, {0, 6, 0}), isNear({-2, 0.7, 0}));
    choose("shape-polygon");
    for (const Vec3& corner : {Vec3(1, 0, 0), Vec3(4, 0, 0), Vec3(1, 3, 0), Vec3(1, 0, 0)})
        click(inScene(corner), "ctrl");
    EXPECT_THAT(walk({2, -2, 0}, {0, 6, 0}), isNear({2, -0.3, 0}));
    EXPECT_THAT(walk({-0.5, 2, 0}, {6, 0, 0}), isNear({0.7, 2, 0}));
}

TEST_F(Collision, OneClickGivesEveryTreeItsTrunk) {
    openWithOaks();
    click(thumbnail("tree"));
    choose("fit-shape");
    ASSERT_TRUE(asset("tree").shape);
    EXPECT_EQ(*asset("tree").shape, (AssetShape{.form = ShapeForm::Cylinder, .size = {0.5, 4, 0.5}}));
    EXPECT_THAT(walk({7, 0, 12}, {4, 0, 0}), isNear({8.45, 0, 12}));

    choose("edit-shape");
    EXPECT_THAT(selected(), ElementsAre(7));
    drag(inScene({9.25, 0, 12}), inScene({10, 0, 12}), "ctrl");
    EXPECT_THAT(walk({10, 0, 9}, {4, 0, 0}), isNear({11.7, 0, 9})) << "the other tree has it too";
    choose("remove-shape");
    EXPECT_FALSE(asset("tree").shape);
    key("ctrl+z");
    ASSERT_TRUE(asset("tree").shape);
    EXPECT_EQ(asset("tree").shape->size, Vec3(2, 4, 2));
}

TEST_F(Collision, OneKeyShowsTheShapesOfAssetsAndTheCliffs) {
    openWithOaks();
    EXPECT_EQ(solidPixels(), 0);
    key("shift+c");
    const int cliffs = solidPixels();
    EXPECT_GT(cliffs, 100);
    click(inScene({9, 3, 12}));
    choose("fit-shape");
    EXPECT_GT(solidPixels(), cliffs + 100);
}

TEST_F(Collision, ATileAndAnAutoTileBecomeSolidInOneClick) {
    const auto crossesPond = [this] { return walk({3, 0, 8}, {0, 0, 4}).z > 10; };
    key("m");
    click(itemIn("special-tiles", "pond"));
    click(find("solid-tiles-button"));
    EXPECT_FALSE(crossesPond());
    click(find("walkable-tiles-button"));
    EXPECT_TRUE(crossesPond());
    key("ctrl+z");
    EXPECT_FALSE(crossesPond());

    click(dynamic_cast<SheetView&>(*find("tile-sheet")).middleOfTile({2, 0}));
    click(find("solid-tiles-button"));
    EXPECT_THAT(walk({11, 2, 2.5}, {3, 0, 0}), isNear({12.7, 2, 2.5}));
    key("Escape");
    click(thumbnail("fence"));
    choose("solid-tiles");
    EXPECT_TRUE(asset("fence").tileShape);
}

TEST_F(Collision, TheProblemsPanelLeadsToWhatThePlayerCannotReach) {
    openHills({R"({"id": 9, "type": "shape", "name": "Loft", "role": "trigger", "position": [9, 3, 11]})"});
    document().edit("", [](Transaction& transaction) {
        transaction.updateHeader([](Header& header) {
            header.player.node = heroId;
            header.orbit.to = 0;
        });
    });
    key("F7");
    const auto* list = find<QListWidget>("problem-list");
    waitFor([list] { return list->count() > 0 && list->isEnabled(); });
    const QList<QListWidgetItem*> items = list->findItems("Out of the player's reach", Qt::MatchStartsWith);
    ASSERT_EQ(items.size(), 1);
    EXPECT_THAT(items[0]->text().toStdString(), HasSubstr("Hero cannot walk to Loft"));
    click(itemIn("problem-list", items[0]->text()));
    EXPECT_THAT(selected(), ElementsAre(shapeId));
    choose("intended");
    EXPECT_EQ(active().details->intended, "unreachable");
}

TEST(ShapeFitting, ACottageGetsItsWallsAndNotItsRoof) {
    const auto block = [](const Vec3& position, const Vec3& size, double turn) {
        glm::dmat4 world(rotationMatrix({0, turn, 0}) * Mat3(size.x, 0, 0, 0, size.y, 0, 0, 0, size.z));
        world[3] = glm::dvec4(position, 1);
        return posed(Geometry::box().meshes().at(0), world);
    };
    const Mesh roof = block({1, 3, 0}, {8, 2, 6}, 0), doorstep = block({1, 0, 2}, {1, 0.1, 1}, 0);
    const AssetShape straight = checked(shapeFittedTo(Geometry({block({1, 0, 0}, {4, 3, 3}, 0), roof, doorstep})));
    EXPECT_EQ(straight, (AssetShape{.climbable = true, .size = {4, 5, 3}, .position = {1, 0, 0}}));
    const AssetShape turned = checked(shapeFittedTo(Geometry({block({1, 0, 0}, {2, 3, 2}, 45), roof})));
    EXPECT_THAT(turned.points,
                testing::UnorderedElementsAre(Vec2(1.414, 0), Vec2(-1.414, 0), Vec2(0, 1.414), Vec2(0, -1.414)));
}

TEST(ShapeFitting, InATopDownSceneABlockIsSolidAllOverAndNothingFitsAClearImage) {
    Image image({4, 4});
    EXPECT_FALSE(shapeFittedTo(Picture(std::make_shared<Image>(image)), {0.5, 0}, 2, ImagePosture::TopDown));
    std::ranges::fill(image.texels, yellow);
    const AssetShape shape =
        checked(shapeFittedTo(Picture(std::make_shared<Image>(image)), {0.5, 0}, 2, ImagePosture::TopDown));
    const Prism prism = checked(prismOf(shape.shape(), {shape.position, {rotationMatrix(shape.rotation)}}, {true}));
    EXPECT_THAT(prism.bounds(), ElementsAre(Vec2(-1, 0), Vec2(1, 2)));
}

} // namespace
} // namespace standee::test
