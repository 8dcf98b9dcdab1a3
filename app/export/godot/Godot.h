#pragma once

#include "app/export/Target.h"

namespace standee {

Target godot3Target();
Target godot4Target();

} // namespace standee
