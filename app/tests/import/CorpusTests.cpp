// Public art as its makers' tools wrote it, held against the manifest that comes with it.

#include "app/codecs/Models.h"
#include "app/import/Clips.h"
#include "app/import/Sheets.h"
#include "app/tests/import/Portraits.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTransform>

#include <numeric>
#include <set>

namespace standee::test {
namespace {

const fs::path corpus = fs::path(STANDEE_SOURCE_DIR).parent_path() / "shared/corpus";

/// The groups of the first match, or none.
QStringList found(const QString& text, const QString& pattern) {
    return QRegularExpression(pattern).match(text).capturedTexts().mid(1);
}

int difference(Color a, Color b) {
    return std::max({std::abs(a.r - b.r), std::abs(a.g - b.g), std::abs(a.b - b.b), std::abs(a.a - b.a)});
}

bool areWithin(int tolerance, const Image& first, const Image& second) {
    return first.size == second.size && std::ranges::equal(first.texels, second.texels, [=](Color a, Color b) {
               return (a.a == 0 && b.a == 0) || difference(a, b) <= tolerance;
           });
}

class Corpus : public Import {
protected:
    void SetUp() override {
        if (!fs::exists(corpus))
            GTEST_SKIP() << corpus << " is not there";
        for (const QString& line : toQt(*readFile(corpus / "MANIFEST.tsv")).split('\n').mid(1))
            if (const QStringList cells = line.split('\t'); cells.size() == 7)
                manifest[corpus / toPath(cells[0])] = cells[6];
    }

    /// The frames that lie on the descriptor's own pages, and not on those of a related one.
    static std::vector<Frame> ownFrames(const Asset& asset, const QString& expected) {
        std::vector<Frame> frames = asset.frames;
        std::erase_if(frames, [&](const Frame& frame) { return expected.contains("related") && !frame.path.empty(); });
        return frames;
    }

    void expectTags(const Asset& asset, const QString& tags) const {
        Names names;
        for (const QString& tag : tags.split(' ')) {
            const QStringList parts = found(tag, R"((\w+):(\d+)-(\d+):(\w+))");
            Names steps;
            for (size_t index = parts[1].toUInt(); index <= parts[2].toUInt(); ++index)
                steps.push_back(asset.frames.at(index).name);
            if (parts[3].endsWith("reverse"))
                std::ranges::reverse(steps);
            for (auto back = std::ssize(steps) - 2; parts[3].startsWith("pingpong") && back > 0; --back)
                steps.push_back(steps[static_cast<size_t>(back)]);
            EXPECT_THAT(asset.clips.at(names.size()).directions, ElementsAre(steps));
            names.push_back(parts[0].toStdString());
        }
        EXPECT_EQ(listOf(asset.clips, &Clip::name), names);
    }

    /// The colour of a clear texel says nothing.
    Image seen(const fs::path& file, const std::string& frame = {}) {
        return premultiplied(picture(add(corpus / file), frame));
    }

    std::map<fs::path, QString> manifest;
};

TEST_F(Corpus, ImagesHaveTheirSizeTheirAlphaAndTheTexelsThatAnotherDecoderFinds) {
    int count = 0;
    for (const auto& [file, expected] : manifest) {
        const QStringList size = found(expected, R"(^(\d+)x(\d+))");
        if (size.empty())
            continue;
        SCOPED_TRACE(file);
        ++count;
        header = {};
        const Asset asset = add(file);
        const Image image = picture(asset);
        ASSERT_EQ(image.size, glm::ivec2(size[0].toInt(), size[1].toInt()));
        for (const QString& alpha : found(expected, R"(min alpha (\d+))"))
            EXPECT_EQ(std::ranges::min(image.texels, {}, &Color::a).a, alpha.toInt());
        EXPECT_EQ(std::ssize(asset.frames), found(expected, R"((\d+) frames)").value(0).toInt());
        if (file.extension() != ".png" && file.extension() != ".bmp")
            continue;
        // Each BMP was converted from its namesake.
        const fs::path png =
            file.extension() == ".bmp" ? corpus / "images/pngsuite" / file.stem().concat(".png") : file;
        if (!expected.contains("depth 16"))
            EXPECT_TRUE(areWithin(0, image, *decodeImage(*readFile(png))));
        else if (!expected.contains("tRNS"))
            EXPECT_TRUE(areWithin(1, image, toImage(QImage(toQt(png))))) << "Qt rounds 16 bits, where stb cuts them";
        else
            EXPECT_TRUE(
                std::ranges::equal(image.texels, seen("images/pngsuite/tbrn2c08.png").texels, {}, &Color::a, &Color::a))
                << "it is the same picture";
    }
    EXPECT_GT(count, 200);
}

TEST_F(Corpus, TgaFilesEqualTheirPngs) {
    for (const auto& [tga, png] : std::map<std::string, std::string>{{"monochrome8_bottom_left", "monochrome8"},
                                                                     {"monochrome8_bottom_left_rle", "monochrome8"},
                                                                     {"rgb32_bottom_left", "rgb32.0"},
                                                                     {"rgb32_top_left_rle", "rgb32.0"},
                                                                     {"rgb32_top_left_rle_colormap", "rgb32.1"}})
        EXPECT_TRUE(seen("images/tga/" + tga + ".tga") == seen("images/tga/" + png + ".png")) << tga;
}

TEST_F(Corpus, SheetsHaveTheirFramesPivotsPagesAndTags) {
    int count = 0;
    for (const auto& [file, expected] : manifest) {
        if (!isSheetName(file))
            continue;
        SCOPED_TRACE(file);
        ++count;
        if (file.filename() == "fauna.json") {
            EXPECT_THAT(refusal(file), HasSubstr("fauna.png is missing"));
            continue;
        }
        const Asset asset = add(file);
        const std::vector<Frame> frames = ownFrames(asset, expected);
        const Names pages = listOf(frames, &Frame::path);
        const std::map<QString, ptrdiff_t> counts{
            {"(?:frames|regions)", std::ssize(frames)},
            {"rotated", std::ssize(frames) - std::ranges::count(frames, Turned::No, &Frame::turned)},
            {"pivot/anchor", std::ranges::count_if(frames, [](const Frame& frame) { return frame.pivot.has_value(); })},
            {"pages", std::ssize(std::set(pages.begin(), pages.end()))}};
        for (const auto& [word, actual] : counts)
            for (const QString& number : found(expected, R"((\d+) )" + word))
                EXPECT_EQ(actual, number.toInt()) << word.toStdString();
        EXPECT_EQ(asset.frames.size() > frames.size(), expected.contains("related"));
        for (const QString& tags : found(expected, R"(tags \[(.*)\])"))
            expectTags(asset, tags);
        if (const QStringList total = found(expected, R"(total (\d+) ms$)"); !total.empty() && frames.size() > 1) {
            const std::vector<double>& durations = asset.clips.at(0).durations;
            EXPECT_EQ(std::reduce(durations.begin(), durations.end()), total[0].toInt());
        }
    }
    EXPECT_GT(count, 20);
}

TEST_F(Corpus, FramesEqualTheSamePicturesPackedAnotherWay) {
    const std::string single = "/singlePage/SingleTrimmedPageAtlasMap.atlas";
    const Asset robot = add(corpus / "sheets/flame-libgdx/legacy/multiplePages/MultipleTrimmedPageAtlasMap.atlas");
    for (const Frame& frame : robot.frames)
        for (const char* syntax : {"sheets/flame-libgdx/legacy", "sheets/flame-libgdx/newFormat"})
            EXPECT_TRUE(seen(syntax + single, frame.name) == premultiplied(picture(robot, frame.name))) << frame.name;
    // Kenney's packer rounded the colours of soft edges, so only there do the files themselves differ.
    const auto isAlike = [](Color a, Color b) { return a.a == b.a && (a.a < 255 || a == b); };
    for (const auto& [sheet, loose] :
         {std::pair("hud_spritesheet.xml", "art/hud"), std::pair("trees.xml", "art/trees")})
        for (const auto& entry : fs::directory_iterator(corpus / loose))
            EXPECT_TRUE(std::ranges::equal(seen(fs::path("sheets/kenney") / sheet, entry.path().filename()).texels,
                                           seen(entry.path()).texels, isAlike))
                << entry.path();
}

TEST_F(Corpus, FramesEqualWhatQtCutsFromThePage) {
    int count = 0;
    for (const auto& [file, expected] : manifest) {
        if (file.extension() != ".json" || file.filename() == "fauna.json")
            continue;
        const Asset asset = add(file);
        const QImage page(toQt(fs::path(file).replace_filename(artName(file) + ".png")));
        const auto root = QJsonDocument::fromJson(QByteArray::fromStdString(*readTextFile(file)));
        QJsonObject frames = root["frames"].toObject();
        for (const QJsonValue entry : root["frames"].toArray())
            if (const QString name = entry["filename"].toString(); !frames.contains(name))
                frames[name] = entry;
        for (const QString& name : frames.keys()) {
            const QJsonValue entry = frames[name];
            const auto box = [&entry](const char* key) {
                return QRect(entry[key]["x"].toInt(), entry[key]["y"].toInt(), entry[key]["w"].toInt(),
                             entry[key]["h"].toInt());
            };
            const bool turned = entry["rotated"].toBool();
            const QImage upright = page.convertToFormat(QImage::Format_RGBA8888)
                                       .copy(turned ? box("frame").transposed() : box("frame"))
                                       .transformed(QTransform().rotate(turned ? -90 : 0));
            const QImage whole = upright.copy({-box("spriteSourceSize").topLeft(), box("sourceSize").size()});
            EXPECT_TRUE(areWithin(0, picture(asset, name.toStdString()), toImage(whole))) << file << name.toStdString();
            ++count;
        }
    }
    EXPECT_GT(count, 200);
}

TEST_F(Corpus, ModelsHaveTheirTrianglesBoundsAndTextures) {
    Portraits portraits;
    std::map<std::string, Image> drawn;
    for (const auto& [file, expected] : manifest) {
        const QStringList numbers =
            found(expected, R"((\d+) triangles; world min (\S+) (\S+) (\S+) max (\S+) (\S+) (\S+);)");
        if (numbers.empty())
            continue;
        SCOPED_TRACE(file);
        const Asset asset = add(file);
        const auto geometry = library.geometry(asset.id);
        const auto point = [&, isInCentimetres = file.extension() == ".fbx"](int first) {
            return Vec3(numbers[first].toDouble(), numbers[first + 1].toDouble(), numbers[first + 2].toDouble()) /
                   (isInCentimetres ? 100. : 1.);
        };
        EXPECT_THAT(geometry->bounds().min, isNear(point(1), 1e-4));
        EXPECT_THAT(geometry->bounds().max, isNear(point(4), 1e-4));
        size_t corners = 0;
        for (const Mesh& mesh : geometry->meshes()) {
            corners += mesh.indices.size();
            EXPECT_TRUE(mesh.material.texture);
        }
        EXPECT_EQ(corners / 3, numbers[0].toUInt());
        drawn[file.filename()] = portraits.draw(asset, library, file.filename());
    }
    ASSERT_EQ(drawn.size(), 6U);
    const Image &gltf = drawn["building_windmill_red.gltf"], &fbx = drawn["building_windmill_red.fbx"];
    EXPECT_LT(std::inner_product(gltf.texels.begin(), gltf.texels.end(), fbx.texels.begin(), 0, std::plus(),
                                 [](Color a, Color b) { return difference(a, b) > 2; }),
              10);
}

} // namespace
} // namespace standee::test
