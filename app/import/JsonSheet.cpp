#include "app/base/Tr.h"
#include "app/import/AsepriteSheet.h"
#include "app/import/Clips.h"
#include "core/format/Json.h"

#include <algorithm>
#include <cmath>
#include <unordered_set>

namespace standee::sheets {
namespace {

/// Aseprite writes the line breaks and tabs of user data as they are, which JSON forbids. Spaces keep every offset.
std::string withSpacesInStrings(std::string text) {
    bool isInString = false;
    for (size_t at = 0; at < text.size(); ++at)
        if (text[at] == '"')
            isInString = !isInString;
        else if (text[at] == '\\')
            ++at;
        else if (isInString && static_cast<uint8_t>(text[at]) < ' ')
            text[at] = ' ';
    return text;
}

/// Whether numbered frames are out of order, as when a formatter has sorted the keys as text: 0, 1, 10, 11, 2.
bool isShuffled(const std::vector<Frame>& frames) {
    return std::ranges::any_of(numberedRuns(frameNames(frames)),
                               [](const NumberedRun& run) { return !std::ranges::is_sorted(run.members); });
}

class Reader {
public:
    explicit Reader(const std::string& text) : m_text(text) {}

    Descriptor read() {
        const std::string mended = withSpacesInStrings(m_text);
        const JsonDocument document(mended);
        if (const auto& error = document.error()) {
            // After a missing quote, the mended text has its fault further on.
            const OffsetDiagnostic first = JsonDocument(m_text).error().value_or(*error);
            throw SheetError{first.cause, placeAt(first.offset)};
        }
        const Json& root = document.root();
        const Json *meta = root.find("meta"), *pages = root.find("textures"), *frames = root.find("frames");
        const QString app = toQt(std::string(listIn(meta, "app").text)).toLower();
        m_sheet.isFromAnimate = app.startsWith("adobe");
        m_isFromAseprite = app.contains("aseprite") || app.contains("libresprite");
        if (!document.repeatedKeys().empty())
            findHarmlessRepeats(root);
        if (frames) {
            readPage(*frames, meta ? *meta : root);
        } else if (pages && pages->size > 0 && (*pages->begin()).find("frames")) {
            for (const Json& page : *pages)
                readPage(required(page, "frames"), page);
        } else if (root.find("ATLAS")) {
            throw SheetError{Text::tr("it is a texture atlas of Adobe Animate, which holds a figure's parts; choose "
                                      "Generate Sprite Sheet there, with JSON or Starling as the data format")};
        } else {
            throw SheetError{Text::tr("it is JSON, but not a sprite sheet: it has no \"frames\""), {}, true};
        }
        // The names of frames may repeat, and are made unique later.
        for (const OffsetDiagnostic& repeated : document.repeatedKeys())
            if (!m_frameKeys.contains(repeated.offset) && !m_harmlessRepeats.contains(repeated.offset))
                throw SheetError{repeated.cause, placeAt(repeated.offset)};
        if (m_sheet.durations.size() != m_sheet.frames.size())
            m_sheet.durations.clear();
        readTagsAndSlices(meta);
        for (const Json& pack : listIn(meta, "related_multi_packs"))
            m_sheet.related.push_back(nameOf(pack));
        for (const Json& animation : listIn(&root, "animations"))
            readAnimation(animation);
        return std::move(m_sheet);
    }

private:
    void findHarmlessRepeats(const Json& value) {
        std::map<std::string_view, const Json*> firsts;
        for (const Json& member : value) {
            findHarmlessRepeats(member);
            if (!value.is(JsonType::Object))
                continue;
            const Json* first = firsts.try_emplace(member.key, &member).first->second;
            if (first != &member && first->span == member.span && first->serialized() == member.serialized())
                m_harmlessRepeats.insert(member.keyOffset);
        }
    }

    Place placeAt(size_t offset) const { return locate(m_text, {{.offset = offset}}).front().place; }
    SheetError errorAt(const Json& at, Text cause) const { return {std::move(cause), placeAt(at.offset)}; }

    static const Json& listIn(const Json* object, std::string_view key) {
        static const Json nothing;
        const Json* list = object ? object->find(key) : nullptr;
        return list ? *list : nothing;
    }

    const Json& required(const Json& object, std::string_view key) const {
        if (const Json* member = object.find(key))
            return *member;
        throw errorAt(object, Text::tr("\"%1\" is missing here").arg(key));
    }

    /// Tools write some numbers as strings.
    double number(const Json& value) const {
        bool isNumber = false;
        const double parsed = QByteArray(value.text.data(), std::ssize(value.text)).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(parsed))
            throw errorAt(value, Text::tr("\"%1\" must be a number").arg(value.key));
        return parsed;
    }

    bool flag(const Json& value) const {
        if (value.text != "true" && value.text != "false" && !value.is(JsonType::Null))
            throw errorAt(value, Text::tr("\"%1\" must be true or false").arg(value.key));
        return value.flag();
    }

    std::string nameOf(const Json& value) const {
        if (!value.is(JsonType::String) && !value.is(JsonType::Number))
            throw errorAt(value, Text::tr("a name is expected here"));
        return std::string(value.text);
    }

    glm::ivec2 pair(const Json& object, std::string_view first, std::string_view second) const {
        return {texelCount(number(required(object, first))), texelCount(number(required(object, second)))};
    }

    void readPage(const Json& frames, const Json& about) {
        const Json *image = about.find("image"), *scale = about.find("scale");
        if (scale && number(*scale) > 0)
            m_sheet.scale = number(*scale);
        for (const Json& entry : frames) {
            m_frameKeys.insert(entry.keyOffset);
            // A timed frame that repeats is one more step of its animation.
            if (frames.is(JsonType::Object) && m_harmlessRepeats.contains(entry.keyOffset) && !entry.find("duration"))
                continue;
            Frame frame = readFrame(entry);
            frame.name = frames.is(JsonType::Object) ? std::string(entry.key) : nameOf(required(entry, "filename"));
            frame.path = image && !image->is(JsonType::Null) ? nameOf(*image) : "";
            m_isFromAseprite = m_isFromAseprite || hasAsepriteEnding(frame.name);
            if (m_isFromAseprite)
                undoAsepriteLayout(frame, entry);
            if (entry.find("triangles"))
                m_sheet.warn(Text::tr("it is packed as polygons, so a frame may show parts of its neighbours; pack "
                                      "it with rectangles"));
            m_sheet.add(std::move(frame), [&] { return placeAt(entry.offset); });
            if (const Json* duration = entry.find("duration"))
                m_sheet.durations.push_back(std::max(number(*duration), 1.));
        }
    }

    Frame readFrame(const Json& entry) const {
        const Json& stored = required(entry, "frame");
        const glm::ivec2 upright = pair(stored, "w", "h");
        Frame frame{.rect = {pair(stored, "x", "y"), upright}};
        if (const Json* rotated = entry.find("rotated"); rotated && flag(*rotated)) {
            frame.turned = Turned::Clockwise;
            std::swap(frame.rect.z, frame.rect.w);
        }
        if (const Json* canvas = entry.find("sourceSize"))
            frame.canvas = pair(*canvas, "w", "h");
        if (const Json* place = entry.find("spriteSourceSize"); place && frame.canvas)
            frame.trim = pair(*place, "x", "y");
        for (const char* key : {"pivot", "anchor"})
            if (const Json* pivot = entry.find(key); pivot && !pivot->is(JsonType::Null))
                frame.pivot = Vec2(number(required(*pivot, "x")), 1 - number(required(*pivot, "y")));
        return frame;
    }

    /// Aseprite counts its inner padding as part of the frame, and gives a grid cell's place as if it were a trim.
    void undoAsepriteLayout(Frame& frame, const Json& entry) {
        const Json* kept = entry.find("spriteSourceSize");
        if (!kept || !kept->find("w") || !kept->find("h") || frame.turned != Turned::No)
            return;
        const glm::ivec2 size = pair(*kept, "w", "h"), padding = glm::ivec2(frame.rect.z, frame.rect.w) - size;
        if (padding.x > 0 && padding.x == padding.y && padding.x % 2 == 0)
            frame.rect = {glm::ivec2(frame.rect) + padding / 2, size};
        if (frame.canvas == size && frame.trim != glm::ivec2(0)) {
            frame.trim = {0, 0};
            m_aseprite.isGrid = true;
        }
    }

    void readTagsAndSlices(const Json* meta) {
        for (const Json& tag : listIn(meta, "frameTags"))
            m_aseprite.tags.push_back(readTag(tag));
        for (const Json& slice : listIn(meta, "slices"))
            m_aseprite.slices.push_back(readSlice(slice));
        for (const Json& layer : listIn(meta, "layers"))
            m_aseprite.layers.emplace_back(listIn(&layer, "name").text);
        if (m_sheet.frames.empty() || (m_isFromAseprite && addClipsByFrameNames(m_sheet, m_aseprite)))
            return;
        const Timeline timeline = wholeTimeline(m_sheet.frames.size());
        for (size_t index = 0; const Json& written : listIn(meta, "frameTags")) {
            const aseprite::Tag& tag = m_aseprite.tags[index++];
            if (tag.to >= std::ssize(m_sheet.frames))
                throw rangeError(written, tag);
            addClip(m_sheet, tag, timeline);
        }
        if (!m_sheet.tags.empty() && isShuffled(m_sheet.frames))
            m_sheet.warn(Text::tr("its frames are not in the order of their numbers, so its tags may "
                                  "play the wrong ones; export it again, and let no tool sort its keys"));
        addPivots(m_sheet, m_aseprite.slices, timeline);
    }

    SheetError rangeError(const Json& written, const aseprite::Tag& tag) const {
        return errorAt(written, Text::tr("the tag \"%1\" runs from frame %2 to %3, but the last frame is %4; export "
                                         "again with empty frames kept")
                                    .arg(tag.name)
                                    .arg(tag.from)
                                    .arg(tag.to)
                                    .arg(std::ssize(m_sheet.frames) - 1));
    }

    aseprite::Tag readTag(const Json& written) const {
        // In the order of aseprite::Direction.
        static const QStringList directions{"forward", "reverse", "pingpong", "pingpong_reverse"};
        aseprite::Tag tag{nameOf(required(written, "name"))};
        const glm::ivec2 range = pair(written, "from", "to");
        tag.from = range.x;
        tag.to = range.y;
        if (tag.from < 0 || tag.to < tag.from)
            throw rangeError(written, tag);
        if (const Json* direction = written.find("direction")) {
            const QString name = toQt(nameOf(*direction)).trimmed().toLower();
            if (!directions.contains(name))
                throw errorAt(*direction, Text::tr("\"%1\" is not one of Aseprite's directions").arg(toText(name)));
            tag.direction = static_cast<aseprite::Direction>(directions.indexOf(name));
        }
        if (const Json* repeat = written.find("repeat"))
            tag.plays = texelCount(number(*repeat));
        return tag;
    }

    aseprite::Slice readSlice(const Json& written) const {
        aseprite::Slice slice{std::string(listIn(&written, "name").text)};
        for (const Json& key : listIn(&written, "keys")) {
            const Json* pivot = key.find("pivot");
            if (!pivot && slice.pivots.empty())
                continue;
            const Json& bounds = required(key, "bounds");
            std::optional<Vec2> point;
            if (const Json* width = bounds.find("w"); pivot && (!width || number(*width) > 0))
                point = Vec2(pair(bounds, "x", "y") + pair(*pivot, "x", "y"));
            slice.pivots[static_cast<uint32_t>(std::max(texelCount(number(required(key, "frame"))), 0))] = point;
        }
        return slice;
    }

    void readAnimation(const Json& animation) {
        if (animation.key.empty() || !animation.is(JsonType::Array) || animation.size == 0)
            return;
        Clip clip{.name = std::string(animation.key), .directions = {{}}};
        for (const Json& frame : animation)
            clip.directions.front().push_back(nameOf(frame));
        m_sheet.animations.push_back(std::move(clip));
    }

    const std::string& m_text;
    Descriptor m_sheet;
    /// The byte offsets of the frames' keys.
    std::unordered_set<size_t> m_frameKeys;
    /// The byte offsets of the keys that an object repeats with the same value.
    std::unordered_set<size_t> m_harmlessRepeats;
    bool m_isFromAseprite = false;
    AsepriteMeta m_aseprite;
};

} // namespace

Descriptor readJsonSheet(const std::string& text) {
    return Reader(text).read();
}

} // namespace standee::sheets
