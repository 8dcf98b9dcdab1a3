#pragma once

#include "app/import/MapFiles.h"

#include <functional>

class QWidget;

namespace standee {

class Workspace;

/// How a map has been brought in.
struct MapState {
    MapRequest request;
    std::vector<Text> notKept;
    /// The levels to choose from. With fewer than two there is no such choice.
    std::vector<std::string> levelNames;
};

/// What a changed choice does. One of the two is set, and says so itself if it fails.
struct MapHandlers {
    /// Makes one step of undo, and returns the new state.
    std::function<std::optional<MapState>(const MapRequest&)> edit;
    /// Opens the map again, which brings a new card.
    std::function<bool(const MapRequest&)> reopen;
};

/// Floats over the scene view after a map has come in. It offers to stand the map up and to keep it linked, and lists
/// what was not kept. It follows undo and redo, and goes with the first other edit.
void showMapCard(Workspace& workspace, QWidget& window, MapState state, MapHandlers handlers);

} // namespace standee
