#include "app/tests/import/Importing.h"
#include "core/edit/SceneConventions.h"

namespace standee::test {
namespace {

class Sheets : public Import {
protected:
    Sheets() { write("a.png", strip); }

    /// A hash of one-texel frames from left to right. The nth lasts `100 + n · slowing` ms.
    fs::path aseprite(const Names& names, const std::string& meta = {}, int slowing = 0) const {
        QStringList frames;
        for (int index = 0; index < std::ssize(names); ++index)
            frames.append(QString(R"("%1": {"frame": {"x": %2, "y": 0, "w": 1, "h": 1}, "duration": %3})")
                              .arg(toQt(names[static_cast<size_t>(index)]))
                              .arg(index)
                              .arg(100 + index * slowing));
        return folder.write("a.json",
                            R"({"frames": {)" + frames.join(",\n").toStdString() + R"(}, "meta": {)" + meta + "}}");
    }

    Clip tagged(const std::string& members) {
        return add(aseprite({"a", "b", "c", "d"},
                            R"("frameTags": [{"name": "t", "from": 1, "to": 3, )" + members + "}]", 10))
            .clips.at(0);
    }

    const Image strip = noise({16, 8});
};

TEST_F(Sheets, S28_AHashKeepsTheOrderOfItsFile) {
    Names names;
    for (int index = 0; index < 12; ++index)
        names.push_back("w " + std::to_string(index));
    const Asset asset =
        add(aseprite(names, R"("frameTags": [{"name": "w", "from": 0, "to": 11, "direction": "forward"}])"));
    const Node node = nodeShowing(Scene(), asset);
    const Animation* animation = library.sheet("a").animation(node.as<Sprite>()->clip);
    ASSERT_TRUE(animation);
    EXPECT_EQ(asset.frames[animation->pictureAt(0, 0.25)].name, "w 2");
}

TEST_F(Sheets, TagsOverFramesThatAToolHasSortedGetAWarning) {
    const std::string tags = R"("frameTags": [{"name": "w", "from": 0, "to": 1, "direction": " Forward "}])";
    EXPECT_THAT(sentences(readArt(aseprite({"w 10", "w 8", "w 9"}, tags))->warnings), ElementsAre(HasSubstr("sort")));
    EXPECT_THAT(sentences(readArt(aseprite({"w 8", "w 9", "w 10"}, tags))->warnings), ElementsAre());
}

TEST_F(Sheets, TagsKeepTheirDirectionsDurationsAndRepeats) {
    EXPECT_EQ(tagged(R"("direction": "forward")").directions[0], (Names{"b", "c", "d"}));
    EXPECT_EQ(tagged(R"("direction": "reverse")").directions[0], (Names{"d", "c", "b"}));
    EXPECT_EQ(tagged(R"("direction": "pingpong_reverse")").directions[0], (Names{"d", "c", "b", "c"}));
    const Clip bounce = tagged(R"("direction": "pingpong")");
    EXPECT_EQ(bounce.directions[0], (Names{"b", "c", "d", "c"}));
    EXPECT_THAT(bounce.durations, ElementsAre(110, 120, 130, 120));
    EXPECT_TRUE(bounce.loop);
    const Clip twice = tagged(R"("direction": "pingpong", "repeat": "2")");
    EXPECT_EQ(twice.directions[0], (Names{"b", "c", "d", "c", "b"}));
    EXPECT_FALSE(twice.loop);
}

TEST_F(Sheets, NumberedFramesBecomeAClipInTheOrderOfTheirNumbers) {
    const Asset asset = add(aseprite({"run_10.png", "icon16", "run_9.png", "icon32", "run_11.png", "idle"}));
    ASSERT_THAT(listOf(asset.clips, &Clip::name), ElementsAre("run"));
    EXPECT_EQ(asset.clips[0].directions[0], (Names{"run_9.png", "run_10.png", "run_11.png"}));
}

TEST_F(Sheets, RepeatedNamesBecomeUnique) {
    const Asset asset = add(aseprite({"a", "a", "a (2)"}));
    EXPECT_THAT(listOf(asset.frames, &Frame::name), ElementsAre("a", "a (3)", "a (2)"));
    EXPECT_EQ(picture(asset, "a (3)"), imageOf({{strip.at(1, 0)}}));
}

TEST_F(Sheets, PivotsCountFromTheBottomLeft) {
    const auto pivotIn = [this](const std::string& name, const std::string& text) {
        return add(folder.write(name, text)).frames.at(0).pivot;
    };
    const std::string frame = R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 8})";
    EXPECT_EQ(pivotIn("a.json", frame + R"(, "pivot": {"x": 0.25, "y": 0.9}}}})"), Vec2(0.25, 0.1));
    EXPECT_EQ(pivotIn("a.json", frame + R"(, "anchor": {"x": 1, "y": 0}}}})"), Vec2(1, 1));
    EXPECT_EQ(pivotIn("a.json", frame + R"(}}, "meta": {"slices": [{"keys": [{"frame": 0, "bounds": {"x": 1, "y": 2},
                                           "pivot": {"x": 2, "y": 4}}]}]}})"),
              Vec2(0.75, 0.25));
    EXPECT_EQ(pivotIn("a.xml", R"(<TextureAtlas><SubTexture name="a" x="0" y="0" width="4" height="8" pivotX="1"
                                  pivotY="6"/></TextureAtlas>)"),
              Vec2(0.25, 0.25));
}

TEST_F(Sheets, AScaledSheetComesOutAtTheSizeOfThePlainOne) {
    const double plain = add(aseprite({"a"})).pixelsPerUnit;
    fs::rename(aseprite({"a"}, R"("image": "a.png", "scale": "2")"), folder.path() / "a@2x.json");
    EXPECT_EQ(add("a@2x.json").pixelsPerUnit, plain * 2);
}

TEST_F(Sheets, RepackingKeepsNamesSettingsAndTheUsersClips) {
    Asset asset = add(aseprite({"run1", "run2", "hat"}));
    asset.pixelsPerUnit = 7;
    asset.clips.push_back({.name = "mine", .directions = {{"hat"}}});
    aseprite({"hat", "fly1", "fly2"});
    asset = put(*refreshed(asset, folder.path()));
    EXPECT_EQ(picture(asset, "hat"), imageOf({{strip.at(0, 0)}}));
    EXPECT_EQ(asset.pixelsPerUnit, 7);
    EXPECT_THAT(listOf(asset.clips, &Clip::name), ElementsAre("mine", "fly"));
    EXPECT_EQ(*refreshed(asset, folder.path()), asset);
    folder.write("a.json", "{");
    EXPECT_THAT(refreshed(asset, folder.path()).error().str(), HasSubstr("a.json"));
}

TEST_F(Sheets, ReplacingKeepsTheNameAndTheSettings) {
    Asset asset = add(aseprite({"run1", "run2"}));
    asset.pixelsPerUnit = 7;
    const Asset plain = replacedBy(asset, *readArt(write("b.png", noise({3, 3}))), folder.path());
    EXPECT_EQ(plain, (Asset{.id = "a", .path = "b.png", .pixelsPerUnit = 7, .filter = asset.filter}));
}

TEST_F(Sheets, AFaultIsNamedWithItsPlace) {
    EXPECT_THAT(refusal("a.json", "{\"frames\": {\n  \"a\": {\"frame\": {\"x\": 0}}}}"),
                HasSubstr("line 2, column 18: \"w\" is missing"));
    EXPECT_THAT(refusal("a.json", "{\"frames\": [\n"), HasSubstr("line 2"));
    EXPECT_THAT(refusal("a.json", R"({"name": "game"})"), HasSubstr("not a sprite sheet"));
    EXPECT_THAT(refusal("a.xml", "<TextureAtlas>\n<SubTexture x='one'/>"), HasSubstr("line 2"));
    EXPECT_THAT(refusal("a.atlas", "a.png\nb\nbounds: 1, 2"),
                HasSubstr("line 3, column 1: \"bounds\" must be 4 numbers"));
    EXPECT_THAT(refusal("a.atlas", "a.png\nb\nbounds: 10, 0, 8, 8"), HasSubstr("\"b\" reaches outside"));
    EXPECT_THAT(refusal("b.atlas", "lost.png\nb\nbounds: 0, 0, 1, 1"), HasSubstr("lost.png is missing"));
    EXPECT_THAT(refusal(aseprite({"a"}, R"("frameTags": [{"name": "t", "from": 0, "to": 1}])")),
                HasSubstr("the tag \"t\""));
}

} // namespace
} // namespace standee::test
