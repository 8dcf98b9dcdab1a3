#pragma once

#include "app/ui/outliner/OutlineModel.h"
#include "app/ui/workspace/Workspace.h"
#include <QItemSelection>
#include <QWidget>
#include <set>

class QLineEdit;
class QTreeView;

namespace standee {

/// The scene's tree, to search, select, rename, reorder and reparent.
class Outliner : public QWidget {
public:
    explicit Outliner(Workspace& workspace);

private:
    void refresh(const Changes& changes);
    void reload();
    /// Listed, and not on a page that is closed.
    bool isShown(const QModelIndex& index) const;
    QItemSelection selectedRows() const;
    void showSelection();
    void selectFromTree();
    void rename();

    Document& m_document;
    QLineEdit* m_search;
    OutlineModel* m_model;
    QTreeView* m_tree;
    std::set<OutlineModel::Key> m_expanded;
    /// A reload is due. It is deferred until the current gesture ends.
    bool m_isStale = false;
    bool m_isSyncing = false;
};

} // namespace standee
