#include "app/base/Tr.h"
#include "app/document/SelectionQueries.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// The selected camera, or else the world's. 0 when there is none.
NodeId chosenCamera(const Document& document) {
    const SceneTree& scene = document.scene();
    if (const Node* active = scene.find(document.selection().active()); active && active->as<Camera>())
        return active->id;
    const Slot world = worldCamera(scene);
    return world == noSlot ? 0 : scene[world].id;
}

} // namespace

void addCameraMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("camera", Tr::tr("&Camera"));
    Document& document = workspace.document;
    Navigator& navigator = workspace.navigator;
    const auto isLooking = [&navigator] { return navigator.cameraLookedThrough() != 0; };
    actions.add(menu,
                {"look-through",
                 Tr::tr("&Look Through"),
                 "camera",
                 {Qt::Key_0},
                 Tr::tr("Looks through the selected camera, or the world's. Moving the view then moves the camera."),
                 [&, isLooking] { navigator.lookThrough(isLooking() ? 0 : chosenCamera(document)); },
                 [&document, isLooking] { return isLooking() || chosenCamera(document) != 0; },
                 isLooking});
    const auto canMove = [&document, &navigator] {
        const Node* camera = document.scene().find(chosenCamera(document));
        return camera && !camera->as<Camera>()->isHud() && navigator.cameraLookedThrough() == 0;
    };
    actions.add(menu, {"move-camera-here",
                       Tr::tr("&Move to View"),
                       "frame",
                       {Qt::CTRL | Qt::ALT | Qt::Key_0},
                       Tr::tr("Moves the selected camera, or the world's, to where the scene view looks from."),
                       [&] { navigator.moveCameraHere(chosenCamera(document)); },
                       canMove});
    const auto selectNext = [&document] {
        const SceneTree& scene = document.scene();
        const std::vector<Slot> cameras = scene.cameras();
        const auto current = std::ranges::find(cameras, scene.slotOf(document.selection().active()));
        document.select(
            {scene[current == cameras.end() || current + 1 == cameras.end() ? cameras.front() : *(current + 1)].id});
    };
    actions.add(menu,
                {"next-camera", Tr::tr("Select &Next Camera"), "select", {Qt::Key_C}, {}, selectNext, [&document] {
                     return !document.scene().cameras().empty();
                 }});
    menu->addSeparator();
    actions.fill(*menu, {"add-camera", "add-orthographic-camera"});
}

} // namespace standee
