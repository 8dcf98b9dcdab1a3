#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// Draws an arrow, in its class's colour, from each node to the nodes that its fields point at.
class ReferenceArrows {
public:
    void paint(QPainter& painter, const Canvas& canvas);

private:
    struct Arrow {
        NodeId from = 0;
        NodeReference to;
        QColor color;
        QString field;
    };

    void collect(const Document& document);

    std::vector<Arrow> m_arrows;
    std::optional<uint64_t> m_revision;
};

} // namespace standee
