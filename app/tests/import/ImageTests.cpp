#include "app/import/Grid.h"
#include "app/tests/import/Importing.h"
#include "core/edit/Relink.h"

namespace standee::test {
namespace {

/// A square of the colour, with a clear border.
Image cutOut(int side, Color color) {
    Image image({side, side});
    for (int y = 2; y < side - 2; ++y)
        for (int x = 2; x < side - 2; ++x)
            image.at(x, y) = color;
    return image;
}

Names idsIn(const Batch& batch) {
    return listOf(batch.art, [](const Art& art) { return art.asset.id; });
}

TEST_F(Import, LosslessImagesKeepEveryTexelWhateverTheirName) {
    const Image image = noise({13, 7});
    for (const std::string format : {"png", "bmp", "webp"}) {
        EXPECT_EQ(picture(add(folder.write("a." + format, encoded(image, format.c_str())))), image) << format;
        EXPECT_EQ(picture(add(folder.write(format + ".jpg", encoded(image, format.c_str())))), image) << format;
    }
    EXPECT_EQ(picture(add(folder.write("é 木.TGA", tgaFile(image)))), image);
}

TEST_F(Import, AnImageThatIsCutOffIsRefused) {
    const Image image = noise({64, 64});
    for (const std::string format : {"png", "bmp", "webp", "jpg", "tga"}) {
        const std::string whole = format == "tga" ? tgaFile(image) : encoded(image, format.c_str());
        for (const size_t kept : {size_t{30}, whole.size() / 2, whole.size() - 100})
            EXPECT_THAT(refusal("a." + format, whole.substr(0, kept)), testing::ContainsRegex("damaged|not an image"))
                << format << ' ' << kept;
    }
}

TEST_F(Import, WhatIsNotArtIsToldWhy) {
    EXPECT_THAT(refusal("a.png", ""), HasSubstr("empty"));
    EXPECT_THAT(refusal("a.pdf", "%PDF-1.4"), HasSubstr("not an image, a sprite sheet or a model"));
    EXPECT_THAT(refusal("a.aseprite", "1234\xe0\xa5"), HasSubstr("cut off"));
    EXPECT_THAT(refusal("a.ase", "1234\xe0\xa5"), HasSubstr("cut off"));
    EXPECT_THAT(refusal("a.PSD", "8BPS"), HasSubstr("export it as PNG"));
    const std::string drawing = R"(<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>a</text></svg>)";
    EXPECT_THAT(refusal("a.svg", drawing), HasSubstr("export it as PNG"));
    EXPECT_THAT(refusal("b.png", drawing), HasSubstr("not an image"));
}

TEST_F(Import, AnImagePastTheLimitIsRefusedFromItsHeader) {
    Image claimed;
    claimed.size = {60'000, 60'000};
    EXPECT_THAT(refusal("a.tga", tgaFile(claimed)), HasSubstr("60000 × 60000, past the limit of 16,384"));
    EXPECT_THAT(refusal("a.png", encoded(Image({20'000, 1}), "png").substr(0, 100)), HasSubstr("past the limit"));
}

TEST_F(Import, OnlyTheSamplesPixelArtGetsNearest) {
    int count = 0;
    for (const auto& entry : fs::directory_iterator(STANDEE_SOURCE_DIR "/resources/samples/art"))
        if (entry.is_regular_file()) {
            const Asset asset = readArt(entry.path())->asset;
            EXPECT_EQ(asset.filter == Filter::Nearest, asset.id.starts_with("pixel-")) << asset.id;
            ++count;
        }
    EXPECT_GT(count, 30);
}

TEST_F(Import, ArtOfOnePackKeepsItsProportionsAtASaneSize) {
    write("pack/coin.png", cutOut(8, red));
    write("pack/hero.png", cutOut(16, red));
    write("pack/house.png", cutOut(64, red));
    for (const char* name : {"pack/house.png", "pack/coin.png", "pack/hero.png"})
        EXPECT_EQ(add(name).pixelsPerUnit, 16) << name;
    const Asset painting = add(write("other/painting.png", noise({900, 600})));
    EXPECT_THAT(900 / painting.pixelsPerUnit, testing::AllOf(testing::Ge(1), testing::Le(4)));
    EXPECT_TRUE(painting.mipmaps);
}

TEST_F(Import, NewArtFollowsTheDensityThatTheUserChose) {
    Asset hero = add(write("hero.png", cutOut(16, red)));
    hero.pixelsPerUnit = 10;
    put(hero);
    EXPECT_EQ(add(write("more/tree.png", cutOut(24, green))).pixelsPerUnit, 10);
    EXPECT_EQ(add("hero.png"), hero);
}

TEST_F(Import, ASmallCharacterIsAtLeastHalfAUnitTallBesideLargerArt) {
    Asset giant = add(write("giant/giant.png", cutOut(90, red)));
    giant.pixelsPerUnit = 64;
    Image shaded = cutOut(16, red);
    for (int x = 0; x < 16; ++x)
        shaded.at(x, 15).a = static_cast<uint8_t>(x * 9);
    write("mixed/photo.png", noise({150, 150}));
    for (const fs::path& hero : {write("own/hero.png", cutOut(16, red)), write("giant/hero.png", cutOut(16, red)),
                                 write("mixed/hero.png", cutOut(16, red)), write("soft/hero.png", shaded)}) {
        header = {};
        put(giant);
        put({.id = "smooth", .path = "giant/giant.png", .pixelsPerUnit = 64});
        EXPECT_THAT(16 / add(hero).pixelsPerUnit, testing::AllOf(testing::Ge(0.5), testing::Le(1))) << hero;
    }
}

TEST_F(Import, AStripOfPixelArtIsSizedByItsFrames) {
    Image strip({192, 16});
    strip.at(8, 8) = red;
    EXPECT_EQ(add(write("walk.png", strip)).pixelsPerUnit, 16);
}

TEST_F(Import, ASmallPieceOfAPackThatIsInTheSceneKeepsThePacksDensity) {
    for (const char* name : {"a.png", "b.png", "c.png"}) {
        Asset large = add(write(name, cutOut(90, red)));
        large.pixelsPerUnit = 48;
        put(large);
    }
    EXPECT_EQ(add(write("coin.png", cutOut(16, red))).pixelsPerUnit, 48);
}

TEST_F(Import, AFolderGivesEachPieceOfArtOnce) {
    write("sheet.png", noise({4, 4}));
    folder.write("sheet.xml",
                 R"(<TextureAtlas><SubTexture name="a" x="0" y="0" width="2" height="2"/></TextureAtlas>)");
    for (const int number : {8, 9, 10, 11}) {
        write("hero/run" + std::to_string(number) + ".png", cutOut(16, red));
        write("tile" + std::to_string(number) + ".png", noise({8, 8}));
        write("tree" + std::to_string(number) + ".png", cutOut(16, number % 2 == 0 ? red : green));
    }
    folder.write("licence.txt", "free");
    folder.write("settings.json", "{}");
    folder.write(".hidden/a.png", "");
    folder.write("broken.png", "?");
    folder.write("title.psd", "8BPS");
    folder.write("sheet.psd", "8BPS");
    const Batch batch = readBatch({folder.path()});
    EXPECT_THAT(idsIn(batch), ElementsAre("run", "sheet", "tile8", "tile9", "tile10", "tile11", "tree8", "tree9",
                                          "tree10", "tree11"));
    EXPECT_THAT(batch.art.at(0).asset.clips.at(0).directions, ElementsAre(Names{"run8", "run9", "run10", "run11"}));
    EXPECT_THAT(sentences(batch.refusals), ElementsAre(HasSubstr("broken.png")));
    EXPECT_THAT(sentences(batch.warnings), ElementsAre(HasSubstr("title.psd")));
}

TEST_F(Import, AFolderStopsWhenAskedAndAnEmptyOneIsRefused) {
    EXPECT_THAT(sentences(readBatch({folder.path()}).refusals), ElementsAre(HasSubstr("holds no image")));
    for (const char* name : {"a.png", "b.png", "c.png"})
        write(name, noise({2, 2}));
    const std::stop_source stop;
    const auto stopAtSecond = [&stop](size_t done, size_t total, const fs::path&) {
        EXPECT_EQ(total, 3U);
        if (done == 1)
            stop.request_stop();
    };
    EXPECT_THAT(idsIn(readBatch({folder.path()}, stop.get_token(), stopAtSecond)), ElementsAre("a", "b"));
}

TEST(Slicing, FindsTheCellsAndSkipsEmptyOnes) {
    Image sheet({72, 40});
    for (const glm::ivec2 cell : {glm::ivec2(0, 0), {1, 0}, {2, 0}, {0, 1}, {2, 1}})
        for (int y = 2; y < 18; ++y)
            for (int x = 2; x < 22; ++x)
                sheet.at(cell.x * 24 + x, cell.y * 20 + y) = red;
    const Slicing guess = likelySlicing(sheet);
    EXPECT_EQ(guess.cell, glm::ivec2(24, 20));
    const auto frames = gridFrames(sheet, guess);
    EXPECT_THAT(listOf(frames, &Frame::name), ElementsAre("0", "1", "2", "3", "5"));
    EXPECT_THAT(rowClips(frames).at(1).directions, ElementsAre(Names{"3", "5"}));

    const auto spaced = gridFrames(sheet, {.cell = {20, 16}, .margin = {2, 2}, .spacing = {4, 4}});
    EXPECT_EQ(spaced.back().rect, glm::ivec4(50, 22, 20, 16));
    EXPECT_EQ(gridFrames(sheet, likelySlicing(sheet, spaced)), spaced);
}

TEST(Slicing, FindsTheTilesOfASheetThatHasNoGaps) {
    const Result<Image> sheet = readImageFile(STANDEE_SOURCE_DIR "/resources/samples/art/pixel-ground.png");
    ASSERT_TRUE(sheet);
    EXPECT_EQ(likelySlicing(*sheet).cell, glm::ivec2(16));

    Image chessboard({128, 96});
    for (int y = 0; y < 96; ++y)
        for (int x = 0; x < 128; ++x)
            chessboard.at(x, y) = (x / 32 + y / 32) % 2 == 0 ? red : Color();
    EXPECT_EQ(likelySlicing(chessboard).cell, glm::ivec2(32));
}

TEST_F(Import, PointingAtOneMovedFileRelinksItsNeighbours) {
    for (const char* name : {"old/a.png", "old/b.png", "old/deep/c.png", "old/gone.png", "kept/b.png"})
        add(write(name, noise({2, 2})));
    fs::rename(folder.path() / "old", folder.path() / "new");
    fs::remove(folder.path() / "new/gone.png");
    const auto lost = missingFiles(*header.assets[0], folder.path());
    ASSERT_THAT(lost, ElementsAre(folder.path() / "old/a.png"));
    const Header mended = relinked(header, folder.path(), lost[0], folder.path() / "new/a.png");
    EXPECT_THAT(listOf(mended.assets, [](const auto& asset) { return asset->path; }),
                ElementsAre("new/a.png", "new/b.png", "new/deep/c.png", "old/gone.png", "kept/b.png"));
}

} // namespace
} // namespace standee::test
