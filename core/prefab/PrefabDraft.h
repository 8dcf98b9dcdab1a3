#pragma once

#include "core/base/Result.h"
#include "core/edit/Transaction.h"
#include "core/prefab/HeaderImport.h"

namespace standee {

/// The next version of a prefab, while it is being made from nodes and overrides of a level.
class PrefabDraft {
public:
    /// `level` is the header that those refer to, and must outlive the draft. `key` is the prefab's in Header::prefabs.
    PrefabDraft(const Header& level, const std::filesystem::path& levelFolder, const std::string& key,
                const Scene& prefab);
    PrefabDraft(const PrefabDraft&) = delete;
    PrefabDraft& operator=(const PrefabDraft&) = delete;

    /// In the prefab's own terms. Only the order of siblings counts.
    std::vector<Node> nodes;

    /// A node of the level, with its references pointing into the prefab.
    Node imported(Node node);
    /// Writes a level's override into the prefab. Returns false when it has no such part.
    bool apply(Override changes);
    /// Puts the new version into the level's header, unless it equals the old one.
    void commit(Transaction& transaction);

private:
    std::string m_key;
    const Header& m_level;
    const Scene& m_old;
    Header m_header;
    HeaderImport m_import;
};

} // namespace standee
