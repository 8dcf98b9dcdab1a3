#pragma once

#include "app/ui/outliner/OutlineModel.h"
#include "app/ui/workspace/Workspace.h"
#include <QItemSelection>
#include <QWidget>
#include <set>

class QComboBox;
class QLineEdit;
class QTreeView;

namespace standee {

class Actions;

/// The scene's tree, to search, select, rename, reorder and reparent.
class Outliner : public QWidget {
public:
    Outliner(Workspace& workspace, Actions& actions);

private:
    void refresh(const Changes& changes);
    void addClassFilter(Actions& actions);
    void listClasses();
    /// Empty while the nodes of all classes are listed.
    std::string filteredClass() const;
    void reload();
    /// Listed, and not on a page that is closed.
    bool isShown(const QModelIndex& index) const;
    QItemSelection selectedRows() const;
    void showSelection();
    void selectFromTree();
    void rename();

    Document& m_document;
    QLineEdit* m_search;
    QComboBox* m_classes;
    OutlineModel* m_model;
    QTreeView* m_tree;
    std::set<OutlineModel::Key> m_expanded;
    /// A reload is due. It is deferred until the current gesture ends.
    bool m_isStale = false;
    bool m_isSyncing = false;
};

} // namespace standee
