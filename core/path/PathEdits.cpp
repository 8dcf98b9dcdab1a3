#include "core/path/PathEdits.h"

#include "core/scene/Placement.h"

#include <algorithm>

namespace standee {
namespace {

Vec3 inPathSpace(const Scene& scene, NodeId id, const Vec3& point) {
    const Placement placed = placementOf(scene, scene.slotOf(id));
    return roundOffNoise(placed.stepToLocal(point - placed.origin));
}

} // namespace

size_t lineCount(const Path& path) {
    return isLoop(path) || path.points.empty() ? path.points.size() : path.points.size() - 1;
}

void movePathPoint(Transaction& transaction, NodeId id, size_t index, const Vec3& point) {
    const Vec3 local = inPathSpace(transaction.scene(), id, point);
    transaction.update(id, [&](Node& node) { node.edit<Path>().points.at(index) = local; });
}

void insertPathPoint(Transaction& transaction, NodeId id, size_t index, const Vec3& point) {
    const Vec3 local = inPathSpace(transaction.scene(), id, point);
    transaction.update(id, [&](Node& node) {
        std::vector<Vec3>& points = node.edit<Path>().points;
        points.insert(points.begin() + static_cast<std::ptrdiff_t>(std::min(index, points.size())), local);
    });
}

Status removePathPoint(Transaction& transaction, NodeId id, size_t index) {
    if (transaction.scene().node(id).as<Path>()->points.size() <= std::max<size_t>(index, 2))
        return Text::tr("a path needs two points; delete the path itself instead");
    transaction.update(id, [index](Node& node) {
        auto& path = node.edit<Path>();
        path.points.erase(path.points.begin() + static_cast<std::ptrdiff_t>(index));
        path.closed = isLoop(path);
    });
    return Done{};
}

void reversePath(Transaction& transaction, NodeId id) {
    transaction.update(id, [](Node& node) { std::ranges::reverse(node.edit<Path>().points); });
}

} // namespace standee
