#include "app/document/Document.h"

#include "app/base/Log.h"
#include "app/base/WaitCursor.h"
#include "app/document/HistoryStep.h"
#include "app/document/ProjectSharing.h"
#include "app/import/Importer.h"
#include "core/bake/Derived.h"
#include "core/base/Limits.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/Representatives.h"

#include <QTimer>

namespace standee {
namespace {

Document::Change infallible(const std::function<void(Transaction&)>& change) {
    return [&change](Transaction& transaction) -> Status {
        change(transaction);
        return Done{};
    };
}

} // namespace

/// The only command class in a level's history: it wraps a committed Edit and the selection before and after it.
class Document::UndoCommand : public HistoryStep {
public:
    UndoCommand(Document& document, const QString& name, Edit edit, NodeIds selectedBefore, int mergeId)
        : HistoryStep(name), m_document(document), m_edit(std::move(edit)), m_before(std::move(selectedBefore)),
          m_after(document.selection().ids()), m_mergeId(mergeId) {}

    void undo() override {
        const WaitCursor waiting(m_edit.changedNodes());
        m_edit.undo(m_document.m_scene->authored());
        restoreSelection(m_before);
    }

    void redo() override {
        // The stack calls this on a push, when the transaction has already made the change.
        if (std::exchange(m_isNew, false))
            return;
        const WaitCursor waiting(m_edit.changedNodes());
        m_edit.redo(m_document.m_scene->authored());
        restoreSelection(m_after);
    }

    int id() const override { return m_mergeId; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& later = dynamic_cast<const UndoCommand&>(*other);
        if (later.m_before != m_after)
            return false;
        m_edit.absorb(later.m_edit);
        noteRun();
        return true;
    }

private:
    void restoreSelection(const NodeIds& selected) {
        noteRun();
        m_document.spread(true);
        if (selected != m_document.selection().ids())
            m_document.select(selected);
    }

    Document& m_document;
    Edit m_edit;
    NodeIds m_before, m_after;
    int m_mergeId;
    bool m_isNew = true;
};

Document::Document() {
    reset(Scene(), "");
}

Document::~Document() = default;

Stage& Document::stage(std::optional<glm::ivec2> frameSize) {
    m_stage->setFraming(frameSize.value_or(scene().header().resolution));
    return *m_stage;
}

void Document::reload(const std::vector<std::filesystem::path>& files, DecodedFiles decoded,
                      const std::vector<Asset>& sheets) {
    for (const std::filesystem::path& file : files)
        m_scene->assets().forget(file);
    m_scene->assets().offer(std::move(decoded));
    const auto putSheets = [&](Transaction& transaction) {
        for (const Asset& sheet : sheets)
            if (authored().header().asset(sheet.id))
                transaction.updateHeader([&sheet](Header& header) { putAsset(header, sheet); });
    };
    const Header before = authored().header();
    // A change to the project's assets leaves the level's own file as it is.
    if (editWithoutUndo(m_scene->authored(), putSheets) && std::ranges::any_of(sheets, [&before](const Asset& sheet) {
            return before.asset(sheet.id) && !before.asset(sheet.id)->inProject;
        }))
        m_level->history.resetClean();
    editWithoutUndo(m_scene->authored(), [&](Transaction& transaction) {
        transaction.updateHeader([&](Header& header) { refreshSheetsOfPrefabs(header, assetFolder(), sheets); });
    });
    spread(false);
    Q_EMIT historyChanged();
    m_stage->update(m_scene->update({.header = true}));
    ++m_revision;
    pending().assets = true;
}

bool Document::tryEdit(const QString& name, const Change& change, int mergeId) {
    return tryEditIn(name, {m_selection.ids(), m_openInstance}, change, mergeId);
}

bool Document::tryEditNodes(const QString& name, const NodeIds& ids, const Change& change, int mergeId) {
    return tryEditIn(name, {ids, m_openInstance}, change, mergeId);
}

bool Document::tryEditAuthored(const QString& name, const Change& change) {
    return tryEditIn(name, {NodeIds()}, change, -1);
}

bool Document::tryEditIn(const QString& name, const PartScope& scope, const Change& change, int mergeId) {
    cancelGesture();
    const WaitCursor waiting(m_selection.size());
    NodeIds before = m_selection.ids();
    Transaction transaction(m_scene->authored());
    const Status status = run(transaction, scope, change);
    if (!status) {
        select(before);
        notify(Tr::tr("%1: %2").arg(name, toQt(status.error())));
    }
    push(name, transaction.commit(), std::move(before), mergeId);
    return static_cast<bool>(status);
}

Status Document::run(Transaction& transaction, const PartScope& scope, const Change& change) {
    const bool wasSound = !scene().structuralError();
    const NodeId player = authored().header().player.node;
    const bool hadPlayer = scene().find(player) != nullptr;
    // A tool may pick while the parts stand in the authored scene, so the stage must list its draws before they do.
    if (involvesParts(scene(), scope))
        m_stage->sequence();
    Result<MovedIds> moved = editWithParts(transaction, *m_scene, scope, change);
    if (authored().nodeCount() > limits::nodes)
        moved = Text::tr("the scene has more nodes than the limit of 4,000,000");
    if (moved) {
        NodeIds selected = moved->empty() ? NodeIds() : m_selection.ids();
        sync();
        if (hadPlayer && !scene().find(player) && authored().header().player.node == player) {
            transaction.updateHeader([](Header& header) { header.player = {}; });
            sync();
            notify(Tr::tr("The player's node is gone, so the level has no player now."));
        }
        for (NodeId& id : selected)
            id = moved->contains(id) ? moved->at(id) : id;
        if (!selected.empty())
            select(selected);
        if (const std::optional<Text> error = scene().structuralError(); error && wasSound)
            moved = Text::tr("nothing was changed, because then %1").arg(*error);
    }
    if (moved)
        return Done{};
    transaction.rollBack();
    sync();
    return moved.error();
}

void Document::edit(const QString& name, const std::function<void(Transaction&)>& change, int mergeId) {
    tryEdit(name, infallible(change), mergeId);
}

void Document::editNodes(const QString& name, const NodeIds& ids, const std::function<void(Transaction&)>& change) {
    tryEditNodes(name, ids, infallible(change));
}

bool Document::add(const QString& name, const Addition& addition) {
    return tryEdit(name, [&](Transaction& transaction) -> Status {
        const Result<NodeIds> added = addition(transaction);
        if (!added)
            return added.error();
        select(*added);
        return Done{};
    });
}

void Document::preview(const std::function<void(Transaction&)>& change) {
    const WaitCursor waiting(m_selection.size());
    if (m_gesture) {
        const bool hasParts = involvesParts(scene(), {m_selection.ids(), m_openInstance});
        m_gesture->rollBack();
        // An edit of parts starts from their baked values.
        if (hasParts)
            sync();
    }
    extend(change);
}

void Document::extend(const std::function<void(Transaction&)>& change) {
    Transaction& gesture = m_gesture ? *m_gesture : m_gesture.emplace(m_scene->authored());
    if (const Status status = run(gesture, {m_selection.ids(), m_openInstance}, infallible(change)); !status)
        notify(toQt(status.error()));
}

void Document::commitGesture(const QString& name) {
    if (!m_gesture)
        return;
    Edit edit = m_gesture->commit();
    m_gesture.reset();
    push(name, std::move(edit), m_selection.ids(), -1);
    pending().nodes = true;
}

void Document::cancelGesture() {
    if (m_gesture) {
        m_gesture.reset();
        sync();
    }
    Q_EMIT gestureCancelled();
}

void Document::tryOut(const Node& node, const std::function<void()>& look) {
    const auto bake = [this] {
        const ChangeSet changes = m_scene->update(m_scene->authored().takeChanges());
        m_stage->update(changes);
        ++m_revision;
        return changes.allGenerated;
    };
    sync();
    const uint64_t slotsBefore = scene().slotCount();
    Transaction trial(m_scene->authored());
    if (authored().find(node.id) && node.id != 0)
        trial.update(node.id, [&node](Node& changed) { changed = node; });
    else
        trial.add(node);
    const bool movedSlots = bake();
    look();
    trial.rollBack();
    // The bake may have made room for the added node, and the panels go by slots.
    if ((bake() || movedSlots) && scene().slotCount() != slotsBefore)
        pending().structure = true;
}

void Document::undo() {
    const bool wasInGesture = isInGesture();
    cancelGesture();
    if (!wasInGesture)
        historyToUndo().undo();
    Q_EMIT historyChanged();
}

void Document::redo() {
    cancelGesture();
    historyToRedo().redo();
    Q_EMIT historyChanged();
}

QUndoStack& Document::historyToUndo() const {
    const auto lastRun = [](const QUndoStack& history) { return HistoryStep::lastRunAt(history, history.index() - 1); };
    return lastRun(m_project->history) > lastRun(m_level->history) ? m_project->history : m_level->history;
}

QUndoStack& Document::historyToRedo() const {
    const auto lastRun = [](const QUndoStack& history) { return HistoryStep::lastRunAt(history, history.index()); };
    return lastRun(m_project->history) > lastRun(m_level->history) ? m_project->history : m_level->history;
}

NodeIds Document::topmostSelected() const {
    if (!m_topmost)
        m_topmost = m_selection.topmost(scene());
    return *m_topmost;
}

const NodeIds& Document::selectedRepresentatives() const {
    if (std::exchange(m_representativesRevision, selectionRevision()) != selectionRevision())
        m_representatives = representativesOf(scene(), m_selection.ids());
    return m_representatives;
}

void Document::select(const NodeIds& ids) {
    const WaitCursor waiting(ids.size());
    NodeIds existing = ids;
    std::erase_if(existing, [this](NodeId id) { return !scene().find(id); });
    if (scene().hasMakers())
        for (NodeId& id : existing)
            id = scene()[ownerOf(scene(), scene().slotOf(id))].id;
    if (existing == m_selection.ids() && m_selectedParts.empty())
        return;
    m_selection = existing;
    m_selectedParts.clear();
    markSelectionChanged();
}

std::vector<std::string> Document::selectedAssets() const {
    std::vector<std::string> ids;
    std::unordered_set<std::string_view> seen;
    for (const AssetPart& part : m_selectedParts)
        if (seen.insert(part.asset).second)
            ids.push_back(part.asset);
    return ids;
}

void Document::selectParts(const AssetParts& parts) {
    if (parts == m_selectedParts)
        return;
    m_selection = {};
    m_selectedParts = parts;
    markSelectionChanged();
}

void Document::setOpenInstance(NodeId id) {
    if (std::exchange(m_openInstance, id) == id)
        return;
    ++m_revision;
    pending().visibility = true;
    markSelectionChanged();
}

void Document::setVisibility(EditorVisibility visibility) {
    m_visibility = std::move(visibility);
    ++m_revision;
    pending().visibility = true;
}

void Document::push(const QString& name, Edit edit, NodeIds selectedBefore, int mergeId) {
    if (edit.empty())
        return;
    log::info(name);
    m_level->history.push(new UndoCommand(*this, name, std::move(edit), std::move(selectedBefore), mergeId));
    spread(false);
    Q_EMIT historyChanged();
}

void Document::spread(bool isUndoOrRedo) {
    using Cause = ProjectSharing::Cause;
    const QStringList messages = m_sharing->spreadFrom(*m_level, isUndoOrRedo ? Cause::UndoOrRedo : Cause::Edit);
    sync();
    m_project->prefabs.takeLoaded(authored().header());
    if (!messages.empty())
        notify(messages.join('\n'));
}

void Document::sync() {
    ChangeSet authoredChanges = m_scene->authored().takeChanges();
    if (authoredChanges.empty())
        return;
    Q_EMIT edited(authoredChanges);
    const uint64_t assetRevision = assets().revision();
    const ChangeSet changes = m_scene->update(std::move(authoredChanges));
    ++m_revision;
    if (changes.structure)
        m_topmost.reset();
    Changes& batch = pending();
    batch.nodes = batch.nodes || !changes.nodes.empty();
    batch.structure = batch.structure || changes.structure;
    if (changes.header) {
        batch.header = true;
        batch.assets = batch.assets || assets().revision() != assetRevision;
        m_visibility.keepLayers(existingLayers(scene().header()));
        if (std::erase_if(m_selectedParts, [this](const AssetPart& part) { return !part.isIn(authored().header()); }) >
            0)
            batch.selection = true;
    }
    m_stage->update(changes);
    if (const Node* open = scene().find(m_openInstance); !open || !open->as<Instance>())
        setOpenInstance(0);
    if (changes.structure && !m_selection.empty())
        select(m_selection.ids());
}

void Document::markSelectionChanged() {
    ++m_selectionChanges;
    m_topmost.reset();
    pending().selection = true;
}

Changes& Document::pending() {
    if (!m_pending) {
        m_pending.emplace();
        QTimer::singleShot(0, this, [this] {
            const WaitCursor waiting(m_selection.size());
            Q_EMIT changed(*std::exchange(m_pending, std::nullopt));
        });
    }
    return *m_pending;
}

} // namespace standee
