#include "app/ui/levels/LevelsPanel.h"

#include "app/document/LevelEdits.h"
#include "app/document/OpenProject.h"
#include "app/ui/levels/LevelTabs.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QBoxLayout>
#include <QDir>
#include <QKeyEvent>
#include <QListWidget>
#include <QScrollBar>

namespace standee {
namespace {

constexpr int levelRowHeight = LevelThumbnails::size.height() + 4;

/// Edits a level's name, which is its row's text without the mark of unsaved changes.
class LevelNameDelegate : public QStyledItemDelegate {
public:
    LevelNameDelegate(Document& document, QObject* parent) : QStyledItemDelegate(parent), m_document(document) {}

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        // A thumbnail that arrives during the typing calls this again.
        if (auto& field = dynamic_cast<QLineEdit&>(*editor); !field.isVisible())
            field.setText(toQt(levelOf(index).file.stem()));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override {
        renameLevel(m_document, levelOf(index), dynamic_cast<QLineEdit&>(*editor).text());
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override {
        QStyledItemDelegate::updateEditorGeometry(editor, option, index);
        const int margin = (option.rect.height() - editor->sizeHint().height()) / 2;
        editor->setGeometry(
            QRect(editor->geometry().topLeft(), option.rect.bottomRight()).adjusted(0, margin, -4, -margin));
    }

private:
    Level& levelOf(const QModelIndex& index) const {
        const std::vector<Level*>& listed = m_document.project().listed;
        return index.row() < std::ssize(listed) ? *listed[static_cast<size_t>(index.row())] : m_document.level();
    }

    Document& m_document;
};

} // namespace

LevelsPanel::LevelsPanel(Workspace& workspace, Actions& actions)
    : m_document(workspace.document), m_actions(actions), m_list(new QListWidget),
      m_thumbnails(
          workspace.document, *this,
          [this](int row) { return m_list->visualItemRect(m_list->item(row)).intersects(m_list->viewport()->rect()); },
          [this] { fill(); }) {
    addListActions();
    addTabActions();
    m_list->setObjectName("level-list");
    m_list->setIconSize(LevelThumbnails::size);
    m_list->setItemDelegate(new LevelNameDelegate(m_document, this));
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->setFocusPolicy(Qt::ClickFocus);
    m_list->installEventFilter(this);

    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(4, 0, 4, 2);
    buttons->setSpacing(1);
    for (const char* id : {"add-level", "duplicate-level", "rename-level", "remove-level"}) {
        QToolButton* button = actionButton(actions[id]);
        button->setObjectName(QString(id) + "-button");
        buttons->addWidget(button);
    }
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list);
    column->addLayout(buttons);

    connect(m_list, &QListWidget::currentRowChanged, this, [this](int row) {
        const std::vector<Level*>& listed = m_document.project().listed;
        if (row < 0 || row >= std::ssize(listed))
            return;
        Level& level = *listed[static_cast<size_t>(row)];
        m_chosenUnreadable = level.scene ? std::filesystem::path() : level.file;
        m_document.showLevel(level);
    });
    const auto drawThumbnails = [this] { m_thumbnails.schedule(); };
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, drawThumbnails);
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this, drawThumbnails);
    connect(m_list, &QWidget::customContextMenuRequested, this, [this](const QPoint& at) {
        m_actions.popUp({"add-level", "duplicate-level", "rename-level", "", "remove-level"},
                        m_list->viewport()->mapToGlobal(at));
    });
    connect(&m_document, &Document::levelShown, this, [this] {
        m_chosenUnreadable.clear();
        fill();
    });
    connect(&m_document, &Document::fileChanged, this, &LevelsPanel::fill);
    connect(&m_document, &Document::historyChanged, this, &LevelsPanel::fill);
}

QSize LevelsPanel::sizeHint() const {
    constexpr int buttonsAndTitle = 56;
    const auto rows = static_cast<int>(std::clamp<size_t>(m_document.project().listed.size(), 2, 3));
    return {200, rows * levelRowHeight + buttonsAndTitle};
}

bool LevelsPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (!key || key->key() != Qt::Key_F2 || !m_list->hasFocus())
        return false;
    if (event->type() == QEvent::KeyPress)
        m_actions["rename-level"]->trigger();
    event->accept();
    return true;
}

void LevelsPanel::showEvent(QShowEvent* /*event*/) {
    m_thumbnails.schedule();
}

void LevelsPanel::addListActions() {
    QMenu* menu = m_actions.menu("levels");
    const auto isProject = [this] { return !m_document.projectFile().empty(); };
    const auto canCopy = [this] { return m_document.project().isListed(chosen()) && chosen().scene; };
    m_actions.add(menu, {"add-level",
                         Tr::tr("&Add Level"),
                         "add",
                         {},
                         Tr::tr("An empty level with the cameras of this one."),
                         [this] {
                             addEmptyLevel(m_document);
                             startRenaming();
                         },
                         isProject});
    m_actions.add(menu, {"duplicate-level",
                         Tr::tr("&Duplicate Level"),
                         "duplicate",
                         {},
                         {},
                         [this] {
                             duplicateLevel(m_document, chosen());
                             startRenaming();
                         },
                         canCopy});
    m_actions.add(menu, {"rename-level",
                         Tr::tr("&Rename Level"),
                         "rename",
                         {},
                         Tr::tr("Renames its file too, at the next save."),
                         [this] { startRenaming(); },
                         canCopy});
    m_actions.add(menu, {"remove-level",
                         Tr::tr("Re&move Level"),
                         "delete",
                         {},
                         Tr::tr("Takes the level out of the project. Its file stays."),
                         [this] { removeLevel(m_document, chosen()); },
                         [this] { return canRemoveLevel(m_document.project(), chosen()); }});
    m_actions.add(menu, {"list-level",
                         Tr::tr("Add &This Scene as a Level"),
                         {},
                         {},
                         Tr::tr("Brings back a level that was removed from the project, once its file is open."),
                         [this] { listLevel(m_document, m_document.level()); },
                         [=, this] { return isProject() && !m_document.project().isListed(m_document.level()); }});
    menu->addSeparator();
}

void LevelsPanel::addTabActions() {
    QMenu* menu = m_actions.menu("levels");
    const auto hasTabs = [this] { return levelsWithTabs(m_document.project()).size() > 1; };
    const auto addStep = [&](const char* id, const QString& text, Qt::Key key, ptrdiff_t step) {
        const auto run = [this, step] {
            const std::vector<Level*> tabs = levelsWithTabs(m_document.project());
            const ptrdiff_t shown = std::ranges::find(tabs, &m_document.level()) - tabs.begin();
            m_document.showLevel(*tabs.at(static_cast<size_t>((shown + step + std::ssize(tabs)) % std::ssize(tabs))));
        };
        m_actions.add(menu, {id, text, {}, {Qt::CTRL | key}, {}, run, hasTabs});
    };
    addStep("next-level", Tr::tr("&Next Tab"), Qt::Key_PageDown, 1);
    addStep("previous-level", Tr::tr("&Previous Tab"), Qt::Key_PageUp, -1);
    m_actions.add(menu, {"close-level",
                         Tr::tr("&Close Tab"),
                         "close",
                         {Qt::CTRL | Qt::Key_W},
                         Tr::tr("The level keeps its unsaved edits and its history."),
                         [this] { m_document.closeLevel(m_document.level()); },
                         hasTabs});
}

void LevelsPanel::fill() {
    const OpenProject& project = m_document.project();
    const QSignalBlocker blocker(m_list);
    while (m_list->count() > std::ssize(project.listed))
        delete m_list->takeItem(m_list->count() - 1);
    int current = -1;
    for (int row = 0; const Level* level : project.listed) {
        if (row == m_list->count())
            m_list->addItem(QString());
        QListWidgetItem& item = *m_list->item(row);
        item.setText(levelTitle(project, *level));
        item.setIcon(m_thumbnails.of(*level));
        item.setToolTip(plainTooltip(level->scene ? QDir::toNativeSeparators(toQt(level->file)) : toQt(level->error)));
        item.setSizeHint({0, levelRowHeight});
        item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | (level->scene ? Qt::ItemIsEditable : Qt::NoItemFlags));
        if (level == &chosen())
            current = row;
        ++row;
    }
    if (m_list->currentRow() != current)
        m_list->setCurrentRow(current);
}

void LevelsPanel::startRenaming() {
    revealPanel(*this);
    m_list->editItem(m_list->currentItem());
}

Level& LevelsPanel::chosen() const {
    Level* unreadable = m_chosenUnreadable.empty() ? nullptr : m_document.project().levelAt(m_chosenUnreadable);
    return unreadable && m_document.project().isListed(*unreadable) ? *unreadable : m_document.level();
}

} // namespace standee
