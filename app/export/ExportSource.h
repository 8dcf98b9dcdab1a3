#pragma once

// What is exported: a lone scene or the levels of a project, baked, with the prefabs that a game may spawn.

#include "app/export/BakedMeshes.h"
#include "app/export/ExportOptions.h"
#include "core/bake/BakedPrefab.h"
#include "core/bake/SceneInFile.h"

#include <deque>
#include <set>

namespace standee {

/// Receives the fraction of the work that is done, from 0 to 1, and a description of the current step.
using Progress = std::function<void(double done, const Text& step)>;

struct ExportLevel;

/// A baked prefab. Levels that bake it to the same nodes share one.
struct ExportPrefab {
    /// The id of its asset.
    std::string name;
    /// Its prefabKey.
    std::string file;
    /// Its nodes, with the header of `level` and the assets that it bakes to.
    Scene scene;
    /// The first level that has it.
    const ExportLevel& level;
    /// As in BakedPrefab.
    std::unordered_map<NodeId, NodeId> owners;
};

/// One level of a project, or a lone scene.
struct ExportLevel {
    ExportLevel(const PreparedScene& from, std::filesystem::path sceneFile);
    /// With another scene, and no prefabs yet.
    ExportLevel(const ExportLevel& other, Scene replacement);

    /// The stem of its file. It may hold any Unicode text, so callers must escape it.
    std::string name() const;

    const PreparedScene& prepared;
    /// Empty for a scene that was never saved.
    std::filesystem::path file;
    /// Null when there is nothing to bake, so that the scene need not be copied.
    std::unique_ptr<Scene> flattened;
    /// The baked scene, which holds drawn kinds alone.
    const Scene& scene;
    /// The assets of the baked scene and of its prefabs that go into the export. None of them is a prefab.
    std::vector<Shared<Asset>> assets;
    /// Their loaded form.
    AssetLibrary library;
    /// The ids of those among them that are baked meshes.
    std::set<std::string> bakedMeshes;
    std::vector<const ExportPrefab*> prefabs;
};

/// A file that cannot be read, or a prefab that cannot be baked.
struct ExportFault {
    const ExportLevel* level = nullptr;
    /// Empty when the fault is not that of one asset.
    std::string asset;
    Text cause;
    /// False for a broken asset that a project does not use, which is left out.
    bool stopsExport = true;
};

struct RewrittenScene {
    Scene scene;
    /// The assets in its header that the scene it came from lacks. None has a file.
    std::vector<Shared<Asset>> addedAssets;
};

class ExportSource {
public:
    /// A lone scene, or one level without the rest of its project. `prepared` must outlive it.
    ExportSource(const PreparedScene& prepared, std::filesystem::path sceneFile);
    /// The game starts in the first of `levels`, which must outlive it.
    ExportSource(const std::vector<SceneInFile>& levels, std::filesystem::path projectFile);
    /// The game of `other`, which must outlive it. `rewrite` is given each level with its own scene, and then with that
    /// of each of its prefabs. It keeps the nodes' ids.
    ExportSource(const ExportSource& other,
                 const std::function<RewrittenScene(const ExportLevel&, const Scene&)>& rewrite);
    ExportSource(const ExportSource&) = delete;
    ExportSource& operator=(const ExportSource&) = delete;

    bool isProject() const { return m_isProject; }
    /// The project's file or the scene's. Empty for a scene that was never saved.
    const std::filesystem::path& file() const { return m_file; }
    /// The name of the project or the scene, for titles. It may hold any Unicode text, so callers must escape it.
    std::string name() const;
    /// What an export records as its source. It has no folder, so that an export is the same wherever it is made.
    std::string origin() const;

    /// The game starts in the first. A target is never given a source with none.
    const std::deque<ExportLevel>& levels() const { return m_levels; }
    const std::deque<ExportPrefab>& prefabs() const { return m_prefabs; }
    const std::vector<ExportFault>& faults() const { return m_faults; }
    /// Whether an asset with this id is broken, but no level is stopped by that.
    bool leavesOut(const std::string& asset) const;
    /// A model's geometry. Equal baked meshes give the same object, and so do a project's assets with the same file.
    /// Null for an empty id.
    const Geometry* geometry(const ExportLevel& level, const std::string& asset) const;

    Progress progress = [](double, const Text&) {};
    ExportOptions options;

private:
    void addLevel(const PreparedScene& prepared, std::filesystem::path file);
    void addPrefab(ExportLevel& level, const Asset& asset, BakedPrefab baked);
    /// Unless an earlier level has the same.
    void sharePrefab(ExportLevel& level, ExportPrefab prefab);
    /// `broken` has the cause for each asset of the level that is so, by its id. `used` are those of its prefabs.
    void addFaults(const ExportLevel& level, const std::map<std::string, Text>& broken, std::set<std::string> used);

    std::filesystem::path m_file;
    bool m_isProject = false;
    std::deque<ExportLevel> m_levels;
    std::deque<ExportPrefab> m_prefabs;
    std::vector<ExportFault> m_faults;
    /// The id and the fileKey of each asset that is left out, so that each has one fault however many levels see it.
    std::set<std::pair<std::string, std::string>> m_leftOut;
    /// Only a project fills these two.
    std::map<std::string, const Geometry*> m_geometriesByFile;
    std::map<std::pair<const ExportLevel*, std::string>, const Geometry*> m_geometriesByAsset;
    BakedMeshes m_bakedMeshes;
};

/// The same text for any two assets that have the same main file, whichever level's folder their paths start from.
std::string fileKey(const ExportLevel& level, const Asset& asset);

} // namespace standee
