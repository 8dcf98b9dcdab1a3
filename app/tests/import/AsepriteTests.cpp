#include "app/codecs/AsepriteBlending.h"
#include "app/import/Grid.h"
#include "app/tests/import/AsepriteWriter.h"
#include "app/tests/import/Importing.h"
#include "core/base/Files.h"

namespace standee::test {
namespace {

class Aseprite : public Import {
protected:
    static constexpr Color none{0, 0, 0, 0}, pale{250, 240, 230};

    Asset imported(const ase::FileOptions& options, const std::vector<Names>& frames) {
        return add(folder.write("a" + std::to_string(++fileCount) + ".aseprite", ase::file(options, frames)));
    }
    std::vector<Color> drawn(const ase::FileOptions& options, const Names& chunks) {
        return picture(imported(options, {chunks})).texels;
    }
    std::string refused(const ase::FileOptions& options, const std::vector<Names>& frames) const {
        return refusal("bad.aseprite", ase::file(options, frames));
    }
    Names warningsOf(const ase::FileOptions& options, const Names& chunks) const {
        return sentences(readArt(folder.write("w.aseprite", ase::file(options, {chunks})))->warnings);
    }

    /// A file with something of every kind.
    static std::string assortment() {
        return ase::file(
            {.size = {4, 2}, .flags = 3},
            {{ase::palette({red, green}), ase::tileset({red, green, blue, pale}), ase::layer({.type = 1}),
              ase::layer({.level = 1, .mode = 12}), ase::layer({.type = 2}), ase::dot(1, red),
              ase::tilemap({.layer = 2}, {1, 0}), ase::tag("t", 0, 1, 2, 3), ase::slice("s", {{0, 0, 0, 1, 1, 1, 1}})},
             {ase::cel({.layer = 1}, 1, ase::packed(2, {0}))}});
    }

    int fileCount = 0;
};

TEST_F(Aseprite, EachColourModeGivesItsColours) {
    EXPECT_THAT(drawn({.size = {2, 1}, .depth = 16}, {ase::layer(), ase::image({}, {2, 1}, "\x10\xff\x20\x80")}),
                ElementsAre(Color{16, 16, 16}, Color{32, 32, 32, 128}));
    const ase::FileOptions indexed{.size = {2, 1}, .depth = 8, .transparentIndex = 1};
    const std::string indices = ase::image({}, {2, 1}, "\2\1"), colors = ase::palette({red, green, {0, 0, 255, 9}});
    EXPECT_THAT(drawn(indexed, {colors, ase::layer(), indices}), ElementsAre(Color{0, 0, 255, 9}, none));
    const std::string packets = ase::packed(2, {1}) + ase::packed(1, {1, 2, 1, 2, 3, 63, 0, 0});
    EXPECT_THAT(drawn(indexed, {ase::chunk(4, packets), ase::layer({.flags = 9}), indices}),
                ElementsAre(Color{63, 0, 0}, Color{1, 2, 3}))
        << "a background has no transparent index";
    EXPECT_THAT(drawn(indexed, {ase::chunk(0x11, packets), ase::layer(), indices}), ElementsAre(red, none));
    const Asset cycling = imported(indexed, {{colors, ase::layer(), indices},
                                             {ase::palette({red, red, pale}), ase::cel({}, 1, ase::packed(2, {0}))}});
    EXPECT_THAT(picture(cycling, "1").texels, ElementsAre(pale, none));
}

TEST_F(Aseprite, CelsAreRawOrLinkedAndAreClippedToTheCanvas) {
    const std::string raw = ase::packed(2, {2, 2}) + ase::rgba({red, green, blue, pale});
    const Asset asset = imported({.size = {2, 1}}, {{ase::layer(), ase::cel({.x = -1, .y = -1}, 0, raw)},
                                                    {},
                                                    {ase::cel({.x = 1, .opacity = 100}, 1, ase::packed(2, {0}))}});
    EXPECT_THAT(picture(asset, "0").texels, ElementsAre(pale, none));
    EXPECT_THAT(picture(asset, "1").texels, ElementsAre(none, none));
    EXPECT_THAT(picture(asset, "2").texels, ElementsAre(none, Color{255, 0, 0, 100}));
}

TEST_F(Aseprite, HiddenAndReferenceLayersAreNotDrawn) {
    EXPECT_THAT(drawn({}, {ase::layer(), ase::layer({.flags = 0, .type = 1}), ase::layer({.level = 1}),
                           ase::layer({.flags = 65}), ase::layer({.flags = 0, .mode = 99}), ase::dot(0, red),
                           ase::dot(2, green), ase::dot(3, blue), ase::dot(4, pale)}),
                ElementsAre(red));
}

TEST_F(Aseprite, AZIndexCountsLayersAndBreaksTies) {
    const auto top = [this](int z) {
        return drawn({}, {ase::layer(), ase::layer({.type = 1}), ase::layer({.level = 1}), ase::dot(0, red, z),
                          ase::dot(2, green)})[0];
    };
    EXPECT_EQ(top(1), green);
    EXPECT_EQ(top(2), red);
}

TEST_F(Aseprite, AGroupHasAnOpacityOnlyWhereTheFileComposesGroups) {
    const Names chunks{ase::layer({.type = 1, .opacity = 128}), ase::layer({.level = 1}), ase::layer({.level = 1}),
                       ase::dot(1, red), ase::dot(2, green)};
    EXPECT_THAT(drawn({}, chunks), ElementsAre(green));
    EXPECT_THAT(drawn({.flags = 3}, chunks), ElementsAre(Color{0, 255, 0, 128}));
    EXPECT_THAT(drawn({.flags = 0}, {ase::layer({.opacity = 0}), ase::dot(0, red)}), ElementsAre(red));
}

TEST_F(Aseprite, TilesAreFlippedAlongTheDiagonalFirst) {
    const Color a = red, b = green, c = blue, d = pale;
    const auto tile = [&](int64_t cell) {
        return drawn({.size = {2, 2}},
                     {ase::tileset({a, b, c, d}), ase::layer({.type = 2}), ase::tilemap({.x = -2}, {0, cell})});
    };
    EXPECT_THAT(tile(0), ElementsAre(none, none, none, none));
    EXPECT_THAT(tile(1), ElementsAre(a, b, c, d));
    EXPECT_THAT(tile(1 | ase::flipX), ElementsAre(b, a, d, c));
    EXPECT_THAT(tile(1 | ase::flipY), ElementsAre(c, d, a, b));
    EXPECT_THAT(tile(1 | ase::flipDiagonal), ElementsAre(a, c, b, d));
    EXPECT_THAT(tile(1 | ase::flipDiagonal | ase::flipX), ElementsAre(c, a, d, b)) << "a quarter turn clockwise";
}

TEST_F(Aseprite, EachBlendModeFollowsItsFormula) {
    // From the formulas of W3C's Compositing and Blending, and for the last three their names.
    const std::vector<Vec3> expected{
        {60, 140, 220},       {47.1, 54.9, 34.5},  {212.9, 185.1, 225.5}, {170.9, 109.8, 69}, {60, 100, 40},
        {200, 140, 220},      {255, 221.7, 255},   {21.3, 0, 5.8},        {94.1, 115.2, 196}, {177.2, 105.9, 84},
        {140, 40, 180},       {165.9, 130.2, 191}, {58.6, 138.6, 218.6},  {200, 100, 40},     {58.6, 138.6, 218.6},
        {201.4, 101.4, 41.4}, {255, 240, 255},     {140, 0, 0},           {255, 182.1, 46.4}};
    for (int mode = 0; const Vec3& color : expected) {
        const Color got = drawn({}, {ase::layer(), ase::layer({.mode = mode}), ase::dot(0, {200, 100, 40}),
                                     ase::dot(1, {60, 140, 220})})[0];
        EXPECT_THAT(Vec3(got.r, got.g, got.b), isNear(color, 1.5)) << mode;
        ++mode;
    }
}

TEST(AsepriteBlending, NoModeChangesAlphaOrActsOnAClearBackdrop) {
    std::mt19937 random(1);
    const auto color = [&random] { return std::bit_cast<Color>(static_cast<uint32_t>(random()) | 1U << 24); };
    for (int round = 0; round < 5000; ++round) {
        const auto mode = static_cast<aseprite::BlendMode>(round % 19);
        const Color under = color(), over = color();
        EXPECT_NEAR(aseprite::blended(under, over, mode, 255).a, under.a + over.a - under.a * over.a / 255., 0.51);
        EXPECT_EQ(aseprite::blended({9, 9, 9, 0}, over, mode, 255), over);
        EXPECT_EQ(aseprite::blended(under, over, mode, 0), under);
    }
}

TEST_F(Aseprite, TagsBecomeClipsWithTheirDirectionsAndRepeats) {
    const Asset asset = imported({}, {{ase::tag("go", 0, 1), ase::tag("back", 1, 9, 1, 2), ase::tag("sway", 0, 2, 2),
                                       ase::tag("go", 0, 2, 3, 2), ase::tag("caf\xe9", 0, 0)},
                                      {},
                                      {}});
    ASSERT_THAT(listOf(asset.clips, &Clip::name), ElementsAre("go", "back", "sway", "go (2)", "caf\uFFFD"));
    EXPECT_THAT(asset.clips[0].durations, ElementsAre(100, 110));
    EXPECT_EQ(asset.clips[1].directions[0], (Names{"2", "1", "2", "1"}));
    EXPECT_FALSE(asset.clips[1].loop);
    EXPECT_EQ(asset.clips[2].directions[0], (Names{"0", "1", "2", "1"}));
    EXPECT_TRUE(asset.clips[2].loop);
    EXPECT_EQ(asset.clips[3].directions[0], (Names{"2", "1", "0", "1", "2"}));
    EXPECT_THAT(imported({}, {{}, {}}).clips.at(0).directions, ElementsAre(Names{"0", "1"}));
}

TEST_F(Aseprite, ASliceGivesThePivotFromEachKeyOn) {
    const std::string moving = ase::slice("feet", {{1, 1, 2, 2, 2, 1, 4}, {3, 0, 0, 0, 0, 0, 0}});
    const Asset asset = imported({.size = {4, 8}}, {{moving}, {}, {}, {}});
    EXPECT_FALSE(asset.frames[0].pivot);
    EXPECT_EQ(asset.frames[1].pivot, Vec2(0.5, 0.25));
    EXPECT_EQ(asset.frames[2].pivot, Vec2(0.5, 0.25));
    EXPECT_FALSE(asset.frames[3].pivot);
    const std::string hand = ase::slice("hand", {{0, 0, 0, 1, 1, 0, 0}});
    EXPECT_EQ(imported({}, {{hand, ase::slice("Pivot", {{0, 0, 0, 1, 1, 1, 1}})}}).frames.at(0).pivot, Vec2(1, 0));
    EXPECT_THAT(warningsOf({}, {hand, ase::slice("foot", {{0, 0, 0, 1, 1, 1, 1}})}),
                ElementsAre(HasSubstr("\"foot\"")));
}

TEST_F(Aseprite, WhatIsNotKeptIsNamed) {
    EXPECT_THAT(warningsOf({.pixelWidth = 2}, {ase::tag("late", 4, 5)}),
                ElementsAre(HasSubstr("late"), HasSubstr("2:1")));
}

TEST_F(Aseprite, AStillFileGainsFramesAndKeepsThemWhileItIsHalfWritten) {
    const Names first{ase::layer(), ase::dot(0, red)};
    Asset asset = add(folder.write("hero.ASE", ase::file({}, {first})));
    EXPECT_THAT(asset.frames, ElementsAre());
    const std::string animated = ase::file({}, {first, {ase::dot(0, blue), ase::tag("run", 0, 1)}});
    folder.write("hero.ASE", animated);
    asset = put(*refreshed(asset, folder.path()));
    EXPECT_THAT(picture(asset, "1").texels, ElementsAre(blue));
    EXPECT_THAT(listOf(asset.clips, &Clip::name), ElementsAre("run"));
    EXPECT_EQ(*refreshed(asset, folder.path()), asset);
    for (const size_t kept : {size_t{0}, size_t{3}, animated.size() - 1}) {
        folder.write("hero.ASE", animated.substr(0, kept));
        EXPECT_FALSE(refreshed(asset, folder.path())) << kept;
    }
}

TEST_F(Aseprite, AsAPlainOrSlicedImageItIsItsFirstFrame) {
    const Asset still = imported({.size = {2, 1}}, {{ase::layer(), ase::image({}, {2, 1}, ase::rgba({red, green}))}});
    const Asset cells = put(sliced(still, {2, 1}, gridFrames(picture(still), {.cell = {1, 1}}), {}));
    EXPECT_EQ(cells.source, "");
    EXPECT_THAT(picture(cells, "1").texels, ElementsAre(green));
    folder.write("t.aseprite", ase::file({}, {{ase::layer(), ase::dot(0, red)}, {ase::dot(0, blue)}}));
    EXPECT_THAT(picture(put({.id = "t", .path = "t.aseprite"})).texels, ElementsAre(red));
}

TEST_F(Aseprite, AFileThatIsCutAnywhereIsRefusedWithThePlace) {
    const std::string whole = assortment();
    ASSERT_EQ(add(folder.write("whole.aseprite", whole)).frames.size(), 2U);
    for (size_t kept = 6; kept < whole.size(); ++kept)
        ASSERT_THAT(refusal("a.aseprite", whole.substr(0, kept)),
                    HasSubstr("byte " + std::to_string(kept) + ": the data ends too early"));
}

TEST_F(Aseprite, AFaultIsNamedWithItsFrameAndLayer) {
    const std::string set = ase::tileset({red, red, red, red}), map = ase::layer({.type = 2});
    EXPECT_THAT(refused({}, {{set, map}, {ase::tilemap({}, {7})}}),
                HasSubstr("frame 2, layer \"paint\": the cell 0, 0 shows the tile 7"));
    EXPECT_THAT(refused({}, {{ase::tileset({}, 5), map, ase::tilemap({}, {1})}}), HasSubstr("is not in this file"));
    EXPECT_THAT(refused({}, {{ase::layer(), ase::cel({}, 1, ase::packed(2, {4}))}}), HasSubstr("linked to frame 5"));
    EXPECT_THAT(refused({}, {{ase::layer({.mode = 19})}}), HasSubstr("blend mode"));
    EXPECT_THAT(refused({}, {{ase::layer(), ase::image({}, {2, 2}, "abc")}}), HasSubstr("damaged or cut off"));
}

TEST_F(Aseprite, AFileThatInflatesHugelyIsRefused) {
    EXPECT_THAT(refused({}, {{ase::layer(), ase::image({}, {1, 1}, ase::zeros(1 << 20))}}),
                HasSubstr("more than the 4 bytes"));
    EXPECT_THAT(refused({}, {{ase::layer(), ase::image({}, {65535, 65535}, "a")}}), HasSubstr("limit of 1024 MiB"));
    EXPECT_THAT(refused({.size = {16384, 16384}}, {{}, {}}), HasSubstr("limit of 1024 MiB"));
    EXPECT_THAT(refused({.size = {2048, 2048}}, std::vector<Names>(9)), HasSubstr("limit of 128 MiB"));
    std::vector<Names> links(100, {ase::cel({}, 1, ase::packed(2, {0}))});
    links[0] = {ase::layer(), ase::image({}, {4096, 4096}, "a")};
    EXPECT_THAT(refused({}, links), HasSubstr("frame 16, byte"));
    std::vector<Names> repeats(1100);
    repeats[0] = {ase::tag("long", 0, 1099, 0, 256)};
    EXPECT_THAT(refused({}, repeats), HasSubstr("\"long\", its clips pass the limit"));
}

TEST_F(Aseprite, AFileWithBytesChangedGivesAPictureOfItsSizeOrACause) {
    std::mt19937 random(1);
    const std::string whole = assortment();
    for (int round = 0; round < 2000; ++round) {
        std::string bytes = whole;
        for (int change = 0; change < 2; ++change)
            bytes[12 + random() % (bytes.size() - 12)] = static_cast<char>(random());
        const Result<Image> image = readImage(bytes, "a.aseprite");
        ASSERT_TRUE(image ? image->size == glm::ivec2(4, 2) : !image.error().empty());
    }
}

TEST_F(Aseprite, PublicFilesEqualThePngsThatAsepriteSaved) {
    const fs::path native = fs::path(STANDEE_SOURCE_DIR).parent_path() / "shared/native/aseprite";
    if (!fs::exists(native))
        GTEST_SKIP() << native << " is not there";
    int compared = 0;
    for (const auto& entry : fs::recursive_directory_iterator(native)) {
        if (entry.path().extension() != ".aseprite")
            continue;
        const std::vector<Picture>& pictures = library.sheet(add(entry.path()).id).pictures();
        for (size_t index = 0; index < pictures.size(); ++index) {
            const std::string number = pictures.size() > 1 ? "_0" + std::to_string(index + 1) : "";
            for (const std::string& ending : {number, std::string(number.empty() ? "_01" : "none")})
                if (const auto saved =
                        readImageFile(entry.path().parent_path() / (entry.path().stem() += ending + ".png"))) {
                    const auto isSame = [](Color a, Color b) { return a == b || (a.a == 0 && b.a == 0); };
                    EXPECT_TRUE(std::ranges::equal(pictures[index].image().texels, saved->texels, isSame))
                        << entry.path() << index;
                    ++compared;
                }
        }
    }
    EXPECT_GE(compared, 12);
}

} // namespace
} // namespace standee::test
