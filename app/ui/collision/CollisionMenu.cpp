#include "app/ui/collision/CollisionMenu.h"

#include "app/commands/AssetShapes.h"
#include "app/tools/terrain/TerrainSettings.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

namespace standee {
namespace {

/// Those picked in the Tiles panel while a terrain's tool is in hand, and otherwise those selected in Assets.
std::vector<Tile> tilesMeant(Workspace& workspace) {
    std::vector<Tile> tiles = workspace.toolBox().terrain().brush.tiles;
    std::erase_if(tiles, [](const Tile& tile) { return tile.empty(); });
    const bool usesBrush = !tiles.empty() && !workspace.activeTool().info().family.isEmpty();
    return usesBrush ? tiles : selectedTiles(workspace.document);
}

void addSolidityAction(Actions& actions, Workspace& workspace, QMenu* menu, ActionSpec spec, TileSolidity solidity) {
    spec.enabled = [&workspace] { return !tilesMeant(workspace).empty(); };
    spec.checked = [&workspace, solidity] {
        const std::vector<Tile> tiles = tilesMeant(workspace);
        return !tiles.empty() && std::ranges::all_of(tiles, [&](const Tile& tile) {
            return solidityOf(workspace.document.authored().header(), tile) == solidity;
        });
    };
    spec.run = [&workspace, solidity, isSo = spec.checked] {
        const TileSolidity wanted = isSo() ? TileSolidity::Plain : solidity;
        const std::vector<Tile> tiles = tilesMeant(workspace);
        workspace.document.edit(Tr::tr("Change tiles' collision"), [&](Transaction& transaction) {
            transaction.updateHeader([&](Header& header) { setSolidity(header, tiles, wanted); });
        });
    };
    actions.add(menu, spec);
}

/// The handles need a node to stand at. For a selected asset, that is the first that shows it.
void editShapeWithHandles(Workspace& workspace) {
    Document& document = workspace.document;
    if (document.selection().empty()) {
        NodeIds users = usersOf(document.scene(), document.selectedParts());
        std::erase_if(users, [&document](NodeId id) {
            return !shapeHolderOf(document.authored().header(), document.scene().node(id));
        });
        if (users.empty()) {
            document.notify(Tr::tr("Place it in the scene first, to drag its shape there."));
            return;
        }
        document.select({users.front()});
        workspace.navigator.frame({users.front()});
    }
    document.select({shapeBearerOf(document.scene(), document.selection().active()).id});
    workspace.selectTool(workspace.toolBox().withId("shape"));
}

} // namespace

void addCollisionMenu(Actions& actions, Workspace& workspace, QMenu* edit) {
    QMenu* menu = actions.addMenu("collision", Tr::tr("Collision"), edit, "shape");
    Document& document = workspace.document;
    const auto hasShape = [&document] { return !selectedShapeHolders(document).empty(); };
    actions.add(menu,
                {.id = "fit-shape",
                 .text = Tr::tr("&Fit Shape"),
                 .icon = "shape-cylinder",
                 .tip = Tr::tr("Makes the image or model solid wherever it is used, with a shape around its foot."),
                 .run = [&document] { fitShapes(document); },
                 .enabled = [&document] { return canFitShapes(document); }});
    actions.add(menu, {.id = "edit-shape",
                       .text = Tr::tr("&Edit Shape"),
                       .icon = "shape-polygon",
                       .tip = Tr::tr("Shows the handles of the shape that the image or model has."),
                       .run = [&workspace] { editShapeWithHandles(workspace); },
                       .enabled = hasShape});
    actions.add(menu, {.id = "remove-shape",
                       .text = Tr::tr("&Remove Shape"),
                       .icon = "erase",
                       .tip = Tr::tr("The image or model no longer collides."),
                       .run = [&document] { removeShapes(document); },
                       .enabled = hasShape});
    menu->addSeparator();
    addSolidityAction(actions, workspace, menu,
                      {.id = "solid-tiles",
                       .text = Tr::tr("&Solid Tile"),
                       .icon = "solid-tiles",
                       .tip = Tr::tr("The player cannot enter a cell that has this tile, as with water or a wall.")},
                      TileSolidity::Solid);
    addSolidityAction(
        actions, workspace, menu,
        {.id = "walkable-tiles",
         .text = Tr::tr("&Walkable Tile"),
         .icon = "walkable-tiles",
         .tip = Tr::tr("The player can cross this tile even where it lies over a solid one, as a bridge.")},
        TileSolidity::Walkable);
}

} // namespace standee
