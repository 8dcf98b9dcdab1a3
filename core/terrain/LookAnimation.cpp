#include "core/terrain/LookAnimation.h"

#include "core/base/Hash.h"
#include "core/format/TerrainFormat.h"
#include "core/terrain/LookPictures.h"

#include <glm/common.hpp>

#include <cmath>
#include <numeric>
#include <set>

namespace standee {
namespace {

constexpr size_t maxSharedSteps = 256;

const Animation* animationOf(const Stamp& stamp) {
    return stamp.source ? stamp.source->animation : nullptr;
}

int64_t microseconds(double milliseconds) {
    return std::llround(std::min(milliseconds, 1e6) * 1000);
}

/// When any of the clips changes step, in microseconds, until they all come round together. Empty when they do not.
std::set<int64_t> sharedEnds(const std::vector<const Animation*>& clips) {
    int64_t period = 1;
    for (const Animation* clip : clips) {
        const int64_t length = microseconds(clip->directions.front().ends.back());
        if (!clip->loop || length == 0 || period > microseconds(1e6))
            return {};
        period = std::lcm(period, length);
    }
    std::set<int64_t> ends;
    for (const Animation* clip : clips) {
        const std::vector<double>& own = clip->directions.front().ends;
        for (int64_t start = 0; start < period && ends.size() <= maxSharedSteps; start += microseconds(own.back()))
            for (const double end : own)
                ends.insert(start + microseconds(end));
    }
    ends.erase(0);
    return ends.size() <= maxSharedSteps ? ends : std::set<int64_t>();
}

} // namespace

bool isAnimated(const Look& look) {
    return std::ranges::any_of(look, animationOf);
}

LookAnimation animate(const Look& look) {
    std::vector<const Animation*> clips;
    for (const Stamp& stamp : look)
        if (const Animation* clip = animationOf(stamp); clip && std::ranges::count(clips, clip) == 0)
            clips.push_back(clip);
    const glm::ivec2 size = cellTexels(look);
    LookAnimation animation;
    const auto addStep = [&](double duration, const auto& pictureOf) {
        Look step = look;
        for (Stamp& stamp : step)
            if (const Animation* clip = animationOf(stamp))
                stamp.picture = pictureOf(*clip);
        animation.steps.push_back(drawLook(step, size));
        animation.durations.push_back(duration);
    };

    int64_t start = 0;
    for (const int64_t end : clips.size() > 1 ? sharedEnds(clips) : std::set<int64_t>()) {
        const double seconds = static_cast<double>(start + end) / 2e6;
        addStep(static_cast<double>(end - start) / 1000,
                [seconds](const Animation& clip) { return clip.pictureAt(0, seconds); });
        start = end;
    }
    if (!animation.steps.empty())
        return animation;
    const Animation::Direction& top = clips.back()->directions.front();
    animation.loop = clips.back()->loop;
    for (size_t step = 0; step < top.ends.size(); ++step)
        addStep(top.ends[step] - (step == 0 ? 0 : top.ends[step - 1]), [&](const Animation& clip) {
            return &clip == clips.back() ? top.pictures[step] : clip.pictureAt(0, 0);
        });
    return animation;
}

Asset animationAsset(const Look& look, const LookAnimation& animation, const glm::vec3& gain) {
    std::string recipe = jsonText(Vec3(gain));
    for (const Stamp& stamp : look)
        recipe += tileText(stamp.source->tile) + std::to_string(stamp.picture) + ' ' +
                  std::to_string(static_cast<int>(stamp.part));
    const Sheet& sheet = *leadingSheet(look);
    const glm::ivec2 size = animation.steps.front().size;
    Asset asset{.id = "animated tile " + std::to_string(stableHash(recipe) >> 16),
                .pixelsPerUnit = static_cast<double>(size.x),
                .filter = sheet.filter(),
                .mipmaps = sheet.mipmaps()};
    Clip clip{.name = std::string(lookClipName),
              .directions = {{}},
              .durations = animation.durations,
              .loop = animation.loop};
    Image strip({size.x, 0});
    for (const Image& step : animation.steps) {
        const Frame& frame =
            asset.frames.emplace_back(Frame{std::to_string(asset.frames.size()), {0, strip.size.y, size}});
        clip.directions.front().push_back(frame.name);
        strip.size.y += size.y;
        for (const Color& texel : step.texels) {
            const glm::vec3 bright = glm::min(glm::round(glm::vec3(texel.r, texel.g, texel.b) * gain), 255.F);
            strip.texels.push_back({static_cast<uint8_t>(bright.r), static_cast<uint8_t>(bright.g),
                                    static_cast<uint8_t>(bright.b), texel.a});
        }
    }
    asset.clips = {std::move(clip)};
    asset.bakedImage = std::make_shared<const Image>(std::move(strip));
    return asset;
}

} // namespace standee
