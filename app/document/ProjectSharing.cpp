#include "app/document/ProjectSharing.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"
#include "core/edit/AssetEdits.h"
#include "core/edit/LayerEdits.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace fs = std::filesystem;
namespace {

bool isProjectAsset(const Header& header, const std::string& id) {
    const Asset* asset = header.asset(id);
    return asset && asset->inProject;
}

void addToSharedPart(Level& level, const SharedPart& more) {
    editWithoutUndo(level.scene->authored(), [&more](Transaction& transaction) {
        setSharedPart(transaction, unionOf(sharedPartOf(transaction.scene().header()), more));
    });
}

/// Undo can give a layer back a name that another level has given to another layer since.
void makeLayerNamesUnique(Header& header) {
    for (Layer& layer : header.layers)
        if (header.layerNamed(layer.name) != &layer)
            layer.name = header.freeLayerName(layer.name);
}

QString renamedMessage(const std::string& from, const std::string& to, const QStringList& files) {
    return Tr::tr("\"%1\" is now \"%2\", here and in %3.")
        .arg(toQt(from), toQt(to), QLocale().createSeparatedList(files));
}

NodeIds allNodeIds(const Scene& scene) {
    NodeIds ids;
    for (const Slot slot : scene.documentOrder())
        ids.push_back(scene[slot].id);
    return ids;
}

} // namespace

void ProjectSharing::noteOwnAssets(const Level& level) {
    if (m_project.isLoneScene())
        return;
    for (const Shared<Asset>& asset : level.scene->authored().header().assets)
        if (!asset->inProject)
            m_ownAssets[&level].insert({asset->id, asset->path});
}

QStringList ProjectSharing::spreadFrom(Level& source, Cause cause) {
    Scene& scene = source.scene->authored();
    editWithoutUndo(scene, [this](Transaction& transaction) {
        transaction.updateHeader([this](Header& header) { m_project.prefabs.followMoves(header, m_project.folder); });
    });
    const std::optional<ClassRename> classRename = classRenameIn(scene.header());
    m_project.prefabs.takeFrom(scene.header());
    QStringList messages;
    if (m_project.isLoneScene())
        return messages;
    adoptNewAssets(source);
    if (classRename)
        spreadClassRename(source, *classRename, cause, messages);
    if (sharedPartOf(scene.header()) != m_project.shared) {
        spreadClassRemovals(source, messages);
        spreadRenames(source, messages);
        spreadClipsAndFrames(source, messages);
        spreadRemovals(source, messages);
        spreadNewLayers(source, cause);
    }
    if (cause == Cause::UndoOrRedo) {
        repairClasses(source);
        restoreRetired(source);
        editWithoutUndo(scene, [](Transaction& transaction) { transaction.updateHeader(makeLayerNamesUnique); });
    }
    if (const SharedPart now = sharedPartOf(scene.header()); now != m_project.shared)
        for (const SharedPart* part : {&std::as_const(m_project.shared), &now})
            for (const Shared<Asset>& asset : part->assets)
                m_holdersOfIds[asset->id][asset->type] = asset;
    if (cause == Cause::UndoOrRedo)
        repairAssetTypes(source);
    m_project.shared = sharedPartOf(scene.header());
    updatePrefabHeaders();
    for (const auto& level : m_project.levels)
        if (level->scene)
            m_project.bringUpToDate(*level);
    return messages;
}

QStringList ProjectSharing::filesUsing(const std::string& asset, const Level& except) const {
    QStringList names;
    forEachOther(except, [&](const Scene& scene, const QString& name) {
        if (isProjectAsset(scene.header(), asset) && namedByNodes(scene).assets.contains(asset))
            names.append(name);
    });
    return names;
}

QStringList ProjectSharing::filesUsing(LayerId layer, const Level& except) const {
    QStringList names;
    forEachOther(except, [&](const Scene& scene, const QString& name) {
        if (namedByNodes(scene).layers.contains(layer))
            names.append(name);
    });
    return names;
}

std::set<std::string> ProjectSharing::assetsUsedElsewhere(const Level& except) const {
    std::set<std::string> used;
    forEachOther(except, [&used](const Scene& scene, const QString&) {
        for (const std::string& id : namedByNodes(scene).assets)
            if (isProjectAsset(scene.header(), id))
                used.insert(id);
    });
    return used;
}

void ProjectSharing::forEachOther(const Level& except,
                                  const std::function<void(const Scene&, const QString&)>& visit) const {
    if (m_project.isLoneScene())
        return;
    for (const Level* level : m_project.levelsInUse())
        if (level != &except)
            visit(level->scene->authored(), toQt(level->file.filename()));
    for (const std::string& key : m_project.prefabsInUse())
        if (const Scene* scene = m_project.prefabOfProject(key))
            visit(*scene, toQt(pathFromUtf8(key).filename()));
}

QStringList ProjectSharing::editOthers(const Level& except, const FileChange& change) {
    QStringList names;
    for (const auto& level : m_project.levels) {
        const auto changeLevel = [&](Transaction& transaction) { change(transaction, {level.get(), {}}); };
        if (level.get() == &except || !level->scene || !editWithoutUndo(level->scene->authored(), changeLevel))
            continue;
        level->history.resetClean();
        level->isTiedToProject = true;
        names.append(toQt(level->file.filename()));
    }
    for (const auto& entry : m_project.prefabs.entries()) {
        const std::string& key = entry.first;
        if (!m_project.prefabOfProject(key))
            continue;
        const PrefabVersion edited = editedPrefab(entry.second.version, [&](Transaction& transaction) {
            change(transaction, {nullptr, key});
        });
        if (edited != entry.second.version)
            names.append(toQt(pathFromUtf8(key).filename()));
        m_project.prefabs.put(key, edited);
    }
    return names;
}

void ProjectSharing::adoptNewAssets(Level& source) {
    const std::set<std::string>& own = m_ownAssets[&source];
    editWithoutUndo(source.scene->authored(), [&own](Transaction& transaction) {
        transaction.updateHeader([&own](Header& header) {
            // The image of a label is redrawn when its text is edited, so it stays with its level.
            for (Shared<Asset>& asset : header.assets)
                if (!asset->inProject && !asset->label && !own.contains(asset->id) && !own.contains(asset->path))
                    asset.edit().inProject = true;
        });
    });
}

void ProjectSharing::restoreRetired(Level& source) {
    if (m_retired == SharedPart() && m_newIds.empty())
        return;
    Scene& scene = source.scene->authored();
    SharedPart needed;
    const auto repair = [&](Transaction& transaction) {
        const NamedByNodes named = namedByNodes(transaction.scene());
        for (const std::string& id : named.assets) {
            if (transaction.scene().header().asset(id) && !isProjectAsset(transaction.scene().header(), id))
                continue;
            std::string now = id;
            while (!scene.header().asset(now) && m_newIds.contains(now))
                now = m_newIds.at(now);
            if (now != id)
                redirectAsset(transaction, id, now);
            if (const Asset* retired = m_retired.asset(now); retired && !scene.header().asset(now))
                needed.assets.emplace_back(*retired);
        }
        for (const Layer& layer : m_retired.layers)
            if (named.layers.contains(layer.id) && !scene.header().layer(layer.id))
                needed.layers.push_back(layer);
    };
    if (editWithoutUndo(scene, repair))
        source.history.resetClean();
    editOthers(source, [&repair](Transaction& transaction, const FileId& file) {
        if (!file.first)
            repair(transaction);
    });
    addToSharedPart(source, needed);
}

void ProjectSharing::repairAssetTypes(Level& source) {
    if (std::ranges::none_of(m_holdersOfIds, [](const auto& holders) { return holders.second.size() > 1; }))
        return;
    const Scene& latest = source.scene->authored();
    Header all = latest.header();
    // The id that the asset has now. One that has left the project comes back under a free id.
    const auto idOf = [&all](Asset wanted) {
        for (const Shared<Asset>& asset : all.assets)
            if (asset->inProject && asset->type == wanted.type && asset->path == wanted.path)
                return asset->id;
        wanted.id = all.freeAssetId(wanted.id);
        return all.assets.emplace_back(wanted)->id;
    };
    const auto repair = [&](Transaction& transaction, const FileId&) {
        const Scene& scene = transaction.scene();
        for (const NodeId id : allNodeIds(scene)) {
            const Node& node = scene.node(id);
            const Asset* named = latest.header().asset(node.asset());
            if (!named || !named->inProject || traitsOf(node).accepts(named->type))
                continue;
            for (const auto& holder : m_holdersOfIds[named->id])
                if (holder.first == traitsOf(scene.node(id)).assetType)
                    transaction.update(id, [&](Node& edited) { edited.setAsset(idOf(*holder.second)); });
        }
    };
    if (editWithoutUndo(source.scene->authored(), [&repair](Transaction& transaction) { repair(transaction, {}); }))
        source.history.resetClean();
    editOthers(source, repair);
    addToSharedPart(source, sharedPartOf(all));
}

void ProjectSharing::spreadClipsAndFrames(Level& source, QStringList& messages) {
    const Header& header = source.scene->authored().header();
    for (const Shared<Asset>& before : m_project.shared.assets) {
        const Asset* after = header.asset(before->id);
        if (!after || after == &*before)
            continue;
        const std::map<std::string, std::string> newNames = renamedClips(*before, *after);
        AssetParts renamed, lost;
        for (const Clip& clip : before->clips)
            if (const AssetPart part{.asset = before->id, .clip = clip.name}; !part.isIn(header))
                (newNames.contains(clip.name) ? renamed : lost).push_back(part);
        if (before->frames != after->frames)
            for (const Frame& frame : before->frames)
                if (const AssetPart part{.asset = before->id, .frame = frame.name}; !part.isIn(header))
                    lost.push_back(part);
        const auto showsAny = [&before](const Scene& scene, const AssetParts& parts) {
            return isProjectAsset(scene.header(), before->id) && !parts.empty() && !usersOf(scene, parts).empty();
        };
        editOthers(source, [&](Transaction& transaction, const FileId&) {
            if (showsAny(transaction.scene(), renamed))
                setClips(transaction, before->id, after->clips, newNames);
        });
        // Those sprites keep the names, so that they are right again if the change is undone.
        QStringList users;
        forEachOther(source, [&](const Scene& scene, const QString& name) {
            if (showsAny(scene, lost))
                users.append(name);
        });
        if (!users.empty())
            messages.append(Tr::tr("\"%1\" has lost frames or clips that are used in %2.")
                                .arg(toQt(before->id), QLocale().createSeparatedList(users)));
    }
}

void ProjectSharing::spreadRenames(Level& source, QStringList& messages) {
    for (const auto& rename : renamedAssets(m_project.shared, sharedPartOf(source.scene->authored().header()))) {
        const std::string &from = rename.first, &to = rename.second;
        m_newIds.erase(to);
        m_newIds[from] = to;
        const QStringList changed = editOthers(source, [&](Transaction& transaction, const FileId&) {
            if (!isProjectAsset(transaction.scene().header(), from))
                return;
            // An asset of the file's own that has the new id must make way before the nodes are pointed at that id.
            if (transaction.scene().header().asset(to)) {
                SharedPart claimed = sharedPartOf(transaction.scene().header());
                claimed.assets.emplace_back(*source.scene->authored().header().asset(to));
                setSharedPart(transaction, claimed);
            }
            redirectAsset(transaction, from, to);
        });
        if (!changed.empty())
            messages.append(renamedMessage(from, to, changed));
    }
    for (const Layer& before : m_project.shared.layers)
        if (const Layer* after = source.scene->authored().header().layer(before.id);
            after && after->name != before.name)
            if (const QStringList users = filesUsing(before.id, source); !users.empty())
                messages.append(renamedMessage(before.name, after->name, users));
}

void ProjectSharing::spreadRemovals(Level& source, QStringList& messages) {
    const SharedPart now = sharedPartOf(source.scene->authored().header());
    const std::map<std::string, std::string> renamed = renamedAssets(m_project.shared, now);
    SharedPart kept, gone;
    const auto keep = [&messages](const std::string& name, const QStringList& users) {
        messages.append(Tr::tr("\"%1\" stays in the project, because it is used in %2.")
                            .arg(toQt(name), QLocale().createSeparatedList(users)));
    };
    std::optional<std::set<std::string>> used;
    for (const Shared<Asset>& asset : m_project.shared.assets) {
        if (now.asset(asset->id) || renamed.contains(asset->id))
            continue;
        if (!used)
            used = assetsUsedElsewhere(source);
        if (used->contains(asset->id)) {
            kept.assets.push_back(asset);
            keep(asset->id, filesUsing(asset->id, source));
        } else {
            gone.assets.push_back(asset);
            m_newIds.erase(asset->id);
        }
    }
    for (const Layer& layer : m_project.shared.layers) {
        if (now.hasLayer(layer.id))
            continue;
        if (m_replacements.contains(layer.id) && now.hasLayer(m_replacements.at(layer.id))) {
            editOthers(source, [&](Transaction& transaction, const FileId& file) {
                m_movedNodes[layer.id][file] =
                    redirectLayer(transaction, allNodeIds(transaction.scene()), layer.id, m_replacements.at(layer.id));
            });
        } else if (const QStringList users = filesUsing(layer.id, source); !users.empty()) {
            kept.layers.push_back(layer);
            keep(layer.name, users);
            continue;
        }
        gone.layers.push_back(layer);
    }
    m_retired = unionOf(gone, m_retired);
    addToSharedPart(source, kept);
}

void ProjectSharing::spreadNewLayers(Level& source, Cause cause) {
    for (const Layer& layer : source.scene->authored().header().layers) {
        if (m_project.shared.hasLayer(layer.id))
            continue;
        std::map<FileId, NodeIds> moved = std::exchange(m_movedNodes[layer.id], {});
        if (cause == Cause::Edit)
            m_replacements.erase(layer.id);
        editOthers(source, [&](Transaction& transaction, const FileId& file) {
            const Scene& scene = transaction.scene();
            if (m_replacements.contains(layer.id))
                redirectLayer(transaction, moved[file], m_replacements.at(layer.id), layer.id);
            else if (cause == Cause::Edit && file.first)
                for (const Slot camera : scene.cameras())
                    setLayerSeen(transaction, scene[camera].id, layer.id, !scene[camera].as<Camera>()->isHud());
        });
    }
}

void ProjectSharing::updatePrefabHeaders() {
    std::map<fs::path, SharedPart> byFolder;
    for (const auto& entry : m_project.prefabs.entries()) {
        const Scene* scene = m_project.prefabOfProject(entry.first);
        if (!scene)
            continue;
        const fs::path folder = pathFromUtf8(entry.first).parent_path();
        if (!byFolder.contains(folder))
            byFolder[folder] = m_project.sharedFor(folder);
        if (const SharedPart& shared = byFolder[folder]; sharedPartOf(scene->header()) != shared)
            m_project.prefabs.put(entry.first, editedPrefab(entry.second.version, [&shared](Transaction& transaction) {
                                      setSharedPart(transaction, shared);
                                  }));
    }
}

} // namespace standee
