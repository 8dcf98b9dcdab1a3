#include "app/import/Grid.h"

#include <glm/common.hpp>

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

namespace standee {
namespace {

bool isEmpty(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    for (int y = corner.y; y < corner.y + size.y; ++y)
        for (int x = corner.x; x < corner.x + size.x; ++x)
            if (image.at(x, y).a != 0)
                return false;
    return true;
}

/// The smallest cell size that divides the image evenly along an axis, with grid lines that cross few visible texels.
std::optional<int> cleanDivision(const Image& image, int axis) {
    constexpr int smallestCell = 8;
    constexpr double cleanShare = 0.2;
    const int length = image.size[axis];
    std::vector<double> joined(static_cast<size_t>(length));
    for (glm::ivec2 at(0); at.y < image.size.y; ++at.y)
        for (at.x = 0; at.x < image.size.x; ++at.x) {
            glm::ivec2 before = at;
            if (--before[axis] >= 0 && image.at(at.x, at.y).a != 0 && image.at(before.x, before.y).a != 0)
                ++joined[static_cast<size_t>(at[axis])];
        }
    const double usual = std::reduce(joined.begin(), joined.end()) / length;
    for (int cell = smallestCell; cell <= length / 2; ++cell) {
        double cut = 0, lines = 0;
        for (int line = cell; line < length; line += cell, ++lines)
            cut += joined[static_cast<size_t>(line)];
        if (length % cell == 0 && cut / lines < usual * cleanShare)
            return cell;
    }
    return std::nullopt;
}

/// Whether the lines halfway between those of a grid are borders too: the picture changes far more across them than
/// across other lines.
bool hasBordersHalfway(const Image& image, int cell) {
    constexpr int sharpChange = 96;
    double all = 0, allPairs = 0, halfway = 0, halfwayPairs = 0;
    for (int axis = 0; axis < 2; ++axis)
        for (glm::ivec2 at(1); at.y < image.size.y; ++at.y)
            for (at.x = 1; at.x < image.size.x; ++at.x) {
                const Color one = image.at(at.x, at.y), other = image.at(at.x - (1 - axis), at.y - axis);
                const int colors = std::abs(one.r - other.r) + std::abs(one.g - other.g) + std::abs(one.b - other.b);
                const int change = std::abs(one.a - other.a) + (one.a == 0 || other.a == 0 ? 0 : colors);
                const double isSharp = change > sharpChange ? 1 : 0;
                all += isSharp;
                ++allPairs;
                if (at[axis] % cell == cell / 2) {
                    halfway += isSharp;
                    ++halfwayPairs;
                }
            }
    return halfway * allPairs > 3 * all * halfwayPairs;
}

glm::ivec2 likelyCell(const Image& image) {
    const auto width = cleanDivision(image, 0), height = cleanDivision(image, 1);
    if (width || height)
        return {width.value_or(image.size.x), height.value_or(image.size.y)};
    const int common = std::gcd(image.size.x, image.size.y);
    if (image.size.x != image.size.y && common == std::min(image.size.x, image.size.y))
        return glm::ivec2(common);
    for (int usual : {64, 48, 32, 24, 16, 8})
        if (common % usual == 0 && usual * 4 <= std::max(image.size.x, image.size.y)) {
            while (usual >= 16 && hasBordersHalfway(image, usual))
                usual /= 2;
            return glm::ivec2(usual);
        }
    return image.size;
}

} // namespace

glm::ivec2 Slicing::countIn(glm::ivec2 imageSize) const {
    return glm::max((imageSize - margin + spacing) / (cell + spacing), 0);
}

std::vector<Frame> gridFrames(const Image& image, const Slicing& slicing) {
    const glm::ivec2 count = slicing.countIn(image.size);
    std::vector<Frame> frames;
    for (int row = 0; row < count.y; ++row)
        for (int column = 0; column < count.x; ++column) {
            const glm::ivec2 corner = slicing.margin + glm::ivec2(column, row) * (slicing.cell + slicing.spacing);
            if (!slicing.skipEmpty || !isEmpty(image, corner, slicing.cell))
                frames.push_back({.name = std::to_string(row * count.x + column), .rect = {corner, slicing.cell}});
        }
    return frames;
}

Slicing likelySlicing(const Image& image, const std::vector<Frame>& frames) {
    if (frames.empty())
        return {.cell = likelyCell(image)};
    Slicing slicing{.cell = glm::max(glm::ivec2(frames.front().rect.z, frames.front().rect.w), 1)};
    for (int axis = 0; axis < 2; ++axis) {
        int pitch = 0;
        for (const Frame& frame : frames)
            pitch = std::gcd(pitch, frame.rect[axis] - frames.front().rect[axis]);
        pitch = std::max(pitch, slicing.cell[axis]);
        slicing.spacing[axis] = pitch - slicing.cell[axis];
        slicing.margin[axis] = frames.front().rect[axis] % pitch;
    }
    return slicing;
}

Asset sliced(Asset asset, glm::ivec2 imageSize, std::vector<Frame> frames, const std::vector<Clip>& clips) {
    if (frames.size() == 1 && frames.front().rect == glm::ivec4(0, 0, imageSize))
        frames.clear();
    // The cells take the place of any frames that the file may come to have.
    if (!frames.empty())
        asset.source.clear();
    keepShapes(frames, asset.frames);
    asset.frames = std::move(frames);
    std::set<std::string> names;
    for (const Frame& frame : asset.frames)
        names.insert(frame.name);
    const auto isWhole = [&names](const std::vector<std::string>& steps) {
        return std::ranges::all_of(steps, [&names](const std::string& step) { return names.contains(step); });
    };
    std::erase_if(asset.clips, [&](const Clip& clip) {
        return !std::ranges::all_of(clip.directions, isWhole) || std::ranges::count(clips, clip.name, &Clip::name) > 0;
    });
    asset.clips.insert(asset.clips.end(), clips.begin(), clips.end());
    dropLostAutotileFrames(asset);
    return asset;
}

void keepShapes(std::vector<Frame>& frames, const std::vector<Frame>& known) {
    std::map<std::string_view, const Frame*> byName;
    for (const Frame& frame : known)
        byName.emplace(frame.name, &frame);
    for (Frame& frame : frames)
        if (const auto same = byName.find(frame.name); same != byName.end() && !frame.shape && !frame.tileShape) {
            frame.shape = same->second->shape;
            frame.tileShape = same->second->tileShape;
        }
}

void dropLostAutotileFrames(Asset& asset) {
    std::set<std::string_view> names;
    for (const Frame& frame : asset.frames)
        names.insert(frame.name);
    for (Autotile& autotile : asset.autotiles) {
        for (auto& entry : autotile.tiles)
            std::erase_if(entry.second, [&names](const std::string& name) { return !names.contains(name); });
        std::erase_if(autotile.tiles, [](const auto& entry) { return entry.second.empty(); });
    }
    std::erase_if(asset.autotiles, [](const Autotile& autotile) { return autotile.tiles.empty(); });
}

std::vector<Clip> rowClips(const std::vector<Frame>& frames) {
    std::map<int, std::vector<std::string>> rows;
    for (const Frame& frame : frames)
        rows[frame.rect.y].push_back(frame.name);
    std::vector<Clip> clips;
    int number = 0;
    for (const auto& [top, names] : rows)
        if (++number; names.size() > 1)
            clips.push_back({.name = "row " + std::to_string(number), .directions = {names}});
    return clips;
}

} // namespace standee
