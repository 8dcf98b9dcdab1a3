#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// Draws lines that follow the visible shape of sprites, the boxes of models and terrains, and the lines of paths.
class Outlines {
public:
    /// Outlines the nodes and their descendants.
    void paint(QPainter& painter, const Canvas& canvas, const NodeIds& ids, const QColor& color);

private:
    using Segment = std::array<Vec2, 2>;

    /// The outline's segments, in the image's texture coordinates. They are cached.
    const std::vector<Segment>& edgesOf(const Picture& picture, bool blocky);
    void addSprite(QList<QLineF>& lines, const Canvas& canvas, Slot slot, bool traced);
    /// In the terrain's own space. They are cached, and are not measured again during a gesture.
    const Bounds& boundsOfTerrain(const Canvas& canvas, Slot terrain);

    struct MeasuredTerrain {
        Shared<Payload> payload;
        Bounds bounds;
    };
    std::unordered_map<NodeId, MeasuredTerrain> m_terrains;
    std::unordered_map<uint64_t, std::vector<Segment>> m_edges;
};

/// Adds the part of a line in the world that is in view.
void addLine(QList<QLineF>& lines, const Canvas& canvas, const Vec3& from, const Vec3& to);

} // namespace standee
