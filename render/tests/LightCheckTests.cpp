#include "render/check/Audit.h"
#include "render/check/Explain.h"
#include "render/tests/Staged.h"

namespace standee::test {
namespace {

using namespace testing;

/// A sun of 0.6 straight overhead, and an ambient light of 0.2.
const std::string highSun =
    R"("light": {"direction": [0, -1, 0], "color": "#999999", "ambient": "#333333", "shadows": true})";
const std::string litWorld = R"("layers": [{"id": 0, "name": "World", "lit": true}, {"id": 1, "name": "Signs"}])";
/// It faces the camera, whose middle pixel shows the origin.
const std::string wallCard = R"("name": "Card", "size": [4, 4], "pivot": [0.5, 0.5])";

Scene sceneWithLight(const std::vector<std::string>& nodes, const std::string& topLevel) {
    std::string text = sceneFile(nodes, topLevel);
    const std::string old = R"("version": 1)";
    return parse(text.replace(text.find(old), old.size(), R"("version": 2)"));
}

ExplainedLight lightInTheMiddle(std::vector<std::string> nodes,
                                const std::string& topLevel = highSun + ", " + litWorld) {
    nodes.push_back(camera());
    Staged staged(sceneWithLight(nodes, topLevel + ", " + builtinModels));
    return checked(explainPixel(staged.stage, staged.frame(), {400, 300}).at(0).light);
}

std::vector<std::string> sentencesOf(const ExplainedLight& light) {
    std::vector<std::string> said;
    said.reserve(light.reasons.size());
    for (const Text& reason : light.reasons)
        said.push_back(reason.str());
    return said;
}

TEST(ExplainLight, AddsUpTheAmbientLightTheSunAndEachLampInReach) {
    const ExplainedLight light =
        lightInTheMiddle({sprite(1, wallCard),
                          node(2, "light", R"("name": "Red", "position": [0, 0, 2], "range": 4, "color": "#ff0000")"),
                          node(3, "light", R"("name": "Far", "position": [0, 0, 5], "range": 4)")},
                         highSun + ", " + litWorld + R"(, "fog": {"start": 5, "end": 25})");
    // (1 − (2 ÷ 4)²)² = 0.5625, and (10 − 5) ÷ (25 − 5) = 0.25.
    EXPECT_THAT(light.total, isNear({1.3625, 0.8, 0.8}, 1e-6));
    EXPECT_THAT(light.lamps, ElementsAre(FieldsAre(2, isNear({0.5625, 0, 0}, 1e-6))));
    EXPECT_THAT(sentencesOf(light), ElementsAre("Ambient light gives 0.2", "The sun gives 0.6",
                                                "The lamp Red, 2 away, gives 0.56 red, 0 green, 0 blue",
                                                "In all, its colour is multiplied by 1.36 red, 0.8 green, 0.8 blue",
                                                "At depth 10, fog replaces 25% of that colour"));
}

TEST(ExplainLight, NamesWhatShadesIt) {
    const std::string roof = R"("name": "Roof", "asset": "box", "position": [0, 5, 0])";
    const ExplainedLight light = lightInTheMiddle({sprite(1, wallCard), node(2, "model", roof)});
    EXPECT_EQ(light.shadedBy, 2);
    EXPECT_THAT(light.total, isNear(Vec3(0.2), 1e-6));
    EXPECT_THAT(sentencesOf(light), Contains("The sun gives none: this is in the shadow of Roof"));
    EXPECT_EQ(lightInTheMiddle({sprite(1, wallCard), node(2, "model", roof + R"(, "shadow": false)")}).shadedBy, 0);
}

TEST(ExplainLight, TakesTheNormalOfAModelsFace) {
    const std::string box = R"("asset": "box", "position": [0.1, -0.3, 0])";
    EXPECT_THAT(sentencesOf(lightInTheMiddle(
                    {node(1, "model", box), node(2, "light", R"("name": "Back", "position": [0, 0, -2])")})),
                IsSupersetOf({"The sun gives none: this face is turned away from it",
                              "The lamp Back gives none: it is behind this face"}));
    // Tipped back by 30°, the front has sin 30° of the sun.
    EXPECT_THAT(lightInTheMiddle({node(1, "model", box + R"(, "rotation": [-30, 0, 0], "scale": [3, 3, 0.1])")}).sun,
                isNear(Vec3(0.3), 1e-6));
}

TEST(ExplainLight, AGlowRaisesTheLight) {
    const ExplainedLight light = lightInTheMiddle({sprite(1, wallCard + R"(, "glow": 0.2)")});
    EXPECT_EQ(light.glow, 1);
    EXPECT_EQ(light.total, Vec3(1));
    EXPECT_EQ(lightInTheMiddle({sprite(1, wallCard + R"(, "glow": 0.2, "glowColor": "#ffff00")")}).glow, 0);
}

TEST(ExplainLight, SaysWhyLightDoesNotReachIt) {
    const auto why = [](const std::string& members) {
        return sentencesOf(lightInTheMiddle({sprite(1, wallCard + members)}));
    };
    EXPECT_THAT(why(R"(, "layer": 1)"), ElementsAre(EndsWith("the layer Signs is not lit")));
    EXPECT_THAT(why(R"(, "unlit": true)"), ElementsAre(EndsWith("it is set to Unlit")));
    EXPECT_THAT(why(R"(, "blend": "add")"), ElementsAre(EndsWith("it is additive")));
}

TEST(ExplainLight, IsSilentInASceneThatUsesNone) {
    Staged staged({node(1, "model", R"("asset": "box", "position": [0, -0.5, 0])"), camera()}, builtinModels);
    EXPECT_FALSE(explainPixel(staged.stage, staged.frame(), {400, 300}).at(0).light);
}

/// The later a lamp, the dimmer it is. Their ids start at 1001.
std::vector<std::string> cardAmongLamps(int count) {
    std::vector<std::string> nodes{sprite(1, wallCard), camera()};
    for (int index = 1; index <= count; ++index)
        nodes.push_back(
            node(1000 + static_cast<NodeId>(index), "light", R"("intensity": )" + std::to_string(200 - index)));
    return nodes;
}

std::vector<Finding> findingsFromTheFront(Staged& staged) {
    return checked(audit(staged.stage, {{0, 0}}));
}

TEST(LampAudit, FindsMoreThan64InView) {
    std::vector<std::string> nodes = cardAmongLamps(64);
    nodes.push_back(node(2000, "light", R"("position": [500, 0, 0])"));
    Staged within(sceneWithLight(nodes, litWorld));
    EXPECT_THAT(findingsFromTheFront(within), IsEmpty());

    Staged past(sceneWithLight(cardAmongLamps(66), litWorld));
    const std::vector<Finding> findings = findingsFromTheFront(past);
    ASSERT_THAT(findings, ElementsAre(Field(&Finding::kind, FindingKind::TooManyLamps)));
    EXPECT_THAT(findings[0].nodes, ElementsAre(1065, 1066));
    EXPECT_THAT(findings[0].message.str(), HasSubstr("has 66 lamps in view and draws only 64"));
    EXPECT_THAT(explainNode(past.stage, {}, past.scene.slotOf(1066)).at(0).reason.str(),
                HasSubstr("66 lamps are in view"));
    EXPECT_THAT(explainNode(past.stage, {}, past.scene.slotOf(1001)).at(0).reason.str(),
                EndsWith("lights what is within 5 of it"));
}

TEST(LampAudit, IgnoresACameraThatDrawsNothingLit) {
    std::vector<std::string> nodes = cardAmongLamps(66);
    nodes.push_back(node(101, "camera", R"("position": [0, 0, 10], "clear": "depth", "cullingMask": 2)"));
    Staged staged(sceneWithLight(nodes, litWorld));
    EXPECT_THAT(findingsFromTheFront(staged), SizeIs(1));
}

TEST(LampAudit, FindsLampsWithNothingToLightAndFixesThat) {
    Staged staged(sceneWithLight(cardAmongLamps(2), {}));
    const std::vector<Finding> findings = findingsFromTheFront(staged);
    ASSERT_THAT(findings, ElementsAre(Field(&Finding::kind, FindingKind::NothingLit)));
    EXPECT_THAT(findings[0].nodes, ElementsAre(1001, 1002));
    Transaction transaction(staged.scene);
    applyFix(transaction, findings[0].fixes.at(0));
    staged.update();
    EXPECT_THAT(findingsFromTheFront(staged), IsEmpty());

    std::vector<std::string> nodes = cardAmongLamps(2);
    nodes.push_back(node(2, "model", R"("asset": "box", "position": [4, 0, 2])"));
    Staged withModel(sceneWithLight(nodes, builtinModels));
    EXPECT_THAT(findingsFromTheFront(withModel), IsEmpty());
}

TEST(LampAudit, ALampInAFileCanBeMarkedAsIntended) {
    Staged staged(sceneWithLight({camera(), node(1, "light", R"("intended": "nothing-lit")")}, {}));
    EXPECT_THAT(findingsFromTheFront(staged), ElementsAre(Field(&Finding::intended, true)));
}

} // namespace
} // namespace standee::test
