#include "app/ui/inspector/Inspector.h"

#include "app/base/Tr.h"
#include "app/commands/AssetShapes.h"
#include "app/commands/HealthBars.h"
#include "app/document/PartQueries.h"
#include "app/document/SelectionQueries.h"
#include "app/ui/inspector/ClassBindings.h"
#include "app/ui/inspector/OverrideList.h"
#include "app/ui/inspector/PropertyRow.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/SceneConventions.h"
#include "core/prefab/PrefabFiles.h"
#include "core/property/Tables.h"
#include "core/scene/Kinds.h"
#include <QApplication>
#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTimer>

namespace standee {
namespace {

QString headingOf(const Document& document) {
    if (const auto count = static_cast<int>(document.selectedAssets().size()); count > 0)
        return Tr::tr("%Ln asset(s)", nullptr, count);
    if (document.selection().size() > 1)
        return Tr::tr("%Ln node(s)", nullptr, static_cast<int>(document.selection().size()));
    const BakedScene& scene = document.scene();
    if (const Node* node = scene.find(document.selection().active())) {
        QString kind = toQt(nodeTypes().at(static_cast<size_t>(node->type())).label);
        const Slot slot = scene.slotOf(node->id), maker = scene.makerOf(slot);
        if (maker == noSlot)
            return kind;
        return (isClosedPart(document, slot) ? Tr::tr("%1, a part of %2. Changes apply to this copy alone.")
                                             : Tr::tr("%1, in the prefab %2. Changes apply to every copy."))
            .arg(kind, toQt(scene[maker].asset()));
    }
    return Tr::tr("The scene. Select a node to edit it here.");
}

/// Why the selection's asset could not be loaded. Empty if it was.
QString assetErrorOf(const Document& document) {
    const BakedScene& scene = document.scene();
    const Asset* asset = currentAsset(document);
    if (!asset)
        return {};
    const bool mayBeBrokenPrefab =
        asset->type == AssetType::Prefab &&
        (document.selection().empty() || hasPlaceholder(scene, scene.slotOf(document.selection().active())));
    const std::optional<Text> cause =
        mayBeBrokenPrefab ? whyPrefabIsBroken(scene, asset->id) : document.assets().whyUnreadable(asset->id);
    return cause ? toQt(*cause) : QString();
}

QWidget* errorCard(const QString& fault) {
    auto* mark = new QLabel;
    mark->setPixmap(icon("warning").pixmap(16));
    auto* text = new QLabel(fault);
    text->setObjectName("asset-fault");
    text->setTextFormat(Qt::PlainText);
    text->setWordWrap(true);
    // A long path has no place to break, and must not widen the panel.
    text->setMinimumWidth(1);
    text->setToolTip(plainTooltip(fault));
    auto* card = new QWidget;
    auto* row = new QHBoxLayout(card);
    row->setContentsMargins(8, 0, 8, 6);
    row->addWidget(mark, 0, Qt::AlignTop);
    row->addWidget(text, 1);
    return card;
}

/// The ids of the actions that people most often want next.
QStringList quickActionsFor(const Document& document) {
    if (!assetErrorOf(document).isEmpty())
        return {"relink", "replace-asset"};
    const Asset* asset = currentAsset(document);
    const bool isLinkedMap =
        asset && !whyReadOnly(document.scene().header(), document.assetFolder(), asset->id).empty();
    if (asset && asset->type == AssetType::Prefab && document.selection().empty())
        return isLinkedMap ? QStringList{"stamp"} : QStringList{"stamp", "scatter", "edit-prefab"};
    if (!document.selectedAssets().empty())
        return selectedImage(document) ? QStringList{"stamp", "scatter", "use-as-ground"}
                                       : QStringList{"stamp", "scatter"};
    const SceneTree& scene = document.scene();
    const Node* node = scene.find(document.selection().active());
    if (node && isClosedPart(document, scene.slotOf(node->id)))
        return {"revert-overrides", "apply-overrides"};
    if (node && document.selection().size() > 1 && !node->as<Instance>())
        return {"make-prefab", "add-health-bar"};
    if (!node || characterOf(scene, node->id) != node->id || hudCameraAbove(scene, scene.slotOf(node->id)) != noSlot)
        return {};
    const auto forCharacter = [] { return QStringList{"add-health-bar", "add-name-plate"}; };
    const bool isOnGroundLayer = scene.layerOf(scene.slotOf(node->id)) == groundLayer(scene);
    return visitKind(
        *node, [&](const Group&) { return forCharacter(); },
        [isLinkedMap](const Instance&) {
            return isLinkedMap ? QStringList{"unpack"} : QStringList{"edit-prefab", "unpack"};
        },
        [&](const Sprite&) {
            return isOnGroundLayer ? QStringList{"stand-up"} : QStringList{"lay-flat"} + forCharacter();
        },
        [&](const Model&) { return forCharacter(); },
        [](const Camera& camera) {
            return camera.isHud() ? QStringList{"look-through"} : QStringList{"look-through", "move-camera-here"};
        },
        [](const Terrain&) { return QStringList{}; },
        [](const Path&) {
            return QStringList{"continue-path", "reverse-path"};
        },
        [](const Lamp&) { return QStringList{}; }, [](const CollisionShape&) { return QStringList{}; },
        [](const TextBlock&) { return QStringList{}; });
}

/// The ids of the actions on the shape of the selection's asset.
QStringList shapeActionsFor(const Document& document) {
    QStringList ids;
    if (!selectedShapeHolders(document).empty())
        ids << "edit-shape"
            << "remove-shape";
    else if (canFitShapes(document))
        ids << "fit-shape";
    if (ids.size() == 1 && !selectedTiles(document).empty())
        ids << "solid-tiles";
    return ids;
}

QLayout* buttonRow(const Actions& actions, const QStringList& ids) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 5);
    row->setSpacing(4);
    for (const QString& id : ids) {
        QToolButton* button = actionButton(actions[id], true);
        button->setMinimumWidth(30);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        row->addWidget(button);
    }
    row->addStretch();
    return row;
}

QStringList layoutKeyOf(const Document& document, const std::vector<BindingGroup>& groups) {
    QStringList layoutKey = quickActionsFor(document) << shapeActionsFor(document) << assetErrorOf(document)
                                                      << QString::number(document.selection().empty() ? 0 : 1);
    for (const OverrideEntry& entry : overrideEntriesOf(document))
        layoutKey << entry.text << QString::number(entry.part) << QString::number(document.selection().active());
    for (const BindingGroup& group : groups) {
        layoutKey.append(group.title);
        for (const Binding& binding : group.bindings) {
            layoutKey << toQt(std::string(binding.info.key)) << QString::number(static_cast<int>(binding.info.kind))
                      << binding.name << binding.layoutKey;
            if (binding.info.role == Role::Mask)
                for (const Layer& layer : document.authored().header().layers)
                    layoutKey << toQt(layer.name) << QString::number(layer.id);
        }
    }
    return layoutKey;
}

} // namespace

Inspector::Inspector(Workspace& workspace, Actions& actions, ReferencePicker& picker)
    : m_document(workspace.document), m_actions(actions), m_picker(picker) {
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(300);
    QMenu* menu = actions.addMenu("add-property", Tr::tr("&Property"), actions.menu("add"), "add");
    const auto addKind = [&](const char* id, const QString& text, const UserProperty::Value& value) {
        const auto add = [this, value] {
            m_document.edit(Tr::tr("Add property"), [&](Transaction& transaction) {
                addUserProperty(transaction, m_document.selection().ids(), value);
            });
            QTimer::singleShot(20, this, [this] {
                ensureWidgetVisible(m_rows.back());
                if (auto* name = m_rows.back()->findChild<QLineEdit*>()) {
                    name->setFocus();
                    name->selectAll();
                }
            });
        };
        actions.add(
            menu, {.id = id, .text = text, .run = add, .enabled = [this] { return !m_document.selection().empty(); }});
    };
    addKind("add-text-property", Tr::tr("Text"), std::string());
    addKind("add-number-property", Tr::tr("Number"), 0.);
    addKind("add-flag-property", Tr::tr("On or Off"), true);
    workspace.onChange(this, [this](const Changes& changes) { refresh(changes); });
    connect(
        &workspace, &Workspace::textEditRequested, this,
        [this] {
            if (auto* text = findChild<QPlainTextEdit*>()) {
                ensureWidgetVisible(text);
                text->setFocus();
                text->selectAll();
            }
        },
        Qt::QueuedConnection);
    connect(&workspace, &Workspace::sunDialRequested, this, &Inspector::showSunDial, Qt::QueuedConnection);
}

void Inspector::showSunDial() {
    revealPanel(*this);
    m_collapsed.remove(Tr::tr("Sun"));
    m_layoutKey.clear();
    refresh({});
    if (auto* dial = findChild<QWidget*>("sun-dial")) {
        ensureWidgetVisible(dial, 0, height() / 2);
        dial->setFocus();
    }
}

void Inspector::refresh(const Changes& changes) {
    constexpr size_t maxLiveUpdated = 1000;
    const bool isDragging = m_document.isInGesture() && !changes.selection;
    if (isDragging && m_document.selection().size() > maxLiveUpdated)
        return;
    // Commit any text being typed now, because it belongs to the previous selection.
    if (QWidget* focused = QApplication::focusWidget(); changes.selection && isAncestorOf(focused))
        focusSceneView(focused);
    std::vector<BindingGroup> groups = bindingsOf(m_document);
    if (BindingGroup fields = bindClass(m_document, m_actions, m_picker); !fields.bindings.empty()) {
        groups.front().title = Tr::tr("Node");
        groups.insert(groups.begin(), std::move(fields));
    }
    if (const QStringList layoutKey = layoutKeyOf(m_document, groups); layoutKey == m_layoutKey) {
        auto row = m_rows.begin();
        for (BindingGroup& group : groups)
            for (Binding& binding : group.bindings)
                (*row++)->rebind(std::move(binding));
    } else if (!isDragging) {
        m_layoutKey = layoutKey;
        const int scrolled = changes.selection ? 0 : verticalScrollBar()->value();
        rebuild(groups);
        verticalScrollBar()->setValue(scrolled);
    }
    m_heading->setText(headingOf(m_document));
}

void Inspector::rebuild(const std::vector<BindingGroup>& groups) {
    if (QWidget* focused = QApplication::focusWidget(); isAncestorOf(focused))
        focusSceneView(focused);
    m_rows.clear();
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 8);
    column->setSpacing(0);
    m_heading = dimLabel();
    m_heading->setContentsMargins(8, 0, 8, 4);
    m_heading->setWordWrap(true);
    column->addWidget(m_heading);
    if (const QString fault = assetErrorOf(m_document); !fault.isEmpty())
        column->addWidget(errorCard(fault));
    column->addLayout(buttonRow(m_actions, quickActionsFor(m_document)));
    if (const QStringList ids = shapeActionsFor(m_document); !ids.empty())
        column->addLayout(buttonRow(m_actions, ids));
    const std::vector<OverrideEntry> overrides = overrideEntriesOf(m_document);
    for (const BindingGroup& group : groups) {
        addGroup(*column, group);
        if (&group == &groups.front() && !overrides.empty()) {
            auto* body = new QWidget;
            auto* rows = new QVBoxLayout(body);
            rows->setContentsMargins({});
            rows->addWidget(overrideList(m_document, overrides));
            rows->addLayout(buttonRow(m_actions, {"revert-overrides", "apply-overrides"}));
            addSection(*column, Tr::tr("Overrides"), body);
        }
    }
    if (!m_document.selection().empty()) {
        QToolButton* add = iconButton("add", Tr::tr("Adds a property of your own, which the game can read."), [] {});
        add->setObjectName("add-property");
        add->setText(Tr::tr("Add Property"));
        add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        add->setMenu(m_actions.menu("add-property"));
        add->setPopupMode(QToolButton::InstantPopup);
        column->addWidget(add, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    setWidget(page);
}

void Inspector::addGroup(QVBoxLayout& column, const BindingGroup& group) {
    auto* body = new QWidget;
    auto* rows = new QVBoxLayout(body);
    rows->setContentsMargins(0, 3, 0, 0);
    rows->setSpacing(0);
    if (!group.actions.empty())
        rows->addLayout(buttonRow(m_actions, group.actions));
    for (const Binding& binding : group.bindings)
        rows->addWidget(m_rows.emplace_back(new PropertyRow(m_document, binding)));
    if (group.title.isEmpty())
        column.addWidget(body);
    else
        addSection(column, group.title, body);
}

void Inspector::addSection(QVBoxLayout& column, const QString& title, QWidget* body) {
    auto* heading = new QToolButton;
    heading->setText(withoutMnemonic(title));
    heading->setToolTip(Tr::tr("Collapses or expands this section"));
    heading->setProperty("heading", true);
    heading->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    heading->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    heading->setFocusPolicy(Qt::NoFocus);
    column.addWidget(heading);
    column.addWidget(body);
    const auto showCollapsed = [this, heading, body, title] {
        body->setHidden(m_collapsed.contains(title));
        heading->setIcon(icon(m_collapsed.contains(title) ? "chevron-right" : "chevron-down"));
    };
    connect(heading, &QToolButton::clicked, this, [this, showCollapsed, title] {
        if (!m_collapsed.remove(title))
            m_collapsed.insert(title);
        showCollapsed();
    });
    showCollapsed();
}

} // namespace standee
