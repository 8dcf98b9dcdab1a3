#include "app/ui/terrain/TileLayerList.h"

#include "app/document/DisplayName.h"
#include "app/tools/terrain/TerrainTarget.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/base/Limits.h"

#include <QBoxLayout>

namespace standee {
namespace {

std::string freeTileLayerName(const std::vector<TileLayer>& layers) {
    for (size_t number = layers.size() + 1;; ++number)
        if (std::string name = Tr::tr("Layer %1").arg(number).toStdString();
            std::ranges::count(layers, name, &TileLayer::name) == 0)
            return name;
}

} // namespace

TileLayerList::TileLayerList(Workspace& workspace, Actions& actions) : m_workspace(workspace) {
    addLayerActions(actions);
    m_terrains->setObjectName("terrain-choice");
    m_terrains->setToolTip(Tr::tr("The terrain that is painted"));
    m_terrains->setFocusPolicy(Qt::NoFocus);
    m_terrains->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->setObjectName("tile-layers");
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setStatusTip(Tr::tr("Click the tile layer to paint on. A double click renames it, and its box hides it."));

    auto* heading = new QHBoxLayout;
    heading->setSpacing(1);
    heading->addWidget(dimLabel(Tr::tr("Tile layers")));
    heading->addSpacing(6);
    heading->addWidget(m_terrains, 9);
    heading->addStretch(1);
    for (const char* id : {"add-tile-layer", "raise-tile-layer", "lower-tile-layer", "delete-tile-layer"})
        heading->addWidget(actionButton(actions[id]));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(heading);
    column->addWidget(m_list);

    connect(m_terrains, &QComboBox::activated, this,
            [this] { m_workspace.document.select({m_terrains->currentData().value<NodeId>()}); });
    connect(m_list, &QListWidget::pressed, this, [this](const QModelIndex& index) {
        m_workspace.changeToolOption([&] { m_workspace.toolBox().terrain().layer = layerInRow(index.row()); });
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) { takeEdit(*item); });
}

const TileLayerList::Layers& TileLayerList::layers() const {
    static const Layers none;
    const Node* node = currentTerrain(m_workspace.document, m_workspace.toolBox().terrain());
    return node ? node->as<Terrain>()->tileLayers : none;
}

size_t TileLayerList::current() const {
    return std::min(m_workspace.toolBox().terrain().layer, std::max<size_t>(layers().size(), 1) - 1);
}

void TileLayerList::editLayers(const QString& name, size_t chosen, const std::function<void(Layers&)>& change) {
    TerrainSettings& settings = m_workspace.toolBox().terrain();
    const NodeId id = currentTerrain(m_workspace.document, settings)->id;
    m_workspace.document.edit(name, [&](Transaction& transaction) {
        transaction.update(id, [&change](Node& node) { change(node.edit<Terrain>().tileLayers); });
    });
    m_workspace.changeToolOption([&] { settings.layer = chosen; });
}

void TileLayerList::addLayerActions(Actions& actions) {
    QMenu* menu = actions.addMenu("tile-layer-menu", Tr::tr("Tile &Layers"), actions.menu("terrain"), "layers");
    // Without a terrain, finding that out walks the scene, so these are only asked about while the panel shows.
    const auto count = [this] { return parentWidget()->isVisible() ? layers().size() : 0; };
    const auto any = [count] { return count() > 0; };
    const auto add = [this] {
        const size_t above = current() + 1;
        editLayers(Tr::tr("Add tile layer"), above, [above](Layers& all) {
            all.insert(all.begin() + static_cast<ptrdiff_t>(above), {freeTileLayerName(all)});
        });
    };
    const auto swapWith = [this](size_t other) {
        editLayers(Tr::tr("Move tile layer"), other,
                   [other, at = current()](Layers& all) { std::swap(all[at], all[other]); });
    };
    const auto toggle = [this] {
        editLayers(Tr::tr("Hide or show tile layer"), current(),
                   [at = current()](Layers& all) { all[at].visible = !all[at].visible; });
    };
    const auto remove = [this] {
        editLayers(Tr::tr("Delete tile layer"), std::max<size_t>(current(), 1) - 1,
                   [at = static_cast<ptrdiff_t>(current())](Layers& all) { all.erase(all.begin() + at); });
    };
    actions.add(menu, {"add-tile-layer",
                       Tr::tr("&Add Tile Layer"),
                       "add",
                       {},
                       Tr::tr("Its tiles are drawn over those of the current one."),
                       add,
                       [count] { return count() > 0 && count() < limits::tileLayers; }});
    actions.add(menu, {"rename-tile-layer",
                       Tr::tr("&Rename Tile Layer"),
                       "rename",
                       {},
                       Tr::tr("A double click on it does the same."),
                       [this] { m_list->editItem(m_list->currentItem()); },
                       any});
    actions.add(menu, {"raise-tile-layer",
                       Tr::tr("Move Tile Layer &Up"),
                       "up",
                       {},
                       Tr::tr("It is then drawn over the one that was above it."),
                       [this, swapWith] { swapWith(current() + 1); },
                       [this, count] { return count() > 1 && current() + 1 < count(); }});
    actions.add(menu, {"lower-tile-layer",
                       Tr::tr("Move Tile Layer &Down"),
                       "down",
                       {},
                       Tr::tr("It is then drawn under the one that was below it."),
                       [this, swapWith] { swapWith(current() - 1); },
                       [this, any] { return any() && current() > 0; }});
    actions.add(menu, {"hide-tile-layer",
                       Tr::tr("&Hide or Show Tile Layer"),
                       "eye-off",
                       {},
                       Tr::tr("A hidden tile layer is left out of the game too."),
                       toggle,
                       any});
    actions.add(menu, {"delete-tile-layer",
                       Tr::tr("D&elete Tile Layer"),
                       "delete",
                       {},
                       Tr::tr("Removes it with all its tiles."),
                       remove,
                       [count] { return count() > 1; }});
}

void TileLayerList::takeEdit(const QListWidgetItem& item) {
    const size_t at = layerInRow(m_list->row(&item));
    const std::string name = item.text().trimmed().toStdString();
    const bool visible = item.checkState() == Qt::Checked;
    editLayers(visible == layers()[at].visible ? Tr::tr("Rename tile layer") : Tr::tr("Hide or show tile layer"), at,
               [&](Layers& all) {
                   all[at].name = name.empty() ? all[at].name : name;
                   all[at].visible = visible;
               });
}

void TileLayerList::refresh(bool findsTerrains) {
    const Document& document = m_workspace.document;
    const Node* terrain = currentTerrain(document, m_workspace.toolBox().terrain());
    setVisible(terrain != nullptr);
    if (findsTerrains) {
        m_terrains->clear();
        for (const NodeId id : paintableTerrains(document))
            m_terrains->addItem(displayName(document.scene().node(id)), QVariant::fromValue(id));
        m_terrains->setVisible(m_terrains->count() > 1);
    }
    m_terrains->setCurrentIndex(m_terrains->findData(QVariant::fromValue(terrain ? terrain->id : 0)));

    // The items are reused, because this also runs while the list handles a click on one.
    const QSignalBlocker blocker(m_list);
    const auto count = static_cast<int>(layers().size());
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    for (int row = 0; row < count; ++row) {
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        const TileLayer& layer = layers()[layerInRow(row)];
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(toQt(layer.name));
        item->setCheckState(layer.visible ? Qt::Checked : Qt::Unchecked);
    }
    m_list->setCurrentRow(count - 1 - static_cast<int>(current()));
    constexpr int mostRowsShown = 4;
    m_list->setFixedHeight(std::max(m_list->sizeHintForRow(0), 0) * std::min(count, mostRowsShown) + 2);
}

} // namespace standee
