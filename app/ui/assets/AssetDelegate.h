#pragma once

#include <QStyledItemDelegate>

class QListView;

namespace standee {

/// Lays out and paints the rows of an AssetModel: a folder's heading across the whole list, and an asset as a thumbnail
/// with its whole name, wrapped, below it.
class AssetDelegate : public QStyledItemDelegate {
public:
    explicit AssetDelegate(QListView& list);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    int rowWidth() const;

    const QListView& m_list;
};

} // namespace standee
