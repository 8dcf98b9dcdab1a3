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

/// Draws models from above and to one side, as the scene view would.
class ModelThumbnailer {
public:
    /// Null without OpenGL.
    QPixmap draw(const Asset& asset, const AssetLibrary& library, int side);

private:
    std::unique_ptr<OffscreenRenderer> m_painter;
};

} // namespace standee
