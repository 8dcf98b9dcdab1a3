#include "core/assets/Sheet.h"

#include <glm/common.hpp>

#include <algorithm>
#include <atomic>
#include <cmath>

namespace standee {
namespace {

uint64_t nextSerial() {
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

bool isInside(glm::ivec2 at, glm::ivec2 size) {
    return at.x >= 0 && at.y >= 0 && at.x < size.x && at.y < size.y;
}

} // namespace

Picture::Picture(const std::shared_ptr<const Image>& page) : Picture(page, Frame{.rect = {0, 0, page->size}}) {}

Picture::Picture(std::shared_ptr<const Image> page, Frame frame)
    : m_page(std::move(page)), m_frame(std::move(frame)),
      m_uprightSize(m_frame.turned == Turned::No ? glm::ivec2(m_frame.rect.z, m_frame.rect.w)
                                                 : glm::ivec2(m_frame.rect.w, m_frame.rect.z)),
      m_size(glm::max(m_frame.canvas.value_or(m_uprightSize), 1)), m_serial(nextSerial()) {}

Picture Picture::withSerialOf(const Picture& same) const {
    Picture copy = *this;
    copy.m_serial = same.m_serial;
    return copy;
}

Color Picture::texel(int x, int y) const {
    constexpr Color clear{0, 0, 0, 0};
    const glm::ivec2 upright = glm::ivec2(x, y) - m_frame.trim;
    if (!isInside(upright, m_uprightSize))
        return clear;
    glm::ivec2 stored = upright;
    if (m_frame.turned == Turned::Clockwise)
        stored = {m_uprightSize.y - 1 - upright.y, upright.x};
    else if (m_frame.turned == Turned::CounterClockwise)
        stored = {upright.y, m_uprightSize.x - 1 - upright.x};
    stored += glm::ivec2(m_frame.rect);
    return isInside(stored, m_page->size) ? m_page->at(stored.x, stored.y) : clear;
}

Image Picture::image() const {
    Image upright(m_size);
    for (int y = 0; y < m_size.y; ++y)
        for (int x = 0; x < m_size.x; ++x)
            upright.at(x, y) = texel(x, y);
    return upright;
}

uint32_t Animation::pictureAt(size_t direction, double seconds) const {
    const Direction& steps = directions[direction];
    const double length = steps.ends.back();
    // To the microsecond, so that 0.3 s is the start of the fourth step although 0.3 is not exact.
    double time = std::floor(std::max(seconds, 0.) * 1e6 + 0.5) / 1e3;
    if (loop && length > 0)
        time = std::fmod(time, length);
    const auto step = static_cast<size_t>(std::ranges::upper_bound(steps.ends, time) - steps.ends.begin());
    return steps.pictures[std::min(step, steps.pictures.size() - 1)];
}

Sheet::Sheet(const Asset& asset, std::vector<Picture> pictures)
    : m_pictures(std::move(pictures)), m_pivot(asset.pivot.value_or(Vec2(0.5, 0))),
      m_pixelsPerUnit(asset.pixelsPerUnit), m_filter(asset.filter), m_mipmaps(asset.mipmaps),
      m_keepsCoverage(asset.mipmaps && asset.keepCoverage), m_hasFrames(!asset.frames.empty()) {
    for (uint32_t index = 0; index < asset.frames.size(); ++index)
        m_indices.emplace(asset.frames[index].name, index);
    for (const Clip& clip : asset.clips) {
        Animation animation{.directions =
                                std::vector<Animation::Direction>(std::max<size_t>(clip.directions.size(), 1)),
                            .loop = clip.loop};
        for (size_t index = 0; index < animation.directions.size(); ++index) {
            Animation::Direction& steps = animation.directions[index];
            if (index < clip.directions.size())
                for (const std::string& name : clip.directions[index])
                    steps.pictures.push_back(pictureIndex(name));
            steps.pictures.resize(std::max<size_t>(steps.pictures.size(), 1));
            double end = 0;
            for (size_t step = 0; step < steps.pictures.size(); ++step)
                steps.ends.push_back(end += step < clip.durations.size() ? clip.durations[step] : defaultStepMs);
        }
        m_animations.emplace(clip.name, std::move(animation));
    }
}

const Sheet& Sheet::white() {
    static const Sheet sheet(Asset{.pixelsPerUnit = 1}, {Picture(std::make_shared<Image>(glm::ivec2(1), Color{}))});
    return sheet;
}

uint32_t Sheet::pictureIndex(const std::string& frame) const {
    const auto found = m_indices.find(frame);
    return found == m_indices.end() ? 0 : found->second;
}

const Animation* Sheet::animation(const std::string& clip) const {
    const auto found = m_animations.find(clip);
    return found == m_animations.end() ? nullptr : &found->second;
}

const Picture& Sheet::restingPicture(const std::string& frame, const std::string& clip) const {
    const Animation* played = animation(clip);
    return m_pictures[played ? played->pictureAt(0, 0) : pictureIndex(frame)];
}

} // namespace standee
