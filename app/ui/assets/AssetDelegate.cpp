#include "app/ui/assets/AssetDelegate.h"

#include "app/ui/assets/AssetModel.h"
#include "app/ui/widgets/Theme.h"

#include <QListView>
#include <QPainter>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextLayout>

namespace standee {
namespace {

constexpr int minCellWidth = AssetModel::thumbnailSide + 22, cellMargin = 3;
constexpr int nameTop = cellMargin + AssetModel::thumbnailSide + 1;

/// Breaks a name into centred lines, and returns their height. File names seldom have spaces, so a line may also end
/// after punctuation and before a capital.
int layOutName(QTextLayout& layout, QString name, const QFont& font, int cellWidth) {
    static const QRegularExpression wordEnd(R"((?<=[_./])|(?<=\p{Ll})(?=\p{Lu}))");
    constexpr QChar zeroWidthSpace(0x200b);
    layout.setText(name.replace(wordEnd, zeroWidthSpace));
    layout.setFont(font);
    QTextOption wrapping(Qt::AlignHCenter);
    wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(wrapping);
    qreal height = 0;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(cellWidth - 2);
        line.setPosition({1, height});
        height += line.height();
    }
    layout.endLayout();
    return qCeil(height);
}

bool isHeading(const QModelIndex& index) {
    return index.data(AssetModel::folderSizeRole).isValid();
}

void paintHeading(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const QRect bar = option.rect.adjusted(cellMargin, 3, -cellMargin, -1);
    painter.setBrush(themeColors().window);
    painter.drawRoundedRect(bar, 4, 4);
    qvariant_cast<QIcon>(index.data(Qt::DecorationRole)).paint(&painter, {bar.left() + 3, bar.top(), 14, bar.height()});
    const QString count = QLocale().toString(index.data(AssetModel::folderSizeRole).toInt());
    const QRect text = bar.adjusted(21, 0, -6, 0);
    painter.setPen(themeColors().dim);
    painter.drawText(text, Qt::AlignRight | Qt::AlignVCenter, count);
    painter.setPen(themeColors().text);
    const int room = text.width() - option.fontMetrics.horizontalAdvance(count) - 6;
    painter.drawText(text, Qt::AlignVCenter,
                     option.fontMetrics.elidedText(index.data().toString(), Qt::ElideLeft, room));
}

void paintCell(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    constexpr int side = AssetModel::thumbnailSide;
    const QRect& cell = option.rect;
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter.setBrush(themeColors().selected);
        painter.drawRoundedRect(cell, 4, 4);
    }
    qvariant_cast<QIcon>(index.data(Qt::DecorationRole))
        .paint(&painter, {cell.left() + (cell.width() - side) / 2, cell.top() + cellMargin, side, side});
    QTextLayout name;
    layOutName(name, index.data().toString(), option.font, cell.width());
    painter.setPen(themeColors().text);
    name.draw(&painter, cell.topLeft() + QPoint(0, nameTop));
}

} // namespace

AssetDelegate::AssetDelegate(QListView& list) : QStyledItemDelegate(&list), m_list(list) {}

int AssetDelegate::rowWidth() const {
    // QListView keeps room for its scroll bar even while that is hidden.
    const int scrollBar = m_list.verticalScrollBar()->sizeHint().width();
    return std::max(m_list.maximumViewportSize().width() - scrollBar - 2, minCellWidth);
}

QSize AssetDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    if (isHeading(index))
        return {rowWidth(), option.fontMetrics.height() + 9};
    const int width = rowWidth() / (rowWidth() / minCellWidth);
    QTextLayout name;
    return {width, nameTop + layOutName(name, index.data().toString(), option.font, width) + cellMargin};
}

void AssetDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter->setPen(Qt::NoPen);
    if (isHeading(index))
        paintHeading(*painter, option, index);
    else
        paintCell(*painter, option, index);
    painter->restore();
}

} // namespace standee
