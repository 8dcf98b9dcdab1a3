#include "app/base/Tr.h"
#include "app/tools/Canvas.h"
#include "app/ui/inspector/PropertyRow.h"
#include "app/ui/widgets/Fields.h"
#include <QGridLayout>
#include <QToolButton>

namespace standee {
namespace {

/// An unset value is shown as the default pivot, because only a pivot can be unset here.
Components componentsOf(const Value& value, ValueKind kind) {
    return std::holds_alternative<std::monostate>(value) ? Components{{0.5, 0, 0, 0}, componentCount(kind)}
                                                         : Components::of(value);
}

ValueUpdate componentUpdate(ValueKind kind, int index, const std::function<double(double)>& change) {
    return [=](const Value& value) {
        Components parts = componentsOf(value, kind);
        parts.values[index] = change(parts.values[index]);
        return parts.toValue();
    };
}

/// The change for each pixel of a drag. It grows with the magnitude of the number.
double scrubStep(const PropertyInfo& info, double number) {
    if (info.integral)
        return info.unit == Unit::Pixels ? 1 : 0.1;
    if (info.unit == Unit::Degrees || info.unit == Unit::Pixels)
        return 0.5;
    return info.unit == Unit::Fraction ? 0.005 : 0.01 * std::pow(10., std::floor(std::log10(std::abs(number) * 3 + 1)));
}

void enableScrubbing(PropertyRow& row, ScrubLabel& label, int index) {
    const auto move = [&row, index](double pixels) {
        const PropertyInfo& info = row.binding().info;
        row.preview(componentUpdate(info.kind, index, [&](double number) {
            const double step = scrubStep(info, number), inset = info.limits().open ? step : 0;
            const double moved = roundOffNoise(number + snapped(pixels * step, info.integral ? 1 : step / 10));
            return std::clamp(moved, info.limits().min + inset, info.limits().max - inset);
        }));
    };
    label.enableScrubbing(move, [&row] { row.commitPreview(); });
    QObject::connect(&row.document(), &Document::gestureCancelled, &label, &ScrubLabel::abandon);
}

NumberField* componentField(PropertyRow& row, int index) {
    const ValueKind kind = row.binding().info.kind;
    auto* field = new NumberField([&row, kind, index](double typed) {
        row.applyUpdate(componentUpdate(kind, index, [typed](double) { return typed; }));
    });
    row.onRefresh([&row, field, kind, index] {
        const auto part = [&](const Value& value) { return componentsOf(value, kind).values[index]; };
        const std::vector<Value>& values = row.binding().values;
        const bool differ = std::ranges::adjacent_find(values, std::not_equal_to(), part) != values.end();
        field->displayNumber(differ || row.binding().isUnset ? std::nullopt : std::optional(part(values.front())));
    });
    return field;
}

/// The fields of a vector, each after the letter that scrubs it, in lines of `perLine`.
QWidget* vectorFields(PropertyRow& row, int perLine) {
    const PropertyInfo& info = row.binding().info;
    const QString letters = info.kind == ValueKind::Vector4                  ? "XYWH"
                            : info.key == "size" || info.key == "resolution" ? "WHD"
                                                                             : "XYZ";
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins({});
    grid->setSpacing(2);
    for (int index = 0; index < componentCount(info.kind); ++index) {
        auto* letter = new ScrubLabel(letters[index]);
        letter->setAlignment(Qt::AlignCenter);
        letter->setFixedWidth(13);
        enableScrubbing(row, *letter, index);
        grid->addWidget(letter, index / perLine, index % perLine * 2);
        grid->addWidget(componentField(row, index), index / perLine, index % perLine * 2 + 1);
    }
    return holder;
}

} // namespace

void addNumberFields(PropertyRow& row) {
    const ValueKind kind = row.binding().info.kind;
    row.addField(kind == ValueKind::Number ? componentField(row, 0)
                                           : vectorFields(row, kind == ValueKind::Vector3 ? 3 : 2));
    if (kind == ValueKind::Number && row.label())
        enableScrubbing(row, *row.label(), 0);
}

void addAnchorFields(PropertyRow& row) {
    const std::array names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                           Tr::tr("Left"),        Tr::tr("Middle"), Tr::tr("Right"),
                           Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto* presets = new QWidget;
    auto* grid = new QGridLayout(presets);
    grid->setContentsMargins({});
    grid->setSpacing(1);
    for (int index = 0; index < 9; ++index) {
        const int line = index / 3, column = index % 3;
        const Value anchor = Vec2(column, 2 - line) / 2.;
        auto* button = new QToolButton;
        button->setProperty("raised", true);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setFixedSize(22, 16);
        button->setToolTip(names.at(index));
        const auto refresh = [&row, button, anchor] { button->setChecked(row.binding().allAre(anchor)); };
        QObject::connect(button, &QToolButton::clicked, &row, [&row, anchor, refresh] {
            row.set(anchor);
            refresh();
        });
        row.onRefresh(refresh);
        grid->addWidget(button, line, column);
    }
    row.addField(presets, 0);
    row.addField(vectorFields(row, 1));
}

} // namespace standee
