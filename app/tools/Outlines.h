#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// Draws lines that follow the visible shape of sprites, and the boxes of models.
class Outlines {
public:
    /// Outlines the nodes and their descendants.
    void paint(QPainter& painter, const Canvas& canvas, const NodeIds& ids, const QColor& color);

private:
    using Segment = std::array<Vec2, 2>;

    /// The outline's segments, in the image's texture coordinates. They are cached.
    const std::vector<Segment>& edgesOf(const Picture& picture, bool blocky);
    void addSprite(QList<QLineF>& lines, const Canvas& canvas, Slot slot, bool traced);

    std::unordered_map<uint64_t, std::vector<Segment>> m_edges;
};

/// Adds the part of a line in the world that is in view.
void addLine(QList<QLineF>& lines, const Canvas& canvas, const Vec3& from, const Vec3& to);

} // namespace standee
