#include "app/base/Tr.h"
#include "app/document/SelectionQueries.h"
#include "app/tools/paths/PathTool.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/path/PathEdits.h"

namespace standee {
namespace {

bool canContinuePath(const Document& document) {
    const Node* node = document.scene().find(document.selection().active());
    return document.selection().size() == 1 && node->as<Path>() && !isLoop(*node->as<Path>());
}

void continueSelectedPath(Workspace& workspace) {
    for (const auto& tool : workspace.toolBox().all())
        if (auto* pathTool = dynamic_cast<PathTool*>(tool.get())) {
            pathTool->continuePath(workspace.document.selection().active());
            workspace.selectTool(*pathTool);
        }
}

} // namespace

void addPathMenu(Actions& actions, Workspace& workspace, QMenu* edit) {
    QMenu* menu = actions.addMenu("paths", Tr::tr("Path"), edit, "path");
    Document& document = workspace.document;
    actions.add(menu, {.id = "continue-path",
                       .text = Tr::tr("&Continue"),
                       .icon = "path",
                       .tip = Tr::tr("The next clicks add points to the end of the selected path."),
                       .run = [&workspace] { continueSelectedPath(workspace); },
                       .enabled = [&document] { return canContinuePath(document); }});
    const auto reverse = [&document] {
        document.edit(Tr::tr("Reverse path"), [&document](Transaction& transaction) {
            for (const NodeId id : selectedOfType<Path>(document))
                reversePath(transaction, id);
        });
    };
    actions.add(menu, {.id = "reverse-path",
                       .text = Tr::tr("&Reverse"),
                       .icon = "rotate",
                       .tip = Tr::tr("Swaps the two ends of the path, which also turns its art to the other side."),
                       .run = reverse,
                       .enabled = [&document] { return anySelected<Path>(document); }});
}

} // namespace standee
