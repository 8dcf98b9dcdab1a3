#pragma once

#include "app/document/OpenProject.h"

#include <QStringList>

namespace standee {

/// Carries the changes that one level makes to the layers, the project's assets and the prefabs to every other file.
///
/// Such a change is a step in the history of the level that made it. The other files follow outside of their histories,
/// and follow again when the step is undone. Whatever is undone, and in whichever level, no node is left naming an
/// asset or a layer that does not exist.
class ProjectSharing {
public:
    enum class Cause : uint8_t { Edit, UndoOrRedo };

    explicit ProjectSharing(OpenProject& project) : m_project(project) {}

    /// Call it before a level is edited. The assets that it has of its own stay out of the project.
    void noteOwnAssets(const Level& level);
    /// Call it after each change to `source`, which it may change further. Returns what the user should be told.
    QStringList spreadFrom(Level& source, Cause cause);
    /// Says where other files' nodes go when the layer is deleted. Without this, a layer that they use is kept.
    void setLayerReplacement(LayerId layer, LayerId replacement) { m_replacements[layer] = replacement; }

    /// The names of the files, other than `except`, whose nodes use the project's asset or the layer.
    QStringList filesUsing(const std::string& asset, const Level& except) const;
    QStringList filesUsing(LayerId layer, const Level& except) const;
    /// The ids of the project's assets that those files use.
    std::set<std::string> assetsUsedElsewhere(const Level& except) const;

private:
    /// Tells apart the files whose nodes are edited: a level, or else a prefab's key.
    using FileId = std::pair<const Level*, std::string>;
    using FileChange = std::function<void(Transaction&, const FileId&)>;

    void forEachOther(const Level& except, const std::function<void(const Scene&, const QString&)>& visit) const;
    /// Returns the names of the files that changed.
    QStringList editOthers(const Level& except, const FileChange& change);
    void adoptNewAssets(Level& source);
    void restoreRetired(Level& source);
    void spreadRenames(Level& source, QStringList& messages);
    void spreadRemovals(Level& source, QStringList& messages);
    void spreadNewLayers(Level& source, Cause cause);
    void updatePrefabHeaders();

    OpenProject& m_project;
    /// The ids and the paths of each level's own assets.
    std::map<const Level*, std::set<std::string>> m_ownAssets;
    /// What has left the project since it was opened. An undo in another level may need it back.
    SharedPart m_retired;
    std::map<std::string, std::string> m_newIds;
    std::map<LayerId, LayerId> m_replacements;
    /// The nodes that left each deleted layer, which return to it if the deletion is undone.
    std::map<LayerId, std::map<FileId, NodeIds>> m_movedNodes;
};

} // namespace standee
