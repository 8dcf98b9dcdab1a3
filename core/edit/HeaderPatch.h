#pragma once

#include "core/scene/Header.h"

namespace standee {

/// `current` with the differences between `from` and `to` applied, key by key, down to the parts of prefabs.
/// Undo uses it, so that it keeps what has reached the header from the disk or from another level since the edit.
Header patched(Header current, const Header& from, const Header& to);

} // namespace standee
