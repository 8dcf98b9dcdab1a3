#include "app/document/GameDataQueries.h"

#include "app/document/DisplayName.h"
#include "app/document/OpenProject.h"
#include "core/classes/FieldReferences.h"

#include <QLocale>

namespace standee {
namespace {

const SceneTree* sceneOfTarget(const Document& document, const NodeReference& reference) {
    if (reference.level.empty())
        return &document.scene();
    const Level* level = levelNamed(document, reference.level);
    return level && level->scene ? &level->scene->baked() : nullptr;
}

QString nameInLevel(const QString& name, const std::string& level) {
    return level.empty() ? name : Tr::tr("%1 in %2").arg(name, toQt(level));
}

} // namespace

std::string shownLevelName(const Document& document) {
    return document.project().isLoneScene() ? "" : levelName(document.level().file);
}

Level* levelNamed(const Document& document, const std::string& name) {
    for (Level* level : document.project().listed)
        if (!document.project().isLoneScene() && levelName(level->file) == name)
            return level;
    return nullptr;
}

LevelLookup openLevelsOf(const Document& document) {
    return [&document](const std::string& name) -> Result<const SceneTree*> {
        if (!levelNamed(document, name))
            return noSuchLevel(name, document.project().isLoneScene());
        return sceneOfTarget(document, {0, name});
    };
}

QString describeTarget(const Document& document, const NodeReference& reference) {
    const SceneTree* scene = sceneOfTarget(document, reference);
    const Node* target = scene ? scene->find(reference.node) : nullptr;
    return nameInLevel(target ? displayName(*target) : Tr::tr("Missing node"), reference.level);
}

QStringList describeReferrers(const Document& document, const NodeIds& ids) {
    const BakedScene& shown = document.scene();
    NodeIds whole;
    for (const NodeId id : ids)
        for (const Slot slot : shown.subtree(shown.slotOf(id)))
            whole.push_back(shown[slot].id);
    const Selection targets(whole);
    QStringList names;
    if (targets.contains(shown.header().player.node))
        names.append(Tr::tr("the scene's player"));
    for (const NodeId id : referrersOf(shown, targets, shownLevelName(document), true))
        if (!targets.contains(id))
            names.append(displayName(shown.node(id)));
    for (const Level* level : document.project().listed)
        if (level != &document.level() && level->scene)
            for (const NodeId id : referrersOf(level->scene->baked(), targets, shownLevelName(document), false))
                names.append(nameInLevel(displayName(level->scene->baked().node(id)), levelName(level->file)));
    return names;
}

QString firstOfNames(QStringList names) {
    constexpr int maxNamed = 5;
    if (const auto more = static_cast<int>(names.size()) - maxNamed; more > 1) {
        names.resize(maxNamed);
        names.append(Tr::tr("%Ln more", nullptr, more));
    }
    return QLocale().createSeparatedList(names);
}

bool selectTarget(Document& document, const NodeReference& reference) {
    const SceneTree* scene = sceneOfTarget(document, reference);
    if (!scene || !scene->find(reference.node)) {
        document.notify(Tr::tr("The node that this points at does not exist."));
        return false;
    }
    if (!reference.level.empty())
        document.showLevel(*levelNamed(document, reference.level));
    document.select({reference.node});
    return true;
}

} // namespace standee
