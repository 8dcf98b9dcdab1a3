#include "app/ui/light/LightMenu.h"

#include "app/commands/SunAndFog.h"
#include "app/ui/light/GlowPicker.h"
#include "app/ui/workspace/Actions.h"
#include "app/ui/workspace/Workspace.h"

#include <QMainWindow>
#include <QTimer>

namespace standee {
namespace {

void addLightPresets(Actions& actions, Workspace& workspace, QMenu* menu) {
    const auto add = [&](const QString& id, const QString& text, const QString& tip, LightPreset preset) {
        actions.add(menu, {"light-" + id,
                           text,
                           preset == LightPreset::Noon ? "sun" : id,
                           {},
                           tip,
                           [&actions, &workspace, id, preset] {
                               applyLightPreset(workspace.document, preset,
                                                Tr::tr("Set the light to %1").arg(actions["light-" + id]->iconText()));
                               workspace.changeTools([](ToolSettings& tools) { tools.showUnlit = false; });
                           }});
    };
    add("noon", Tr::tr("&Noon"), Tr::tr("A high sun, short shadows and a blue sky."), LightPreset::Noon);
    add("evening", Tr::tr("&Evening"), Tr::tr("A low, warm sun and long shadows."), LightPreset::Evening);
    add("night", Tr::tr("N&ight"), Tr::tr("Blue moonlight, in which lamps stand out."), LightPreset::Night);
    add("mist", Tr::tr("&Mist"), Tr::tr("A pale light, and a fog that swallows the distance."), LightPreset::Mist);
}

} // namespace

void addLightMenu(Actions& actions, Workspace& workspace) {
    QMenu* menu = actions.addMenu("light", Tr::tr("&Light"));
    Document& document = workspace.document;
    addLightPresets(actions, workspace, menu);
    menu->addSeparator();
    actions.add(menu, {"aim-sun",
                       Tr::tr("&Aim the Sun"),
                       "sun",
                       {},
                       Tr::tr("Shows the dial in the Inspector in which you drag the sun."),
                       [&workspace, &document] {
                           document.select({});
                           QTimer::singleShot(0, &workspace, &Workspace::sunDialRequested);
                       }});
    const auto addSwitch = [&](ActionSpec spec, const QString& step, void (*set)(Transaction&, bool)) {
        spec.run = [&document, step, set, isOn = spec.checked] {
            document.edit(step, [&](Transaction& transaction) { set(transaction, !isOn()); });
        };
        actions.add(menu, spec);
    };
    addSwitch({.id = "shadows",
               .text = Tr::tr("&Shadows"),
               .tip = Tr::tr("Models, terrain and the sprites of lit layers cast shadows in the sun."),
               .checked = [&document] { return document.authored().header().light.shadows; }},
              Tr::tr("Switch shadows"), setShadows);
    addSwitch({.id = "use-fog",
               .text = Tr::tr("&Fog"),
               .tip = Tr::tr("Models, terrain and lit layers fade to one colour with distance."),
               .checked = [&document] { return static_cast<bool>(document.authored().header().fog); }},
              Tr::tr("Switch fog"), setFogOn);
    menu->addSeparator();
    actions.add(menu, {"pick-glow",
                       Tr::tr("Pick the &Glow…"),
                       "tile-eyedropper",
                       {},
                       Tr::tr("Click the part of the sprite's picture that stays bright in the dark."),
                       [&actions, &document] { pickGlow(document, actions.window()); },
                       [&document] { return canPickGlow(document); }});
}

} // namespace standee
