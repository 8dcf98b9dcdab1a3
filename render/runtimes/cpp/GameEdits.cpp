#include "render/runtimes/cpp/GameEdits.h"

#include <algorithm>

namespace standee::runtime {

GameEdits::GameEdits(const standee::Scene& loaded) : light(loaded.header().light), fog(loaded.header().fog) {
    fileNodes.reserve(loaded.nodeCount());
    for (const Slot slot : loaded.documentOrder())
        fileNodes.push_back(loaded[slot].id);
    std::ranges::sort(fileNodes);
}

bool GameEdits::isOfFile(NodeId id) const {
    return std::ranges::binary_search(fileNodes, id) && !removed.contains(id);
}

void GameEdits::noteEdit(const standee::Node& node) {
    if (!asLoaded.contains(node.id) && isOfFile(node.id))
        asLoaded.emplace(node.id, node);
}

void GameEdits::noteRemoval(NodeId id) {
    if (isOfFile(id))
        removed.insert(id);
    asLoaded.erase(id);
}

} // namespace standee::runtime
