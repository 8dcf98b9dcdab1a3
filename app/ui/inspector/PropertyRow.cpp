#include "app/ui/inspector/PropertyRow.h"

#include "app/base/Tr.h"
#include "app/commands/Prefabs.h"
#include "app/document/DisplayName.h"
#include "app/ui/widgets/Fields.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "core/assets/ModelTint.h"
#include <QBoxLayout>
#include <QMenu>
#include <QPainter>

namespace standee {
namespace {

void addFields(PropertyRow& row) {
    const PropertyInfo& info = row.binding().info;
    if (row.binding().addControls)
        row.binding().addControls(row);
    else if (info.role == Role::Mask)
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
    : m_document(document), m_binding(std::move(binding)), m_layout(new QHBoxLayout) {
    const PropertyInfo& info = m_binding.info;
    const bool isUsersOwn = m_binding.rename != nullptr;
    const bool isRemovable = isUsersOwn || m_binding.isListItem;
    setObjectName(info.key.empty() ? m_binding.name : toQt(std::string(info.key)));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(m_layout);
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
        if (m_binding.isListItem)
            m_label->setIndent(12);
    }
    // Measure 'x', because averageCharWidth() is twice as large in a Chinese or Korean font.
    title->setFixedWidth(fontMetrics().horizontalAdvance('x') * 13);
    m_layout->addWidget(title, 0, Qt::AlignTop);

    m_reset = iconButton(isRemovable ? "close" : "reset",
                         isRemovable ? Tr::tr("Remove") : Tr::tr("Reset to the default"), [this] { resetValue(); });
    m_reset->setObjectName("reset");
    m_reset->setIconSize({13, 13});
    m_override = iconButton("prefab", Tr::tr("This copy overrides the prefab. Click to revert or apply."),
                            [this] { showOverrideMenu(); });
    m_override->setObjectName("override");
    m_override->setIconSize(m_reset->iconSize());
    addFields(*this);
    if (m_binding.isListItem)
        addMoveButton();
    m_layout->addWidget(m_reset, 0, Qt::AlignTop);
    m_layout->addWidget(m_override, 0, Qt::AlignTop);
    rebind(m_binding);
}

void PropertyRow::rebind(Binding binding) {
    m_binding = std::move(binding);
    const bool isOverridden = !m_binding.overriddenKey.empty();
    QSizePolicy resetPolicy = m_reset->sizePolicy();
    resetPolicy.setRetainSizeWhenHidden(!isOverridden);
    m_reset->setSizePolicy(resetPolicy);
    m_reset->setVisible(m_binding.reset != nullptr && !isOverridden);
    m_override->setVisible(isOverridden);
    showFault();
    update();
    for (const auto& refresh : m_refreshers)
        refresh();
}

void PropertyRow::addMoveButton() {
    QToolButton* button = iconButton("chevron-up", Tr::tr("Move up"), [this] {
        m_document.tryEdit(Tr::tr("Move %1").arg(toQt(m_binding.info.label)), m_binding.moveUp);
    });
    button->setObjectName("move-up");
    button->setIconSize(m_reset->iconSize());
    button->setEnabled(m_binding.moveUp != nullptr);
    m_layout->addWidget(button, 0, Qt::AlignTop);
}

void PropertyRow::showFault() {
    if (!m_fault && !m_binding.fault.isEmpty()) {
        m_fault = new QLabel;
        m_fault->setObjectName("fault");
        m_fault->setTextFormat(Qt::PlainText);
        m_fault->setWordWrap(true);
        m_fault->setMinimumWidth(1);
        m_fault->setContentsMargins(8, 0, 8, 3);
        layout()->addWidget(m_fault);
    }
    if (!m_fault)
        return;
    m_fault->setText(m_binding.fault);
    m_fault->setVisible(!m_binding.fault.isEmpty());
}

void PropertyRow::paintEvent(QPaintEvent* /*event*/) {
    constexpr QColor faultColor(0xf2, 0x55, 0x5a);
    if (m_binding.overriddenKey.empty() && m_binding.fault.isEmpty())
        return;
    QPainter painter(this);
    QColor wash = m_binding.fault.isEmpty() ? themeColors().accent : faultColor;
    painter.fillRect(0, 0, 3, height(), wash);
    wash.setAlpha(36);
    painter.fillRect(rect(), wash);
}

void PropertyRow::resetValue() {
    const QString name = m_binding.rename || m_binding.isListItem ? Tr::tr("Remove %1") : Tr::tr("Reset %1");
    if (m_binding.reset)
        m_document.tryEdit(name.arg(toQt(m_binding.info.label)), m_binding.reset);
}

void PropertyRow::showOverrideMenu() {
    auto* menu = new QMenu(this);
    menu->setObjectName("override-menu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& iconName, const QString& text, OverrideFate fate) {
        connect(menu->addAction(icon(iconName), text), &QAction::triggered, this, [this, fate] {
            if (!m_binding.overriddenKey.empty())
                resolveOverrides(m_document, fate, m_document.selection().ids(), m_binding.overriddenKey);
        });
    };
    add("reset", Tr::tr("Revert"), OverrideFate::Revert);
    add("apply", Tr::tr("Apply to Prefab"), OverrideFate::Apply);
    if (m_binding.reset)
        connect(menu->addAction(m_reset->toolTip()), &QAction::triggered, this, &PropertyRow::resetValue);
    menu->popup(m_override->mapToGlobal(m_override->rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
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
    const bool renamesAsset = m_binding.info.key == "id", setsTint = m_binding.info.key == "tint";
    applyUpdate([&value](const Value&) { return value; }, mergeId);
    const Node* active = m_document.scene().find(m_document.selection().active());
    if (const auto* model = setsTint && active ? active->as<Model>() : nullptr)
        if (const Text cause = whyTintAlphaIsIdle(*model, m_document.assets()); !cause.empty())
            m_document.notify(Tr::tr("%1: %2").arg(displayName(*active), toQt(cause)));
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
