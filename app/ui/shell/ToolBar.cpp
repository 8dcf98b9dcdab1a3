#include "app/base/Tr.h"
#include "app/ui/shell/Bars.h"
#include "app/ui/widgets/Fields.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QHBoxLayout>
#include <QToolBar>

namespace standee {
namespace {

struct Setting {
    const char* id;
    QString label, tip;
    double ToolSettings::*member;
    /// What is shown, for each 1 of the setting.
    double shownAs = 1;
};

QAction* addSetting(QToolBar& bar, Workspace& workspace, const Setting& setting) {
    const auto set = [&workspace, setting](double shown) {
        workspace.changeTools([&](ToolSettings& tools) { tools.*setting.member = shown / setting.shownAs; });
    };
    auto* field = new NumberField(set);
    field->setObjectName(setting.id);
    field->setFixedWidth(46);
    const auto refresh = [=, &workspace] { field->displayNumber(workspace.tools().*setting.member * setting.shownAs); };
    QObject::connect(&workspace, &Workspace::toolsChanged, field, refresh);
    refresh();
    auto* holder = new QWidget;
    holder->setToolTip(plainTooltip(setting.tip));
    holder->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(holder);
    layout->setContentsMargins(6, 0, 2, 0);
    layout->setSpacing(5);
    layout->addWidget(dimLabel(setting.label));
    layout->addWidget(field);
    return bar.addWidget(holder);
}

} // namespace

QToolBar* makeToolBar(Workspace& workspace, const Actions& actions) {
    auto* bar = new QToolBar(Tr::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    actions.fill(*bar, {"open", "save", "", "undo", "redo", "", "select", "move", "rotate", "scale", "stamp", "scatter",
                        "", "local-axes", "snap-to-surface", "snap"});
    addSetting(
        *bar, workspace,
        {"grid-step", Tr::tr("Step"), Tr::tr("The grid to which moves snap, in units."), &ToolSettings::gridStep});
    QAction* angle = addSetting(
        *bar, workspace,
        {"angle-step", Tr::tr("Angle"), Tr::tr("The step to which turns snap, in degrees."), &ToolSettings::angleStep});
    actions.fill(*bar, {"", "flat-view", "show-grid", "show-order", "look-through", ""});

    const auto addButton = [&](const char* id) { return bar->addWidget(actionButton(actions[id], true)); };
    const QList<QAction*> brushes{addButton("paint-flat"), addButton("erase")};
    const QList<QAction*> scatter{
        addButton("random-flip"),
        addSetting(*bar, workspace,
                   {"radius", Tr::tr("Radius"), Tr::tr("The size of the brush, in units."), &ToolSettings::radius}),
        addSetting(*bar, workspace,
                   {"spacing", Tr::tr("Spacing"), Tr::tr("No copy comes nearer than this to anything that stands."),
                    &ToolSettings::spacing}),
        addSetting(*bar, workspace,
                   {"scale-spread", Tr::tr("Scale ±%"), Tr::tr("How much larger or smaller a copy may be."),
                    &ToolSettings::scaleSpread, 100})};
    const auto refresh = [=, &workspace] {
        // No brush turns anything, and their own settings need the room.
        angle->setVisible(!workspace.tools().usesBrush());
        for (QAction* action : brushes)
            action->setVisible(workspace.tools().usesBrush());
        for (QAction* action : scatter)
            action->setVisible(workspace.tools().tool == Tool::Scatter);
    };
    // With room for its tallest button, so that the panels do not shift when a brush is picked.
    bar->setMinimumHeight(bar->sizeHint().height());
    QObject::connect(&workspace, &Workspace::toolsChanged, bar, refresh);
    refresh();
    return bar;
}

} // namespace standee
