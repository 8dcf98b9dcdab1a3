#pragma once

#include "core/bake/Expander.h"

#include <unordered_map>

namespace standee {

/// How much a node expands to, through every level of nesting. Both figures stop counting just past their limit.
struct ExpansionSize {
    size_t nodes = 0;
    /// Levels of parents below the node.
    int depth = 0;
};

/// Measures expansions before they are made. Nodes that share a payload are measured once, so ten levels of ten
/// instances each take a hundred steps and not ten billion.
class ExpansionMeter {
public:
    explicit ExpansionMeter(const Expanders& expanders) : m_expanders(expanders) {}

    ExpansionSize measure(const Node& node) { return measure(node, 0); }
    /// The node's asset, then that of its largest part, and so on down the nesting.
    std::vector<std::string> largestChain(Node node);

private:
    struct Known {
        /// Keeps its identity from being used again.
        Shared<Payload> payload;
        ExpansionSize size;
    };

    ExpansionSize measure(const Node& node, int nesting);

    const Expanders& m_expanders;
    std::unordered_map<const void*, Known> m_known;
};

} // namespace standee
