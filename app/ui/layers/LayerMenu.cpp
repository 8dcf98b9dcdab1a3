#include "app/ui/layers/LayerMenu.h"

#include "app/base/Tr.h"
#include "app/commands/Hud.h"
#include "app/document/ProjectSharing.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "core/edit/LayerEdits.h"
#include "core/edit/SceneConventions.h"
#include "core/property/Tables.h"
#include <QComboBox>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

namespace standee {
namespace {

NodeIds nodesOn(const SceneTree& scene, LayerId layer) {
    NodeIds ids;
    for (const Slot slot : scene.documentOrder())
        if (scene.layerOf(slot) == layer)
            ids.push_back(scene[slot].id);
    return ids;
}

void askAndDelete(Document& document, LayerId id, QWidget& window) {
    const auto remove = [&document, id](LayerId destination) {
        document.sharing().setLayerReplacement(id, destination);
        document.tryEdit(Tr::tr("Delete layer"),
                         [=](Transaction& transaction) { return deleteLayer(transaction, id, destination); });
    };
    const Header& header = document.authored().header();
    if (!header.layer(id))
        return;
    const auto count = static_cast<int>(nodesOn(document.scene(), id).size());
    const QStringList elsewhere = document.sharing().filesUsing(id, document.level());
    if (id == 0 || (count == 0 && elsewhere.empty())) {
        remove(0);
        return;
    }
    auto* dialog = new QDialog(&window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(Tr::tr("Delete Layer"));
    auto* destinations = new QComboBox;
    for (const Layer& layer : header.layers)
        if (layer.id != id)
            destinations->addItem(toQt(layer.name), layer.id);
    destinations->setCurrentIndex(std::max(destinations->findData(worldLayer(document.scene())), 0));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(Tr::tr("Move and Delete"), QDialogButtonBox::AcceptRole)->setDefault(true);
    const QString name = toQt(header.layer(id)->name), nodes = Tr::tr("%Ln node(s)", nullptr, count);
    auto* question =
        new QLabel(elsewhere.empty() ? Tr::tr("\"%1\" holds %2. Move its contents to:").arg(name, nodes)
                                     : Tr::tr("\"%1\" holds %2 here, and is used in %3. Move all of its contents to:")
                                           .arg(name, nodes, QLocale().createSeparatedList(elsewhere)));
    question->setWordWrap(!elsewhere.empty());
    question->setTextFormat(Qt::PlainText);
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{question, destinations, buttons})
        column->addWidget(part);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    QObject::connect(dialog, &QDialog::accepted, dialog,
                     [=] { remove(static_cast<LayerId>(destinations->currentData().toInt())); });
    dialog->open();
}

void addOrderActions(Actions& actions, Document& document, const LayerSelection& choice) {
    const auto addMove = [&](const char* id, const QString& text, const char* iconName, int step) {
        const auto target = [&document, choice, step] {
            const auto& layers = document.scene().header().layers;
            return static_cast<size_t>(std::ranges::find(layers, choice.current(), &Layer::id) - layers.begin() + step);
        };
        const auto move = [&document, choice, target] {
            document.edit(Tr::tr("Reorder layers"),
                          [&](Transaction& transaction) { moveLayer(transaction, choice.current(), target()); });
        };
        actions.add(actions.menu("layers"),
                    {.id = id, .text = text, .icon = iconName, .run = move, .enabled = [&document, target] {
                         return target() < document.scene().header().layers.size();
                     }});
    };
    addMove("layer-up", Tr::tr("Draw Earlier"), "up", -1);
    addMove("layer-down", Tr::tr("Draw Later"), "down", 1);

    QMenu* sorts = actions.addMenu("layer-sort", Tr::tr("Sort By"), actions.menu("layers"), "sort-order");
    const std::vector<Choice>& modes = findProperty(layerTable(), "sort")->choices;
    for (size_t index = 0; index < modes.size(); ++index) {
        const auto mode = static_cast<SortMode>(index);
        const auto set = [&document, choice, mode] {
            document.edit(Tr::tr("Set layer sort"),
                          [&](Transaction& transaction) { setLayerSort(transaction, choice.current(), mode); });
        };
        actions.add(sorts, {.id = "layer-sort-" + toQt(std::string(modes[index].key)),
                            .text = toQt(modes[index].label),
                            .run = set,
                            .checked = [&document, choice, mode] {
                                return document.scene().header().layer(choice.current())->sort == mode;
                            }});
    }
}

void addLitAction(Actions& actions, Document& document, const LayerSelection& choice) {
    const Property<Layer>& lit = *findProperty(layerTable(), "lit");
    const auto isLit = [&document, choice] { return document.scene().header().layer(choice.current())->lit; };
    const auto toggle = [&document, choice, isLit] {
        document.tryEdit(Tr::tr("Switch the layer's light"), [&](Transaction& transaction) -> Status {
            if (!transaction.scene().header().layer(choice.current()))
                return Text::tr("only a prefab has this layer; open the prefab's file to change it");
            setLayerLit(transaction, choice.current(), !isLit());
            return Done{};
        });
    };
    actions.add(actions.menu("layers"), {.id = "layer-lit",
                                         .text = toQt(lit.label),
                                         .icon = "sun",
                                         .tip = toQt(lit.tooltip),
                                         .run = toggle,
                                         .checked = isLit});
}

void addVisibilityActions(Actions& actions, Document& document, const LayerSelection& choice) {
    const auto addToggle = [&](const char* id, const QString& text, const char* iconName,
                               LayerMask EditorVisibility::*which) {
        const auto toggle = [&document, choice, which] {
            EditorVisibility visibility = document.visibility();
            visibility.*which ^= layerBit(choice.current());
            document.setVisibility(visibility);
        };
        actions.add(actions.menu("layers"),
                    {.id = id, .text = text, .icon = iconName, .run = toggle, .checked = [&document, choice, which] {
                         return (document.visibility().*which & layerBit(choice.current())) != 0;
                     }});
    };
    addToggle("hide-layer", Tr::tr("Hide in the Editor"), "eye-off", &EditorVisibility::hiddenLayers);
    addToggle("lock-layer", Tr::tr("Lock Layer"), "lock", &EditorVisibility::lockedLayers);
    addToggle("solo-layer", Tr::tr("Solo in the Editor"), "solo", &EditorVisibility::soloLayers);
}

} // namespace

void addLayerActions(Actions& actions, Document& document, const LayerSelection& choice) {
    QMenu* menu = actions.menu("layers");
    const auto add = [&document, choice] {
        Result<LayerId> added = Text();
        document.tryEdit(Tr::tr("Add layer"), [&](Transaction& transaction) -> Status {
            const Header& header = transaction.scene().header();
            const Layer world = *header.layer(worldLayer(transaction.scene()));
            added = addLayer(transaction, header.freeLayerName(Tr::tr("Layer").toStdString()), world.sort);
            if (added)
                setLayerLit(transaction, *added, world.lit);
            return added ? Status(Done{}) : added.error();
        });
        if (added)
            choice.rename(*added);
    };
    actions.add(menu, {"add-layer", Tr::tr("Add Layer"), "add", {}, Tr::tr("The world's cameras will see it."), add});
    actions.add(menu, {"rename-layer", Tr::tr("Rename Layer"), "rename", {}, {}, [choice] {
                           choice.rename(choice.current());
                       }});
    actions.add(menu, {"delete-layer", Tr::tr("Delete Layer…"), "delete", {}, {}, [&document, &actions, choice] {
                           askAndDelete(document, choice.current(), actions.window());
                       }});
    menu->addSeparator();
    addOrderActions(actions, document, choice);
    addLitAction(actions, document, choice);
    menu->addSeparator();
    const auto moveHere = [&document, choice] {
        document.edit(Tr::tr("Move to layer"), [&](Transaction& transaction) {
            for (const NodeId id : document.selection().ids())
                moveToLayer(transaction, id, choice.current(), document.assets());
        });
    };
    actions.add(menu, {"move-to-layer", Tr::tr("Move Selection to Layer"), "layers", {}, {}, moveHere, [&document] {
                           return !document.selection().empty();
                       }});
    actions.add(menu, {"select-layer", Tr::tr("Select Layer's Nodes"), "select", {}, {}, [&document, choice] {
                           document.select(nodesOn(document.scene(), choice.current()));
                       }});
    menu->addSeparator();
    addVisibilityActions(actions, document, choice);
}

} // namespace standee
