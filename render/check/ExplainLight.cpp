#include "render/check/ExplainLight.h"

#include "render/check/Wording.h"
#include "render/plan/Shadows.h"

#include <glm/matrix.hpp>

#include <algorithm>

namespace standee {
namespace {

constexpr size_t maxLampsNamed = 4;

/// One number for a grey light, and otherwise three.
Text amountOf(const Vec3& light) {
    const Vec3 shown = glm::round(light * 100.) / 100.;
    if (shown.r == shown.g && shown.g == shown.b)
        return shown.r == 0 ? Text::tr("less than 0.01") : Text::verbatim(formatNumber(shown.r));
    return Text::tr("%1 red, %2 green, %3 blue").arg(shown.r).arg(shown.g).arg(shown.b);
}

/// The model's shading normal at a point of its surface.
Vec3 normalOfModelAt(const Stage& stage, Slot slot, const Vec3& point) {
    const Placement placed = stage.placement(slot);
    const Mat3& basis = placed.pose.basis;
    // The inverse transpose without its scale, which a model that is scaled flat has too.
    const Mat3 toWorld =
        Mat3(glm::cross(basis[1], basis[2]), glm::cross(basis[2], basis[0]), glm::cross(basis[0], basis[1])) *
        (glm::determinant(basis) < 0 ? -1. : 1.);
    Vec3 normal(0);
    double least = std::numeric_limits<double>::infinity();
    for (const Mesh& mesh : stage[slot].drawable.geometry->meshes())
        for (size_t first = 0; first + 2 < mesh.indices.size(); first += 3) {
            const auto corner = [&](size_t index) { return mesh.vertices[mesh.indices[first + index]]; };
            const MeshVertex a = corner(0), b = corner(1), c = corner(2);
            const Quad sides{.corner = placed.toWorld(a.position),
                             .across = basis * Vec3(b.position - a.position),
                             .upward = basis * Vec3(c.position - a.position)};
            if (sides.normal() == Vec3(0))
                continue;
            Vec2 weights = glm::max(sides.uvOf(point), 0.);
            weights /= std::max(weights.x + weights.y, 1.);
            if (const double distance = glm::distance(sides.at(weights), point); distance < least) {
                least = distance;
                normal = toWorld * (Vec3(a.normal) * (1 - weights.x - weights.y) + Vec3(b.normal) * weights.x +
                                    Vec3(c.normal) * weights.y);
            }
        }
    return normal == Vec3(0) ? normal : glm::normalize(normal);
}

double glowAt(const Sprite& sprite, const Picture& picture, const Vec2& uv) {
    const glm::ivec2 last = picture.size() - 1;
    const glm::ivec2 texel = glm::min(glm::ivec2(glm::fract(uv * sprite.repeat) * Vec2(picture.size())), last);
    return glowOf(sprite, Vec3(picture.texel(texel.x, last.y - texel.y).unit()));
}

Text whyUnlit(const Stage& stage, Slot slot) {
    const Sprite* sprite = stage[slot].drawable.sprite;
    if (sprite && sprite->blend == Blend::Add)
        return Text::tr("It keeps its own colours, because it is additive");
    if (!sprite || sprite->unlit)
        return Text::tr("It keeps its own colours, because it is set to Unlit");
    return Text::tr("It keeps its own colours, because the layer %1 is not lit").arg(layerOf(stage, slot).name);
}

void addSunlight(ExplainedLight& light, const Stage& stage, const Plan& plan, const Lighting& lighting,
                 const LitPoint& point, Slot receiver) {
    const Vec3 unshaded = sunlightAt(lighting, point);
    if (lighting.sun == Vec3(0) || lighting.towardSun == Vec3(0)) {
        light.reasons.push_back(Text::tr("The sun gives none: it is black, or has no direction"));
    } else if (unshaded == Vec3(0)) {
        light.reasons.push_back(point.isSurface ? Text::tr("The sun gives none: this face is turned away from it")
                                                : Text::tr("The sun gives none: a sprite needs it to shine downward"));
    } else if (const Slot caster =
                   casterOver(stage, lighting, plan.view.camera.cullingMask, point, receiver, plan.time);
               caster != noSlot) {
        light.shadedBy = stage.scene()[ownerOf(stage.scene(), caster)].id;
        light.reasons.push_back(Text::tr("The sun gives none: this is in the shadow of %1").arg(nameOf(stage, caster)));
    } else {
        light.sun = unshaded;
        light.reasons.push_back(Text::tr("The sun gives %1").arg(amountOf(unshaded)));
    }
}

void addLamplight(ExplainedLight& light, const Stage& stage, const Lighting& lighting, const LitPoint& point) {
    std::vector<PlacedLamp> near;
    std::ranges::copy_if(lighting.lamps, std::back_inserter(near), [&point](const PlacedLamp& lamp) {
        return lamp.fade > 0 && glm::distance(lamp.position, point.position) < lamp.range;
    });
    std::ranges::stable_sort(near, std::greater{},
                             [&point](const PlacedLamp& lamp) { return glm::length(lamplightAt(lamp, point)); });
    Vec3 unnamed(0);
    for (size_t index = 0; index < near.size(); ++index) {
        const PlacedLamp& lamp = near[index];
        const Vec3 given = lamplightAt(lamp, point);
        if (given != Vec3(0))
            light.lamps.push_back({stage.scene()[lamp.slot].id, given});
        if (index >= maxLampsNamed) {
            unnamed += given;
            continue;
        }
        const Text form = given == Vec3(0) ? Text::tr("The lamp %1 gives none: it is behind this face")
                          : lamp.fade < 1
                              ? Text::tr("The lamp %1, %2 away, gives %3, dimmed because too many lamps are in view")
                              : Text::tr("The lamp %1, %2 away, gives %3");
        light.reasons.push_back(form.arg(nameOf(stage, lamp.slot))
                                    .arg(toThreeDigits(glm::distance(lamp.position, point.position)))
                                    .arg(amountOf(given)));
    }
    if (unnamed != Vec3(0))
        light.reasons.push_back(Text::tr("Other lamps give %1").arg(amountOf(unnamed)));
}

} // namespace

bool usesLight(const Stage& stage) {
    return stage.scene().header().usesLighting() || !stage.lamps().empty();
}

bool drawsAnythingLit(const Stage& stage, const Plan& plan) {
    const LayerMask litLayers = stage.scene().header().litLayers();
    return std::ranges::any_of(plan.draws, [&](Draw draw) { return isLit(stage, draw.slot, litLayers); });
}

ExplainedLight explainLight(const Stage& stage, const Plan& plan, const Lighting& lighting, const Hit& hit) {
    if (!isLit(stage, hit.slot, lighting.litLayers))
        return {.reasons = {whyUnlit(stage, hit.slot)}};
    ExplainedLight light{
        .isLit = true, .ambient = lighting.ambient, .fog = fogAt(lighting, plan.view.depthOf(hit.point))};
    LitPoint point;
    if (const Item& item = stage[hit.slot]; item.drawable.sprite) {
        const Quad quad = quadOf(stage, item, plan.view, plan.time);
        point = litPointOf(stage, item, quad, quad.uvOf(hit.point));
        light.glow = glowAt(*item.drawable.sprite, *quad.picture, quad.uvOf(hit.point));
    } else {
        point = {hit.point, normalOfModelAt(stage, hit.slot, hit.point), true};
    }
    light.reasons.push_back(light.ambient == Vec3(0) ? Text::tr("There is no ambient light")
                                                     : Text::tr("Ambient light gives %1").arg(amountOf(light.ambient)));
    addSunlight(light, stage, plan, lighting, point, hit.slot);
    addLamplight(light, stage, lighting, point);
    light.total = glm::max(lightAt(lighting, point, light.shadedBy == 0 ? 1 : 0), light.glow);
    if (light.glow > 0)
        light.reasons.push_back(Text::tr("It glows here, so its light is at least %1").arg(amountOf(Vec3(light.glow))));
    light.reasons.push_back(Text::tr("In all, its colour is multiplied by %1").arg(amountOf(light.total)));
    if (light.fog > 0)
        light.reasons.push_back(Text::tr("At depth %1, fog replaces %2% of that colour")
                                    .arg(toThreeDigits(plan.view.depthOf(hit.point)))
                                    .arg(std::lround(light.fog * 100)));
    return light;
}

Text explainLamp(const Stage& stage, const Plan& plan, Slot lamp) {
    const Lamp& own = *stage.scene()[lamp].as<Lamp>();
    if (own.intensity == 0 || Vec3(own.color.unit()) == Vec3(0))
        return Text::tr("this one gives no light, because it is black or its intensity is 0");
    if (!drawsAnythingLit(stage, plan))
        return Text::tr("nothing that this camera draws is lit");
    if (!plan.view.maySee(stage[lamp].origin, own.range))
        return Text::tr("this one's range does not reach into the view");
    const Lighting lighting = lightingOf(stage, plan.view);
    const auto drawn = std::ranges::find(lighting.lamps, lamp, &PlacedLamp::slot);
    if (drawn != lighting.lamps.end() && drawn->fade == 1)
        return Text::tr("this one lights what is within %1 of it").arg(own.range);
    return Text::tr("this one has %1% of its strength, because %2 lamps are in view and the limit is %3")
        .arg(drawn == lighting.lamps.end() ? 0 : std::lround(drawn->fade * 100))
        .arg(lighting.lampsInView)
        .arg(fullLampCount);
}

} // namespace standee
