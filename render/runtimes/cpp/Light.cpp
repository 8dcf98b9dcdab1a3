#include "core/property/Tables.h"
#include "render/runtimes/cpp/World.h"

#include <algorithm>

namespace standee::runtime {
namespace {

void refuseIf(const Text& cause, std::string_view owner) {
    if (!cause.empty())
        fail(Text::tr("%1: %2").arg(owner).arg(cause));
}

Color colorOf(const Vec3& rgb, std::string_view owner, std::string_view key) {
    if (!std::ranges::all_of(rgb, [](double channel) { return channel >= 0 && channel <= 1; }))
        refuseIf(Text::tr("the red, green and blue of \"%1\" must be from 0 to 1").arg(key), owner);
    const auto stored = [](double channel) { return static_cast<uint8_t>(std::lround(channel * 255)); };
    return {stored(rgb[0]), stored(rgb[1]), stored(rgb[2])};
}

template <class Owner>
void refuseInvalidKeys(const Table<Owner>& table, const Owner& values, std::string_view owner) {
    for (const auto& property : table)
        refuseIf(property.whyInvalid(property.get(values)), owner);
}

} // namespace

SunSettings Scene::sun() const {
    const Light& light = m_world->scene.header().light;
    return {toArray(light.direction), rgbOf(light.color), rgbOf(light.ambient), light.shadows};
}

std::optional<FogSettings> Scene::fog() const {
    const Fog* fog = m_world->scene.header().fog.get();
    return fog ? std::optional(FogSettings{rgbOf(fog->color), fog->start, fog->end}) : std::nullopt;
}

void Scene::setSun(const SunSettings& sun) const {
    const Light light{.direction = toVector(sun.direction),
                      .color = colorOf(sun.color, "light", "color"),
                      .ambient = colorOf(sun.ambient, "light", "ambient"),
                      .shadows = sun.shadows};
    refuseInvalidKeys(lightTable(), light, "light");
    m_world->setLight(light, m_world->scene.header().fog);
}

void Scene::setFog(const std::optional<FogSettings>& fog) const {
    Boxed<Fog> stored;
    if (fog) {
        stored = Fog{colorOf(fog->color, "fog", "color"), fog->start, fog->end};
        refuseInvalidKeys(fogTable(), *stored, "fog");
        if (const Text cause = whyInvalidFog(*stored); !cause.empty())
            fail(cause);
    }
    m_world->setLight(m_world->scene.header().light, stored);
}

} // namespace standee::runtime
