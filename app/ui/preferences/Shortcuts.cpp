#include "app/ui/preferences/Shortcuts.h"

#include "app/base/Tr.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/MenuEntries.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QKeySequenceEdit>
#include <QPushButton>
#include <QSettings>
#include <QTreeWidget>

namespace standee {
namespace {

using Keys = QList<QKeySequence>;

constexpr const char* defaultKeysProperty = "standardKeys";

/// The menu entries that have an id, without duplicates. Entries such as recent files have none.
std::vector<MenuEntry> permanentEntriesOf(const QMainWindow& window) {
    QSet<QString> seen{QString()};
    std::vector<MenuEntry> entries;
    for (const MenuEntry& entry : menuEntriesOf(window))
        if (!seen.contains(entry.action->objectName())) {
            seen.insert(entry.action->objectName());
            entries.push_back(entry);
        }
    return entries;
}

QString settingOf(const QAction& action) {
    return "shortcuts/" + action.objectName();
}

Keys defaultKeysOf(const QAction& action) {
    return action.property(defaultKeysProperty).value<Keys>();
}

void setKeys(QAction& action, const Keys& keys) {
    action.setShortcuts(keys);
    if (keys == defaultKeysOf(action))
        QSettings().remove(settingOf(action));
    else
        QSettings().setValue(settingOf(action), QKeySequence::listToString(keys));
}

/// Returns the names of the actions that lost a key to this one.
QStringList assignKeys(QAction& action, const Keys& keys, const std::vector<MenuEntry>& entries) {
    QStringList previousOwners;
    for (const MenuEntry& other : entries)
        if (Keys left = other.action->shortcuts();
            other.action != &action && left.removeIf([&](const QKeySequence& key) { return keys.contains(key); }) > 0) {
            setKeys(*other.action, left);
            previousOwners.append(other.name);
        }
    setKeys(action, keys);
    return previousOwners;
}

class ShortcutEditor : public QWidget {
public:
    explicit ShortcutEditor(const QMainWindow& window) : m_entries(permanentEntriesOf(window)) {
        m_list->setObjectName("shortcuts");
        m_list->setHeaderLabels({Tr::tr("Action"), Tr::tr("Menu"), Tr::tr("Keys")});
        m_list->setRootIsDecorated(false);
        m_list->header()->setStretchLastSection(false);
        m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
        m_list->header()->setSectionResizeMode(2, QHeaderView::ResizeToContents);
        for (const MenuEntry& entry : m_entries)
            (new QTreeWidgetItem(m_list, {entry.name, entry.path}))->setForeground(1, palette().placeholderText());
        QLineEdit* search = searchField(Tr::tr("Find an action"));
        search->setObjectName("shortcut-search");
        m_keys->setObjectName("shortcut-keys");

        auto* row = new QHBoxLayout;
        row->addWidget(m_keys, 1);
        addButton(*row, "shortcut-remove", Tr::tr("Remove"), [this] { assign({}); });
        addButton(*row, "shortcut-reset", Tr::tr("Reset"), [this] { assign(defaultKeysOf(current())); });
        addButton(*row, "shortcut-reset-all", Tr::tr("Reset All"), [this] { askToResetAll(); });
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addWidget(search);
        column->addWidget(m_list);
        column->addLayout(row);
        column->addWidget(m_note);

        connect(search, &QLineEdit::textChanged, this, &ShortcutEditor::filter);
        connect(m_list, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::refresh);
        connect(m_list, &QTreeWidget::itemClicked, m_keys, qOverload<>(&QWidget::setFocus));
        // QKeySequenceEdit waits for up to four keys and signals only on release, so key presses are intercepted.
        m_keys->installEventFilter(this);
        m_list->setCurrentItem(m_list->topLevelItem(0));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::KeyPress)
            return false;
        if (dynamic_cast<QKeyEvent&>(*event).matches(QKeySequence::Cancel)) {
            m_list->setFocus();
            return true;
        }
        static_cast<QObject*>(m_keys)->event(event);
        if (const QKeySequence pressed = m_keys->keySequence(); !pressed.isEmpty())
            assign({pressed});
        return true;
    }

private:
    void addButton(QBoxLayout& row, const char* id, const QString& text, const std::function<void()>& run) {
        auto* button = new QPushButton(text);
        button->setObjectName(id);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, run);
        row.addWidget(button);
    }

    QAction& current() const { return *m_entries[std::max(m_list->currentIndex().row(), 0)].action; }

    void assign(const Keys& keys) {
        if (m_list->currentItem()->isHidden())
            return;
        const QStringList previousOwners = assignKeys(current(), keys, m_entries);
        m_list->setFocus();
        refresh();
        if (!previousOwners.empty())
            m_note->setText(Tr::tr("The key was taken from %1.").arg(previousOwners.join(", ")));
    }

    void askToResetAll() {
        QMessageBox* box =
            showMessage(this, QMessageBox::Question, Tr::tr("Reset every shortcut?"),
                        Tr::tr("The keys that you chose will be forgotten."), QMessageBox::Reset | QMessageBox::Cancel);
        connect(box->button(QMessageBox::Reset), &QAbstractButton::clicked, this, [this] {
            for (const MenuEntry& entry : m_entries)
                setKeys(*entry.action, defaultKeysOf(*entry.action));
            refresh();
        });
    }

    void refresh() {
        for (int row = 0; const MenuEntry& entry : m_entries)
            m_list->topLevelItem(row++)->setText(
                2, QKeySequence::listToString(entry.action->shortcuts(), QKeySequence::NativeText));
        m_keys->clear();
        m_note->setText(Tr::tr("Click an action, then press its new key."));
    }

    void filter(const QString& typed) {
        for (QTreeWidgetItemIterator each(m_list); *each; ++each) {
            const QString all = QStringList{(*each)->text(0), (*each)->text(1), (*each)->text(2)}.join(' ');
            (*each)->setHidden(!all.contains(typed.trimmed(), Qt::CaseInsensitive));
        }
        if (QTreeWidgetItem* first = *QTreeWidgetItemIterator(m_list, QTreeWidgetItemIterator::NotHidden);
            first && m_list->currentItem()->isHidden())
            m_list->setCurrentItem(first);
    }

    std::vector<MenuEntry> m_entries;
    QTreeWidget* m_list = new QTreeWidget;
    QKeySequenceEdit* m_keys = new QKeySequenceEdit;
    QLabel* m_note = dimLabel();
};

} // namespace

void restoreShortcuts(const QMainWindow& window) {
    const std::vector<MenuEntry> entries = permanentEntriesOf(window);
    for (const MenuEntry& entry : entries)
        entry.action->setProperty(defaultKeysProperty, QVariant::fromValue(entry.action->shortcuts()));
    const QSettings settings;
    for (const MenuEntry& entry : entries)
        if (const QVariant chosen = settings.value(settingOf(*entry.action)); chosen.isValid()) {
            Keys keys = QKeySequence::listFromString(chosen.toString());
            keys.removeAll(QKeySequence());
            assignKeys(*entry.action, keys, entries);
        }
}

QWidget* makeShortcutEditor(const QMainWindow& window) {
    return new ShortcutEditor(window);
}

} // namespace standee
