#pragma once

#include "app/base/Tr.h"
#include "app/tests/cli/Cli.h"
#include "app/ui/shell/MainWindow.h"
#include <QLineEdit>

namespace standee::test {

/// The editor at 1366 × 768, driven through the X server by xdotool. Points are the screen's. Keys are named as
/// xdotool names them, and `held` lists those that are down meanwhile: "ctrl", "shift+alt".
class Window : public Cli {
protected:
    enum Button : uint8_t { Left = 1, Middle, Right, WheelUp, WheelDown };

    void SetUp() override;
    void TearDown() override;

    // Each of these counts as one action.
    void click(QPoint at, const QString& held = {}, Button button = Left);
    /// On a combo box, it also waits for the list.
    void click(const QWidget* widget);
    void doubleClick(QPoint at);
    void drag(QPoint from, QPoint to, const QString& held = {}, Button button = Left);
    void key(const QString& keys);
    /// And Enter.
    void type(const QString& words);
    /// Drags files out of another window, as from a file manager.
    void dropFiles(const QStringList& files, QPoint at, bool untilRead = true);

    /// Clicks through the menus to the action with this id.
    void choose(const QString& action);
    void typeInto(QWidget* field, const QString& words);
    /// Any commands of xdotool, for what is not a whole click or drag.
    void input(const QString& commands);
    static QString moveTo(QPoint at) { return QString("mousemove %1 %2 ").arg(at.x()).arg(at.y()); }
    /// Lets the editor run until the condition holds. Throws when it never does.
    static void waitFor(const std::function<bool()>& condition);

    void waitForImport() const;

    /// Writes a.standee and opens it.
    void open(std::string_view text);
    /// Presses Ctrl+S, and returns the file.
    std::string saved();
    static QString sampleArt(const QString& name) {
        return STANDEE_SOURCE_DIR "/resources/samples/art/" + name + ".png";
    }

    Workspace& workspace() const { return window->workspace(); }
    Document& document() const { return workspace().document; }
    const Scene& scene() const { return document().authored(); }
    const NodeIds& selected() const { return document().selection().ids(); }
    const Node& active() const { return scene().node(document().selection().active()); }
    /// What the game view shows, once it has caught up.
    Image gameFrame() const;

    /// Throws when there is none.
    template <class T = QWidget>
    T* find(const QString& name) const {
        T* found = window->findChild<T*>(name);
        return found ? found : throw std::runtime_error("no widget is named " + name.toStdString());
    }
    /// The inspector's field for a component of the property with this key.
    template <class T = QLineEdit>
    T* field(const QString& property, int component = 0) const {
        const auto* row = find("inspector")->findChild<QWidget*>(property);
        const QList<T*> fields = row ? row->findChildren<T*>() : QList<T*>();
        return component < fields.size() ? fields[component]
                                         : throw std::runtime_error("no field for " + property.toStdString());
    }
    /// Scrolls it into sight first.
    static QPoint middleOf(const QWidget* widget);
    QPoint inScene(const Vec3& point) const;
    QPoint inSceneView(const Vec2& pixel) const;
    QPoint inGame(const Vec2& pixel) const;
    /// The row or thumbnail with this text, in the list, tree or table with this name.
    QPoint itemIn(const QString& view, const QString& text, int column = -1) const;

    std::unique_ptr<MainWindow> window;
    int actions = 0;

private:
    static void xdotool(const QStringList& arguments);
    static void settle();
};

} // namespace standee::test
