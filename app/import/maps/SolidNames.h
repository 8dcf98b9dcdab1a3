#pragma once

#include <string>

namespace standee::maps {

/// Neither Tiled nor LDtk says what blocks the player, so names decide. "StoneWall" and "collision_2" say that a thing
/// is solid; "Wallet" and "non-solid" do not.
bool saysSolid(const std::string& name);

} // namespace standee::maps
