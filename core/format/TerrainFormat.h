#pragma once

// The keys of a terrain that its property table leaves out: `wall`, `wallTop`, `heights`, `tileLayers` and `walls`.

#include "core/format/DiagnosticCollector.h"
#include "core/format/MemberWriter.h"
#include "core/scene/Terrain.h"

namespace standee {

/// False when the member is not one of those keys.
bool readTerrainMember(const Json& member, Terrain& terrain, DiagnosticCollector& diagnostics);
/// Each chunk is written on a line of its own. The text depends on what is painted, never on the order of painting.
void putTerrainMembers(const Terrain& terrain, ObjectMembers& members);
std::string tileText(const Tile& tile);

/// Where the terrain's first tile of that asset names it.
size_t offsetOfTileWith(const Json& terrain, std::string_view asset);

} // namespace standee
