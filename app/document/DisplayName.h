#pragma once

#include "app/base/Tr.h"
#include "core/property/Tables.h"

namespace standee {

/// The node's name, or else its asset's, or else its type's.
inline QString displayName(const Node& node) {
    if (!node.name().empty())
        return toQt(node.name());
    return node.asset().empty() ? toQt(nodeTypes().at(static_cast<size_t>(node.type())).label) : toQt(node.asset());
}

} // namespace standee
