#pragma once

#include "app/ui/viewport/OffscreenRenderer.h"
#include "core/edit/AssetEdits.h"
#include <QIcon>

namespace standee {

/// A clip is shown by its first step, from the front.
const Picture& pictureOf(const AssetPart& part, const AssetLibrary& library);

/// Fitted into the middle of a clear square.
QPixmap thumbnailOf(const Picture& picture, Filter filter, int side);
/// The same, untinted when it is selected.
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
