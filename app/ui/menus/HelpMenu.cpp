#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/ui/help/Manual.h"
#include "app/ui/help/Welcome.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"

#include <QMainWindow>

namespace standee {

void addHelpMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("help", Tr::tr("&Help"));
    QMainWindow& window = actions.window();
    actions.add(menu, {"manual", Tr::tr("&Manual"), "help", {Qt::Key_F1}, {}, [&window] { showManual(window); }});
    actions.add(menu, {"welcome", Tr::tr("&Welcome Page"), {}, {}, {}, [&] { showWelcome(actions, workspace); }});
    actions.fill(*menu, {"find-action", ""});
    actions.add(menu, {"about", Tr::tr("&About Standee"), "info", {}, {}, [&window] {
                           showMessage(&window, QMessageBox::NoIcon, "Standee " STANDEE_VERSION,
                                       Tr::tr("A scene editor for 2.5D games. The game shows what the editor showed.") +
                                           "\n\n" +
                                           Tr::tr("The built-in font is DejaVu Sans, © 2003 Bitstream, Inc., with "
                                                  "changes that are in the public domain.") +
                                           "\n\n" + Tr::tr("The log is in %1").arg(log::filePath()))
                               ->setIconPixmap(window.windowIcon().pixmap(64));
                       }});
}

} // namespace standee
