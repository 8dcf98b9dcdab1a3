#pragma once

#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QComboBox>
#include <QListWidget>

namespace standee {

/// The current terrain's tile layers, with the topmost first, and a choice of terrain when there are several.
class TileLayerList : public QWidget {
public:
    TileLayerList(Workspace& workspace, Actions& actions);

    /// `findsTerrains` takes time in proportion to the scene.
    void refresh(bool findsTerrains);

private:
    using Layers = std::vector<TileLayer>;

    void addLayerActions(Actions& actions);
    /// Empty when there is no terrain.
    const Layers& layers() const;
    size_t current() const;
    size_t layerInRow(int row) const { return layers().size() - 1 - static_cast<size_t>(row); }
    /// One undo step, after which the layer at `chosen` is painted.
    void editLayers(const QString& name, size_t chosen, const std::function<void(Layers&)>& change);
    void takeEdit(const QListWidgetItem& item);

    Workspace& m_workspace;
    QComboBox* m_terrains = new QComboBox;
    QListWidget* m_list = new QListWidget;
};

} // namespace standee
