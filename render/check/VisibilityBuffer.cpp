#include "render/check/VisibilityBuffer.h"

namespace standee {
namespace {

constexpr double minOpacityThatCovers = 1 - minPickedOpacity;

} // namespace

double depthResolution(double depth, const View& view) {
    const Camera& lens = view.camera;
    const double steps = 0x1p24, span = lens.farPlane - lens.nearPlane;
    const double ofBuffer = lens.isOrthographic() ? span : depth * depth * span / (lens.nearPlane * lens.farPlane);
    // Corners reach the driver as floats.
    return std::max(ofBuffer, std::abs(depth) * 8) / steps;
}

double bufferDepth(double depth, const View& view) {
    const glm::dmat4 projection = view.projectionMatrix();
    return (projection[3][2] - projection[2][2] * depth) / view.clipWAt(depth);
}

VisibilityBuffer::VisibilityBuffer(const Stage& stage, Plan plan, const SampleGrid& grid)
    : m_plan(std::move(plan)), m_grid(grid), m_points(grid.size()), m_hidden(m_plan.draws.size(), true) {
    const auto count = static_cast<DrawIndex>(m_plan.draws.size());
    const auto solids = static_cast<DrawIndex>(std::ranges::count(m_plan.draws, Pass::Solid, &Draw::pass));
    // From the front, so that most of what is hidden is dropped before its texel is read.
    for (DrawIndex drawIndex = solids; drawIndex-- > 0;)
        addSolid(stage, drawIndex);
    for (DrawIndex drawIndex = count; drawIndex-- > solids;)
        addCover(stage, drawIndex);
    for (const Point& point : m_points)
        if (point.solid != none && point.cover == none)
            m_hidden[point.solid] = false;
}

bool VisibilityBuffer::isBehindSolid(size_t point, Pass pass, double depth) const {
    const double ahead = depth - m_points[point].depth;
    if (pass == Pass::Top || ahead <= 0)
        return false;
    return ahead > (pass == Pass::Sorted ? m_plan.view.pixelSizeAt(depth) / 8 : 1e-9);
}

VisibilityBuffer::DrawIndex VisibilityBuffer::occluderOf(size_t point, DrawIndex drawIndex, double depth) const {
    const Point& here = m_points[point];
    if (here.cover > drawIndex)
        return here.cover;
    const Pass pass = m_plan.draws[drawIndex].pass;
    return here.solid != drawIndex && (pass == Pass::Solid || isBehindSolid(point, pass, depth)) ? here.solid : none;
}

void VisibilityBuffer::addSolid(const Stage& stage, DrawIndex drawIndex) {
    const View& view = m_plan.view;
    const auto earlyTest = [&](size_t point, double depth) {
        return depth - depthResolution(depth, view) <= m_points[point].depth;
    };
    rasterize(stage, m_plan, m_plan.draws[drawIndex], m_grid, earlyTest, [&](const Fragment& fragment) {
        Point& here = m_points[fragment.point];
        const glm::vec3 normal(fragment.normal);
        const bool inOnePlane = here.solid != drawIndex && std::abs(glm::dot(here.normal, normal)) > 0.9999F &&
                                here.depth - fragment.depth <= depthResolution(fragment.depth, view);
        if (inOnePlane && here.coplanar == none)
            here.coplanar = drawIndex;
        else if (!inOnePlane && fragment.depth < here.depth)
            here = {fragment.depth, normal, drawIndex};
    });
}

void VisibilityBuffer::addCover(const Stage& stage, DrawIndex drawIndex) {
    const Draw draw = m_plan.draws[drawIndex];
    const Sprite* sprite = stage[draw.slot].drawable.sprite;
    const bool mayCover = sprite && sprite->blend != Blend::Add;
    bool dropped = false, shown = false;
    const auto earlyTest = [&](size_t point, double depth) {
        const bool hidden = m_points[point].cover != none || isBehindSolid(point, draw.pass, depth);
        dropped = dropped || hidden;
        return !hidden;
    };
    rasterize(stage, m_plan, draw, m_grid, earlyTest, [&](const Fragment& fragment) {
        shown = true;
        if (mayCover && fragment.opacity >= minOpacityThatCovers)
            m_points[fragment.point].cover = drawIndex;
    });
    // One that falls between the points is not known to be hidden.
    m_hidden[drawIndex] = dropped && !shown;
}

} // namespace standee
