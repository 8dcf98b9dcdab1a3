#pragma once

#include "app/document/OpenProject.h"
#include "core/classes/ClassRenames.h"

#include <QStringList>

namespace standee {

/// Carries the changes that one level makes to the layers, the project's assets and classes, and the prefabs to every
/// other file.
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
    QStringList filesUsingClass(const std::string& name, const Level& except) const;
    /// Makes the references into a level follow its new name, in every file.
    void followLevelRename(Level& shown, const std::string& from, const std::string& to);

private:
    /// Tells apart the files whose nodes are edited: a level, or else a prefab's key.
    using FileId = std::pair<const Level*, std::string>;
    using FileChange = std::function<void(Transaction&, const FileId&)>;

    struct PastRename {
        ClassRename rename;
        /// The nodes that it left alone, and those that had the new name before it. Reversing it spares the latter.
        std::map<FileId, Selection> spared, hadNewName;
    };

    void forEachOther(const Level& except, const std::function<void(const Scene&, const QString&)>& visit) const;
    /// Returns the names of the files that changed.
    QStringList editOthers(const Level& except, const FileChange& change);
    void adoptNewAssets(Level& source);
    void restoreRetired(Level& source);
    void spreadRenames(Level& source, QStringList& messages);
    void repairAssetTypes(Level& source);
    void spreadClipsAndFrames(Level& source, QStringList& messages);
    void spreadRemovals(Level& source, QStringList& messages);
    void spreadNewLayers(Level& source, Cause cause);
    void updatePrefabHeaders();
    // These are in ClassSharing.cpp.
    /// What the source's last step has renamed in the project's classes or in a prefab's own.
    std::optional<ClassRename> classRenameIn(const Header& source) const;
    void spreadClassRename(Level& source, const ClassRename& rename, Cause cause, QStringList& messages);
    void spreadClassRemovals(Level& source, QStringList& messages);
    /// Brings the nodes that an undo has put back up to date with what other levels did to the classes since.
    void repairClasses(Level& source);
    /// Also the prefabs that do not name the project, which editOthers leaves alone.
    QStringList editAllOthers(const Level& except, const FileChange& change);

    OpenProject& m_project;
    /// The ids and the paths of each level's own assets.
    std::map<const Level*, std::set<std::string>> m_ownAssets;
    /// What has left the project since it was opened. An undo in another level may need it back.
    SharedPart m_retired;
    std::map<std::string, std::string> m_newIds;
    /// The last asset of each type that had each id. An id can pass to another type while a history still holds it.
    std::map<std::string, std::map<AssetType, Shared<Asset>>> m_holdersOfIds;
    std::vector<PastRename> m_classRenames;
    std::map<LayerId, LayerId> m_replacements;
    /// The nodes that left each deleted layer, which return to it if the deletion is undone.
    std::map<LayerId, std::map<FileId, NodeIds>> m_movedNodes;
};

} // namespace standee
