#include "app/document/LevelEdits.h"

#include "app/document/HistoryStep.h"
#include "app/document/ProjectSaving.h"
#include "app/document/ProjectSharing.h"
#include "core/base/Files.h"

#include <QRegularExpression>

namespace standee {
namespace fs = std::filesystem;
namespace {

/// Puts a level on the project's list or takes it off, whichever it is not.
class ToggleLevel : public HistoryStep {
public:
    ToggleLevel(const QString& name, Document& document, Level& level, ptrdiff_t index)
        : HistoryStep(name), m_document(document), m_level(level), m_index(index) {}

    void undo() override { redo(); }

    void redo() override {
        noteRun();
        OpenProject& project = m_document.project();
        if (const auto place = std::ranges::find(project.listed, &m_level); place != project.listed.end()) {
            m_index = place - project.listed.begin();
            project.listed.erase(place);
            m_document.closeLevel(m_level);
            return;
        }
        project.listed.insert(project.listed.begin() + std::min(m_index, std::ssize(project.listed)), &m_level);
        m_document.showLevel(m_level);
    }

private:
    Document& m_document;
    Level& m_level;
    ptrdiff_t m_index;
};

class RenameLevel : public HistoryStep {
public:
    RenameLevel(Document& document, Level& level, fs::path file)
        : HistoryStep(Tr::tr("Rename Level")), m_document(document), m_level(level), m_file(std::move(file)) {}

    void undo() override { redo(); }

    void redo() override {
        noteRun();
        std::swap(m_level.file, m_file);
        m_document.changeFiles([this](OpenProject&) {
            m_document.sharing().followLevelRename(m_document.level(), levelName(m_file), levelName(m_level.file));
        });
        Q_EMIT m_document.fileChanged();
    }

private:
    Document& m_document;
    Level& m_level;
    fs::path m_file;
};

void insertLevel(Document& document, const QString& step, Scene scene, const fs::path& wanted, const Level& after) {
    OpenProject& project = document.project();
    Level& level = project.addLevel(std::move(scene), project.folder, freeFileName(project, wanted));
    const ptrdiff_t index = std::ranges::find(project.listed, &after) - project.listed.begin() + 1;
    document.editLevels(std::make_unique<ToggleLevel>(step, document, level, index));
}

Status checkLevelName(const OpenProject& project, const Level& level, const fs::path& file) {
    for (const auto& other : project.levels) {
        const bool hasName = toQt(other->file.stem()).compare(toQt(file.stem()), Qt::CaseInsensitive) == 0;
        if (other.get() != &level && hasName && project.isListed(*other))
            return Text::tr("there is already a level named \"%1\"").arg(utf8Of(other->file.stem()));
        if (other.get() != &level && other->file == file)
            return Text::tr("a level that was removed is named \"%1\"").arg(utf8Of(file.stem()));
    }
    if (std::error_code unknown; file != level.savedFile && fs::exists(file, unknown))
        return Text::tr("%1 already exists").arg(utf8Of(file));
    return Done{};
}

} // namespace

void addEmptyLevel(Document& document) {
    const OpenProject& project = document.project();
    const Level& sibling =
        project.isListed(document.level()) || project.listed.empty() ? document.level() : *project.listed.back();
    insertLevel(document, Tr::tr("Add Level"), emptyLevelLike(document.authored()),
                sibling.file.parent_path() / "level.standee", sibling);
}

void duplicateLevel(Document& document, const Level& level) {
    document.cancelGesture();
    insertLevel(document, Tr::tr("Duplicate Level"), level.scene->authored(), level.file, level);
}

void renameLevel(Document& document, Level& level, const QString& name) {
    // These cannot be part of a file's name on every system that a project or its export may be moved to.
    static const QRegularExpression unportable(R"([/\\:*?"<>|\x00-\x1f]|^\.|\.$)");
    QString stem = name.trimmed();
    if (stem.endsWith(".standee", Qt::CaseInsensitive))
        stem.truncate(stem.lastIndexOf('.'));
    const fs::path file = level.file.parent_path() / toPath(stem + ".standee");
    if (file == level.file)
        return;
    Status status = Done{};
    if (!level.scene)
        status = level.error;
    else if (stem.isEmpty())
        status = Text::tr("a level needs a name");
    else if (stem.contains(unportable))
        status = Text::tr("a level's name is the name of its file, so it cannot start or end with a dot, or hold any "
                          "of %1")
                     .arg(std::string(R"(/ \ : * ? " < > |)"));
    else
        status = checkLevelName(document.project(), level, file);
    if (status)
        document.editLevels(std::make_unique<RenameLevel>(document, level, file));
    else
        document.notify(Tr::tr("%1: %2").arg(Tr::tr("Rename Level"), toQt(status.error())));
}

void removeLevel(Document& document, Level& level) {
    document.editLevels(std::make_unique<ToggleLevel>(Tr::tr("Remove Level"), document, level, 0));
    if (!level.savedFile.empty())
        document.notify(
            Tr::tr("%1 is no longer a level of the project. Its file stays.").arg(toQt(level.file.filename())));
}

void listLevel(Document& document, Level& level) {
    const OpenProject& project = document.project();
    if (const Status status = checkLevelName(project, level, level.file); !status)
        document.notify(Tr::tr("%1: %2").arg(Tr::tr("Add Level"), toQt(status.error())));
    else
        document.editLevels(
            std::make_unique<ToggleLevel>(Tr::tr("Add Level"), document, level, std::ssize(project.listed)));
}

bool canRemoveLevel(const OpenProject& project, const Level& level) {
    return project.isListed(level) && std::ranges::any_of(project.listed, [&level](const Level* other) {
               return other != &level && other->scene;
           });
}

} // namespace standee
