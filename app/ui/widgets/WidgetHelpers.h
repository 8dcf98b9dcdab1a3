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
/// A dimmed label of plain text, which is never parsed as HTML.
QLabel* dimLabel(const QString& text = {});
QLineEdit* searchField(const QString& placeholder);
/// Escapes the text for a tooltip, and makes it wrap.
QString plainTooltip(const QString& text);
/// Escapes `&`, which marks a mnemonic in a menu entry or a button.
QString withoutMnemonic(QString text);

/// Paints placeholder text in a view that has no rows.
void paintEmptyHint(QAbstractItemView& view, const QString& text);
/// Shows the dock that holds the panel, in front of those that share its place.
void revealPanel(QWidget& panel);
/// Moves the keyboard focus to the scene view.
void focusSceneView(QWidget* from);
/// Opens a box of plain text and returns at once. The box deletes itself when it is closed.
QMessageBox* showMessage(QWidget* parent, QMessageBox::Icon kind, const QString& headline, const QString& details,
                         QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Enables word wrap, with variable row heights, in a list or a one-column tree.
void wrapRows(QAbstractItemView& view);

/// Draws a cell's icon or check box alone, in its middle. An icon is faint unless the cell's `activeRole` is true.
class CentredIconDelegate : public QStyledItemDelegate {
public:
    static constexpr int activeRole = Qt::UserRole + 1;

    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace standee
