#include "app/base/Tr.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/menus/ToggleAction.h"
#include "app/ui/terrain/TerrainMenu.h"

#include <set>

namespace standee {
namespace {

void addToolOptions(Actions& actions, Workspace& workspace, QMenu* menu) {
    std::set<QString> addedToggles;
    for (const auto& tool : workspace.toolBox().all()) {
        const ToolOptions options = tool->options();
        for (const ToolOptions::Toggle& toggle : options.toggles) {
            if (!addedToggles.insert(toggle.id).second)
                continue;
            bool* value = toggle.value;
            actions.add(menu, {.id = toggle.id,
                               .text = toggle.name,
                               .icon = toggle.icon,
                               .keys = {toggle.shortcut},
                               .tip = toggle.tip,
                               .run =
                                   [&workspace, toggle] {
                                       workspace.changeToolOption([&toggle] {
                                           *toggle.value = !*toggle.value;
                                           toggle.onToggled();
                                       });
                                   },
                               .checked = [value] { return *value; }});
        }
        for (const ToolOptions::Command& command : options.commands)
            actions.add(menu, {.id = command.id,
                               .text = command.name,
                               .keys = {command.shortcut},
                               .run = [&workspace, run = command.run] { workspace.changeToolOption(run); }});
    }
}

} // namespace

void addToolMenus(Actions& actions, Workspace& workspace, QMenu* edit) {
    QMenu* tools = actions.addMenu("tool", Tr::tr("Tool"), edit, "select");
    addTerrainMenu(actions, workspace, edit);
    for (const auto& tool : workspace.toolBox().all()) {
        const ToolInfo& info = tool->info();
        actions.add(info.family.isEmpty() ? tools : actions.menu(info.family),
                    {.id = info.id,
                     .text = info.name,
                     .icon = info.icon,
                     .keys = {info.shortcut},
                     .tip = info.tip,
                     .run = [&workspace, &tool] { workspace.selectTool(*tool); },
                     .checked = [&workspace, &tool] { return &workspace.activeTool() == tool.get(); }});
    }

    QMenu* snapping = actions.addMenu("snapping", Tr::tr("Axes and Snapping"), edit, "snap");
    actions.add(snapping, asToggle({"local-axes",
                                    Tr::tr("Local Axes"),
                                    "space-local",
                                    {Qt::Key_X},
                                    Tr::tr("The handles follow the node's own axes, not the world's.")},
                                   workspace, &ToolSettings::localAxes));
    actions.add(snapping, asToggle({"snap",
                                    Tr::tr("Snap to Grid and Angles"),
                                    "snap",
                                    {Qt::SHIFT | Qt::Key_X},
                                    Tr::tr("Holding Ctrl does the opposite.")},
                                   workspace, &ToolSettings::snap));
    actions.add(snapping, asToggle({"snap-to-surface",
                                    Tr::tr("Snap to Surfaces"),
                                    "surface",
                                    {},
                                    Tr::tr("What is dropped or slid stands on the model or floor under it.")},
                                   workspace, &ToolSettings::snapToSurface));

    addToolOptions(actions, workspace, actions.addMenu("tool-options", Tr::tr("Tool Options"), edit, "scatter"));
}

} // namespace standee
