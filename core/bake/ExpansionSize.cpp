#include "core/bake/ExpansionSize.h"

#include "core/base/Limits.h"

#include <algorithm>

namespace standee {
namespace {

std::vector<std::shared_ptr<const Piece>> piecesOf(Expander& expander, const Node& node) {
    std::shared_ptr<void> memory;
    return expander.expand({*node.payload, Site{}, memory}).pieces;
}

} // namespace

ExpansionSize ExpansionMeter::measure(const Node& node, int nesting) {
    constexpr ExpansionSize tooLarge{limits::nodes + 1, limits::parentLevels + 1};
    Expander* expander = expanderOf(m_expanders, node);
    if (!expander)
        return {};
    if (const auto known = m_known.find(node.payload.identity()); known != m_known.end())
        return known->second.size;
    if (nesting > limits::parentLevels)
        return {0, tooLarge.depth};

    if (const std::optional<Forecast> forecast = expander->forecast(*node.payload)) {
        const ExpansionSize inner = measure(forecast->part, nesting + 1);
        const ExpansionSize size{
            std::min(std::min(forecast->nodes, tooLarge.nodes) * (1 + inner.nodes), tooLarge.nodes),
            std::min(forecast->depth + inner.depth, tooLarge.depth)};
        return m_known.try_emplace(node.payload.identity(), Known{node.payload, size}).first->second.size;
    }
    ExpansionSize size;
    for (const auto& piece : piecesOf(*expander, node)) {
        std::vector<NodeId> ancestors;
        for (const Node& part : piece->nodes) {
            while (!ancestors.empty() && ancestors.back() != part.parent)
                ancestors.pop_back();
            ancestors.push_back(part.id);
            const ExpansionSize inner = measure(part, nesting + 1);
            size.nodes = std::min(size.nodes + 1 + inner.nodes, tooLarge.nodes);
            size.depth = std::clamp(static_cast<int>(ancestors.size()) + inner.depth, size.depth, tooLarge.depth);
            if (size.nodes == tooLarge.nodes || size.depth == tooLarge.depth)
                break;
        }
    }
    m_known.try_emplace(node.payload.identity(), Known{node.payload, size});
    return size;
}

std::vector<std::string> ExpansionMeter::largestChain(Node node) {
    std::vector<std::string> assets;
    while (Expander* expander = assets.size() < limits::parentLevels ? expanderOf(m_expanders, node) : nullptr) {
        assets.push_back(node.asset());
        if (const std::optional<Forecast> forecast = expander->forecast(*node.payload)) {
            node = forecast->part;
            continue;
        }
        Node largest;
        for (const auto& piece : piecesOf(*expander, node))
            for (const Node& part : piece->nodes)
                if (measure(part).nodes > measure(largest).nodes)
                    largest = part;
        node = largest;
    }
    return assets;
}

} // namespace standee
