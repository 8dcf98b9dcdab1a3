#pragma once

#include "app/document/AssetWatcher.h"
#include "app/tools/Navigator.h"
#include "app/tools/ToolBox.h"

#include <QObject>

namespace standee {

/// The state that a window's panels share, and the signals through which they communicate.
class Workspace : public QObject {
    Q_OBJECT

public:
    Workspace();

    Document document;
    Navigator navigator{document};

    const ToolSettings& tools() const { return m_tools; }
    void changeTools(const std::function<void(ToolSettings&)>& change);

    const ToolBox& toolBox() const { return m_toolBox; }
    Tool& activeTool() const { return m_toolBox.active(); }
    /// Cancels any drag of the previous tool.
    void selectTool(Tool& tool);
    /// Goes back to the default tool if a brush is active.
    void leaveBrush();
    /// Runs a change to one of the tools' own options, and updates what shows them.
    void changeToolOption(const std::function<void()>& change);

    /// The scene view's canvas, updated to the current viewpoint.
    const Canvas& canvas();
    /// Where a node that is added from a menu goes.
    Pointer middleOfView() const { return {Vec2(navigator.size()) / 2.}; }

    /// Calls `refresh` after each change to the document, for as long as `owner` lives.
    void onChange(QObject* owner, const std::function<void(const Changes&)>& refresh) {
        connect(&document, &Document::changed, owner, refresh);
    }

Q_SIGNALS:
    void toolsChanged();
    void viewMoved();
    /// What the mouse would do now.
    void hintChanged(const QString& hint);
    void frameDrawn(double milliseconds, qsizetype drawn);
    void renameRequested();
    /// Asks the inspector to focus the text field of the label that was just added.
    void textEditRequested();
    /// Asks the inspector to show the dial that aims the sun.
    void sunDialRequested();
    void openRequested(const QString& file);
    /// Asks for the selection's context menu, at a global position.
    void contextMenuRequested(const QPoint& at);

private:
    AssetWatcher m_watcher{document};
    ToolSettings m_tools;
    ToolBox m_toolBox;
    Canvas m_canvas{document, m_tools};
};

} // namespace standee
