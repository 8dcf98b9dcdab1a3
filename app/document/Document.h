#pragma once

#include "app/base/Tr.h"
#include "app/document/EditorVisibility.h"
#include "core/base/Result.h"
#include "core/edit/AssetEdits.h"
#include "core/format/SceneReader.h"
#include "render/plan/Stage.h"

#include <QUndoStack>

namespace standee {

/// What has changed since the views were last told.
struct Changes {
    bool nodes = false;
    /// Nodes were added, removed or moved in the tree.
    bool structure = false;
    bool header = false;
    /// An asset was loaded again or dropped.
    bool assets = false;
    bool selection = false;
    bool visibility = false;
    /// Another scene was opened. All the others are then set too.
    bool replaced = false;

    bool affectsGame() const { return nodes || header || assets; }
};

/// The scene that a window edits, with its history and its selection.
class Document : public QObject {
    Q_OBJECT
public:
    /// An error rolls the whole of it back, and is told to the user.
    using Change = std::function<Status(Transaction&)>;
    /// Returns the nodes to select.
    using Addition = std::function<Result<NodeIds>(Transaction&)>;

    Document();
    ~Document() override;

    /// `file` is empty for a scene that has not been saved.
    void reset(Scene scene, const std::filesystem::path& assetFolder, const std::filesystem::path& file = {});
    Status saveAs(const std::filesystem::path& file, const OnProgress& onProgress = {});

    const Scene& scene() const { return m_scene; }
    const AssetLibrary& assets() const { return m_assets; }
    /// Up to date, and framed at the given size or else the scene's resolution.
    Stage& stage(std::optional<glm::ivec2> frameSize = {});
    const std::filesystem::path& file() const { return m_file; }
    /// The paths in memory are relative to this for as long as the scene is open, so that undo holds across Save As.
    const std::filesystem::path& assetFolder() const { return m_assetFolder; }
    /// Rises with every change to the scene, its assets or the veils.
    uint64_t revision() const { return m_revision; }
    /// Rises with those, and with every change of the selection.
    uint64_t selectionRevision() const { return m_revision + m_selectionChanges; }
    /// Spares the next edit of the assets the reading of these files.
    void offer(DecodedFiles decoded) { m_assets.offer(std::move(decoded)); }
    /// Takes in what other programs have saved: these files, and the frames and clips that sheets now have. It is no
    /// step of undo, since the old frames would not fit the new image.
    void reload(const std::vector<std::filesystem::path>& files, DecodedFiles decoded,
                const std::vector<Asset>& sheets);

    /// One step of undo. Steps with the same `mergeId` that follow each other on one selection become one.
    bool tryEdit(const QString& name, const Change& change, int mergeId = -1);
    void edit(const QString& name, const std::function<void(Transaction&)>& change, int mergeId = -1);
    bool add(const QString& name, const Addition& addition);

    /// A gesture, such as a drag, shows its changes at once and is one step of undo. `preview` replaces what it has
    /// done so far, and `extend` adds to it. Any other edit, and undo, cancel it.
    void preview(const std::function<void(Transaction&)>& change);
    void extend(const std::function<void(Transaction&)>& change);
    void commitGesture(const QString& name);
    void cancelGesture();
    bool isInGesture() const { return m_gesture.has_value(); }

    void undo();
    void redo();
    const QUndoStack& history() const { return m_history; }
    /// For a scene that is not as its file has it, whatever is undone.
    void markUnsaved() { m_history.resetClean(); }

    /// Either nodes or assets are selected, never both.
    const Selection& selection() const { return m_selection; }
    const AssetParts& selectedParts() const { return m_selectedParts; }
    /// The ids of the assets that those are parts of, without repeats.
    std::vector<std::string> selectedAssets() const;
    NodeIds topmostSelected() const;
    void select(const NodeIds& ids);
    void selectParts(const AssetParts& parts);

    const EditorVisibility& visibility() const { return m_visibility; }
    void setVisibility(EditorVisibility visibility);

    /// Shows a sentence to the user.
    void notify(const QString& message) { Q_EMIT notified(message); }

Q_SIGNALS:
    /// At most once for each turn of the event loop.
    void changed(const standee::Changes& changes);
    /// At once, for every change to the scene.
    void edited(const standee::ChangeSet& changes);
    void gestureCancelled();
    void fileChanged();
    /// With the file that it had until now.
    void saved(const std::filesystem::path& before);
    void notified(const QString& message);

private:
    class UndoCommand;

    void push(const QString& name, Edit edit, const NodeIds& selectedBefore, int mergeId);
    /// Brings the assets, the stage and the selection up to date with the scene.
    void sync();
    void markSelectionChanged();
    Changes& pending();

    Scene m_scene;
    AssetLibrary m_assets;
    std::unique_ptr<Stage> m_stage;
    std::filesystem::path m_file, m_assetFolder;
    QUndoStack m_history;
    std::optional<Transaction> m_gesture;
    Selection m_selection;
    AssetParts m_selectedParts;
    EditorVisibility m_visibility;
    std::optional<Changes> m_pending;
    uint64_t m_revision = 0, m_selectionChanges = 0;
    mutable std::optional<NodeIds> m_topmost;
};

} // namespace standee
