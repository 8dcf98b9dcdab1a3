#include "render/check/Explain.h"
#include "render/gl/HeadlessContext.h"
#include "render/gl/Offscreen.h"
#include "render/tests/Staged.h"

namespace standee::test {
namespace {

using namespace testing;

/// Four units square, around its origin.
std::string card(NodeId id, const std::string& more = {}) {
    return sprite(id, R"("name": ")" + std::string(1, static_cast<char>('A' + id - 1)) +
                          R"(", "size": [4, 4], "pivot": [0.5, 0.5])" + (more.empty() ? "" : ", " + more));
}

const std::string twoLayers =
    R"("layers": [{"id": 0, "name": "World", "sort": "ground"}, {"id": 1, "name": "UI", "sort": "manual"}])";

std::string mainCamera(const std::string& more = R"("cullingMask": 3)") {
    return camera(R"("name": "Main", "position": [0, 0, 10], )" + more);
}

std::string laterCamera(const std::string& clear) {
    return node(101, "camera",
                R"("name": "HUD", "position": [0, 0, 10], "priority": 1, "cullingMask": 2, "clear": ")" + clear + '"');
}

std::vector<std::string> reasons(std::vector<std::string> nodes,
                                 const std::vector<std::string>& cameras = {mainCamera()}) {
    nodes.insert(nodes.end(), cameras.begin(), cameras.end());
    Staged staged(nodes, twoLayers);
    std::vector<std::string> said;
    for (const ExplainedHit& hit : explainPixel(staged.stage, staged.frame(), {400.5, 300.5}))
        said.push_back(hit.reason.str());
    return said;
}

TEST(ExplainPixel, GivesTheOneRuleWithItsNumbers) {
    const std::string nearer = R"("position": [0, 0, 0.4])", solid = R"("blend": "cutout")";
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{card(1, nearer), card(2)}, "both on World, sorted along the ground, 0.4 nearer"},
        {{card(2), card(1)}, "both on World, sorted along the ground, equally far, and later in the outliner"},
        {{card(1, R"("sortOffset": 1)"), card(2, nearer)},
         "both on World, sorted along the ground, 0.6 nearer, counting sort offsets of 1 and 0"},
        {{card(1, R"("order": 2)"), card(2, nearer)}, "both on World, order 2 against 0"},
        {{card(1, R"("layer": 1)"), card(2, nearer)}, "the layer UI is drawn after the layer World"},
        {{card(1, R"("onTop": true)"), card(2, R"("layer": 1)")}, "it is set to draw on top"},
        {{card(1, nearer + ", " + solid), card(2, R"("order": 9)")},
         "A is solid, so depth decides, 0.4 nearer at this pixel"},
        {{card(1), card(2, solid)}, "it lies on B, which is solid, and the depth bias lets it win"},
        {{card(1, R"("sortGroup": true, "order": -5)"), card(2, nearer + R"(, "parent": 1, "order": -1)")},
         "both in the sort group A, order 0 against -1"},
    };
    for (const auto& [nodes, rule] : cases)
        EXPECT_THAT(reasons(nodes), ElementsAre("A is in front of B: " + rule, "B has only the background behind it"));
}

TEST(ExplainPixel, KeepsTheDrawingOrderBehindASolid) {
    EXPECT_THAT(
        reasons({card(1, R"("blend": "cutout", "position": [0, 0, 2])"), card(2, R"("order": 1)"),
                 card(3, R"("position": [0, 0, 1])")}),
        ElementsAre(StartsWith("A is in front of B"), "B is in front of C: both on World, order 1 against 0", _));
}

TEST(ExplainPixel, FollowsWhatEachCameraClears) {
    const std::vector nodes{card(1, R"("blend": "cutout", "position": [0, 0, 1])"), card(2, R"("layer": 1)")};
    const std::string first = mainCamera(R"("cullingMask": 1)");
    EXPECT_THAT(reasons(nodes, {first, laterCamera("depth")}),
                ElementsAre("B is in front of A: the camera HUD draws after Main, with priority 1 against 0", _));
    EXPECT_THAT(reasons(nodes, {first, laterCamera("none")}),
                ElementsAre("A is in front of B: the camera HUD does not clear the depth that Main left", _));
    EXPECT_THAT(reasons(nodes, {first, laterCamera("color")}), ElementsAre("B has only the background behind it"));
}

/// Every node is opaque and has a colour of its own, whose red is its id.
Scene randomScene(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&random](unsigned count) { return random() % count; };
    const auto within = [&random](double radius) {
        std::uniform_real_distribution spread(-radius, radius);
        return Vec3{spread(random), spread(random), spread(random)};
    };
    const std::string clear = std::array{"depth", "none", "color"}.at(seed % 3);
    Scene scene = parse(sceneFile(
        {seed % 2 == 0 ? raisedCamera : flatCamera,
         node(101, "camera",
              R"("position": [2, 1, 9], "cullingMask": 2, "viewport": [0.5, 0, 0.5, 0.7], "clear": ")" + clear + '"')},
        R"("layers": [{"id": 2, "name": "A", "sort": "y"}, {"id": 0, "name": "B", "sort": "ground"}, {"id": 1, "name": "C"}],
           "assets": [{"id": "box", "type": "model", "path": "builtin:box"},
                      {"id": "a", "type": "image", "path": "a.tga", "filter": "nearest"}])"));
    Transaction transaction(scene);
    for (NodeId id = 1; id <= 30; ++id) {
        const Color tint{static_cast<uint8_t>(id), 200, 0};
        Node made = Node::named("", Sprite{.asset = below(2) == 0 ? "a" : "",
                                           .size = Vec2(2) + Vec2(within(1)),
                                           .tilt = 30. * below(2),
                                           .tint = tint,
                                           .blend = below(3) == 0 ? Blend::Cutout : Blend::Alpha,
                                           .facing = static_cast<Facing>(below(5)),
                                           .flipX = below(2) == 0,
                                           .onTop = below(12) == 0});
        if (below(6) == 0)
            made.payload = Payload(Model{"box", tint, true});
        made.id = id;
        made.parent = below(4) == 0 ? below(id) : 0;
        made.position = within(made.parent == 0 ? 3 : 1);
        made.rotation = within(70);
        made.layer = below(3);
        made.order = static_cast<int32_t>(below(5) / 4);
        made.sortGroup = below(5) == 0;
        transaction.add(made);
    }
    transaction.commit();
    return scene;
}

TEST(Explain, AgreesWithWhatIsDrawnInSeededScenes) {
    const auto context = HeadlessContext::create();
    ASSERT_TRUE(context) << context.error().str();
    const auto target = Offscreen::create();
    ASSERT_TRUE(target);
    const Image ring = imageOf({{white, white, transparent}, {white, transparent, white}, {white, white, white}});
    int compared = 0;
    for (unsigned seed = 0; seed < 24; ++seed) {
        Staged staged(randomScene(seed), {{"a.tga", ring}});
        const FrameRequest request{.size = glm::ivec2(320, 240), .orbit = seed * 37.};
        const FramePlan frame = staged.frame(request);
        ASSERT_TRUE((*target)->draw(staged.stage, frame));
        const Image drawn = (*target)->read();
        std::map<NodeId, int> pixels;
        for (const Color& color : drawn.texels)
            ++pixels[color.r];
        for (int y = 1; y < 239; y += 7)
            for (int x = 1; x < 319; x += 7) {
                // On an edge the driver may round either way.
                const Color color = drawn.at(x, y);
                if (drawn.at(x - 1, y) != color || drawn.at(x + 1, y) != color || drawn.at(x, y - 1) != color ||
                    drawn.at(x, y + 1) != color)
                    continue;
                const auto hits = explainPixel(staged.stage, frame, {x + 0.5, y + 0.5});
                ASSERT_EQ(hits.empty() ? 0 : hits[0].node, color.r) << "seed " << seed << " at " << x << ", " << y;
                compared += hits.size() > 1 ? 1 : 0;
            }
        for (NodeId id = 1; id <= 30; ++id) {
            const auto verdicts = explainNode(staged.stage, request, staged.scene.slotOf(id));
            if (pixels[id] == 0 || pixels[id] > 40) {
                EXPECT_EQ(std::ranges::count(verdicts, Visibility::Seen, &Verdict::visibility) > 0, pixels[id] > 0)
                    << "seed " << seed << ": " << verdicts[0].reason.str() << "; " << verdicts[1].reason.str();
            }
        }
    }
    EXPECT_GT(compared, 3000) << "pixels with something behind the front node";
}

struct Absence {
    std::vector<std::string> nodes;
    Visibility visibility;
    std::string why;
    bool mendable = true;
};

TEST(ExplainNode, SaysWhyItIsNotSeenAndMendsWhatIsObvious) {
    const std::string main = mainCamera();
    // clang-format off
    const std::vector<Absence> cases{
        {{main, card(1, R"("visible": false)")}, Visibility::Hidden, "it is hidden"},
        {{main, card(1, R"("parent": 2)"), node(2, "group", R"("name": "Props", "visible": false)")}, Visibility::Hidden, "it is hidden by its ancestor Props"},
        {{mainCamera(R"("visible": false)"), card(1)}, Visibility::CameraOff, "the camera is hidden"},
        {{mainCamera(R"("cullingMask": 2)"), card(1)}, Visibility::Masked, "its layer World is not in the camera's mask"},
        {{main, card(1, R"("position": [-20, 0, 0])")}, Visibility::Outside, "it is outside the view, to the left", false},
        {{main, card(1, R"("position": [0, 0, 13])")}, Visibility::Outside, "it is 3 behind the camera", false},
        {{mainCamera(R"("near": 12)"), card(1)}, Visibility::BeforeNear, "it is at depth 10, before the near plane at 12"},
        {{mainCamera(R"("far": 8)"), card(1)}, Visibility::PastFar, "it is at depth 10, past the far plane at 8"},
        {{main, card(1, R"("rotation": [0, 90, 0])")}, Visibility::EdgeOn, "it is edge-on"},
        {{main, card(1, R"("rotation": [-90, 0, 0])")}, Visibility::EdgeOn, "it is edge-on"},
        {{main, card(1, R"("tint": "#ffffff00")")}, Visibility::Transparent, "its tint makes it fully transparent"},
        {{main, card(1, R"("tint": "#ffffff40", "blend": "cutout")")}, Visibility::Transparent, "its tint makes it fully transparent"},
        {{main, card(1, R"("scale": [0, 1, 1])")}, Visibility::TooSmall, "its size or scale is 0", false},
        {{main, card(1), card(2, R"("position": [0, 0, 1])")}, Visibility::Covered, "it is covered by B", false},
        {{main, card(1), laterCamera("color")}, Visibility::Wiped, "the later camera HUD wipes it by clearing the colour"},
    };
    // clang-format on
    for (const Absence& each : cases) {
        Staged staged(each.nodes, twoLayers);
        const auto verdict = [&staged] { return explainNode(staged.stage, {}, staged.scene.slotOf(1)).at(0); };
        const Verdict before = verdict();
        EXPECT_EQ(before.visibility, each.visibility) << each.why;
        EXPECT_EQ(before.reason.str(), "Main does not see A: " + each.why);
        Transaction transaction(staged.scene);
        applyFix(transaction, before.fix);
        staged.update();
        EXPECT_EQ(verdict().reason.str() == "Main sees A", each.mendable) << each.why;
    }
}

TEST(ExplainNode, SaysHowMuchIsCoveredAndLeavesTheHudsMaskAlone) {
    Staged staged({mainCamera(), laterCamera("depth"), card(1), card(2, R"("position": [2, 0, 0])")}, twoLayers);
    const std::vector<Verdict> verdicts = explainNode(staged.stage, {}, staged.scene.slotOf(1));
    EXPECT_THAT(verdicts.at(0).reason.str(), MatchesRegex("Main sees A, though (49|50)% of it is behind B"));
    EXPECT_EQ(verdicts.at(1).visibility, Visibility::Masked);
    EXPECT_FALSE(verdicts.at(1).fix);
}

} // namespace
} // namespace standee::test
