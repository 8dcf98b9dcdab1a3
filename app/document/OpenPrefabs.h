#pragma once

#include "app/files/FileStamp.h"
#include "core/edit/Transaction.h"
#include "core/prefab/PrefabFiles.h"

#include <map>
#include <set>

namespace standee {

using PrefabVersion = std::shared_ptr<const PrefabFile>;

/// The latest version of each prefab file that the open scenes have used, and whether it has been saved.
class OpenPrefabs {
public:
    struct Entry {
        PrefabVersion version;
        /// `version` as its file would hold it, and what the file held when it was last read or written. Both are empty
        /// for a file that is missing or unreadable.
        std::string text, savedText;
        FileStamp stamp;
        /// Of a linked map, in place of `stamp`. It has no `text`, so it is never saved.
        std::map<std::filesystem::path, FileStamp> sources;

        bool isModified() const { return !text.empty() && text != savedText; }
    };
    /// By prefabKey, which is the file's path.
    using Entries = std::map<std::string, Entry>;

    const Entries& entries() const { return m_entries; }

    /// Takes the header's versions as the latest. A prefab that is new here is compared with its file.
    void takeFrom(const Header& header);
    /// Takes only the prefabs that are new here, which must just have been read from their files.
    void takeLoaded(const Header& header);
    void giveTo(Header& header) const;
    void put(const std::string& key, PrefabVersion version);
    /// Reads the file again, and drops any edits.
    void reload(const std::string& key);
    /// The same for every prefab that was read from this file. Returns their keys.
    std::vector<std::string> reloadAllFrom(const std::filesystem::path& file);
    /// Puts back a version that a crash left unsaved. `stamp` is that of the file which it was made from.
    void restore(const std::string& key, PrefabVersion version, const FileStamp& stamp);
    void markSaved(const std::string& key);

    /// Adds the keys of the prefabs that the header's assets name, directly or through other prefabs.
    void collectUsed(const Header& header, const std::filesystem::path& folder, std::set<std::string>& keys) const;

    /// Makes the prefab at `key` an unsaved one at `file`. The old file stays. Call followMoves on each header next.
    /// A linked map is not moved.
    void move(const std::string& key, const std::filesystem::path& file);
    /// Points the header at the places to which prefabs were moved. Undo can bring the old places back, so this is
    /// needed again after it.
    void followMoves(Header& header, const std::filesystem::path& folder) const;

private:
    std::string placeOf(std::string key) const;
    PrefabVersion movedVersion(const std::string& key, const PrefabVersion& version) const;
    void followMovesInAssets(Header& header, const std::filesystem::path& folder) const;

    Entries m_entries;
    /// The new key by the old one.
    std::map<std::string, std::string> m_moves;
};

/// A copy of the prefab that `change` has edited, or the same one if it changed nothing, or the prefab is unreadable
/// or a linked map.
PrefabVersion editedPrefab(const PrefabVersion& prefab, const std::function<void(Transaction&)>& change);

/// Gives the prefabs' own assets the frames and clips of those `sheets` that were read from the same descriptor.
void refreshSheetsOfPrefabs(Header& header, const std::filesystem::path& folder, const std::vector<Asset>& sheets);

/// Changes a scene outside of its history. Returns false if nothing changed.
bool editWithoutUndo(Scene& scene, const std::function<void(Transaction&)>& change);

} // namespace standee
