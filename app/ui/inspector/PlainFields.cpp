#include "app/base/Tr.h"
#include "app/ui/inspector/PropertyRow.h"
#include "app/ui/widgets/Fields.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include <QCheckBox>
#include <QColorDialog>
#include <QPainter>
#include <QPlainTextEdit>

namespace standee {
namespace {

template <class T>
std::optional<T> commonAs(const PropertyRow& row) {
    const Value* value = row.binding().common();
    return value ? std::optional(std::get<T>(*value)) : std::nullopt;
}

QIcon swatchOf(std::optional<Color> color) {
    QPixmap swatch(72, 32);
    swatch.fill(color ? Qt::white : Qt::transparent);
    QPainter painter(&swatch);
    if (color) {
        for (int x = 0; x < swatch.width(); x += 8)
            for (int y = x % 16; y < swatch.height(); y += 16)
                painter.fillRect(x, y, 8, 8, Qt::lightGray);
        painter.fillRect(swatch.rect(), toQt(*color));
    }
    painter.setPen(QPen(themeColors().border, 4));
    painter.drawRect(swatch.rect());
    return {swatch};
}

void pickColor(PropertyRow& row) {
    auto* dialog = new QColorDialog(&row);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(toQt(row.binding().info.label));
    dialog->setOptions(QColorDialog::ShowAlphaChannel | QColorDialog::DontUseNativeDialog);
    dialog->setCurrentColor(toQt(std::get<Color>(row.binding().values.front())));
    QObject::connect(dialog, &QColorDialog::currentColorChanged, &row,
                     [&row](const QColor& color) { row.preview([&color](const Value&) { return toColor(color); }); });
    QObject::connect(dialog, &QColorDialog::colorSelected, &row,
                     [&row](const QColor& color) { row.set(toColor(color)); });
    QObject::connect(dialog, &QDialog::rejected, &row.document(), &Document::cancelGesture);
    dialog->open();
}

} // namespace

void addFlagField(PropertyRow& row) {
    auto* box = new QCheckBox;
    box->setFocusPolicy(Qt::TabFocus);
    QObject::connect(box, &QCheckBox::clicked, &row, [&row] { row.set(commonAs<bool>(row) != true); });
    row.onRefresh([&row, box] {
        const auto on = commonAs<bool>(row);
        box->setCheckState(!on ? Qt::PartiallyChecked : *on ? Qt::Checked : Qt::Unchecked);
        box->setTristate(!on);
    });
    row.addField(box);
}

void addTextField(PropertyRow& row) {
    auto* field = new TextField([&row](const QString& typed) { row.set(typed.toStdString()); });
    row.onRefresh([&row, field] {
        const auto text = commonAs<std::string>(row);
        field->display(text ? std::optional(toQt(*text)) : std::nullopt);
    });
    row.addField(field);
}

void addParagraphField(PropertyRow& row) {
    constexpr int typing = 2;
    auto* field = new QPlainTextEdit;
    field->setTabChangesFocus(true);
    field->setUndoRedoEnabled(false);
    // A field of a class, which has no key, is likely to hold dialogue.
    const int lines = row.binding().info.key.empty() ? 5 : 2;
    field->setFixedHeight(field->fontMetrics().lineSpacing() * lines + 16);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    field->installEventFilter(new SceneShortcutFilter(field));
    QObject::connect(field, &QPlainTextEdit::textChanged, &row,
                     [&row, field] { row.set(field->toPlainText().toStdString(), typing); });
    row.onRefresh([&row, field] {
        const QString text = toQt(commonAs<std::string>(row).value_or(""));
        const QSignalBlocker blocker(field);
        if (field->toPlainText() != text)
            field->setPlainText(text);
    });
    row.addField(field);
}

void addColorField(PropertyRow& row) {
    QToolButton* swatch = iconButton({}, Tr::tr("Pick a colour"), [&row] { pickColor(row); });
    swatch->setObjectName("swatch");
    swatch->setIconSize({36, 16});
    auto* hex = new TextField([&row](const QString& typed) {
        const QString digits = typed.trimmed().remove('#');
        if (const auto color = Color::parse('#' + digits.toStdString()))
            row.set(*color);
        else
            row.document().notify(Tr::tr("\"%1\" is not a colour. Type #rrggbb or #rrggbbaa.").arg(typed));
    });
    row.onRefresh([&row, swatch, hex] {
        const auto color = commonAs<Color>(row);
        swatch->setIcon(swatchOf(color));
        hex->display(color ? std::optional(toQt(color->hex())) : std::nullopt);
    });
    row.addField(swatch, 0);
    row.addField(hex);
}

} // namespace standee
