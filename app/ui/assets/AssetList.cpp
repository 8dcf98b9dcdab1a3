#include "app/ui/assets/AssetList.h"

#include "app/ui/assets/AssetDelegate.h"
#include "app/ui/import/Importing.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include <QDrag>
#include <QMouseEvent>

namespace standee {

AssetList::AssetList(const Document& document) : m_model(new AssetModel(document, this)) {
    QListView::setModel(m_model);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setSelectionMode(ExtendedSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new AssetDelegate(*this));
}

void AssetList::display(const AssetParts& parts, const QString& hint) {
    displayFolders({{.parts = parts}}, hint);
}

void AssetList::displayFolders(std::vector<AssetFolder> folders, const QString& hint) {
    m_folders = std::move(folders);
    m_hint = hint;
    showRows();
}

void AssetList::showRows() {
    std::vector<AssetRow> rows;
    const bool hasHeadings = m_folders.size() > 1;
    for (const AssetFolder& folder : m_folders) {
        const bool isCollapsed = hasHeadings && m_collapsed.contains(folder.name);
        if (hasHeadings)
            rows.push_back({{}, folder.name, static_cast<int>(folder.parts.size()), isCollapsed});
        if (!isCollapsed)
            for (const AssetPart& part : folder.parts)
                rows.push_back({part});
    }
    m_model->display(std::move(rows));
    viewport()->update();
}

bool AssetList::hasPartAt(const QPoint& point) const {
    const QModelIndex index = indexAt(point);
    return index.isValid() && !m_model->rowAt(index).isHeading();
}

bool AssetList::toggleFolder(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.position().toPoint());
    if (event.button() != Qt::LeftButton || !index.isValid() || !m_model->rowAt(index).isHeading())
        return false;
    if (const QString name = m_model->rowAt(index).folder; !m_collapsed.remove(name))
        m_collapsed.insert(name);
    // The selection is the document's, and folding a part of it away does not change it.
    const QSignalBlocker silent(selectionModel());
    showRows();
    selectRows();
    return true;
}

void AssetList::mousePressEvent(QMouseEvent* event) {
    if (!toggleFolder(*event))
        QListView::mousePressEvent(event);
}

void AssetList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleFolder(*event))
        QListView::mouseDoubleClickEvent(event);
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
    const std::set<AssetPart> before = std::exchange(m_wanted, {parts.begin(), parts.end()});
    const auto isNew = [&](const AssetPart& part) { return m_wanted.contains(part) && !before.contains(part); };
    for (const AssetFolder& folder : m_folders)
        if (m_collapsed.contains(folder.name) && std::ranges::any_of(folder.parts, isNew)) {
            m_collapsed.remove(folder.name);
            showRows();
        }
    if (const AssetParts now = selectedParts(); std::set(now.begin(), now.end()) == m_wanted)
        return;
    if (const QItemSelection rows = selectRows(); !rows.empty())
        scrollTo(rows.front().topLeft());
}

QItemSelection AssetList::selectRows() {
    QItemSelection rows;
    for (int row = 0; row < m_model->rowCount({}); ++row)
        if (const QModelIndex index = m_model->index(row); m_wanted.contains(partAt(index)))
            rows.select(index, index);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    return rows;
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
