#include "app/base/Tr.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/menus/ToggleAction.h"

namespace standee {

void addToolMenus(Actions& actions, Workspace& workspace, QMenu* edit) {
    QMenu* tools = actions.addMenu("tool", Tr::tr("Tool"), edit, "select");
    const auto addTool = [&](Tool tool, const char* id, const QString& text, const QKeySequence& key,
                             const QString& tip) {
        actions.add(tools,
                    {.id = id,
                     .text = text,
                     .icon = id,
                     .keys = {key},
                     .tip = tip,
                     .run = [&workspace,
                             tool] { workspace.changeTools([tool](ToolSettings& settings) { settings.tool = tool; }); },
                     .checked = [&workspace, tool] { return workspace.tools().tool == tool; }});
    };
    addTool(Tool::Select, "select", Tr::tr("Select"), Qt::Key_Q,
            Tr::tr("Shows a sprite's corners, pivot and sort line as handles."));
    addTool(Tool::Move, "move", Tr::tr("Move"), Qt::Key_W, Tr::tr("Moves along an axis or a plane."));
    addTool(Tool::Rotate, "rotate", Tr::tr("Rotate"), Qt::Key_E, Tr::tr("Turns about an axis."));
    addTool(Tool::Scale, "scale", Tr::tr("Scale"), Qt::Key_R, Tr::tr("Stretches along an axis, or evenly."));
    addTool(Tool::Stamp, "stamp", Tr::tr("Stamp"), Qt::Key_B,
            Tr::tr("Each click places a copy of the selected asset or node."));
    addTool(Tool::Scatter, "scatter", Tr::tr("Scatter"), Qt::SHIFT | Qt::Key_B,
            Tr::tr("Paints a mix of the selected assets or nodes over the ground."));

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

    QMenu* brush = actions.addMenu("brush", Tr::tr("Brush"), edit, "scatter");
    actions.add(brush, asToggle({"paint-flat",
                                 Tr::tr("Flat"),
                                 "lay-flat",
                                 {},
                                 Tr::tr("The brushes lay images flat on the ground, as floor tiles.")},
                                workspace, &ToolSettings::flat));
    actions.add(brush,
                asToggle({"erase",
                          Tr::tr("Erase"),
                          "erase",
                          {},
                          Tr::tr("The brushes remove copies of what is selected. Holding Shift does the opposite.")},
                         workspace, &ToolSettings::erase));
    actions.add(
        brush,
        asToggle({"random-flip", Tr::tr("Flip"), "distribute", {}, Tr::tr("Scatter mirrors half of its copies.")},
                 workspace, &ToolSettings::randomFlip));
    const auto resize = [&workspace](double factor) {
        return [&workspace, factor] {
            workspace.changeTools(
                [factor](ToolSettings& settings) { settings.radius = snapped(settings.radius * factor, 0.01); });
        };
    };
    actions.add(brush, {"larger-brush", Tr::tr("Larger Radius"), {}, {Qt::Key_BracketRight}, {}, resize(1.25)});
    actions.add(brush, {"smaller-brush", Tr::tr("Smaller Radius"), {}, {Qt::Key_BracketLeft}, {}, resize(0.8)});
}

} // namespace standee
