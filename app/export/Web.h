#pragma once

#include "app/export/Target.h"

namespace standee {

Target webTarget();

} // namespace standee
