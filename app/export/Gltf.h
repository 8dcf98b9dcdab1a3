#pragma once

#include "app/export/Target.h"

namespace standee {

Target gltfTarget();

} // namespace standee
