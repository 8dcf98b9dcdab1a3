#include "app/ui/menus/CommandPalette.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/MenuEntries.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMainWindow>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace standee {
namespace {

class CommandPalette : public QFrame {
public:
    explicit CommandPalette(QMainWindow& window) : QFrame(&window, Qt::Popup) {
        setAttribute(Qt::WA_DeleteOnClose);
        setProperty("card", true);
        m_entries = menuEntriesOf(window);
        m_list->setColumnCount(3);
        m_list->setHeaderHidden(true);
        m_list->setRootIsDecorated(false);
        m_list->setFocusPolicy(Qt::NoFocus);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        auto* layout = new QVBoxLayout(this);
        layout->addWidget(m_search);
        layout->addWidget(m_list);
        connect(m_search, &QLineEdit::textChanged, this, [this] { filter(); });
        connect(m_search, &QLineEdit::returnPressed, this, [this] { run(); });
        connect(m_list, &QTreeWidget::itemClicked, this, [this] { run(); });
        filter();
        resize(600, 380);
        move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 70)));
        m_search->setFocus();
    }

protected:
    void keyPressEvent(QKeyEvent* event) override {
        const int step = event->key() == Qt::Key_Down ? 1 : event->key() == Qt::Key_Up ? -1 : 0;
        if (step == 0)
            QFrame::keyPressEvent(event);
        else if (auto* next = m_list->topLevelItem(m_list->currentIndex().row() + step); next && !next->isDisabled())
            m_list->setCurrentItem(next);
    }

private:
    void filter() {
        const QString typed = m_search->text().simplified();
        const QStringList words = typed.split(' ', Qt::SkipEmptyParts);
        m_found.clear();
        std::ranges::copy_if(m_entries, std::back_inserter(m_found), [&words](const MenuEntry& entry) {
            const QString all = entry.path + ' ' + entry.name + ' ' + entry.action->statusTip();
            return std::ranges::all_of(words,
                                       [&all](const QString& word) { return all.contains(word, Qt::CaseInsensitive); });
        });
        std::ranges::stable_sort(m_found, {}, [&typed](const MenuEntry& entry) {
            return std::tuple(!entry.action->isEnabled(), !entry.name.startsWith(typed, Qt::CaseInsensitive),
                              !(entry.path + ' ' + entry.name).contains(typed, Qt::CaseInsensitive),
                              typed.isEmpty() ? 0 : entry.name.size());
        });
        m_list->clear();
        for (const MenuEntry& entry : m_found) {
            auto* item = new QTreeWidgetItem(
                m_list, {entry.name, entry.path, entry.action->shortcut().toString(QKeySequence::NativeText)});
            QPixmap blank(16, 16);
            blank.fill(Qt::transparent);
            item->setIcon(0, entry.action->icon().isNull() ? blank : entry.action->icon());
            item->setForeground(1, palette().placeholderText());
            item->setDisabled(!entry.action->isEnabled());
        }
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

    void run() {
        const int row = m_list->currentIndex().row();
        close();
        if (row >= 0 && m_found[row].action && m_found[row].action->isEnabled())
            m_found[row].action->trigger();
    }

    QLineEdit* m_search = searchField(Tr::tr("Find an action"));
    QTreeWidget* m_list = new QTreeWidget;
    std::vector<MenuEntry> m_entries, m_found;
};

} // namespace

void showCommandPalette(QMainWindow& window) {
    (new CommandPalette(window))->show();
}

} // namespace standee
