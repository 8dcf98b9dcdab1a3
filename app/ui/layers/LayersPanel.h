#pragma once

#include "app/ui/workspace/Workspace.h"
#include <QWidget>

class QTableWidget;
class QTableWidgetItem;

namespace standee {

class Actions;

/// A row for each layer in drawing order, and a column of its culling mask for each camera.
class LayersPanel : public QWidget {
public:
    LayersPanel(Workspace& workspace, Actions& actions);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum Column : uint8_t { Eye, Lock, Solo, Name, Count, Sort, Lit, FirstCamera };

    /// The current layer, or layer 0 if it has been deleted.
    LayerId current() const;
    void choose(LayerId layer);
    void fill();
    void fillHeadings();
    void fillRow(int row, const Layer& layer, size_t count);
    QTableWidgetItem& cell(int row, int column);
    void press(int row, int column);
    void rename(LayerId layer);

    Workspace& m_workspace;
    Document& m_document;
    Actions& m_actions;
    QTableWidget* m_table;
};

} // namespace standee
