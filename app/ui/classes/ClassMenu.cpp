#include "app/ui/classes/ClassMenu.h"

#include "app/commands/Classes.h"
#include "app/document/GameDataQueries.h"
#include "app/ui/classes/ClassEditor.h"
#include "app/ui/classes/ReferencePicker.h"
#include "app/ui/widgets/Icons.h"
#include "app/ui/widgets/WidgetHelpers.h"
#include "app/ui/workspace/Actions.h"
#include "core/classes/FieldReferences.h"
#include "core/classes/FieldValues.h"

#include <QMainWindow>

namespace standee {
namespace {

struct Offer {
    QString text;
    QIcon icon;
    std::function<void()> run;
};
using Offers = std::vector<Offer>;

/// Runs the only offer, or else lets the user choose one from a menu at the mouse.
void chooseAmong(QWidget& window, const Offers& offers) {
    if (offers.size() == 1) {
        offers.front().run();
        return;
    }
    auto* menu = new QMenu(&window);
    menu->setObjectName("class-offers");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Offer& offer : offers)
        QObject::connect(menu->addAction(offer.icon, withoutMnemonic(offer.text)), &QAction::triggered, &window,
                         offer.run);
    menu->popup(QCursor::pos());
}

const ClassDefinition* activeClass(const Document& document) {
    const Node* node = document.scene().find(document.selection().active());
    return node ? classOf(*node, document.scene().header()) : nullptr;
}

Offers classOffers(Document& document) {
    const Header& header = document.scene().header();
    const auto giving = [&document](const std::string& name) {
        return [&document, name] {
            document.edit(Tr::tr("Set %1").arg(Tr::tr("Class")),
                          [&](Transaction& transaction) { setClassOf(transaction, document.selection().ids(), name); });
        };
    };
    if (document.selection().empty() || header.classes.empty())
        return {};
    Offers offers{{Tr::tr("None"), {}, giving({})}};
    for (const ClassDefinition& each : header.classes)
        offers.push_back({toQt(each.name), iconOf(each), giving(each.name)});
    return offers;
}

Offers pickOffers(Document& document, ReferencePicker& picker) {
    const ClassDefinition* definition = activeClass(document);
    Offers offers;
    for (const FieldDefinition& field : definition ? definition->fields : std::vector<FieldDefinition>())
        if (field.type == FieldType::Node)
            offers.push_back({toQt(field.name), {}, [&document, &picker, field, id = document.selection().active()] {
                                  picker.start(toQt(field.name), [&document, field, id](const NodeReference& target) {
                                      pointFieldAt(document, {id}, field, target);
                                  });
                              }});
    return offers;
}

Offers followOffers(const Document& document, ReferencePicker& picker) {
    Offers offers;
    if (const Node* node = document.scene().find(document.selection().active()))
        for (const HeldReference& held : referencesOf(*node, document.scene().header()))
            offers.push_back({Tr::tr("%1: %2").arg(toQt(held.property), describeTarget(document, held.target)),
                              {},
                              [&picker, target = held.target] { picker.follow(target); }});
    return offers;
}

void selectReferrers(Document& document) {
    const QStringList names = describeReferrers(document, document.topmostSelected());
    const NodeIds here = referrersOf(document.scene(), document.selection(), shownLevelName(document), true);
    if (!here.empty())
        document.select(here);
    if (names.empty() && here.empty())
        document.notify(Tr::tr("Nothing points at the selection."));
    else if (names.size() > std::ssize(here))
        document.notify(Tr::tr("Pointed at by %1.").arg(firstOfNames(names)));
}

} // namespace

void fillClassMenu(Actions& actions, Workspace& workspace, ReferencePicker& picker) {
    QMenu* menu = actions.menu("classes");
    Document& document = workspace.document;
    const auto addOffering = [&](ActionSpec spec, const std::function<Offers()>& offers) {
        spec.run = [&actions, offers] { chooseAmong(actions.window(), offers()); };
        spec.enabled = [offers] { return !offers().empty(); };
        actions.add(menu, spec);
    };
    actions.add(menu, {.id = "edit-classes",
                       .text = Tr::tr("&Edit Classes…"),
                       .icon = "class-tag",
                       .tip = Tr::tr("Defines the kinds of thing in the game, and their fields."),
                       .run = [&] {
                           const ClassDefinition* definition = activeClass(document);
                           showClassEditor(workspace, actions, definition ? definition->name : "");
                       }});
    actions.add(menu, {.id = "new-class",
                       .text = Tr::tr("&New Class…"),
                       .icon = "add",
                       .tip = Tr::tr("Adds a class, and gives it to the selected nodes."),
                       .run = [&] {
                           showClassEditor(workspace, actions,
                                           addNewClass(document, NodeIds(document.selection().ids())), true);
                       }});
    addOffering({.id = "set-class", .text = Tr::tr("&Set Class…")}, [&document] { return classOffers(document); });
    menu->addSeparator();
    addOffering({.id = "pick-reference",
                 .text = Tr::tr("&Pick Reference"),
                 .icon = "pick",
                 .tip = Tr::tr("Points a field of the selected node at the next node that is clicked.")},
                [&] { return pickOffers(document, picker); });
    addOffering({.id = "follow-reference",
                 .text = Tr::tr("&Follow Reference"),
                 .icon = "link",
                 .tip = Tr::tr("Goes to the node that the selected one points at.")},
                [&] { return followOffers(document, picker); });
    actions.add(menu, {.id = "select-referrers",
                       .text = Tr::tr("Select &What Points Here"),
                       .run = [&document] { selectReferrers(document); },
                       .enabled =
                           [&document] {
                               return !document.selection().empty() && !document.scene().header().classes.empty();
                           }});
}

} // namespace standee
