#include "render/tests/Pixels.h"

namespace standee::test {
namespace {

/// The first and last column and row in which a colour is found, and how many pixels have it.
struct Area {
    int left = 0, right = -1, top = 0, bottom = -1;
    int count = (right - left + 1) * (bottom - top + 1);
    bool operator==(const Area&) const = default;
};

void PrintTo(const Area& area, std::ostream* out) {
    *out << area.count << " in columns " << area.left << " to " << area.right << ", rows " << area.top << " to "
         << area.bottom;
}

Area areaOf(const Image& image, Color color) {
    Area area;
    for (int y = 0; y < image.size.y; ++y)
        for (int x = 0; x < image.size.x; ++x)
            if (isWithinOne(image.at(x, y), color))
                area = area.count == 0
                           ? Area{x, x, y, y}
                           : Area{std::min(area.left, x), std::max(area.right, x), area.top, y, area.count + 1};
    return area;
}

/// Red, green, blue and white, from the top left, as the asset "a": 2 × 2 units with its pivot in the middle.
const Staged::Images quarters{{"a.tga", imageOf({{red, green}, {blue, white}})}};
const std::string sharpAsset = imageAsset(R"("pixelsPerUnit": 1, "pivot": [0.5, 0.5], "filter": "nearest")");

TEST_P(Pixels, S7_ConstantSizeIsTheSameUnderEveryCamera) {
    for (const std::string& viewer :
         {camera(), camera(R"("position": [0, 0, 10], "fov": 90)"), camera(R"("position": [0, 0, 50])"), flatCamera}) {
        const Image image = draw({viewer, sprite(1, R"("facing": "screen", "constantSize": true, "size": [32, 32])")});
        EXPECT_EQ(areaOf(image, white), (Area{384, 415, 268, 299})) << viewer;
    }
}

TEST_P(Pixels, S8_UprightDepthKeepsALeaningSpriteOutOfTheWall) {
    const std::string wall = node(2, "model", R"("asset": "box", "position": [0, 0, -1], "scale": [4, 4, 1])");
    for (const std::string blend : {"alpha", "cutout"}) {
        const std::string hero = R"("facing": "screen", "size": [1, 2], "tint": "#ff0000", "blend": ")" + blend + '"';
        const Area alone = areaOf(draw({raisedCamera, sprite(1, hero)}), red);
        EXPECT_EQ(areaOf(draw({raisedCamera, wall, sprite(1, hero + R"(, "uprightDepth": true)")}, builtinModels), red),
                  alone);
        const Area sunk = areaOf(draw({raisedCamera, wall, sprite(1, hero)}, builtinModels), red);
        EXPECT_GT(sunk.top, alone.top + 20);
        EXPECT_EQ(sunk.bottom, alone.bottom);
    }
}

TEST_P(Pixels, S14_AShadowOnTheFloorHasNoStripes) {
    const std::string shadow = R"("rotation": [-90, 0, 0], "size": [3, 3], "tint": )";
    const std::string floor = node(2, "model", R"("asset": "plane", "unlit": true, "scale": [20, 1, 20])");
    for (const std::string& viewer :
         {raisedCamera, camera(R"("position": [3, 1, 9], "rotation": [-5, 17, 0])"),
          camera(R"("position": [40, 60, 70], "rotation": [-37, 30, 0])"),
          camera(R"("position": [7, 8, 7], "rotation": [-35, 45, 0], "projection": "orthographic")")}) {
        const Area whole = areaOf(draw({viewer, sprite(1, shadow + R"("#ff0000")")}), red);
        ASSERT_GT(whole.count, 100);
        EXPECT_EQ(areaOf(draw({viewer, floor, sprite(1, shadow + R"("#00000080")")}, builtinModels), {127, 127, 127}),
                  whole)
            << viewer;
    }
}

TEST_P(Pixels, S18_ViewportsMeetWithoutAGap) {
    Staged staged({node(1, "camera", R"("viewport": [0, 0, 0.5, 1], "background": "#ff0000")"),
                   node(2, "camera", R"("viewport": [0.5, 0, 0.5, 1], "background": "#0000ff")"),
                   node(3, "camera", R"("viewport": [0, 0, 0, 1], "background": "#00ff00")")});
    const Image image = draw(staged, {.size = glm::ivec2(801, 600)});
    EXPECT_EQ(areaOf(image, red), (Area{0, 400, 0, 599}));
    EXPECT_EQ(areaOf(image, blue), (Area{401, 800, 0, 599}));
}

TEST_P(Pixels, S19_TheCoinStaysInItsCorner) {
    Staged staged(parse(exampleScene));
    for (const glm::ivec2 size : {glm::ivec2(800, 600), glm::ivec2(1280, 720)})
        EXPECT_EQ(areaOf(draw(staged, {.size = size}), {255, 215, 0}), (Area{16, 31, 24, 39}));
}

TEST_P(Pixels, S25_ATurnedAndTrimmedFrameStandsUpright) {
    // Stored clockwise, so the upright picture's left half is on top.
    Staged staged(
        {camera(R"("position": [0, 4, 10], "projection": "orthographic", "height": 60)"), sprite(1, R"("asset": "a")")},
        imageAsset(R"("pixelsPerUnit": 1, "filter": "nearest", "frames": [{"name": "f", "rect": [0, 0, 2, 4],
                                "turned": "cw", "canvas": [8, 8], "trim": [1, 2]}])"),
        {{"a.tga", imageOf({{green, red}, {green, red}, {blue, blue}, {blue, blue}})}});
    EXPECT_THAT(staged.quad(), spans({-4, 0, 0}, {4, 8, 0}));
    Image image = draw(staged);
    EXPECT_EQ(areaOf(image, red), (Area{370, 389, 280, 289}));
    EXPECT_EQ(areaOf(image, green), (Area{370, 389, 290, 299}));
    EXPECT_EQ(areaOf(image, blue), (Area{390, 409, 280, 299}));
    staged.edit(1, [](Node& each) { each.edit<Sprite>().flipX = true; });
    image = draw(staged);
    EXPECT_EQ(areaOf(image, blue), (Area{390, 409, 280, 299}));
    EXPECT_EQ(areaOf(image, red), (Area{410, 429, 280, 289}));
}

TEST_P(Pixels, S26_FilteringLeavesNoDarkRim) {
    const auto over = [this](const std::string& background) {
        return draw({camera(R"("position": [0, 0, 10], "background": )" + background),
                     sprite(1, R"("asset": "a", "size": [4, 4])")},
                    imageAsset(R"("filter": "linear")"), {{"a.tga", imageOf({{white, transparent}})}});
    };
    EXPECT_EQ(areaOf(over(R"("#ffffff")"), white), (Area{0, 799, 0, 599}));
    EXPECT_NEAR(over(R"("#000000")").at(400, 200).r, 127, 3) << "halfway between the two texels";
}

TEST_P(Pixels, AFrameStartsOpaqueBlackAndViewportsCountFromTheBottom) {
    const Image image = draw({camera(R"("viewport": [0, 0, 1, 0.25], "background": "#ff0000")")});
    EXPECT_EQ(areaOf(image, red), (Area{0, 799, 450, 599}));
    EXPECT_EQ(areaOf(draw({}), black), (Area{0, 799, 0, 599}));
}

TEST_P(Pixels, ImagesAreUprightAndSeenFromBothSides) {
    Staged staged({flatCamera, sprite(1, R"("asset": "a")")}, sharpAsset, quarters);
    const Image front = draw(staged);
    EXPECT_EQ(areaOf(front, red), (Area{300, 399, 200, 299}));
    EXPECT_EQ(areaOf(front, white), (Area{400, 499, 300, 399}));
    EXPECT_EQ(areaOf(draw(staged, {.orbit = 180}), red), (Area{400, 499, 200, 299}));
}

TEST_P(Pixels, FillCutsTheImageAndRepeatTilesItFromTheBottomLeft) {
    const Image filled = draw({flatCamera, sprite(1, R"("asset": "a", "fill": 0.75)")}, sharpAsset, quarters);
    EXPECT_EQ(areaOf(filled, green), (Area{400, 449, 200, 299}));
    const Image tiled = draw({flatCamera, sprite(1, R"("asset": "a", "repeat": [2, 0.5])")}, sharpAsset, quarters);
    EXPECT_EQ(areaOf(tiled, blue), (Area{300, 449, 200, 399, 100 * 200}));
    EXPECT_EQ(areaOf(tiled, white), (Area{350, 499, 200, 399, 100 * 200}));
}

TEST_P(Pixels, AFrameNeverPicksUpColourFromItsNeighbours) {
    Image sheet({12, 12}, red);
    for (int y = 4; y < 8; ++y)
        for (int x = 4; x < 8; ++x)
            sheet.at(x, y) = green;
    for (const std::string mipmaps : {"false", "true"}) {
        const Image image =
            draw({flatCamera, sprite(1, R"("asset": "a", "frame": "other", "position": [-3, 0, 0])"),
                  sprite(2, R"("asset": "a", "size": [1, 1])"),
                  sprite(3, R"("asset": "a", "size": [1, 1], "position": [1, 0, 0], "repeat": [70, 70])")},
                 imageAsset(R"("frames": [{"name": "f", "rect": [4, 4, 4, 4]}, {"name": "other", "rect": [0, 0, 4, 4]}],
                          "mipmaps": )" +
                            mipmaps),
                 {{"a.tga", sheet}});
        EXPECT_EQ(areaOf(image, green), (Area{350, 549, 200, 299})) << mipmaps;
    }
}

TEST_P(Pixels, MipmapsAverageTheStoredValues) {
    Image checks({64, 64}, black);
    for (int y = 0; y < 64; ++y)
        for (int x = y % 2; x < 64; x += 2)
            checks.at(x, y) = white;
    const Image image = draw({flatCamera, sprite(1, R"("asset": "a", "size": [0.1, 0.1])")},
                             imageAsset(R"("mipmaps": true)"), {{"a.tga", checks}});
    EXPECT_EQ(areaOf(image, {128, 128, 128}), (Area{395, 404, 290, 299}));
}

TEST_P(Pixels, BlendModesWorkOnStoredValues) {
    const auto blended = [this](const std::string& members) {
        return middleOf({camera(R"("position": [0, 0, 10], "background": "#204080")"), sprite(1, members)});
    };
    EXPECT_THAT(blended(R"("tint": "#ff000080")"), isAbout(Color{144, 32, 64}));
    EXPECT_THAT(blended(R"("tint": "#ff000080", "blend": "add")"), isAbout(Color{160, 64, 128}));
    EXPECT_THAT(blended(R"("tint": "#ff000080", "blend": "cutout")"), isAbout(red));
    EXPECT_EQ(blended(R"("tint": "#ff00007f", "blend": "cutout")"), (Color{32, 64, 128}));
    EXPECT_THAT(blended(R"("tint": "#ff000033", "blend": "cutout", "alphaCutoff": 0.2)"), isAbout(red));
}

TEST_P(Pixels, OnlyTheSolidPassWritesDepthAndOnlyTheTopPassIgnoresIt) {
    const auto winner = [this](const std::string& front, const std::string& back) {
        return middleOf({camera(), sprite(1, R"("tint": "#ff0000", "position": [0, 0, 1], )" + front),
                         sprite(2, R"("tint": "#0000ff", "order": 1, )" + back)});
    };
    EXPECT_EQ(winner(R"("blend": "alpha")", R"("blend": "alpha")"), blue);
    EXPECT_EQ(winner(R"("blend": "cutout")", R"("blend": "alpha")"), red);
    EXPECT_EQ(winner(R"("blend": "cutout")", R"("blend": "cutout")"), red);
    EXPECT_EQ(winner(R"("blend": "cutout")", R"("onTop": true)"), blue);
    EXPECT_EQ(
        middleOf({camera(), sprite(1, R"("blend": "cutout")"), sprite(2, R"("blend": "cutout", "tint": "#0000ff")")}),
        blue)
        << "equal depths pass";
}

TEST_P(Pixels, EachClearModeWipesWhatItSays) {
    const auto drawn = [this](const std::string& clear) {
        const Image image =
            draw({node(9, "camera",
                       R"("position": [0, 0, 10], "priority": 1, "cullingMask": 2, "background": "#00ff00",
                                  "clear": )" +
                           clear),
                  camera(R"("position": [0, 0, 10], "cullingMask": 1, "background": "#ffffff")"),
                  sprite(1, R"("blend": "cutout", "tint": "#ff0000")"),
                  sprite(2, R"("layer": 1, "tint": "#0000ff", "position": [0, 0, -1])")},
                 R"("layers": [{"id": 0, "name": "World"}, {"id": 1, "name": "UI"}])");
        return std::pair(image.at(400, 290), image.at(0, 0));
    };
    EXPECT_EQ(drawn(R"("color")"), std::pair(blue, green));
    EXPECT_EQ(drawn(R"("depth")"), std::pair(blue, white));
    EXPECT_EQ(drawn(R"("none")"), std::pair(red, white));
}

TEST_P(Pixels, ASpriteOnTheNearPlaneIsDrawn) {
    EXPECT_EQ(middleOf({camera(R"("projection": "orthographic", "near": 0)"), sprite(1)}), white);
}

TEST_P(Pixels, ModelsAreLitByTheScenesLight) {
    const auto front = [this](const std::string& members, const std::string& light = {}) {
        return middleOf({camera(), node(1, "model", R"("asset": "box", )" + members)}, builtinModels + light);
    };
    // 0x66 + 0x99 · 2/√14 is 183.8.
    EXPECT_THAT(front(R"("tint": "#ff8000")"), isAbout(Color{184, 92, 0}));
    EXPECT_THAT(front(R"("scale": [3, 1, -0.5])"), isAbout(Color{184, 184, 184}));
    EXPECT_EQ(front(R"("tint": "#ff8000", "unlit": true)"), (Color{255, 128, 0}));
    EXPECT_THAT(front(R"("unlit": false)", R"(, "light": {"direction": [0, 0, 5], "ambient": "#102030"})"),
                isAbout(Color{16, 32, 48}));
    EXPECT_THAT(front(R"("unlit": false)", R"(, "light": {"direction": [0, 0, -5], "color": "#400000"})"),
                isAbout(Color{166, 102, 102}));
}

TEST_P(Pixels, ManySpritesOfManyImagesTakeFewDrawCalls) {
    // One sprite for each pixel of 200 × 100, with 600 images in turn: more than one layer of the atlas holds.
    Header header;
    Staged::Images images;
    const auto colorOf = [](int index) {
        return Color{static_cast<uint8_t>(index % 600), static_cast<uint8_t>(index % 600 / 256), 200};
    };
    for (int index = 0; index < 600; ++index) {
        const std::string name = std::to_string(index);
        header.assets.emplace_back(Asset{.id = name, .path = name});
        images.emplace(name, Image({90 + index % 20, 90 + index % 7}, colorOf(index)));
    }
    std::vector<Node> nodes{Node::named("", Camera{.projection = Projection::Orthographic, .sizing = Sizing::Pixels})};
    nodes[0].id = 1'000'000;
    nodes[0].position = {100, 50, 10};
    Image expected({200, 100});
    for (int index = 0; index < 20'000; ++index) {
        const int column = index % 200, row = index / 200;
        Node& each = nodes.emplace_back(
            Node::named("", Sprite{.asset = std::to_string(index % 600), .size = Vec2(1), .pivot = Vec2(0)}));
        each.id = index + 1;
        each.position = {column, 99 - row, 0};
        expected.at(column, row) = colorOf(index);
    }
    Staged staged(Scene(header, nodes), images);
    EXPECT_TRUE(draw(staged, {.size = expected.size}) == expected);
    EXPECT_EQ(stats.drawn, 20'000U);
    EXPECT_LE(stats.drawCalls, 4U);
}

TEST_P(Pixels, AReplacedImageShowsAtOnce) {
    Staged staged({flatCamera, sprite(1, R"("asset": "a")")}, sharpAsset, quarters);
    EXPECT_EQ(draw(staged).at(350, 250), red);
    staged.assets.forget(staged.folder.write("a.tga", tgaFile(Image({2, 2}, blue))));
    staged.update();
    EXPECT_EQ(draw(staged).at(350, 250), blue);
}

TEST_P(Pixels, EditingOneAssetUploadsThatOneAlone) {
    const std::string assets = R"("assets": [{"id": "a", "type": "image", "path": "a.tga", "pixelsPerUnit": 2},
        {"id": "b", "type": "image", "path": "b.tga", "pixelsPerUnit": 2},
        {"id": "c", "type": "image", "path": "c.tga", "pixelsPerUnit": 2, "mipmaps": true},
        {"id": "d", "type": "image", "path": "d.tga", "pixelsPerUnit": 2, "mipmaps": true},
        {"id": "box", "type": "model", "path": "builtin:box"}])";
    const std::vector<std::string> names{"a", "b", "c", "d"};
    std::vector<std::string> nodes{flatCamera, node(9, "model", R"("asset": "box", "position": [0, -2, 0])")};
    Staged::Images images;
    for (size_t index = 0; index < names.size(); ++index) {
        nodes.push_back(sprite(index + 1, R"("asset": ")" + names[index] + R"(", "position": [)" +
                                              std::to_string(index) + ", 0, 0]"));
        images.emplace(names[index] + ".tga", Image({2, 2}, red));
    }
    Staged staged(nodes, assets, images);
    draw(staged);
    EXPECT_EQ(stats.uploads, 6U) << "four images, the box, and its white texture";

    std::vector<Color> expected(names.size(), red);
    std::mt19937 random(1);
    for (int step = 0; step < 24; ++step) {
        const size_t edited = random() % names.size();
        expected[edited] = {0, static_cast<uint8_t>(step * 10), 255};
        staged.assets.forget(staged.folder.write(names[edited] + ".tga", tgaFile(Image({2, 2}, expected[edited]))));
        staged.update();
        const Image image = draw(staged);
        EXPECT_EQ(stats.uploads, 1U);
        for (size_t index = 0; index < names.size(); ++index)
            ASSERT_EQ(image.at(400 + 100 * static_cast<int>(index), 250), expected[index]) << "step " << step;
    }
}

INSTANTIATE_TEST_SUITE_P(On, Pixels, bothPaths, nameOfPath);

} // namespace
} // namespace standee::test
