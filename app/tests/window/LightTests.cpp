#include "app/commands/Prefabs.h"
#include "app/tests/window/Yard.h"

#include <QOpenGLWidget>
#include <QtWidgets>

namespace standee::test {
namespace {

using namespace testing;

class Illuminating : public Yard {
protected:
    const Header& header() const { return scene().header(); }
    std::vector<std::string> litLayerNames() const {
        std::vector<std::string> names;
        for (const Layer& layer : header().layers)
            if (layer.lit)
                names.push_back(layer.name);
        return names;
    }
    bool hasRow(const QString& key) const { return find("inspector")->findChild<QWidget*>(key) != nullptr; }
    void trigger(const QString& action) {
        waitFor([&] { return find<QAction>(action)->isEnabled(); });
        find<QAction>(action)->trigger();
        input(moveTo(inSceneView({5, 200})));
    }
    QColor inSceneViewAt(const Vec3& point) const {
        auto* view = window->findChild<QOpenGLWidget*>();
        return view->grabFramebuffer().pixelColor(view->mapFromGlobal(inScene(point)));
    }
};

TEST_F(Illuminating, TheFirstLampLightsTheWorldInOneStepAndItsRingSetsItsRange) {
    const std::string before = sceneText(scene());
    choose("add-lamp");
    ASSERT_TRUE(active().as<Lamp>());
    EXPECT_GT(active().position.y, 0);
    EXPECT_THAT(litLayerNames(), ElementsAre("Ground", "World"));
    EXPECT_THAT(find<QLabel>("toast")->text().toStdString(), AllOf(HasSubstr("Ground"), HasSubstr("World")));
    EXPECT_EQ(steps(), 1);

    drag(handle("how far the light"), inScene(active().position + workspace().canvas().view().right * 2.), "ctrl");
    EXPECT_EQ(active().as<Lamp>()->range, 2);
    EXPECT_THAT(saved(), AllOf(HasSubstr(R"("type": "light")"), HasSubstr(R"("range": 2)")));
    key("ctrl+z");
    key("ctrl+z");
    EXPECT_EQ(sceneText(scene()), before);
}

TEST_F(Illuminating, ALampGoesIntoTheTopOfASelectedPost) {
    open(yard({R"({"id": 6, "type": "sprite", "position": [3, 0, 1], "size": [1, 5], "facing": "upright"})"}));
    document().select({6});
    trigger("add-lamp");
    ASSERT_TRUE(active().as<Lamp>());
    EXPECT_THAT(active().position, isNear({3, 4, 1}, 0.01));
}

TEST_F(Illuminating, AStampedLampKeepsItsHeight) {
    trigger("add-lamp");
    const Node first = active();
    key("b");
    click(inScene({-3, 0, 3}));
    const Node& copy = scene()[scene().documentOrder().back()];
    EXPECT_NE(copy.id, first.id);
    EXPECT_EQ(copy.payload, first.payload);
    EXPECT_THAT(copy.position, isNear({-3, first.position.y, 3}, 0.1));
}

TEST_F(Illuminating, ALampInAPrefabIsPickedByItsMarkerAndItsRangeIsAnOverride) {
    trigger("add-lamp");
    const Vec3 place = active().position;
    document().select({active().id, redId});
    trigger("make-prefab");
    const NodeId instance = active().id;
    key("Escape");
    click(inScene(place));
    EXPECT_THAT(selected(), ElementsAre(instance));
    key("q");
    // Far enough from the first click not to make a double click.
    click(inScene(place) + QPoint(7, 0));
    const NodeId part = document().selection().active();
    ASSERT_TRUE(document().scene().node(part).as<Lamp>());
    drag(handle("how far the light"), inScene(place + workspace().canvas().view().right * 2.), "ctrl");
    EXPECT_EQ(document().scene().node(part).as<Lamp>()->range, 2);
    EXPECT_THAT(saved(), HasSubstr(R"({"range": 2})"));
}

TEST_F(Illuminating, ALampThatIsAddedToAnOpenPrefabStandsOverIt) {
    document().select({redId});
    trigger("make-prefab");
    const NodeId instance = active().id;
    trigger("edit-prefab");
    trigger("add-lamp");
    const BakedScene& baked = document().scene();
    const Node& lamp = baked.node(document().selection().active());
    ASSERT_TRUE(lamp.as<Lamp>());
    EXPECT_EQ(baked.makerOf(baked.slotOf(lamp.id)), baked.slotOf(instance));
    EXPECT_EQ(lamp.position * Vec3(1, 0, 1), Vec3(0));
    EXPECT_GT(lamp.position.y, 0);
    EXPECT_THAT(litLayerNames(), ElementsAre("Ground", "World"));
}

TEST_F(Illuminating, APresetIsOneStepAndSparesTheHudTheSkyAndHealthBars) {
    document().edit("", [](Transaction& transaction) {
        transaction.updateHeader([](Header& edited) {
            edited.layers.insert(edited.layers.begin() + 1, {{3, "Far hills"}, {4, "Sky"}, {5, "Bushes"}});
        });
        Node hills = Node::named("Hills", Sprite{});
        hills.layer = 3;
        hills.position.z = -90;
        transaction.add(hills);
    });
    document().select({redId});
    trigger("add-health-bar");
    const std::string before = sceneText(scene());
    choose("light-night");
    EXPECT_THAT(litLayerNames(), ElementsAre("Ground", "Bushes", "World"));
    EXPECT_TRUE(header().light.shadows);
    ASSERT_TRUE(header().fog);
    EXPECT_EQ(camera(mainId).background, header().fog->color);
    EXPECT_FALSE(sprite(redId).unlit);
    const std::vector<Slot> withBar = scene().subtree(scene().slotOf(redId));
    ASSERT_THAT(withBar, SizeIs(3));
    for (const Slot slot : {withBar[1], withBar[2]})
        EXPECT_TRUE(scene()[slot].as<Sprite>()->unlit && !scene()[slot].details->shadow);
    key("ctrl+z");
    EXPECT_EQ(sceneText(scene()), before);
}

TEST_F(Illuminating, ATopDownPresetLightsTheTerrainAsBrightlyAsTheSprites) {
    open(*readFile(STANDEE_SOURCE_DIR "/resources/samples/top-down-rpg.standee"));
    trigger("light-evening");
    int terrains = 0;
    for (const Slot slot : scene().documentOrder())
        if (const auto* terrain = scene()[slot].as<Terrain>()) {
            EXPECT_FALSE(terrain->unlit);
            ++terrains;
        }
    EXPECT_GT(terrains, 0);
    EXPECT_EQ(header().light.direction.y, header().light.direction.z);
    EXPECT_FALSE(header().light.shadows || header().fog);
}

TEST_F(Illuminating, UnlitShowsTheSceneViewAloneWithoutLight) {
    const Vec3 onRed(-4, 1, 0);
    trigger("light-night");
    EXPECT_LT(inSceneViewAt(onRed).red(), 128);
    key("shift+u");
    EXPECT_EQ(inSceneViewAt(onRed), QColor(Qt::red));
    EXPECT_EQ(pixelsInGame({255, 0, 0}), 0);
    EXPECT_EQ(steps(), 1);
    const Scene ghost = bakedAlone(document(), {scene().node(redId)});
    EXPECT_FALSE(ghost.header().usesLighting());
    EXPECT_EQ(ghost.header().light, Light());
}

TEST_F(Illuminating, TheSunIsDraggedAsTheCameraSeesIt) {
    document().edit(
        "", [](Transaction& transaction) { transaction.update(mainId, [](Node& node) { node.rotation.y = 90; }); });
    document().select({redId});
    choose("aim-sun");
    waitFor([this] { return hasRow("aim") && find("sun-dial")->hasFocus(); });
    const QWidget* dial = find("sun-dial");
    const QPoint middle = dial->mapToGlobal(QPoint(dial->width(), dial->height()) / 2);
    // Two thirds of the way to the rim is 30° high. This camera's right is −Z, so the light travels along +Z.
    drag(middle, middle + QPoint(26, 0));
    EXPECT_THAT(header().light.direction, isNear({0, -0.5, 0.866}, 1e-3));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Illuminating, AFogFitsTheCameraAndItsStartStaysBelowItsEnd) {
    EXPECT_FALSE(hasRow("start"));
    click(field<QCheckBox>("fog"));
    ASSERT_TRUE(header().fog);
    // The camera looks at the ground from 6 ÷ sin 25° away.
    EXPECT_THAT(header().fog->start, AllOf(Gt(5), Lt(14.2)));
    EXPECT_THAT(header().fog->end, AllOf(Gt(28), Lt(70)));
    typeInto(field("start"), "500");
    EXPECT_EQ(header().fog->start, 500);
    EXPECT_GT(header().fog->end, 500);
    typeInto(field("end"), "4");
    EXPECT_EQ(header().fog->end, 4);
    EXPECT_LT(header().fog->start, 4);
    choose("use-fog");
    EXPECT_THAT(saved(), Not(HasSubstr("fog")));
}

TEST_F(Illuminating, ANodesLightRowsAppearOnlyWhereTheyHaveAnEffect) {
    click(on(redId));
    EXPECT_FALSE(hasRow("unlit") || hasRow("glow") || hasRow("shadow"));
    constexpr int litColumn = 6;
    click(itemIn("layer-table", "World", litColumn));
    EXPECT_THAT(litLayerNames(), ElementsAre("World"));
    EXPECT_TRUE(hasRow("unlit") && hasRow("glow"));
    EXPECT_FALSE(hasRow("shadow"));
    trigger("shadows");
    EXPECT_TRUE(hasRow("shadow"));
    typeInto(field("glow"), "0.3");
    click(itemIn("layer-table", "World", litColumn));
    EXPECT_TRUE(hasRow("glow"));
    EXPECT_FALSE(hasRow("unlit"));
}

TEST_F(Illuminating, TheKeysForSharpArtAppearWhereTheyApply) {
    writeImage("leaves.png", {4, 4}, Qt::green);
    open(yard({}, R"({"id": "leaves", "type": "image", "path": "leaves.png"})"));
    click(row("Main"));
    EXPECT_FALSE(hasRow("snap"));
    click(row("HUD"));
    EXPECT_TRUE(hasRow("snap"));
    document().selectParts({{"leaves"}});
    waitFor([this] { return hasRow("mipmaps"); });
    EXPECT_FALSE(hasRow("keepCoverage"));
    click(field<QCheckBox>("mipmaps"));
    EXPECT_TRUE(hasRow("keepCoverage"));
}

TEST_F(Illuminating, TheGlowIsPickedFromTheSpritesPicture) {
    QImage house(2, 2, QImage::Format_ARGB32);
    house.fill(Qt::transparent);
    house.setPixelColor(1, 0, QColor(250, 200, 40));
    ASSERT_TRUE(house.save(pathOf("house.png")));
    open(yard({R"({"id": 6, "type": "sprite", "asset": "house"})"},
              R"({"id": "house", "type": "image", "path": "house.png"})"));
    document().select({6});
    choose("pick-glow");
    waitFor([] { return QApplication::activeModalWidget() != nullptr; });
    const QPoint middle = middleOf(find("glow-picture"));
    click(middle + QPoint(-40, 40));
    EXPECT_EQ(steps(), 0);
    click(middle + QPoint(40, -40));
    EXPECT_EQ(sprite(6).glowColor, (Color{250, 200, 40}));
    EXPECT_GT(sprite(6).glow, 0);
    EXPECT_EQ(steps(), 1);
}

} // namespace
} // namespace standee::test
