#include "app/ui/terrain/TerrainMenu.h"

#include "app/tools/terrain/CellTools.h"
#include "app/tools/terrain/TerrainTools.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/terrain/AutotileEdits.h"

#include <QGuiApplication>

namespace standee {
namespace {

bool usesToolFamily(const Workspace& workspace, const char* family) {
    return workspace.activeTool().info().family == family;
}

/// The two buttons of the tool bar.
void addFamilyActions(Actions& actions, Workspace& workspace, QMenu* menu) {
    const auto add = [&](const char* family, ActionSpec spec) {
        spec.id = QString("use-") + family;
        spec.run = [&workspace, family] { workspace.selectTool(workspace.toolBox().lastOf(family)); };
        spec.checked = [&workspace, family] { return usesToolFamily(workspace, family); };
        actions.add(menu, spec);
    };
    add(tileFamily, {.text = Tr::tr("&Paint Tiles"),
                     .icon = "tiles",
                     .tip = Tr::tr("Paints the ground from a sheet of tiles. The first stroke makes a terrain.")});
    add(heightFamily, {.text = Tr::tr("&Shape Ground"),
                       .icon = "terrain",
                       .tip = Tr::tr("Makes plateaus, hills, ramps and stairs.")});
    actions.addMenu(tileFamily, Tr::tr("&Tile Tools"), menu, "tile-pencil");
    actions.addMenu(heightFamily, Tr::tr("&Height Tools"), menu, "plateau");
}

void addBrushTurns(Actions& actions, Workspace& workspace, QMenu* menu) {
    TileBrush& brush = workspace.toolBox().terrain().brush;
    const auto add = [&](const char* id, const QString& text, const QKeySequence& key, void (TileBrush::*change)()) {
        actions.add(menu, {id,
                           text,
                           id,
                           {key},
                           Tr::tr("Changes the picked tiles before they are painted."),
                           [&, change] { workspace.changeToolOption([&] { (brush.*change)(); }); },
                           [&] { return paintsWithBrush(workspace.activeTool()) && !brush.empty(); }});
    };
    add("flip-tiles-x", Tr::tr("Flip Tiles Horizontally"), Qt::SHIFT | Qt::Key_Y, &TileBrush::flipX);
    add("flip-tiles-y", Tr::tr("Flip Tiles Vertically"), Qt::Key_Y, &TileBrush::flipY);
    add("turn-tiles-left", Tr::tr("Turn Tiles Left"), Qt::SHIFT | Qt::Key_Z, &TileBrush::turnCounterClockwise);
    add("turn-tiles-right", Tr::tr("Turn Tiles Right"), Qt::Key_Z, &TileBrush::turnClockwise);
}

void addWallDefaults(Actions& actions, Workspace& workspace, QMenu* menu) {
    Document& document = workspace.document;
    const TerrainSettings& settings = workspace.toolBox().terrain();
    const auto add = [&](ActionSpec spec, Shared<Tile> Terrain::*member) {
        const auto isInUse = [&, member] {
            const Node* node = settings.brush.empty() ? nullptr : currentTerrain(document, settings);
            return node && *(node->as<Terrain>()->*member) == settings.brush.first();
        };
        spec.icon = spec.id;
        spec.checked = isInUse;
        spec.enabled = [&] {
            const Node* node = settings.brush.empty() ? nullptr : currentTerrain(document, settings);
            return node && !node->as<Terrain>()->flat;
        };
        spec.run = [&, member, isInUse, name = spec.text] {
            const Shared<Tile> tile = isInUse() ? Shared<Tile>() : Shared(settings.brush.first());
            const NodeId id = currentTerrain(document, settings)->id;
            document.edit(name, [&](Transaction& transaction) {
                transaction.update(id, [&](Node& node) { node.edit<Terrain>().*member = tile; });
            });
        };
        actions.add(menu, spec);
    };
    add({.id = "default-wall",
         .text = Tr::tr("Use for All Walls"),
         .tip = Tr::tr("The picked tile covers every wall that is not painted.")},
        &Terrain::wall);
    add({.id = "default-wall-top",
         .text = Tr::tr("Use for the Top of Walls"),
         .tip = Tr::tr("The picked tile is drawn over the top row of every wall.")},
        &Terrain::wallTop);
}

void divertEditsToCells(Actions& actions, Workspace& workspace) {
    TerrainSettings& settings = workspace.toolBox().terrain();
    const auto anyMarked = [&] { return !settings.marked.empty(); };
    actions.divert("copy", anyMarked, [&] { copyMarkedCells(workspace.canvas(), settings); });
    actions.divert("cut", anyMarked, [&] {
        copyMarkedCells(workspace.canvas(), settings);
        removeMarkedCells(workspace.canvas(), settings, Tr::tr("Cut cells"));
    });
    actions.divert("delete", anyMarked,
                   [&] { removeMarkedCells(workspace.canvas(), settings, Tr::tr("Delete cells")); });
    actions.divert(
        "paste", [&] { return settings.copied && !workspace.activeTool().info().family.isEmpty(); },
        [&] { startPastingCells(workspace.document, settings); });
    actions.divert(
        "escape",
        [&, anyMarked] {
            return (anyMarked() || settings.isPasting) && QGuiApplication::mouseButtons() == Qt::NoButton;
        },
        [&] { workspace.changeToolOption([&] { workspace.activeTool().deactivate(); }); });

    const auto resizeBy = [&](const char* id, double step) {
        actions.divert(
            id, [&] { return usesToolFamily(workspace, heightFamily); },
            [&, step] {
                workspace.changeToolOption(
                    [&] { settings.brushSize = std::clamp(settings.brushSize + step, 1., widestHeightBrush); });
            });
    };
    resizeBy("larger-brush", 1);
    resizeBy("smaller-brush", -1);
}

/// Keeps the settings and the window in step.
void connectTerrainSettings(Workspace& workspace) {
    TerrainSettings& settings = workspace.toolBox().terrain();
    settings.onChanged = [&workspace] { Q_EMIT workspace.toolsChanged(); };
    settings.selectTool = [&workspace](const QString& id) { workspace.selectTool(workspace.toolBox().withId(id)); };
    QObject::connect(&workspace, &Workspace::toolsChanged, &workspace, [&] {
        if (paintsWithBrush(workspace.activeTool()))
            settings.paintingTool = workspace.activeTool().info().id;
    });
    workspace.onChange(&workspace, [&](const Changes& changes) {
        const Document& document = workspace.document;
        const Node* active = document.scene().find(document.selection().active());
        const bool choosesTerrain =
            changes.selection && active && active->as<Terrain>() && active->id != settings.terrain;
        if (choosesTerrain || changes.replaced) {
            settings.terrain = choosesTerrain ? active->id : 0;
            settings.layer = 0;
            settings.marked.clear();
        }
        const auto isLost = [&header = document.scene().header()](const Tile& tile) {
            return !tile.empty() && (!AssetPart{tile.asset, tile.frame, tile.clip}.isIn(header) ||
                                     (!tile.autotile.empty() && !findAutotile(header, tile.asset, tile.autotile)));
        };
        const bool losesBrush = changes.header && std::ranges::any_of(settings.brush.tiles, isLost);
        if (losesBrush) {
            settings.brush.load({}, {});
            settings.sheetBlock.reset();
        }
        settings.isPasting = settings.isPasting && !changes.replaced;
        if (choosesTerrain || losesBrush)
            settings.onChanged();
    });
}

} // namespace

void addTerrainMenu(Actions& actions, Workspace& workspace, QMenu* edit) {
    QMenu* menu = actions.addMenu("terrain", Tr::tr("T&errain"), edit, "terrain");
    addFamilyActions(actions, workspace, menu);
    menu->addSeparator();
    addBrushTurns(actions, workspace, menu);
    menu->addSeparator();
    addWallDefaults(actions, workspace, menu);
    menu->addSeparator();
    divertEditsToCells(actions, workspace);
    connectTerrainSettings(workspace);
}

void addNewTerrainAction(Actions& actions, Workspace& workspace, QMenu* add) {
    const auto run = [&workspace] {
        Document& document = workspace.document;
        const TerrainSettings& settings = workspace.toolBox().terrain();
        Node node = terrainForBrush(document, settings);
        // A bridge has the same grid as the ground that it joins.
        if (const Node* ground = currentTerrain(document, settings)) {
            node.edit<Terrain>().cell = ground->as<Terrain>()->cell;
            node.edit<Terrain>().step = ground->as<Terrain>()->step;
            node.details.edit().name += ' ' + std::to_string(paintableTerrains(document).size() + 1);
        }
        if (document.add(Tr::tr("Add terrain"),
                         [&](Transaction& transaction) { return NodeIds{transaction.add(node)}; }))
            settings.selectTool(settings.paintingTool);
    };
    actions.add(add,
                {.id = "add-terrain",
                 .text = Tr::tr("T&errain"),
                 .icon = "terrain",
                 .tip = Tr::tr("Another ground to paint, such as a bridge. It lies where its first stroke begins."),
                 .run = run});
}

} // namespace standee
