#include "app/base/Tr.h"
#include "app/import/Clips.h"
#include "app/import/SheetFormats.h"
#include "core/format/Json.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <unordered_set>

namespace standee::sheets {
namespace {

/// Aseprite counts each way of a ping-pong as one play. With no `plays`, it gives one turn of the loop.
std::vector<size_t> stepsOf(std::vector<size_t> pass, bool bounces, int plays) {
    std::vector<size_t> steps = pass;
    for (int play = 1; play < (plays == 0 && bounces ? 2 : plays); ++play) {
        if (bounces)
            std::ranges::reverse(pass);
        steps.insert(steps.end(), pass.begin() + (bounces ? 1 : 0), pass.end());
    }
    if (plays == 0 && bounces && steps.size() > 1)
        steps.pop_back();
    return steps;
}

/// As a formatter that sorts keys leaves the frames of a hash: 0, 1, 10, 11, 2.
bool isShuffled(const std::vector<Frame>& frames) {
    return std::ranges::any_of(numberedRuns(frameNames(frames)),
                               [](const NumberedRun& run) { return !std::ranges::is_sorted(run.members); });
}

class Reader {
public:
    explicit Reader(const std::string& text) : m_text(text) {}

    Descriptor read() {
        const JsonDocument document(m_text);
        if (const auto& error = document.error())
            throw Refusal{error->cause, placeAt(error->offset)};
        const Json& root = document.root();
        const Json *meta = root.find("meta"), *pages = root.find("textures"), *frames = root.find("frames");
        if (frames) {
            readPage(*frames, meta ? *meta : root);
        } else if (pages && pages->size > 0 && (*pages->begin()).find("frames")) {
            for (const Json& page : *pages)
                readPage(needed(page, "frames"), page);
        } else {
            throw Refusal{Text::tr("it is JSON, but not a sprite sheet: it has no \"frames\""), {}, true};
        }
        // The names of frames may repeat, and are made unique later.
        for (const OffsetDiagnostic& repeated : document.repeatedKeys())
            if (!m_frameKeys.contains(repeated.offset))
                throw Refusal{repeated.cause, placeAt(repeated.offset)};
        if (m_sheet.durations.size() != m_sheet.frames.size())
            m_sheet.durations.clear();
        for (const Json& tag : listIn(meta, "frameTags"))
            readTag(tag);
        if (!m_sheet.tags.empty() && isShuffled(m_sheet.frames))
            m_sheet.warnings.push_back(Text::tr("its frames are not in the order of their numbers, so its tags may "
                                                "play the wrong ones; export it again, and let no tool sort its keys"));
        for (const Json& pack : listIn(meta, "related_multi_packs"))
            m_sheet.related.push_back(words(pack));
        for (const Json& animation : listIn(&root, "animations"))
            readAnimation(animation);
        readSlicePivots(listIn(meta, "slices"));
        return std::move(m_sheet);
    }

private:
    Place placeAt(size_t offset) const { return locate(m_text, {{.offset = offset}}).front().place; }
    Refusal refusal(const Json& at, Text cause) const { return {std::move(cause), placeAt(at.offset)}; }

    static const Json& listIn(const Json* object, std::string_view key) {
        static const Json nothing;
        const Json* list = object ? object->find(key) : nullptr;
        return list ? *list : nothing;
    }

    const Json& needed(const Json& object, std::string_view key) const {
        if (const Json* member = object.find(key))
            return *member;
        throw refusal(object, Text::tr("\"%1\" is missing here").arg(key));
    }

    /// Tools write some numbers as strings.
    double number(const Json& value) const {
        bool isNumber = false;
        const double parsed = QByteArray(value.text.data(), std::ssize(value.text)).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(parsed))
            throw refusal(value, Text::tr("\"%1\" must be a number").arg(value.key));
        return parsed;
    }

    bool flag(const Json& value) const {
        if (value.text != "true" && value.text != "false" && !value.is(JsonType::Null))
            throw refusal(value, Text::tr("\"%1\" must be true or false").arg(value.key));
        return value.flag();
    }

    std::string words(const Json& value) const {
        if (!value.is(JsonType::String) && !value.is(JsonType::Number))
            throw refusal(value, Text::tr("a name is expected here"));
        return std::string(value.text);
    }

    glm::ivec2 pair(const Json& object, std::string_view first, std::string_view second) const {
        return {texelCount(number(needed(object, first))), texelCount(number(needed(object, second)))};
    }

    void readPage(const Json& frames, const Json& about) {
        const Json *image = about.find("image"), *scale = about.find("scale");
        if (scale && number(*scale) > 0)
            m_sheet.scale = number(*scale);
        for (const Json& entry : frames) {
            m_frameKeys.insert(entry.keyOffset);
            Frame frame = readFrame(entry);
            frame.name = frames.is(JsonType::Object) ? std::string(entry.key) : words(needed(entry, "filename"));
            frame.path = image && !image->is(JsonType::Null) ? words(*image) : "";
            m_sheet.add(std::move(frame), [&] { return placeAt(entry.offset); });
            if (const Json* duration = entry.find("duration"))
                m_sheet.durations.push_back(std::max(number(*duration), 1.));
        }
    }

    Frame readFrame(const Json& entry) const {
        const Json& stored = needed(entry, "frame");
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
                frame.pivot = Vec2(number(needed(*pivot, "x")), 1 - number(needed(*pivot, "y")));
        return frame;
    }

    void readTag(const Json& tag) {
        constexpr int maxPlays = 256;
        const std::string name = words(needed(tag, "name"));
        const glm::ivec2 range = pair(tag, "from", "to");
        if (range.x < 0 || range.y < range.x || range.y >= std::ssize(m_sheet.frames))
            throw refusal(tag, Text::tr("the tag \"%1\" runs from frame %2 to %3, but the last frame is %4; export "
                                        "again with empty frames kept")
                                   .arg(name)
                                   .arg(range.x)
                                   .arg(range.y)
                                   .arg(std::ssize(m_sheet.frames) - 1));
        const Json *direction = tag.find("direction"), *repeat = tag.find("repeat");
        const std::string way = direction ? toQt(words(*direction)).trimmed().toLower().toStdString() : "forward";
        if (way != "forward" && way != "reverse" && way != "pingpong" && way != "pingpong_reverse")
            throw refusal(*direction, Text::tr("\"%1\" is not one of Aseprite's directions").arg(way));
        std::vector<size_t> pass(static_cast<size_t>(range.y - range.x) + 1);
        std::iota(pass.begin(), pass.end(), range.x);
        if (way.ends_with("reverse"))
            std::ranges::reverse(pass);
        const int plays = repeat ? std::clamp(texelCount(number(*repeat)), 0, maxPlays) : 0;
        m_sheet.tags.push_back({name, stepsOf(std::move(pass), way.starts_with("pingpong"), plays), plays == 0});
    }

    void readAnimation(const Json& animation) {
        if (animation.key.empty() || !animation.is(JsonType::Array) || animation.size == 0)
            return;
        Clip clip{.name = std::string(animation.key), .directions = {{}}};
        for (const Json& frame : animation)
            clip.directions.front().push_back(words(frame));
        m_sheet.animations.push_back(std::move(clip));
    }

    /// Aseprite keeps a pivot on a slice, from each key's frame on. With several such slices, none is the sprite's.
    void readSlicePivots(const Json& slices) {
        std::vector<const Json*> pivoted;
        for (const Json& slice : slices)
            if (const Json& keys = listIn(&slice, "keys"); keys.size > 0 && (*keys.begin()).find("pivot"))
                pivoted.push_back(&keys);
        if (pivoted.size() != 1)
            return;
        for (const Json& key : *pivoted.front()) {
            if (!key.find("pivot"))
                continue;
            const Vec2 point = pair(needed(key, "bounds"), "x", "y") + pair(needed(key, "pivot"), "x", "y");
            const auto first = static_cast<size_t>(texelCount(number(needed(key, "frame"))));
            for (size_t index = first; index < m_sheet.frames.size(); ++index)
                m_sheet.frames[index].pivot = pivotAt(point, m_sheet.frames[index]);
        }
    }

    const std::string& m_text;
    Descriptor m_sheet;
    /// Where the key of each frame stands.
    std::unordered_set<size_t> m_frameKeys;
};

} // namespace

Descriptor readJsonSheet(const std::string& text) {
    return Reader(text).read();
}

} // namespace standee::sheets
