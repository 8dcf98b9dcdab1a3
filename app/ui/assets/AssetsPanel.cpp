#include "app/ui/assets/AssetsPanel.h"

#include "app/base/Tr.h"
#include "app/import/Images.h"
#include "app/ui/assets/Importing.h"
#include "app/ui/look/Icons.h"
#include "app/ui/look/Parts.h"
#include "app/ui/shell/Actions.h"
#include "app/ui/shell/Workspace.h"
#include <QAction>
#include <QBoxLayout>
#include <QDrag>
#include <QListWidget>
#include <QPainter>

namespace standee {
namespace {

constexpr int thumbnailSide = 48;

std::vector<std::string> idsOf(const QList<QListWidgetItem*>& items) {
    std::vector<std::string> ids;
    for (const QListWidgetItem* item : items)
        ids.push_back(item->text().toStdString());
    return ids;
}

QIcon thumbnailOf(const Asset& asset, const AssetLibrary& library) {
    if (asset.type != AssetType::Image)
        return icon("model");
    constexpr int side = 2 * thumbnailSide;
    const QImage whole = toQImage(library.sheet(asset.id).pictures().front().image());
    const bool isEnlarged = std::max(whole.width(), whole.height()) < side;
    const QImage fitted =
        whole.scaled(side, side, Qt::KeepAspectRatio,
                     isEnlarged && asset.filter == Filter::Nearest ? Qt::FastTransformation : Qt::SmoothTransformation);
    QPixmap square(side, side);
    square.fill(Qt::transparent);
    QPainter(&square).drawImage((side - fitted.width()) / 2, (side - fitted.height()) / 2, fitted);
    QIcon thumbnail(square);
    thumbnail.addPixmap(square, QIcon::Selected);
    return thumbnail;
}

class AssetList : public QListWidget {
public:
    AssetList() {
        setObjectName("asset-list");
        setViewMode(IconMode);
        setMovement(Static);
        setResizeMode(Adjust);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(DragOnly);
        setFocusPolicy(Qt::NoFocus);
        setContextMenuPolicy(Qt::CustomContextMenu);
        setIconSize({thumbnailSide, thumbnailSide});
        setGridSize({thumbnailSide + 24, thumbnailSide + 26});
        setTextElideMode(Qt::ElideMiddle);
    }

protected:
    void startDrag(Qt::DropActions /*supported*/) override {
        auto* drag = new QDrag(this);
        drag->setMimeData(mimeOfAssets(idsOf(selectedItems())));
        drag->exec(Qt::CopyAction);
    }
    void paintEvent(QPaintEvent* event) override {
        QListWidget::paintEvent(event);
        paintEmptyHint(*this, Tr::tr("Drop images here or on the scene, or choose File → Import."));
    }
};

} // namespace

AssetsPanel::AssetsPanel(Workspace& workspace, Actions& actions)
    : m_workspace(workspace), m_search(searchField(Tr::tr("Search assets"))), m_list(new AssetList) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 4, 0);
    row->addWidget(m_search);
    row->addWidget(actionButton(actions["import"]));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &AssetsPanel::fill);
    connect(m_list, &QListWidget::itemSelectionChanged, this,
            [this] { m_workspace.document.selectAssets(idsOf(m_list->selectedItems())); });
    connect(m_list, &QListWidget::itemPressed, this, [this] { returnFocus(m_list); });
    connect(m_list, &QListWidget::itemDoubleClicked, actions["add-assets"], &QAction::trigger);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        if (m_list->itemAt(at))
            Q_EMIT m_workspace.contextMenuRequested(m_list->viewport()->mapToGlobal(at));
    });
    workspace.onChange(this, [this](const Changes& changes) {
        if (changes.assets)
            fill();
        else if (changes.selection)
            showSelection();
    });
}

void AssetsPanel::fill() {
    const QSignalBlocker quiet(m_list);
    const Document& document = m_workspace.document;
    m_list->clear();
    for (const auto& asset : document.scene().header().assets) {
        if (asset->label || !toQt(asset->id).contains(m_search->text(), Qt::CaseInsensitive))
            continue;
        auto* item = new QListWidgetItem(thumbnailOf(*asset, document.assets()), toQt(asset->id), m_list);
        item->setToolTip(plainTip(toQt(asset->id) + '\n' + toQt(asset->path).left(200)));
    }
    showSelection();
}

void AssetsPanel::showSelection() {
    const QSignalBlocker quiet(m_list);
    const std::vector<std::string>& selected = m_workspace.document.selectedAssets();
    for (int row = 0; row < m_list->count(); ++row)
        m_list->item(row)->setSelected(std::ranges::count(selected, m_list->item(row)->text().toStdString()) > 0);
}

} // namespace standee
