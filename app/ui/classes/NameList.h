#pragma once

#include <QIcon>
#include <QWidget>

#include <functional>

class QListWidget;
class QToolButton;

namespace standee {

/// A titled list of names that are added, renamed in place, moved and removed. It changes nothing itself: its owner
/// makes the edit, and then calls display().
class NameList : public QWidget {
public:
    struct Row {
        QString name;
        /// Shown dimmed at the right.
        QString note;
        QIcon icon;
    };
    struct Edits {
        /// Returns the new name, which is then offered for typing.
        std::function<QString()> add;
        /// Returns false when it is refused.
        std::function<bool(const QString& from, const QString& to)> rename;
        std::function<void(int row)> remove;
        /// Swaps two rows. Null for a list whose order does not matter.
        std::function<void(int, int)> swap;
        std::function<void()> onCurrentChanged;
    };

    /// `id` names the list `ID-list`, and its buttons `add-ID` and `remove-ID`.
    NameList(const QString& id, const QString& title, const QString& addText, Edits edits);

    /// The current row stays with its name, or else at its place.
    void display(const std::vector<Row>& rows);
    /// Empty when the list is.
    QString current() const { return m_current; }
    /// Makes the name the current one once it is displayed, and with `isTyped` starts to rename it.
    void choose(const QString& name, bool isTyped);

private:
    void takeCurrent();
    void moveCurrent(int step);

    Edits m_edits;
    QListWidget* m_list;
    std::vector<QToolButton*> m_rowButtons;
    QString m_current;
    bool m_startsTyping = false;
};

} // namespace standee
