#include "app/export/godot/ConvexPieces.h"

#include <algorithm>
#include <map>
#include <set>

namespace standee::godot {
namespace {

/// A piece with less area than this is a rounding error.
constexpr double leastPieceArea = 1e-9;

Vec2 leftOf(const Vec2& direction) {
    return {-direction.y, direction.x};
}

double signedAreaOf(const std::vector<Vec2>& ring) {
    double doubled = 0;
    for (size_t index = 2; index < ring.size(); ++index)
        doubled += glm::dot(leftOf(ring[index - 1] - ring[0]), ring[index] - ring[0]);
    return doubled / 2;
}

/// An edge that is not parallel to y, from its lesser x to its greater.
struct SweptEdge {
    Vec2 from, to;

    Vec2 at(double x) const { return {x, from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x)}; }
};

/// The x of each end of an edge, and of each crossing of two.
std::vector<double> sweepStops(const std::vector<SweptEdge>& edges) {
    std::set<double> stops;
    for (size_t index = 0; index < edges.size(); ++index) {
        const SweptEdge& edge = edges[index];
        stops.insert({edge.from.x, edge.to.x});
        for (size_t other = 0; other < index; ++other) {
            const double left = std::max(edge.from.x, edges[other].from.x),
                         right = std::min(edge.to.x, edges[other].to.x);
            const double leftGap = edge.at(left).y - edges[other].at(left).y,
                         rightGap = edge.at(right).y - edges[other].at(right).y;
            if (left < right && leftGap * rightGap < 0)
                stops.insert(left + (right - left) * leftGap / (leftGap - rightGap));
        }
    }
    return {stops.begin(), stops.end()};
}

/// Sweeps along x. A trapezoid lasts for as long as the same two edges bound it.
std::vector<ConvexPiece> trapezoidsOf(const std::vector<Vec2>& ring) {
    std::vector<SweptEdge> edges;
    for (Vec2 from = ring.back(); const Vec2& to : ring) {
        if (from.x != to.x)
            edges.push_back(from.x < to.x ? SweptEdge{from, to} : SweptEdge{to, from});
        from = to;
    }
    using Bounds = std::pair<const SweptEdge*, const SweptEdge*>;
    std::vector<ConvexPiece> pieces;
    std::map<Bounds, double> starts;
    const std::vector<double> stops = sweepStops(edges);
    for (size_t stop = 0; stop < stops.size(); ++stop) {
        const double x = stops[stop];
        std::vector<const SweptEdge*> crossed;
        for (const SweptEdge& edge : edges)
            if (edge.from.x <= x && x < edge.to.x)
                crossed.push_back(&edge);
        std::ranges::stable_sort(crossed, {},
                                 [&](const SweptEdge* edge) { return edge->at((x + stops[stop + 1]) / 2).y; });
        std::map<Bounds, double> continued;
        for (size_t index = 1; index < crossed.size(); index += 2) {
            const Bounds bounds(crossed[index - 1], crossed[index]);
            const auto known = starts.extract(bounds);
            continued[bounds] = known ? known.mapped() : x;
        }
        for (const auto& [bounds, start] : starts) {
            ConvexPiece piece{bounds.first->at(start), bounds.first->at(x), bounds.second->at(x),
                              bounds.second->at(start)};
            if (signedAreaOf(piece) > leastPieceArea)
                pieces.push_back(std::move(piece));
        }
        starts = std::move(continued);
    }
    return pieces;
}

/// Whether every corner is on the inner side of every edge.
bool isConvexPiece(const std::vector<Vec2>& ring) {
    for (Vec2 from = ring.back(); const Vec2& to : ring) {
        const auto isOutside = [&](const Vec2& point) { return glm::dot(leftOf(to - from), point - from) < 0; };
        if (std::ranges::any_of(ring, isOutside))
            return false;
        from = to;
    }
    return signedAreaOf(ring) > leastPieceArea;
}

ConvexPiece thinWallBetween(const Vec2& from, const Vec2& to) {
    const Vec2 along = (from == to ? Vec2(1, 0) : glm::normalize(to - from)) * (thinnestShape / 2);
    const Vec2 across = leftOf(along);
    return {from - along - across, to + along - across, to + along + across, from - along + across};
}

} // namespace

std::vector<ConvexPiece> convexPiecesOf(const Prism& prism) {
    constexpr int circleSides = 16;
    std::vector<Vec2> ring = prism.outline;
    if (prism.radius > 0) {
        ring.clear();
        for (int side = 0; side < circleSides; ++side)
            ring.push_back(prism.outline.front() + cosSin(360. * side / circleSides) * prism.radius);
    }
    if (signedAreaOf(ring) < 0)
        std::ranges::reverse(ring);
    if (isConvexPiece(ring))
        return {ring};
    std::vector<ConvexPiece> pieces = trapezoidsOf(ring);
    if (pieces.empty())
        for (size_t index = 0; index < ring.size(); ++index)
            pieces.push_back(thinWallBetween(ring[index], ring[(index + 1) % ring.size()]));
    return pieces;
}

ConvexPiece clippedPiece(const ConvexPiece& piece, const Vec2& normal, double least) {
    ConvexPiece kept;
    for (size_t index = 0; index < piece.size(); ++index) {
        const Vec2 &from = piece[index], &to = piece[(index + 1) % piece.size()];
        const double fromDepth = glm::dot(normal, from) - least, toDepth = glm::dot(normal, to) - least;
        if (fromDepth >= 0)
            kept.push_back(from);
        if (fromDepth * toDepth < 0)
            kept.push_back(from + (to - from) * (fromDepth / (fromDepth - toDepth)));
    }
    return signedAreaOf(kept) > leastPieceArea ? kept : ConvexPiece();
}

bool subtractPiece(std::vector<ConvexPiece>& pieces, const ConvexPiece& cut) {
    std::vector<ConvexPiece> left;
    bool overlapsAny = false;
    for (const ConvexPiece& piece : pieces) {
        std::vector<ConvexPiece> outside;
        ConvexPiece inside = cut.empty() ? ConvexPiece() : piece;
        for (size_t index = 0; index < cut.size(); ++index) {
            const Vec2 inward = leftOf(cut[(index + 1) % cut.size()] - cut[index]);
            if (glm::length(inward) < leastPieceArea)
                continue;
            const double edge = glm::dot(inward, cut[index]);
            if (ConvexPiece beyond = clippedPiece(inside, -inward, -edge); !beyond.empty())
                outside.push_back(std::move(beyond));
            inside = clippedPiece(inside, inward, edge);
        }
        if (inside.empty())
            outside = {piece};
        overlapsAny = overlapsAny || !inside.empty();
        left.insert(left.end(), outside.begin(), outside.end());
    }
    pieces = std::move(left);
    return overlapsAny;
}

} // namespace standee::godot
