#pragma once

#include "app/ui/levels/LevelThumbnails.h"

#include <QWidget>

class QListWidget;

namespace standee {

class Actions;
class Workspace;

/// Lists a project's levels, and fills the menu "levels". A click shows a level.
class LevelsPanel : public QWidget {
public:
    LevelsPanel(Workspace& workspace, Actions& actions);

    QSize sizeHint() const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void addListActions();
    void addTabActions();
    void fill();
    void startRenaming();
    /// The shown level, or one that cannot be read if that was clicked last.
    Level& chosen() const;

    Document& m_document;
    Actions& m_actions;
    QListWidget* m_list;
    LevelThumbnails m_thumbnails;
    /// The file of the unreadable level that was clicked, or empty.
    std::filesystem::path m_chosenUnreadable;
};

} // namespace standee
