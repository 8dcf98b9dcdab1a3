#include "app/base/Tr.h"
#include "app/ui/files/SceneFiles.h"
#include "app/ui/import/Importing.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QDir>
#include <QMainWindow>

namespace standee {

void addFileMenu(Actions& actions, Workspace& workspace, SceneFiles& files) {
    QMenu* menu = actions.addMenu("file", Tr::tr("&File"));
    QMainWindow& window = actions.window();
    actions.add(menu, {"new",
                       Tr::tr("&New 2.5D Scene"),
                       "new",
                       {Qt::CTRL | Qt::Key_N},
                       Tr::tr("Flat art standing on a ground, under a perspective camera."),
                       [&files] { files.startNew(Starter::Standing); }});
    actions.add(menu, {"new-top-down",
                       Tr::tr("New &Top-Down Scene"),
                       "mode-2d",
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                       Tr::tr("A flat map, sorted by height, under an orthographic camera."),
                       [&files] { files.startNew(Starter::TopDown); }});
    actions.add(menu,
                {"open", Tr::tr("&Open…"), "open", {Qt::CTRL | Qt::Key_O}, {}, [&files] { files.chooseAndOpen(); }});

    QMenu* recent = actions.addMenu("recent", Tr::tr("Open &Recent"), menu);
    QObject::connect(menu, &QMenu::aboutToShow, recent, [recent, &files] {
        recent->clear();
        for (const QString& file : SceneFiles::recentFiles())
            recent->addAction(withoutMnemonic(QDir::toNativeSeparators(file)), recent,
                              [&files, file] { files.open(file); });
        recent->menuAction()->setEnabled(!recent->isEmpty());
    });

    QMenu* samples = actions.addMenu("samples", Tr::tr("Open Sa&mple"), menu);
    for (const auto& [name, title] : {std::pair<QString, QString>{"harbour", Tr::tr("Harbour")},
                                      {"village", Tr::tr("Village")},
                                      {"billboards", Tr::tr("Billboards")},
                                      {"world-and-hud", Tr::tr("World and HUD")},
                                      {"top-down-rpg", Tr::tr("Top-Down RPG")}})
        actions.add(samples, {.id = "sample-" + name,
                              .text = title,
                              .run = [&files, file = SceneFiles::sharedFolder() + "/samples/" + name + ".standee"] {
                                  files.openCopy(file);
                              }});

    actions.add(menu, {.id = "recover", .text = Tr::tr("Reco&ver Unsaved Work…"), .run = [&files, &workspace] {
                           if (!files.offerRecovery())
                               workspace.document.notify(Tr::tr("No crash has left unsaved work."));
                       }});

    menu->addSeparator();
    actions.add(menu, {"save", Tr::tr("&Save"), "save", {Qt::CTRL | Qt::Key_S}, {}, [&files] { files.save(); }});
    actions.add(menu, {"save-as", Tr::tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}, {}, [&files] {
                           files.saveAs();
                       }});
    const auto isProject = [&workspace] { return !workspace.document.projectFile().empty(); };
    actions.add(menu, {"save-all",
                       Tr::tr("Save A&ll"),
                       {},
                       {Qt::CTRL | Qt::ALT | Qt::Key_S},
                       Tr::tr("Saves the project, and every level and prefab that has changed."),
                       [&files] { files.saveAll(); },
                       isProject});
    menu->addSeparator();
    actions.add(menu,
                {"make-project",
                 Tr::tr("Make &Project"),
                 "project",
                 {},
                 Tr::tr("Makes this scene the first level of a project, whose levels share their assets and layers."),
                 [&files] { files.makeProject(); },
                 [isProject] { return !isProject(); }});
    actions.addMenu("levels", Tr::tr("L&evels"), menu);
    menu->addSeparator();
    const auto takeIn = [&workspace, &window](const QStringList& art) { importFiles(workspace, window, art); };
    actions.add(menu, {"import",
                       Tr::tr("&Import…"),
                       "import",
                       {Qt::CTRL | Qt::Key_I},
                       Tr::tr("Adds art, a tileset or a map. Files can also be dropped on the window."),
                       [=, &window] { chooseArt(window, Tr::tr("Import"), QFileDialog::ExistingFiles, takeIn); }});
    actions.add(menu, {"import-folder",
                       Tr::tr("Import &Folder…"),
                       "folder",
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_I},
                       Tr::tr("Adds all the art in a folder and its subfolders."),
                       [=, &window] { chooseArt(window, Tr::tr("Import Folder"), QFileDialog::Directory, takeIn); }});
    menu->addSeparator();
    actions.add(menu, {"quit", Tr::tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}, {}, [&window] { window.close(); }});
}

} // namespace standee
