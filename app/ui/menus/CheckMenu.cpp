#include "app/ui/explain/ExplainPanel.h"
#include "app/ui/facings/CompareFacings.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/orbit/OrbitBar.h"
#include "app/ui/orbit/OrbitPreview.h"
#include "app/ui/overlays/CheckOverlay.h"
#include "app/ui/problems/ProblemsPanel.h"
#include "app/ui/recording/SaveOrbit.h"
#include "app/ui/viewport/GameFrameWidget.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"

#include <QMainWindow>
#include <QStatusBar>

namespace standee {

CheckPanels fillCheckMenu(Actions& actions, Workspace& workspace) {
    QMainWindow& window = actions.window();
    auto* sceneView = window.findChild<QWidget*>("scene-view");
    QMenu* menu = actions.menu("check");
    auto* preview = new OrbitPreview(workspace, sceneView);

    QMenu* orbit = actions.addMenu("orbit", Tr::tr("&Orbit Preview"), menu, "orbit");
    new OrbitBar(*preview, actions, sceneView);
    orbit->addSeparator();
    actions.add(orbit, {"save-orbit",
                        Tr::tr("&Save the Orbit…"),
                        "export",
                        {},
                        Tr::tr("As an animated GIF, a contact sheet or numbered PNGs."),
                        [&workspace, &window, preview] { saveOrbit(workspace, *preview, window); }});
    actions.addMenu("overlays", Tr::tr("O&verlays"), menu, "layers");
    new CheckOverlay(workspace, actions, sceneView);
    actions.add(menu, {"compare-facings",
                       Tr::tr("Compare &Facings…"),
                       "billboard",
                       {Qt::SHIFT | Qt::Key_F},
                       Tr::tr("Shows the selected sprite in all five facings, orbiting together."),
                       [&workspace, &window] { compareFacings(workspace, window); },
                       [&workspace] { return canCompareFacings(workspace.document); }});

    auto* explain =
        new ExplainPanel(workspace, dynamic_cast<GameFrameWidget&>(*sceneView->findChild<QWidget*>("game-picture")));
    actions.add(menu, {"explain",
                       Tr::tr("&Explain"),
                       "help",
                       {Qt::Key_F8},
                       Tr::tr("Says why a node is not seen, and why one thing is in front of another."),
                       [explain] { revealPanel(*explain); }});
    menu->addSeparator();
    auto* problems = new ProblemsPanel(workspace, actions, *preview);
    window.statusBar()->addPermanentWidget(problems->statusButton());
    return {problems, explain};
}

} // namespace standee
