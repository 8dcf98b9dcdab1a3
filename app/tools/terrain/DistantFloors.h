#pragma once

#include "render/plan/Plan.h"

namespace standee {

/// From far away, the depth bias of a floor sprite is more than the clearance of a terrain that lies on it, and the
/// floor would cover the terrain. The editor's own view zooms out that far, so there it draws such floors first.
void drawDistantFloorsFirst(Plan& plan, const Stage& stage);

} // namespace standee
