#include "app/import/Timeline.h"

#include "app/base/Tr.h"

#include <algorithm>

namespace standee::sheets {
namespace {

/// Aseprite counts each direction of a ping-pong as one play. When `plays` is 0, one cycle of a loop is returned.
std::vector<size_t> stepsOf(std::vector<size_t> pass, bool isPingPong, int plays) {
    std::vector<size_t> steps = pass;
    for (int play = 1; play < (plays == 0 && isPingPong ? 2 : plays); ++play) {
        if (isPingPong)
            std::ranges::reverse(pass);
        steps.insert(steps.end(), pass.begin() + (isPingPong ? 1 : 0), pass.end());
    }
    if (plays == 0 && isPingPong && steps.size() > 1)
        steps.pop_back();
    return steps;
}

bool isNamedAsPivot(const aseprite::Slice& slice) {
    const QString name = toQt(slice.name).trimmed().toLower();
    return name == "pivot" || name == "origin";
}

} // namespace

Timeline wholeTimeline(size_t frameCount) {
    Timeline timeline;
    for (size_t index = 0; index < frameCount; ++index)
        timeline.emplace(static_cast<int>(index), index);
    return timeline;
}

bool addClip(Descriptor& sheet, const aseprite::Tag& tag, const Timeline& timeline) {
    using enum aseprite::Direction;
    // Programs write a large count to mean a loop.
    constexpr int maxPlays = 256;
    constexpr size_t maxSteps = size_t{1} << 18;
    const int plays = tag.plays > maxPlays ? 0 : std::max(tag.plays, 0);
    std::vector<size_t> pass;
    for (auto frame = timeline.lower_bound(tag.from); frame != timeline.end() && frame->first <= tag.to; ++frame)
        pass.push_back(frame->second);
    if (pass.empty())
        return false;
    sheet.stepCount += pass.size() * static_cast<size_t>(std::max(plays, 1));
    if (sheet.stepCount > maxSteps)
        throw SheetError{
            Text::tr("with the tag \"%1\", its clips pass the limit of %2 steps").arg(tag.name).arg(maxSteps)};
    if (tag.direction == Reverse || tag.direction == PingPongReverse)
        std::ranges::reverse(pass);
    const bool isPingPong = tag.direction == PingPong || tag.direction == PingPongReverse;
    // The way through QString mends a name that is not UTF-8.
    sheet.tags.push_back({toQt(tag.name).toStdString(), stepsOf(std::move(pass), isPingPong, plays), plays == 0});
    return true;
}

void warnOfEmptyTags(Descriptor& sheet, const std::vector<std::string>& names) {
    QStringList list;
    for (const std::string& name : names)
        list.append(toQt(name));
    if (!list.empty())
        sheet.warnings.push_back(
            Text::tr("these tags have no frames here, and give no clip: %1").arg(toText(list.join(", "))));
}

bool hasPivot(const aseprite::Slice& slice) {
    return std::ranges::any_of(slice.pivots, [](const auto& key) { return key.second.has_value(); });
}

void addPivots(Descriptor& sheet, std::vector<aseprite::Slice> slices, const Timeline& timeline) {
    std::erase_if(slices, std::not_fn(hasPivot));
    if (std::ranges::any_of(slices, isNamedAsPivot))
        std::erase_if(slices, std::not_fn(isNamedAsPivot));
    for (const auto& frame : timeline) {
        const aseprite::Slice* chosen = nullptr;
        Vec2 point(0);
        for (const aseprite::Slice& slice : slices) {
            const auto next = slice.pivots.upper_bound(static_cast<uint32_t>(frame.first));
            const std::optional<Vec2> pivot = next == slice.pivots.begin() ? std::nullopt : std::prev(next)->second;
            if (!pivot)
                continue;
            if (chosen && *pivot != point) {
                sheet.warn(Text::tr("the slices \"%1\" and \"%2\" have different pivots, so none is used; name the "
                                    "one that is meant \"pivot\"")
                               .arg(chosen->name)
                               .arg(slice.name));
                for (const auto& each : timeline)
                    sheet.frames[each.second].pivot.reset();
                return;
            }
            chosen = &slice;
            point = *pivot;
        }
        if (chosen)
            sheet.frames[frame.second].pivot = pivotAt(point, sheet.frames[frame.second]);
    }
}

} // namespace standee::sheets
