#include "render/check/Coverage.h"

namespace standee {
namespace {

constexpr double leastOpacityThatCovers = 1 - leastOpacityPicked;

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
    return (projection[3][2] - projection[2][2] * depth) / view.spreadAt(depth);
}

Coverage::Coverage(const Stage& stage, Plan plan, const Lattice& lattice)
    : m_plan(std::move(plan)), m_lattice(lattice), m_points(lattice.size()), m_hidden(m_plan.draws.size(), true) {
    const auto count = static_cast<Rank>(m_plan.draws.size());
    const auto solids = static_cast<Rank>(std::ranges::count(m_plan.draws, Pass::Solid, &Draw::pass));
    // From the front, so that most of what is hidden is dropped before its texel is read.
    for (Rank rank = solids; rank-- > 0;)
        addSolid(stage, rank);
    for (Rank rank = count; rank-- > solids;)
        addCover(stage, rank);
    for (const Point& point : m_points)
        if (point.solid != none && point.cover == none)
            m_hidden[point.solid] = false;
}

bool Coverage::isBehindSolid(size_t point, Pass pass, double depth) const {
    const double ahead = depth - m_points[point].depth;
    if (pass == Pass::Top || ahead <= 0)
        return false;
    return ahead > (pass == Pass::Sorted ? m_plan.view.pixelSizeAt(depth) / 8 : 1e-9);
}

Coverage::Rank Coverage::hiderOf(size_t point, Rank rank, double depth) const {
    const Point& here = m_points[point];
    if (here.cover > rank)
        return here.cover;
    const Pass pass = m_plan.draws[rank].pass;
    return here.solid != rank && (pass == Pass::Solid || isBehindSolid(point, pass, depth)) ? here.solid : none;
}

void Coverage::addSolid(const Stage& stage, Rank rank) {
    const View& view = m_plan.view;
    const auto wants = [&](size_t point, double depth) {
        return depth - depthResolution(depth, view) <= m_points[point].depth;
    };
    scan(stage, m_plan, m_plan.draws[rank], m_lattice, wants, [&](const Fragment& fragment) {
        Point& here = m_points[fragment.point];
        const glm::vec3 normal(fragment.normal);
        const bool inOnePlane = here.solid != rank && std::abs(glm::dot(here.normal, normal)) > 0.9999F &&
                                here.depth - fragment.depth <= depthResolution(fragment.depth, view);
        if (inOnePlane && here.rival == none)
            here.rival = rank;
        else if (!inOnePlane && fragment.depth < here.depth)
            here = {fragment.depth, normal, rank};
    });
}

void Coverage::addCover(const Stage& stage, Rank rank) {
    const Draw draw = m_plan.draws[rank];
    const Sprite* sprite = stage[draw.slot].look.sprite;
    const bool mayCover = sprite && sprite->blend != Blend::Add;
    bool dropped = false, shown = false;
    const auto wants = [&](size_t point, double depth) {
        const bool hidden = m_points[point].cover != none || isBehindSolid(point, draw.pass, depth);
        dropped = dropped || hidden;
        return !hidden;
    };
    scan(stage, m_plan, draw, m_lattice, wants, [&](const Fragment& fragment) {
        shown = true;
        if (mayCover && fragment.opacity >= leastOpacityThatCovers)
            m_points[fragment.point].cover = rank;
    });
    // One that falls between the points is not known to be hidden.
    m_hidden[rank] = dropped && !shown;
}

} // namespace standee
