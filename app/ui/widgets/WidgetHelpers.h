#pragma once
// Small widgets that several panels use.

#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QStyledItemDelegate>
#include <QToolButton>

#include <functional>

class QAbstractItemView;

namespace standee {

QToolButton* iconButton(const QString& iconName, const QString& tooltip, const std::function<void()>& run);
QToolButton* actionButton(QAction* action, bool withText = false);
/// It never reads its words as markup.
QLabel* dimLabel(const QString& text = {});
QLineEdit* searchField(const QString& placeholder);
/// A tooltip that shows the words as they are, and wraps them.
QString plainTooltip(const QString& text);
/// For a menu entry or a button, where `&` would mark a key.
QString withoutMnemonic(QString text);

/// What an empty list says in place of its rows.
void paintEmptyHint(QAbstractItemView& view, const QString& text);
/// Shows the dock that holds the panel, in front of those that share its place.
void revealPanel(QWidget& panel);
/// Gives the keyboard back to the scene view.
void focusSceneView(QWidget* from);
/// Opens a box of plain text and returns at once. The box deletes itself when it is closed.
QMessageBox* showMessage(QWidget* parent, QMessageBox::Icon kind, const QString& headline, const QString& details,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Makes each row of a list, or of a tree with one column, as tall as its words need.
void wrapRows(QAbstractItemView& view);

/// Draws a cell's icon or check box alone, in its middle. An icon is faint unless the cell's `activeRole` is true.
class CentredIconDelegate : public QStyledItemDelegate {
public:
    static constexpr int activeRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace standee
