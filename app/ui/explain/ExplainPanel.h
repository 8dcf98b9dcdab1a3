#pragma once

#include "render/check/Explain.h"

#include <QScrollArea>
#include <QTimer>

class QBoxLayout;

namespace standee {

class GameFrameWidget;
class Workspace;

/// Says what is under the mouse in the game view, or where it was last clicked, and whether each camera sees the active
/// node. It works only while it is shown.
class ExplainPanel : public QScrollArea {
public:
    ExplainPanel(Workspace& workspace, GameFrameWidget& game);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void invalidate();
    void explainAll();
    void explainPixelInto(QBoxLayout& column, const Vec2& pixel);
    void explainNodeInto(QBoxLayout& column, const Node& node);

    Workspace& m_workspace;
    GameFrameWidget& m_game;
    /// In pixels of the game's frame.
    std::optional<Vec2> m_pointed, m_clicked;
    QTimer m_throttle;
};

} // namespace standee
