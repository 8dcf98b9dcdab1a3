#include "app/commands/Classes.h"
#include "app/document/LevelEdits.h"
#include "app/tests/window/ProjectWindow.h"
#include "core/classes/FieldValues.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Each level has a door, and so has the mill's prefab. The town also has a well.
class ClassWindow : public ProjectWindow {
protected:
    static constexpr NodeId doorId = 20, wellId = 21;

    void openDoors(const std::string& townValues = R"("key": "red")") {
        writeProject();
        folder.write("game.standee-project",
                     replaced(folder.read("game.standee-project"), R"("studio")",
                              R"("classes": [{"name": "Door", "icon": "door", "fields": [{"name": "to", "type": "node"},
{"name": "key", "type": "choice", "choices": ["red", "blue"]}, {"name": "uses", "type": "integer", "min": 1},
{"name": "says", "type": "text", "multiline": true}, {"name": "tags", "type": "text", "list": true}]}], "studio")"));
        const auto door = [](const std::string& values) {
            return R"(, {"id": 20, "type": "group", "name": "Gate", "class": "Door", "position": [-2, 0, 0], )"
                   R"("properties": {)" +
                   values + "}}";
        };
        const std::string well = R"(, {"id": 21, "type": "group", "name": "Well", "position": [3, 4, 0]}]})";
        folder.write("town.standee", replaced(folder.read("town.standee"), "}]}", "}" + door(townValues) + well));
        folder.write("mill.standee", millText(door(R"("key": "red", "to": {"level": "town", "node": 21})")));
        folder.write("prefabs/grove.standee",
                     replaced(groveText(), R"("layer")", R"("class": "Door", "properties": {"key": "red"}, "layer")"));
        openFile("game.standee-project");
        click(itemIn("outline", "Gate"));
    }

    Value valueOf(const std::string& name) const { return propertyValue(scene().node(doorId), name); }
    QWidget* control(const QString& row, const QString& name) const { return find(row)->findChild<QWidget*>(name); }
    std::string savedFiles() {
        choose("save-all");
        return folder.read("game.standee-project") + folder.read("town.standee") + folder.read("mill.standee") +
               folder.read("prefabs/grove.standee");
    }
};

TEST_F(ClassWindow, AClassIsDefinedAndGivenToTheSelection) {
    open(sceneFile({R"({"id": 1, "type": "group", "name": "Box"})"}));
    click(itemIn("outline", "Box"));
    EXPECT_FALSE(find("outline-classes")->isVisible());
    EXPECT_FALSE(find("inspector")->findChild<QWidget*>("class"));

    choose("new-class");
    type("Chest");
    click(find("icon-chest"));
    click(find("add-field"));
    type("loot");
    typeInto(find("field-default"), "gold");
    key("Escape");
    const std::string text = sceneText(scene());
    EXPECT_THAT(text, HasSubstr(R"({"name": "Chest", "icon": "chest", "fields": [{"name": "loot", "type": "text", )"
                                R"("default": "gold"}]})"));
    EXPECT_THAT(text, HasSubstr(R"("class": "Chest")"));
    EXPECT_EQ(field("field:loot")->text(), "gold");
}

TEST_F(ClassWindow, FieldsHaveTheirControlsAndMarkWhatIsWrong) {
    openDoors(R"("uses": "many")");
    EXPECT_THAT(qobject_cast<QLabel*>(control("field:uses", "fault"))->text().toStdString(), HasSubstr("whole number"));
    choose("audit");
    waitFor([this] { return find<QListWidget>("problem-list")->count() > 0; });
    EXPECT_THAT(find<QListWidget>("problem-list")->item(0)->text().toStdString(), HasSubstr("\"uses\""));
    typeInto(field("field:uses"), "0");
    EXPECT_THAT(toast(), HasSubstr("at least 1"));
    typeInto(field("field:uses"), "3");
    EXPECT_EQ(valueOf("uses"), Value(3.));
    EXPECT_FALSE(control("field:uses", "fault")->isVisible());

    click(field<QPlainTextEdit>("field:says"));
    type("Halt");
    EXPECT_EQ(valueOf("says"), Value("Halt\n"));

    click(control("field:tags", "add-item"));
    click(control("field:tags", "add-item"));
    typeInto(field("field:tags/1"), "old");
    click(control("field:tags/1", "move-up"));
    EXPECT_EQ(valueOf("tags"), Value(ValueList{{"old", ""}}));
    click(control("field:tags/1", "reset"));
    EXPECT_EQ(valueOf("tags"), Value(ValueList{{"old"}}));
}

TEST_F(ClassWindow, AReferenceIsPickedHereOrInAnotherLevelAndFollowed) {
    openDoors();
    click(control("field:to", "pick"));
    key("Escape");
    EXPECT_THAT(selected(), ElementsAre(doorId));
    EXPECT_EQ(valueOf("to"), Value());

    click(control("field:to", "pick"));
    click(inScene({3, 4, 0}));
    waitFor([this] { return !find("reference-picker")->isVisible(); });
    EXPECT_EQ(valueOf("to"), Value(NodeReference{wellId}));

    choose("pick-reference");
    show("mill");
    click(itemIn("outline", "tree"));
    waitFor([this] { return shown() == "town"; });
    EXPECT_EQ(valueOf("to"), Value(NodeReference{treeId, "mill"}));
    choose("follow-reference");
    EXPECT_EQ(shown(), "mill");
    EXPECT_THAT(selected(), ElementsAre(treeId));
    deleteNode(treeId);
    EXPECT_THAT(toast(), HasSubstr("Gate in town"));
}

TEST_F(ClassWindow, AMarkerInAPrefabIsPickedInTheView) {
    openDoors();
    const Vec3 place(-3, 4, 0);
    NodeId marker = 0;
    document().edit("Add", [&](Transaction& transaction) { marker = transaction.add(Node{.position = place}); });
    makePrefabOf(marker, "hut");
    document().select({doorId});
    choose("pick-reference");
    click(inScene(place));
    waitFor([this] { return !find("reference-picker")->isVisible(); });
    const BakedScene& baked = document().scene();
    EXPECT_TRUE(baked.isGenerated(baked.slotOf(std::get<NodeReference>(valueOf("to")).node)));
}

TEST_F(ClassWindow, ARenameReachesEveryFileAndIsOneStepOfUndo) {
    openDoors();
    using Of = ClassRename::Of;
    for (const ClassRename& rename : {ClassRename{Of::Choice, "Door", "key", "red", "gold"},
                                      {Of::Field, "Door", "", "key", "lock"},
                                      {Of::Class, "", "", "Door", "Portal"}})
        ASSERT_TRUE(renameInClasses(document(), rename));
    const std::string renamed = savedFiles();
    EXPECT_THAT(renamed, AllOf(Not(HasSubstr("Door")), Not(HasSubstr("\"key\"")), Not(HasSubstr("\"red\""))));
    EXPECT_EQ(run({"validate", "game.standee-project"}), silence);
    for (int step = 0; step < 3; ++step)
        key("ctrl+z");
    EXPECT_THAT(savedFiles(), AllOf(Not(HasSubstr("Portal")), Not(HasSubstr("lock")), Not(HasSubstr("gold"))));
    for (int step = 0; step < 3; ++step)
        key("ctrl+y");
    EXPECT_EQ(savedFiles(), renamed);
}

TEST_F(ClassWindow, AnUndoInAnotherLevelBringsNoOldNameBack) {
    openDoors();
    show("mill");
    deleteNode(doorId);
    show("town");
    ASSERT_TRUE(renameInClasses(document(), {ClassRename::Of::Field, "Door", "", "key", "lock"}));
    ASSERT_TRUE(renameInClasses(document(), {.from = "Door", .to = "Portal"}));
    show("mill*");
    document().undo();
    EXPECT_EQ(scene().node(doorId).details->className, "Portal");
    EXPECT_EQ(valueOf("lock"), Value("red"));
    EXPECT_EQ(scene().header().classes.size(), 1U);
    deleteClass(document(), "Portal");
    EXPECT_THAT(toast(), HasSubstr("town.standee"));
}

TEST_F(ClassWindow, ARenameInAPrefabsOwnClassReachesTheOverridesOfOtherLevels) {
    writeProject();
    folder.write("prefabs/grove.standee",
                 R"({"format": "standee", "version": 2, "classes": [{"name": "Tree", "fields": [{"name": "age", )"
                 R"("type": "integer"}]}], "nodes": [{"id": 7, "type": "group", "class": "Tree"}]})");
    folder.write("mill.standee", millText(R"(, {"id": 30, "type": "instance", "asset": "grove", )"
                                          R"("overrides": {"7": {"properties": {"age": 3}}}})"));
    openFile("game.standee-project");
    ASSERT_TRUE(renameInClasses(document(), {ClassRename::Of::Field, "Tree", "", "age", "years"}));
    EXPECT_THAT(savedFiles(), AllOf(HasSubstr(R"("years": 3)"), Not(HasSubstr(R"("age")"))));
    key("ctrl+z");
    EXPECT_THAT(savedFiles(), AllOf(HasSubstr(R"("age": 3)"), Not(HasSubstr("years"))));
}

TEST_F(ClassWindow, ReferencesFollowARenamedLevel) {
    openDoors();
    renameLevel(document(), document().level(), "city");
    show("mill*");
    EXPECT_EQ(valueOf("to"), Value(NodeReference{wellId, "city"}));
    document().undo();
    EXPECT_EQ(valueOf("to"), Value(NodeReference{wellId, "town"}));
}

TEST_F(ClassWindow, TheOutlinerFiltersByClass) {
    openDoors();
    choose("filter-by-class");
    key("Down");
    key("Return");
    const QAbstractItemModel& rows = *find<QTreeView>("outline")->model();
    EXPECT_EQ(rows.rowCount(), 1);
    EXPECT_EQ(rows.index(0, 0).data().toString(), "Gate");
}

TEST_F(ClassWindow, MakeProjectMovesTheClassesToTheProject) {
    open(replaced(sceneFile({}, R"("classes": [{"name": "Door"}])"), "\"version\": 1", "\"version\": 2"));
    choose("make-project");
    EXPECT_THAT(folder.read("a.standee-project"), HasSubstr("Door"));
    EXPECT_THAT(folder.read("a.standee"), Not(HasSubstr("Door")));
}

} // namespace
} // namespace standee::test
