#pragma once

#include "app/ui/viewport/OffscreenRenderer.h"
#include "core/edit/AssetEdits.h"
#include <QIcon>

namespace standee {

/// A clip is shown by its first step, from the front.
const Picture& pictureOf(const AssetPart& part, const AssetLibrary& library);

/// The picture, scaled to fit and centred in a transparent square.
QPixmap thumbnailOf(const Picture& picture, Filter filter, int side);
/// The art, centred on a rounded square of middle grey, against which both dark and light art show.
QPixmap onTile(const QPixmap& art, int side);

/// An icon that Qt does not tint when its item is selected.
QIcon asIcon(const QPixmap& thumbnail);

/// Draws models and prefabs from above and to one side, as the scene view would.
class RenderedThumbnails {
public:
    /// Null without OpenGL, and for a scene that shows nothing. A top-down one is seen straight on.
    QPixmap draw(const Scene& scene, const AssetLibrary& library, bool isTopDown, int side);

private:
    std::unique_ptr<OffscreenRenderer> m_painter;
};

} // namespace standee
