#pragma once

#include "app/ui/files/SceneFiles.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QMainWindow>

namespace standee {

class PlayMode;
class ReferencePicker;

/// Puts the menus, bars, panels and the scene view around one workspace. It starts on a new scene.
class MainWindow : public QMainWindow {
public:
    MainWindow();
    ~MainWindow() override;

    Workspace& workspace() { return m_workspace; }
    SceneFiles& files() { return m_files; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QDockWidget* addPanel(const char* id, const QString& title, QWidget* panel, Qt::DockWidgetArea side);
    void addPanels();
    void connectWorkspace();
    /// Shows the Levels panel when a project opens, and takes it away for a lone scene.
    void updateLevelsPanel();

    Workspace m_workspace;
    Actions m_actions{*this};
    SceneFiles m_files{m_workspace, *this};
    std::unique_ptr<PlayMode> m_playMode;
    QDockWidget* m_levels = nullptr;
    ReferencePicker* m_picker = nullptr;
    bool m_mayClose = false;
};

} // namespace standee
