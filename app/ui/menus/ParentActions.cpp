#include "app/base/Tr.h"
#include "app/ui/classes/ReferencePicker.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/workspace/Actions.h"
#include "core/edit/Arrange.h"

namespace standee {
namespace {

void moveSelectionUnder(Document& document, NodeId parent) {
    const NodeIds moved = inDocumentOrder(document.scene(), document.topmostSelected());
    NodeIds named = moved;
    named.push_back(parent);
    document.tryEditNodes(Tr::tr("Set parent"), named,
                          [&](Transaction& transaction) { return reparent(transaction, moved, parent); });
}

} // namespace

void addParentActions(Actions& actions, Workspace& workspace, ReferencePicker& picker) {
    Document& document = workspace.document;
    QMenu* menu = actions.menu("arrange");
    const auto pick = [&document, &picker] {
        picker.startWithPrompt(Tr::tr("Click the new parent, in the view or the outliner."),
                               [&document](const NodeReference& parent) {
                                   if (parent.level.empty())
                                       moveSelectionUnder(document, parent.node);
                                   else
                                       document.notify(Tr::tr("To move nodes to another level, cut and paste them."));
                               });
    };
    const auto hasParent = [&document] {
        return std::ranges::any_of(document.selection().ids(),
                                   [&document](NodeId id) { return document.scene().node(id).parent != 0; });
    };
    menu->addSeparator();
    actions.add(menu,
                {"set-parent",
                 Tr::tr("Set &Parent…"),
                 "pick",
                 {Qt::CTRL | Qt::Key_J},
                 Tr::tr("Puts the selection under the node that you click next. It stays where it is in the world."),
                 pick,
                 [&document] { return !document.selection().empty(); }});
    actions.add(menu, {"clear-parent",
                       Tr::tr("&Clear Parent"),
                       {},
                       {Qt::CTRL | Qt::SHIFT | Qt::Key_J},
                       Tr::tr("Moves the selection to the top level. It stays where it is in the world."),
                       [&document] { moveSelectionUnder(document, document.openInstance()); },
                       hasParent});
}

} // namespace standee
