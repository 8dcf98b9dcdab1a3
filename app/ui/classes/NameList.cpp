#include "app/ui/classes/NameList.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/Theme.h"
#include "app/ui/widgets/WidgetHelpers.h"

#include <QBoxLayout>
#include <QListWidget>
#include <QPainter>

namespace standee {
namespace {

constexpr int savedNameRole = Qt::UserRole, noteRole = Qt::UserRole + 1;

class NotedNameDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QString note = index.data(noteRole).toString();
        const int room = option.rect.width() - option.fontMetrics.horizontalAdvance(index.data().toString()) - 40;
        painter->setPen(themeColors().dim);
        painter->drawText(option.rect.adjusted(0, 0, -6, 0), Qt::AlignRight | Qt::AlignVCenter,
                          option.fontMetrics.elidedText(note, Qt::ElideRight, room));
    }

    /// The view calls this again whenever the row's icon or note changes, which must not disturb the typing.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!editor->isVisible())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {1, option.fontMetrics.height() + 10};
    }
};

} // namespace

NameList::NameList(const QString& id, const QString& title, const QString& addText, Edits edits)
    : m_edits(std::move(edits)), m_list(new QListWidget) {
    m_list->setObjectName(id + "-list");
    m_list->setProperty("card", true);
    m_list->setItemDelegate(new NotedNameDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    QToolButton* add = iconButton("add", addText, [this] { choose(m_edits.add(), true); });
    add->setObjectName("add-" + id);
    m_rowButtons.push_back(
        iconButton("rename", Tr::tr("Rename (F2)"), [this] { m_list->editItem(m_list->currentItem()); }));
    if (m_edits.swap) {
        m_rowButtons.push_back(iconButton("chevron-up", Tr::tr("Move up"), [this] { moveCurrent(-1); }));
        m_rowButtons.push_back(iconButton("chevron-down", Tr::tr("Move down"), [this] { moveCurrent(1); }));
    }
    m_rowButtons.push_back(iconButton("delete", Tr::tr("Remove"), [this] { m_edits.remove(m_list->currentRow()); }));
    m_rowButtons.back()->setObjectName("remove-" + id);
    auto* top = new QHBoxLayout;
    top->setSpacing(0);
    top->addWidget(dimLabel(title), 1);
    top->addWidget(add);
    for (QToolButton* button : m_rowButtons) {
        // Taking the focus commits what is being typed, while it still belongs to the current row.
        button->setFocusPolicy(Qt::StrongFocus);
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_list);

    connect(m_list, &QListWidget::currentRowChanged, this, [this] {
        takeCurrent();
        m_edits.onCurrentChanged();
    });
    connect(m_list, &QListWidget::itemChanged, this, [this](QListWidgetItem* item) {
        const QString from = item->data(savedNameRole).toString(), to = item->text().trimmed();
        const QSignalBlocker blocker(m_list);
        const bool isRenamed = from != to && m_edits.rename(from, to);
        item->setText(isRenamed ? to : from);
        item->setData(savedNameRole, item->text());
        takeCurrent();
    });
}

void NameList::display(const std::vector<Row>& rows) {
    const QSignalBlocker blocker(m_list);
    const int count = static_cast<int>(rows.size());
    int currentRow = std::min(std::max(m_list->currentRow(), 0), count - 1);
    while (m_list->count() > count)
        delete m_list->takeItem(count);
    // The items are reused, so that a name which is being typed is not disturbed.
    for (int index = 0; const Row& row : rows) {
        QListWidgetItem* item = index < m_list->count() ? m_list->item(index) : new QListWidgetItem(m_list);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        item->setText(row.name);
        item->setData(savedNameRole, row.name);
        item->setData(noteRole, row.note);
        if (item->icon().cacheKey() != row.icon.cacheKey())
            item->setIcon(row.icon);
        currentRow = row.name == m_current ? index : currentRow;
        ++index;
    }
    m_list->setCurrentRow(currentRow);
    const QString wanted = m_current;
    takeCurrent();
    if (std::exchange(m_startsTyping, false) && m_current == wanted)
        m_list->editItem(m_list->currentItem());
}

void NameList::choose(const QString& name, bool isTyped) {
    m_current = name;
    m_startsTyping = isTyped;
}

void NameList::takeCurrent() {
    const QListWidgetItem* item = m_list->currentItem();
    m_current = item ? item->data(savedNameRole).toString() : QString();
    for (QToolButton* button : m_rowButtons)
        button->setEnabled(item != nullptr);
}

void NameList::moveCurrent(int step) {
    if (const int row = m_list->currentRow(); row >= 0 && m_list->item(row + step))
        m_edits.swap(row, row + step);
}

} // namespace standee
