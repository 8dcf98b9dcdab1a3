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

struct FieldSpec {
    QString id, label, tip;
    std::function<double()> get;
    std::function<void(double)> set;
};

QAction* addField(QToolBar& bar, Workspace& workspace, const FieldSpec& setting) {
    auto* field = new NumberField(setting.set);
    field->setObjectName(setting.id);
    field->setFixedWidth(46);
    const auto refresh = [field, get = setting.get] { field->displayNumber(get()); };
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

QAction* addSnapStep(QToolBar& bar, Workspace& workspace, FieldSpec spec, double ToolSettings::*step) {
    spec.get = [&workspace, step] { return workspace.tools().*step; };
    spec.set = [&workspace, step](double typed) {
        workspace.changeTools([=](ToolSettings& tools) { tools.*step = typed; });
    };
    return addField(bar, workspace, spec);
}

/// Returns the bar's items for the tool's options.
QList<QAction*> addOptions(QToolBar& bar, Workspace& workspace, const Actions& actions, const ToolOptions& options) {
    QList<QAction*> items;
    // With more options than this, their names would not fit in a small window.
    const bool showsNames = options.toggles.size() + options.numbers.size() <= 6;
    for (const ToolOptions::Toggle& toggle : options.toggles)
        items.append(bar.addWidget(actionButton(actions[toggle.id], showsNames)));
    for (const ToolOptions::Number& number : options.numbers) {
        const auto get = [number] { return *number.value * number.displayScale; };
        const auto set = [&workspace, number](double typed) {
            workspace.changeToolOption(
                [&] { *number.value = std::clamp(typed / number.displayScale, number.min, number.max); });
        };
        items.append(addField(bar, workspace, {number.id, number.name, number.tip, get, set}));
    }
    return items;
}

} // namespace

QToolBar* makeToolBar(Workspace& workspace, const Actions& actions) {
    auto* bar = new QToolBar(Tr::tr("Tools"));
    bar->setObjectName("tools");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    actions.fill(*bar, {"open", "save", "", "undo", "redo", "", "play-level", ""});
    for (const auto& tool : workspace.toolBox().all())
        if (const ToolInfo& info = tool->info(); info.family.isEmpty())
            bar->addAction(actions[info.id]);
        else if (QAction* family = actions["use-" + info.family]; !bar->actions().contains(family))
            bar->addAction(family);
    actions.fill(*bar, {"", "local-axes", "snap-to-surface", "snap"});
    addSnapStep(*bar, workspace, {"grid-step", Tr::tr("Step"), Tr::tr("The grid to which moves snap, in units.")},
                &ToolSettings::gridStep);
    QAction* angle = addSnapStep(*bar, workspace,
                                 {"angle-step", Tr::tr("Angle"), Tr::tr("The step to which turns snap, in degrees.")},
                                 &ToolSettings::angleStep);
    actions.fill(*bar, {"", "flat-view", "show-grid", "show-order", "look-through"});
    QAction* unlit = bar->addWidget(actionButton(actions["show-unlit"]));
    qobject_cast<QToolButton*>(bar->widgetForAction(unlit))->setIconSize(bar->iconSize());
    bar->addSeparator();

    std::map<const Tool*, QList<QAction*>> optionItems;
    for (const auto& tool : workspace.toolBox().all())
        optionItems[tool.get()] = addOptions(*bar, workspace, actions, tool->options());
    const auto refresh = [=, &workspace] {
        // No brush rotates anything, and their own options need the room.
        angle->setVisible(!workspace.activeTool().info().isBrush);
        unlit->setVisible(workspace.tools().showUnlit || workspace.document.scene().header().usesLighting());
        for (const auto& [tool, items] : optionItems)
            for (QAction* item : items)
                item->setVisible(tool == &workspace.activeTool());
    };
    // Measure while every option is visible, so that the panels do not shift when the tool changes.
    bar->setMinimumHeight(bar->sizeHint().height());
    QObject::connect(&workspace, &Workspace::toolsChanged, bar, refresh);
    workspace.onChange(bar, [refresh](const Changes& changes) {
        if (changes.header)
            refresh();
    });
    refresh();
    return bar;
}

} // namespace standee
