// The part of Document that opens and saves files, and switches between levels.

#include "app/document/Document.h"

#include "app/document/ProjectOpening.h"
#include "app/document/ProjectSaving.h"
#include "app/document/ProjectSharing.h"

namespace standee {
namespace fs = std::filesystem;

void Document::reset(Scene scene, const fs::path& assetFolder, const fs::path& file) {
    auto project = std::make_unique<OpenProject>();
    project->folder = assetFolder;
    project->isUntitled = file.empty();
    Level& only = project->addLevel(std::move(scene), assetFolder, file);
    only.savedFile = file;
    only.stamp = FileStamp::of(file);
    reset(std::move(project), only);
}

void Document::reset(std::unique_ptr<OpenProject> project, Level& level) {
    cancelGesture();
    m_stage.reset();
    m_project = std::move(project);
    m_sharing = std::make_unique<ProjectSharing>(*m_project);
    m_level = &level;
    m_scene = level.scene.get();
    if (!m_project->isLoneScene())
        prepare(level);
    attach(level);
}

const fs::path& Document::file() const {
    static const fs::path none;
    return m_project->isUntitled ? none : m_level->file;
}

const fs::path& Document::projectFile() const {
    return m_project->file;
}

bool Document::isModified() const {
    return m_project->isModified();
}

Status Document::save(SaveScope scope, const OnProgress& onProgress) {
    cancelGesture();
    return finishSave(saveFiles(*m_project, *m_level, scope, onProgress), file());
}

Status Document::saveAs(const fs::path& file, const OnProgress& onProgress) {
    const fs::path before = this->file();
    Status status = Done{};
    changeFiles([&](OpenProject& project) {
        if (project.isLoneScene())
            moveLoneScene(project, file);
        else if (status = moveProject(project, file); status)
            project.isUntitled = false;
    });
    if (status)
        status = saveFiles(*m_project, *m_level, SaveScope::All, onProgress);
    if (status)
        m_project->isUntitled = false;
    else if (m_project->isLoneScene() && !m_project->isUntitled)
        m_level->file = m_level->savedFile;
    return finishSave(status, before);
}

Status Document::finishSave(Status status, const fs::path& before) {
    Q_EMIT fileChanged();
    Q_EMIT historyChanged();
    if (status)
        Q_EMIT saved(before);
    return status;
}

void Document::showLevel(Level& level) {
    if (&level == m_level || !level.scene) {
        if (!level.scene)
            notify(toQt(level.error));
        Q_EMIT fileChanged();
        return;
    }
    Q_EMIT aboutToLeaveLevel();
    cancelGesture();
    m_level->selection = m_selection.ids();
    // A level that was removed for a while may use an asset or a layer that has left the project since.
    m_project->bringUpToDate(level);
    m_sharing->noteOwnAssets(level);
    m_sharing->spreadFrom(level, ProjectSharing::Cause::UndoOrRedo);
    prepare(level);
    attach(level);
    Q_EMIT levelShown();
}

void Document::closeLevel(Level& level) {
    if (&level == m_level) {
        std::vector<Level*> others = m_project->levelsInUse();
        std::erase(others, &level);
        std::ranges::stable_partition(others, &Level::hasTab);
        if (!others.empty())
            showLevel(*others.front());
    }
    level.hasTab = &level == m_level;
    Q_EMIT fileChanged();
}

void Document::editLevels(std::unique_ptr<QUndoCommand> step) {
    m_project->history.push(step.release());
    Q_EMIT historyChanged();
}

void Document::changeFiles(const std::function<void(OpenProject&)>& change) {
    cancelGesture();
    change(*m_project);
    m_project->bringUpToDate(*m_level);
    m_sharing->noteOwnAssets(*m_level);
    spread(false);
    Q_EMIT historyChanged();
}

Status Document::reloadLevel(Level& level) {
    const bool isShown = &level == m_level;
    if (isShown) {
        Q_EMIT aboutToLeaveLevel();
        cancelGesture();
        level.selection = m_selection.ids();
        m_stage.reset();
    }
    Status read = readLevel(*m_project, level);
    if (isShown) {
        m_scene = level.scene.get();
        prepare(level);
        attach(level);
        Q_EMIT levelShown();
    } else {
        changeFiles([](OpenProject&) {});
        Q_EMIT fileChanged();
    }
    return read;
}

std::shared_ptr<const PreparedScene> Document::snapshotOf(Level& level) {
    if (&level != m_level)
        prepare(level);
    return std::make_shared<const PreparedScene>(*level.scene);
}

Result<std::vector<LevelSnapshot>> Document::snapshotLevels() {
    std::vector<LevelSnapshot> snapshots;
    if (m_project->isLoneScene())
        snapshots.push_back({file(), snapshotOf(*m_level)});
    for (Level* each : m_project->listed) {
        if (!each->scene)
            return each->error;
        snapshots.push_back({each->file, snapshotOf(*each)});
    }
    return snapshots;
}

void Document::prepare(Level& level) {
    m_project->bringUpToDate(level);
    ChangeSet changes = level.scene->authored().takeChanges();
    // Only the shown level's art is watched, so its library is the one that is known to be current.
    if (&level != m_level) {
        level.scene->assets() = assets();
        level.scene->assets().sync(level.scene->baked().header(), assetFolder());
    }
    level.scene->update(std::move(changes));
    m_project->prefabs.takeLoaded(level.scene->authored().header());
}

void Document::attach(Level& level) {
    m_level = &level;
    m_scene = level.scene.get();
    level.hasTab = true;
    m_sharing->noteOwnAssets(level);
    m_selection = {};
    m_selectedParts.clear();
    m_openInstance = 0;
    m_visibility = {};
    m_stage = std::make_unique<Stage>(scene(), assets());
    markSelectionChanged();
    select(level.selection);
    ++m_revision;
    pending() = {true, true, true, true, true, true, true};
    Q_EMIT fileChanged();
    Q_EMIT historyChanged();
}

} // namespace standee
