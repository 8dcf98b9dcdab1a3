#include "app/ui/export/SceneExport.h"

#include "app/document/DisplayName.h"
#include "app/document/Document.h"
#include "core/base/Files.h"
#include "core/classes/FieldCheck.h"
#include "core/format/ProjectFile.h"
#include "core/scene/Placement.h"

#include <QCryptographicHash>

namespace standee {
namespace {

/// Fails with the first fault.
Status checkFieldsOf(const std::vector<LevelSnapshot>& levels, bool isLoneScene) {
    const auto lookUp = [&](const std::string& name) -> Result<const SceneTree*> {
        for (const LevelSnapshot& level : levels)
            if (!isLoneScene && levelName(level.file) == name)
                return static_cast<const SceneTree*>(&level.scene->baked());
        return noSuchLevel(name, isLoneScene);
    };
    for (const LevelSnapshot& level : levels)
        if (const FieldFaults faults = checkFields(level.scene->baked(), lookUp); !faults.empty())
            return isLoneScene ? faults.front().cause
                               : Text::tr("%1: %2").arg(utf8Of(level.file.filename())).arg(faults.front().cause);
    return Done{};
}

/// In the window an id means nothing, so a node goes by its name and its place.
Text subjectInWindow(const Loss& loss) {
    if (loss.node == 0 || !loss.level)
        return {};
    if (loss.prefab)
        return Text::tr("%1 of the prefab \"%2\"")
            .arg(toText(displayName(loss.prefab->scene.node(loss.node))))
            .arg(loss.prefab->name);
    const BakedScene& scene = loss.level->prepared.baked();
    const Slot slot = scene.slotOf(loss.node);
    Text name = toText(displayName(scene[slot]));
    if (scene.isGenerated(slot))
        name = Text::tr("%1 in %2").arg(name).arg(toText(displayName(scene[scene.sourceOf(slot)])));
    const Vec3 place = glm::round(placementOf(scene, slot).origin * 100.) / 100. + 0.;
    return Text::tr("%1 (at %2, %3, %4)").arg(name).arg(place.x).arg(place.y).arg(place.z);
}

} // namespace

SceneExport::SceneExport(Document& document, const Target& target, ExportOptions options)
    : m_target(target), m_options(std::move(options)), m_projectFile(document.projectFile()),
      m_levels(document.snapshotLevels()) {}

Result<SceneExport::Prepared> SceneExport::prepare(TaskContext& task) {
    if (!m_levels)
        return m_levels.error();
    if (const Status checked = checkFieldsOf(*m_levels, m_projectFile.empty()); !checked)
        return checked.error();
    m_source = m_projectFile.empty() ? std::make_unique<ExportSource>(*m_levels->front().scene, m_levels->front().file)
                                     : std::make_unique<ExportSource>(*m_levels, m_projectFile);
    m_source->options = m_options;
    m_source->progress = [&task](double done, const Text& step) {
        task.throwIfCancelled();
        task.reportProgress({.done = done, .step = step});
    };
    auto made = prepareExport(m_target, *m_source);
    if (!made)
        return made.error();
    m_product = std::move(*made);
    Prepared prepared;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const Loss& loss : m_product.losses) {
        hash.addData(QByteArray::fromStdString(std::to_string(loss.node) + ' ' + loss.what.str() + '\n'));
        QStringList& nodes = prepared.losses[toQt(loss.withLabels.empty() ? loss.what : loss.withLabels)];
        if (const Text subject = subjectInWindow(loss); !subject.empty())
            nodes.append(toQt(m_source->isProject() && !loss.prefab
                                  ? Text::tr("%1: %2").arg(loss.level->name()).arg(subject)
                                  : subject));
    }
    prepared.digest = hash.result().toHex();
    return prepared;
}

Result<SceneExport::Written> SceneExport::write(const std::filesystem::path& output, bool replacesOther,
                                                TaskContext& task) {
    if (const auto other = replacesOther ? std::nullopt : otherOriginAt(m_target, *m_source, output))
        return Written{.otherOrigin = toQt(*other)};
    m_source->progress = [&task](double done, const Text& step) { task.reportProgress({.done = done, .step = step}); };
    const auto leftAlone = writeExport(m_target, *m_source, m_product, output);
    if (!leftAlone)
        return leftAlone.error();
    QStringList notes;
    for (const std::vector<Text>& list : {m_product.notes, *leftAlone})
        for (const Text& note : list)
            notes.append(toQt(note));
    return Written{.notes = notes};
}

} // namespace standee
