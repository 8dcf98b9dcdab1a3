#pragma once

#include <QWidget>

class QLineEdit;
class QListWidget;

namespace standee {

class Actions;
class Workspace;

/// The scene's images and models as thumbnails, to select, to paint with and to drag into a view.
class AssetsPanel : public QWidget {
public:
    AssetsPanel(Workspace& workspace, Actions& actions);

private:
    void fill();
    void showSelection();

    Workspace& m_workspace;
    QLineEdit* m_search;
    QListWidget* m_list;
};

} // namespace standee
