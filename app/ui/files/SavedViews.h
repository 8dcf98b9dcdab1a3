#pragma once
// The view, eyes and locks of each scene file. They are kept in the user's settings, so that looking at a scene never
// changes it.

namespace standee {

class Workspace;

void saveView(const Workspace& workspace);
/// For a scene that has not been seen before, it looks as the game does.
void restoreView(Workspace& workspace);

} // namespace standee
