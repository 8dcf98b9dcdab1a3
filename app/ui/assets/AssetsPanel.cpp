#include "app/ui/assets/AssetsPanel.h"

#include "app/document/SelectionQueries.h"
#include "app/ui/assets/AssetActions.h"
#include "app/ui/assets/AssetList.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include <QBoxLayout>
#include <QScopedValueRollback>

namespace standee {

AssetsPanel::AssetsPanel(Workspace& workspace, Actions& actions)
    : m_workspace(workspace), m_search(searchField(Tr::tr("Search assets"))),
      m_back(iconButton("up", Tr::tr("Back to all assets"), [this] { openSheet({}); })),
      m_users(iconButton("select", Tr::tr("Selects the nodes that show it"),
                         [&actions] { actions["select-users"]->trigger(); })),
      m_list(new AssetList(workspace.document)) {
    Document& document = workspace.document;
    actions.add(actions.menu("assets"),
                {.id = "show-frames",
                 .text = Tr::tr("Show &Frames"),
                 .icon = "sheet",
                 .tip = Tr::tr("Lists the sheet's clips and frames in Assets, to drag or paint with."),
                 .run = [this, &document] { openSheet(m_openSheet.empty() ? selectedImage(document)->id : ""); },
                 .enabled =
                     [this, &document] {
                         return !m_openSheet.empty() ||
                                (selectedImage(document) && !selectedImage(document)->frames.empty());
                     },
                 .checked = [this] { return !m_openSheet.empty(); }});
    addAssetActions(actions, workspace, [this](const std::string& id) { openSheet(id); });
    buildLayout(actions);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        m_list->scrollToTop();
        fill();
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, &document] {
        if (!m_isSyncing)
            document.selectParts(m_list->selectedParts());
    });
    // Clicking the only visible selected thumbnail deselects those that the search hides.
    connect(m_list, &QListView::clicked, this, [this, &document] { document.selectParts(m_list->selectedParts()); });
    connect(m_list, &QListView::pressed, this, [this] { focusSceneView(m_list); });
    connect(m_list, &QListView::doubleClicked, this, [this, &actions, &document](const QModelIndex& index) {
        const AssetPart part = m_list->partAt(index);
        if (const Asset* asset = document.scene().header().asset(part.asset);
            asset && part.isWhole() && asset->frames.size() > 1)
            openSheet(part.asset);
        else
            actions["add-assets"]->trigger();
    });
    connect(m_list, &QWidget::customContextMenuRequested, this, [this, &actions](const QPoint& at) {
        if (m_list->hasPartAt(at))
            Q_EMIT m_workspace.contextMenuRequested(m_list->viewport()->mapToGlobal(at));
        else
            actions.popUp({"import", "import-folder", "", "relink", "remove-unused"},
                          m_list->viewport()->mapToGlobal(at));
    });
    workspace.onChange(this, [this, &document](const Changes& changes) {
        const auto isOutside = [this](const AssetPart& part) { return part.asset != m_openSheet; };
        // An asset that was just imported is selected, so leave the open sheet to show it.
        const bool leavesSheet =
            !m_openSheet.empty() && (changes.replaced || std::ranges::any_of(document.selectedParts(), isOutside));
        if (leavesSheet)
            m_openSheet.clear();
        // A prefab's thumbnail depends on the header, which changes at every step of a drag in an open prefab.
        m_isStale = m_isStale || changes.header;
        if (changes.assets || leavesSheet || (m_isStale && !document.isInGesture()))
            fill();
        else if (changes.selection)
            showSelection();
        if (changes.assets && changes.selection && m_list->selectedParts().size() < document.selectedParts().size())
            m_search->clear();
        if (changes.selection || (changes.nodes && !document.isInGesture()))
            showUsers();
    });
}

void AssetsPanel::buildLayout(const Actions& actions) {
    m_search->setObjectName("asset-search");
    // The list takes no focus, and the next key is meant for a tool.
    connect(m_list, &QAbstractItemView::pressed, this, [this] {
        if (m_search->hasFocus())
            focusSceneView(m_search);
    });
    m_list->setObjectName("asset-list");
    m_list->setDragDropMode(QListView::DragOnly);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_back->setObjectName("all-assets");
    m_users->setObjectName("asset-users");
    for (QToolButton* button : {m_back, m_users}) {
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }
    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 0, 4, 0);
    top->addWidget(m_search);
    top->addWidget(actionButton(actions["import"]));
    auto* bottom = new QHBoxLayout;
    bottom->setContentsMargins(4, 0, 4, 3);
    bottom->setSpacing(0);
    bottom->addWidget(m_users, 1);
    for (const char* id : {"show-frames", "slice", "edit-clips", "relink"})
        bottom->addWidget(actionButton(actions[id]));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_back);
    column->addWidget(m_list);
    column->addLayout(bottom);
}

void AssetsPanel::changeEvent(QEvent* event) {
    // The badges are in the theme's colours.
    if (event->type() == QEvent::PaletteChange)
        fill();
}

void AssetsPanel::openSheet(const std::string& id) {
    const std::string left = std::exchange(m_openSheet, id);
    // Clearing the selection first forces a change signal, which refreshes the actions.
    m_workspace.document.selectParts({});
    if (const AssetPart whole{id.empty() ? left : id}; whole.isIn(m_workspace.document.scene().header()))
        m_workspace.document.selectParts({whole});
    m_search->clear();
    m_list->scrollToTop();
    fill();
}

AssetParts AssetsPanel::listedParts() const {
    const QString words = m_search->text().trimmed();
    AssetParts parts, within;
    for (const auto& asset : m_workspace.document.authored().header().assets) {
        if (asset->label || (!m_openSheet.empty() && asset->id != m_openSheet))
            continue;
        if (m_openSheet.empty())
            parts.push_back({asset->id});
        if (!m_openSheet.empty() || !words.isEmpty())
            std::ranges::move(partsOf(*asset), std::back_inserter(within));
    }
    parts.insert(parts.end(), within.begin(), within.end());
    std::erase_if(parts,
                  [&words](const AssetPart& part) { return !toQt(part.name()).contains(words, Qt::CaseInsensitive); });
    return parts;
}

void AssetsPanel::fill() {
    m_isStale = false;
    if (const Asset* sheet = m_workspace.document.scene().header().asset(m_openSheet); !sheet || sheet->frames.empty())
        m_openSheet.clear();
    m_back->setText(withoutMnemonic(toQt(m_openSheet)));
    m_back->setHidden(m_openSheet.empty());
    const QScopedValueRollback syncing(m_isSyncing, true);
    const Document& document = m_workspace.document;
    if (!m_search->text().isEmpty())
        m_list->display(listedParts(), Tr::tr("No asset, frame or clip has that in its name."));
    else
        m_list->displayFolders(groupByFolder(listedParts(), document.authored().header(), document.assetFolder()),
                               Tr::tr("Drop images, sprite sheets, models or a folder here, or choose File → Import."));
    showSelection();
}

void AssetsPanel::showSelection() {
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_list->selectParts(m_workspace.document.selectedParts());
}

void AssetsPanel::showUsers() {
    const Document& document = m_workspace.document;
    const bool any = !document.selectedParts().empty();
    const auto count = any ? static_cast<int>(usersOf(document.scene(), document.selectedParts()).size()) : 0;
    m_users->setText(!any ? QString() : count == 0 ? Tr::tr("Not used") : Tr::tr("Used %Ln time(s)", nullptr, count));
    m_users->setToolButtonStyle(any ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonTextOnly);
    m_users->setEnabled(count > 0);
}

} // namespace standee
