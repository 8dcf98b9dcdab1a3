#include "app/ui/export/ExportDialog.h"
#include "app/ui/export/ExportOnSave.h"
#include "app/ui/export/ExportSettings.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QMainWindow>

namespace standee {

void addExportMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("export-menu", Tr::tr("E&xport"));
    QMainWindow& window = actions.window();
    auto* settings = new ExportSettings(workspace.document, &window);
    new ExportOnSave(workspace.document, *settings);
    const auto open = [settings, &workspace, &window](bool repeats) {
        workspace.navigator.commitCameraMove();
        auto* dialog = new ExportDialog(workspace.document, *settings, &window);
        dialog->open();
        if (repeats && settings->hasExported())
            dialog->accept();
    };
    actions.add(menu, {"export",
                       Tr::tr("&Export…"),
                       "export",
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_E},
                       Tr::tr("Writes a scene, or all levels of a project, for a game engine."),
                       [open] { open(false); }});
    actions.add(menu, {"export-again",
                       Tr::tr("Export &Again"),
                       {},
                       {Qt::CTRL | Qt::Key_E},
                       Tr::tr("Repeats the last export of this scene or project."),
                       [open] { open(true); }});
    const auto toggle = [settings, open] {
        settings->setExportsOnSave(!settings->exportsOnSave());
        if (settings->exportsOnSave() && !settings->hasExported())
            open(false);
    };
    actions.add(menu, {.id = "export-on-save",
                       .text = Tr::tr("Export on Every &Save"),
                       .tip = Tr::tr("Repeats the last export after each save, so that a running game can follow."),
                       .run = toggle,
                       .checked = [settings] { return settings->exportsOnSave(); }});
}

} // namespace standee
