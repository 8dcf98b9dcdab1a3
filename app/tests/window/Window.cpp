#include "app/tests/window/Window.h"

#include "app/codecs/Images.h"
#include "app/ui/viewport/GameFrameWidget.h"
#include <QtWidgets>

namespace standee::test {
namespace {

class FileManager : public QWidget {
public:
    explicit FileManager(QStringList files) : m_files(std::move(files)) { setGeometry(1400, 300, 80, 80); }

protected:
    void mouseMoveEvent(QMouseEvent* /*event*/) override {
        QList<QUrl> urls;
        for (const QString& file : std::exchange(m_files, {}))
            urls.append(QUrl::fromLocalFile(file));
        if (urls.empty())
            return;
        auto* carried = new QDrag(this);
        carried->setMimeData(new QMimeData);
        carried->mimeData()->setUrls(urls);
        carried->exec(Qt::CopyAction | Qt::MoveAction);
    }

private:
    QStringList m_files;
};

QString holding(const QString& keys, const QString& commands) {
    return keys.isEmpty() ? commands : "keydown " + keys + ' ' + commands + " keyup " + keys;
}

/// From the menu bar down.
QList<QAction*> pathTo(const QString& id, const QWidget& menu) {
    for (QAction* action : menu.actions()) {
        if (action->objectName() == id)
            return {action};
        if (const QList<QAction*> below = action->menu() ? pathTo(id, *action->menu()) : QList<QAction*>();
            !below.empty())
            return QList{action} + below;
    }
    return {};
}

} // namespace

void Window::SetUp() {
    QSettings().clear();
    QLocale::setDefault(QLocale::c());
    QApplication::setDoubleClickInterval(1);
    window = std::make_unique<MainWindow>();
    window->setGeometry(0, 0, 1366, 768);
    window->showNormal();
    waitFor([this] { return window->windowHandle()->isExposed(); });
    window->activateWindow();
    waitFor([this] { return window->isActiveWindow(); });
    settle();
}

void Window::TearDown() {
    if (const QString shots = qEnvironmentVariable("STANDEE_SCREENSHOTS"); !shots.isEmpty())
        window->screen()->grabWindow(0).save(shots + '/' +
                                             testing::UnitTest::GetInstance()->current_test_info()->name() + ".png");
    window.reset();
}

void Window::waitFor(const std::function<bool()>& condition) {
    for (const QDeadlineTimer patience(60'000); !condition(); QThread::msleep(2)) {
        if (patience.hasExpired())
            throw std::runtime_error("what was waited for did not happen");
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void Window::settle() {
    for (int turn = 0; turn < 4; ++turn) {
        QGuiApplication::sync();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    // There is no window manager to hand the keyboard to a dialog and back.
    QWidget* front = QApplication::activeModalWidget();
    for (QWidget* top : QApplication::topLevelWidgets())
        front = !front && top->objectName() == "class-editor" && top->isVisible() ? top : front;
    for (QWidget* top : QApplication::topLevelWidgets())
        front = !front && top->inherits("QMainWindow") && top->isVisible() ? top : front;
    if (front && !QApplication::activePopupWidget() && !front->isActiveWindow()) {
        const QPointer<QWidget> awaited = front;
        waitFor([&awaited] { return !awaited || !awaited->isVisible() || awaited->windowHandle()->isExposed(); });
        if (awaited)
            awaited->activateWindow();
        waitFor([&awaited] { return !awaited || !awaited->isVisible() || awaited->isActiveWindow(); });
    }
}

void Window::xdotool(const QStringList& arguments) {
    QProcess process;
    process.start("xdotool", arguments);
    waitFor([&process] { return process.state() == QProcess::NotRunning; });
    if (process.error() != QProcess::UnknownError || process.exitCode() != 0)
        throw std::runtime_error("xdotool failed: " + process.readAllStandardError().toStdString());
    settle();
}

void Window::input(const QString& commands) {
    xdotool(commands.split(' ', Qt::SkipEmptyParts));
}

void Window::click(QPoint at, const QString& held, Button button) {
    ++actions;
    input(moveTo(at) + holding(held, QString("mousedown %1 mouseup %1").arg(button)));
}

void Window::click(const QWidget* widget) {
    const auto* box = qobject_cast<const QComboBox*>(widget);
    if (!box || !box->isEnabled() || box->isEditable()) {
        click(middleOf(widget));
        return;
    }
    // A list ignores the release that follows its opening for only one double-click interval.
    QApplication::setDoubleClickInterval(60'000);
    click(middleOf(box));
    QApplication::setDoubleClickInterval(1);
    const QWidget* list = box->view()->window();
    waitFor([list] { return list->windowHandle() && list->windowHandle()->isExposed(); });
    settle();
}

void Window::doubleClick(QPoint at) {
    click(at);
    QApplication::setDoubleClickInterval(60'000);
    input("mousedown 1 mouseup 1");
    QApplication::setDoubleClickInterval(1);
}

void Window::drag(QPoint from, QPoint to, const QString& held, Button button) {
    ++actions;
    QString commands = QString("mousedown %1 ").arg(button);
    constexpr int steps = 8;
    for (int step = 1; step <= steps; ++step)
        commands += moveTo(from + (to - from) * step / steps) + "sleep 0.01 ";
    input(moveTo(from) + holding(held, commands + QString("mouseup %1").arg(button)));
}

void Window::key(const QString& keys) {
    ++actions;
    xdotool({"key", keys});
}

void Window::type(const QString& words) {
    ++actions;
    // Keys that arrive while its list of completions opens or closes are lost, at a speed that no person types.
    if (const auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
        dialog->findChild<QLineEdit*>("fileNameEdit")->setCompleter(nullptr);
    xdotool({"type", "--delay", "1", "--", words});
    xdotool({"key", "Return"});
}

void Window::dropFiles(const QStringList& files, QPoint at, bool untilRead) {
    FileManager manager(files);
    manager.show();
    waitFor([&manager] { return manager.windowHandle()->isExposed(); });
    drag(middleOf(&manager), at);
    if (untilRead)
        waitForImport();
}

void Window::waitForImport() const {
    waitFor([this] { return window->findChild<QWidget*>("import-progress") == nullptr; });
    settle();
}

void Window::choose(const QString& action) {
    const QList<QAction*> path = pathTo(action, *window->menuBar());
    if (path.empty())
        throw std::runtime_error("no menu has " + action.toStdString());
    click(window->menuBar()->mapToGlobal(window->menuBar()->actionGeometry(path.front()).center()));
    for (qsizetype index = 1; index < path.size(); ++index) {
        const QMenu* menu = path[index - 1]->menu();
        waitFor([menu] { return menu->isVisible(); });
        const QPoint at = menu->mapToGlobal(menu->actionGeometry(path[index]).center());
        input(moveTo(at + QPoint(9, 0)));
        click(at);
    }
}

void Window::typeInto(QWidget* field, const QString& words) {
    click(field);
    type(words);
}

void Window::open(std::string_view text) {
    window->files().open(toQt(folder.write("a.standee", text)));
    settle();
}

std::string Window::saved() {
    key("ctrl+s");
    return *readFile(document().file());
}

Image Window::gameFrame() const {
    const auto& picture = dynamic_cast<GameFrameWidget&>(*find("game-picture"));
    waitFor([&picture] { return !picture.frame().isNull(); });
    return toImage(picture.frame());
}

QPoint Window::middleOf(const QWidget* widget) {
    // Click a check box on its indicator, however wide the widget is.
    const QPoint middle = widget->inherits("QCheckBox") ? QPoint(8, widget->height() / 2) : widget->rect().center();
    for (QWidget* above = widget->parentWidget(); above; above = above->parentWidget())
        if (auto* area = qobject_cast<QScrollArea*>(above)) {
            const QPoint inPage = widget->mapTo(area->widget(), middle);
            area->ensureVisible(inPage.x(), inPage.y());
        }
    return widget->mapToGlobal(middle);
}

QPoint Window::inSceneView(const Vec2& pixel) const {
    return find("scene-view")->mapToGlobal(toQt(pixel).toPoint());
}

QPoint Window::inScene(const Vec3& point) const {
    return inSceneView(workspace().navigator.view().project(point));
}

QPoint Window::inGame(const Vec2& pixel) const {
    const auto& picture = dynamic_cast<GameFrameWidget&>(*find("game-picture"));
    const QRectF area = picture.frameRect();
    return picture.mapToGlobal(area.topLeft() + toQt(pixel) * area.width() / picture.frameSize().x).toPoint();
}

QPoint Window::itemIn(const QString& view, const QString& text, int column) const {
    auto* list = find<QAbstractItemView>(view);
    const QAbstractItemModel& model = *list->model();
    // A list has only its first column.
    for (int searched = 0; model.index(0, searched).isValid(); ++searched)
        for (const QModelIndex& index :
             model.match(model.index(0, searched), Qt::DisplayRole, text, 1, Qt::MatchExactly | Qt::MatchRecursive)) {
            list->scrollTo(index);
            return list->viewport()->mapToGlobal(
                list->visualRect(column < 0 ? index : index.siblingAtColumn(column)).center());
        }
    throw std::runtime_error(view.toStdString() + " does not list " + text.toStdString());
}

} // namespace standee::test
