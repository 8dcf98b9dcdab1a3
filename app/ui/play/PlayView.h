#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace standee {

class Actions;
class PlayPicture;

/// What the window shows during Play: the picture, over a bar with the level's name, the keys, Pause and Stop.
class PlayView : public QWidget {
public:
    /// Takes the picture as its child.
    PlayView(Actions& actions, PlayPicture* picture);

    PlayPicture& picture() const { return *m_picture; }
    void togglePause();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void updateBar();

    Actions& m_actions;
    PlayPicture* m_picture;
    QLabel* m_level;
    QLabel* m_hint;
    QToolButton* m_pause;
};

} // namespace standee
