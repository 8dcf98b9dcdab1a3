#include "render/gl/BatchOrder.h"
#include "render/gl/HeadlessContext.h"
#include "render/gl/Offscreen.h"
#include "render/plan/Trimmer.h"
#include "render/tests/Staged.h"

namespace standee::test {
namespace {

/// An opaque blot with a soft rim and a hole, in colours that change from texel to texel.
Image blot(glm::ivec2 size, std::mt19937& random) {
    Image image(size);
    const Vec2 hole = Vec2(size) * Vec2(random() % 100, random() % 100) / 100.;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const double rim = (0.52 - glm::length(Vec2(x, y) / Vec2(size) - 0.5)) * 12;
            const double alpha = glm::distance(Vec2(x, y), hole) < 2 ? 0 : std::clamp(rim, 0., 1.);
            image.at(x, y) = {static_cast<uint8_t>(random() % 64 + size.x * 3), static_cast<uint8_t>(x * 4),
                              static_cast<uint8_t>(y * 4), static_cast<uint8_t>(alpha * 255)};
        }
    return image;
}

std::vector<std::string> thicket(std::mt19937& random) {
    const auto among = [&random](const std::vector<std::string>& texts) { return texts[random() % texts.size()]; };
    const auto upTo = [&random](double most) { return formatNumber(static_cast<double>(random() % 997) / 997 * most); };
    std::vector nodes{camera(R"("position": [6, 3.1, 16], "rotation": [-)" + upTo(20) + ", 0, " +
                             among({"0", "0", "180"}) + among({"]", "]", R"(], "projection": "orthographic")"}))};
    if (random() % 2 == 0)
        nodes.push_back(node(99, "model", R"("asset": "box", "position": [6, 0, 7], "scale": [3, 2, 3])"));
    for (NodeId id = 101; id < 700; ++id)
        nodes.push_back(sprite(
            id, R"("position": [)" + upTo(12) + ", 0, " + upTo(15) + R"(], "asset": ")" + among({"a", "b", "c", "d"}) +
                    R"(", "scale": [)" + among({"1", "1", "0.01", "2", "-1"}) + R"(, 1, 1], "facing": ")" +
                    among({"screen", "upright", "fixed", "camera"}) + '"' +
                    among({"", "", "", R"(, "flipY": true)", R"(, "fill": 0.6)", R"(, "tint": "#ffffffc0")",
                           R"(, "blend": "add")", R"(, "order": 1)", R"(, "uprightDepth": true)", R"(, "onTop": true)",
                           R"(, "blend": "cutout", "sortGroup": true)", R"(, "repeat": [2, 1])"})));
    return nodes;
}

/// The same frame with each draw on its own, so that none is trimmed or joins a batch.
FramePlan oneByOne(const FramePlan& frame) {
    const Plan& whole = frame.cameras.at(0);
    FramePlan split{frame.size};
    for (size_t index = 0; index < whole.draws.size(); ++index) {
        split.cameras.push_back({whole.camera, whole.view, whole.time, {whole.draws[index]}});
        split.cameras.back().view.camera.clear = index == 0 ? Clear::Color : Clear::None;
    }
    return split;
}

TEST(Trimmer, WithBatchingChangesNoPixelOfARandomThicketByMoreThanRounding) {
    const auto context = HeadlessContext::create();
    ASSERT_TRUE(context);
    for (unsigned seed = 0; seed < 12; ++seed) {
        std::mt19937 random(seed);
        Staged staged(thicket(random),
                      R"("assets": [{"id": "box", "type": "model", "path": "builtin:box"},
                          {"id": "a", "type": "image", "path": "a.tga", "pixelsPerUnit": 32, "mipmaps": true},
                          {"id": "b", "type": "image", "path": "b.tga", "pixelsPerUnit": 32, "mipmaps": true},
                          {"id": "c", "type": "image", "path": "c.tga", "pixelsPerUnit": 16},
                          {"id": "d", "type": "image", "path": "d.tga", "pixelsPerUnit": 8, "filter": "nearest"}])",
                      {{"a.tga", blot({64, 64}, random)},
                       {"b.tga", blot({47, 59}, random)},
                       {"c.tga", blot({21, 30}, random)},
                       {"d.tga", blot({12, 12}, random)}});
        const FramePlan frame = staged.frame({.size = glm::ivec2(331, 200)});
        const auto target = Offscreen::create(SpritePath::Software);
        const auto pictureOf = [&](const FramePlan& plan) {
            EXPECT_TRUE((*target)->draw(staged.stage, plan));
            return (*target)->read();
        };
        const Image trimmed = pictureOf(frame), whole = pictureOf(oneByOne(frame));
        int worst = 0;
        for (size_t index = 0; index < whole.texels.size(); ++index) {
            const Color a = trimmed.texels[index], b = whole.texels[index];
            worst = std::max({worst, std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b)});
        }
        EXPECT_LE(worst, 2) << "seed " << seed;
    }
}

TEST(BatchOrder, AQuadJoinsAnEarlierBatchUnlessALaterOneOverlapsIt) {
    const auto square = [](float x, float w = 1) {
        return std::array<glm::vec4, 4>{{{x, 0, 0, w}, {x + 0.2, 0, 0, 1}, {x + 0.2, 0.2, 0, 1}, {x, 0.2, 0, 1}}};
    };
    BatchOrder order;
    order.reset({800, 600});
    EXPECT_EQ(order.place(7, square(-0.9F)), 0U);
    EXPECT_EQ(order.place(8, square(0)), 1U);
    EXPECT_EQ(order.place(7, square(0.5F)), 0U);
    EXPECT_EQ(order.place(8, square(0.5F)), 1U);
    EXPECT_EQ(order.place(7, square(0.1F)), 2U);
    EXPECT_EQ(order.place(8, square(-0.9F)), 1U);
    EXPECT_EQ(order.place(8, square(-0.9F, -1)), 3U) << "one that reaches behind the camera may cover anything";
}

TEST(Trimmer, DropsWhatIsHiddenOrCoversNoPixelAndCutsWhatIsHalfHidden) {
    std::vector nodes{flatCamera, sprite(1, R"("position": [0, 0, 5], "size": [2, 2])"),
                      sprite(2, R"("position": [0, 1, 1], "size": [1, 2])"),
                      sprite(3, R"("position": [3, 0, 1], "size": [0.004, 1])")};
    for (NodeId id = 101; id < 200; ++id)
        nodes.push_back(sprite(id, R"("position": [0, 0.5, 0])"));
    Staged staged(nodes);
    const Plan plan = staged.plan();
    Trimmer trimmer(1. / 256);
    const std::vector<TrimmedSprite> pieces = trimmer.trim(staged.stage, plan, plan.draws, false);
    ASSERT_EQ(pieces.size(), 2U);
    EXPECT_EQ(staged.scene[pieces[1].slot].id, 2U);
    EXPECT_THAT(Vec4(pieces[1].uv), isNearVector(Vec4(0, 0.5, 1, 1), 1e-6));
}

} // namespace
} // namespace standee::test
