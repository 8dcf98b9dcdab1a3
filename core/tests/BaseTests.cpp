#include "core/base/Shared.h"
#include "core/tests/Support.h"

#include <bit>
#include <charconv>
#include <cmath>

namespace standee::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

TEST(Text, FillsArgumentsOnceAndInTheTranslationsOrder) {
    const Text text = Text::tr("%1 of %2").arg("%2").arg(Text::tr("%1 trees").arg(3));
    EXPECT_EQ(text.str(), "%2 of 3 trees");
    const auto translate = [](const char* source) { return source == "%1 of %2"s ? "%2: %1" : "%1 alberi"; };
    EXPECT_EQ(text.str(translate), "3 alberi: %2");
}

TEST(Text, LeavesOtherPercentSignsAlone) {
    EXPECT_EQ(Text::tr("%1%, %2 and %").arg(50).str(), "50%, %2 and %");
    EXPECT_EQ(Text::verbatim("%1").arg("x").str([](const char*) { return "translated"; }), "%1");
}

TEST(Numbers, AreWrittenInTheirShortestForm) {
    EXPECT_EQ(formatNumber(0.1), "0.1");
    EXPECT_EQ(formatNumber(0.1 + 0.2), "0.30000000000000004");
    EXPECT_EQ(formatNumber(-0.0), "0");
    EXPECT_EQ(formatNumber(100000), "100000");
    EXPECT_EQ(formatNumber(9007199254740991), "9007199254740991");
}

TEST(Numbers, ReadBackExactly) {
    std::mt19937_64 random(1);
    for (int round = 0; round < 20000; ++round) {
        const auto number = std::bit_cast<double>(random());
        if (!std::isfinite(number))
            continue;
        const std::string text = formatNumber(number);
        double back = 0;
        std::from_chars(text.data(), text.data() + text.size(), back);
        ASSERT_EQ(back, number) << text;
    }
}

TEST(Color, ReadsBothLengthsAndWritesTheShorter) {
    EXPECT_EQ(Color::parse("#FFd700"), (Color{255, 215, 0, 255}));
    EXPECT_EQ(Color::parse("#01020380"), (Color{1, 2, 3, 128}));
    EXPECT_EQ((Color{255, 215, 0, 255}).hex(), "#ffd700");
    EXPECT_EQ((Color{1, 2, 3, 128}).hex(), "#01020380");
    for (const char* bad : {"", "#", "#fff", "ffd700", "#ffd70g", "#-fd700", "#0xd700", "#ffd7000", "red"})
        EXPECT_EQ(Color::parse(bad), std::nullopt) << bad;
}

TEST(Shared, CopiesPartOnTheFirstEdit) {
    const Shared<std::string> first("oak"s);
    Shared<std::string> second = first;
    EXPECT_EQ(&*first, &*second);
    second.edit() += "s";
    EXPECT_EQ(*first, "oak");
    EXPECT_EQ(*second, "oaks");
    EXPECT_TRUE(Shared<std::string>() == Shared<std::string>(""s));
}

TEST(Diagnostic, NamesFileLineAndColumn) {
    EXPECT_EQ(listed({{Severity::Error, {3, 14}, Text::tr("why")}, {Severity::Warning, {}, Text::tr("so")}}),
              "scene:3:14: error: why\nscene: warning: so\n");
}

TEST(Files, ReadEveryByte) {
    const TemporaryFolder folder;
    EXPECT_EQ(*readFile(folder.write("é 木.bin", "a\0\r\n\xff"s)), "a\0\r\n\xff"s);
    EXPECT_EQ(*readFile(folder.write("empty", "")), "");
}

TEST(Files, SayWhyTheyCannotBeRead) {
    const TemporaryFolder folder;
    folder.write("art/Tree.png", "");
    EXPECT_EQ(readFile(folder.path() / "art/bush.png").error().str(), "there is no such file");
    EXPECT_THAT(readFile(folder.path() / "ART/tree.PNG").error().str(),
                HasSubstr("art/Tree.png differs only in letter case"));
    EXPECT_THAT(readFile(folder.path() / "art").error().str(), HasSubstr("directory"));
}

TEST(Files, RefuseMoreThanAGibibyte) {
    const TemporaryFolder folder;
    const auto file = folder.write("huge.standee", "");
    std::filesystem::resize_file(file, (size_t{1} << 30) + 1);
    EXPECT_EQ(listed(readSceneFile(file).diagnostics), "scene: error: the file is larger than the limit of 1 GiB\n");
}

TEST(Files, TurnEveryUnicodeEncodingIntoUtf8) {
    EXPECT_EQ(*toUtf8("\xef\xbb\xbf{é}"), "{é}");
    EXPECT_EQ(*toUtf8("\xff\xfe{\0\xe9\0\x3c\xd8\x33\xdf"s), "{é🌳");
    EXPECT_EQ(*toUtf8("\xfe\xff\0{\0\xe9"s), "{é");
    EXPECT_EQ(*toUtf8("{\0}\0"s), "{}");
    EXPECT_EQ(*toUtf8(""), "");
    EXPECT_THAT(toUtf8("\xff\xfe{\0\x3c\xd8{\0"s).error().str(), HasSubstr("UTF-8"));
}

TEST(Files, ResolvePathsAsAnySystemWritesThem) {
    EXPECT_EQ(resolvePath("/game/levels", "..\\art\\tree.png"), "/game/art/tree.png");
    EXPECT_EQ(resolvePath("/game/levels", "./tree.png"), "/game/levels/tree.png");
    EXPECT_EQ(resolvePath("/game/levels", "/art/tree.png"), "/art/tree.png");
    EXPECT_EQ(resolvePath("", "art/tree.png"), "art/tree.png");
}

TEST(Files, WritePathsRelativeToTheScene) {
    EXPECT_EQ(writtenPath("/game/levels", "/game/art/tree.png"), "../art/tree.png");
    EXPECT_EQ(writtenPath("/game/", "/game/levels/../art/tree.png"), "art/tree.png");
    EXPECT_EQ(writtenPath("", "art/tree.png"), "art/tree.png");
    EXPECT_EQ(writtenPath("levels", "art/tree.png"), "../art/tree.png");
}

} // namespace
} // namespace standee::test
