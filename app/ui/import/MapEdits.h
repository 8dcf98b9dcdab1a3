#pragma once

// The edits that bring a map into the open scene, and that change how it has come in.

#include "app/import/MapFiles.h"
#include "app/ui/import/Importing.h"

namespace standee {

/// convertMap, under a wait cursor.
Result<ConvertedMap> convertMapWhileWaiting(const MapRequest& request, const std::filesystem::path& folder);

/// Shows the card for a scene that has just been opened from this map.
void offerMapChoices(Workspace& workspace, QWidget& window, const MapRequest& request, const ConvertedMap& map);

/// Adds the map as a linked prefab, in one step of undo, and shows the card. Without `place` it goes to the origin.
void addMap(Workspace& workspace, QWidget& window, const std::filesystem::path& file, const PlaceAssets& place);

} // namespace standee
