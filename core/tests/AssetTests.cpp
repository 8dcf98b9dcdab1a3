#include "core/tests/Support.h"

namespace standee::test {
namespace {

using testing::HasSubstr;

/// Frames a, b and c, each one texel, and this clip.
Sheet sheetWith(const Clip& clip) {
    const Asset asset{.frames = {{"a", {0, 0, 1, 1}}, {"b", {1, 0, 1, 1}}, {"c", {2, 0, 1, 1}}}, .clips = {clip}};
    const auto page = std::make_shared<Image>(imageOf({{red, green, blue}}));
    return {asset, {{page, asset.frames[0]}, {page, asset.frames[1]}, {page, asset.frames[2]}}};
}

/// The names of the frames that the clip's first direction shows at these times.
std::string played(const Clip& clip, const std::vector<double>& times) {
    const Sheet sheet = sheetWith(clip);
    std::string names;
    for (const double seconds : times)
        names += sheet.pictures().at(sheet.animation(clip.name)->pictureAt(0, seconds)).frame().name;
    return names;
}

TEST(Image, PremultipliesToTheNearestValue) {
    EXPECT_EQ(premultiplied(imageOf({{{255, 101, 1, 128}, {9, 9, 9, 0}, red}})).texels,
              (std::vector<Color>{{128, 51, 1, 128}, transparent, red}));
}

TEST(Image, HalvesByAveragingTwoByTwo) {
    EXPECT_EQ(halved(imageOf({{red, green, white}, {blue, transparent, white}})), imageOf({{{64, 64, 64, 191}}}));
    EXPECT_EQ(halved(imageOf({{red}, {black}})), imageOf({{{128, 0, 0, 255}}}));
}

TEST(Image, DecodesWithRowsFromTheTop) {
    const Image image = imageOf({{red, green}, {blue, {1, 2, 3, 4}}});
    EXPECT_EQ(*decodeImage(tgaFile(image)), image);
    EXPECT_THAT(decodeImage("not an image").error().str(), HasSubstr("damaged"));
    EXPECT_FALSE(decodeImage(""));
}

TEST(Image, StopsAt16384TexelsASide) {
    EXPECT_TRUE(decodeImage(tgaFile(Image({16384, 1}))));
    EXPECT_THAT(decodeImage(tgaFile(Image({1, 16385}))).error().str(), HasSubstr("limit of 16,384"));
}

TEST(Image, DecodesDataUris) {
    // The test vectors of RFC 4648.
    EXPECT_EQ(*decodeDataUri("data:image/png;base64,"), "");
    EXPECT_EQ(*decodeDataUri("data:image/png;base64,Zm9vYg=="), "foob");
    EXPECT_EQ(*decodeDataUri("data:image/png;base64,Zm9vYmE="), "fooba");
    EXPECT_EQ(*decodeDataUri("data:image/png;base64,Zm9vYmFy"), "foobar");
    EXPECT_FALSE(decodeDataUri("data:image/png;base64,Zm9v!"));
    EXPECT_FALSE(decodeDataUri("data:text/plain,foo"));
}

TEST(Picture, StandsATurnedFrameUpright) {
    const auto page = std::make_shared<Image>(imageOf({{black, red, green}, {black, blue, white}}));
    EXPECT_EQ(Picture(page, {.rect = {1, 0, 2, 2}, .turned = Turned::Clockwise}).image(),
              imageOf({{green, white}, {red, blue}}));
    EXPECT_EQ(Picture(page, {.rect = {1, 0, 2, 2}, .turned = Turned::CounterClockwise}).image(),
              imageOf({{blue, red}, {white, green}}));
}

TEST(Picture, S25_ActsAsTheUntrimmedUprightFrame) {
    const auto page = std::make_shared<Image>(imageOf({{red, green}, {red, red}, {red, red}, {blue, red}}));
    const Picture picture(
        page, {.rect = {0, 0, 2, 4}, .turned = Turned::Clockwise, .canvas = glm::ivec2(8, 8), .trim = {1, 2}});
    Image expected({8, 8});
    for (int y = 2; y < 4; ++y)
        for (int x = 1; x < 5; ++x)
            expected.at(x, y) = red;
    expected.at(1, 2) = green;
    expected.at(4, 3) = blue;
    EXPECT_EQ(picture.image(), expected);
}

TEST(Sheet, TakesThePivotFromTheFrameThenTheAssetThenTheFeet) {
    const auto page = std::make_shared<Image>(glm::ivec2(1));
    const Picture plain(page), own(page, {.pivot = Vec2(1, 1)});
    const Sheet sheet({.pivot = Vec2(0, 0.5)}, {plain});
    EXPECT_EQ(sheet.pivotOf(own), Vec2(1, 1));
    EXPECT_EQ(sheet.pivotOf(plain), Vec2(0, 0.5));
    EXPECT_EQ(Sheet({}, {plain}).pivotOf(plain), Vec2(0.5, 0));
}

TEST(Sheet, ShowsTheFirstFrameForOneThatItLacks) {
    const Sheet sheet = sheetWith({});
    EXPECT_EQ(sheet.pictureIndex("c"), 2U);
    EXPECT_EQ(sheet.pictureIndex("lost"), 0U);
    EXPECT_EQ(sheet.animation("lost"), nullptr);
    EXPECT_EQ(played({"walk", {{"c", "lost"}}}, {0, 0.1}), "ca");
    EXPECT_EQ(played({"empty"}, {0, 5}), "aa");
}

TEST(Sheet, PlaysStepsOf100MillisecondsUnlessTold) {
    EXPECT_EQ(played({"walk", {{"a", "b", "c"}}}, {0, 0.099, 0.1, 0.25, 0.3, 0.7, 3000.2}), "aabcabc");
    EXPECT_EQ(played({"walk", {{"a", "b", "c"}}, {500, 0}}, {0.499, 0.5, 0.599, 0.6}), "acca");
    EXPECT_EQ(played({"fall", {{"a", "b", "c"}}, {}, false}, {0.1, 0.3, 99}), "bcc");
}

TEST(Geometry, HasAUnitCubeOnItsOriginAndAUnitSquareAroundIt) {
    EXPECT_EQ(Geometry::box().bounds().min, Vec3(-0.5, 0, -0.5));
    EXPECT_EQ(Geometry::box().bounds().max, Vec3(0.5, 1, 0.5));
    EXPECT_EQ(Geometry::plane().bounds().min, Vec3(-0.5, 0, -0.5));
    EXPECT_EQ(Geometry::plane().bounds().max, Vec3(0.5, 0, 0.5));
    const Mesh box = Geometry::box().meshes().at(0);
    EXPECT_EQ(box.indices.size(), 36U);
    for (const MeshVertex& vertex : box.vertices)
        EXPECT_EQ(glm::dot(vertex.position - glm::vec3(0, 0.5, 0), vertex.normal), 0.5F) << "normals point outwards";
}

class Library : public testing::Test {
protected:
    void sync(const std::vector<Shared<Asset>>& assets) { library.sync({.assets = assets}, folder.path()); }
    Image shown(const std::string& id, size_t frame = 0) const {
        return library.sheet(id).pictures().at(frame).image();
    }

    TemporaryFolder folder;
    AssetLibrary library{imageLoader()};
};

TEST_F(Library, GivesOneWhiteTexelToASpriteWithNoAsset) {
    EXPECT_EQ(shown(""), imageOf({{white}}));
    EXPECT_EQ(library.sheet("").pixelsPerUnit(), 1);
    EXPECT_EQ(library.geometry(""), nullptr);
}

TEST_F(Library, LoadsFilesOtherPagesAndEmbeddedImages) {
    folder.write("art/one.tga", tgaFile(imageOf({{red, green}})));
    folder.write("two.tga", tgaFile(imageOf({{blue}})));
    sync({Asset{.id = "sheet", .path = "art/one.tga", .frames = {{"a", {1, 0, 1, 1}}, {"b", {0, 0, 1, 1}, "two.tga"}}},
          Asset{.id = "embedded", .path = "data:image/tga;base64,AAACAAAAAAAAAAAAAQABACAoAAD//w=="}});
    EXPECT_TRUE(library.diagnostics().empty());
    EXPECT_EQ(shown("sheet", 0), imageOf({{green}}));
    EXPECT_EQ(shown("sheet", 1), imageOf({{blue}}));
    EXPECT_EQ(shown("embedded"), imageOf({{red}}));
}

TEST_F(Library, StandsAPlaceholderInForWhatIsMissing) {
    sync({Asset{.id = "hero", .path = "hero.png", .frames = {{"a", {0, 0, 6, 8}}, {"b", {6, 0, 6, 8}}}},
          Asset{.id = "mill", .type = AssetType::Model, .path = "builtin:mill"}});
    const std::vector<AssetDiagnostic> problems = library.diagnostics();
    ASSERT_EQ(problems.size(), 2U);
    EXPECT_EQ(problems[0].cause.str(), "the file hero.png of the asset \"hero\" cannot be read: there is no such file");
    EXPECT_THAT(problems[1].cause.str(), HasSubstr("builtin:box and builtin:plane"));
    EXPECT_EQ(shown("hero", 1).size, glm::ivec2(6, 8));
    EXPECT_EQ(shown("hero", 1).at(5, 7).a, 255);
    EXPECT_FALSE(library.geometry("mill")->bounds().empty());
}

TEST_F(Library, ReportsAFrameThatReachesOutsideItsImage) {
    folder.write("a.tga", tgaFile(imageOf({{red}})));
    sync({Asset{.id = "a", .path = "a.tga", .frames = {{"wide", {0, 0, 2, 1}}}}});
    ASSERT_EQ(library.diagnostics().size(), 1U);
    EXPECT_THAT(library.diagnostics()[0].cause.str(), HasSubstr("\"wide\""));
    EXPECT_FALSE(library.diagnostics()[0].unreadable);
    EXPECT_EQ(shown("a"), imageOf({{red, transparent}}));
}

TEST_F(Library, ReadsAFileAgainOnlyWhenToldToForgetIt) {
    const auto file = folder.write("a.tga", tgaFile(imageOf({{red}})));
    Asset asset{.id = "a", .path = "a.tga"};
    sync({asset});
    uint64_t revision = library.revision();
    folder.write("a.tga", tgaFile(imageOf({{blue}})));
    sync({asset});
    EXPECT_EQ(library.revision(), revision);

    asset.pixelsPerUnit = 5;
    sync({asset});
    EXPECT_GT(library.revision(), revision);
    revision = library.revision();
    EXPECT_EQ(library.sheet("a").pixelsPerUnit(), 5);
    EXPECT_EQ(shown("a"), imageOf({{red}}));

    library.forget(file);
    sync({asset});
    EXPECT_GT(library.revision(), revision);
    EXPECT_EQ(shown("a"), imageOf({{blue}}));
}

TEST_F(Library, DropsWhatIsGoneAndFollowsTheFolder) {
    folder.write("a.tga", tgaFile(imageOf({{red}})));
    folder.write("other/a.tga", tgaFile(imageOf({{green}})));
    const Header header{.assets = {Asset{.id = "a", .path = "a.tga"}}};
    library.sync(header, folder.path());
    library.sync(header, folder.path() / "other");
    EXPECT_EQ(shown("a"), imageOf({{green}}));
    const uint64_t revision = library.revision();
    library.sync({}, folder.path());
    EXPECT_EQ(shown("a"), imageOf({{white}}));
    EXPECT_GT(library.revision(), revision);
}

TEST(Asset, ListsThePathsThatNameFiles) {
    Asset sheet{.path = "a.png", .source = "a.json", .frames = {{.path = "data:,"}, {}, {.path = "b.png"}}};
    EXPECT_THAT(sheet.filePaths(), testing::ElementsAre(&sheet.path, &sheet.source, &sheet.frames[2].path));
    EXPECT_TRUE(Asset{.path = "builtin:box"}.filePaths().empty());
}

} // namespace
} // namespace standee::test
