#include "app/export/ExportSource.h"

#include "core/base/Files.h"
#include "core/classes/FieldReferences.h"
#include "core/prefab/PrefabCheck.h"
#include "core/prefab/PrefabFiles.h"
#include "core/text/GlyphAtlases.h"

#include <algorithm>

namespace standee {
namespace fs = std::filesystem;
namespace {

std::string stemOrDefault(const fs::path& file) {
    return file.empty() ? "scene" : utf8Of(file.stem());
}

bool haveSameNodes(const Scene& one, const Scene& other) {
    return std::ranges::equal(one.documentOrder(), other.documentOrder(),
                              [&](Slot first, Slot second) { return one[first] == other[second]; });
}

void addUsedAssets(const SceneTree& tree, std::set<std::string>& used) {
    const auto use = [&used](const std::string& id) { used.insert(id); };
    for (const Slot slot : tree.documentOrder())
        forEachAssetOf(tree[slot], tree.header(), use);
    forEachDefaultAsset(tree.header(), use);
}

/// Also drops the baked meshes that the rewritten nodes no longer show.
void addRewrittenAssets(ExportLevel& level, const std::vector<Shared<Asset>>& added) {
    std::set<std::string> used, known;
    addUsedAssets(level.scene, used);
    for (const ExportPrefab* prefab : level.prefabs)
        addUsedAssets(prefab->scene, used);
    std::erase_if(level.assets,
                  [&used](const Shared<Asset>& asset) { return asset->bakedGeometry && !used.contains(asset->id); });
    for (const Shared<Asset>& asset : added)
        if (known.insert(asset->id).second) {
            level.library.loadAhead(asset, level.prepared.folder());
            level.assets.push_back(asset);
        }
}

} // namespace

ExportLevel::ExportLevel(const PreparedScene& from, fs::path sceneFile)
    : prepared(from), file(std::move(sceneFile)),
      flattened(from.baked().isPlain() ? nullptr : std::make_unique<Scene>(from.baked().flattened())),
      scene(flattened ? *flattened : from.authored()), library(from.assets()) {}

ExportLevel::ExportLevel(const ExportLevel& other, Scene replacement)
    : prepared(other.prepared), file(other.file), flattened(std::make_unique<Scene>(std::move(replacement))),
      scene(*flattened), assets(other.assets), library(other.library), bakedMeshes(other.bakedMeshes) {}

std::string ExportLevel::name() const {
    return stemOrDefault(file);
}

ExportSource::ExportSource(const PreparedScene& prepared, fs::path sceneFile) : m_file(std::move(sceneFile)) {
    addLevel(prepared, m_file);
}

ExportSource::ExportSource(const std::vector<SceneInFile>& levels, fs::path projectFile)
    : m_file(std::move(projectFile)), m_isProject(true) {
    for (const SceneInFile& level : levels)
        addLevel(*level.scene, level.file);
}

ExportSource::ExportSource(const ExportSource& other,
                           const std::function<RewrittenScene(const ExportLevel&, const Scene&)>& rewrite)
    : progress(other.progress), options(other.options), m_file(other.m_file), m_isProject(other.m_isProject),
      m_faults(other.m_faults) {
    for (const ExportLevel& original : other.m_levels) {
        RewrittenScene whole = rewrite(original, original.scene);
        ExportLevel& level = m_levels.emplace_back(original, std::move(whole.scene));
        for (const ExportPrefab* prefab : original.prefabs) {
            RewrittenScene part = rewrite(original, prefab->scene);
            whole.addedAssets.insert(whole.addedAssets.end(), part.addedAssets.begin(), part.addedAssets.end());
            sharePrefab(level, {prefab->name, prefab->file, std::move(part.scene), level, prefab->owners});
        }
        addRewrittenAssets(level, whole.addedAssets);
        for (const Shared<Asset>& asset : original.assets)
            if (asset->type == AssetType::Model)
                m_geometriesByAsset[{&level, asset->id}] = other.geometry(original, asset->id);
    }
}

std::string ExportSource::name() const {
    return stemOrDefault(m_file);
}

std::string ExportSource::origin() const {
    return m_isProject ? utf8Of(m_file.filename()) : name();
}

bool ExportSource::leavesOut(const std::string& asset) const {
    const auto hasFault = [&](bool stopsExport) {
        return std::ranges::any_of(m_faults, [&](const ExportFault& fault) {
            return fault.asset == asset && fault.stopsExport == stopsExport;
        });
    };
    return hasFault(false) && !hasFault(true);
}

const Geometry* ExportSource::geometry(const ExportLevel& level, const std::string& asset) const {
    const auto shared = m_geometriesByAsset.find({&level, asset});
    return shared != m_geometriesByAsset.end() ? shared->second : level.library.geometry(asset).get();
}

void ExportSource::addLevel(const PreparedScene& prepared, fs::path file) {
    ExportLevel& level = m_levels.emplace_back(prepared, std::move(file));
    const Header& authored = prepared.authored().header();
    std::map<std::string, Text> broken;
    for (const AssetDiagnostic& each : prepared.assets().diagnostics())
        if (each.unreadable)
            broken.try_emplace(each.asset, each.cause);
    std::vector<const Asset*> prefabAssets;
    std::vector<BakedPrefab> prefabs;
    for (const auto& asset : authored.assets) {
        if (asset->type != AssetType::Prefab)
            continue;
        if (const std::optional<Text> cause = whyUnbakeable(authored, prepared.folder(), asset->id)) {
            broken.try_emplace(asset->id, *cause);
        } else {
            prefabAssets.push_back(&*asset);
            prefabs.push_back(bakePrefab(prepared, asset->id));
        }
    }
    if (level.flattened)
        gatherGlyphAtlases(*level.flattened, prefabs, prepared.assets());
    Header whole = level.scene.header();
    std::set<std::string> usedByPrefabs;
    for (size_t index = 0; index < prefabs.size(); ++index) {
        usedByPrefabs.merge(prefabs[index].usedAssets);
        addMissingAssets(whole, prefabs[index].generatedAssets);
        addPrefab(level, *prefabAssets[index], std::move(prefabs[index]));
    }
    addFaults(level, broken, std::move(usedByPrefabs));
    for (Shared<Asset>& asset : whole.assets)
        if (asset->bakedGeometry) {
            asset.edit().bakedGeometry = m_bakedMeshes.packed(asset->bakedGeometry);
            level.bakedMeshes.insert(asset->id);
        }
    level.library.sync(whole, prepared.folder());
    for (const auto& asset : whole.assets) {
        if (broken.contains(asset->id))
            continue;
        level.assets.push_back(asset);
        if (m_isProject && asset->type == AssetType::Model && !asset->bakedGeometry)
            m_geometriesByAsset[{&level, asset->id}] =
                m_geometriesByFile.try_emplace(fileKey(level, *asset), level.library.geometry(asset->id).get())
                    .first->second;
    }
}

void ExportSource::addPrefab(ExportLevel& level, const Asset& asset, BakedPrefab baked) {
    Header own = level.scene.header();
    addMissingAssets(own, baked.generatedAssets);
    sharePrefab(level, {asset.id, prefabKey(level.prepared.folder(), asset.path),
                        Scene(std::move(own), std::move(baked.nodes)), level, std::move(baked.owners)});
}

void ExportSource::sharePrefab(ExportLevel& level, ExportPrefab prefab) {
    const auto known = std::ranges::find_if(m_prefabs, [&prefab](const ExportPrefab& other) {
        return other.name == prefab.name && other.file == prefab.file &&
               other.scene.header().layers == prefab.scene.header().layers && haveSameNodes(other.scene, prefab.scene);
    });
    level.prefabs.push_back(known != m_prefabs.end() ? &*known : &m_prefabs.emplace_back(std::move(prefab)));
}

void ExportSource::addFaults(const ExportLevel& level, const std::map<std::string, Text>& broken,
                             std::set<std::string> used) {
    const BakedScene& baked = level.prepared.baked();
    for (const BakeDiagnostic& each : baked.diagnostics())
        if (each.severity == Severity::Error && each.asset.empty())
            m_faults.push_back({&level, "", each.cause});
    if (broken.empty())
        return;
    addUsedAssets(baked, used);
    for (const auto& [id, cause] : broken) {
        const bool stopsExport = baked.header().project.empty() || used.contains(id);
        if (stopsExport || m_leftOut.emplace(id, fileKey(level, *baked.header().asset(id))).second)
            m_faults.push_back({&level, id, cause, stopsExport});
    }
}

std::string fileKey(const ExportLevel& level, const Asset& asset) {
    std::string key = asset.isBuiltin() || isDataUri(asset.path)
                          ? asset.path
                          : utf8Of(resolvePath(level.prepared.folder(), asset.path));
    // A model's filter is baked into its file.
    if (asset.modelFilter != ModelFilter::Auto)
        key.append("\n").append(std::to_string(static_cast<int>(asset.modelFilter)));
    return key;
}

} // namespace standee
