#include "core/merge/Merge.h"
#include "core/tests/RandomEdits.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Merged {
    std::string text;
    std::vector<std::string> conflicts;
};

Merged merged(std::string_view base, std::string_view ours, std::string_view theirs) {
    const MergedScene result = mergeScenes(parse(base), parse(ours), parse(theirs));
    Merged found{result.text};
    for (const Text& conflict : result.conflicts)
        found.conflicts.push_back(conflict.str());
    return found;
}

auto gives(const std::string& text, const auto&... conflicts) {
    return testing::FieldsAre(sceneText(parse(text)), ElementsAre(HasSubstr(conflicts)...));
}

std::string item(NodeId id, const std::string& members = {}, const std::string& type = "group") {
    return R"({"id": )" + std::to_string(id) + R"(, "type": ")" + type + (members.empty() ? "\"" : "\", ") + members +
           "}";
}

std::string child(NodeId id, NodeId parent) {
    return item(id, R"("parent": )" + std::to_string(parent));
}

std::string row(const std::vector<NodeId>& ids) {
    std::vector<std::string> nodes;
    nodes.reserve(ids.size());
    for (const NodeId id : ids)
        nodes.push_back(item(id));
    return sceneFile(nodes);
}

std::string layers(const std::string& more) {
    return R"("layers": [{"id": 0, "name": "Default"})" + more + "]";
}

std::string images(const std::vector<std::pair<std::string, std::string>>& idsAndPaths) {
    std::string list;
    for (const auto& [id, path] : idsAndPaths)
        list.append(list.empty() ? "" : ", ")
            .append(R"({"type": "image", "id": ")")
            .append(id)
            .append(R"(", "path": ")")
            .append(path)
            .append("\"}");
    return R"("assets": [)" + list + "]";
}

TEST(Merge, KeepsEachSidesOrder) {
    const std::string base = row({1, 2, 3, 4, 5});
    EXPECT_THAT(merged(base, row({5, 1, 2, 3, 4}), row({1, 2, 3, 4, 5, 6})), gives(row({5, 1, 2, 3, 4, 6})));
    EXPECT_THAT(merged(base, row({1, 7, 3, 4, 5}), row({1, 2, 8, 3, 5})), gives(row({1, 7, 8, 3, 5})));
    EXPECT_THAT(merged(base, row({2, 3, 1, 4, 5}), row({1, 2, 5, 3, 4})), gives(row({2, 5, 3, 1, 4})));
    EXPECT_THAT(merged(base, row({2, 3, 1, 4, 5}), row({2, 3, 4, 5, 1})),
                gives(row({2, 3, 1, 4, 5}), "node 1: both sides moved it"));
}

TEST(Merge, GoesIntoPropertiesTheHeaderAndFramesAndKeepsUnknownKeys) {
    const auto file = [](const std::string& properties, const std::string& light, const std::string& frames) {
        return sceneFile({item(1, properties)},
                         R"("light": {)" + light +
                             R"(}, "assets": [{"id": "a", "type": "image", "path": "a.png", "frames": [)" + frames +
                             "]}]");
    };
    const std::string f = R"({"name": "f", "rect": [0, 0, 1, 1]})", g = R"({"name": "g", "rect": [1, 0, 1, 1]})";
    EXPECT_THAT(merged(file(R"("properties": {"old": 1})", "", ""), file(R"("x": [1])", R"("color": "#ff0000")", f),
                       file(R"("properties": {"old": 1, "new": 2}, "y": {})", R"("ambient": "#00ff00")", g)),
                gives(file(R"("properties": {"new": 2}, "x": [1], "y": {})",
                           R"("color": "#ff0000", "ambient": "#00ff00")", f + ", " + g)));
}

TEST(Merge, ADeletionThatMeetsAChangeLeavesOurs) {
    const std::string base = sceneFile({item(1), child(2, 1), child(3, 1)}), empty = sceneFile({});
    const std::string changed = replaced(base, R"("id": 2,)", R"("id": 2, "order": 1,)");
    EXPECT_THAT(merged(base, changed, empty), gives(changed, "node 2: ours changed it and theirs deleted it"));
    EXPECT_THAT(merged(base, empty, changed), gives(empty, "node 2: ours deleted it and theirs changed it"));
    EXPECT_THAT(merged(row({1, 2}), row({2}), sceneFile({item(1), child(2, 1)})),
                gives(row({2}), "node 2: theirs moved it under a node that is deleted"));
}

TEST(Merge, ChangesThatAreSoundOnlyApartLeaveOurs) {
    const std::string ours = sceneFile({item(2), child(1, 2)});
    EXPECT_THAT(merged(row({1, 2}), ours, sceneFile({item(1), child(2, 1)})), gives(ours, "inside itself"));
    const auto lens = [](const std::string& members) { return sceneFile({item(1, members, "camera")}); };
    EXPECT_THAT(merged(lens(""), lens(R"("near": 50)"), lens(R"("far": 20)")),
                gives(lens(R"("near": 50)"), "must be greater than \"near\""));

    const auto chains = [](NodeId firstUnder, NodeId lastUnder) {
        std::vector<std::string> nodes{item(1), firstUnder == 0 ? item(101) : child(101, firstUnder),
                                       lastUnder == 0 ? item(201) : child(201, lastUnder)};
        for (NodeId id = 1; id <= 300; ++id)
            if (id % 100 != 1)
                nodes.push_back(child(id, id - 1));
        return sceneFile(nodes);
    };
    EXPECT_THAT(merged(chains(0, 0), chains(100, 0), chains(0, 200)), gives(chains(100, 0), "limit of 256 levels"));
}

TEST(Merge, KeepsADeletedLayerOrAssetThatTheOtherSideUses) {
    const std::string header = layers(R"(, {"id": 3, "name": "Sky"})") + ", " + images({{"a", "a.png"}});
    const std::string used = sceneFile({item(1, R"("layer": 3, "asset": "a")", "sprite")}, header);
    EXPECT_THAT(merged(sceneFile({}, header), sceneFile({}), used),
                gives(used, "the layer \"Sky\"", "the asset \"a\""));
    EXPECT_THAT(merged(sceneFile({}, header), used, sceneFile({})),
                gives(used, "the layer \"Sky\"", "the asset \"a\""));
}

TEST(Merge, TwoNewAssetsWithOneIdBothStay) {
    const auto showing = [](NodeId id, const std::string& asset) {
        return item(id, R"("asset": ")" + asset + '"', "sprite");
    };
    EXPECT_THAT(merged(sceneFile({}), sceneFile({showing(1, "a")}, images({{"a", "a.png"}, {"b", "b.png"}})),
                       sceneFile({showing(2, "a")}, images({{"a", "other/a.png"}, {"b", "b.png"}}))),
                gives(sceneFile({showing(1, "a"), showing(2, "a 2")},
                                images({{"a", "a.png"}, {"b", "b.png"}, {"a 2", "other/a.png"}}))));
}

TEST(Merge, NewLayersWithOneNameAreOneAndRenamedOnesStayApart) {
    const std::string sky = layers(R"(, {"id": 1, "name": "Sky"})");
    EXPECT_THAT(merged(sceneFile({}), sceneFile({}, sky),
                       sceneFile({item(1, R"("layer": 4)")}, layers(R"(, {"id": 4, "name": "Sky"})"))),
                gives(sceneFile({item(1, R"("layer": 1)")}, sky)));
    EXPECT_THAT(merged(sceneFile({}), sceneFile({}, sky), sceneFile({}, replaced(layers(""), "Default", "Sky"))),
                gives(sceneFile({}, replaced(sky, "Default", "Sky 2")), "the layer \"Sky\""));
}

TEST(Merge, WithNoBitFreeTheirLayerIsAConflict) {
    std::string old;
    for (int id = 1; id < 31; ++id)
        old += R"(, {"id": )" + std::to_string(id) + R"(, "name": ")" + std::to_string(id) + "\"}";
    const std::string ours = sceneFile({}, layers(old + R"(, {"id": 31, "name": "Sky"})"));
    EXPECT_THAT(merged(sceneFile({}, layers(old)), ours, replaced(ours, "Sky", "Fog")), gives(ours, "\"Fog\""));
}

TEST(Merge, ANewLayerOnADeletedOnesBitDoesNotTakeTheOtherSidesNodes) {
    const auto file = [](const std::string& more, int mask, std::vector<std::string> nodes = {}) {
        nodes.insert(nodes.begin(), item(1, R"("cullingMask": )" + std::to_string(mask), "camera"));
        return sceneFile(nodes, layers(more));
    };
    const std::string trees = R"(, {"id": 1, "name": "Trees"})", oak = item(2, R"("layer": 1)");
    const std::string base = file(trees, 3), planted = file(trees, 3, {oak});
    const std::string mapped = file(R"(, {"id": 1, "name": "Minimap"})", 1, {item(3, R"("layer": 1)")});
    const std::string both = trees + R"(, {"id": 2, "name": "Minimap"})", icon = item(3, R"("layer": 2)");
    EXPECT_THAT(merged(base, mapped, planted),
                gives(file(both, 3, {icon, oak}), "\"Minimap\" in its place", "the layer \"Trees\""));
    EXPECT_THAT(merged(base, planted, mapped),
                gives(file(both, 3, {oak, icon}), "\"Minimap\" in its place", "the layer \"Trees\""));

    EXPECT_THAT(merged(base, mapped, replaced(base, R"("Trees")", R"("Trees", "sort": "y")")),
                gives(file(R"(, {"id": 2, "name": "Minimap"})", 3, {icon}), "in its place", R"(without "sort": "y")"));

    // A layer that keeps its nodes was only renamed.
    const std::string forest = R"(, {"id": 1, "name": "Forest"})", elm = item(4, R"("layer": 1)");
    EXPECT_THAT(merged(planted, file(forest, 3, {oak}), file(trees, 3, {oak, elm})),
                gives(file(forest, 3, {oak, elm})));
}

TEST(Merge, AnotherFileUnderADeletedAssetsIdDoesNotTakeTheOtherSidesNodes) {
    const std::string old = images({{"a", "oak.png"}}), oak = item(2, R"("asset": "a")", "sprite");
    EXPECT_THAT(
        merged(sceneFile({}, old), sceneFile({oak}, old),
               sceneFile({item(3, R"("asset": "a")", "sprite")}, images({{"a", "well.png"}}))),
        gives(sceneFile({oak, item(3, R"("asset": "a 2")", "sprite")}, images({{"a 2", "well.png"}, {"a", "oak.png"}})),
              "\"well.png\" in its place", "the asset \"a\""));
}

TEST(Merge, APositionIsNeverTakenUnderTheOtherSidesParent) {
    const auto file = [](const std::string& group, const std::string& keys) {
        return sceneFile({item(1, group), item(2, keys)});
    };
    const std::string far = R"("position": [10, 0, 0])", base = file(far, R"("position": [5, 0, 0])");
    const std::string moved = file(far, R"("position": [6, 0, 0])");
    const std::string grouped = file(far, R"("parent": 1, "position": [-5, 0, 0])");
    EXPECT_THAT(merged(base, moved, grouped), gives(moved, R"(without "parent": 1, "position": [-5, 0, 0])"));
    EXPECT_THAT(merged(base, grouped, moved), gives(grouped, R"(without "position": [6, 0, 0])"));
    // A parent at the same place changes nothing about a position.
    EXPECT_THAT(merged(file("", ""), file("", R"("position": [6, 0, 0])"), file("", R"("parent": 1)")),
                gives(file("", R"("parent": 1, "position": [6, 0, 0])")));
}

TEST(Merge, AConflictKeepsOrNamesTheOtherSidesFurtherEdits) {
    const std::string edits = R"("order": 4, "properties": {"hp": 3})";
    EXPECT_THAT(merged(row({1, 2}), row({2}), sceneFile({item(1), item(2, R"("parent": 1, )" + edits)})),
                gives(sceneFile({item(2, edits)}), R"(without "parent": 1)"));
    EXPECT_THAT(merged(row({2}), row({}), sceneFile({item(2, edits)})),
                gives(row({}), R"(without "order": 4, "properties": {"hp": 3})"));
    const auto lens = [](const std::string& members) { return sceneFile({item(1, members, "camera")}); };
    EXPECT_THAT(merged(lens(""), lens(R"("near": 50)"), lens(R"("far": 20, "fov": 30)")),
                gives(lens(R"("near": 50, "fov": 30)"), R"(without "far": 20)"));
}

TEST(Merge, KeepsAFieldOrAChoiceThatTheOtherSideGaveAValue) {
    const auto file = [](const std::string& fields, const std::string& values) {
        return replaced(sceneFile({item(1, R"("class": "Chest", "properties": {)" + values + '}')},
                                  R"("classes": [{"name": "Chest", "fields": [)" + fields + "]}]"),
                        R"("version": 1)", R"("version": 2)");
    };
    const std::string lock = R"({"name": "lock", "type": "choice", "choices": ["iron", "gold"]})";
    const std::string gold = file(lock, R"("lock": "gold")");
    EXPECT_THAT(merged(file(lock, ""), file(replaced(lock, R"(, "gold")", ""), ""), gold),
                gives(gold, "the field \"lock\""));
    EXPECT_THAT(merged(file(lock, ""), gold, file("", "")), gives(gold, "the field \"lock\""));
    EXPECT_THAT(merged(gold, gold, file("", R"("lock": "gold")")), gives(file("", R"("lock": "gold")")));
}

TEST(Merge, OfAnyEditsIsValidAndLosesNoNewNode) {
    int clean = 0, conflicted = 0;
    for (unsigned seed = 0; seed < 300; seed += 3) {
        SCOPED_TRACE(seed);
        const auto edited = [](std::string_view text, unsigned ownSeed, unsigned count) {
            Scene scene = parse(text);
            Transaction transaction(scene);
            for (RandomEdits random(ownSeed); count > 0; --count)
                random.makeAny(transaction);
            return sceneText(scene);
        };
        const std::string base = edited(exampleScene, seed, 40), ours = edited(base, seed + 1, 1 + seed % 25),
                          theirs = edited(base, seed + 2, 1 + seed % 25);
        ASSERT_THAT(merged(base, ours, base), gives(ours));
        ASSERT_THAT(merged(base, base, theirs), gives(theirs));
        ASSERT_THAT(merged(base, ours, ours), gives(ours));

        const Merged both = merged(base, ours, theirs);
        ++(both.conflicts.empty() ? clean : conflicted);
        const Scene result = parse(both.text), old = parse(base);
        for (const Scene& side : {parse(ours), parse(theirs)})
            for (const NodeId id : idsOf(side, side.documentOrder()))
                ASSERT_TRUE(old.find(id) || result.find(id)) << testing::PrintToString(both.conflicts);
    }
    EXPECT_GT(clean, 10);
    EXPECT_GT(conflicted, 10);
}

} // namespace
} // namespace standee::test
