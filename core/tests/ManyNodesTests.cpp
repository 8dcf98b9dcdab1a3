#include "core/edit/Arrange.h"
#include "core/edit/Representatives.h"
#include "core/property/Tables.h"
#include "core/tests/Support.h"

#include <numeric>
#include <random>

namespace standee::test {
namespace {

/// Copies of one sprite, with the ids from 1.
std::vector<Node> grove(size_t count) {
    std::vector nodes(count, Node::named("Tree", Sprite{.asset = "tree"}));
    for (size_t index = 0; index < count; ++index)
        nodes[index].id = index + 1;
    return nodes;
}

NodeIds idsUpTo(size_t count) {
    NodeIds ids(count);
    std::iota(ids.begin(), ids.end(), 1);
    return ids;
}

/// Values that differ from this one, each in one component.
std::vector<Value> neighboursOf(const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value))
        return {!*flag};
    if (const auto* text = std::get_if<std::string>(&value))
        return {*text + "2"};
    if (std::holds_alternative<Color>(value))
        return {Color{1, 2, 3}};
    std::vector<Value> others;
    for (int index = 0; index < Components::of(value).count; ++index) {
        Components other = Components::of(value);
        other.values[index] += 1;
        others.push_back(other.toValue());
    }
    return others;
}

TEST(Representatives, IncludeTheOneNodeThatDiffersInAnyPropertyOrComponent) {
    int tried = 0;
    for (const Property<Node>& property : nodeTable(NodeType::Sprite)) {
        if (property.key == "id" || property.key == "parent")
            continue;
        std::vector<Node> nodes = grove(20);
        NodeIds odd{1};
        const Value usual = property.key == "layer" ? Value(0.) : property.get(nodes[0]);
        for (const Value& value : neighboursOf(usual)) {
            odd.push_back(odd.back() + 3);
            property.set(nodes[odd.back() - 1], value);
            ++tried;
        }
        EXPECT_THAT(representativesOf(Scene({}, nodes), idsUpTo(20)), testing::IsSupersetOf(odd)) << property.key;
    }
    EXPECT_GT(tried, 40);
}

TEST(Representatives, AreFewAmongCopiesThatAreNamedAndPlacedEachInItsOwnWay) {
    std::mt19937 random(1);
    const auto any = [&random] { return static_cast<double>(random() % 1000); };
    std::vector<Node> nodes = grove(1000);
    for (Node& node : nodes) {
        node.position = {any(), any(), any()};
        node.rotation.y = any();
        node.scale = Vec3(any());
        node.details.edit().name = std::to_string(node.id);
    }
    EXPECT_LT(representativesOf(Scene({}, nodes), idsUpTo(1001)).size(), 5);
}

TEST(Representatives, IncludeANodeWhoseParentTakesNoAnchors) {
    std::vector<Node> nodes = grove(9);
    for (Node& node : nodes)
        node.parent = node.id == 2 ? 11 : node.id == 7 ? 0 : 10;
    for (const NodeId id : {10, 11})
        nodes.emplace_back(Node::named("", Camera{.projection = Projection::Orthographic})).id = id;
    EXPECT_THAT(representativesOf(Scene({}, nodes), idsUpTo(9)), testing::Contains(7));
}

TEST(MovingMany, GoesByEachParentsAxesAndIsUndoneExactly) {
    std::vector<Node> nodes = grove(5);
    nodes[0].rotation.y = 90;
    nodes[0].scale = Vec3(2);
    nodes[1].parent = nodes[3].parent = 1;
    nodes[2].position = {0.1234567891, 0.1234567891, 0};
    Scene scene({}, nodes);
    const std::string before = sceneText(scene);
    Transaction transaction(scene);
    moveBy(transaction, {2, 3, 4, 3}, {4, 0, 0});
    EXPECT_THAT(transaction.touchedSince(0), testing::IsSupersetOf({2, 3, 4}));
    Edit edit = transaction.commit();
    EXPECT_EQ(scene.node(2).position, Vec3(0, 0, 2));
    EXPECT_EQ(scene.node(3).position, Vec3(4.123457, 0.1234567891, 0));
    EXPECT_EQ(scene.node(4).position, Vec3(0, 0, 2));
    EXPECT_EQ(centreOf(scene, {5, 2, 1}), Vec3(2, 0, 0));
    const std::string after = sceneText(scene);
    for (int round = 0; round < 2; ++round) {
        edit.undo(scene);
        EXPECT_EQ(sceneText(scene), before);
        edit.redo(scene);
        EXPECT_EQ(sceneText(scene), after);
    }
    moveBy(transaction, {2, 3}, Vec3(0));
    EXPECT_TRUE(transaction.commit().empty());
}

} // namespace
} // namespace standee::test
