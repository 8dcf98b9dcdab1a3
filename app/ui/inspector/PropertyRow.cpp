#include "app/ui/inspector/PropertyRow.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/Fields.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include <QBoxLayout>

namespace standee {
namespace {

void addFields(PropertyRow& row) {
    const PropertyInfo& info = row.binding().info;
    if (info.role == Role::Mask)
        addMaskField(row);
    else if (info.role == Role::Anchor)
        addAnchorFields(row);
    else if (info.role == Role::Paragraph)
        addParagraphField(row);
    else if (info.kind == ValueKind::Choice || (info.role != Role::Plain && info.role != Role::Path))
        addChoiceField(row);
    else if (info.kind == ValueKind::Boolean)
        addFlagField(row);
    else if (info.kind == ValueKind::Color)
        addColorField(row);
    else if (info.kind == ValueKind::String)
        addTextField(row);
    else
        addNumberFields(row);
}

} // namespace

PropertyRow::PropertyRow(Document& document, Binding binding)
    : m_document(document), m_binding(std::move(binding)), m_layout(new QHBoxLayout(this)) {
    const PropertyInfo& info = m_binding.info;
    const bool isUsersOwn = m_binding.rename != nullptr;
    setObjectName(toQt(std::string(info.key)));
    setToolTip(plainTooltip(toQt(info.tooltip)));
    m_layout->setContentsMargins(8, 1, 2, 1);
    m_layout->setSpacing(3);

    QWidget* title = nullptr;
    if (isUsersOwn) {
        auto* name = new TextField([this](const QString& typed) {
            m_document.tryEdit(Tr::tr("Rename property"), [&](Transaction& transaction) {
                return m_binding.rename(transaction, typed.trimmed().toStdString());
            });
        });
        onRefresh([this, name] {
            name->display(toQt(m_binding.info.label));
            setObjectName("property:" + toQt(m_binding.info.label));
        });
        title = name;
    } else {
        title = m_label = new ScrubLabel(toQt(info.label));
        m_label->setWordWrap(true);
        m_label->setMinimumHeight(22);
    }
    // Measure 'x', because averageCharWidth() is twice as large in a Chinese or Korean font.
    title->setFixedWidth(fontMetrics().horizontalAdvance('x') * 13);
    m_layout->addWidget(title, 0, Qt::AlignTop);

    m_reset = iconButton(isUsersOwn ? "close" : "reset", isUsersOwn ? Tr::tr("Remove") : Tr::tr("Reset to the default"),
                         [this, isUsersOwn] {
                             const QString name = isUsersOwn ? Tr::tr("Remove %1") : Tr::tr("Reset %1");
                             if (m_binding.reset)
                                 m_document.tryEdit(name.arg(toQt(m_binding.info.label)), m_binding.reset);
                         });
    m_reset->setObjectName("reset");
    m_reset->setIconSize({13, 13});
    QSizePolicy keepsItsRoom = m_reset->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_reset->setSizePolicy(keepsItsRoom);
    addFields(*this);
    m_layout->addWidget(m_reset, 0, Qt::AlignTop);
    rebind(m_binding);
}

void PropertyRow::rebind(Binding binding) {
    m_binding = std::move(binding);
    m_reset->setVisible(m_binding.reset != nullptr);
    for (const auto& refresh : m_refreshers)
        refresh();
}

void PropertyRow::addField(QWidget* field, int stretch) {
    field->setAccessibleName(toQt(m_binding.info.label));
    m_layout->addWidget(field, stretch);
}

QString PropertyRow::editName() const {
    return Tr::tr("Set %1").arg(toQt(m_binding.info.label));
}

void PropertyRow::applyUpdate(const ValueUpdate& update, int mergeId) {
    m_document.tryEdit(
        editName(), [&](Transaction& transaction) { return m_binding.write(transaction, update); }, mergeId);
}

void PropertyRow::set(const Value& value, int mergeId) {
    const bool renamesAsset = m_binding.info.key == "id";
    applyUpdate([&value](const Value&) { return value; }, mergeId);
    if (renamesAsset && m_document.selectedAssets().empty() && m_document.selection().empty())
        m_document.selectParts({{std::get<std::string>(value)}});
}

void PropertyRow::preview(const ValueUpdate& update) {
    m_document.preview([&](Transaction& transaction) {
        if (!m_binding.write(transaction, update))
            transaction.rollBack();
    });
}

void PropertyRow::commitPreview() {
    m_document.commitGesture(editName());
}

} // namespace standee
