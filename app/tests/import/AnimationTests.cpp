#include "app/tests/import/AsepriteWriter.h"
#include "app/tests/import/Importing.h"

#include <QtEndian>

namespace standee::test {
namespace {

class Animations : public Import {
protected:
    static constexpr Color none{0, 0, 0, 0};

    static std::string bigEndian(int width, std::initializer_list<int64_t> numbers) {
        std::string bytes;
        for (const int64_t number : numbers) {
            const std::string little = ase::packed(width, {number});
            bytes.append(little.rbegin(), little.rend());
        }
        return bytes;
    }

    static std::string pngChunk(const std::string& type, const std::string& data) {
        uint32_t checksum = ~0U;
        for (const char byte : type + data) {
            checksum ^= static_cast<uint8_t>(byte);
            for (int bit = 0; bit < 8; ++bit)
                checksum = checksum >> 1 ^ ((checksum & 1) != 0 ? 0xedb88320 : 0);
        }
        return bigEndian(4, {std::ssize(data)}) + type + data + bigEndian(4, {~checksum});
    }

    static std::string pngStart(glm::ivec2 size, int bits = 8) {
        return "\x89PNG\r\n\x1a\n" +
               pngChunk("IHDR", bigEndian(4, {size.x, size.y}) + ase::packed(1, {bits, 6, 0, 0, 0}));
    }

    /// A part of one row.
    struct Patch {
        int x = 0;
        std::vector<Color> texels;
        int disposal = 0;
        bool blends = false;
    };

    /// Three texels wide. With `hasOwnStill`, the first patch is no part of the animation.
    static std::string apng(const std::vector<Patch>& patches, int plays = 0, bool hasOwnStill = false) {
        std::string bytes =
            pngStart({3, 1}) + pngChunk("acTL", bigEndian(4, {std::ssize(patches) - (hasOwnStill ? 1 : 0), plays}));
        for (int sequence = 0; const Patch& patch : patches) {
            const bool isFirst = &patch == &patches.front();
            if (!isFirst || !hasOwnStill)
                bytes += pngChunk("fcTL", bigEndian(4, {sequence++, std::ssize(patch.texels), 1, patch.x, 0}) +
                                              bigEndian(2, {1, 20}) + ase::packed(1, {patch.disposal, patch.blends}));
            const std::string data = ase::deflated('\0' + ase::rgba(patch.texels));
            bytes += isFirst ? pngChunk("IDAT", data) : pngChunk("fdAT", bigEndian(4, {sequence++}) + data);
        }
        return bytes + pngChunk("IEND", "");
    }

    static std::string riffChunk(const std::string& type, const std::string& data) {
        return type + ase::packed(4, {std::ssize(data)}) + data + ase::zeros(data.size() % 2);
    }

    static std::string webp(glm::ivec2 size, const std::vector<Patch>& patches) {
        std::string body = riffChunk("VP8X", ase::packed(4, {0x12}) + ase::packed(3, {size.x - 1, size.y - 1})) +
                           riffChunk("ANIM", ase::zeros(6));
        for (const Patch& patch : patches) {
            const std::string still = encoded(imageOf({patch.texels}), "webp");
            const size_t start = still.find("VP8L");
            const size_t length = qFromLittleEndian<quint32>(still.data() + start + 4);
            body += riffChunk("ANMF", ase::packed(3, {patch.x / 2, 0, std::ssize(patch.texels) - 1, 0, 70}) +
                                          ase::packed(1, {patch.disposal + (patch.blends ? 0 : 2)}) +
                                          riffChunk("VP8L", still.substr(start + 8, length)));
        }
        return riffChunk("RIFF", "WEBP" + body);
    }

    /// Each frame is one red texel at the top left.
    static std::string gif(glm::ivec2 size, int frameCount) {
        std::string bytes =
            "GIF89a" + ase::packed(2, {size.x, size.y}) + ase::packed(1, {0x80, 0, 0, 255, 0, 0, 0, 0, 0});
        for (int frame = 0; frame < frameCount; ++frame)
            bytes += ',' + ase::packed(2, {0, 0, 1, 1}) + ase::packed(1, {0, 2, 2, 0x44, 1, 0});
        return bytes + ';';
    }

    std::string warning(const std::string& name, const std::string& bytes) const {
        const auto art = readArt(folder.write(name, bytes));
        if (!art)
            return art.error().str();
        EXPECT_THAT(art->asset.frames, ElementsAre());
        return art->warnings.empty() ? "" : art->warnings.front().str();
    }
};

TEST_F(Animations, APngsFramesAreBlendedAndDisposedOf) {
    const Asset asset = add(folder.write("a.png", apng({{0, {red, red, red}},
                                                        {1, {{0, 0, 255, 51}, none}, 2, true},
                                                        {0, {green, none}, 1},
                                                        {0, {{0, 0, 255, 51}}, 0, true}})));
    EXPECT_THAT(picture(asset, "0").texels, ElementsAre(red, red, red));
    EXPECT_THAT(picture(asset, "1").texels, ElementsAre(red, Color{204, 0, 51}, red));
    EXPECT_THAT(picture(asset, "2").texels, ElementsAre(green, none, red));
    EXPECT_THAT(picture(asset, "3").texels, ElementsAre(Color{0, 0, 255, 51}, none, red));
    EXPECT_THAT(asset.clips.at(0).durations, ElementsAre(50, 50, 50, 50));
    EXPECT_TRUE(asset.clips.at(0).loop);
    EXPECT_EQ(*refreshed(asset, folder.path()), asset);
}

TEST_F(Animations, APngsOwnStillIsNoFrameAndItsPlaysAreCounted) {
    const Asset asset = add(folder.write("a.apng", apng({{0, {red, red, red}}, {0, {green}}, {2, {blue}}}, 2, true)));
    EXPECT_THAT(picture(asset, "0").texels, ElementsAre(green, none, none));
    EXPECT_THAT(asset.clips.at(0).directions, ElementsAre(Names{"0", "1", "0", "1"}));
    EXPECT_FALSE(asset.clips.at(0).loop);
}

TEST_F(Animations, AWebpsFramesAreBlendedAndDisposedOfEvenWhenOpaque) {
    const Asset asset = add(folder.write(
        "a.webp",
        webp({4, 1}, {{0, {red, red}, 1}, {2, {green, green}}, {2, {none, blue}, 0, true}, {2, {red, none}}})));
    const auto seen = [&](const char* frame) { return premultiplied(picture(asset, frame)).texels; };
    EXPECT_THAT(seen("0"), ElementsAre(red, red, none, none));
    EXPECT_THAT(seen("1"), ElementsAre(none, none, green, green));
    EXPECT_THAT(seen("2"), ElementsAre(none, none, green, blue));
    EXPECT_THAT(seen("3"), ElementsAre(none, none, red, none));
    EXPECT_THAT(asset.clips.at(0).durations, ElementsAre(70, 70, 70, 70));
}

TEST_F(Animations, ADamagedFrameIsNamed) {
    const std::string whole = gif({1, 1}, 3);
    EXPECT_EQ(add(folder.write("whole.gif", whole)).frames.size(), 3U);
    EXPECT_THAT(warning("a.gif", whole.substr(0, whole.size() - 3)), HasSubstr("frame 3 is damaged"));
    EXPECT_THAT(warning("a.png", apng({{0, {red, red, red}}, {2, {red, red}}})), HasSubstr("frame 2 is damaged"));
    const std::string moving = webp({2, 1}, {{0, {red}}, {0, {blue}}});
    EXPECT_THAT(refusal("a.webp", moving.substr(0, moving.size() - 9)), HasSubstr("damaged"));
}

TEST_F(Animations, OneThatExpandsPastTheLimitKeepsItsFirstFrameWithAWarning) {
    const auto isPastLimit = testing::AllOf(HasSubstr("only its first frame"), HasSubstr("past the limit"));
    EXPECT_THAT(warning("a.gif", gif({512, 512}, 129)), isPastLimit);
    EXPECT_THAT(warning("b.gif", gif({1, 1}, 4097)), isPastLimit);
    EXPECT_THAT(warning("a.webp", webp({512, 512}, std::vector<Patch>(129, {0, {red}}))), isPastLimit);
    EXPECT_THAT(warning("a.png", apng(std::vector<Patch>(4097, {0, {red, red, red}}))), isPastLimit);
}

TEST_F(Animations, AStillThatExpandsPastTheLimitIsRefusedFromItsHeader) {
    const std::string rest = pngChunk("IDAT", ase::deflated("a")) + pngChunk("IEND", "");
    EXPECT_THAT(refusal("a.png", pngStart({16384, 16384}, 16) + rest), HasSubstr("past the limit of 1024 MiB"));
    EXPECT_THAT(refusal("a.webp", webp({20000, 20000}, {{0, {red}}})), HasSubstr("past the limit of 16,384"));
}

} // namespace
} // namespace standee::test
