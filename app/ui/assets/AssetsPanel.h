#pragma once

#include "core/edit/AssetEdits.h"
#include <QWidget>

class QLineEdit;
class QToolButton;

namespace standee {

class Actions;
class AssetList;
class Workspace;

/// The scene's images, models and prefabs as thumbnails, to select, to paint with and to drag into a view. A sheet
/// opens to show its clips and frames.
class AssetsPanel : public QWidget {
public:
    AssetsPanel(Workspace& workspace, Actions& actions);

protected:
    void changeEvent(QEvent* event) override;

private:
    void buildLayout(const Actions& actions);
    /// With an empty id, shows all assets again.
    void openSheet(const std::string& id);
    AssetParts listedParts() const;
    void fill();
    void showSelection();
    void showUsers();

    Workspace& m_workspace;
    QLineEdit* m_search;
    QToolButton *m_back, *m_users;
    AssetList* m_list;
    std::string m_openSheet;
    /// True while the list is updated from the document, so that its signals are not sent back.
    bool m_isSyncing = false;
    bool m_isStale = false;
};

} // namespace standee
