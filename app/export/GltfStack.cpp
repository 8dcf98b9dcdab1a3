#include "app/export/GltfStack.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace standee::gltf {
namespace {

/// A face in the two dimensions of its plane.
struct FlatFace {
    StackedFace* face = nullptr;
    std::array<Vec2, 4> corners{};
    Vec2 min{0}, max{0};
    /// Along the normal, before any lift.
    double height = 0;

    double top() const { return height + face->lift; }
};

FlatFace flatFaceOf(StackedFace& face, const Vec3& normal) {
    const Vec3 across = glm::normalize(glm::cross(std::abs(normal.y) < 0.9 ? Vec3(0, 1, 0) : Vec3(0, 0, 1), normal));
    const Vec3 upward = glm::cross(normal, across);
    FlatFace flat{.face = &face, .min = Vec2(HUGE_VAL), .max = Vec2(-HUGE_VAL)};
    for (size_t index = 0; const Vec3& corner : face.corners) {
        const Vec2 point = flat.corners.at(index++) = {glm::dot(corner, across), glm::dot(corner, upward)};
        flat.min = glm::min(flat.min, point);
        flat.max = glm::max(flat.max, point);
        flat.height += glm::dot(corner, normal) / 4;
    }
    return flat;
}

/// Whether one of the first polygon's edges is a separating axis.
bool hasSeparatingEdge(const FlatFace& one, const FlatFace& other) {
    for (size_t index = 0; index < 4; ++index) {
        const Vec2 edge = one.corners[(index + 1) % 4] - one.corners[index];
        if (edge == Vec2(0))
            continue;
        const auto extent = [axis = glm::normalize(Vec2(-edge.y, edge.x))](const FlatFace& flat) {
            return std::minmax({glm::dot(flat.corners[0], axis), glm::dot(flat.corners[1], axis),
                                glm::dot(flat.corners[2], axis), glm::dot(flat.corners[3], axis)});
        };
        const auto first = extent(one), second = extent(other);
        if (std::min(first.second, second.second) - std::max(first.first, second.first) < planeTolerance)
            return true;
    }
    return false;
}

bool facesOverlap(const FlatFace& one, const FlatFace& other) {
    const Vec2 shared = glm::min(one.max, other.max) - glm::max(one.min, other.min);
    return shared.x > planeTolerance && shared.y > planeTolerance && !hasSeparatingEdge(one, other) &&
           !hasSeparatingEdge(other, one);
}

/// Grids whose cells double in size. A face is in one cell, that of its least corner, of the first grid that it fits.
class FaceGrids {
public:
    void add(const FlatFace& flat) {
        const int level = std::ilogb(std::max({flat.max.x - flat.min.x, flat.max.y - flat.min.y, planeTolerance})) + 1;
        m_grids[level][cellOf(flat.min, level)].push_back(&flat);
    }

    void forEachNear(const FlatFace& flat, const auto& visit) const {
        for (const auto& [level, cells] : m_grids) {
            const Cell first = cellOf(flat.min - std::ldexp(1., level), level), last = cellOf(flat.max, level);
            for (auto cell = cells.lower_bound(first); cell != cells.end() && cell->first <= last;) {
                const Cell at = cell->first;
                if (at.second < first.second) {
                    cell = cells.lower_bound({at.first, first.second});
                } else if (at.second > last.second) {
                    cell = cells.upper_bound({at.first, HUGE_VAL});
                } else {
                    std::for_each_n(cell->second.rbegin(), std::min(cell->second.size(), mostInCell), visit);
                    ++cell;
                }
            }
        }
    }

private:
    using Cell = std::pair<double, double>;

    /// Only the topmost of a pile are looked at, so that its cost does not grow with the square of its depth.
    static constexpr size_t mostInCell = 256;

    static Cell cellOf(const Vec2& point, int level) {
        return {std::floor(std::ldexp(point.x, -level)), std::floor(std::ldexp(point.y, -level))};
    }

    std::map<int, std::map<Cell, std::vector<const FlatFace*>>> m_grids;
};

void liftAboveEarlier(const FlatFace& flat, const FaceGrids& earlier) {
    StackedFace& face = *flat.face;
    std::vector<double> peerLifts;
    earlier.forEachNear(flat, [&](const FlatFace* below) {
        StackedFace& other = *below->face;
        if (face.isStacked && other.isStacked && !other.isFixed && other.lift + face.step <= face.lift)
            return;
        if ((other.isFixed && !face.isDecal && other.rank > face.rank) || !facesOverlap(flat, *below))
            return;
        const double gap = flat.height - below->height;
        if (gap > 0) {
            if (other.lift > 0)
                face.lift = std::max(face.lift, other.lift + std::min(face.step - gap, 0.));
            return;
        }
        face.isStacked = other.isStacked = true;
        face.isOnFixed = face.isOnFixed || other.isFixed;
        if (face.peers != 0 && face.peers == other.peers)
            peerLifts.push_back(other.lift);
        else
            face.lift = std::max(face.lift, other.lift + face.step);
    });
    std::ranges::sort(peerLifts);
    for (const double taken : peerLifts)
        if (std::abs(taken - face.lift) < face.step * 0.9)
            face.lift = taken + face.step;
}

/// Along a chain of overlaps, such as a road of dabs, the lifts add up. This squeezes the high ones, and keeps their
/// order.
void limitLifts(std::span<StackedFace> faces) {
    constexpr double fullSteps = 16;
    double unsqueezed = 0, highest = 0;
    for (const StackedFace& face : faces) {
        unsqueezed = std::max(unsqueezed, face.lift > 0 ? face.step * fullSteps : 0);
        highest = std::max(highest, face.lift);
    }
    for (StackedFace& face : faces)
        if (highest > 2 * unsqueezed && face.lift > unsqueezed)
            face.lift = unsqueezed * (1 + (face.lift - unsqueezed) / (highest - unsqueezed));
}

} // namespace

void stackFaces(std::span<StackedFace> faces, const Vec3& normal) {
    std::vector<FlatFace> flats;
    flats.reserve(faces.size());
    for (StackedFace& face : faces)
        flats.push_back(flatFaceOf(face, normal));
    std::ranges::stable_sort(flats, {}, &FlatFace::height);
    for (double plane = -HUGE_VAL; FlatFace & flat : flats)
        flat.height = plane = flat.height - plane > planeTolerance ? flat.height : plane;
    std::ranges::stable_sort(
        flats, {}, [](const FlatFace& flat) { return std::tuple(flat.height, !flat.face->isFixed, flat.face->rank); });

    FaceGrids earlier;
    for (double reach = -HUGE_VAL; const FlatFace& flat : flats) {
        // No lift so far comes near this plane, or any later one.
        if (flat.height > reach)
            earlier = {};
        if (!flat.face->isFixed)
            liftAboveEarlier(flat, earlier);
        earlier.add(flat);
        reach = std::max(reach, flat.top() + (flat.face->lift > 0 ? flat.face->step : 0));
    }
    limitLifts(faces);
}

} // namespace standee::gltf
