#pragma once

// Edits of a clip's steps. One list of durations serves all of its directions.

#include "core/scene/Asset.h"

namespace standee {

/// Of its longest direction.
size_t stepCount(const Clip& clip);
double durationOf(const Clip& clip, size_t step);
void setDuration(Clip& clip, size_t step, double milliseconds);

/// A list stays at its bearing where one of the new directions lies there. The other new ones are empty.
void setDirectionCount(Clip& clip, size_t count);

/// Adds the front of `source` to the end of one direction, with its durations for the steps that are new to the clip.
void appendSteps(Clip& clip, size_t direction, const Clip& source);
/// Its duration goes with it when the clip has one direction.
void removeStep(Clip& clip, size_t direction, size_t step);
void swapSteps(Clip& clip, size_t direction, size_t first, size_t second);

} // namespace standee
