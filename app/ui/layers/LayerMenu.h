#pragma once

#include "app/document/Document.h"

namespace standee {

class Actions;

/// Gives the actions of Edit → Layers access to the panel's current row.
struct LayerSelection {
    std::function<LayerId()> current;
    /// Makes it the current one, and opens its name for typing.
    std::function<void(LayerId)> rename;
};

void addLayerActions(Actions& actions, Document& document, const LayerSelection& choice);

} // namespace standee
