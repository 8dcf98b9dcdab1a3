#pragma once

#include <QPointer>
#include <QWidget>

class QMainWindow;

namespace standee {

class RepeatFilter;

/// While it lives, a widget covers the window's views and panels, and nothing else in the window takes input but its
/// actions. What is underneath is neither hidden nor moved, so it comes back exactly as it was.
class EditorLock : public QObject {
public:
    /// `cover` is a child of the window.
    EditorLock(QMainWindow& window, QWidget& cover);
    ~EditorLock() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void placeCover();

    QMainWindow& m_window;
    QWidget& m_cover;
    QPointer<QWidget> m_focused;
    /// It belongs to the window, and outlives the lock.
    RepeatFilter* m_repeats;
    QList<QPointer<QWidget>> m_disabled;
};

} // namespace standee
