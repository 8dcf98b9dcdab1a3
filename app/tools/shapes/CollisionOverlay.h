#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// Draws the scene's own shapes faintly, and the shapes that the selected nodes have from their assets. With the switch
/// `showCollision`, it draws everything that collides.
class CollisionOverlay {
public:
    void paint(QPainter& painter, const Canvas& canvas);

private:
    /// All that the picture depends on.
    struct Key {
        uint64_t revision = 0;
        Vec3 eye{0}, back{0}, up{0};
        Camera camera;
        glm::ivec2 frameSize{0};
        double pixelRatio = 0;
        bool showsAll = false;
        bool operator==(const Key&) const = default;
    };

    Key m_key;
    /// Kept, because the view is painted again at each move of the mouse. Null when there is nothing to draw.
    QImage m_picture;
};

} // namespace standee
