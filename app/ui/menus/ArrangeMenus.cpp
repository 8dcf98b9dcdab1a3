#include "app/base/Tr.h"
#include "app/commands/FloorOrder.h"
#include "app/commands/SpriteEdits.h"
#include "app/document/SelectionQueries.h"
#include "app/tools/SelectAndDrag.h"
#include "app/ui/menus/Menus.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"
#include "core/edit/Arrange.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

NodeIds spritesInWorld(const Document& document) {
    NodeIds ids = selectedOfType<Sprite>(document);
    std::erase_if(ids,
                  [&scene = document.scene()](NodeId id) { return hudCameraAbove(scene, scene.slotOf(id)) != noSlot; });
    return ids;
}

/// The selected image, or the one that the one selected sprite shows.
std::optional<Sprite> groundTile(const Document& document) {
    if (const Asset* image = selectedImage(document))
        return Sprite{.asset = image->id, .frame = document.selectedParts().front().frame};
    const auto* sprite =
        document.selection().size() == 1 ? document.scene().node(document.selection().active()).as<Sprite>() : nullptr;
    return sprite && !sprite->asset.empty() ? std::optional(*sprite) : std::nullopt;
}

void addFloorActions(Actions& actions, Workspace& workspace, QMenu* menu) {
    Document& document = workspace.document;
    const auto forEachSprite = [&document](const QString& name, void (*change)(Transaction&, NodeId)) {
        return [&document, name, change] {
            document.edit(name, [&](Transaction& transaction) {
                // Finding a floor's place searches the scene, so a crowd keeps the order that it has.
                constexpr size_t maxReordered = 32;
                const NodeIds ids = spritesInWorld(document);
                for (const NodeId id : ids) {
                    change(transaction, id);
                    if (ids.size() <= maxReordered)
                        putUnderSmallerFlats(transaction, id, document.prepared());
                }
            });
        };
    };
    const auto anySprite = [&document] { return anySelected<Sprite>(document); };
    actions.add(menu, {"lay-flat",
                       Tr::tr("Lay &Flat"),
                       "lay-flat",
                       {Qt::Key_L},
                       Tr::tr("Turns a sprite onto the ground, and puts it on the ground's layer."),
                       forEachSprite(Tr::tr("Lay flat"), layFlat),
                       anySprite});
    actions.add(menu, {"stand-up",
                       Tr::tr("&Stand Up"),
                       "billboard",
                       {Qt::SHIFT | Qt::Key_L},
                       Tr::tr("Makes a sprite an upright billboard on its feet."),
                       forEachSprite(Tr::tr("Stand up"), standUp),
                       anySprite});
    const auto useTile = [&document] {
        const Sprite tile = *groundTile(document);
        document.edit(Tr::tr("Use as ground"), [&](Transaction& transaction) {
            useAsGround(transaction, tile.asset, tile.frame, document.assets());
        });
    };
    actions.add(menu, {"use-as-ground",
                       Tr::tr("Use as Gr&ound"),
                       "ground",
                       {Qt::SHIFT | Qt::Key_G},
                       Tr::tr("Tiles the image over the ground."),
                       useTile,
                       [&document] { return groundTile(document).has_value(); }});
}

void addAlignActions(Actions& actions, Document& document, QMenu* menu) {
    const auto atLeast = [&document](size_t count) {
        return [&document, count] { return document.selection().size() >= count; };
    };
    QMenu* aligning = actions.addMenu("align", Tr::tr("&Align"), menu, "align");
    QMenu* spreading = actions.addMenu("distribute", Tr::tr("&Distribute"), menu, "distribute");
    const std::array edges{std::tuple(Edge::Least, "least", Tr::tr("To Minimum %1")),
                           std::tuple(Edge::Centre, "centre", Tr::tr("To Middle %1")),
                           std::tuple(Edge::Most, "most", Tr::tr("To Maximum %1"))};
    for (int axis = 0; axis < 3; ++axis) {
        const QString letter = QChar('X' + axis);
        for (const auto& [edge, id, text] : edges) {
            const auto run = [&document, axis, to = edge] {
                document.edit(Tr::tr("Align"), [&](Transaction& transaction) {
                    align(transaction, document.topmostSelected(), axis, to);
                });
            };
            actions.add(
                aligning,
                {.id = "align-" + letter + '-' + id, .text = text.arg(letter), .run = run, .enabled = atLeast(2)});
        }
        aligning->addSeparator();
        const auto run = [&document, axis] {
            document.edit(Tr::tr("Distribute"),
                          [&](Transaction& transaction) { distribute(transaction, document.topmostSelected(), axis); });
        };
        actions.add(
            spreading,
            {.id = "distribute-" + letter, .text = Tr::tr("Along %1").arg(letter), .run = run, .enabled = atLeast(3)});
    }
}

} // namespace

void addArrangeMenus(Actions& actions, Workspace& workspace, QMenu* edit) {
    Document& document = workspace.document;
    const auto any = [&document] { return !document.selection().empty(); };
    const auto groupSelected = [&document] {
        document.add(Tr::tr("Group", "verb"), [&document](Transaction& transaction) -> Result<NodeIds> {
            const Result<NodeId> made = group(transaction, document.topmostSelected(), Tr::tr("Group").toStdString());
            return made ? Result(NodeIds{*made}) : made.error();
        });
    };
    const auto ungroupSelected = [&document] {
        document.add(Tr::tr("Ungroup"), [&document](Transaction& transaction) {
            return ungroup(transaction, Selection(selectedOfType<Group>(document)).topmost(document.scene()));
        });
    };
    actions.add(edit, {"group", Tr::tr("&Group"), "group", {Qt::CTRL | Qt::Key_G}, {}, groupSelected, any});
    actions.add(
        edit, {"ungroup", Tr::tr("Ungroup"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_G}, {}, ungroupSelected, [&document] {
                   return anySelected<Group>(document);
               }});
    addFloorActions(actions, workspace, edit);

    QMenu* menu = actions.addMenu("arrange", Tr::tr("Arrang&e"), edit, "align");
    addAlignActions(actions, document, menu);
    actions.add(menu, {"drop-to-surface",
                       Tr::tr("Drop to &Surface"),
                       "surface",
                       {Qt::Key_End},
                       Tr::tr("Lowers the selection onto what is under it."),
                       [&workspace] { dropToSurface(workspace.canvas()); },
                       any});
    menu->addSeparator();
    // The scene view takes the arrow keys itself, so that lists and fields keep theirs.
    for (const auto& [id, text, direction] : {std::tuple("nudge-left", Tr::tr("Nudge Left") + "\t←", Vec2(-1, 0)),
                                              {"nudge-right", Tr::tr("Nudge Right") + "\t→", Vec2(1, 0)},
                                              {"nudge-up", Tr::tr("Nudge Up") + "\t↑", Vec2(0, 1)},
                                              {"nudge-down", Tr::tr("Nudge Down") + "\t↓", Vec2(0, -1)}})
        actions.add(menu, {.id = id,
                           .text = text,
                           .run = [&workspace, to = direction] { nudge(workspace.canvas(), to, false); },
                           .enabled = any});
}

} // namespace standee
