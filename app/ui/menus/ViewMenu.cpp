#include "app/base/Tr.h"
#include "app/ui/menus/CommandPalette.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/menus/ToggleAction.h"
#include "app/ui/widgets/Theme.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

void addDirections(Actions& actions, Navigator& navigator, QMenu* menu) {
    const auto addSide = [&](const char* id, const QString& text, const QKeySequence& key, const Vec3& rotation) {
        actions.add(menu, {id, text, {}, {key}, {}, [&navigator, rotation] {
                               Viewpoint viewpoint = navigator.ownViewpoint();
                               viewpoint.rotation = rotation;
                               navigator.setViewpoint(viewpoint);
                           }});
    };
    addSide("front", Tr::tr("Front", "view"), Qt::Key_1, {0, 0, 0});
    addSide("side", Tr::tr("Side"), Qt::Key_3, {0, 90, 0});
    addSide("top", Tr::tr("Top", "view"), Qt::Key_7, {-90, 0, 0});
    addSide("back", Tr::tr("Back", "view"), Qt::CTRL | Qt::Key_1, {0, 180, 0});
    addSide("other-side", Tr::tr("Other Side"), Qt::CTRL | Qt::Key_3, {0, -90, 0});
    addSide("bottom", Tr::tr("Bottom", "view"), Qt::CTRL | Qt::Key_7, {90, 0, 0});
    menu->addSeparator();
    const auto addOrbit = [&](const char* id, const QString& text, Qt::Key key, double radians) {
        actions.add(
            menu, {id,
                   text,
                   "orbit",
                   {Qt::ALT | key},
                   Tr::tr("By 0.1 radian. With nothing selected, the arrow alone does it."),
                   [&navigator, radians] {
                       if (navigator.isFlat() && navigator.cameraLookedThrough() == 0)
                           navigator.restore(navigator.ownViewpoint(), false);
                       navigator.move([radians](Viewpoint& viewpoint) { viewpoint.orbit({glm::degrees(radians), 0}); });
                       navigator.commitCameraMove();
                   }});
    };
    addOrbit("orbit-left", Tr::tr("Orbit Left"), Qt::Key_Left, -0.1);
    addOrbit("orbit-right", Tr::tr("Orbit Right"), Qt::Key_Right, 0.1);
}

} // namespace

void addViewMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("view", Tr::tr("&View"));
    Navigator& navigator = workspace.navigator;
    actions.add(menu, {"frame",
                       Tr::tr("&Frame"),
                       "frame",
                       {Qt::Key_F},
                       Tr::tr("Fills the view with the selection, or with the whole scene."),
                       [&workspace] { workspace.navigator.frame(workspace.document.topmostSelected()); }});
    actions.add(menu, {"home",
                       Tr::tr("&Reset View"),
                       "reset",
                       {Qt::Key_Home},
                       Tr::tr("Looks from a little behind the game's camera."),
                       [&navigator] { navigator.resetToGameCamera(); }});
    addDirections(actions, navigator, actions.addMenu("direction", Tr::tr("&Direction"), menu, "orbit"));
    const auto switchProjection = [&navigator] {
        Viewpoint viewpoint = navigator.ownViewpoint();
        viewpoint.orthographic = !viewpoint.orthographic;
        navigator.setViewpoint(viewpoint);
    };
    actions.add(menu, {.id = "orthographic",
                       .text = Tr::tr("&Orthographic"),
                       .icon = "camera-ortho",
                       .keys = {Qt::Key_5},
                       .run = switchProjection,
                       .checked = [&navigator] { return navigator.ownViewpoint().orthographic; }});
    actions.add(menu, {.id = "flat-view",
                       .text = Tr::tr("&2D Mode"),
                       .icon = "mode-2d",
                       .keys = {Qt::Key_2},
                       .tip = Tr::tr("Looks square on at the ground. Zoom in for the pixel grid."),
                       .run = [&navigator] { navigator.setFlat(!navigator.isFlat()); },
                       .checked = [&navigator] { return navigator.isFlat(); }});
    menu->addSeparator();
    actions.add(menu,
                asToggle({"show-grid", Tr::tr("&Grid"), "grid", {Qt::Key_G}}, workspace, &ToolSettings::showGrid));
    actions.add(menu, asToggle({"show-order",
                                Tr::tr("Draw Ord&er"),
                                "sort-order",
                                {Qt::Key_O},
                                Tr::tr("Shows each sprite's sort point, and its place in the order.")},
                               workspace, &ToolSettings::showOrder));
    actions.add(menu, asToggle({"show-references",
                                Tr::tr("References"),
                                "link",
                                {},
                                Tr::tr("Draws an arrow from each node to those that its fields point at.")},
                               workspace, &ToolSettings::showReferences));
    actions.add(menu, asToggle({"show-collision",
                                Tr::tr("&Collision"),
                                "shape",
                                {Qt::SHIFT | Qt::Key_C},
                                Tr::tr("Shows all that the player collides with or can enter.")},
                               workspace, &ToolSettings::showCollision));
    actions.add(menu, asToggle({"show-unlit",
                                Tr::tr("&Unlit"),
                                "unlit",
                                {Qt::SHIFT | Qt::Key_U},
                                Tr::tr("Shows the scene view without light, shadow or fog. The game keeps them.")},
                               workspace, &ToolSettings::showUnlit));
    menu->addSeparator();
    actions.addMenu("game-view", Tr::tr("Ga&me View"), menu, "play");
    actions.addMenu("time", Tr::tr("T&ime"), menu, "clip");
    actions.addMenu("panels", Tr::tr("&Panels"), menu);
    QMenu* themes = actions.addMenu("theme", Tr::tr("&Theme"), menu, "theme");
    const auto addTheme = [&](const char* id, const QString& text, Theme theme) {
        actions.add(themes, {.id = id,
                             .text = text,
                             .run = [theme] { setTheme(theme); },
                             .checked = [theme] { return currentTheme() == theme; }});
    };
    addTheme("dark-theme", Tr::tr("Dark"), Theme::Dark);
    addTheme("light-theme", Tr::tr("Light"), Theme::Light);
    menu->addSeparator();
    actions.add(menu,
                {"find-action", Tr::tr("Find &Action…"), "search", {Qt::CTRL | Qt::SHIFT | Qt::Key_P}, {}, [&actions] {
                     showCommandPalette(actions.window());
                 }});
}

} // namespace standee
