// Packs random pictures as each tool documents it, and expects them back texel for texel.

#include "app/tests/import/Importing.h"

#include <QPainter>
#include <QTransform>

namespace standee::test {
namespace {

struct Packed {
    QString name;
    Image source;
    /// The part of the source that is not clear.
    QRect kept;
    bool turned = false;
    QRect stored;
};

using Page = std::vector<Packed>;

/// `degrees` is clockwise.
Page pack(const fs::path& file, int degrees, std::mt19937& random) {
    const auto upTo = [&random](int most) { return static_cast<int>(random() % static_cast<unsigned>(most + 1)); };
    QImage image(80, 16, QImage::Format_RGBA8888);
    image.fill(Qt::magenta);
    Page page;
    for (int left = 0; left < 70;) {
        const QRect kept(upTo(3), upTo(3), 1 + upTo(8), 1 + upTo(8));
        const Image drawn = noise({kept.width(), kept.height()}, random);
        const QRect canvas(-kept.topLeft(), QSize(kept.right() + 1 + upTo(3), kept.bottom() + 1 + upTo(3)));
        const bool turned = upTo(1) == 1;
        const QImage stored = toQImage(drawn).transformed(QTransform().rotate(turned ? degrees : 0));
        page.push_back({toQt(file.stem()) + " é" + QChar('a' + static_cast<int>(page.size())),
                        toImage(toQImage(drawn).copy(canvas)), kept, turned,
                        QRect(QPoint(left, upTo(5)), stored.size())});
        QPainter(&image).drawImage(page.back().stored.topLeft(), stored);
        left += stored.width();
    }
    EXPECT_TRUE(image.save(toQt(file)));
    return page;
}

/// Fills in each frame's {key}s.
QString lines(const Page& page, const QString& pattern, const QString& separator = "\n") {
    QStringList all;
    for (const Packed& each : page) {
        const std::map<QString, int> numbers{{"x", each.stored.x()},
                                             {"y", each.stored.y()},
                                             {"sw", each.stored.width()},
                                             {"sh", each.stored.height()},
                                             {"w", each.unknownKeys.width()},
                                             {"h", each.unknownKeys.height()},
                                             {"left", each.unknownKeys.x()},
                                             {"top", each.unknownKeys.y()},
                                             {"cw", each.source.size.x},
                                             {"ch", each.source.size.y},
                                             {"bottom", each.source.size.y - each.unknownKeys.bottom() - 1}};
        QString line =
            QString(pattern).replace("{name}", each.name).replace("{turned}", each.turned ? "true" : "false");
        for (const auto& [key, number] : numbers)
            line.replace('{' + key + '}', QString::number(number));
        all.append(line);
    }
    return all.join(separator);
}

const QString jsonFrame = R"("frame": {"x": {x}, "y": {y}, "w": {w}, "h": {h}}, "rotated": {turned},
    "spriteSourceSize": {"x": {left}, "y": {top}, "w": {w}, "h": {h}}, "sourceSize": {"w": {cw}, "h": {ch}}})";

QString jsonArray(const Page& page) {
    return '[' + lines(page, R"({"filename": "{name}", )" + jsonFrame, ",") + ']';
}

struct Format {
    std::string file;
    int degrees;
    size_t pages;
    std::function<QString(const Page&, const Page&)> text;
};

Format atlas(const std::string& file, const QString& region) {
    return {file, -90, 2, [region](const Page& p, const Page& q) {
                return "\np.png\nsize: 80, 16\n" + lines(p, region) + "\n\nq.png\nsize: 80, 16\n" + lines(q, region);
            }};
}

const std::vector<Format> formats{
    {"hash.json", 90, 1,
     [](const Page& p, const Page&) {
         return R"({"frames": {)" + lines(p, R"("{name}": {)" + jsonFrame, ",") + R"(}, "meta": {"image": "p.png"}})";
     }},
    {"array.json", 90, 1,
     [](const Page& p, const Page&) {
         return R"({"frames": )" + jsonArray(p) + R"(, "meta": {"image": "C:\\art\\p.png"}})";
     }},
    {"phaser.json", 90, 2,
     [](const Page& p, const Page& q) {
         return R"({"textures": [{"image": "p.png", "frames": )" + jsonArray(p) +
                R"(}, {"image": "q.png", "frames": )" + jsonArray(q) + "}]}";
     }},
    {"p.xml", 90, 1,
     [](const Page& p, const Page&) {
         return R"(<TextureAtlas imagePath="sheet.png">)" +
                lines(p, R"(<SubTexture name="{name}" x="{x}" y="{y}" width="{sw}" height="{sh}" rotated="{turned}"
                frameX="-{left}" frameY="-{top}" frameWidth="{cw}" frameHeight="{ch}"/>)") +
                "</TextureAtlas>";
     }},
    atlas("old.atlas", "{name}\n  rotate: {turned}\n  xy: {x}, {y}\n  size: {w}, {h}\n  orig: {cw}, {ch}\n"
                       "  offset: {left}, {bottom}\n  index: -1"),
    atlas("new.atlas.txt", "{name}\nbounds:{x},{y},{w},{h}\noffsets:{left},{bottom},{cw},{ch}\nrotate:{turned}"),
};

/// As tools and editors on Windows save it.
std::string savedAs(QString text, unsigned way) {
    if (way % 3 == 0)
        return text.toStdString();
    text = QChar(0xfeff) + text.replace("\n", "\r\n");
    return way % 3 == 1
               ? text.toStdString()
               : std::string(reinterpret_cast<const char*>(text.utf16()), static_cast<size_t>(text.size()) * 2);
}

TEST_F(Import, TurnedTrimmedAndMultiPageFramesMatchTheirSources) {
    for (unsigned seed = 0; seed < 12; ++seed)
        for (const Format& format : formats) {
            SCOPED_TRACE(format.file + ", seed " + std::to_string(seed));
            std::mt19937 random(seed);
            const fs::path place = folder.path() / (format.file + std::to_string(seed));
            fs::create_directory(place);
            Page frames = pack(place / "p.png", format.degrees, random);
            const Page second = pack(place / "q.png", format.degrees, random);
            header = {};
            const Asset asset = add(folder.write(place / format.file, savedAs(format.text(frames, second), seed)));
            if (format.pages == 2)
                frames.insert(frames.end(), second.begin(), second.end());
            ASSERT_EQ(asset.frames.size(), frames.size());
            for (const Packed& frame : frames)
                EXPECT_EQ(picture(asset, frame.name.toStdString()), frame.source);
        }
}

TEST_F(Import, ADamagedDescriptorIsRefusedOrGivesASoundScene) {
    std::mt19937 random(7);
    const Page first = pack(folder.path() / "p.png", 90, random), second = pack(folder.path() / "q.png", 90, random);
    int refused = 0, imported = 0;
    for (const Format& format : formats)
        for (int round = 0; round < 40; ++round) {
            std::string text = format.text(first, second).toStdString();
            const Names scraps{"", "-", "9999999999", "\"", "\n", "\xff", "[", "e"};
            text.replace(text.find_first_of("0123456789", random() % (text.size() - 60)) % text.size(), random() % 2,
                         scraps[random() % scraps.size()]);
            SCOPED_TRACE(text);
            header = {};
            if (const auto art = readArt(folder.write(format.file, text))) {
                put(assetFor(*art, header, folder.path()));
                ++imported;
            } else {
                EXPECT_THAT(art.error().str(), HasSubstr(format.file));
                ++refused;
            }
        }
    EXPECT_GT(std::min(refused, imported), 20);
}

} // namespace
} // namespace standee::test
