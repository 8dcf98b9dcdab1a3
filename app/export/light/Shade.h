#pragma once

// What light and fog do to a colour, and how near a plain factor comes to that. No colour here is premultiplied.

#include "core/assets/Mesh.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace standee::baking {

/// The light and the fog at one point.
struct Shade {
    Vec3 light{1};
    double fog = 0;
    Vec3 fogColor{0};

    /// `glow` is the least light.
    Vec3 on(const Vec3& color, double glow = 0) const {
        return glm::mix(glm::min(color * glm::max(light, glow), 1.), fogColor, fog);
    }
};

/// The range of colours in a picture, or in a part of one. Without any texel it is white.
class Tones {
public:
    void add(const Vec4& texel);

    Vec3 mean() const { return m_weight > 0 ? m_sum / m_weight : Vec3(1); }
    /// Channel by channel.
    std::array<Vec3, 2> darkestAndBrightest() const;
    /// The factor, from 0 to 1, that brings the mean nearest to a colour.
    Vec3 factorToward(const Vec3& color) const;

private:
    Vec3 m_sum{0}, m_darkest{1}, m_brightest{0};
    double m_weight = 0;
};

/// How far an approximation strays from the lit colours, over some samples.
class Deviation {
public:
    void add(const Vec3& approximate, const Vec3& exact);

    /// Whether it is worth a picture of its own.
    bool isVisible() const { return m_worst > 4. / 255; }
    double mean() const { return m_count > 0 ? m_sum / m_count : 0; }

private:
    double m_worst = 0, m_sum = 0, m_count = 0;
};

/// The colour at a point of a picture, which counts in texels from its top left.
Vec4 sampled(const Picture& picture, const Vec2& at, Filter filter, const std::array<Wrap, 2>& wrap);
Color storedColor(const Vec3& color, double alpha);

/// The least whole number that is at least `value`, within the range. It is `least` for what is not a number.
inline int countWithin(double value, int least, int most) {
    return value > least ? static_cast<int>(std::min<double>(std::ceil(value - 1e-6), most)) : least;
}

} // namespace standee::baking
