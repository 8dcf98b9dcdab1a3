#include "app/cli/Commands.h"
#include "app/files/SafeSave.h"
#include "app/import/Batch.h"
#include "app/import/Importer.h"
#include "app/import/MapFiles.h"
#include "core/base/Files.h"
#include "core/base/RealPath.h"
#include "core/edit/SceneConventions.h"
#include "core/edit/Transaction.h"
#include "core/prefab/PrefabCheck.h"
#include "core/prefab/PrefabFiles.h"

#include <set>

namespace standee {
namespace {

/// The ids that a new asset of the project cannot have, because one of its levels or prefabs has such an asset.
std::set<std::string> assetIdsInProject(const std::filesystem::path& projectFile) {
    std::set<std::string> ids;
    const auto addIdsOf = [&ids](const Header& header) {
        for (const auto& asset : header.assets)
            if (!header.project.empty())
                ids.insert(asset->id);
    };
    for (LoadedLevel& level : readProjectLevels(projectFile).levels) {
        Header& header = level.loaded.header;
        addIdsOf(header);
        loadPrefabs(header, folderOf(level.file));
        for (const auto& entry : header.prefabs)
            if (const std::optional<Scene>& prefab = entry.second->scene)
                addIdsOf(prefab->header());
    }
    return ids;
}

/// Why an instance of this prefab cannot be added to the scene, which is saved in `file`.
std::optional<Text> whyNotLinkable(Header header, const Asset& prefab, const std::filesystem::path& file) {
    // The prefab is checked against the scene as it will be saved, since it may contain that scene.
    Node instance = Node::named(prefab.id, Instance{prefab.id});
    instance.id = 1;
    header.prefabs = {{prefabKey(folderOf(file), utf8Of(file.filename())), makePrefabFile(header, {instance})}};
    loadPrefabs(header, folderOf(file));
    return whyUnbakeable(header, folderOf(file), prefab.id);
}

/// Adds art to one scene. The new assets of a level go to its project.
class SceneImport {
public:
    SceneImport(Scene& scene, std::filesystem::path file)
        : m_scene(scene), m_transaction(scene), m_file(std::move(file)), m_before(scene.header()), m_header(m_before),
          m_assets(m_header, folderOf(m_file), isLevel() ? assetIdsInProject(projectFile()) : std::set<std::string>()) {
    }

    Status add(const Art& art) {
        const size_t countBefore = m_header.assets.size();
        const Shared<Asset> asset = m_assets.add(art);
        if (isLevel() && m_header.assets.size() > countBefore)
            m_header.assets.back().edit().inProject = true;
        m_transaction.add(nodeShowing(m_scene, *asset));
        if (asset->type == AssetType::Prefab)
            if (const std::optional<Text> cause = whyNotLinkable(m_header, *asset, m_file))
                return Text::tr("%1 cannot be imported: %2").arg(art.asset.path).arg(*cause);
        return Done{};
    }

    /// The project is saved first, so that at no time does the level use an asset which the project lacks.
    Status save() {
        m_transaction.updateHeader([this](Header& header) { header = m_header; });
        if (!isLevel() || m_scene.header().assets == m_before.assets)
            return saveScene(m_scene, folderOf(m_file), m_file);
        const auto earlier = readFile(projectFile());
        const std::optional<Project> project = readProjectFile(projectFile()).project;
        if (!earlier || !project)
            return Text::tr("the project %1 can no longer be read").arg(utf8Of(projectFile()));
        const Project grown = withSharedPartOf(*project, m_scene.header(), folderOf(projectFile()), folderOf(m_file));
        if (Status saved = saveFile(projectFile(), projectText(grown)); !saved)
            return saved;
        Status saved = saveScene(m_scene, folderOf(m_file), m_file);
        if (!saved)
            std::ignore = saveFile(projectFile(), *earlier);
        return saved;
    }

private:
    bool isLevel() const { return !m_before.project.empty(); }
    std::filesystem::path projectFile() const { return resolvePath(baseFolderOf(m_file), m_before.project); }

    Scene& m_scene;
    Transaction m_transaction;
    std::filesystem::path m_file;
    Header m_before;
    Header m_header;
    AssetImporter m_assets;
};

Exit runImport(const QCommandLineParser& parser) {
    QStringList files = parser.positionalArguments();
    const QString sceneFile = files.takeFirst();
    if (parser.isSet("stand") && parser.isSet("flat"))
        return usageError(Text::tr("%1 and %2 exclude each other").arg("--stand").arg("--flat"));
    auto scene = openScene(sceneFile);
    if (!scene)
        return Exit::Failure;
    SceneImport importer(*scene, toPath(sceneFile));
    const MapLink mapChoices{.level = parser.value("level").toStdString(),
                             .stands = parser.isSet("stand") || (!parser.isSet("flat") && standsMapsUp(*scene))};
    Exit status = Exit::Done;
    for (const QString& file : files) {
        const Batch batch = readBatch({toPath(file)}, {}, {}, mapChoices);
        if (!batch.skipped.empty())
            printMessage("standee: warning: " + toQt(skippedSentence(batch.skipped)));
        for (const Text& warning : batch.warnings)
            printMessage("standee: warning: " + toQt(warning));
        for (const Text& refusal : batch.refusals)
            status = fail(refusal);
        for (const Art& art : batch.art)
            if (const Status added = importer.add(art); !added)
                status = fail(added.error());
    }
    if (status != Exit::Done)
        return status;
    const Status saved = importer.save();
    return saved ? Exit::Done : fail(saved.error());
}

} // namespace

Command importCommand() {
    return {"import",
            Tr::tr("Adds each file, or all the art in a folder, with one node for each asset."),
            {"SCENE", "FILE..."},
            {{"level", Tr::tr("The level of an LDtk project. The default is the first."), "NAME"},
             {"stand", Tr::tr("Stands a map up in 2.5D, which is the default in a 2.5D scene.")},
             {"flat", Tr::tr("Keeps a map flat, as its own editor shows it.")}},
            runImport};
}

} // namespace standee
