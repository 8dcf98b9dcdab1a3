#include "app/export/light/SunDepths.h"

#include "render/check/Rasterizer.h"
#include "render/plan/Shadows.h"

namespace standee::baking {
namespace {

constexpr double finestShadowTexel = 1. / 32, mostShadowTexelsAcross = 4096;
/// Over all casters, which bounds the time where many of them overlap.
constexpr double mostShadowSamples = 2e8;

View sunView(const Mat3& axes, const Vec3& eye, glm::ivec2 size, double texel, double halfDepth) {
    const Camera lens{.projection = Projection::Orthographic,
                      .nearPlane = -halfDepth,
                      .farPlane = halfDepth,
                      .height = texel * size.y};
    View view(lens, {eye, {axes, axes}}, size);
    view.isSun = true;
    return view;
}

struct Casters {
    std::vector<Slot> slots;
    /// Along the sun's axes: the box around all of them, and around those that the map must hold whole.
    Bounds all, mapped;
    /// The sum of their boxes' areas, as the sun sees them.
    double area = 0;

    void add(Slot slot, std::span<const Vec3> corners, const Mat3& axes) {
        Bounds inWorld, seen;
        for (const Vec3& corner : corners) {
            inWorld.add(corner);
            seen.add(corner * axes);
        }
        slots.push_back(slot);
        all.add(seen);
        // A sea or a plain that reaches the horizon would make every shadow coarse.
        const Vec3 size = seen.max - seen.min;
        const bool isVast = std::max(size.x, size.y) > finestShadowTexel * mostShadowTexelsAcross;
        if (isVast && inWorld.max.y - inWorld.min.y < finestShadowTexel)
            return;
        mapped.add(seen);
        area += size.x * size.y;
    }
};

} // namespace

SunDepths::SunDepths(const Stage& stage, const Vec3& towardSun, const std::function<bool(Slot)>& casts) {
    const Mat3 axes = sunAxes(towardSun);
    m_view = sunView(axes, Vec3(0), {1, 1}, 1, 1);
    Casters casters;
    for (const Slot slot : stage.sequence()) {
        if (!casts(slot))
            continue;
        if (stage[slot].drawable.sprite)
            casters.add(slot, quadOf(stage, stage[slot], m_view, 0).corners(), axes);
        else if (!stage[slot].drawable.geometry->bounds().empty())
            casters.add(slot, stage.modelBounds(slot).corners(), axes);
    }
    const Vec2 extent = casters.mapped.max - casters.mapped.min;
    if (casters.mapped.empty() || !std::isfinite(extent.x + extent.y + casters.area))
        return;
    const double least = std::max({finestShadowTexel, std::max(extent.x, extent.y) / mostShadowTexelsAcross,
                                   std::sqrt(casters.area / mostShadowSamples)});
    m_texel = std::exp2(std::ceil(std::log2(least)));
    const glm::ivec2 size = (glm::ivec2(extent / m_texel / 2.) + 2) * 2;
    const Vec3 middle(glm::round(Vec2(casters.mapped.centre()) / m_texel) * m_texel, casters.mapped.centre().z);
    m_view = sunView(axes, axes * middle, size, m_texel, casters.all.max.z - casters.all.min.z + 1);

    const Plan plan{.view = m_view};
    const SampleGrid grid(ScreenBox::ofViewport(m_view), std::numeric_limits<double>::max());
    m_depths.assign(grid.size(), std::numeric_limits<float>::infinity());
    const auto isNearer = [this](size_t texel, double depth) { return depth < m_depths[texel]; };
    const auto store = [this](const Fragment& fragment) {
        if (fragment.opacity >= 0.5)
            m_depths[fragment.point] = static_cast<float>(fragment.depth);
    };
    for (const Slot slot : casters.slots) {
        const Geometry* geometry = stage[slot].drawable.geometry;
        if (!geometry || geometry->hasSolidMesh())
            rasterize(stage, plan, {slot, Pass::Solid}, grid, isNearer, store);
        if (geometry && geometry->hasTranslucentMesh())
            rasterize(stage, plan, {slot, Pass::Sorted}, grid, isNearer, store);
    }
}

double SunDepths::sunlitOnFace(const Vec3& point, const Vec3& normal) const {
    return sunlitAt(point + normal * liftAlong(normal));
}

double SunDepths::sunlitOnSprite(const Vec3& point, Vec3 normal) const {
    constexpr Vec3 up(0, 1, 0);
    if (glm::dot(normal, m_view.back) < 0)
        normal = -normal;
    return sunlitAt(point + normal * liftAlong(normal) + (up - normal * normal.y) * liftAlong(up));
}

double SunDepths::liftAlong(const Vec3& normal) const {
    return m_texel * (2 * std::abs(glm::dot(normal, m_view.right)) + 2 * std::abs(glm::dot(normal, m_view.up)) + 0.25);
}

double SunDepths::sunlitAt(const Vec3& point) const {
    const glm::ivec2 size = m_view.frameSize;
    const Vec3 seen = m_view.toView(point);
    const Vec2 at = Vec2(size) / 2. + Vec2(seen.x, -seen.y) / m_texel - 0.5;
    if (m_depths.empty() || !(at.x > -2 && at.y > -2 && at.x < size.x + 1 && at.y < size.y + 1))
        return 1;
    // Nine bilinear comparisons, one texel apart, weigh a square of four by four texels.
    const glm::ivec2 first = glm::ivec2(glm::floor(at)) - 1;
    const Vec2 past = glm::fract(at);
    const std::array<Vec2, 4> weights{1. - past, Vec2(1), Vec2(1), past};
    double shaded = 0;
    for (int y = std::max(first.y, 0); y < std::min(first.y + 4, size.y); ++y)
        for (int x = std::max(first.x, 0); x < std::min(first.x + 4, size.x); ++x)
            if (m_depths[static_cast<size_t>(y) * size.x + x] < seen.z)
                shaded += weights[x - first.x].x * weights[y - first.y].y;
    return 1 - shaded / 9;
}

} // namespace standee::baking
