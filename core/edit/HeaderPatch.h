#pragma once

#include "core/scene/Header.h"

namespace standee {

/// `current` with the differences between `from` and `to` applied, layer by layer, asset by asset and prefab by prefab.
/// Undo uses it, so that it keeps what has reached the header from the disk or from another level since the edit.
Header patched(Header current, const Header& from, const Header& to);

} // namespace standee
