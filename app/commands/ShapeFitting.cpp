#include "app/commands/ShapeFitting.h"

#include "core/collision/Prism.h"

#include <glm/common.hpp>

#include <algorithm>
#include <utility>

namespace standee {
namespace {

Vec3 toThousandths(const Vec3& value) {
    return glm::round(value * 1000.) / 1000. + 0.;
}

/// The opaque texels of one row, from `left` up to `right`. Rows count from the bottom.
struct OpaqueRow {
    int row = 0, left = 0, right = 0, count = 0;
    int width() const { return right - left; }
};

/// From the bottom up, without those that have no such texel.
std::vector<OpaqueRow> opaqueRowsOf(const Picture& picture, int minAlpha) {
    std::vector<OpaqueRow> rows;
    for (int row = 0; row < picture.size().y; ++row) {
        OpaqueRow found{row, picture.size().x};
        for (int x = 0; x < picture.size().x; ++x)
            if (picture.texel(x, picture.size().y - 1 - row).a >= minAlpha)
                found = {row, std::min(found.left, x), x + 1, found.count + 1};
        if (found.count > 0)
            rows.push_back(found);
    }
    return rows;
}

/// The row of median width near the bottom, so that neither spreading roots nor a low branch decides.
OpaqueRow footRowOf(std::vector<OpaqueRow> rows) {
    constexpr size_t partsOfHeight = 6;
    rows.resize(rows.size() / partsOfHeight + 1);
    std::ranges::stable_sort(rows, {}, &OpaqueRow::width);
    return rows[(rows.size() - 1) / 2];
}

double areaOf(const std::vector<Vec2>& polygon) {
    double doubled = 0;
    for (size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 from = polygon[index], to = polygon[(index + 1) % polygon.size()];
        doubled += from.x * to.y - from.y * to.x;
    }
    return std::abs(doubled) / 2;
}

/// Drops the corners that add least to the area, until few enough are left to edit by hand.
std::vector<Vec2> simplifiedHull(std::vector<Vec2> hull) {
    constexpr size_t maxCorners = 12;
    const double negligible = areaOf(hull) / 1000;
    while (hull.size() > 4) {
        std::vector<double> losses;
        losses.reserve(hull.size());
        for (size_t index = 0; index < hull.size(); ++index)
            losses.push_back(
                areaOf({hull[(index + hull.size() - 1) % hull.size()], hull[index], hull[(index + 1) % hull.size()]}));
        const auto least = std::ranges::min_element(losses);
        if (hull.size() <= maxCorners && *least > negligible)
            break;
        hull.erase(hull.begin() + (least - losses.begin()));
    }
    return hull;
}

/// As x and z, the ends of the parts of the model's edges that lie between two heights.
std::vector<Vec2> pointsBetween(const Geometry& geometry, double low, double high) {
    std::vector<Vec2> points;
    for (const Mesh& mesh : geometry.meshes())
        for (size_t index = 0; index < mesh.indices.size() / 3 * 3; ++index) {
            const Vec3 from = mesh.vertices[mesh.indices[index]].position;
            const Vec3 to = mesh.vertices[mesh.indices[index / 3 * 3 + (index + 1) % 3]].position;
            if (from.y >= low && from.y <= high)
                points.emplace_back(from.x, from.z);
            for (const double level : {low, high})
                if ((from.y < level) != (to.y < level))
                    points.push_back(GroundPlane().along(glm::mix(from, to, (level - from.y) / (to.y - from.y))));
        }
    return points;
}

} // namespace

std::optional<AssetShape> shapeFittedTo(const Picture& picture, const Vec2& pivot, double pixelsPerUnit,
                                        ImagePosture posture, bool repeats) {
    // A painted shadow is translucent, and counts only in a picture that has nothing more solid.
    constexpr int solidAlpha = 192;
    std::vector<OpaqueRow> rows = opaqueRowsOf(picture, solidAlpha);
    if (rows.empty())
        rows = opaqueRowsOf(picture, 1);
    if (rows.empty())
        return std::nullopt;
    const auto inUnits = [&](int x, int y) { return (Vec2(x, y) - pivot * Vec2(picture.size())) / pixelsPerUnit; };
    const Vec2 least = inUnits(std::ranges::min(rows, {}, &OpaqueRow::left).left, rows.front().row);
    const Vec2 most = inUnits(std::ranges::max(rows, {}, &OpaqueRow::right).right, rows.back().row + 1);
    const Vec2 size = most - least;
    double opaqueArea = 0;
    for (const OpaqueRow& row : rows)
        opaqueArea += row.count / (pixelsPerUnit * pixelsPerUnit);
    const OpaqueRow foot = repeats ? OpaqueRow{.right = picture.size().x} : footRowOf(rows);
    const double width = foot.width() / pixelsPerUnit, middle = inUnits(foot.left, 0).x + width / 2;

    AssetShape shape{.form = ShapeForm::Cylinder, .size = {width, size.y, width}, .position = {middle, least.y, 0}};
    const bool isBlock = opaqueArea > 0.85 * size.x * size.y;
    if (posture == ImagePosture::Panel) {
        shape.form = ShapeForm::Box;
        shape.size.z = std::min(width, size.y / 8);
    } else if (posture == ImagePosture::Lying || (posture == ImagePosture::TopDown && isBlock)) {
        shape = {.size = {size.x, 0.05, size.y}, .position = {(least + most) / 2., 0}, .rotation = {90, 0, 0}};
    } else if (posture == ImagePosture::TopDown) {
        const double depth = std::min(width, size.y / 2);
        shape.form = depth < width ? ShapeForm::Box : ShapeForm::Cylinder;
        shape.size = {width, 1, depth};
        shape.position.y += depth / 2;
        shape.rotation.x = 90;
    }
    shape.size = toThousandths(shape.size);
    shape.position = toThousandths(shape.position);
    return shape;
}

std::optional<AssetShape> shapeFittedTo(const Geometry& geometry) {
    const Bounds& bounds = geometry.bounds();
    const double height = bounds.max.y - bounds.min.y;
    // The band starts above a base plate or a doorstep, and ends below eaves and branches.
    std::vector<Vec2> points = pointsBetween(geometry, bounds.min.y + 0.06 * height, bounds.min.y + 0.2 * height);
    if (points.empty())
        points = pointsBetween(geometry, bounds.min.y, bounds.max.y);
    if (points.empty())
        return std::nullopt;
    Bounds base;
    for (const Vec2& point : points)
        base.add(Vec3(point.x, bounds.min.y, point.y));
    AssetShape shape{.climbable = true,
                     .size = toThousandths(base.max - base.min + Vec3(0, height, 0)),
                     .position = toThousandths(base.centre())};
    const std::vector<Vec2> hull = convexHull(points);
    if (hull.size() < 3 || areaOf(hull) >= 0.97 * shape.size.x * shape.size.z)
        return shape;
    shape.form = ShapeForm::Polygon;
    for (const Vec2& corner : simplifiedHull(hull))
        shape.points.emplace_back(toThousandths({corner - GroundPlane().along(shape.position), 0}));
    return shape;
}

void matchSizeAndPoints(ShapeForm form, Vec3& size, std::vector<Vec2>& points) {
    if (form == ShapeForm::Polygon && points.size() < 3)
        points = ringOf({.size = size});
    if (form == ShapeForm::Polygon || points.empty())
        return;
    Vec2 reach(0);
    for (const Vec2& point : std::exchange(points, {}))
        reach = glm::max(reach, glm::abs(point));
    size = {2 * reach.x, size.y, 2 * reach.y};
}

} // namespace standee
