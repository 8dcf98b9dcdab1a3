#pragma once

#include "app/tools/Handle.h"

namespace standee {

/// A press that moves less than this many pixels is a click.
constexpr double dragThreshold = 4;

/// What a first click on a node selects: the whole instance or sort group that it is a part of.
Slot clickTargetOf(const Canvas& canvas, Slot slot);

/// What a drag that begins on the ground does.
enum class GroundDrag : uint8_t { SelectsBox, SlidesIfSelected };

/// A press that is not on a handle. A click selects, a drag slides what it began on, and a drag from the ground or
/// from nothing selects in a box.
Drag pressOnScene(const Canvas& canvas, const Pointer& start, GroundDrag groundDrag);

/// A double click opens the instance under the pixel for editing, or leaves the open one when it misses that. Returns
/// false when it does neither.
bool enterOrLeavePrefab(const Canvas& canvas, const Vec2& pixel);

/// Before a context menu: selects what is under the pixel, unless that is a part of the selection.
void selectForMenu(const Canvas& canvas, const Vec2& pixel);

/// Selects the next thing under the pixel, behind the one that is selected.
void selectUnderneath(const Canvas& canvas, const Vec2& pixel);

/// Moves the selection one step, along the ground's axis that is nearest to a direction on screen (+y is up).
void nudge(const Canvas& canvas, const Vec2& direction, bool far);
/// Lowers each selected node onto what is under it, or lifts it out of a hill.
void dropToSurface(const Canvas& canvas);

} // namespace standee
