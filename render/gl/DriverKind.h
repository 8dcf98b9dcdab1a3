#pragma once

#include "render/gl/Renderer.h"

namespace standee {

/// Whether the current context draws on the processor.
bool isSoftwareRasterizer();
/// Never Automatic. It fails for a value of STANDEE_SPRITE_PATH that is not known.
Result<SpritePath> chooseSpritePath(SpritePath wanted);

} // namespace standee
