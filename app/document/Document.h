#pragma once

#include "app/base/Tr.h"
#include "app/document/EditorVisibility.h"
#include "app/document/Level.h"
#include "core/base/Result.h"
#include "core/edit/AssetEdits.h"
#include "core/format/SceneReader.h"
#include "core/prefab/PartEdits.h"
#include "render/plan/Stage.h"

#include <QUndoStack>

namespace standee {

class ProjectSharing;
struct OpenProject;
enum class SaveScope : uint8_t;

/// What has changed since the last `changed` signal.
struct Changes {
    bool nodes = false;
    /// Nodes were added, removed or moved in the tree.
    bool structure = false;
    bool header = false;
    /// An asset was loaded again or dropped.
    bool assets = false;
    bool selection = false;
    bool visibility = false;
    /// Another scene was opened, or another level shown. All the others are then set too.
    bool replaced = false;

    bool affectsGame() const { return nodes || header || assets; }
};

/// The scene that a window edits, with its history and its selection. In a project it is the level that is shown.
class Document : public QObject {
    Q_OBJECT
public:
    /// An error rolls back the whole change, and is shown to the user.
    using Change = std::function<Status(Transaction&)>;
    /// Returns the nodes to select.
    using Addition = std::function<Result<NodeIds>(Transaction&)>;

    Document();
    ~Document() override;

    /// `file` is empty for a scene that has not been saved.
    void reset(Scene scene, const std::filesystem::path& assetFolder, const std::filesystem::path& file = {});
    /// Shows `level`, which is one of the project's.
    void reset(std::unique_ptr<OpenProject> project, Level& level);
    Status save(SaveScope scope, const OnProgress& onProgress = {});
    /// In a project, `file` is the project's, and all of its files are saved around that.
    Status saveAs(const std::filesystem::path& file, const OnProgress& onProgress = {});

    /// Every open file. A lone scene is its only level.
    const OpenProject& project() const { return *m_project; }
    OpenProject& project() { return *m_project; }
    const ProjectSharing& sharing() const { return *m_sharing; }
    ProjectSharing& sharing() { return *m_sharing; }
    /// Empty for a lone scene.
    const std::filesystem::path& projectFile() const;
    Level& level() const { return *m_level; }
    /// Gives a readable level a tab, and switches to it.
    void showLevel(Level& level);
    /// Takes its tab away, unless no other level can be shown. Its edits and its history stay.
    void closeLevel(Level& level);
    /// Runs a step that changes the project's list of levels, and records it for undo.
    void editLevels(std::unique_ptr<QUndoCommand> step);
    /// Runs a change to the open files that cannot be undone, such as reading one again, and shows its result.
    void changeFiles(const std::function<void(OpenProject&)>& change);
    /// Reads a level of a project again, which drops its edits and its history.
    Status reloadLevel(Level& level);
    /// A copy of a readable level as it is in memory, baked.
    std::shared_ptr<const PreparedScene> snapshotOf(Level& level);
    /// The same for every level, in the project's order. It fails if one of them cannot be read.
    Result<std::vector<LevelSnapshot>> snapshotLevels();

    /// The baked scene, which is what the views show and what is selected.
    const BakedScene& scene() const { return m_scene->baked(); }
    /// What is edited and saved.
    const Scene& authored() const { return m_scene->authored(); }
    const PreparedScene& prepared() const { return *m_scene; }
    const AssetLibrary& assets() const { return m_scene->assets(); }
    /// The current stage, laid out for a frame of the given size, or of the scene's resolution by default.
    Stage& stage(std::optional<glm::ivec2> frameSize = {});
    /// Empty until the scene has been saved.
    const std::filesystem::path& file() const;
    /// Paths in memory are relative to this folder while the scene is open, so that undo still works after Save As.
    const std::filesystem::path& assetFolder() const { return m_scene->folder(); }
    /// Increases with every change to the scene, its assets or the editor visibility.
    uint64_t revision() const { return m_revision; }
    /// Increases with revision(), and also with every change of the selection.
    uint64_t selectionRevision() const { return m_revision + m_selectionChanges; }
    /// Supplies files that are already decoded, so that the next edit of the assets does not read them again.
    void supplyDecodedFiles(DecodedFiles decoded) { m_scene->assets().offer(std::move(decoded)); }
    /// Reloads files that other programs have changed, and updates the frames and clips of `sheets`. This cannot be
    /// undone, because the old frames would not fit the new image.
    void reload(const std::vector<std::filesystem::path>& files, DecodedFiles decoded,
                const std::vector<Asset>& sheets);

    /// Makes one undo step. Consecutive steps with the same `mergeId` and the same selection are merged.
    bool tryEdit(const QString& name, const Change& change, int mergeId = -1);
    /// An edit can name the parts of instances that are selected, or that are in the open instance; see editWithParts.
    /// This one can name those among `ids`, in place of the selected ones.
    bool tryEditNodes(const QString& name, const NodeIds& ids, const Change& change, int mergeId = -1);
    /// An edit that sees the file's nodes alone, as the operations on whole instances need.
    bool tryEditAuthored(const QString& name, const Change& change);
    void edit(const QString& name, const std::function<void(Transaction&)>& change, int mergeId = -1);
    void editNodes(const QString& name, const NodeIds& ids, const std::function<void(Transaction&)>& change);
    bool add(const QString& name, const Addition& addition);

    /// A gesture, such as a drag, shows its changes at once and is one step of undo. `preview` replaces what it has
    /// done so far, and `extend` adds to it. Any other edit, and undo, cancel it.
    void preview(const std::function<void(Transaction&)>& change);
    void extend(const std::function<void(Transaction&)>& change);
    void commitGesture(const QString& name);
    void cancelGesture();
    bool isInGesture() const { return m_gesture.has_value(); }

    /// Shows `look` the scene as it would be with this node in place of the one with its id, or added if that is 0.
    /// The scene is as before when this returns, and no signal, history or journal has heard of it.
    void tryOut(const Node& node, const std::function<void()>& look);

    void undo();
    void redo();
    /// The history of the level that is shown.
    const QUndoStack& history() const { return m_level->history; }
    /// The history that undo() or redo() would use: that one, or the one of the project's list of levels.
    QUndoStack& historyToUndo() const;
    QUndoStack& historyToRedo() const;
    /// Whether any open file has unsaved changes.
    bool isModified() const;

    /// Either nodes or assets are selected, never both.
    const Selection& selection() const { return m_selection; }
    const AssetParts& selectedParts() const { return m_selectedParts; }
    /// The ids of the assets that the selected parts belong to, without duplicates.
    std::vector<std::string> selectedAssets() const;
    NodeIds topmostSelected() const;
    /// Of the selected nodes; see representativesOf.
    const NodeIds& selectedRepresentatives() const;
    void select(const NodeIds& ids);
    void selectParts(const AssetParts& parts);

    /// The instance whose prefab is being edited in place, or 0. It closes when that node is gone.
    NodeId openInstance() const { return m_openInstance; }
    void setOpenInstance(NodeId id);

    const EditorVisibility& visibility() const { return m_visibility; }
    void setVisibility(EditorVisibility visibility);

    /// Shows a short message to the user.
    void notify(const QString& message) { Q_EMIT notified(message); }

Q_SIGNALS:
    /// Batched: emitted at most once for each iteration of the event loop.
    void changed(const standee::Changes& changes);
    /// Emitted immediately for every change to the authored scene.
    void edited(const standee::ChangeSet& changes);
    void gestureCancelled();
    /// The scene's file has changed, or the project's levels or tabs have.
    void fileChanged();
    /// What can be undone, or what is unsaved, may have changed.
    void historyChanged();
    void aboutToLeaveLevel();
    /// Another level of the same project is shown, or the same one was read again.
    void levelShown();
    /// `before` is the document's file before this save.
    void saved(const std::filesystem::path& before);
    void notified(const QString& message);

private:
    class UndoCommand;

    bool tryEditIn(const QString& name, const PartScope& scope, const Change& change, int mergeId);
    /// Runs the change and brings all else up to date. After an error it has rolled the transaction back.
    Status run(Transaction& transaction, const PartScope& scope, const Change& change);
    void push(const QString& name, Edit edit, NodeIds selectedBefore, int mergeId);
    /// Points the document at the level, and tells the panels.
    void attach(Level& level);
    /// Brings a level that was not shown up to date with the shared files, and bakes it.
    void prepare(Level& level);
    /// Carries the last step over to the other open files.
    void spread(bool isUndoOrRedo);
    Status finishSave(Status status, const std::filesystem::path& before);
    /// Brings the bake, the assets, the stage and the selection up to date with the scene.
    void sync();
    void markSelectionChanged();
    Changes& pending();

    std::unique_ptr<OpenProject> m_project;
    std::unique_ptr<ProjectSharing> m_sharing;
    Level* m_level = nullptr;
    /// The scene of `m_level`.
    PreparedScene* m_scene = nullptr;
    std::unique_ptr<Stage> m_stage;
    std::optional<Transaction> m_gesture;
    Selection m_selection;
    AssetParts m_selectedParts;
    NodeId m_openInstance = 0;
    EditorVisibility m_visibility;
    std::optional<Changes> m_pending;
    uint64_t m_revision = 0, m_selectionChanges = 0;
    mutable std::optional<NodeIds> m_topmost;
    mutable NodeIds m_representatives;
    /// The selectionRevision() that they are from.
    mutable uint64_t m_representativesRevision = 0;
};

} // namespace standee
