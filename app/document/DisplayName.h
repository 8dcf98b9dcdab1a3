#pragma once

#include "app/base/Tr.h"
#include "core/property/Tables.h"

namespace standee {

/// What the editor calls a node: its name, else its asset's, else its type's.
inline QString displayName(const Node& node) {
    if (!node.name().empty())
        return toQt(node.name());
    return node.asset().empty() ? toQt(nodeTypes().at(static_cast<size_t>(node.type())).label) : toQt(node.asset());
}

} // namespace standee
