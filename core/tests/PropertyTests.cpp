#include "core/format/JsonText.h"
#include "core/format/ValueReader.h"
#include "core/property/Field.h"
#include "core/property/References.h"
#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Patrol {
    std::vector<Vec3> points;
    std::vector<NodeReference> stops;
};

const Property<Patrol> patrolPoints = fields::field<&Patrol::points>({.key = "points", .range = Range{-10, 10}});
const Property<Patrol> patrolStops = fields::field<&Patrol::stops>({.key = "stops"});

/// The value written back, or else the diagnostics.
std::string readAndWrite(const Property<Patrol>& property, const std::string& json) {
    DiagnosticCollector diagnostics;
    const auto value = readValue(JsonDocument(json).root(), property, diagnostics);
    if (!value)
        return listed(diagnostics.locateIn(json));
    Patrol patrol;
    property.set(patrol, *value);
    return propertyText(property.get(patrol), property);
}

TEST(PropertyTables, HoldListsAndReferences) {
    for (const std::string json : {"[]", "[[1, 2, 3], [0.5, 0, -4]]"})
        EXPECT_EQ(readAndWrite(patrolPoints, json), json);
    const std::string stops = R"([{"node": 9007199254740991}, {"level": "mill", "node": 40}])";
    EXPECT_EQ(readAndWrite(patrolStops, stops), stops);
}

TEST(PropertyTables, NameTheItemOfAListThatIsWrong) {
    EXPECT_EQ(readAndWrite(patrolPoints, "[[1, 2, 3], [1, 2, 30]]"),
              "scene:1:13: error: \"points\" must be from -10 to 10, not 30\n");
    EXPECT_THAT(readAndWrite(patrolPoints, "4"), HasSubstr("expected a list"));
    for (const char* json : {"[4]", R"([{"node": 0}])", R"([{"node": 1.5}])", R"([{"node": 1, "levl": "a"}])"})
        EXPECT_THAT(readAndWrite(patrolStops, json), HasSubstr("must be a reference to a node")) << json;
}

TEST(References, ThoseIntoAnotherLevelAreLeftAlone) {
    Value stops = patrolStops.get({.stops = {{4}, {4, "mill"}}});
    visitReferences(stops, patrolStops, {.node = [](NodeId& id) { ++id; }});
    EXPECT_EQ(propertyText(stops, patrolStops), R"([{"node": 5}, {"level": "mill", "node": 4}])");
}

TEST(References, OneVisitReachesTheAssetTheLayerAndTheMask) {
    const Scene scene = parse(exampleScene);
    const ReferenceVisitor visitor{.asset = [](std::string& id) { id += "!"; },
                                   .layer = [](LayerId& id) { ++id; },
                                   .mask = [](LayerMask& mask) { mask = ~mask; }};
    Node hud = scene.node(2), coin = scene.node(3), oak = scene.node(4);
    for (Node* node : {&hud, &coin, &oak})
        visitReferences(*node, visitor);
    EXPECT_EQ(hud.layer, 2);
    EXPECT_EQ(hud.as<Camera>()->cullingMask, ~2U);
    EXPECT_EQ(oak.asset(), "tree!");
    EXPECT_EQ(coin.payload.identity(), scene.node(3).payload.identity());
    EXPECT_THAT((std::array{coin.layer, oak.layer}), ElementsAre(std::nullopt, std::nullopt));
}

} // namespace
} // namespace standee::test
