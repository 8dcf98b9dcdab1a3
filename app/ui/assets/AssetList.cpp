#include "app/ui/assets/AssetList.h"

#include "app/ui/import/Importing.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include <QDrag>

namespace standee {

AssetList::AssetList(const Document& document) : m_model(new AssetModel(document, this)) {
    constexpr int side = AssetModel::thumbnailSide;
    QListView::setModel(m_model);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setIconSize({side, side});
    setGridSize({side + 24, side + 26});
    setTextElideMode(Qt::ElideMiddle);
}

void AssetList::display(AssetParts parts, const QString& hint) {
    m_hint = hint;
    m_model->display(std::move(parts));
    viewport()->update();
}

AssetParts AssetList::selectedParts() const {
    QModelIndexList indexes = selectedIndexes();
    std::ranges::sort(indexes, {}, &QModelIndex::row);
    AssetParts parts;
    for (const QModelIndex& index : indexes)
        parts.push_back(partAt(index));
    return parts;
}

void AssetList::selectParts(const AssetParts& parts) {
    const std::set<AssetPart> wanted(parts.begin(), parts.end());
    if (const AssetParts now = selectedParts(); std::set(now.begin(), now.end()) == wanted)
        return;
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount({}); ++row)
        if (const QModelIndex index = m_model->index(row); wanted.contains(partAt(index)))
            rows.select(index, index);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (!rows.empty())
        scrollTo(rows.front().topLeft());
}

void AssetList::startDrag(Qt::DropActions /*supported*/) {
    auto* drag = new QDrag(this);
    drag->setMimeData(mimeOfParts(selectedParts()));
    drag->exec(Qt::CopyAction);
}

void AssetList::paintEvent(QPaintEvent* event) {
    QListView::paintEvent(event);
    paintEmptyHint(*this, m_hint);
}

} // namespace standee
