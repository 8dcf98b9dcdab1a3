#include "app/base/Tr.h"
#include "app/commands/Extents.h"
#include "app/commands/HealthBars.h"
#include "app/commands/Hud.h"
#include "app/commands/Labels.h"
#include "app/commands/Texts.h"
#include "app/commands/WorldLight.h"
#include "app/document/SelectionQueries.h"
#include "app/tools/DropAssets.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/terrain/TerrainMenu.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"

#include <QTimer>

namespace standee {
namespace {

/// A round length that can be seen at the present zoom.
double visibleLength(const Workspace& workspace) {
    return std::max(1., std::pow(10., std::floor(std::log10(workspace.navigator.viewpoint().height() / 10))));
}

/// On the ground in the middle of the view, or on the HUD when that is looked through.
NodeId addInView(Workspace& workspace, Transaction& transaction, Node node) {
    const Canvas& canvas = workspace.canvas();
    const SceneTree& scene = canvas.scene();
    if (canvas.showsHud()) {
        const Vec2 texels(64);
        putOnHud(node, scene, canvas.camera(), texels,
                 freeHudPixel(scene, canvas.camera(), texels, workspace.document.assets()), scene.header().resolution);
        visitKind(
            node, [](const Group&) {}, [](const Instance&) {}, [](const Sprite&) {},
            [&](const Model&) { node.scale = Vec3(texels.x); }, [](const Camera&) {}, [](const Terrain&) {},
            [](const Path&) {}, [](const Lamp&) {}, [](const CollisionShape&) {}, [](const TextBlock&) {});
    } else {
        node.position += canvas.dropPoint(workspace.middleOfView());
        canvas.setLayerOfNew(node);
    }
    return transaction.add(node);
}

void addSprite(Workspace& workspace, const QString& name, Facing facing) {
    Document& document = workspace.document;
    const Asset* image = selectedImage(document);
    Node node = image ? nodeShowing(document.scene(), document.selectedParts().front())
                      : Node::named(name.toStdString(), Sprite{.size = Vec2(visibleLength(workspace))});
    node.edit<Sprite>().facing = facing;
    document.add(Tr::tr("Add %1").arg(name),
                 [&](Transaction& transaction) { return NodeIds{addInView(workspace, transaction, node)}; });
}

void addBuiltin(Workspace& workspace, const QString& name, std::string_view path) {
    workspace.document.add(Tr::tr("Add %1").arg(name), [&](Transaction& transaction) {
        const Header& header = transaction.scene().header();
        const auto found = std::ranges::find(header.assets, path, [](const auto& asset) { return asset->path; });
        const std::string id = found != header.assets.end()
                                   ? (*found)->id
                                   : header.freeAssetId(std::string(path.substr(path.find(':') + 1)));
        Node node = Node::named(name.toStdString(), Model{id});
        node.scale = Vec3(visibleLength(workspace));
        // The built-in models stand on the XZ plane, and a top-down scene's ground is XY.
        if (isTopDown(transaction.scene()))
            node.rotation.x = 90;
        // In the very plane of the ground, the ground would be drawn over it.
        if (path == builtinPlane)
            node.position[groundAxis(transaction.scene())] = node.scale.x / 100;
        // Place the node before changing the header, so that the ground is picked in the scene as it was drawn.
        const NodeId added = addInView(workspace, transaction, node);
        if (!header.asset(id))
            transaction.updateHeader([&](Header& edited) {
                edited.assets.emplace_back(Asset{.id = id, .type = AssetType::Model, .path = std::string(path)});
            });
        return NodeIds{added};
    });
}

void addCamera(Workspace& workspace, Projection projection) {
    const SceneTree& scene = workspace.document.scene();
    const Viewpoint here = workspace.navigator.viewpoint();
    Camera lens{.projection = projection,
                .fov = here.fov,
                .farPlane = std::max(1000., std::ceil(here.distance) * 10),
                .cullingMask = ~hudLayers(scene)};
    if (lens.isOrthographic())
        lens.height = std::max(snapped(here.height(), 0.01), 0.01);
    const Slot other = worldCamera(scene);
    const bool coversAnother = other != noSlot;
    if (coversAnother) {
        lens.background = scene[other].as<Camera>()->background;
        lens.priority = scene[other].as<Camera>()->priority;
    }
    workspace.document.add(Tr::tr("Add camera"), [&](Transaction& transaction) {
        const NodeId id = transaction.add(Node::named(Tr::tr("Camera").toStdString(), lens));
        placeAt(transaction, id, here.eye(), here.turn());
        return NodeIds{id};
    });
    if (coversAnother)
        workspace.document.notify(Tr::tr("The new camera now fills the game view. Its Viewport, Priority and Visible "
                                         "decide how it shares the frame."));
}

/// Near the top of the selected node, if that is shaped like something that carries a light: taller than it is wide.
std::optional<Vec3> lampPlaceInSelection(Document& document, const View& game) {
    const BakedScene& scene = document.scene();
    const NodeIds& ids = document.selection().ids();
    if (ids.size() != 1 || hudLayers(scene) >> scene.layerOf(scene.slotOf(ids.front())) & 1U)
        return std::nullopt;
    Bounds bounds;
    for (const Vec3& corner : cornersOf(document.stage(), scene.slotOf(ids.front()), game))
        bounds.add(corner);
    const Vec3 size = bounds.max - bounds.min;
    if (bounds.empty() || size.y <= std::max(size.x, size.z))
        return std::nullopt;
    return roundOffNoise(bounds.min + size * Vec3(0.5, 0.8, 0.5));
}

void addLamp(Workspace& workspace) {
    Document& document = workspace.document;
    // Its range suits the game's view, however close the editor's own may be.
    const View game = viewOfWorld(document.scene());
    const double reach = game.halfSize.y * game.clipWAt(focusDepthOf(game, groundAxis(document.scene()))) * 2 / 3;
    const double range = snapped(reach, std::pow(10., std::floor(std::log10(reach))));
    Node node = Node::named(Tr::tr("Lamp").toStdString(),
                            Lamp{.color = {0xff, 0x9c, 0x48}, .intensity = 0.8, .range = std::max(range, 0.01)});
    // A top-down camera may be close to the ground, and the lamp's marker must stay in front of it.
    node.position = isTopDown(document.scene()) ? Vec3(0, 0, std::min(range / 10, 0.5)) : Vec3(0, range / 4, 0);
    const NodeId prefab = document.openInstance();
    std::optional<Vec3> place = lampPlaceInSelection(document, game);
    if (place)
        place->z += node.position.z;
    else if (prefab != 0)
        place = originOf(document.scene(), prefab) + node.position;
    const WorldLight missing =
        document.scene().header().litLayers() == 0 ? WorldLight::missingIn(document.stage()) : WorldLight();
    const bool isAdded =
        document.tryEditNodes(Tr::tr("Add lamp"), missing.nodes(), [&](Transaction& transaction) -> Status {
            const NodeId added = addInView(workspace, transaction, node);
            if (place)
                placeAt(transaction, added, *place, Mat3(1));
            missing.turnOn(transaction);
            document.select({added});
            return Done{};
        });
    QStringList names;
    for (const Layer& layer : document.authored().header().layers)
        if (layer.lit && !missing.layers.empty())
            names.append(toQt(layer.name));
    if (isAdded && !names.empty())
        document.notify(
            Tr::tr("Lit is now on for %1, so that lamps reach the sprites there. Light → Night shows them best.")
                .arg(QLocale().createSeparatedList(names)));
}

NodeId addAtFreeHudPlace(Transaction& transaction, Node node, NodeId camera, const Vec2& texels,
                         const AssetLibrary& assets) {
    const Scene& scene = transaction.scene();
    putOnHud(node, scene, camera, texels, freeHudPixel(scene, camera, texels, assets), scene.header().resolution);
    return transaction.add(node);
}

Result<NodeIds> addHudText(Workspace& workspace, Transaction& transaction) {
    const Result<NodeId> camera = ensureHudCamera(transaction);
    if (!camera)
        return camera.error();
    const AssetLibrary& assets = workspace.document.assets();
    const Node node = newText(assets);
    return NodeIds{addAtFreeHudPlace(transaction, node, *camera, hudTexelsOf(*node.as<TextBlock>(), assets), assets)};
}

Result<NodeIds> addWorldText(Workspace& workspace, Transaction& transaction) {
    Node node = newText(workspace.document.assets());
    auto& text = node.edit<TextBlock>();
    text.height = visibleLength(workspace);
    text.facing = isTopDown(transaction.scene()) ? Facing::Fixed : Facing::Upright;
    return NodeIds{addInView(workspace, transaction, node)};
}

Result<NodeIds> addHudLabel(Workspace& workspace, Transaction& transaction) {
    const Result<NodeId> camera = ensureHudCamera(transaction);
    if (!camera)
        return camera.error();
    const std::string text = Tr::tr("Text").toStdString();
    const auto drawn = addLabel(transaction, {.text = text, .bold = true, .outline = 2}, 1);
    if (!drawn)
        return drawn.error();
    return NodeIds{addAtFreeHudPlace(transaction, Node::named(text, Sprite{.asset = drawn->asset.id}), *camera,
                                     drawn->texels, workspace.document.assets())};
}

using AddAttachment = Result<NodeId> (*)(Transaction&, NodeId, const AssetLibrary&);

/// Adds an attachment to each selected character, and returns the new nodes.
Result<NodeIds> addToCharacters(Transaction& transaction, const Document& document, AddAttachment add) {
    NodeIds added, characters = document.topmostSelected();
    for (NodeId& id : characters)
        id = characterOf(document.scene(), id);
    for (const Selection each(characters); const NodeId character : each.ids()) {
        if (!canBeCharacter(document.scene().node(character)))
            continue;
        const Result<NodeId> id = add(transaction, character, document.assets());
        if (!id)
            return id.error();
        added.push_back(*id);
    }
    return added;
}

/// The selection and a part of each selected instance, so that an edit sees the parts and can measure the character.
NodeIds selectionWithBodies(const Document& document) {
    const BakedScene& scene = document.scene();
    NodeIds ids = document.selection().ids();
    for (const NodeId id : document.selection().ids())
        if (const Slot child = scene.firstChild(scene.slotOf(id)); child != noSlot)
            ids.push_back(scene[child].id);
    return ids;
}

void addCharacterActions(Actions& actions, Workspace& workspace, QMenu* menu) {
    Document& document = workspace.document;
    const auto anyCharacter = [&document] {
        return std::ranges::any_of(document.selection().ids(),
                                   [&document](NodeId id) { return canBeCharacter(document.scene().node(id)); });
    };
    const auto attach = [&document](const QString& name, AddAttachment add, bool selectsAdded) {
        document.tryEditNodes(name, selectionWithBodies(document), [&](Transaction& transaction) -> Status {
            const Result<NodeIds> added = addToCharacters(transaction, document, add);
            if (!added)
                return added.error();
            if (selectsAdded)
                document.select(*added);
            return Done{};
        });
    };
    // After a bar the character stays selected, ready for a second bar or a name.
    const auto addBars = [attach] { attach(Tr::tr("Add health bar"), addHealthBar, false); };
    const auto addNames = [attach] { attach(Tr::tr("Add name plate"), addNamePlate, true); };
    actions.add(menu, {"add-health-bar",
                       Tr::tr("&Health Bar"),
                       "health-bar",
                       {Qt::Key_H},
                       Tr::tr("Puts a bar over the selected character. The game sets its fill."),
                       addBars,
                       anyCharacter});
    actions.add(menu, {"add-name-plate",
                       Tr::tr("&Name Plate"),
                       "name-plate",
                       {Qt::Key_N},
                       Tr::tr("Puts its name over the selected character."),
                       addNames,
                       anyCharacter});
}

void addTextActions(Actions& actions, Workspace& workspace, QMenu* menu) {
    using AddText = Result<NodeIds> (*)(Workspace&, Transaction&);
    const auto addThenEdit = [&workspace](const QString& step, AddText add) {
        if (add != addWorldText)
            workspace.document.setOpenInstance(0);
        if (workspace.document.add(step, [&](Transaction& transaction) { return add(workspace, transaction); }))
            QTimer::singleShot(0, &workspace, &Workspace::textEditRequested);
    };
    actions.add(menu, {"add-text",
                       Tr::tr("&Text on the HUD"),
                       "text",
                       {Qt::Key_T},
                       Tr::tr("Words that the game can change, such as a score."),
                       [addThenEdit] { addThenEdit(Tr::tr("Add text"), addHudText); }});
    actions.add(menu, {"add-world-text",
                       Tr::tr("Text in the &World"),
                       "text",
                       {},
                       Tr::tr("Words that stand in the middle of the view."),
                       [addThenEdit] { addThenEdit(Tr::tr("Add text"), addWorldText); }});
    actions.add(menu,
                {"add-label",
                 Tr::tr("Text as an &Image"),
                 "name-plate",
                 {},
                 Tr::tr("A picture of words on the HUD, in any font of this computer. The game cannot change them."),
                 [addThenEdit] { addThenEdit(Tr::tr("Add label"), addHudLabel); }});
}

} // namespace

void addAddMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("add", Tr::tr("&Add"));
    Document& document = workspace.document;
    const auto placeAssets = [&workspace, &document] {
        document.add(Tr::tr("Place"), [&](Transaction& transaction) {
            return dropAssets(transaction, workspace.canvas(), document.selectedParts(), workspace.middleOfView());
        });
    };
    actions.add(menu, {"add-assets",
                       Tr::tr("Place Selected &Assets"),
                       "image",
                       {},
                       Tr::tr("Stands them in the middle of the view."),
                       placeAssets,
                       [&document] { return !document.selectedAssets().empty(); }});
    actions.add(menu, {"add-sprite",
                       Tr::tr("&Sprite"),
                       "sprite",
                       {},
                       Tr::tr("An image that follows its own rotation."),
                       [&workspace] { addSprite(workspace, Tr::tr("Sprite"), Facing::Fixed); }});
    actions.add(menu, {"add-billboard",
                       Tr::tr("&Billboard"),
                       "billboard",
                       {},
                       Tr::tr("An image that turns to face the camera."),
                       [&workspace] {
                           addSprite(workspace, Tr::tr("Billboard"),
                                     isTopDown(workspace.document.scene()) ? Facing::Screen : Facing::Upright);
                       }});
    actions.add(menu, {"add-group",
                       Tr::tr("&Group or Marker"),
                       "marker",
                       {},
                       Tr::tr("While it is empty it is a marker, such as a spawn point."),
                       [&workspace, &document] {
                           document.add(Tr::tr("Add group"), [&](Transaction& transaction) {
                               return NodeIds{addInView(workspace, transaction,
                                                        Node::named(Tr::tr("Marker").toStdString(), Group{}))};
                           });
                       }});
    actions.add(menu, {"add-box", Tr::tr("Bo&x"), "model", {}, {}, [&workspace] {
                           addBuiltin(workspace, Tr::tr("Box"), builtinBox);
                       }});
    actions.add(menu, {"add-plane", Tr::tr("P&lane"), "ground", {}, {}, [&workspace] {
                           addBuiltin(workspace, Tr::tr("Plane"), builtinPlane);
                       }});
    addNewTerrainAction(actions, workspace, menu);
    actions.add(menu, {"add-lamp",
                       Tr::tr("La&mp"),
                       "lamp",
                       {},
                       Tr::tr("A point of light, such as a torch or a lantern."),
                       [&workspace] { addLamp(workspace); },
                       [&workspace] {
                           const Node* camera =
                               workspace.document.scene().find(workspace.navigator.cameraLookedThrough());
                           return !camera || !camera->as<Camera>() || !camera->as<Camera>()->isHud();
                       }});
    menu->addSeparator();
    addCharacterActions(actions, workspace, menu);
    addTextActions(actions, workspace, menu);
    menu->addSeparator();
    const QString cameraTip = Tr::tr("It starts where the scene view looks from.");
    actions.add(menu, {"add-camera", Tr::tr("&Perspective Camera"), "camera", {}, cameraTip, [&workspace] {
                           addCamera(workspace, Projection::Perspective);
                       }});
    actions.add(
        menu, {"add-orthographic-camera", Tr::tr("&Orthographic Camera"), "camera-ortho", {}, cameraTip, [&workspace] {
                   addCamera(workspace, Projection::Orthographic);
               }});
}

} // namespace standee
