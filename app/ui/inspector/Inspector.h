#pragma once

#include "app/ui/inspector/Bindings.h"
#include <QScrollArea>
#include <QSet>

class QLabel;
class QVBoxLayout;

namespace standee {

class Actions;
class PropertyRow;
class ReferencePicker;
class Workspace;

/// Shows and edits the properties of the selection, or of the scene.
class Inspector : public QScrollArea {
public:
    Inspector(Workspace& workspace, Actions& actions, ReferencePicker& picker);

private:
    void refresh(const Changes& changes);
    void showSunDial();
    void rebuild(const std::vector<BindingGroup>& groups);
    void addGroup(QVBoxLayout& column, const BindingGroup& group);
    /// Adds `body` under a heading that collapses it.
    void addSection(QVBoxLayout& column, const QString& title, QWidget* body);

    Document& m_document;
    Actions& m_actions;
    ReferencePicker& m_picker;
    QLabel* m_heading = nullptr;
    std::vector<PropertyRow*> m_rows;
    /// Identifies the set of widgets. They are rebuilt only when it changes.
    QStringList m_layoutKey;
    QSet<QString> m_collapsed;
};

} // namespace standee
