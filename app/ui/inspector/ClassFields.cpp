#include "app/ui/inspector/ClassFields.h"

#include "app/document/GameDataQueries.h"
#include "app/ui/classes/ReferencePicker.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/format/JsonText.h"

namespace standee {
namespace {

/// The row is gone by the time that the node is picked, because the selection changes meanwhile.
void pickFor(const PropertyRow& row, ReferencePicker& picker, const QString& field) {
    picker.start(field, [&document = row.document(), write = row.binding().write, field](const NodeReference& target) {
        document.tryEdit(Tr::tr("Set %1").arg(field), [&](Transaction& transaction) {
            return write(transaction, [&target](const Value&) { return target; });
        });
    });
}

/// Null unless all of the selected nodes point at the same one.
const NodeReference* targetOf(const PropertyRow& row) {
    const auto* target = std::get_if<NodeReference>(row.binding().common());
    return target && target->node != 0 ? target : nullptr;
}

} // namespace

void addReferenceField(PropertyRow& row, ReferencePicker& picker, const QString& field) {
    QToolButton* name = iconButton({}, {}, [&row, &picker, field] {
        if (const NodeReference* target = targetOf(row))
            picker.follow(NodeReference(*target));
        else
            pickFor(row, picker, field);
    });
    name->setObjectName("follow");
    name->setProperty("raised", true);
    name->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QToolButton* pick = iconButton("pick", Tr::tr("Picks the node by a click"),
                                   [&row, &picker, field] { pickFor(row, picker, field); });
    pick->setObjectName("pick");
    row.onRefresh([&row, name] {
        const NodeReference* target = targetOf(row);
        const QString text = target                   ? describeTarget(row.document(), *target)
                             : row.binding().common() ? Tr::tr("Pick…")
                                                      : QString(QChar(0x2014));
        name->setText(withoutMnemonic(text));
        name->setIcon(icon(target ? "link" : ""));
        name->setToolTip(target ? plainTooltip(Tr::tr("Goes to %1").arg(text)) : QString());
    });
    row.addField(name);
    row.addField(pick, 0);
}

void addListField(PropertyRow& row, ReferencePicker& picker) {
    QLabel* count = dimLabel();
    QToolButton* add = iconButton("add", Tr::tr("Adds an item"), [&row, &picker] {
        if (row.binding().info.kind == ValueKind::Reference)
            pickFor(row, picker, toQt(row.binding().info.label));
        else
            row.applyUpdate([](const Value& blank) { return blank; });
    });
    add->setObjectName("add-item");
    row.onRefresh([&row, count] {
        const auto* list = std::get_if<ValueList>(row.binding().common());
        count->setText(row.binding().common()
                           ? Tr::tr("%Ln item(s)", nullptr, list ? static_cast<int>(list->items.size()) : 0)
                           : QString(QChar(0x2014)));
    });
    row.addField(count);
    row.addField(add, 0);
}

void addJsonField(PropertyRow& row) {
    auto* field = new QLineEdit;
    field->setReadOnly(true);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    row.onRefresh([&row, field] {
        field->setText(row.binding().common() ? toQt(jsonText(*row.binding().common())) : QString(QChar(0x2014)));
        field->setCursorPosition(0);
    });
    row.addField(field);
}

} // namespace standee
