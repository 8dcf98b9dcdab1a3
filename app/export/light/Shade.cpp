#include "app/export/light/Shade.h"

#include <algorithm>

namespace standee::baking {
namespace {

int wrappedTexel(double index, int size, Wrap wrap) {
    if (index >= 0 && index < size)
        return static_cast<int>(index);
    if (wrap == Wrap::Clamp || !std::isfinite(index))
        return index > 0 ? size - 1 : 0;
    const int period = wrap == Wrap::Mirror ? 2 * size : size;
    const int within = (static_cast<int>(std::fmod(index, period)) + period) % period;
    return within < size ? within : period - 1 - within;
}

} // namespace

void Tones::add(const Vec4& texel) {
    m_sum += Vec3(texel) * texel.a;
    m_weight += texel.a;
    if (texel.a > 0) {
        m_darkest = glm::min(m_darkest, Vec3(texel));
        m_brightest = glm::max(m_brightest, Vec3(texel));
    }
}

std::array<Vec3, 2> Tones::darkestAndBrightest() const {
    return {m_darkest, m_weight > 0 ? m_brightest : Vec3(1)};
}

Vec3 Tones::factorToward(const Vec3& color) const {
    return glm::min(color / glm::max(mean(), 1e-6), 1.);
}

void Deviation::add(const Vec3& approximate, const Vec3& exact) {
    const Vec3 apart = glm::abs(approximate - exact);
    const double most = std::max({apart.r, apart.g, apart.b});
    m_worst = std::max(m_worst, most);
    m_sum += most;
    ++m_count;
}

Vec4 sampled(const Picture& picture, const Vec2& at, Filter filter, const std::array<Wrap, 2>& wrap) {
    const glm::ivec2 size = picture.size();
    const auto texelAt = [&](const Vec2& index) {
        return Vec4(
            picture.texel(wrappedTexel(index.x, size.x, wrap[0]), wrappedTexel(index.y, size.y, wrap[1])).unit());
    };
    const Vec2 first = glm::floor(at - 0.5), past = at - 0.5 - first;
    const bool isCentre = glm::length(at - 0.5 - glm::round(at - 0.5)) < 1e-4;
    if (filter == Filter::Nearest || isCentre)
        return texelAt(glm::floor(at));
    Vec4 sum(0);
    for (const Vec2& step : {Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)}) {
        const Vec4 texel = texelAt(first + step);
        const Vec2 weight = glm::mix(1. - past, past, step);
        sum += Vec4(Vec3(texel), 1) * (texel.a * weight.x * weight.y);
    }
    return sum.a > 0 ? Vec4(Vec3(sum) / sum.a, sum.a) : texelAt(glm::floor(at));
}

Color storedColor(const Vec3& color, double alpha) {
    const auto stored = [](double channel) {
        return static_cast<uint8_t>(channel > 0 ? std::min(channel, 1.) * 255 + 0.5 : 0);
    };
    return {stored(color.r), stored(color.g), stored(color.b), stored(alpha)};
}

} // namespace standee::baking
