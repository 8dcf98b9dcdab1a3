#include "app/import/Sheets.h"

#include "app/base/Tr.h"
#include "app/import/Clips.h"
#include "app/import/SheetFormats.h"
#include "core/base/Files.h"
#include "core/base/Limits.h"
#include "core/format/Json.h"

#include <glm/common.hpp>
#include <glm/vector_relational.hpp>

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>

namespace standee {
namespace fs = std::filesystem;
using namespace sheets;
namespace {

using FormatReader = Descriptor (*)(const std::string&);

FormatReader readerFor(const fs::path& file) {
    const QString name = toQt(file.filename()).toLower();
    if (name.endsWith(".json"))
        return readJsonSheet;
    if (name.endsWith(".xml"))
        return readXmlSheet;
    return name.endsWith(".atlas") || name.endsWith(".atlas.txt") ? readAtlasSheet : nullptr;
}

Descriptor parse(const fs::path& file) {
    const FormatReader reader = readerFor(file);
    const auto text = readTextFile(file);
    if (!text)
        throw SheetError{text.error()};
    if (text->empty())
        throw SheetError{Text::tr("the file is empty")};
    if (!reader)
        throw SheetError{Text::tr("the name of a sheet ends in .json, .xml, .atlas or .atlas.txt")};
    if (!QByteArrayView(*text).isValidUtf8())
        throw SheetError{Text::tr("the file is not valid text; save it as UTF-8")};
    if (const size_t marker = ('\n' + *text).find("\n<<<<<<<"); marker != std::string::npos)
        throw SheetError{Text::tr("this is a merge conflict marker; resolve the conflict first"),
                         locate(*text, {{.offset = marker}}).front().place};
    Descriptor sheet = reader(*text);
    if (sheet.frames.empty())
        throw SheetError{Text::tr("the sheet has no frames")};
    return sheet;
}

Text withLineAndColumn(const SheetError& sheetError) {
    if (sheetError.place.line == 0)
        return sheetError.cause;
    return Text::tr("line %1, column %2: %3")
        .arg(sheetError.place.line)
        .arg(sheetError.place.column)
        .arg(sheetError.cause);
}

/// Finds a page's image. The descriptor's path for it may be out of date, absolute on the author's machine, or missing.
fs::path findPage(const fs::path& descriptor, const std::string& written, bool isOnlyPage) {
    const fs::path folder = descriptor.parent_path(), asWritten = resolvePath(folder, written);
    std::vector<fs::path> candidates;
    if (!written.empty())
        candidates = {asWritten, folder / asWritten.filename()};
    if (!written.empty() && pathFromUtf8(written).is_absolute())
        std::swap(candidates[0], candidates[1]);
    for (fs::path name = descriptor.filename(); isOnlyPage && name.has_extension();) {
        name = name.stem();
        for (const char* extension : {".png", ".webp", ".jpg", ".jpeg", ".tga", ".bmp", ".gif"})
            candidates.push_back(folder / pathFromUtf8(utf8Of(name) + extension));
    }
    for (const fs::path& candidate : candidates) {
        fs::path file = anySpelling(candidate).value_or("");
        if (std::error_code error; fs::is_regular_file(file, error))
            return file;
    }
    const fs::path wanted = written.empty() ? descriptor.stem().concat(".png") : asWritten.filename();
    throw SheetError{Text::tr("its image %1 is missing; put it beside the sheet").arg(utf8Of(wanted))};
}

Descriptor parseWithPages(const fs::path& file) {
    Descriptor sheet = parse(file);
    std::map<std::string, std::string> pages;
    for (const Frame& frame : sheet.frames)
        pages[frame.path];
    for (auto& [written, found] : pages)
        found = utf8Of(findPage(file, written, pages.size() == 1));
    for (Frame& frame : sheet.frames)
        frame.path = pages[frame.path];
    return sheet;
}

void addRelated(Descriptor& sheet, SheetContents& contents) {
    for (const std::string& name : sheet.related) {
        const fs::path file = resolvePath(contents.descriptors.front().parent_path(), name);
        if (std::ranges::count(contents.descriptors, file) > 0)
            continue;
        contents.descriptors.push_back(file);
        try {
            const Descriptor other = parseWithPages(file);
            sheet.frames.insert(sheet.frames.end(), other.frames.begin(), other.frames.end());
            sheet.animations.insert(sheet.animations.end(), other.animations.begin(), other.animations.end());
        } catch (const SheetError& sheetError) {
            sheet.warnings.push_back(
                Text::tr("its related sheet %1 is left out: %2").arg(name).arg(withLineAndColumn(sheetError)));
        }
    }
    if (!sheet.durations.empty())
        sheet.durations.resize(sheet.frames.size(), defaultStepMs);
}

std::vector<Tag> guessedTags(const Descriptor& sheet) {
    const std::vector<std::string> names = frameNames(sheet.frames);
    std::vector<NumberedRun> preferred = numberedRuns(names), others = symbolRuns(names);
    if (sheet.isFromAnimate)
        std::swap(preferred, others);
    std::vector<Tag> tags;
    std::set<size_t> taken;
    for (std::vector<NumberedRun>* runs : {&preferred, &others})
        for (NumberedRun& run : *runs)
            if (std::ranges::none_of(run.members, [&taken](size_t member) { return taken.contains(member); })) {
                taken.insert(run.members.begin(), run.members.end());
                tags.push_back({run.name, std::move(run.members)});
            }
    if (tags.empty() && sheet.durations.size() > 1) {
        tags.push_back({.steps = std::vector<size_t>(names.size())});
        std::iota(tags.back().steps.begin(), tags.back().steps.end(), 0);
    }
    return tags;
}

std::vector<Clip> clipsOf(Descriptor sheet) {
    if (sheet.tags.empty() && sheet.animations.empty() && !sheet.hasAllItsClips)
        sheet.tags = guessedTags(sheet);
    std::vector<Clip> clips;
    for (const Tag& tag : sheet.tags) {
        Clip& clip = clips.emplace_back(Clip{.name = tag.name, .directions = {{}}, .loop = tag.loop});
        for (const size_t step : tag.steps) {
            clip.directions.front().push_back(sheet.frames[step].name);
            if (!sheet.durations.empty())
                clip.durations.push_back(sheet.durations[step]);
        }
    }
    for (const Clip& animation : sheet.animations)
        if (std::ranges::count(clips, animation) == 0)
            clips.push_back(animation);
    for (Clip& clip : clips)
        clip.imported = true;
    return clips;
}

/// A name that repeats gets a number, and one that is already unique is never touched.
template <class Named>
void makeNamesUnique(std::vector<Named>& items, const std::string& defaultName) {
    std::set<std::string> all, seen;
    for (Named& item : items)
        all.insert(item.name = item.name.empty() ? defaultName : item.name);
    std::map<std::string, int> repeats;
    for (Named& item : items) {
        if (seen.insert(item.name).second)
            continue;
        const std::string repeated = item.name;
        do
            item.name = repeated + " (" + std::to_string(++repeats[repeated] + 1) + ')';
        while (!all.insert(item.name).second);
    }
}

} // namespace

int sheets::texelCount(double number) {
    return static_cast<int>(std::lround(std::clamp(number, -1e8, 1e8)));
}

glm::ivec2 sheets::untrimmedSize(const Frame& frame) {
    const glm::ivec2 stored(frame.rect.z, frame.rect.w);
    return glm::max(frame.canvas.value_or(frame.turned == Turned::No ? stored : glm::ivec2(stored.y, stored.x)), 1);
}

Vec2 sheets::pivotAt(const Vec2& texel, const Frame& frame) {
    const Vec2 size = untrimmedSize(frame);
    return Vec2(texel.x, size.y - texel.y) / size;
}

void Descriptor::add(Frame frame, const std::function<Place()>& place) {
    const glm::ivec4 extents(frame.canvas.value_or(glm::ivec2(0)), glm::abs(frame.trim));
    if (glm::any(glm::lessThan(glm::min(frame.rect, extents), glm::ivec4(0))) ||
        glm::any(glm::greaterThan(glm::max(frame.rect, extents), glm::ivec4(limits::imageSide))))
        throw SheetError{
            Text::tr("the frame \"%1\" has a place or a size below 0 or past the limit of 16,384").arg(frame.name),
            place()};
    const glm::ivec2 canvas = untrimmedSize(frame);
    frame.canvas.reset();
    if (canvas != untrimmedSize(frame) || frame.trim != glm::ivec2(0))
        frame.canvas = canvas;
    frames.push_back(std::move(frame));
}

void Descriptor::warn(Text warning) {
    if (std::ranges::none_of(warnings, [words = warning.str()](const Text& known) { return known.str() == words; }))
        warnings.push_back(std::move(warning));
}

Asset sheets::framesAndClipsOf(Descriptor sheet, const std::string& sheetName) {
    makeNamesUnique(sheet.frames, sheetName);
    Asset asset{.frames = sheet.frames, .clips = clipsOf(std::move(sheet))};
    makeNamesUnique(asset.clips, sheetName);
    // Rounds away floating-point error, so that 1 − 0.9 is written as 0.1.
    for (Frame& frame : asset.frames)
        if (frame.pivot)
            frame.pivot = glm::round(glm::clamp(*frame.pivot, -1e3, 1e3) * 1e9) / 1e9;
    return asset;
}

bool isSheetName(const fs::path& file) {
    return readerFor(file) != nullptr;
}

bool isSheet(const fs::path& file) {
    try {
        return isSheetName(file) && !parse(file).frames.empty();
    } catch (const SheetError& sheetError) {
        return !sheetError.isNotASheet;
    }
}

Result<SheetContents> readSheet(const fs::path& file) {
    SheetContents contents{.descriptors = {fs::absolute(file).lexically_normal()}};
    try {
        Descriptor sheet = parseWithPages(contents.descriptors.front());
        addRelated(sheet, contents);
        contents.scale = std::clamp(sheet.scale, 0.01, 100.);
        contents.warnings = sheet.warnings;
        contents.asset = framesAndClipsOf(std::move(sheet), artName(file));
    } catch (const SheetError& sheetError) {
        return withLineAndColumn(sheetError);
    }
    contents.asset.path = contents.asset.frames.front().path;
    contents.asset.source = utf8Of(contents.descriptors.front());
    for (Frame& frame : contents.asset.frames)
        if (frame.path == contents.asset.path)
            frame.path.clear();
    return contents;
}

} // namespace standee
