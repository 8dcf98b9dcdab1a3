#pragma once

#include "app/ui/inspector/Bindings.h"

namespace standee {

/// The scene's own keys, its orbit, its sun and its fog.
std::vector<BindingGroup> bindScene(const Header& header);
/// The scene must have its player's node.
BindingGroup bindPlayer(const BakedScene& scene);

} // namespace standee
