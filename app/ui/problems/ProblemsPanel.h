#pragma once

#include "app/ui/problems/SceneCheck.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QProgressBar;
class QToolButton;

namespace standee {

class Actions;
class OrbitPreview;
class Workspace;

/// Lists what the audit and validation find, and checks again after each edit for as long as it is shown. It adds its
/// actions to the menu "check".
class ProblemsPanel : public QWidget {
public:
    ProblemsPanel(Workspace& workspace, Actions& actions, OrbitPreview& preview);

    /// For the status bar: it counts the problems, and opens the panel.
    QToolButton* statusButton() const { return m_status; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions();
    void buildLayout();
    void sceneChanged(const Changes& changes);
    void start();
    void showReport(CheckReport report);
    void refresh();
    QString summary() const;
    int problemCount() const;
    /// Null if no finding is selected, or if the list is out of date.
    const Finding* selectedFinding() const;
    void goToSelectedFinding();

    Workspace& m_workspace;
    Actions& m_actions;
    OrbitPreview& m_preview;
    QListWidget* m_list;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QToolButton* m_status;
    QToolButton* m_cancel = nullptr;
    CheckReport m_report;
    bool m_isCurrent = false;
    /// Counted when the header changes, because the bake takes too long to ask at every step of a drag.
    int m_prefabProblems = 0;
    QTimer m_debounce;
    BackgroundTask m_check;
};

} // namespace standee
