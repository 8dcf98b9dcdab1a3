// Sheets as the export options of Aseprite, Adobe Animate and TexturePacker write them.

#include "app/tests/import/Importing.h"

namespace standee::test {
namespace {

class ExportedSheets : public Import {
protected:
    ExportedSheets() { write("a.png", page); }

    static std::string tag(const std::string& name, int from, int to, const std::string& direction = "forward") {
        return R"({"name": ")" + name + R"(", "from": )" + std::to_string(from) + R"(, "to": )" + std::to_string(to) +
               R"(, "direction": ")" + direction + "\"}";
    }

    static std::string joined(const Names& items) {
        std::string text;
        for (const std::string& item : items)
            text += (text.empty() ? "" : ", ") + item;
        return text;
    }

    /// Each clip as `name: indices in the sheet`, followed by the warnings.
    Names clipsIn(const fs::path& file) {
        const Asset asset = add(file);
        const Names frames = listOf(asset.frames, &Frame::name);
        Names lines = listOf(asset.clips, [&](const Clip& clip) {
            std::string line = clip.name + ':';
            for (const std::string& step : clip.directions.at(0))
                line += ' ' + std::to_string(std::ranges::find(frames, step) - frames.begin());
            return line;
        });
        std::ranges::copy(sentences(readArt(file)->warnings), std::back_inserter(lines));
        header = {};
        return lines;
    }

    fs::path withEntries(const Names& entries, const std::string& meta) const {
        return folder.write("a.json", R"({"frames": [)" + joined(entries) +
                                          R"(], "meta": {"app": "https://www.aseprite.org/", )" + meta + "}}");
    }

    fs::path sheet(const Names& names, const std::string& ending, const Names& tags, const std::string& meta = {}) {
        const auto entry = [&ending](const std::string& name) {
            return R"({"filename": ")" + name + ending +
                   R"(", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 50})";
        };
        return withEntries(listOf(names, entry), R"("frameTags": [)" + joined(tags) + ']' + meta);
    }

    Names byDefault(const Names& names, const Names& tags) { return clipsIn(sheet(names, ".aseprite", tags)); }
    Names byFormat(const Names& names, const Names& tags, const std::string& meta = {}) {
        return clipsIn(sheet(names, "", tags, meta));
    }

    const Image page = noise({16, 8});
    const Names idleAndRun{tag("idle", 0, 1), tag("run", 2, 4)};
};

TEST_F(ExportedSheets, IgnoreEmptyShiftsNoClip) {
    EXPECT_THAT(byDefault({"h 0", "h 2", "h 4"}, idleAndRun), ElementsAre("idle: 0", "run: 1 2"));
    EXPECT_THAT(byDefault({"h 1", "h 2", "h 3", "h 4"}, idleAndRun), ElementsAre("idle: 0", "run: 1 2 3"));
    EXPECT_THAT(byDefault({"h 2", "h 3"}, idleAndRun),
                ElementsAre("run: 0 1", HasSubstr("\"run\" runs past"), HasSubstr("no clip: idle")));
    EXPECT_THAT(byDefault({"h 0", "h 1", "h 3"}, {}), ElementsAre("h: 0 1 2"));
    EXPECT_THAT(byFormat({"0", "2", "4"}, idleAndRun), ElementsAre("idle: 0", "run: 1 2"));
    EXPECT_THAT(byFormat({"idle0", "run2", "run4"}, idleAndRun), ElementsAre("idle: 0", "run: 1 2"));
    EXPECT_THAT(byFormat({"idle0", "run0", "run2"}, idleAndRun), ElementsAre("idle: 0", "run: 1 2"));
}

TEST_F(ExportedSheets, AnySetOfFramesLeftOutOrSortedLeavesTheRestInTheirTags) {
    std::mt19937 random(1);
    for (int round = 0; round < 40; ++round) {
        std::vector<int> kept{0, 11};
        for (int number = 1; number < 11; ++number)
            if (random() % 2 == 0)
                kept.push_back(number);
        std::ranges::shuffle(kept, random);
        const int border = static_cast<int>(random() % 11);
        Names expected{"a:", "b:"};
        for (int number = 0; number < 12; ++number)
            if (const auto found = std::ranges::find(kept, number); found != kept.end())
                expected[number <= border ? 0 : 1] += ' ' + std::to_string(found - kept.begin());
        EXPECT_EQ(byDefault(listOf(kept, [](int number) { return "h " + std::to_string(number); }),
                            {tag("a", 0, border), tag("b", border + 1, 11)}),
                  expected);
    }
}

TEST_F(ExportedSheets, EachSpritePlaysItsOwnFrames) {
    const Names two{"cat 0", "cat 1", "cat 2", "dog 0", "dog 1"};
    EXPECT_THAT(byDefault(two, {tag("sit", 0, 0), tag("run", 1, 2), tag("run", 0, 1, "reverse")}),
                ElementsAre("sit: 0", "run (cat): 1 2", "run (dog): 4 3"));
    EXPECT_THAT(byDefault(two, {tag("purr", 0, 2), tag("bark", 0, 1)}), ElementsAre("purr: 0 1 2", "bark: 3 4"));
    EXPECT_THAT(byDefault(two, {tag("dog-bark", 0, 1)}), ElementsAre("dog-bark: 3 4", "cat: 0 1 2"));
    EXPECT_THAT(byDefault(two, {tag("purr", 0, 2)}), ElementsAre("purr: 0 1 2", "dog: 3 4"));
    EXPECT_THAT(byDefault(two, {tag("which", 0, 1)}),
                ElementsAre("cat: 0 1 2", "dog: 3 4", HasSubstr("{title} {tag}")));
    EXPECT_THAT(byDefault(two, {tag("attack", 0, 2), tag("hit", 1, 1)}),
                ElementsAre("cat: 0 1 2", "dog: 3 4", HasSubstr("{title} {tag}")));
    EXPECT_THAT(byDefault(two, {tag("cat", 1, 2), tag("dog", 1, 1)}), ElementsAre("cat: 1 2", "dog: 4"));
    EXPECT_THAT(clipsIn(sheet(two, ".ase", {tag("purr", 0, 2), tag("bark", 0, 1)},
                              R"(, "layers": [{"name": "cat"}, {"name": "dog"}])")),
                ElementsAre("purr: 0 1 2", "bark: 3 4"));
    EXPECT_THAT(byDefault({"key", "door"}, {}), ElementsAre());
    const auto slice = [](const std::string& x) {
        return R"({"keys": [{"frame": 0, "bounds": {"x": 0, "y": 0}, "pivot": {"x": )" + x + R"(, "y": 4}}]})";
    };
    const Asset asset = add(sheet(two, ".ase", {}, R"(, "slices": [)" + joined({slice("1"), slice("3")}) + ']'));
    EXPECT_EQ(asset.frames[2].pivot, Vec2(0.25, 0));
    EXPECT_EQ(asset.frames[3].pivot, Vec2(0.75, 0));
}

TEST_F(ExportedSheets, SplitLayersGiveEachLayerTheTags) {
    const auto clips = ElementsAre("go (Layer 1): 0 1", "go (hat): 2");
    EXPECT_THAT(byDefault({"h (Layer 1) 0", "h (Layer 1) 1", "h (hat) 1"}, {tag("go", 0, 1)}), clips);
    EXPECT_THAT(byFormat({"Layer 1_0", "Layer 1_1", "hat_1"}, {tag("go", 0, 1)},
                         R"(, "layers": [{"name": "Layer 1"}, {"name": "hat"}])"),
                clips);
}

TEST_F(ExportedSheets, SplitTagsAndASingleTagCountFromTheTagsStart) {
    const Names tags{tag("all", 1, 3), tag("hit 2", 2, 2), tag("run", 5, 6, "reverse")};
    EXPECT_THAT(byDefault({"h #all 0", "h #all 1", "h #all 2", "h #hit 2", "h #run 0", "h #run 1"}, tags),
                ElementsAre("all: 0 1 2", "hit 2: 3", "run: 5 4"));
    EXPECT_THAT(byDefault({"h #go 0", "h #go 1", "h #go 1 0", "h #go 1 1"}, {tag("go", 0, 1), tag("go 1", 2, 3)}),
                ElementsAre("go: 0 1", "go 1: 2 3"));
    EXPECT_THAT(byDefault({"h #run 0", "h #run 1"}, tags), ElementsAre("run: 1 0", HasSubstr("no clip: all, hit 2")));
    EXPECT_THAT(byDefault({"a #go 0", "a #go 1", "b #go 0", "b #go 1"}, {tag("go", 0, 1), tag("go", 3, 4, "reverse")}),
                ElementsAre("go (a): 0 1", "go (b): 3 2"));
}

TEST_F(ExportedSheets, NameFormatsOfTheUsersOwnKeepTheTags) {
    const auto clips = ElementsAre("idle: 0 1", "run: 2 3 4");
    EXPECT_THAT(byFormat({"h_001", "h_002", "h_003", "h_004", "h_005"}, idleAndRun), clips);
    EXPECT_THAT(byFormat({"h-idle-1", "h-idle-2", "h-run-1", "h-run-2", "h-run-3"}, idleAndRun), clips);
    EXPECT_THAT(byDefault({"idle 0", "idle 1", "run 0", "run 1", "run 2"}, idleAndRun), clips);
    EXPECT_THAT(byFormat({"h", "h", "h", "h", "h"}, idleAndRun), clips);
    EXPECT_THAT(byFormat({"a", "b", "c", "d", "e"}, idleAndRun), clips);
    EXPECT_THAT(byDefault({"run 0", "run 1", "run 2", "run 3", "run 4"}, idleAndRun), clips);
    EXPECT_THAT(byFormat({"all0", "hit0", "all2"}, {tag("all", 0, 2), tag("hit", 1, 1)}),
                ElementsAre("all: 0 1 2", "hit: 1"));
}

TEST_F(ExportedSheets, ADigitThatEndsTheTitleIsNotPartOfTheFramesNumber) {
    Names names;
    for (int number = 0; number < 12; ++number)
        names.push_back("hero2" + std::to_string(number));
    EXPECT_THAT(byFormat(names, {tag("a", 0, 7), tag("b", 8, 11)}), ElementsAre("a: 0 1 2 3 4 5 6 7", "b: 8 9 10 11"));
}

TEST_F(ExportedSheets, InnerPaddingAndSplitGridCropNothing) {
    const auto entry = [](const std::string& frame, const std::string& kept, const std::string& size) {
        return R"({"filename": "h 0.aseprite", "frame": {)" + frame + R"(}, "spriteSourceSize": {)" + kept +
               R"(}, "sourceSize": {)" + size + "}}";
    };
    const Asset padded = add(withEntries(
        {entry(R"("x": 1, "y": 1, "w": 6, "h": 5)", R"("x": 1, "y": 0, "w": 2, "h": 1)", R"("w": 3, "h": 1)")},
        R"("scale": "1")"));
    EXPECT_THAT(picture(padded).texels, ElementsAre(Color{0, 0, 0, 0}, page.at(3, 3), page.at(4, 3)));
    const std::string one = R"("w": 1, "h": 1)", left = R"("x": 0, "y": 0, )" + one,
                      right = R"("x": 1, "y": 0, )" + one;
    const Asset grid = add(withEntries({entry(left, left, one), entry(right, right, one)}, R"("scale": "1")"));
    EXPECT_THAT(picture(grid, grid.frames.at(1).name).texels, ElementsAre(page.at(1, 0)));
}

TEST_F(ExportedSheets, UserDataMayHoldLineBreaks) {
    EXPECT_THAT(byFormat({"0", "1"}, {tag("t", 0, 1)}, ", \"layers\": [{\"data\": \"a \\\"b\r\n\tc\\\\\"}]"),
                ElementsAre("t: 0 1"));
    EXPECT_THAT(refusal("a.json", "{\"frames\": {\n\"a: {},\n\"b\": {}}}"), HasSubstr("line 2"));
}

TEST_F(ExportedSheets, AKeyMayRepeatWithOneValue) {
    const std::string frame = R"("a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8, "h": 8}})";
    const std::string start = R"({"frames": {)" + frame + ", " + frame + R"(}, "meta": {"scale": "1", "scale": )";
    EXPECT_THAT(listOf(add(folder.write("a.json", start + R"("1"}})")).frames, &Frame::name), ElementsAre("a"));
    EXPECT_THAT(refusal("a.json", start + R"("2"}})"), HasSubstr("\"scale\" is repeated"));
    EXPECT_EQ(add(folder.write("a.atlas", "a.png\nb\nbounds: 0,0,1,1\nbounds: 0,0,1,1")).frames.size(), 1U);
}

TEST_F(ExportedSheets, AnimatesSymbolsMayEndInADigit) {
    const auto atlas = [this](const std::string& comment, const Names& names) {
        std::string text = "<TextureAtlas>" + comment;
        for (const std::string& name : names)
            text += "<SubTexture name='" + name + "' x='0' y='0' width='4' height='4'" +
                    (name == "fx 10000" ? " pivotX='1' pivotY='4'/>" : "/>");
        return folder.write("a.xml", text + "</TextureAtlas>");
    };
    const std::string made = "<!-- Created with Adobe Animate version 21 -->";
    const Names names{"fx 10000", "fx 10001", "fx 20000", "fx 20001", "fx0000", "fx0001", "dot0000"};
    EXPECT_THAT(clipsIn(atlas(made, names)), ElementsAre("fx 1: 0 1", "fx 2: 2 3", "fx: 4 5"));
    EXPECT_EQ(clipsIn(atlas("", names)), clipsIn(atlas(made, names)));
    EXPECT_THAT(clipsIn(atlas(made, {"fx 10000", "fx 10001"})), ElementsAre("fx 1: 0 1"));
    EXPECT_THAT(clipsIn(atlas("", {"shot_00000", "shot_00001"})), ElementsAre("shot: 0 1"));
    const Asset asset = add(atlas(made, names));
    EXPECT_EQ(asset.frames[1].pivot, Vec2(0.25, 0));
    EXPECT_FALSE(asset.frames[2].pivot);
}

TEST_F(ExportedSheets, WhatIsNotReadIsNamed) {
    EXPECT_THAT(refusal("a.json", R"({"ATLAS": {"SPRITES": []}})"), HasSubstr("Generate Sprite Sheet"));
    EXPECT_THAT(refusal("a.plist", "<plist/>"), HasSubstr("Cocos2D"));
    const std::string start = R"({"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 1, "h": 1}, )";
    EXPECT_THAT(clipsIn(folder.write("a.json", start + R"("triangles": []}}})")), ElementsAre(HasSubstr("polygons")));
    const std::string huge = R"("sourceSize": {"w": 16384, "h": 16384}})";
    EXPECT_THAT(
        refusal("a.json", start + huge + R"(, "b": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}, )" + huge + "}}"),
        HasSubstr("with \"b\", its untrimmed frames expand past the limit"));
}

} // namespace
} // namespace standee::test
