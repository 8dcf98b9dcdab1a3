#include "app/ui/play/PlayMode.h"

#include "app/base/WaitCursor.h"
#include "app/document/GameDataQueries.h"
#include "app/play/PlayerChoice.h"
#include "app/ui/play/PlayPicture.h"
#include "app/ui/play/PlayView.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "core/format/ProjectFile.h"

#include <QMainWindow>
#include <QPushButton>

namespace standee {
namespace {

/// The project's levels as they are in memory, with their unsaved edits.
Playthrough::LevelSource levelsOf(Document& document) {
    return [&document](const std::string& name) -> Result<std::shared_ptr<const PreparedScene>> {
        Level* level = levelNamed(document, name);
        if (!level)
            return Text::tr("the project has no such level");
        if (!level->scene)
            return level->error;
        return document.snapshotOf(*level);
    };
}

} // namespace

PlayMode::PlayMode(Document& document, Actions& actions) : m_document(document), m_actions(actions) {
    actions.isAllowed = [this](const QString& id) {
        static const QStringList harmless{"play-level", "pause-level", "manual", "about", "quit"};
        return !isPlaying() || harmless.contains(id);
    };
    connect(&document, &Document::changed, this, [this](const Changes& changes) {
        if (changes.replaced)
            stop();
    });
    addMenu();
}

PlayMode::~PlayMode() {
    m_actions.isAllowed = [](const QString&) { return true; };
    m_lock.reset();
    delete m_view;
}

void PlayMode::addMenu() {
    QMenu* menu = m_actions.addMenu("play-menu", Tr::tr("Pla&y"));
    m_actions.add(menu, {.id = "play-level",
                         .text = Tr::tr("&Play"),
                         .icon = "play",
                         .keys = {Qt::Key_F9},
                         .tip = Tr::tr("Walks the player through the level, which is not changed. Esc stops."),
                         .run = [this] { isPlaying() ? stop() : start(); },
                         .checked = [this] { return isPlaying(); }});
    m_actions.add(menu, {.id = "pause-level",
                         .text = Tr::tr("P&ause"),
                         .icon = "pause",
                         .tip = Tr::tr("Holds the frame, so that a click explains any pixel. Space does the same."),
                         .run = [this] { m_view->togglePause(); },
                         .enabled = [this] { return isPlaying(); },
                         .checked = [this] { return isPlaying() && m_view->picture().isPaused(); }});
    menu->addSeparator();
    const auto current = [this] { return m_document.authored().header().player.node; };
    m_actions.add(menu,
                  {.id = "make-player",
                   .text = Tr::tr("Ma&ke Player"),
                   .icon = "player",
                   .tip = Tr::tr("The selected node becomes the one that walks in Play."),
                   .run = [this] { makePlayer(selectedPlayer()); },
                   .enabled = [this, current] { return selectedPlayer() != 0 && selectedPlayer() != current(); }});
    m_actions.add(menu, {.id = "select-player",
                         .text = Tr::tr("&Select Player"),
                         .icon = "select",
                         .run = [this, current] { m_document.select({current()}); },
                         .enabled = [this, current] { return m_document.scene().find(current()) != nullptr; }});
    const auto remove = [this] {
        m_document.edit(Tr::tr("Remove player"), [](Transaction& transaction) {
            transaction.updateHeader([](Header& header) { header.player = {}; });
        });
    };
    m_actions.add(menu, {.id = "remove-player",
                         .text = Tr::tr("&Remove Player"),
                         .icon = "remove",
                         .tip = Tr::tr("The level has no player any more. The node stays."),
                         .run = remove,
                         .enabled = [current] { return current() != 0; }});
}

void PlayMode::start() {
    m_document.cancelGesture();
    const BakedScene& scene = m_document.scene();
    if (!scene.find(scene.header().player.node)) {
        offerPlayer();
        return;
    }
    const auto refuse = [this](const Text& why) {
        m_document.notify(Tr::tr("This level cannot be played: %1.").arg(toQt(why)));
    };
    if (const Text why = whyUnplayable(scene); !why.empty()) {
        refuse(why);
        return;
    }
    Result<std::unique_ptr<OffscreenRenderer>> renderer = OffscreenRenderer::create();
    if (!renderer) {
        refuse(renderer.error());
        return;
    }
    const WaitCursor waiting(scene.nodeCount());
    Playthrough play(levelName(m_document.level().file), m_document.prepared(), levelsOf(m_document));
    m_view = new PlayView(m_actions, new PlayPicture(std::move(play), std::move(*renderer)));
    m_lock = std::make_unique<EditorLock>(m_actions.window(), *m_view);
    m_actions.refresh();
}

void PlayMode::stop() {
    if (!isPlaying())
        return;
    m_view->picture().setPaused(true);
    m_lock.reset();
    // This may run inside one of the view's own handlers.
    std::exchange(m_view, nullptr)->deleteLater();
    m_actions.refresh();
}

void PlayMode::offerPlayer() {
    const NodeId node = selectedPlayer() != 0 ? selectedPlayer() : likelyPlayer(m_document.scene());
    if (node == 0) {
        m_document.notify(Tr::tr("This level has no player. Select the character that should walk, and play again."));
        return;
    }
    const QString name = toQt(m_document.scene().node(node).displayName());
    QMessageBox* box = showMessage(&m_actions.window(), QMessageBox::Question, Tr::tr("Make %1 the player?").arg(name),
                                   Tr::tr("This level has no player yet. To play as another node, select it first."),
                                   QMessageBox::Cancel);
    box->setObjectName("player-offer");
    QPushButton* accept = box->addButton(Tr::tr("Make Player and Play"), QMessageBox::AcceptRole);
    box->setDefaultButton(accept);
    accept->setFocus();
    // Queued, so that the box has closed before Play takes the keyboard.
    const auto makeAndPlay = [this, node] {
        makePlayer(node);
        start();
    };
    connect(accept, &QPushButton::clicked, this, makeAndPlay, Qt::QueuedConnection);
}

void PlayMode::makePlayer(NodeId node) {
    if (!m_document.scene().find(node))
        return;
    const Player player = playerSettingsFor(m_document.stage(), node);
    m_document.edit(Tr::tr("Make player"), [&player](Transaction& transaction) {
        transaction.updateHeader([&player](Header& header) { header.player = player; });
        aimCameraAtUnseenPlayer(transaction);
    });
}

NodeId PlayMode::selectedPlayer() const {
    return playerFor(m_document.scene(), m_document.selection().active());
}

} // namespace standee
