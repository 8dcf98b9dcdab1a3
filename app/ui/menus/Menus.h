#pragma once

#include <QStringList>

class QMenu;
class QWidget;

namespace standee {

class Actions;
class ReferencePicker;
class Document;
class SceneFiles;
class Workspace;

void addFileMenu(Actions& actions, Workspace& workspace, SceneFiles& files);
void addEditMenu(Actions& actions, Workspace& workspace);
void addAddMenu(Actions& actions, Workspace& workspace);
void addPrefabMenu(Actions& actions, Workspace& workspace);
void addViewMenu(Actions& actions, Workspace& workspace);
void addCameraMenu(Actions& actions, Workspace& workspace);
void addExportMenu(Actions& actions, Workspace& workspace);
void addHelpMenu(Actions& actions, Workspace& workspace);

struct CheckPanels {
    QWidget* problems;
    QWidget* explain;
};
/// Fills the menu "check", and puts its parts into the scene view and the status bar. The panels are left to be docked.
CheckPanels fillCheckMenu(Actions& actions, Workspace& workspace);

// Parts of the Edit menu.
void addArrangeMenus(Actions& actions, Workspace& workspace, QMenu* edit);
void addPathMenu(Actions& actions, Workspace& workspace, QMenu* edit);
void addParentActions(Actions& actions, Workspace& workspace, ReferencePicker& picker);
void addToolMenus(Actions& actions, Workspace& workspace, QMenu* edit);

/// The ids of the actions that a right click offers for what is selected.
QStringList contextMenuOf(const Document& document);

} // namespace standee
