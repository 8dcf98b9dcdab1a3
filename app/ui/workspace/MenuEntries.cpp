#include "app/ui/workspace/MenuEntries.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>

namespace standee {
namespace {

void collect(const QWidget& menu, const QString& path, std::vector<MenuEntry>& entries) {
    for (QAction* action : menu.actions()) {
        const QString name = plainNameOf(*action);
        if (const QMenu* inner = action->menu())
            collect(*inner, path.isEmpty() ? name : path + " › " + name, entries);
        else if (!action->isSeparator())
            entries.push_back({action, name, path});
    }
}

} // namespace

std::vector<MenuEntry> menuEntriesOf(const QMainWindow& window) {
    std::vector<MenuEntry> entries;
    collect(*window.menuBar(), {}, entries);
    return entries;
}

QString plainNameOf(const QAction& action) {
    static const QRegularExpression mark(R"(\(&\w\)|&(.))");
    return action.text().section('\t', 0, 0).replace(mark, "\\1");
}

QString keyOf(const QObject& part, const QString& id) {
    if (const auto* action = part.findChild<QAction*>(id, Qt::FindDirectChildrenOnly))
        return action->shortcut().isEmpty() ? plainNameOf(*action)
                                            : action->shortcut().toString(QKeySequence::NativeText);
    return part.parent() ? keyOf(*part.parent(), id) : QString();
}

} // namespace standee
