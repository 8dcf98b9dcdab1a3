#include "app/import/Grid.h"
#include "app/import/GridChanges.h"
#include "app/import/Importer.h"
#include "core/tests/Support.h"

#include <random>

namespace standee::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

/// Each digit is a cell of one texel in a colour of its own, and a space is an empty one.
Image digitSheet(const std::vector<std::string>& rows) {
    std::vector<std::vector<Color>> texels;
    for (const std::string& row : rows) {
        std::vector<Color>& line = texels.emplace_back();
        for (const char digit : row)
            line.push_back(digit == ' ' ? transparent : Color{static_cast<uint8_t>(digit), 0, 0});
    }
    return imageOf(texels);
}

Asset slicedByTexel(const Image& image) {
    return {.frames = gridFrames(image, {.cell = {1, 1}})};
}

/// The digit that each frame shows, by the frame's name.
std::map<std::string, char> digitsShown(const std::vector<Frame>& frames, const Image& image) {
    std::map<std::string, char> digits;
    for (const Frame& frame : frames)
        EXPECT_TRUE(digits.emplace(frame.name, image.at(frame.rect.x, frame.rect.y).r).second) << frame.name;
    return digits;
}

TEST(GridChanges, ShapesSurviveSlicingAndImportingAgain) {
    const Image image = digitSheet({"1234", "5678"});
    Asset asset = slicedByTexel(image);
    asset.frames[1].shape = AssetShape{.size = {3, 2, 1}};
    asset.frames[1].tileShape = AssetShape{.size = {1, 0.05, 1}};
    const std::vector<Frame> larger = gridFrames(image, {.cell = {2, 2}});
    const Asset resliced = sliced(asset, image.size, withKnownNames(larger, asset.frames), {});
    const Asset reimported = replacedBy(asset, {.asset = {.frames = larger}}, "/");
    for (const Asset& changed : {resliced, reimported}) {
        EXPECT_FALSE(changed.frames.at(0).shape);
        EXPECT_EQ(changed.frames.at(1).shape, asset.frames[1].shape);
        EXPECT_EQ(changed.frames.at(1).tileShape, asset.frames[1].tileShape);
    }
}

TEST(GridChanges, ASheetThatGrowsKeepsItsNamesAndNumbersItsNewCellsOn) {
    const Image before = digitSheet({"ab", "cd"}), after = digitSheet({"abx", "cdy"});
    const auto expected =
        ElementsAre(Pair("0", 'a'), Pair("1", 'b'), Pair("2", 'c'), Pair("3", 'd'), Pair("4", 'x'), Pair("5", 'y'));
    const Asset asset = slicedByTexel(before);
    EXPECT_THAT(digitsShown(refittedFrames(asset, &before, after), after), expected);
    EXPECT_THAT(digitsShown(refittedFrames(asset, nullptr, after), after), expected);
    EXPECT_THAT(digitsShown(withKnownNames(slicedByTexel(after).frames, asset.frames), after), expected);
}

TEST(GridChanges, FramesFollowTheirPicturesWhereverRowsAndColumnsAreInserted) {
    for (unsigned seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        std::vector<std::string> rows{"abc", "def", "ghi"};
        const Image before = digitSheet(rows);
        const size_t column = random() % 4;
        for (char added = 'A'; std::string & row : rows)
            row.insert(column, 1, added++);
        if (random() % 2 == 0)
            rows.insert(rows.begin() + static_cast<std::ptrdiff_t>(random() % 4), "WXYZ");
        const Image after = digitSheet(rows);
        const std::vector<Frame> frames = refittedFrames(slicedByTexel(before), &before, after);
        EXPECT_EQ(frames.size(), after.texels.size());
        EXPECT_EQ(frames.front().name, "0");
        EXPECT_THAT(digitsShown(frames, after),
                    testing::IsSupersetOf(digitsShown(slicedByTexel(before).frames, before)));
    }
}

TEST(GridChanges, ASheetThatShrinksDropsTheLostFramesThatNoClipNeeds) {
    const Image before = digitSheet({"abc", "def"}), after = digitSheet({"ac", "df"});
    Asset asset = slicedByTexel(before);
    EXPECT_THAT(digitsShown(refittedFrames(asset, &before, after), after),
                ElementsAre(Pair("0", 'a'), Pair("2", 'c'), Pair("3", 'd'), Pair("5", 'f')));
    asset.clips.push_back({.name = "run", .directions = {{"0", "1"}}});
    EXPECT_EQ(std::ranges::count(refittedFrames(asset, &before, after), "1", &Frame::name), 1);
}

TEST(GridChanges, RepaintingASheetMovesNoFrameAndFramesThatAreNoGridStay) {
    const Image before = digitSheet({"ab", "c "}), after = digitSheet({"ba", "cd"});
    EXPECT_THAT(digitsShown(refittedFrames(slicedByTexel(before), &before, after), after),
                ElementsAre(Pair("0", 'b'), Pair("1", 'a'), Pair("2", 'c'), Pair("3", 'd')));
    const Asset named{.frames = {{.name = "door", .rect = {0, 0, 1, 1}}}};
    EXPECT_EQ(refittedFrames(named, &before, digitSheet({"xab"})), named.frames);
}

TEST(GridChanges, SlicingAgainLeavesNoAutotileNamingALostFrame) {
    const Image image = digitSheet({"abc"});
    Asset asset = slicedByTexel(image);
    asset.autotiles = {{.name = "pond", .tiles = {{0, {"0", "2"}}, {255, {"2"}}}},
                       {.name = "road", .tiles = {{0, {"2"}}}}};
    asset = sliced(asset, image.size, {asset.frames[0], asset.frames[1]}, {});
    EXPECT_THAT(asset.autotiles, ElementsAre(Autotile{.name = "pond", .tiles = {{0, {"0"}}}}));
}

} // namespace
} // namespace standee::test
