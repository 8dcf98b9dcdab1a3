#include "app/tests/window/Window.h"

#include "core/edit/SceneConventions.h"

namespace standee::test {
namespace {

using testing::SizeIs;

/// The yardstick of the design: a ground, 20 trees, a hero with a bar, and a heart on the HUD, then save.
class Yardstick : public Window {
protected:
    void layGroundAndTakeTree() {
        QStringList files;
        for (const char* name : {"grass", "oak", "hero", "heart"}) {
            files.append(pathOf(std::string(name) + ".png"));
            ASSERT_TRUE(QFile::copy(sampleArt(name), files.back()));
        }
        dropFiles(files, middleOf(find("asset-list")));
        waitFor([this] { return scene().header().assets.size() == 4 && !document().isInGesture(); });
        click(itemIn("asset-list", "grass"));
        key("shift+g");
        click(itemIn("asset-list", "oak"));
    }

    void addHeroAndHeartAndSave() {
        drag(itemIn("asset-list", "hero"), inScene({-2, 0, 3}));
        key("h");
        drag(itemIn("asset-list", "heart"), inGame({70, 70}));
        key("ctrl+s");
        type(pathOf("village"));
    }

    static std::vector<Slot> showing(const Scene& scene, const std::string& asset) {
        std::vector<Slot> found = scene.documentOrder();
        std::erase_if(found, [&](Slot slot) { return scene[slot].asset() != asset; });
        return found;
    }

    /// Returns the number of trees.
    size_t checkSavedVillage() {
        const Scene village = parse(folder.read("village.standee"));
        EXPECT_EQ(run({"validate", "village.standee"}), silence);
        const Node& ground = village[showing(village, "grass").at(0)];
        EXPECT_EQ(ground.rotation, Vec3(-90, 0, 0));
        EXPECT_GT(ground.as<Sprite>()->repeat.x, 1);
        for (const Slot tree : showing(village, "oak")) {
            EXPECT_TRUE(village[tree].as<Sprite>()->isUpright());
            EXPECT_EQ(village[tree].position.y, 0);
        }
        const Slot hero = showing(village, "hero").at(0);
        EXPECT_THAT(village[hero].position, isNear({-2, 0, 3}, 0.1));
        EXPECT_THAT(village.subtree(hero), SizeIs(3));
        for (const Slot part : village.subtree(hero))
            EXPECT_TRUE(village[part].as<Sprite>()->isBillboard());
        const Slot heart = showing(village, "heart").at(0);
        EXPECT_EQ(village.parentOf(heart), hudCamera(village));
        EXPECT_EQ(village[heart].details->anchor, Vec2(0, 1));
        EXPECT_EQ(village.header().layer(village.layerOf(heart))->name, "UI");
        EXPECT_FALSE(village[worldCamera(village)].as<Camera>()->isOrthographic());

        EXPECT_EQ(run({"render", "village.standee", "-o", "village.png"}), silence);
        const Image rendered = picture("village.png");
        EXPECT_TRUE(gameFrame() == rendered);
        EXPECT_GT(rendered.at(70, 70).r, 2 * rendered.at(70, 70).g) << "the heart is red";
        return showing(village, "oak").size();
    }
};

TEST_F(Yardstick, village_with_every_tree_placed_singly_takes_at_most_35_actions) {
    layGroundAndTakeTree();
    key("b");
    for (int row = 0; row < 4; ++row)
        for (int column = 0; column < 5; ++column)
            click(inScene({column * 4 - 8, 0, -row * 4}));
    addHeroAndHeartAndSave();
    EXPECT_LE(actions, 35);
    EXPECT_EQ(checkSavedVillage(), 20U);
    RecordProperty("actions", actions);
}

TEST_F(Yardstick, village_with_the_scatter_brush_takes_at_most_15_actions) {
    layGroundAndTakeTree();
    key("shift+b");
    drag(inScene({-11, 0, -4}), inScene({11, 0, -4}));
    drag(inScene({-14, 0, -12}), inScene({14, 0, -12}));
    addHeroAndHeartAndSave();
    EXPECT_LE(actions, 15);
    EXPECT_GE(checkSavedVillage(), 20U);
    RecordProperty("actions", actions);
}

} // namespace
} // namespace standee::test
