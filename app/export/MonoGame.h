#pragma once

#include "app/export/Target.h"

namespace standee {

Target monoGameTarget();

} // namespace standee
