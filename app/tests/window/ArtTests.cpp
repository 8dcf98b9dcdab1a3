#include "app/tests/window/ArtWindow.h"

namespace standee::test {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::HasSubstr;
using Names = std::vector<std::string>;

const std::string triangle = "v -1 -1 0\nv 1 -1 0\nv 0 2 0\n";

TEST_F(ArtWindow, AFolderIsImportedWholeAndWhatIsRefusedIsNamed) {
    writeSheet({{"idle", red}, {"jump", green}});
    writeStrip("art/props/rock.png", {blue});
    folder.write("art/roof.obj", triangle + "f 1 2 3\n");
    folder.write("art/torn.png", "");
    const size_t nodes = scene().nodeCount();
    dropFiles({pathOf("art")}, inScene({0, 0, 0}));
    ASSERT_TRUE(window->findChild<QMessageBox*>());
    EXPECT_THAT(window->findChild<QMessageBox*>()->informativeText().toStdString(), HasSubstr("torn.png"));
    press(QDialogButtonBox::Ok);
    EXPECT_THAT(listed(), ElementsAre("…/art", "hero", "roof", "…/art/props", "rock"));
    EXPECT_EQ(scene().nodeCount(), nodes);
    key("ctrl+z");
    EXPECT_THAT(listed(), ElementsAre());
}

TEST_F(ArtWindow, ALongImportShowsItsProgressAndCancelLeavesNothing) {
    // Each takes a process of its own, so they cannot all be read before the click.
    for (int index = 0; index < 3000; ++index)
        folder.write("art/" + std::to_string(index) + ".obj", triangle + "f 1 2 3\n");
    dropFiles({pathOf("art")}, inScene({0, 0, 0}), false);
    const auto* progress = find<QProgressDialog>("import-progress");
    waitFor([progress] { return progress->findChild<QProgressBar*>()->value() > 2; });
    EXPECT_THAT(progress->labelText().toStdString(), HasSubstr("of 3000"));
    click(progress->findChild<QPushButton*>());
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_THAT(listed(), ElementsAre());
    EXPECT_FALSE(document().history().canUndo());
}

TEST_F(ArtWindow, ASheetOpensToItsFramesWhichAreSearchedDraggedAndTraced) {
    writeSheet({{"idle", red}, {"run1", green}, {"run2", blue}});
    openSheet(R"("frame": "idle")");
    doubleClick(thumbnail("hero"));
    EXPECT_THAT(listed(), ElementsAre("run", "idle", "run1", "run2"));
    drag(thumbnail("run2"), inSceneView({200, 400}));
    EXPECT_EQ(active().as<Sprite>()->frame, "run2");
    EXPECT_EQ(active().as<Sprite>()->clip, "");

    click(find("all-assets"));
    EXPECT_THAT(listed(), ElementsAre("hero"));
    EXPECT_EQ(find<QToolButton>("asset-users")->text(), "Used 2 times");
    typeInto(find("asset-search"), "IDL");
    EXPECT_THAT(listed(), ElementsAre("idle"));
    click(thumbnail("idle"));
    click(find("asset-users"));
    EXPECT_THAT(selected(), ElementsAre(2));
}

TEST_F(ArtWindow, TheSearchHidesNeitherASelectionNorNewArt) {
    for (const char* name : {"ash.png", "elm.png", "oak.png"})
        writeStrip(name, {green});
    dropFiles({pathOf("ash.png"), pathOf("elm.png")}, middleOf(find("asset-list")));
    typeInto(find("asset-search"), "elm");
    click(thumbnail("elm"));
    EXPECT_THAT(document().selectedAssets(), ElementsAre("elm"));
    dropFiles({pathOf("oak.png")}, middleOf(find("asset-list")));
    EXPECT_THAT(listed(), ElementsAre("ash", "elm", "oak"));
}

TEST_F(ArtWindow, AModelIsPickedByItsTrianglesAndASpriteIsDroppedOntoIt) {
    folder.write("deck.obj", "v -3 2 -3\nv 3 2 -3\nv -3 2 3\nf 1 3 2\n");
    writeStrip("rock.png", {blue});
    dropFiles({pathOf("deck.obj")}, inScene({0, 0, 0}));
    const Node deck = active();
    key("Escape");
    click(inScene(deck.position + Vec3(2, 2, 2)));
    EXPECT_THAT(selected(), testing::Not(testing::Contains(deck.id)));
    click(inScene(deck.position + Vec3(-2, 2, -2)));
    EXPECT_THAT(selected(), ElementsAre(deck.id));
    dropFiles({pathOf("rock.png")}, inScene(deck.position + Vec3(-2, 2, 0)));
    EXPECT_THAT(active().position, isNear(deck.position + Vec3(-2, 2, 0), 0.1));
}

TEST_F(ArtWindow, ThumbnailsShowImagesAndModels) {
    writeStrip("rock.png", {blue});
    folder.write("roof.obj", "v -1 -1 0 1 0 0\nv 1 -1 0 1 0 0\nv 0 2 0 1 0 0\nf 1 2 3\n");
    openWith(
        R"({"id": "rock", "type": "image", "path": "rock.png"}, {"id": "roof", "type": "model", "path": "roof.obj"})");
    const auto middleOfThumbnail = [this](int row) {
        const QVariant icon = find<QListView>("asset-list")->model()->index(row, 0).data(Qt::DecorationRole);
        return toColor(icon.value<QIcon>().pixmap(48).toImage().pixelColor(24, 28));
    };
    waitFor([&] { return middleOfThumbnail(0) == blue && middleOfThumbnail(1).g == 0 && middleOfThumbnail(1).r > 80; });
}

TEST_F(ArtWindow, ReplacingKeepsTheUsersAndOnlyUnusedAssetsAreRemoved) {
    writeStrip("a.png", {red});
    writeStrip("b.png", {green});
    openWith(R"({"id": "used", "type": "image", "path": "a.png"}, {"id": "spare", "type": "image", "path": "a.png"})",
             spriteWith(R"("asset": "used")"));
    click(thumbnail("used"));
    choose("remove-assets");
    EXPECT_THAT(find<QLabel>("toast")->text().toStdString(), HasSubstr("used by 1 node"));
    choose("replace-asset");
    type(pathOf("b.png"));
    waitForImport();
    EXPECT_EQ(middleOfGame(), green);
    choose("remove-unused");
    EXPECT_THAT(listed(), ElementsAre("used"));
    key("ctrl+z");
    key("ctrl+z");
    EXPECT_THAT(listed(), ElementsAre("used", "spare"));
    EXPECT_EQ(middleOfGame(), red);
}

TEST_F(ArtWindow, AGridIsSlicedWithALivePreview) {
    writeStrip("a.png", {red, transparent, green, blue});
    openWith(R"({"id": "tiles", "type": "image", "path": "a.png", "filter": "nearest"})",
             spriteWith(R"("asset": "tiles")"));
    click(thumbnail("tiles"));
    choose("slice");
    fill("slice-count-x", 2);
    EXPECT_EQ(find<QSpinBox>("slice-cell-x")->value(), 16);
    const QImage halves = find("slice-preview")->grab().toImage();
    fill("slice-cell-x", 8);
    EXPECT_NE(find("slice-preview")->grab().toImage(), halves);
    EXPECT_THAT(find<QLabel>("slice-summary")->text().toStdString(), HasSubstr("3 frames"));
    click(find("slice-row-clips"));
    press(QDialogButtonBox::Ok);
    EXPECT_THAT(listed(), ElementsAre("row 1", "0", "2", "3"));
    EXPECT_EQ(asset("tiles").frames.at(1).rect, glm::ivec4(16, 0, 8, 8));
    EXPECT_EQ(middleOfGame(), red);
    key("ctrl+z");
    EXPECT_THAT(listed(), ElementsAre("tiles"));
}

TEST_F(ArtWindow, AClipWithFourDirectionsShowsEachSideAsTheCameraOrbits) {
    const std::vector<std::pair<std::string, Color>> sides{
        {"front", red}, {"left", green}, {"back", blue}, {"right", yellow}};
    writeSheet(sides);
    openSheet(R"("name": "Hero")");
    click(inScene({-0.8, 0.8, 0}));
    choose("edit-clips");
    input("type stand");
    click(find("clip-directions"));
    input("key Down key Return");
    const auto* steps = find<QTableWidget>("clip-steps");
    for (int row = 0; const auto& [name, color] : sides) {
        EXPECT_THAT(find<QLabel>("clip-objection")->text().toStdString(), HasSubstr("needs frames"));
        click(steps->viewport()->mapToGlobal(steps->visualItemRect(steps->item(row++, 0)).center()));
        click(itemIn("clip-frames", toQt(name)));
        click(find("add-steps"));
    }
    click(find("add-steps"));
    EXPECT_THAT(find<QLabel>("clip-objection")->text().toStdString(), HasSubstr("differ in length"));
    click(steps->viewport()->mapToGlobal(steps->visualItemRect(steps->item(3, 1)).center()));
    key("Delete");
    EXPECT_EQ(find<QLabel>("clip-objection")->text(), "");
    fill("clip-duration", 250);
    press(QDialogButtonBox::Ok);
    EXPECT_THAT(
        saved(),
        HasSubstr(
            R"({"name": "stand", "directions": [["front"], ["left"], ["back"], ["right"]], "durations": [250]})"));
    for (int degrees = 0; const auto& [name, color] : sides) {
        ASSERT_EQ(run({"render", "a.standee", "--orbit", QString::number(degrees), "-o", "frame.png"}), silence);
        EXPECT_EQ(picture("frame.png").at(80, 60), color) << degrees;
        degrees += 90;
    }
    key("ctrl+z");
    EXPECT_TRUE(asset("hero").clips.empty());
    EXPECT_EQ(scene().node(2).as<Sprite>()->clip, "");
}

TEST_F(ArtWindow, StepsAreMovedAndRemovedAndASpriteFollowsItsRenamedClip) {
    writeSheet({{"run1", red}, {"run2", green}, {"run3", blue}});
    openSheet(R"("clip": "run")");
    click(thumbnail("hero"));
    choose("edit-clips");
    const auto* steps = find<QTableWidget>("clip-steps");
    click(steps->viewport()->mapToGlobal(steps->visualItemRect(steps->item(0, 0)).center()));
    key("Delete");
    click(find("step-later"));
    click(find("clip-name"));
    type("ning");
    EXPECT_EQ(scene().node(2).as<Sprite>()->clip, "running");
    EXPECT_THAT(asset("hero").clips.at(0).directions, ElementsAre(Names{"run3", "run2"}));
    EXPECT_EQ(middleOfGame(), blue);
}

TEST_F(ArtWindow, LooseImagesAreJoinedIntoAClip) {
    writeStrip("fly10.png", {green});
    writeStrip("fly9.png", {red});
    dropFiles({pathOf("fly10.png"), pathOf("fly9.png")}, middleOf(find("asset-list")));
    choose("join-frames");
    EXPECT_THAT(asset("fly").clips.at(0).directions, ElementsAre(Names{"fly9", "fly10"}));
}

TEST_F(ArtWindow, TimeIsSteppedScrubbedPlayedAndPaused) {
    EXPECT_FALSE(find("time-bar")->isVisible());
    writeSheet({{"run1", red}, {"run2", green}, {"run3", blue}});
    openSheet(R"("clip": "run")");
    key("period");
    EXPECT_EQ(middleOfGame(), green);
    const QWidget* slider = find("time-slider");
    drag(middleOf(slider), middleOf(slider) + QPoint(slider->width() * 3 / 10, 0));
    EXPECT_EQ(middleOfGame(), blue);
    key("p");
    waitFor([this] { return workspace().tools().time > 0.5; });
    key("p");
    const double paused = workspace().tools().time;
    input("sleep 0.1");
    EXPECT_EQ(workspace().tools().time, paused);
    key("shift+p");
    EXPECT_EQ(middleOfGame(), red);
    EXPECT_TRUE(document().history().isClean());
}

TEST_F(ArtWindow, S27_AnImageIsReadAgainHoweverItIsSaved) {
    writeStrip("art/a.png", {red});
    openWith(R"({"id": "a", "type": "image", "path": "art/a.png"})", spriteWith(R"("asset": "a")"));
    writeStrip("art/a.png", {green});
    waitForColor(green);
    for (const Color color : {blue, green, yellow}) {
        writeStrip("new.png", {color});
        fs::rename(folder.path() / "new.png", folder.path() / "art/a.png");
        waitForColor(color);
    }
    fs::remove_all(folder.path() / "art");
    waitFor([this] { return !document().assets().diagnostics().empty(); });
    writeStrip("art/a.png", {red});
    waitForColor(red);
    EXPECT_TRUE(document().history().isClean());
}

TEST_F(ArtWindow, AModelIsReadAgainWhenItsTextureChanges) {
    writeStrip("skin.png", {red});
    folder.write("a.mtl", "newmtl m\nmap_Kd skin.png\n");
    folder.write("a.obj", "mtllib a.mtl\n" + triangle + "vt 0 0\nusemtl m\nf 1/1 2/1 3/1\n");
    openWith(R"({"id": "a", "type": "model", "path": "a.obj"})",
             R"({"id": 2, "type": "model", "asset": "a", "unlit": true})");
    EXPECT_EQ(middleOfGame(), red);
    writeStrip("skin.png", {green});
    waitForColor(green);
}

TEST_F(ArtWindow, ASpriteKeepsItsFrameThroughARepackAndThroughUndo) {
    writeSheet({{"hat", red}, {"shoe", green}});
    openSheet(R"("frame": "shoe")");
    click(thumbnail("hero"));
    typeInto(field("pixelsPerUnit"), "7");
    writeSheet({{"shoe", blue}, {"coat", yellow}, {"hat", red}});
    waitForColor(blue);
    EXPECT_THAT(saved(), HasSubstr(R"({"name": "shoe", "rect": [0, 0, 8, 8]})"));
    key("ctrl+z");
    EXPECT_NE(asset("hero").pixelsPerUnit, 7);
    waitForColor(blue);
    key("ctrl+shift+z");
    EXPECT_EQ(asset("hero").pixelsPerUnit, 7);

    folder.write("art/hero.atlas", "hero.png\nshoe\nbounds: oops\n");
    waitFor([this] { return find<QLabel>("toast")->text().contains("line 3"); });
    EXPECT_EQ(middleOfGame(), blue);
}

TEST_F(ArtWindow, MissingFilesAreKeptAndPointingAtOneFindsTheRest) {
    writeStrip("moved/a.png", {red});
    writeStrip("moved/deep/b.png", {green});
    openWith(
        R"({"id": "a", "type": "image", "path": "art/a.png"}, {"id": "b", "type": "image", "path": "art/deep/b.png"})",
        spriteWith(R"("asset": "b")"));
    EXPECT_NE(middleOfGame(), black);
    EXPECT_THAT(saved(), HasSubstr("art/deep/b.png"));
    click(inScene({-0.3, 0.3, 0}));
    EXPECT_THAT(find<QLabel>("asset-fault")->text().toStdString(), HasSubstr("art/deep/b.png"));
    choose("relink");
    type(pathOf("moved/a.png"));
    EXPECT_EQ(middleOfGame(), green);
    EXPECT_EQ(window->findChild<QLabel*>("asset-fault"), nullptr);
    EXPECT_THAT(saved(), HasSubstr("moved/deep/b.png"));
}

TEST_F(ArtWindow, SaveAsElsewhereKeepsASheetWorkingAndWatched) {
    writeSheet({{"hat", red}, {"shoe", green}});
    openSheet(R"("frame": "shoe")");
    fs::create_directory(folder.path() / "levels");
    key("ctrl+shift+s");
    key("ctrl+a");
    type(pathOf("levels/c.standee"));
    writeSheet({{"shoe", blue}});
    waitForColor(blue);
    EXPECT_THAT(saved(), HasSubstr(R"("source": "../art/hero.atlas")"));
    EXPECT_EQ(run({"validate", "levels/c.standee"}), silence);
}

} // namespace
} // namespace standee::test
