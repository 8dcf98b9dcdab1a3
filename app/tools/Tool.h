#pragma once

#include "app/tools/SelectAndDrag.h"
#include "core/edit/Copies.h"

#include <QKeySequence>

namespace standee {

/// How a tool appears in the menu and the tool bar.
struct ToolInfo {
    /// The id of its action. Users' shortcuts are saved under it, so it never changes.
    QString id;
    QString name;
    /// The name of a file in resources/icons.
    QString icon;
    QKeySequence shortcut;
    QString tip;
    /// A brush adds to the scene instead of editing the selection. It has a cross cursor, highlights no node under the
    /// mouse, and is left on Esc.
    bool isBrush = false;
    /// Tools with the same family are the modes of one button of the tool bar.
    QString family;
};

/// The options of a tool, which point at its own members. The tool bar shows the toggles and numbers while the tool is
/// active, and the menu lists the toggles and commands. Tools share a toggle by giving it the same id and value.
struct ToolOptions {
    struct Toggle {
        QString id, name, icon, tip;
        bool* value;
        QKeySequence shortcut;
        /// Runs after the value has been flipped. With it, toggles can exclude each other.
        std::function<void()> onToggled = [] {};
    };
    struct Number {
        QString id, name, tip;
        double* value;
        double min, max;
        /// The field shows the value multiplied by this: 100 for a percentage.
        double displayScale = 1;
    };
    struct Command {
        QString id, name;
        QKeySequence shortcut;
        std::function<void()> run;
    };

    std::vector<Toggle> toggles;
    std::vector<Number> numbers;
    std::vector<Command> commands;
};

/// Gives the key that the user has for the action with this id, as text.
using ShortcutText = std::function<QString(const QString& id)>;

/// What the left mouse button does in the scene view. To add a tool, derive from this and list it in ToolBox.cpp.
/// Each event brings its canvas, so a tool keeps no reference to a document or a view.
class Tool {
public:
    explicit Tool(ToolInfo info) : m_info(std::move(info)) {}
    Tool(const Tool&) = delete;
    Tool& operator=(const Tool&) = delete;
    virtual ~Tool() = default;

    const ToolInfo& info() const { return m_info; }
    virtual ToolOptions options() { return {}; }

    /// A press that is not on a handle. The returned drag receives the moves and the release.
    virtual Drag press(const Canvas& canvas, const Pointer& pointer) = 0;
    /// For the status bar, while nothing is dragged and no handle is under the mouse.
    virtual QString hint(const Canvas& canvas, const ShortcutText& shortcutText) const = 0;

    virtual QString dragHint() const { return Tr::tr("Ctrl snaps. Esc cancels."); }

    virtual Handles handles(const Canvas& /*canvas*/) const { return {}; }
    /// False where a press should go to `press` even though a handle is there.
    virtual bool allowsHandleAt(const Canvas& /*canvas*/, const Vec2& /*pixel*/) const { return true; }
    /// Paints over the view while the mouse is in it.
    virtual void paintCursor(QPainter& /*painter*/, const Canvas& /*canvas*/, const Pointer& /*pointer*/) const {}
    /// The nodes that a click would add, which the view draws translucent.
    virtual Subtree ghost(const Canvas& /*canvas*/, const Pointer& /*pointer*/) const { return {}; }
    /// A node as a click would leave it, which the view draws in its place; see Document::tryOut.
    virtual std::optional<Node> trial(const Canvas& /*canvas*/, const Pointer& /*pointer*/) const { return {}; }
    /// True if it has used the click, which then opens no menu.
    virtual bool rightClick(const Canvas& /*canvas*/, const Pointer& /*pointer*/) { return false; }
    /// Also used by the game view, where a press selects whichever tool is active.
    virtual GroundDrag groundDrag() const { return GroundDrag::SelectsBox; }
    /// Called when another tool is selected.
    virtual void deactivate() {}

private:
    ToolInfo m_info;
};

} // namespace standee
