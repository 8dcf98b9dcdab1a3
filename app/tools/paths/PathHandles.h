#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// What a click on a point does, as opposed to a drag. With Shift, it always removes the point.
struct PointClick {
    bool removes = false;
    /// May be empty. It takes the point's index.
    std::function<void(size_t)> run;
};

/// A knob on each point, which moves or removes it, and a smaller one in the middle of each line, which adds a point.
Handles pathHandles(const Canvas& canvas, Slot path, const PointClick& click = {});

} // namespace standee
