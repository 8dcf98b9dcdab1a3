#include "app/document/OpenProject.h"
#include "app/tests/cli/LdtkProject.h"
#include "app/tests/window/Window.h"
#include "core/edit/SceneConventions.h"

#include <QtWidgets>

namespace standee::test {
namespace {

class MapWindow : public Window {
protected:
    void SetUp() override {
        Window::SetUp();
        folder.write("tiles.tga", ldtk::tilesImage());
        writeTileset(0);
        folder.write("town.tmx", town);
    }
    void writeTileset(int offset) const {
        folder.write("tiles.tsx", R"(<tileset name="tiles" tilewidth="8" tileheight="8"><tileoffset x=")" +
                                      std::to_string(offset) + R"(" y="0"/><image source="tiles.tga"/></tileset>)");
    }
    void drop(const std::string& name) {
        dropFiles({pathOf(name)}, middleOf(find("scene-view")));
        waitFor([this] { return window->findChild<QWidget*>("map-card") != nullptr; });
    }
    void tick(const QString& box) {
        const QWidget* widget = find("map-card")->findChild<QWidget*>(box);
        click(widget->mapToGlobal(QPoint(8, widget->height() / 2)));
    }
    template <class Kind>
    long countOf() const {
        return std::ranges::count_if(scene().documentOrder(),
                                     [this](Slot slot) { return scene()[slot].as<Kind>() != nullptr; });
    }
    Color colourAt(double x, double y) const {
        const Image frame = gameFrame();
        return frame.at(static_cast<int>(x * frame.size.x), static_cast<int>(y * frame.size.y));
    }

    static constexpr auto town = R"(<map orientation="orthogonal" width="2" height="1" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="tiles.tsx"/>
<layer id="1" name="Floor" width="2" height="1" parallaxx="0.5"><data encoding="csv">1,0</data></layer></map>)";
};

TEST_F(MapWindow, ADroppedMapOpensAndStandsUpWithUndo) {
    drop("town.tmx");
    EXPECT_TRUE(document().file().empty());
    EXPECT_TRUE(isTopDown(scene()));
    EXPECT_EQ(colourAt(0.25, 0.5), red);
    EXPECT_THAT(find<QLabel>("map-not-kept")->text().toStdString(), testing::HasSubstr("parallax"));
    const std::string flat = sceneText(scene());
    tick("map-stand");
    EXPECT_FALSE(isTopDown(scene()));
    EXPECT_EQ(countOf<Terrain>(), 1);
    key("ctrl+z");
    EXPECT_EQ(sceneText(scene()), flat);
    EXPECT_FALSE(find<QCheckBox>("map-stand")->isChecked());
    document().edit("Other", [](Transaction& transaction) { transaction.add({}); });
    EXPECT_EQ(window->findChild<QWidget*>("map-card"), nullptr);
}

TEST_F(MapWindow, ALinkedMapFollowsItsTilesetIsNeverWrittenAndCanBeUnpacked) {
    drop("town.tmx");
    tick("map-link");
    ASSERT_EQ(countOf<Instance>(), 1);
    ASSERT_TRUE(document().saveAs(folder.path() / "a.standee"));
    writeTileset(8);
    waitFor([this] { return colourAt(0.75, 0.5) == red; });
    EXPECT_FALSE(document().isModified());

    std::filesystem::remove(folder.path() / "tiles.tsx");
    waitFor([this] { return find<QLabel>("toast")->text().contains("tiles.tsx"); });
    writeTileset(0);
    waitFor([this] { return colourAt(0.25, 0.5) == red; });

    document().select({scene()[scene().documentOrder().back()].id});
    choose("edit-prefab");
    EXPECT_EQ(document().openInstance(), 0U);
    choose("unpack");
    EXPECT_EQ(countOf<Instance>(), 0);
    EXPECT_EQ(countOf<Terrain>(), 1);
    saved();
    EXPECT_EQ(folder.read("town.tmx"), town);
    EXPECT_EQ(run({"validate", "a.standee"}).status, 0);
}

TEST_F(MapWindow, AMapThatIsDroppedIntoASceneIsLinkedOrUnpackedAndUndone) {
    open(sceneFile({R"({"id": 1, "type": "camera", "position": [0, 5, 9], "rotation": [-30, 0, 0]})"}));
    const std::string before = sceneText(scene());
    drop("town.tmx");
    EXPECT_THAT(sceneText(scene()), testing::HasSubstr(R"("path": "town.tmx", "stand": true)"));
    tick("map-link");
    EXPECT_THAT(sceneText(scene()), testing::Not(testing::HasSubstr("town.tmx")));
    EXPECT_EQ(countOf<Terrain>(), 1);
    key("ctrl+z");
    EXPECT_EQ(countOf<Instance>(), 1);
    key("ctrl+z");
    EXPECT_EQ(sceneText(scene()), before);
    EXPECT_EQ(window->findChild<QWidget*>("map-card"), nullptr);
}

TEST_F(MapWindow, AnLdtkProjectOpensWithAllItsLevelsAndIsSavedAsAProject) {
    folder.write("world.ldtk", ldtk::project(ldtk::level("Yard", ldtk::tileLayer(ldtk::tile(0, 0, 0))) + ',' +
                                             ldtk::level("Mill", "")));
    drop("world.ldtk");
    tick("map-link");
    EXPECT_EQ(document().project().listed.size(), 2U);
    EXPECT_EQ(countOf<Instance>(), 1);
    folder.write("game/notes.txt", "");
    ASSERT_TRUE(document().saveAs(folder.path() / "game/a.standee-project"));
    EXPECT_THAT(filesIn("game"),
                testing::ElementsAre("Mill.standee", "Yard.standee", "a.standee-project", "notes.txt"));
    EXPECT_EQ(run({"validate", "game/a.standee-project"}), silence);
}

} // namespace
} // namespace standee::test
