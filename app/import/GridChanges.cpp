#include "app/import/GridChanges.h"

#include "app/import/Grid.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace standee {
namespace {

using RectKey = std::array<int, 4>;

RectKey rectKeyOf(const Frame& frame) {
    return {frame.rect.y, frame.rect.x, frame.rect.z, frame.rect.w};
}

std::optional<int> cellNumberOf(const Frame& frame) {
    int number = 0;
    const char* end = frame.name.data() + frame.name.size();
    const std::from_chars_result read = std::from_chars(frame.name.data(), end, number);
    return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

bool isCellOf(const Slicing& slicing, const Frame& frame) {
    return cellNumberOf(frame) && glm::ivec2(frame.rect.z, frame.rect.w) == slicing.cell &&
           (glm::ivec2(frame.rect) - slicing.margin) % (slicing.cell + slicing.spacing) == glm::ivec2(0);
}

bool liesIn(const Image& image, const Frame& frame) {
    return frame.rect.x + frame.rect.z <= image.size.x && frame.rect.y + frame.rect.w <= image.size.y;
}

/// Equal for two cells that look the same. Empty for a cell that shows nothing, or is outside the image.
std::string appearanceOf(const Image& image, const Frame& frame) {
    std::string bytes;
    if (!liesIn(image, frame))
        return bytes;
    for (int y = 0; y < frame.rect.w; ++y)
        for (int x = 0; x < frame.rect.z; ++x) {
            const Color texel = image.at(frame.rect.x + x, frame.rect.y + y);
            for (const uint8_t channel : {texel.r, texel.g, texel.b, texel.a})
                bytes.push_back(static_cast<char>(texel.a == 0 ? 0 : channel));
        }
    return bytes.find_first_not_of('\0') == std::string::npos ? std::string() : bytes;
}

/// Moves each frame whose picture is now in another cell. Returns the names of those that were painted over by that.
std::set<std::string> followPictures(std::vector<Frame>& frames, const std::vector<Frame>& cells, const Image& before,
                                     const Image& after) {
    std::set<RectKey> claimed;
    std::vector<Frame*> changed;
    for (Frame& frame : frames) {
        if (const std::string old = appearanceOf(before, frame); !old.empty() && old == appearanceOf(after, frame))
            claimed.insert(rectKeyOf(frame));
        else
            changed.push_back(&frame);
    }
    std::multimap<std::string, const Frame*> unclaimed;
    for (const Frame& cell : cells)
        if (!changed.empty() && !claimed.contains(rectKeyOf(cell)))
            unclaimed.emplace(appearanceOf(after, cell), &cell);
    std::vector<const Frame*> unmatched;
    for (Frame* frame : changed) {
        const std::string old = appearanceOf(before, *frame);
        if (const auto same = unclaimed.lower_bound(old); same != unclaimed.end() && same->first == old) {
            frame->rect = unclaimed.extract(same).mapped()->rect;
            claimed.insert(rectKeyOf(*frame));
        } else {
            unmatched.push_back(frame);
        }
    }
    std::set<std::string> displaced;
    for (const Frame* frame : unmatched)
        if (claimed.contains(rectKeyOf(*frame)))
            displaced.insert(frame->name);
    return displaced;
}

std::set<std::string> framesNeededBy(const Asset& asset) {
    std::set<std::string> names;
    for (const Clip& clip : asset.clips)
        for (const std::vector<std::string>& steps : clip.directions)
            names.insert(steps.begin(), steps.end());
    for (const Autotile& autotile : asset.autotiles)
        for (const auto& entry : autotile.tiles)
            names.insert(entry.second.begin(), entry.second.end());
    return names;
}

/// Renames the new frames whose names are among `known`.
void avoidNames(const std::vector<Frame*>& added, const std::vector<Frame>& known) {
    std::set<std::string> taken;
    int64_t highest = -1;
    for (const Frame& frame : known) {
        taken.insert(frame.name);
        highest = std::max<int64_t>(highest, cellNumberOf(frame).value_or(-1));
    }
    // Numbers from two layouts would be in no order, so one clash renumbers them all.
    if (std::ranges::any_of(added, [&taken](const Frame* frame) { return taken.contains(frame->name); }))
        for (Frame* frame : added)
            frame->name = std::to_string(++highest);
}

} // namespace

std::vector<Frame> withKnownNames(std::vector<Frame> cells, const std::vector<Frame>& known) {
    std::map<RectKey, const Frame*> byRect;
    for (const Frame& frame : known)
        byRect.emplace(rectKeyOf(frame), &frame);
    std::vector<Frame*> added;
    for (Frame& cell : cells) {
        if (const auto same = byRect.find(rectKeyOf(cell)); same != byRect.end())
            cell = *same->second;
        else
            added.push_back(&cell);
    }
    if (added.size() == cells.size())
        return cells;
    avoidNames(added, known);
    // A sprite or a tile that names no frame shows the first.
    std::ranges::stable_partition(cells, [&known](const Frame& cell) { return cell.name == known.front().name; });
    return cells;
}

std::vector<Frame> refittedFrames(const Asset& asset, const Image* before, const Image& after) {
    std::vector<Frame> frames = asset.frames;
    if (frames.empty())
        return frames;
    Slicing slicing = likelySlicing(after, frames);
    if (!std::ranges::all_of(frames, [&slicing](const Frame& frame) { return isCellOf(slicing, frame); }))
        return frames;
    // One row or one column does not tell its spacing, which is then most likely that of the other axis.
    for (int axis = 0; axis < 2; ++axis)
        if (std::ranges::all_of(frames, [&](const Frame& frame) { return frame.rect[axis] == frames[0].rect[axis]; }) &&
            slicing.spacing[1 - axis] < slicing.cell[1 - axis])
            slicing.spacing[axis] = slicing.spacing[1 - axis];
    const glm::ivec2 count = slicing.countIn(after.size);
    if (count.x * count.y > maxGridFrames)
        return frames;

    std::vector<Frame> cells = gridFrames(after, slicing);
    const std::set<std::string> displaced =
        before && before->size != after.size ? followPictures(frames, cells, *before, after) : std::set<std::string>();
    const std::set<std::string> needed = framesNeededBy(asset);
    std::erase_if(frames, [&](const Frame& frame) {
        return (displaced.contains(frame.name) || !liesIn(after, frame)) && !needed.contains(frame.name);
    });
    std::set<RectKey> covered;
    for (const Frame& frame : frames)
        covered.insert(rectKeyOf(frame));
    std::vector<Frame*> added;
    for (Frame& cell : cells)
        if (!covered.contains(rectKeyOf(cell)))
            added.push_back(&cell);
    avoidNames(added, asset.frames);
    for (const Frame* cell : added)
        frames.push_back(*cell);
    if (frames.empty())
        return asset.frames;
    if (frames != asset.frames)
        std::ranges::stable_sort(frames.begin() + 1, frames.end(), {}, rectKeyOf);
    return frames;
}

} // namespace standee
