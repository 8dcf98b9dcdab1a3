#include "core/bake/BakedPrefab.h"
#include "core/classes/ClassEdits.h"
#include "core/classes/ClassRenames.h"
#include "core/classes/FieldCheck.h"
#include "core/classes/FieldValues.h"
#include "core/edit/AssetEdits.h"
#include "core/edit/Copies.h"
#include "core/edit/ProjectEdits.h"
#include "core/merge/Merge.h"
#include "core/tests/Level.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string doorClass = R"("classes": [{"name": "Door", "fields": [{"name": "to", "type": "node"}, )"
                              R"({"name": "key", "type": "choice", "choices": ["red", "blue"], "default": "red"}, )"
                              R"({"name": "skin", "type": "asset"}]}])";
const std::string boxAsset = R"({"id": "box", "type": "model", "path": "builtin:box"})";

std::string doorNode(NodeId id, const std::string& properties) {
    return R"({"id": )" + std::to_string(id) + R"(, "type": "group", "class": "Door", "properties": {)" + properties +
           "}}";
}

class Classes : public Level {
protected:
    std::string faultsIn(const std::string& text) {
        EXPECT_EQ(open(text), "");
        const auto noLevels = [](const std::string& name) -> Result<const SceneTree*> {
            return noSuchLevel(name, true);
        };
        return listed(locateFaults(text, checkFields(baked(), noLevels), Severity::Error));
    }

    /// The faults of one node whose class has one field, `x`, with these keys.
    std::string faultsOfValue(const std::string& keys, const std::string& value) {
        return faultsIn(version2({doorNode(1, value.empty() ? "" : R"("x": )" + value)},
                                 R"("classes": [{"name": "Door", "fields": [{"name": "x", )" + keys + "}]}]"));
    }

    /// A prefab `gate` whose door 1 points at its part 2.
    void writeGate() const {
        folder.write("gate.standee", version2({doorNode(1, R"("to": {"node": 2}, "skin": "box")"),
                                               R"({"id": 2, "type": "group"})", R"({"id": 3, "type": "group"})"},
                                              R"("assets": [)" + boxAsset + "], " + doorClass));
    }

    NodeId targetOf(NodeId id) const { return std::get<NodeReference>(propertyValue(baked().node(id), "to")).node; }
};

TEST_F(Classes, EachTypeTakesItsOwnValuesAndRefusesOthers) {
    const std::vector<std::array<std::string, 4>> cases{
        {R"("type": "text")", R"("hi")", "3", "must be text, not 3"},
        {R"("type": "integer")", "3", "3.5", "must be a whole number, not 3.5"},
        {R"("type": "integer", "min": 1)", "1", "0", "at least 1, not 0"},
        {R"("type": "number", "max": 2.5)", "2.5", "2.75", "at most 2.5, not 2.75"},
        {R"("type": "boolean")", "false", R"("true")", "true or false"},
        {R"("type": "color")", R"("#ff000080")", R"("red")", "a colour"},
        {R"("type": "choice", "choices": ["a"])", R"("a")", R"("A")", R"(one of ["a"], not "A")"},
        {R"("type": "node")", R"({"node": 1})", R"({"node": 9})", "node 9, which does not exist"},
        {R"("type": "node")", "", R"({"level": "mill", "node": 1})", "belongs to no project"},
        {R"("type": "node")", "", "1", "a reference to a node"},
        {R"("type": "asset")", "", R"("gone")", R"(no asset "gone")"},
        {R"("type": "text", "list": true)", "[]", R"("a")", "must be a list"},
        {R"("type": "text", "list": true)", R"(["a"])", R"(["a", null])", "item 2"},
        {R"("type": "text", "required": true)", R"("")", "", "required"},
    };
    for (const auto& each : cases) {
        EXPECT_EQ(faultsOfValue(each[0], each[1]), "") << each[0];
        const std::string faults = faultsOfValue(each[0], each[2]);
        EXPECT_THAT(faults, HasSubstr("scene:6:")) << each[0];
        EXPECT_THAT(faults, HasSubstr(each[3]));
        EXPECT_THAT(line(1), HasSubstr(each[2]));
    }
}

TEST_F(Classes, OtherFaultsHaveTheirLines) {
    EXPECT_THAT(faultsOfValue(R"("type": "integer", "default": "x")", ""), testing::StartsWith("scene:4:"));
    EXPECT_EQ(faultsOfValue(R"("type": "integer", "required": true, "default": 2)", ""), "");
    EXPECT_THAT(faultsIn(version2({doorNode(1, "")})), HasSubstr(R"(:5:41: error: node 1 has the class "Door")"));
    EXPECT_THAT(faultsIn(version2({R"({"id": 1, "type": "group", "properties": {"a": {"b": 1}}})"})),
                HasSubstr(R"(the property "a")"));
    EXPECT_THAT(faultsIn(version2({}, R"("player": {"node": 4})")),
                HasSubstr("scene:4:13: error: the player is node 4"));
}

TEST_F(Classes, APrefabBringsItsClassAndItsPartsPointIntoTheirOwnInstance) {
    writeGate();
    EXPECT_EQ(faultsIn(version2({instance(7, "gate"),
                                 instance(8, "gate", R"("overrides": {"1": {"properties": {"to": {"node": 3}}}})")},
                                prefabAssets({"gate"}))),
              "");
    EXPECT_EQ(targetOf(generatedId(7, 1)), generatedId(7, 2));
    EXPECT_EQ(targetOf(generatedId(8, 1)), generatedId(8, 3));
    const Scene flat = baked().flattened();
    EXPECT_EQ(propertyValue(flat.node(generatedId(7, 1)), "key"), Value("red"));
    EXPECT_EQ(propertyValue(flat.node(generatedId(7, 1)), "skin"), Value("gate/box"));
    EXPECT_EQ(propertyValue(bakePrefab(*level, "gate").nodes.front(), "key"), Value("red"));
    EXPECT_THAT(sceneText(level->authored()), Not(HasSubstr("classes")));
}

TEST_F(Classes, APartCanPointAtAPartOfANestedInstance) {
    writeGate();
    folder.write("wall.standee", version2({instance(5, "gate"),
                                           doorNode(6, R"("to": {"node": )" + std::to_string(generatedId(5, 2)) + "}")},
                                          prefabAssets({"gate"})));
    EXPECT_EQ(faultsIn(version2({instance(7, "wall")}, prefabAssets({"wall"}))), "");
    EXPECT_EQ(targetOf(generatedId(7, 6)), generatedId(generatedId(7, 5), 2));
}

TEST_F(Classes, AReferenceThatIsSetInAnOpenPrefabHoldsInEveryInstance) {
    writeGate();
    open(version2({instance(7, "gate"), instance(8, "gate")}, prefabAssets({"gate"})));
    update(
        generatedId(7, 1), [](Node& node) { setPropertyValue(node, "to", NodeReference{generatedId(7, 3)}); }, 7);
    EXPECT_EQ(targetOf(generatedId(8, 1)), generatedId(8, 3));

    update(generatedId(7, 1), [](Node& node) { setPropertyValue(node, "to", NodeReference{generatedId(7, 2)}); });
    EXPECT_EQ(tryEdit({NodeIds()}, [this](Transaction& edit) { return applyOverrides(edit, *level, 7, ""); }), "");
    EXPECT_EQ(targetOf(generatedId(8, 1)), generatedId(8, 2));
}

TEST_F(Classes, CopiesPointAtOneAnotherAndAtTheirOwnParts) {
    writeGate();
    open(version2({instance(7, "gate"), doorNode(8, R"("to": {"node": )" + std::to_string(generatedId(7, 2)) + "}"),
                   doorNode(9, R"("to": {"node": 8})")},
                  prefabAssets({"gate"})));
    NodeIds copies;
    edit({NodeIds()}, [&](Transaction& transaction) { copies = duplicate(transaction, {7, 8, 9}); });
    EXPECT_EQ(targetOf(copies[1]), generatedId(copies[0], 2));
    EXPECT_EQ(targetOf(copies[2]), copies[1]);
    edit({NodeIds()}, [&](Transaction& transaction) { copies = duplicate(transaction, {9}); });
    EXPECT_EQ(targetOf(copies[0]), 8U);
}

TEST_F(Classes, MakingAPrefabKeepsWhatPointedAtItsNodes) {
    open(version2({doorNode(1, R"("to": {"node": 2})"), doorNode(2, "")}, doorClass + R"(, "player": {"node": 2})"));
    NodeId made = 0;
    edit({NodeIds()}, [&](Transaction& transaction) { made = *makePrefab(transaction, folder.path(), {2}, "d", {}); });
    EXPECT_EQ(targetOf(1), generatedId(made, 2));
    EXPECT_EQ(baked().header().player.node, made);
    EXPECT_THAT(prefabText("d"), HasSubstr(R"("name": "Door")"));
}

TEST_F(Classes, AnAssetInAFieldIsUsedRenamedAndPastedWithItsClass) {
    open(version2({doorNode(1, R"("skin": "box", "note": "box")")}, R"("assets": [)" + boxAsset + "], " + doorClass));
    EXPECT_THAT(unusedAssets(baked()), IsEmpty());
    EXPECT_THAT(usersOf(baked(), {{"box"}}), ElementsAre(1));

    Scene other = parse(version2({}, R"("assets": [{"id": "box", "type": "image", "path": "b.png"}])"));
    Transaction pasting(other);
    const NodeId pasted = paste(pasting, parse(sceneText(copyOut(baked(), {1}, folder.path()))), folder.path()).front();
    EXPECT_TRUE(other.header().classNamed("Door"));
    EXPECT_EQ(propertyValue(other.node(pasted), "skin"), Value("box 2"));

    edit({NodeIds()}, [](Transaction& transaction) { redirectAsset(transaction, "box", "crate"); });
    EXPECT_THAT(line(1), HasSubstr(R"({"skin": "crate", "note": "box"})"));
}

TEST_F(Classes, RenamesReachNodesOverridesDefaultsAndPrefabsAndAreUndone) {
    writeGate();
    const std::string chest = R"({"id": 9, "type": "group", "properties": {"key": "red"}})";
    open(version2({instance(7, "gate",
                            R"("overrides": {"1": {"properties": {"key": "red"}}, )"
                            R"("2": {"properties": {"key": "red"}}})"),
                   doorNode(8, R"("key": "red")"), chest},
                  prefabAssets({"gate"}) + ", " + doorClass));
    const std::string before = sceneText(level->authored()) + prefabText("gate");
    using Of = ClassRename::Of;
    for (const ClassRename& rename : {ClassRename{Of::Choice, "Door", "key", "red", "gold"},
                                      {Of::Field, "Door", "", "key", "lock"},
                                      {Of::Class, "", "", "Door", "Gate"}}) {
        const std::vector<ClassDefinition> old = baked().header().classes;
        EXPECT_EQ(tryEdit({NodeIds()}, [&](Transaction& edit) { return renameEverywhere(edit, rename); }), "");
        EXPECT_EQ(renameBetween(old, baked().header().classes), rename);
    }
    EXPECT_THAT(line(7), HasSubstr(R"("1": {"properties": {"lock": "gold"}}, "2": {"properties": {"key": "red"}})"));
    EXPECT_THAT(line(8), HasSubstr(R"("class": "Gate", "properties": {"lock": "gold"})"));
    EXPECT_EQ(line(9), chest);
    EXPECT_THAT(prefabText("gate"), AllOf(HasSubstr(R"("default": "gold")"), Not(HasSubstr("Door"))));
    EXPECT_THAT(tryEdit({NodeIds()},
                        [](Transaction& edit) {
                            return renameEverywhere(edit, {Of::Field, "Gate", "", "lock", "to"});
                        }),
                HasSubstr("taken"));
    while (!history.empty())
        undo();
    EXPECT_EQ(sceneText(level->authored()) + prefabText("gate"), before);
}

TEST_F(Classes, NoSeriesOfRenamesAndCopiesMakesAFault) {
    writeGate();
    open(version2({instance(7, "gate", R"("overrides": {"1": {"properties": {"key": "blue"}}})"),
                   doorNode(8, R"("key": "red", "to": {"node": )" + std::to_string(generatedId(7, 2)) + "}")},
                  prefabAssets({"gate"}) + ", " + doorClass));
    for (unsigned seed = 0; seed < 60; ++seed) {
        std::mt19937 random(seed);
        const ClassDefinition door = baked().header().classes.front();
        const std::string name = "name" + std::to_string(seed);
        using Of = ClassRename::Of;
        const std::array<ClassRename, 3> renames{
            ClassRename{Of::Class, "", "", door.name, name},
            {Of::Field, door.name, "", door.fields[random() % 3].name, name},
            {Of::Choice, door.name, door.fields[1].name, door.fields[1].choices[random() % 2], name}};
        const auto change = [&](Transaction& edit) {
            duplicate(edit, {7, 8});
            return renameEverywhere(edit, renames.at(random() % 3));
        };
        ASSERT_EQ(tryEdit({NodeIds()}, change), "");
        ASSERT_EQ(checkFields(baked(), {}).size(), 0U) << seed;
        const FieldDefinition& key = baked().header().classes.front().fields[1];
        ASSERT_EQ(fieldValue(baked().node(generatedId(7, 1)), key), Value(key.choices[1])) << seed;
    }
}

TEST(ClassMerge, GoesByTheNamesOfClassesAndFieldsAndByThePlayersKeys) {
    const std::string base = version2({doorNode(1, "")}, doorClass + R"(, "player": {"node": 1})");
    const auto changed = [&base](const std::string& field, const std::string& choice, const std::string& player) {
        return parse(replaced(replaced(replaced(base, R"("fields": [)", R"("fields": [)" + field + ", "), R"("blue")",
                                       R"("blue", )" + choice),
                              R"({"node": 1})", R"({"node": 1, )" + player + "}"));
    };
    const MergedScene merged =
        mergeScenes(parse(base), changed(R"({"name": "a", "type": "text"})", R"("x")", R"("step": 1)"),
                    changed(R"({"name": "b", "type": "text"})", R"("y")", R"("radius": 2)"));
    EXPECT_THAT(merged.conflicts, IsEmpty());
    const Header header = parse(merged.text).header();
    EXPECT_EQ(header.classes.at(0).fields.size(), 5U);
    EXPECT_THAT(header.classes.at(0).field("key")->choices, testing::UnorderedElementsAre("red", "blue", "x", "y"));
    EXPECT_EQ(Vec2(header.player.step, header.player.radius), Vec2(1, 2));
}

TEST(ClassMerge, OneSideMayGiveAPlainNodeAReferenceWhoseLostTargetIsAConflict) {
    const std::string target = R"({"id": 2, "type": "group"})",
                      moved = R"({"id": 1, "type": "group", "position": [1, 0, 0]})";
    const Scene base = parse(version2({R"({"id": 1, "type": "group"})", target}));
    const Scene theirs = parse(version2({R"({"id": 1, "type": "group", "properties": {"to": {"node": 2}}})", target}));
    const MergedScene merged = mergeScenes(base, parse(version2({moved, target})), theirs);
    EXPECT_THAT(merged.conflicts, IsEmpty());
    EXPECT_THAT(merged.text, testing::HasSubstr(R"("position": [1, 0, 0], "properties": {"to": {"node": 2}})"));
    EXPECT_EQ(mergeScenes(base, parse(version2({moved})), theirs).conflicts.size(), 1U);
}

TEST(ClassMerge, KeepsAClassThatOneSideDeletedAndTheOtherUses) {
    const MergedScene merged =
        mergeScenes(parse(version2({}, doorClass)), parse(version2({})), parse(version2({doorNode(1, "")}, doorClass)));
    EXPECT_EQ(merged.conflicts.size(), 1U);
    EXPECT_TRUE(parse(merged.text).header().classNamed("Door"));
}

} // namespace
} // namespace standee::test
