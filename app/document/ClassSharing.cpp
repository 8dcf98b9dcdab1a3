// The part of ProjectSharing that carries changes of classes, and of what fields point at, to the other files.

#include "app/document/ProjectSharing.h"

#include "app/base/Tr.h"
#include "core/base/Files.h"
#include "core/classes/ClassEdits.h"

#include <QLocale>

namespace standee {
namespace {

/// The project's classes, or else the file's own.
std::vector<ClassDefinition> classesOf(const Header& header, bool inProject) {
    std::vector<ClassDefinition> classes = header.classes;
    std::erase_if(classes, [inProject](const ClassDefinition& each) { return each.inProject != inProject; });
    return classes;
}

/// Whether the scene, or one of its prefabs, still defines the name that the rename has replaced.
bool definesOldName(const Header& header, const ClassRename& rename) {
    Header all;
    all.classes = header.classes;
    for (const auto& entry : header.prefabs)
        if (const std::optional<Scene>& prefab = entry.second->scene)
            std::ranges::move(classesOf(prefab->header(), false), std::back_inserter(all.classes));
    return rename.isDefined(rename.from, all);
}

} // namespace

QStringList ProjectSharing::filesUsingClass(const std::string& name, const Level& except) const {
    QStringList names;
    forEachOther(except, [&](const Scene& scene, const QString& file) {
        const ClassDefinition* definition = scene.header().classNamed(name);
        if (definition && definition->inProject && classesInUse(scene).contains(name))
            names.append(file);
    });
    return names;
}

void ProjectSharing::followLevelRename(Level& shown, const std::string& from, const std::string& to) {
    const auto redirect = [&](Transaction& transaction) { redirectLevel(transaction, from, to); };
    if (editWithoutUndo(shown.scene->authored(), redirect)) {
        shown.history.resetClean();
        shown.isTiedToProject = true;
    }
    editAllOthers(shown, [&redirect](Transaction& transaction, const FileId&) { redirect(transaction); });
}

QStringList ProjectSharing::editAllOthers(const Level& except, const FileChange& change) {
    QStringList names = editOthers(except, change);
    for (const std::string& key : m_project.prefabsInUse()) {
        if (m_project.prefabOfProject(key))
            continue;
        const PrefabVersion before = m_project.prefabs.entries().at(key).version;
        const PrefabVersion edited = editedPrefab(before, [&](Transaction& transaction) {
            change(transaction, {nullptr, key});
        });
        if (edited != before)
            names.append(toQt(pathFromUtf8(key).filename()));
        m_project.prefabs.put(key, edited);
    }
    return names;
}

std::optional<ClassRename> ProjectSharing::classRenameIn(const Header& source) const {
    if (auto rename = renameBetween(m_project.shared.classes, classesOf(source, true)))
        return rename;
    for (const auto& prefab : source.prefabs) {
        const auto known = m_project.prefabs.entries().find(prefab.first);
        if (known == m_project.prefabs.entries().end() || known->second.version == prefab.second)
            continue;
        const std::optional<Scene>&before = known->second.version->scene, &after = prefab.second->scene;
        if (before && after)
            if (auto rename = renameBetween(classesOf(before->header(), false), classesOf(after->header(), false)))
                return rename;
    }
    return std::nullopt;
}

void ProjectSharing::spreadClassRename(Level& source, const ClassRename& rename, Cause cause, QStringList& messages) {
    const Scene& scene = source.scene->authored();
    PastRename past{rename};
    for (PastRename& earlier : m_classRenames) {
        ClassRename& old = earlier.rename;
        if (cause == Cause::UndoOrRedo && old == rename.reversed())
            past.spared = earlier.hadNewName;
        if (rename.of == ClassRename::Of::Class && old.className == rename.from)
            old.className = rename.to;
        if (rename.of == ClassRename::Of::Field && old.className == rename.className && old.field == rename.from)
            old.field = rename.to;
    }
    past.spared[{&source, {}}] = nodesToRename(scene, rename, scene.header());
    Header withPrefabs;
    for (const auto& entry : m_project.prefabs.entries())
        withPrefabs.prefabs.emplace(entry.first, entry.second.version);
    const QStringList changed = editAllOthers(source, [&](Transaction& transaction, const FileId& file) {
        const ClassDefinition* known = transaction.scene().header().classNamed(
            rename.of == ClassRename::Of::Class ? rename.from : rename.className);
        // A level's own class of the same name is another class.
        if (file.first && known && !known->inProject)
            return;
        // The edit itself has already renamed it in the prefabs that the source holds.
        if (file.first || !scene.header().prefabs.contains(file.second))
            past.hadNewName[file] = nodesToRename(transaction.scene(), rename.reversed(), withPrefabs);
        followRename(transaction, rename, withPrefabs, past.spared[file]);
    });
    if (!changed.empty())
        messages.append(Tr::tr("\"%1\" is now \"%2\", here and in %3.")
                            .arg(toQt(rename.from), toQt(rename.to), QLocale().createSeparatedList(changed)));
    m_classRenames.push_back(std::move(past));
}

void ProjectSharing::spreadClassRemovals(Level& source, QStringList& messages) {
    const SharedPart now = sharedPartOf(source.scene->authored().header());
    for (const ClassDefinition& definition : m_project.shared.classes) {
        if (now.hasClass(definition.name))
            continue;
        if (const QStringList users = filesUsingClass(definition.name, source); users.empty()) {
            m_retired = unionOf({.classes = {definition}}, m_retired);
        } else {
            editWithoutUndo(source.scene->authored(), [&](Transaction& edit) { putClass(edit, definition); });
            messages.append(Tr::tr("\"%1\" stays in the project, because it is used in %2.")
                                .arg(toQt(definition.name), QLocale().createSeparatedList(users)));
        }
    }
}

void ProjectSharing::repairClasses(Level& source) {
    if (m_classRenames.empty() && m_retired.classes.empty())
        return;
    Scene& scene = source.scene->authored();
    const FileId file{&source, {}};
    const bool isRenamed = editWithoutUndo(scene, [&](Transaction& transaction) {
        // Classes come before their fields, and those before their choices, since each is found by its holder's name.
        for (const ClassRename::Of of : {ClassRename::Of::Class, ClassRename::Of::Field, ClassRename::Of::Choice})
            for (PastRename& past : m_classRenames)
                if (past.rename.of == of && !definesOldName(scene.header(), past.rename))
                    followRename(transaction, past.rename, scene.header(), past.spared[file]);
    });
    if (isRenamed)
        source.history.resetClean();
    std::set<std::string> needed = classesInUse(scene);
    for (const PastRename& past : m_classRenames)
        if (past.rename.of == ClassRename::Of::Class)
            needed.erase(past.rename.from);
    for (const ClassDefinition& retired : m_retired.classes)
        if (needed.contains(retired.name) && !scene.header().classNamed(retired.name))
            editWithoutUndo(scene, [&retired](Transaction& transaction) { putClass(transaction, retired); });
}

} // namespace standee
