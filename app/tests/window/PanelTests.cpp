#include "app/tests/window/Yard.h"

#include "core/edit/Arrange.h"
#include <QtWidgets>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Inspecting = Yard;
using Outlining = Yard;

class Layering : public Yard {
protected:
    enum Column : uint8_t { Eye, Lock, Solo, Name, Count, Sort, Lit, MainCamera, HudCamera };
    QPoint layer(const QString& name, Column column = Name) const { return itemIn("layer-table", name, column); }
};

TEST_F(Inspecting, S31_BothDecimalSignsAndSumsWorkInAGermanLocale) {
    QLocale::setDefault(QLocale::German);
    click(on(redId));
    typeInto(field("position", 0), "1,5");
    typeInto(field("position", 1), "1.5");
    typeInto(field("size"), "32*3");
    typeInto(field("position", 2), "three");
    EXPECT_THAT(saved(), HasSubstr(R"("position": [1.5, 1.5, 0], "size": [96, 2])"));
}

TEST_F(Inspecting, OnlyTheFieldsThatApplyAreShown) {
    click(row("Red"));
    EXPECT_NO_THROW(field("tilt"));
    EXPECT_ANY_THROW(field("anchor"));
    click(row("Lawn"));
    EXPECT_ANY_THROW(field("tilt"));
    click(row("Main"));
    EXPECT_NO_THROW(field("fov"));
    click(field<QComboBox>("projection"));
    key("Down");
    key("Return");
    EXPECT_TRUE(camera(mainId).isOrthographic());
    EXPECT_ANY_THROW(field("fov"));
}

TEST_F(Inspecting, ManyNodesShowMixedValuesAndAreEditedAtOnce) {
    click(on(redId));
    click(on(blueId), "shift");
    EXPECT_EQ(field("position", 0)->text(), "");
    EXPECT_EQ(field("position", 1)->text(), "0");
    typeInto(field("position", 2), "2");
    EXPECT_EQ(scene().node(redId).position, Vec3(-4, 0, 2));
    EXPECT_EQ(scene().node(blueId).position, Vec3(4, 0, 2));
    const QPoint label = middleOf(field<QLabel>("roll"));
    drag(label, label + QPoint(40, 0));
    EXPECT_EQ(sprite(redId).roll, 20);
    EXPECT_EQ(sprite(blueId).roll, 20);
    EXPECT_EQ(steps(), 2);
    click(field<QToolButton>("roll"));
    EXPECT_EQ(sprite(blueId).roll, 0);
}

TEST_F(Inspecting, WhatIsBeingTypedGoesToItsOwnNodeAndABadValueIsRefusedWithItsCause) {
    click(on(redId));
    click(field("name"));
    input("key x");
    click(on(blueId));
    EXPECT_EQ(scene().node(redId).name(), "x");
    EXPECT_EQ(scene().node(blueId).name(), "Blue");
    click(row("Main"));
    typeInto(field("far"), "0,05");
    EXPECT_EQ(camera(mainId).farPlane, 1000);
    EXPECT_THAT(find<QLabel>("toast")->text().toStdString(), HasSubstr("must be greater than"));
    EXPECT_EQ(field("far")->text(), "1000");
}

TEST_F(Inspecting, AColourIsTypedOrPicked) {
    click(on(redId));
    typeInto(field("tint"), "FFFF00");
    EXPECT_EQ(sprite(redId).tint, (Color{255, 255, 0}));
    click(field<QToolButton>("tint"));
    const auto fields = QApplication::activeModalWidget()->findChildren<QLineEdit*>();
    const auto hex = std::ranges::find(fields, "#ffff00", &QLineEdit::text);
    ASSERT_NE(hex, fields.end());
    click(*hex);
    key("ctrl+a");
    type("#123456");
    EXPECT_EQ(sprite(redId).tint.hex(), "#123456");
    EXPECT_EQ(steps(), 2);
}

TEST_F(Inspecting, TheUsersOwnPropertiesAreAddedNamedAndRemoved) {
    click(on(redId));
    choose("add-number-property");
    waitFor([] { return QApplication::focusWidget()->inherits("QLineEdit"); });
    input("key h p Tab");
    type("12");
    EXPECT_THAT(saved(), HasSubstr(R"("properties": {"hp": 12})"));
    click(field<QToolButton>("property:hp"));
    EXPECT_EQ(saved(), yard());
}

TEST_F(Inspecting, AMaskIsAListOfLayerNames) {
    click(row("Main"));
    click(find("mask:World"));
    EXPECT_EQ(pixelsInGame(red), 0U);
    EXPECT_GT(pixelsInGame(green), 0U);
    click(find("mask-none"));
    EXPECT_EQ(pixelsInGame(black), 640U * 360);
    click(find("mask-all"));
    EXPECT_EQ(camera(mainId).cullingMask, allLayers);
}

TEST_F(Inspecting, ASpriteThatIsPutOnTheUiLayerCanBeSeenOnTheHud) {
    click(on(redId));
    click(field<QComboBox>("layer"));
    key("End");
    key("Return");
    EXPECT_EQ(active().parent, hudId);
    EXPECT_GT(pixelsInGame(red), 100U);
}

TEST_F(Outlining, DraggingReparentsAndReordersAndKeepsThePlace) {
    drag(row("Red"), row("Lawn"));
    EXPECT_EQ(scene().node(redId).parent, groundId);
    EXPECT_THAT(originOf(scene(), redId), isNear({-4, 0, 0}));
    drag(row("Blue"), row("Main") - QPoint(0, 10));
    EXPECT_THAT(idsOf(scene(), scene().documentOrder()), ElementsAre(blueId, mainId, hudId, groundId, redId));
    drag(row("Lawn"), row("Red"));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Outlining, ThousandsOfSiblingsAreFoldedIntoPages) {
    std::vector<std::string> crowd;
    for (int id = 6; id <= 2500; ++id)
        crowd.push_back(
            QString(R"({"id": %1, "type": "sprite", "name": "n%1", "visible": false})").arg(id).toStdString());
    open(yard(crowd));
    const QAbstractItemModel& rows = *find<QTreeView>("outline")->model();
    ASSERT_EQ(rows.rowCount(), 3);
    EXPECT_EQ(rows.rowCount(rows.index(2, 0)), 500);

    document().select({2400});
    click(on(redId), "shift");
    click(row("Blue"), "ctrl");
    EXPECT_THAT(selected(), testing::UnorderedElementsAre(2400, redId, blueId));
    click(row("Red"));
    drag(row("Red"), row("Main") - QPoint(0, 10));
    EXPECT_EQ(scene()[scene().firstChild(rootSlot)].id, redId);
    EXPECT_EQ(scene().node(redId).parent, 0);
}

TEST_F(Outlining, SearchAndRename) {
    typeInto(find("outline-search"), "lu");
    EXPECT_EQ(find<QTreeView>("outline")->model()->rowCount(), 1);
    click(row("Blue"));
    key("F2");
    type("<b>Sky");
    EXPECT_EQ(scene().node(blueId).name(), "<b>Sky");
}

TEST_F(Outlining, S22_UndoingDeletionsGivesTheFirstFile) {
    const std::string first =
        yard({R"({"id": 6, "type": "group", "name": "A"})", R"({"id": 7, "type": "group", "name": "B"})",
              R"({"id": 8, "type": "group", "parent": 7})", R"({"id": 9, "type": "group", "name": "C"})",
              R"({"id": 10, "type": "group", "name": "D"})", R"({"id": 11, "type": "group", "name": "E"})"});
    open(first);
    for (const char* name : {"D", "A", "B"}) {
        click(row(name));
        key("Delete");
    }
    EXPECT_EQ(scene().nodeCount(), 7U);
    for (int step = 0; step < 3; ++step)
        key("ctrl+z");
    EXPECT_EQ(saved(), first);
}

TEST_F(Layering, TheTableSetsMasksSortsAndVisibility) {
    click(layer("World", MainCamera));
    EXPECT_EQ(pixelsInGame(red), 0U);
    key("ctrl+z");
    EXPECT_GT(pixelsInGame(red), 0U);
    click(layer("World", Sort));
    key("Down");
    key("Return");
    EXPECT_EQ(scene().header().layer(0)->sort, SortMode::Depth);
    click(layer("Ground", Solo));
    click(on(redId));
    EXPECT_THAT(selected(), ElementsAre(groundId));
    EXPECT_GT(pixelsInGame(red), 0U);
}

TEST_F(Layering, DeletingAsksForAnHeirAndTheNextLayerInheritsNothing) {
    click(layer("Ground", MainCamera));
    click(layer("Ground", HudCamera));
    click(layer("Ground", Lock));
    choose("delete-layer");
    key("Return");
    EXPECT_EQ(scene().header().layers.size(), 2U);
    EXPECT_EQ(scene().layerOf(scene().slotOf(groundId)), 0);
    choose("add-layer");
    type("Effects");
    EXPECT_EQ(scene().header().layer(2)->name, "Effects");
    EXPECT_NE(camera(mainId).cullingMask & layerBit(2), 0U);
    EXPECT_EQ(camera(hudId).cullingMask, layerBit(1));
    EXPECT_EQ(document().visibility().lockedLayers, 0U);
    choose("add-billboard");
    EXPECT_EQ(active().layer, 2);
}

TEST_F(Layering, S16_DeletingRenamingAndReorderingLeaveBitsAlone) {
    open(sceneFile({R"({"id": 1, "type": "camera", "position": [0, 0, 10], "cullingMask": 4})",
                    R"({"id": 2, "type": "sprite", "layer": 2})"},
                   R"("layers": [{"id": 0, "name": "A"}, {"id": 1, "name": "B"}, {"id": 2, "name": "C"}])"));
    const Image before = gameFrame();
    click(layer("B"));
    key("Delete");
    doubleClick(layer("C"));
    type("First");
    choose("layer-up");
    const Scene after = parse(saved());
    EXPECT_THAT(after.header().layers, ElementsAre(Layer{2, "First"}, Layer{0, "A"}));
    EXPECT_EQ(after.node(2).layer, 2);
    EXPECT_EQ(after.node(1).as<Camera>()->cullingMask, 4U);
    EXPECT_TRUE(gameFrame() == before);
}

} // namespace
} // namespace standee::test
