#pragma once

#include "app/ui/shell/Workspace.h"
#include <QWidget>

class QLineEdit;
class QTreeView;

namespace standee {

class OutlineModel;

/// The scene's tree, to search, select, rename, reorder and reparent.
class Outliner : public QWidget {
public:
    explicit Outliner(Workspace& workspace);

private:
    void refresh(const Changes& changes);
    void reload();
    void showSelection();
    void takeSelection();
    void rename();

    Document& m_document;
    QLineEdit* m_search;
    OutlineModel* m_model;
    QTreeView* m_tree;
    std::unordered_set<NodeId> m_expanded;
    /// A stroke of a brush is listed when it ends.
    bool m_isStale = false;
    bool m_isFollowing = false;
};

} // namespace standee
