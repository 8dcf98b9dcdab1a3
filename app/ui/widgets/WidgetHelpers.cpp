#include "app/ui/widgets/WidgetHelpers.h"

#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QMainWindow>
#include <QPainter>

namespace standee {

QToolButton* iconButton(const QString& iconName, const QString& tooltip, const std::function<void()>& run) {
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setToolTip(tooltip);
    button->setAccessibleName(tooltip);
    button->setFocusPolicy(Qt::NoFocus);
    QObject::connect(button, &QToolButton::clicked, button, run);
    return button;
}

QToolButton* actionButton(QAction* action, bool withText) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setFocusPolicy(Qt::NoFocus);
    button->setProperty("raised", withText);
    button->setToolButtonStyle(withText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

QLabel* dimLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("dim", true);
    return label;
}

QLineEdit* searchField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(placeholder);
    field->setToolTip(placeholder);
    field->setClearButtonEnabled(true);
    field->addAction(icon("search"), QLineEdit::LeadingPosition);
    return field;
}

QString plainTooltip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

void paintEmptyHint(QAbstractItemView& view, const QString& text) {
    if (view.model()->rowCount() > 0)
        return;
    QPainter painter(view.viewport());
    painter.setPen(themeColors().dim);
    painter.drawText(view.viewport()->rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void revealPanel(QWidget& panel) {
    panel.parentWidget()->show();
    panel.parentWidget()->raise();
}

void focusSceneView(QWidget* from) {
    from->clearFocus();
    if (const auto* window = qobject_cast<QMainWindow*>(from->window()))
        window->centralWidget()->setFocus();
}

QMessageBox* showMessage(QWidget* parent, QMessageBox::Icon kind, const QString& headline, const QString& details,
                         QMessageBox::StandardButtons buttons) {
    auto* box = new QMessageBox(kind, "Standee", plainTooltip(headline).replace("<qt>", "<qt><b>"), buttons, parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    constexpr qsizetype maxLines = 12;
    const QStringList lines = details.split('\n');
    box->setInformativeText(plainTooltip(lines.mid(0, maxLines).join('\n')));
    if (lines.size() > maxLines)
        box->setDetailedText(details);
    box->open();
    return box;
}

void wrapRows(QAbstractItemView& view) {
    class WrappedRow : public QStyledItemDelegate {
    public:
        using QStyledItemDelegate::QStyledItemDelegate;
        QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
            // The width of an icon, an indent and a scroll bar.
            constexpr int beside = 56;
            const int width = dynamic_cast<QAbstractItemView&>(*parent()).width() - beside;
            const QRect text =
                option.fontMetrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, index.data().toString());
            return {width, text.height() + 6};
        }
    };
    view.setItemDelegate(new WrappedRow(&view));
    view.setProperty("wordWrap", true);
}

void CentredIconDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const QStyle* style = option.widget->style();
    style->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const QRect middle = QStyle::alignedRect(option.direction, Qt::AlignCenter, {16, 16}, option.rect);
    if (const QVariant checked = index.data(Qt::CheckStateRole); checked.isValid()) {
        QStyleOptionViewItem box = option;
        box.rect = middle;
        box.state.setFlag(QStyle::State_On, checked.toInt() == Qt::Checked);
        style->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, painter, option.widget);
        return;
    }
    painter->save();
    painter->setOpacity(index.data(activeRole).toBool()                  ? 1
                        : option.state.testFlag(QStyle::State_MouseOver) ? 0.7
                                                                         : 0.25);
    index.data(Qt::DecorationRole).value<QIcon>().paint(painter, middle);
    painter->restore();
}

} // namespace standee
