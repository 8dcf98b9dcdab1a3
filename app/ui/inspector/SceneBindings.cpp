#include "app/ui/inspector/SceneBindings.h"

#include "app/commands/SunAndFog.h"
#include "app/ui/inspector/PropertyRow.h"
#include "app/ui/inspector/TableBindings.h"
#include "core/edit/Arrange.h"

namespace standee {
namespace {

template <class Owner>
BindingGroup bindInHeader(const QString& title, const Table<Owner>& table, Header header, Owner& (*part)(Header&)) {
    const auto write = [part](Transaction& transaction, const Property<Owner>& property, const ValueUpdate& update) {
        Status status = Done{};
        transaction.updateHeader([&](Header& edited) { status = applyUpdate(part(edited), property, update); });
        return status;
    };
    return bindTable<Owner>(title, table, {&part(header)}, write);
}

/// A check box that gives the camera bounds, a few seconds' walk around the player, or takes them away.
Binding bindCameraBounds(const SceneTree& scene) {
    const Player& player = scene.header().player;
    Binding binding{{.key = "cameraBounds",
                     .label = Text::tr("Limit camera"),
                     .tooltip = Text::tr("The camera follows the player only within a box."),
                     .kind = ValueKind::Boolean},
                    {Value(player.cameraMin || player.cameraMax)}};
    binding.write = [centre = glm::round(originOf(scene, player.node)),
                     reach = 3 * player.speed](Transaction& transaction, const ValueUpdate& update) -> Status {
        transaction.updateHeader([&](Header& header) {
            const bool isLimited = std::get<bool>(update(header.player.cameraMin || header.player.cameraMax));
            header.player.cameraMin = isLimited ? std::optional(centre - reach) : std::nullopt;
            header.player.cameraMax = isLimited ? std::optional(centre + reach) : std::nullopt;
        });
        return Done{};
    };
    return binding;
}

BindingGroup bindSun(const Header& header) {
    BindingGroup group =
        bindInHeader<Light>(Tr::tr("Sun"), lightTable(), header, [](Header& all) -> Light& { return all.light; });
    group.actions = QStringList{"light-noon", "light-evening", "light-night", "light-mist"};
    Binding dial =
        *std::ranges::find(group.bindings, "direction", [](const Binding& binding) { return binding.info.key; });
    dial.info.key = "aim";
    dial.info.label = Text::tr("Aim");
    dial.info.tooltip = Text::tr("The sky from above, with the game's camera at the bottom. Drag the sun: it is "
                                 "overhead in the middle, and low at the rim.");
    dial.addControls = addSunDial;
    dial.reset = nullptr;
    group.bindings.insert(group.bindings.begin(), std::move(dial));
    return group;
}

/// When one end of the fog is moved past the other, it pushes that one along.
Status updateFog(Transaction& transaction, const Property<Fog>& property, const ValueUpdate& update) {
    if (!transaction.scene().header().fog)
        return Done{};
    Fog fog = *transaction.scene().header().fog;
    if (Status updated = applyUpdate(fog, property, update); !updated)
        return updated;
    const auto gapAt = [](double depth) { return std::pow(10., std::floor(std::log10(std::abs(depth) + 1)) - 1); };
    if (fog.end <= fog.start && property.key == "start")
        fog.end = std::min(roundOffNoise(fog.start + gapAt(fog.start)), property.limits().max);
    else if (fog.end <= fog.start)
        fog.start = std::max(roundOffNoise(fog.end - gapAt(fog.end)), property.limits().min);
    if (const Text invalid = whyInvalidFog(fog); !invalid.empty())
        return invalid;
    transaction.updateHeader([&fog](Header& header) { header.fog = fog; });
    return Done{};
}

BindingGroup bindFog(const Header& header) {
    Binding isOn{{.key = "fog",
                  .label = Text::tr("Fog"),
                  .tooltip = Text::tr("Models, terrain and lit layers fade to one colour with distance. The game view "
                                      "shows it, and the scene view only while it looks through a camera."),
                  .kind = ValueKind::Boolean},
                 {Value(static_cast<bool>(header.fog))}};
    isOn.write = [](Transaction& transaction, const ValueUpdate& update) -> Status {
        setFogOn(transaction, std::get<bool>(update(static_cast<bool>(transaction.scene().header().fog))));
        return Done{};
    };
    BindingGroup group = header.fog ? bindTable<Fog>(Tr::tr("Fog"), fogTable(), {header.fog.get()}, &updateFog)
                                    : BindingGroup{Tr::tr("Fog")};
    group.bindings.insert(group.bindings.begin(), std::move(isOn));
    return group;
}

} // namespace

BindingGroup bindPlayer(const BakedScene& scene) {
    const Header& header = scene.authored().header();
    BindingGroup group =
        bindInHeader<Player>(Tr::tr("Player: %1").arg(toQt(scene.node(header.player.node).displayName())),
                             playerTable(), header, [](Header& all) -> Player& { return all.player; });
    const auto bounds =
        std::ranges::find(group.bindings, "cameraMin", [](const Binding& binding) { return binding.info.key; });
    group.bindings.insert(bounds, bindCameraBounds(scene));
    std::erase_if(group.bindings, [](const Binding& binding) {
        return binding.info.role == Role::Internal || binding.allAre(std::monostate());
    });
    return group;
}

std::vector<BindingGroup> bindScene(const Header& header) {
    return {bindInHeader<Header>({}, headerTable(), header, [](Header& all) -> Header& { return all; }),
            bindInHeader<OrbitRange>(Tr::tr("The game's orbit"), orbitTable(), header,
                                     [](Header& all) -> OrbitRange& { return all.orbit; }),
            bindSun(header), bindFog(header)};
}

} // namespace standee
