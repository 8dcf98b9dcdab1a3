#include "app/codecs/Images.h"
#include "app/document/PartQueries.h"
#include "app/tests/window/PrefabWindow.h"
#include "core/edit/Arrange.h"
#include "core/prefab/PrefabEdits.h"
#include "core/prefab/PrefabFiles.h"

#include <random>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

constexpr Color cyanTint{0, 255, 255};

TEST_F(Yard, MakingAPrefabPlacingTenAndChangingThemAllTakesAtMost18Actions) {
    open(yard(
        {R"({"id": 6, "type": "sprite", "name": "Post", "position": [0, 0, -2], "size": [0.4, 2], "facing": "upright"})",
         R"({"id": 7, "type": "sprite", "name": "Glow", "position": [0, 2, -2], "size": [1.4, 1], "tint": "#ffff00", "facing": "upright"})"}));
    actions = 0;
    drag(inScene({-1.5, 3.5, -2}), inScene({1.5, -0.2, -2}));
    key("ctrl+p");
    key("b");
    for (int index = 0; index < 10; ++index)
        click(inScene({index % 5 * 1.5 - 5, 0, index < 5 ? 1.5 : 4.5}));
    key("Escape");
    doubleClick(inScene({-0.5, 2.7, -2}));
    typeInto(field("tint"), "#00ffff");
    key("Escape");
    EXPECT_LE(actions, 18);

    const NodeIds lamps = instancesOf(scene(), "Post");
    ASSERT_EQ(lamps.size(), 11U);
    for (const NodeId lamp : lamps) {
        EXPECT_EQ(document().scene().node(generatedId(lamp, 7)).as<Sprite>()->tint, cyanTint);
        EXPECT_THAT(scene().node(lamp).as<Instance>()->overrides, ElementsAre());
    }
    EXPECT_EQ(document().openInstance(), 0U);
    EXPECT_EQ(pixelsInGame({255, 255, 0}), 0U);
    saved();
    EXPECT_EQ(run({"render", "a.standee", "-o", "a.png"}), silence);
    EXPECT_TRUE(gameFrame() == picture("a.png"));
}

TEST_F(Yard, APrefabStandsOnItsLowestPointAndNothingMoves) {
    open(yard({R"({"id": 6, "type": "group", "name": "Sign", "position": [0, 4, 0]})",
               R"({"id": 7, "type": "sprite", "parent": 6, "size": [2, 3], "pivot": [0.5, 0.5], "tint": "#ffff00"})"}));
    const Image before = gameFrame();
    const std::string text = sceneText(scene());
    click(row("Sign"));
    click(row("Sign"), {}, Right);
    key("m");
    ASSERT_TRUE(active().as<Instance>());
    EXPECT_THAT(active().position, isNear(Vec3(0, 2.5, 0)));
    EXPECT_EQ(document().scene().madeBy(document().scene().slotOf(active().id)).size(), 1U);
    EXPECT_TRUE(gameFrame() == before);
    key("ctrl+z");
    EXPECT_EQ(sceneText(scene()), text);
}

TEST_F(Lamps, AClickSelectsTheInstanceAndASecondItsPart) {
    click(onGlow(leftId));
    EXPECT_THAT(selected(), ElementsAre(leftId));
    click(onGlow(leftId));
    EXPECT_THAT(selected(), ElementsAre(part(leftId, glowId)));
    EXPECT_TRUE(qvariant_cast<QFont>(find<QTreeView>("outline")->currentIndex().data(Qt::FontRole)).italic());
    key("Escape");
    drag(inScene({-2.8, 0, 5}), inScene({2.2, 0.5, 3}));
    EXPECT_THAT(selected(), UnorderedElementsAre(leftId, rightId));
    key("ctrl+a");
    EXPECT_THAT(selected(), UnorderedElementsAre(mainId, groundId, redId, blueId, leftId, rightId));
}

TEST_F(Lamps, AnOverrideShowsInItsRowAndIsRevertedOrAppliedThere) {
    click(onGlow(leftId));
    click(onGlow(leftId));
    const auto marker = [this](const QString& key) { return find(key)->findChild<QToolButton*>("override"); };
    EXPECT_FALSE(marker("tint")->isVisible());
    typeInto(field("tint"), "#00ffff");
    typeInto(field("position", 0), "0.5");
    EXPECT_EQ(tintOf(leftId, glowId), cyanTint);
    EXPECT_EQ(tintOf(rightId, glowId), glowColor);

    click(marker("tint"));
    pick("Apply to Prefab");
    EXPECT_EQ(tintOf(rightId, glowId), cyanTint);
    EXPECT_THAT(overriddenKeys(baked(), part(leftId, glowId)), ElementsAre("position"));
    click(marker("position"));
    pick("Revert");
    EXPECT_THAT(overrides(leftId), ElementsAre());
    EXPECT_EQ(baked().node(part(leftId, glowId)).position, Vec3(0, 2, 0));
    key("ctrl+z");
    key("ctrl+z");
    EXPECT_EQ(tintOf(rightId, glowId), glowColor);
    EXPECT_TRUE(marker("tint")->isVisible());
}

TEST_F(Lamps, AnInstanceListsItsOverridesThoseOfMissingPartsToo) {
    openLamps(R"(, "overrides": {"1": {"tint": "#00ffff", "order": 3}, "2": {"visible": false}, "9": {"order": 1}})");
    click(row("Left"));
    click(find("apply:Post: Tint"));
    EXPECT_EQ(tintOf(rightId, postId), cyanTint);
    EXPECT_EQ(baked().node(part(rightId, postId)).order, 0);
    choose("apply-overrides");
    EXPECT_FALSE(baked().node(part(rightId, glowId)).visible);
    ASSERT_EQ(overrides(leftId).size(), 1U);
    click(find("revert:Missing part 9"));
    EXPECT_THAT(overrides(leftId), ElementsAre());
    for (int step = 0; step < 3; ++step)
        key("ctrl+z");
    choose("revert-overrides");
    EXPECT_THAT(overrides(leftId), ElementsAre());
    key("ctrl+z");
    EXPECT_EQ(overrides(leftId).size(), 3U);
}

TEST_F(Lamps, EveryWayOfEditingAPartMakesAnOverride) {
    const NodeId glow = part(leftId, glowId);
    click(onGlow(leftId));
    click(onGlow(leftId));
    key("F2");
    type("Flame");
    key("q");
    const QPoint corner = handle("resize");
    drag(corner, corner + QPoint(-12, -12));
    drag(onGlow(leftId), onGlow(leftId) + QPoint(20, 0));
    key("Delete");
    EXPECT_THAT(toast().toStdString(), HasSubstr("hidden in this copy"));
    EXPECT_THAT(overriddenKeys(baked(), glow), UnorderedElementsAre("name", "size", "position", "visible"));
    choose("explain");
    waitFor([this] { return window->findChild<QWidget*>("explain-mend") != nullptr; });
    click(find("explain-mend"));
    EXPECT_TRUE(baked().node(glow).visible);
    EXPECT_THAT(overrides(rightId), ElementsAre());
}

TEST_F(Lamps, APastedPartIsAnOrdinaryNodeAndAPastedInstanceStaysLinked) {
    const size_t before = scene().nodeCount();
    click(onGlow(leftId));
    key("ctrl+c");
    key("ctrl+v");
    EXPECT_EQ(active().asset(), "lamp");
    EXPECT_EQ(scene().nodeCount(), before + 1);
    click(onGlow(rightId));
    click(onGlow(rightId));
    key("ctrl+c");
    key("ctrl+v");
    EXPECT_EQ(active().name(), "Glow");
    EXPECT_EQ(active().position, Vec3(2, 2, 3));
    EXPECT_EQ(scene().nodeCount(), before + 2);
}

TEST_F(Lamps, ADoubleClickEditsInPlaceAndEveryCopyFollows) {
    const auto seenAt = [this](QPoint at) { return window->grab().toImage().pixelColor(window->mapFromGlobal(at)); };
    const QColor lit = seenAt(on(redId));
    doubleClick(onGlow(leftId));
    EXPECT_EQ(document().openInstance(), leftId);
    EXPECT_EQ(find<QLabel>("prefab-title")->text(), "Editing lamp");
    EXPECT_LT(seenAt(on(redId)).red(), lit.red() / 2);
    EXPECT_EQ(toColor(seenAt(onGlow(leftId))), glowColor);
    click(on(redId));
    EXPECT_THAT(selected(), ElementsAre());

    input(moveTo(onGlow(leftId)) + "mousedown 1 " + moveTo(onGlow(leftId) + QPoint(10, 0)) +
          moveTo(onGlow(leftId) + QPoint(30, 0)));
    EXPECT_GT(baked().node(part(rightId, glowId)).position.x, 0.1);
    input("mouseup 1");
    choose("add-billboard");
    EXPECT_EQ(partCount(rightId), 3U);
    ASSERT_EQ(selected().size(), 1U);
    EXPECT_EQ(baked().makerOf(baked().slotOf(selected().front())), baked().slotOf(leftId));
    click(find("finish-prefab"));
    EXPECT_FALSE(find("prefab-bar")->isVisible());
    EXPECT_THAT(selected(), ElementsAre(leftId));
    EXPECT_THAT(overrides(leftId), ElementsAre());

    key("ctrl+z");
    EXPECT_EQ(partCount(rightId), 2U);
    key("ctrl+z");
    EXPECT_EQ(baked().node(part(rightId, glowId)).position, Vec3(0, 2, 0));
    doubleClick(onGlow(leftId));
    click(row("Blue"));
    EXPECT_EQ(document().openInstance(), 0U);
    doubleClick(onGlow(rightId));
    EXPECT_EQ(document().openInstance(), rightId);
}

TEST_F(Lamps, ArtDroppedIntoAnOpenPrefabJoinsItButThePrefabItselfIsRefused) {
    doubleClick(onGlow(leftId));
    dropFiles({sampleArt("oak")}, inScene({-3, 0, 3}));
    EXPECT_EQ(partCount(rightId), 3U);
    ASSERT_EQ(selected().size(), 1U);
    EXPECT_THAT(originOf(baked(), selected().front()).x, testing::DoubleNear(-3, 0.1));
    drag(itemIn("asset-list", "lamp"), inScene({0, 0, 5}));
    EXPECT_THAT(toast().toStdString(), HasSubstr("contains itself"));
    EXPECT_EQ(partCount(rightId), 3U);
    EXPECT_EQ(steps(), 1);
}

TEST_F(Lamps, PrefabsNestAndEscGoesOutOneLevelAtATime) {
    click(onGlow(leftId));
    click(onGlow(rightId), "shift");
    const QPoint glow = onGlow(leftId);
    key("ctrl+p");
    const NodeId pair = active().id;
    doubleClick(glow);
    EXPECT_THAT(selected(), ElementsAre(part(pair, leftId)));
    doubleClick(glow);
    EXPECT_EQ(find<QLabel>("prefab-title")->text(), "Editing Left › lamp");
    typeInto(field("tint"), "#00ffff");
    EXPECT_EQ(tintOf(part(pair, rightId), glowId), cyanTint);
    key("Escape");
    EXPECT_EQ(document().openInstance(), pair);
    key("Escape");
    EXPECT_EQ(document().openInstance(), 0U);
    EXPECT_THAT(selected(), ElementsAre(pair));
}

TEST_F(Lamps, TheBrushesPlaceAndEraseWholeInstances) {
    click(itemIn("asset-list", "lamp"));
    key("b");
    click(onGlow(leftId), "shift");
    EXPECT_THAT(instancesOf(scene(), "lamp"), ElementsAre(rightId));
    key("shift+b");
    click(inScene({0, 0, -6}));
    EXPECT_GT(instancesOf(scene(), "lamp").size(), 2U);
    drag(inScene({-2, 0, -6}), inScene({2, 0, -6}), "shift");
    drag(inScene({0, 0, -8}), inScene({0, 0, -4}), "shift");
    EXPECT_THAT(instancesOf(scene(), "lamp"), ElementsAre(rightId));
    EXPECT_THAT(overrides(rightId), ElementsAre());
}

TEST_F(Lamps, ReplaceWithSelectAllInstancesAndUnpack) {
    click(on(redId));
    choose("replace-with-prefab");
    pick("lamp");
    EXPECT_EQ(scene().node(redId).asset(), "lamp");
    EXPECT_EQ(scene().node(redId).position, Vec3(-4, 0, 0));
    choose("select-instances");
    EXPECT_THAT(selected(), UnorderedElementsAre(leftId, rightId, redId));
    const Image before = gameFrame();
    choose("unpack");
    EXPECT_THAT(instancesOf(scene(), "lamp"), ElementsAre());
    EXPECT_EQ(scene().children(scene().slotOf(leftId)).size(), 2U);
    EXPECT_TRUE(gameFrame() == before);
}

TEST_F(Lamps, AHealthBarGoesOverTheHeadOfAnInstance) {
    folder.write("prefabs/hero.standee", sceneFile({R"({"id": 1, "type": "sprite", "asset": "oak", "size": [2, 5]})"},
                                                   R"("assets": [{"id": "oak", "type": "image", "path": ")" +
                                                       sampleArt("oak").toStdString() + R"("}])"));
    openLamps({}, R"({"id": "lamp", "type": "prefab", "path": "prefabs/hero.standee"})");
    click(row("Left"));
    key("h");
    const Slot bar = scene().firstChild(scene().slotOf(leftId));
    ASSERT_NE(bar, noSlot);
    EXPECT_EQ(scene()[bar].position.y, 5);
    EXPECT_EQ(scene().header().assets.size(), 1U);
}

TEST_F(Lamps, AMissingPrefabIsNamedAndFindingItBringsItsOverridesBack) {
    openLamps(R"(, "overrides": {"2": {"tint": "#00ffff"}})",
              R"({"id": "lamp", "type": "prefab", "path": "gone/lamp.standee"})");
    EXPECT_THAT(find<QToolButton>("problems")->text().toStdString(), HasSubstr("1 problem"));
    doubleClick(inScene({-1.8, 0.8, 3.5}));
    EXPECT_THAT(selected(), ElementsAre(leftId));
    EXPECT_EQ(document().openInstance(), 0U);
    EXPECT_THAT(find<QLabel>("asset-fault")->text().toStdString(), HasSubstr("gone/lamp.standee"));
    choose("relink");
    type(pathOf("prefabs/lamp.standee"));
    EXPECT_EQ(tintOf(leftId, glowId), cyanTint);
    key("ctrl+z");
    EXPECT_EQ(overrides(leftId).size(), 1U);
}

TEST_F(Lamps, ADroppedSceneIsLinkedAsAPrefab) {
    open(yard());
    dropFiles({pathOf("prefabs/lamp.standee")}, inScene({0, 0, 2}));
    ASSERT_TRUE(active().as<Instance>());
    EXPECT_EQ(scene().header().asset("lamp")->path, "prefabs/lamp.standee");
    EXPECT_GT(pixelsInGame(glowColor), 0U);
}

TEST_F(Lamps, AssetsAreListedByFolderWithWholeNamesOnAGreyTile) {
    QImage black(8, 8, QImage::Format_ARGB32);
    black.fill(Qt::transparent);
    black.setPixelColor(4, 4, Qt::black);
    folder.write("art/trees/a.png", "");
    ASSERT_TRUE(black.save(pathOf("art/trees/a.png")));
    openLamps({}, std::string(lampAsset) +
                      R"(, {"id": "tree_pine_tall_detailed_high", "type": "image", "path": "art/trees/a.png"},
                                              {"id": "elm", "type": "image", "path": "art/trees/a.png"})");
    const auto* list = find<QListView>("asset-list");
    const auto rowAt = [list](int row) { return list->model()->index(row, 0); };
    ASSERT_EQ(list->model()->rowCount(), 5);
    EXPECT_EQ(rowAt(2).data(), "art/trees");
    EXPECT_EQ(rowAt(0).data(), "prefabs");
    EXPECT_GT(list->visualRect(rowAt(3)).height(), list->visualRect(rowAt(4)).height());
    const auto thumbnail = [&](int row) {
        return qvariant_cast<QIcon>(rowAt(row).data(Qt::DecorationRole)).pixmap(96).toImage();
    };
    waitFor([&] { return std::ranges::count(toImage(thumbnail(1)).texels, glowColor) > 100; });
    waitFor([&] { return thumbnail(3).pixelColor(12, 12).alpha() == 255; });
    EXPECT_THAT(thumbnail(3).pixelColor(12, 12).lightness(), testing::AllOf(testing::Gt(100), testing::Lt(160)));

    click(itemIn("asset-list", "elm"));
    click(itemIn("asset-list", "art/trees"));
    EXPECT_EQ(list->model()->rowCount(), 3);
    EXPECT_THAT(document().selectedAssets(), ElementsAre("elm"));
    click(itemIn("asset-list", "art/trees"));
    EXPECT_EQ(list->selectionModel()->selectedIndexes(), QModelIndexList{rowAt(4)});
}

TEST_F(Lamps, AnyActionOnAnyPartLeavesValidFilesAndIsUndone) {
    const QStringList edits =
        QString(
            "make-prefab edit-prefab edit-prefab close-prefab revert-overrides apply-overrides unpack "
            "cut copy paste duplicate delete group ungroup lay-flat stand-up use-as-ground drop-to-surface nudge-left "
            "align-X-least add-health-bar add-name-plate add-billboard add-box add-group add-camera add-text "
            "add-number-property remove-unused select-all select-instances frame hide unveil undo redo")
            .split(' ');
    const auto files = [this] {
        std::vector<std::string> texts{sceneText(scene())};
        for (const auto& asset : scene().header().assets)
            if (const Scene* prefab = prefabSceneOf(scene().header(), document().assetFolder(), asset->id))
                texts.push_back(sceneText(*prefab));
        return texts;
    };
    const std::vector<std::string> first = files();
    const int rounds = std::max(qEnvironmentVariableIntValue("STANDEE_ROUNDS"), 4);
    for (int seed = 0; seed < rounds; ++seed) {
        std::mt19937 random(static_cast<unsigned>(seed));
        std::string done = "seed " + std::to_string(seed) + ':';
        for (int step = 0; step < 40; ++step) {
            std::vector<Slot> candidates = baked().documentOrder();
            std::erase_if(candidates, [this](Slot slot) {
                return !isInEditedScope(document(), slot) || baked()[slot].as<Camera>();
            });
            NodeIds chosen;
            for (size_t count = 1 + random() % 2; count > 0 && !candidates.empty(); --count)
                chosen.push_back(baked()[candidates[random() % candidates.size()]].id);
            document().select(chosen);
            QCoreApplication::processEvents();
            const QString& id = edits[static_cast<qsizetype>(random() % static_cast<size_t>(edits.size()))];
            done += ' ' + id.toStdString();
            SCOPED_TRACE(done);
            ASSERT_NO_THROW(find<QAction>(id)->trigger());
            QCoreApplication::processEvents();
            for (const std::string& text : files())
                ASSERT_TRUE(readScene(text).scene) << text;
        }
        while (steps() > 0)
            document().undo();
        ASSERT_EQ(files(), first) << done;
        document().setOpenInstance(0);
    }
}

} // namespace
} // namespace standee::test
