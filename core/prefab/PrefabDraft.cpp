#include "core/prefab/PrefabDraft.h"

#include "core/base/Files.h"
#include "core/prefab/Overrides.h"
#include "core/prefab/PartIds.h"
#include "core/prefab/PrefabFiles.h"

#include <algorithm>

namespace standee {

PrefabDraft::PrefabDraft(const Header& level, const std::filesystem::path& levelFolder, const std::string& key,
                         const Scene& prefab)
    : m_key(key), m_level(level), m_old(prefab), m_header(prefab.header()),
      m_import(level, levelFolder, m_header, pathFromUtf8(key).parent_path()) {
    for (const Slot slot : prefab.documentOrder())
        nodes.push_back(prefab[slot]);
}

Node PrefabDraft::imported(Node node) {
    m_import.translate(node);
    return node;
}

bool PrefabDraft::apply(Override changes) {
    const auto first = std::ranges::find(nodes, changes.part.front(), &Node::id);
    if (first == nodes.end())
        return false;
    Node changed = *first;
    applyAtStartOfPath(changed, changes);
    std::optional<std::string> className = changed.details->className;
    if (const auto* nested = changed.as<Instance>(); nested && changes.part.size() > 1)
        if (const Override* inner = nested->overrideOf({changes.part.begin() + 1, changes.part.end()}))
            className = PartLookup(m_level).classOf(m_header, *nested, *inner);
    m_import.translate(changes, className);
    return applyAtStartOfPath(*first, changes);
}

void PrefabDraft::commit(Transaction& transaction) {
    const Scene made(m_header, nodes);
    const auto nodeIn = [](const Scene& scene) { return [&scene](Slot slot) -> const Node& { return scene[slot]; }; };
    if (m_header == m_old.header() &&
        std::ranges::equal(made.documentOrder(), m_old.documentOrder(), {}, nodeIn(made), nodeIn(m_old)))
        return;
    transaction.updateHeader([this](Header& header) { header.prefabs[m_key] = makePrefabFile(m_header, nodes); });
}

} // namespace standee
