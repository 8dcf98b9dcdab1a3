// Too long for CI. `resources/scripts/fuzz window` runs it.

#include "app/tests/window/Yard.h"
#include "render/plan/Report.h"

#include <QtWidgets>

namespace standee::test {
namespace {

class RandomInput : public Yard {
protected:
    int below(qsizetype count) {
        return static_cast<int>(random() % static_cast<size_t>(std::max(count, qsizetype{1})));
    }
    auto oneOf(const auto& items) { return items[below(items.size())]; }
    QPoint within(const QWidget& widget) {
        return widget.mapToGlobal(QPoint(below(widget.width()), below(widget.height())));
    }

    /// Mostly on a node or a control, since most of the window's area does nothing.
    QPoint somewhere() {
        QWidget* front = QApplication::activePopupWidget();
        front = front ? front : QApplication::activeModalWidget();
        const int kind = below(5);
        if (!front && kind == 0)
            return within(*find("scene-view"));
        if (!front && kind == 1 && scene().nodeCount() > 0) {
            const Slot slot = oneOf(scene().documentOrder());
            const Vec2 pixel = workspace().navigator.view().project(placementOf(scene(), slot).origin);
            if (pixel.x > 0 && pixel.y > 20 && pixel.x < 700 && pixel.y < 600)
                return inSceneView(pixel) + QPoint(below(20) - 10, -below(20));
        }
        QList<QWidget*> parts = (front ? front : window.get())->findChildren<QWidget*>();
        parts.removeIf([](const QWidget* part) { return part->visibleRegion().isEmpty(); });
        const QPoint at = within(parts.empty() ? *front : *oneOf(parts));
        return {std::clamp(at.x(), 0, 1365), std::clamp(at.y(), 0, 767)};
    }

    QString anyAction() {
        QStringList ids;
        for (const QAction* action : window->findChildren<QAction*>(Qt::FindDirectChildrenOnly))
            if (action->isEnabled() && !action->objectName().isEmpty())
                ids.append(action->objectName());
        return oneOf(ids);
    }

    void act() {
        static const QStringList held{"", "", "", "", "ctrl", "shift", "alt"};
        static const QStringList keys =
            QString("q w e r b shift+b f 0 1 3 5 7 Delete Escape Return Tab space End F2 Left Right Up Down shift+Up "
                    "ctrl+a ctrl+c ctrl+x ctrl+v ctrl+d ctrl+g ctrl+shift+g ctrl+l ctrl+h ctrl+z ctrl+z ctrl+y ctrl+s "
                    "ctrl+alt+0 ctrl+shift+p ctrl+p ctrl+p ctrl+Return")
                .split(' ');
        static const QStringList words{"0",     "-1",     "0.001", "3",     "90",   "1e15",
                                       "-1e15", "1e-300", "2*9",   "#f008", "é <b>"};
        const int kind = below(20);
        const QPoint at = somewhere(), near = at + QPoint(below(200) - 100, below(200) - 100);
        const QPoint to(std::max(near.x(), 0), std::max(near.y(), 0));
        if (kind < 6) {
            click(at, oneOf(held), below(4) == 0 ? static_cast<Button>(1 + below(5)) : Left);
        } else if (kind < 9) {
            drag(at, to, oneOf(held), below(5) == 0 ? static_cast<Button>(1 + below(3)) : Left);
        } else if (kind == 9) {
            input(moveTo(at) + "mousedown 1 " + moveTo((at + to) / 2) + "key " + oneOf(keys) + ' ' + moveTo(to) +
                  "mouseup 1");
        } else if (kind < 14) {
            key(oneOf(keys));
        } else if (kind < 16) {
            click(at);
            leaveFileDialog();
            if (qobject_cast<QLineEdit*>(QApplication::focusWidget()))
                type(oneOf(words));
        } else if (QApplication::activePopupWidget() || QApplication::activeModalWidget()) {
            key("Escape");
        } else {
            QTimer::singleShot(0, find<QAction>(anyAction()), &QAction::trigger);
            input(moveTo(at));
        }
    }

    /// Random input there could reach any file of the machine.
    void leaveFileDialog() {
        while (auto* dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
            input("sleep 0");
        }
    }

    /// A menu, dialog or drag that runs its own event loop holds up the input until it is answered.
    void answerNestedLoop() {
        if (QThread::currentThread()->loopLevel() == 0)
            return;
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            QTimer::singleShot(0, oneOf(menu->actions()), &QAction::trigger);
            menu->close();
        } else if (auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget())) {
            dialog->reject();
        } else if (QGuiApplication::mouseButtons() == Qt::NoButton) {
            QDrag::cancel();
        }
    }

    void checkScene() const {
        const std::string text = sceneText(scene());
        ASSERT_EQ(sceneText(parse(text)), text);
        Stage fresh(document().scene(), document().assets());
        ASSERT_EQ(inspectFrame(document().stage(), {}, Convention::Gl), inspectFrame(fresh, {}, Convention::Gl));
    }

    std::mt19937 random{static_cast<unsigned>(qEnvironmentVariableIntValue("STANDEE_SEED"))};
};

TEST_F(RandomInput, DISABLED_NeverBreaksTheSceneOrItsHistory) {
    // With nothing else to be found, the editor cannot start a browser or a file manager.
    QFile::link(QStandardPaths::findExecutable("xdotool"), pathOf("xdotool"));
    qputenv("PATH", pathOf("").toLocal8Bit());
    qunsetenv("BROWSER");
    QDir::setCurrent(pathOf(""));
    std::filesystem::copy(STANDEE_SOURCE_DIR "/resources/samples", folder.path(),
                          std::filesystem::copy_options::recursive);

    QTimer answers;
    QObject::connect(&answers, &QTimer::timeout, [this] { answerNestedLoop(); });
    answers.start(300);

    int rounds = 0, edits = 0;
    for (const QDeadlineTimer end(std::max(qEnvironmentVariableIntValue("STANDEE_SECONDS"), 1) * 1000LL);
         !end.hasExpired(); ++rounds) {
        open(*readFile(STANDEE_SOURCE_DIR "/resources/samples/" +
                       oneOf(std::array<std::string, 3>{"billboards", "world-and-hud", "top-down-rpg"}) + ".standee"));
        std::string first = sceneText(scene());
        for (int step = 0; step < 150 && !end.hasExpired(); ++step) {
            SCOPED_TRACE("action " + std::to_string(actions));
            window->show();
            act();
            leaveFileDialog();
            ASSERT_NO_FATAL_FAILURE(checkScene());
            if (document().history().count() == 0 && !document().isInGesture())
                first = sceneText(scene());
        }
        while (QApplication::activePopupWidget() || QApplication::activeModalWidget())
            key("Escape");
        document().cancelGesture();
        const std::string last = sceneText(scene());
        const int done = steps();
        edits += done;
        while (steps() > 0)
            document().undo();
        ASSERT_EQ(sceneText(scene()), first);
        while (steps() < done)
            document().redo();
        ASSERT_EQ(sceneText(scene()), last);
        document().reset({}, folder.path());
    }
    std::cout << actions << " actions made " << edits << " edits in " << rounds << " rounds\n";
    EXPECT_GT(edits, 0);
}

} // namespace
} // namespace standee::test
