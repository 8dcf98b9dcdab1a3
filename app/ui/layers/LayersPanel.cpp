#include "app/ui/layers/LayersPanel.h"

#include "app/document/DisplayName.h"
#include "app/ui/layers/LayerMenu.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/property/Tables.h"
#include <QBoxLayout>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QTableWidget>

namespace standee {
namespace {

constexpr std::array visibilityActions{"hide-layer", "lock-layer", "solo-layer"};

QString litTooltip() {
    const Property<Layer>& lit = *findProperty(layerTable(), "lit");
    return Tr::tr("%1: %2").arg(toQt(lit.label), toQt(lit.tooltip));
}

} // namespace

LayersPanel::LayersPanel(Workspace& workspace, Actions& actions)
    : m_workspace(workspace), m_document(workspace.document), m_actions(actions), m_table(new QTableWidget) {
    addLayerActions(actions, m_document, {[this] { return current(); }, [this](LayerId layer) { rename(layer); }});
    m_table->setObjectName("layer-table");
    m_table->setShowGrid(false);
    m_table->setWordWrap(false);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    m_table->viewport()->setAttribute(Qt::WA_Hover);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(24);
    m_table->horizontalHeader()->setMinimumSectionSize(20);
    m_table->horizontalHeader()->setHighlightSections(false);
    m_table->horizontalHeader()->setSectionsClickable(false);
    m_table->setItemDelegate(new CentredIconDelegate(this));
    for (const int column : {Name, Count, Sort})
        m_table->setItemDelegateForColumn(column, new QStyledItemDelegate(this));
    m_table->installEventFilter(this);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 4, 2);
    buttons->setSpacing(1);
    for (const char* id : {"add-layer", "layer-up", "layer-down", "delete-layer"})
        buttons->addWidget(actionButton(actions[id]));
    buttons->addStretch();
    buttons->addWidget(actionButton(actions["move-to-layer"]));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_table);
    column->addLayout(buttons);

    connect(m_table, &QTableWidget::currentCellChanged, this, [this](int row) {
        if (row >= 0)
            choose(static_cast<LayerId>(cell(row, Name).data(Qt::UserRole).toInt()));
    });
    connect(m_table, &QTableWidget::cellPressed, this, &LayersPanel::press);
    connect(m_table, &QTableWidget::cellDoubleClicked, this, &LayersPanel::press);
    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
        const auto layer = static_cast<LayerId>(item->data(Qt::UserRole).toInt());
        const std::string name = item->text().trimmed().toStdString();
        m_document.tryEdit(Tr::tr("Rename layer"),
                           [&](Transaction& transaction) { return renameLayer(transaction, layer, name); });
        fill();
    });
    connect(m_table, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& at) { m_actions.menu("layers")->popup(m_table->viewport()->mapToGlobal(at)); });
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.replaced)
            choose(worldLayer(m_document.scene()));
        if ((changes.affectsGame() || changes.visibility) && !m_document.isInGesture())
            fill();
    });
}

bool LayersPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || (key->key() != Qt::Key_F2 && key->key() != Qt::Key_Delete))
        return false;
    if (event->type() == QEvent::KeyPress)
        m_actions[key->key() == Qt::Key_F2 ? "rename-layer" : "delete-layer"]->trigger();
    event->accept();
    return true;
}

LayerId LayersPanel::current() const {
    const LayerId chosen = m_workspace.tools().layer.value_or(0);
    return m_document.scene().header().layer(chosen) ? chosen : 0;
}

void LayersPanel::choose(LayerId layer) {
    m_workspace.changeTools([layer](ToolSettings& tools) { tools.layer = layer; });
}

QTableWidgetItem& LayersPanel::cell(int row, int column) {
    if (!m_table->item(row, column)) {
        auto* item = new QTableWidgetItem;
        item->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable |
                       (column == Name ? Qt::ItemIsEditable : Qt::NoItemFlags));
        m_table->setItem(row, column, item);
    }
    return *m_table->item(row, column);
}

void LayersPanel::fill() {
    const QSignalBlocker blocker(m_table);
    const SceneTree& scene = m_document.scene();
    const Stage& stage = m_document.stage();
    const std::vector<Layer>& layers = scene.header().layers;
    m_table->setRowCount(static_cast<int>(layers.size()));
    fillHeadings();
    for (int row = 0; const Layer& layer : layers) {
        fillRow(row, layer, stage.countOn(layer.id));
        if (layer.id == current() && m_table->currentRow() != row)
            m_table->setCurrentCell(row, Name);
        ++row;
    }
    // With many cameras the table scrolls sideways, and the names stay readable.
    QHeaderView& headings = *m_table->horizontalHeader();
    constexpr int camerasThatFit = 3;
    headings.setSectionResizeMode(Name, m_table->columnCount() > FirstCamera + camerasThatFit
                                            ? QHeaderView::ResizeToContents
                                            : QHeaderView::Stretch);
    m_table->resizeColumnToContents(Count);
    m_table->resizeColumnToContents(Sort);
}

void LayersPanel::fillHeadings() {
    const SceneTree& scene = m_document.scene();
    const std::vector<Slot> cameras = scene.cameras();
    m_table->setColumnCount(FirstCamera + static_cast<int>(cameras.size()));
    const auto setHeading = [this](int column, const QString& text, const QString& tip) {
        auto* heading = new QTableWidgetItem(text);
        heading->setToolTip(plainTooltip(tip));
        heading->setTextAlignment(column == Name || column == Sort ? Qt::AlignLeft | Qt::AlignVCenter
                                                                   : Qt::AlignCenter);
        m_table->setHorizontalHeaderItem(column, heading);
    };
    for (const int column : {Eye, Lock, Solo}) {
        setHeading(column, {}, m_actions[visibilityActions.at(column)]->iconText());
        m_table->setColumnWidth(column, 21);
    }
    setHeading(Name, Tr::tr("Layer"), Tr::tr("The top one is drawn first, and so lies behind the others."));
    setHeading(Count, "#", Tr::tr("The sprites and models on the layer"));
    setHeading(Sort, Tr::tr("Sort"), toQt(findProperty(layerTable(), "sort")->tooltip));
    const QString lit = Tr::tr("Lit", "a narrow column");
    setHeading(Lit, lit, litTooltip());
    m_table->setColumnWidth(Lit, fontMetrics().horizontalAdvance(lit) + 10);
    for (int column = FirstCamera; const Slot camera : cameras) {
        const QString name = displayName(scene[camera]), shown = fontMetrics().elidedText(name, Qt::ElideRight, 56);
        setHeading(column, shown, Tr::tr("The layers that camera \"%1\" draws").arg(name));
        m_table->setColumnWidth(column++, std::max(fontMetrics().horizontalAdvance(shown) + 12, 28));
    }
}

void LayersPanel::fillRow(int row, const Layer& layer, size_t count) {
    const EditorVisibility& visibility = m_document.visibility();
    const auto showToggle = [&](Column column, LayerMask mask, const char* setIcon, const char* clearIcon) {
        const bool isSet = (mask & layerBit(layer.id)) != 0;
        cell(row, column).setIcon(icon(isSet ? setIcon : clearIcon));
        cell(row, column).setData(CentredIconDelegate::activeRole, isSet);
        cell(row, column).setToolTip(m_actions[visibilityActions.at(column)]->iconText());
    };
    showToggle(Eye, visibility.hiddenLayers, "eye-off", "eye");
    showToggle(Lock, visibility.lockedLayers, "lock", "unlock");
    showToggle(Solo, visibility.soloLayers, "solo", "solo");
    cell(row, Name).setText(toQt(layer.name));
    cell(row, Name).setData(Qt::UserRole, layer.id);
    cell(row, Name).setToolTip(
        plainTooltip(Tr::tr("%1, bit %2 of the masks").arg(toQt(layer.name), QString::number(layer.id))));
    cell(row, Count).setText(QLocale().toString(static_cast<qulonglong>(count)));
    cell(row, Count).setTextAlignment(Qt::AlignCenter);
    const Property<Layer>& sort = *findProperty(layerTable(), "sort");
    cell(row, Sort).setText(toQt(sort.choices.at(static_cast<size_t>(layer.sort)).label));
    cell(row, Sort).setToolTip(plainTooltip(toQt(sort.tooltip)));
    cell(row, Lit).setIcon(icon(layer.lit ? "sun" : "unlit"));
    cell(row, Lit).setData(CentredIconDelegate::activeRole, layer.lit);
    cell(row, Lit).setToolTip(plainTooltip(litTooltip()));
    const SceneTree& scene = m_document.scene();
    for (int column = FirstCamera; const Slot camera : scene.cameras()) {
        const bool sees = (scene[camera].as<Camera>()->cullingMask & layerBit(layer.id)) != 0;
        cell(row, column).setCheckState(sees ? Qt::Checked : Qt::Unchecked);
        cell(row, column++)
            .setToolTip(plainTooltip(Tr::tr("Whether %1 draws %2").arg(displayName(scene[camera]), toQt(layer.name))));
    }
}

void LayersPanel::press(int row, int column) {
    if (QGuiApplication::mouseButtons() != Qt::LeftButton)
        return;
    if (column <= Solo) {
        m_actions[visibilityActions.at(column)]->trigger();
    } else if (column == Sort) {
        m_actions.menu("layer-sort")
            ->popup(m_table->viewport()->mapToGlobal(m_table->visualItemRect(&cell(row, column)).bottomLeft()));
    } else if (column == Lit) {
        m_actions["layer-lit"]->trigger();
    } else if (column >= FirstCamera) {
        const SceneTree& scene = m_document.scene();
        const NodeId camera = scene[scene.cameras().at(static_cast<size_t>(column - FirstCamera))].id;
        const bool sees = cell(row, column).checkState() == Qt::Checked;
        m_document.edit(Tr::tr("Set culling mask"),
                        [&](Transaction& transaction) { setLayerSeen(transaction, camera, current(), !sees); });
    }
    // Keep the focus only after a click on the name, so that Del and F2 otherwise act on nodes.
    if (column != Name)
        focusSceneView(m_table);
}

void LayersPanel::rename(LayerId layer) {
    choose(layer);
    revealPanel(*this);
    fill();
    m_table->editItem(&cell(m_table->currentRow(), Name));
}

} // namespace standee
