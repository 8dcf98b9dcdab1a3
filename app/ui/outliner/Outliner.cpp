#include "app/ui/outliner/Outliner.h"

#include "app/base/Tr.h"
#include "app/base/WaitCursor.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QDockWidget>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMouseEvent>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTreeView>

namespace standee {
namespace {

class OutlineTree : public QTreeView {
public:
    OutlineTree(Document& document, OutlineModel& model) : m_document(document), m_model(model) {
        setObjectName("outline");
        setModel(&model);
        setHeaderHidden(true);
        setUniformRowHeights(true);
        setIndentation(14);
        setSelectionMode(ExtendedSelection);
        setDragDropMode(InternalMove);
        setEditTriggers(NoEditTriggers);
        setExpandsOnDoubleClick(false);
        setAutoExpandDelay(600);
        setAutoScrollMargin(28);
        setContextMenuPolicy(Qt::CustomContextMenu);
        viewport()->setAttribute(Qt::WA_Hover);
        header()->setStretchLastSection(false);
        header()->setMinimumSectionSize(20);
        header()->setSectionResizeMode(OutlineModel::Name, QHeaderView::Stretch);
        for (const int column : {OutlineModel::Eye, OutlineModel::Lock}) {
            setColumnWidth(column, 22);
            setItemDelegateForColumn(column, new CentredIconDelegate(this));
        }
    }

protected:
    void mousePressEvent(QMouseEvent* event) override {
        if (!toggleHiddenOrLocked(*event))
            QTreeView::mousePressEvent(event);
    }
    void mouseDoubleClickEvent(QMouseEvent* event) override {
        if (!toggleHiddenOrLocked(*event))
            QTreeView::mouseDoubleClickEvent(event);
    }
    void paintEvent(QPaintEvent* event) override {
        QTreeView::paintEvent(event);
        paintEmptyHint(*this,
                       m_document.scene().nodeCount() == 0 ? Tr::tr("Drop an image on the scene, or use the Add menu.")
                       : m_document.scene().header().classes.empty() ? Tr::tr("No node has such a name.")
                                                                     : Tr::tr("No node has such a name and class."));
    }

private:
    /// A click on the eye or the lock leaves the selection as it is.
    bool toggleHiddenOrLocked(const QMouseEvent& event) {
        const QModelIndex index = indexAt(event.position().toPoint());
        if (index.column() <= OutlineModel::Name || m_model.isPage(index) || event.button() != Qt::LeftButton)
            return false;
        EditorVisibility visibility = m_document.visibility();
        auto& flagged = index.column() == OutlineModel::Eye ? visibility.hiddenNodes : visibility.lockedNodes;
        if (flagged.erase(m_model.idAt(index)) == 0)
            flagged.insert(m_model.idAt(index));
        m_document.setVisibility(visibility);
        return true;
    }

    Document& m_document;
    OutlineModel& m_model;
};

} // namespace

Outliner::Outliner(Workspace& workspace, Actions& actions)
    : m_document(workspace.document), m_search(searchField(Tr::tr("Search nodes"))), m_classes(new QComboBox),
      m_model(new OutlineModel(m_document, this)), m_tree(new OutlineTree(m_document, *m_model)) {
    m_search->setObjectName("outline-search");
    addClassFilter(actions);
    actions.divert(
        "select-all", [this] { return m_model->isFiltered() && isVisible(); },
        [this] { m_document.select(m_model->listedIds()); });
    auto* row = new QVBoxLayout;
    row->setSpacing(4);
    row->setContentsMargins(6, 0, 6, 0);
    row->addWidget(m_search);
    row->addWidget(m_classes);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_tree);

    connect(m_search, &QLineEdit::textChanged, this, [this] {
        const WaitCursor waiting(m_document.scene().nodeCount());
        reload();
    });
    connect(m_tree->selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::selectFromTree);
    connect(m_tree, &QTreeView::expanded, this, [this](const QModelIndex& at) {
        m_expanded.insert(m_model->keyAt(at));
        if (m_model->isPage(at) && !m_isSyncing) {
            const QScopedValueRollback syncing(m_isSyncing, true);
            m_tree->selectionModel()->select(selectedRows(), QItemSelectionModel::ClearAndSelect);
        }
    });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex& at) { m_expanded.erase(m_model->keyAt(at)); });
    connect(m_tree, &QTreeView::doubleClicked, this,
            [&workspace] { workspace.navigator.frame(workspace.document.topmostSelected()); });
    connect(m_tree, &QWidget::customContextMenuRequested, this, [this, &workspace](const QPoint& at) {
        Q_EMIT workspace.contextMenuRequested(m_tree->viewport()->mapToGlobal(at));
    });
    connect(&workspace, &Workspace::renameRequested, this, &Outliner::rename);
    workspace.onChange(this, [this](const Changes& changes) { refresh(changes); });
}

void Outliner::addClassFilter(Actions& actions) {
    m_classes->setObjectName("outline-classes");
    m_classes->setToolTip(Tr::tr("Lists only the nodes of one class"));
    m_classes->setFocusPolicy(Qt::TabFocus);
    m_classes->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_classes->hide();
    connect(m_classes, &QComboBox::activated, this, [this] {
        reload();
        focusSceneView(m_classes);
    });
    actions.add(actions.menu("classes"), {.id = "filter-by-class",
                                          .text = Tr::tr("Filter the &Outliner by Class…"),
                                          .icon = "search",
                                          .run =
                                              [this] {
                                                  revealPanel(*this);
                                                  m_classes->showPopup();
                                              },
                                          .enabled = [this] { return !m_document.scene().header().classes.empty(); }});
}

void Outliner::listClasses() {
    const std::string before = filteredClass();
    m_classes->clear();
    m_classes->addItem(icon("class-tag"), Tr::tr("All nodes"));
    for (const ClassDefinition& each : m_document.scene().header().classes) {
        m_classes->addItem(iconOf(each), toQt(each.name));
        if (each.name == before)
            m_classes->setCurrentIndex(m_classes->count() - 1);
    }
    m_classes->setVisible(m_classes->count() > 1);
    m_isStale = m_isStale || filteredClass() != before;
}

std::string Outliner::filteredClass() const {
    return m_classes->currentIndex() > 0 ? m_classes->currentText().toStdString() : "";
}

void Outliner::refresh(const Changes& changes) {
    if (changes.replaced) {
        m_expanded.clear();
        m_search->clear();
    }
    if (changes.header)
        listClasses();
    const bool isFiltered = !m_search->text().isEmpty() || !filteredClass().empty();
    m_isStale = m_isStale || changes.structure || (changes.nodes && isFiltered);
    if (m_isStale && !m_document.isInGesture())
        reload();
    else if (changes.selection)
        showSelection();
    if (changes.visibility && m_document.openInstance() != 0)
        m_tree->expand(m_model->indexOf(m_document.openInstance()));
    m_tree->viewport()->update();
}

void Outliner::reload() {
    const QScopedValueRollback syncing(m_isSyncing, true);
    const int scrolled = m_tree->verticalScrollBar()->value();
    m_isStale = false;
    m_model->reload(m_search->text().trimmed(), filteredClass());
    for (const OutlineModel::Key& key : std::set(m_expanded))
        m_tree->expand(m_model->indexOf(key));
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);
    showSelection();
}

bool Outliner::isShown(const QModelIndex& index) const {
    const QModelIndex holder = index.parent();
    return index.isValid() && (!m_model->isPage(holder) || m_expanded.contains(m_model->keyAt(holder)));
}

QItemSelection Outliner::selectedRows() const {
    std::vector<QModelIndex> rows;
    for (const NodeId id : m_document.selection().ids())
        if (const QModelIndex index = m_model->indexOf(id); isShown(index))
            rows.push_back(index);
    std::ranges::sort(rows, {}, [](const QModelIndex& index) { return std::pair(index.parent(), index.row()); });
    QItemSelection runs;
    for (const QModelIndex& index : rows)
        if (!runs.empty() && runs.back().parent() == index.parent() && runs.back().bottom() + 1 == index.row())
            runs.back() = {runs.back().topLeft(), index.siblingAtColumn(OutlineModel::Lock)};
        else
            runs.append({index, index.siblingAtColumn(OutlineModel::Lock)});
    return runs;
}

void Outliner::showSelection() {
    const QScopedValueRollback syncing(m_isSyncing, true);
    QItemSelectionModel& shown = *m_tree->selectionModel();
    const QModelIndex active = m_model->indexOf(m_document.selection().active());
    // Leave an equal selection untouched, because resetting it would lose the anchor for Shift+click.
    if (m_tree->hasFocus() && shown.selection() == selectedRows())
        return;
    // Collapse the other pages, or picking many nodes in turn would leave every page open.
    if (active.isValid() && !isShown(active))
        for (const OutlineModel::Key& key : std::set(m_expanded))
            if (key.page >= 0)
                m_tree->collapse(m_model->indexOf(key));
    if (active.isValid()) {
        shown.setCurrentIndex(active, QItemSelectionModel::NoUpdate);
        m_tree->scrollTo(active);
    }
    shown.select(selectedRows(), QItemSelectionModel::ClearAndSelect);
}

void Outliner::selectFromTree() {
    if (m_isSyncing)
        return;
    NodeIds ids;
    if (QGuiApplication::keyboardModifiers().testFlag(Qt::ControlModifier))
        std::ranges::copy_if(m_document.selection().ids(), std::back_inserter(ids),
                             [this](NodeId id) { return !isShown(m_model->indexOf(id)); });
    for (const QItemSelectionRange& run : m_tree->selectionModel()->selection())
        for (int row = run.top(); row <= run.bottom(); ++row)
            ids.push_back(m_model->idAt(m_model->index(row, OutlineModel::Name, run.parent())));
    m_document.select(ids);
}

void Outliner::rename() {
    revealPanel(*this);
    if (!m_model->indexOf(m_document.selection().active()).isValid()) {
        m_classes->setCurrentIndex(0);
        m_search->clear();
        reload();
    }
    const QModelIndex index = m_model->indexOf(m_document.selection().active());
    m_tree->scrollTo(index);
    m_tree->edit(index);
}

} // namespace standee
