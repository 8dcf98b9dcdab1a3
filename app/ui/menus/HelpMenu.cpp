#include "app/base/Log.h"
#include "app/base/Tr.h"
#include "app/ui/look/Parts.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/shell/Actions.h"
#include "app/ui/shell/SceneFiles.h"

#include <QDialog>
#include <QDir>
#include <QHBoxLayout>
#include <QListWidget>
#include <QMainWindow>
#include <QTextBrowser>

namespace standee {
namespace {

void showManual(QWidget& window) {
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Standee Manual"));
    auto* pages = new QListWidget;
    pages->setFixedWidth(190);
    pages->setSpacing(2);
    auto* browser = new QTextBrowser;
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(16);
    for (const QFileInfo& page : QDir(SceneFiles::sharedFolder() + "/docs").entryInfoList({"*.md"})) {
        QFile file(page.filePath());
        if (!file.open(QIODevice::ReadOnly))
            continue;
        auto* item = new QListWidgetItem(QString::fromUtf8(file.readLine()).mid(1).trimmed());
        item->setData(Qt::UserRole, QUrl::fromLocalFile(page.filePath()));
        pages->insertItem(page.fileName() == "editor.md" ? 0 : pages->count(), item);
    }
    QObject::connect(pages, &QListWidget::currentItemChanged, browser, [browser](const QListWidgetItem* item) {
        if (item)
            browser->setSource(item->data(Qt::UserRole).toUrl());
    });
    pages->setCurrentRow(0);
    auto* layout = new QHBoxLayout(dialog);
    layout->addWidget(pages);
    layout->addWidget(browser);
    dialog->resize(1000, 660);
    dialog->show();
}

} // namespace

void addHelpMenu(Actions& actions) {
    QMenu* menu = actions.addMenu("help", Tr::tr("&Help"));
    QMainWindow& window = actions.window();
    actions.add(menu, {"manual", Tr::tr("&Manual"), "help", {Qt::Key_F1}, {}, [&window] { showManual(window); }});
    actions.fill(*menu, {"find-action", ""});
    actions.add(menu, {"about", Tr::tr("&About Standee"), "info", {}, {}, [&window] {
                           showMessage(&window, QMessageBox::NoIcon, "Standee " STANDEE_VERSION,
                                       Tr::tr("A scene editor for 2.5D games. The game shows what the editor showed.") +
                                           "\n\n" + Tr::tr("The log is in %1").arg(log::filePath()))
                               ->setIconPixmap(window.windowIcon().pixmap(64));
                       }});
}

} // namespace standee
