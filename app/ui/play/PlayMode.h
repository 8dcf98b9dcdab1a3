#pragma once

#include "app/ui/play/EditorLock.h"
#include "core/scene/Values.h"

namespace standee {

class Actions;
class Document;
class PlayView;

/// Starts and stops Play in a window, and adds the menu "play-menu".
class PlayMode : public QObject {
public:
    PlayMode(Document& document, Actions& actions);
    ~PlayMode() override;

private:
    void addMenu();
    bool isPlaying() const { return m_view != nullptr; }
    void start();
    void stop();
    /// Asks whether the likeliest node should become the player, and then starts.
    void offerPlayer();
    void makePlayer(NodeId node);
    /// The selected node as a player, or 0.
    NodeId selectedPlayer() const;

    Document& m_document;
    Actions& m_actions;
    PlayView* m_view = nullptr;
    std::unique_ptr<EditorLock> m_lock;
};

} // namespace standee
