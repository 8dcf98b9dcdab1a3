#include "app/export/light/BakedLight.h"

#include "app/export/light/LitModels.h"
#include "app/export/light/LitSprites.h"

namespace standee {
namespace baking {
namespace {

/// For all relit pictures of a level, and of each of its prefabs.
constexpr double levelTexels = 32e6, prefabTexels = 2e6;

bool hasLight(const Scene& scene) {
    return scene.header().usesLighting() || std::ranges::any_of(scene.documentOrder(), [&scene](Slot slot) {
               const auto* sprite = scene[slot].as<Sprite>();
               return scene[slot].as<Lamp>() || (sprite && sprite->surface);
           });
}

void dropLightKeys(Node& node) {
    if (!node.details->shadow)
        node.details.edit().shadow = true;
    if (const auto* lit = node.as<Sprite>();
        lit && (lit->unlit || lit->surface || lit->glow != 0 || lit->glowColor != Color{})) {
        auto& sprite = node.edit<Sprite>();
        sprite.unlit = sprite.surface = false;
        sprite.glow = 0;
        sprite.glowColor = {};
    }
}

RewrittenScene unlitScene(const Scene& scene, RelitScene relit) {
    Header header = scene.header();
    header.light.shadows = false;
    header.fog = {};
    for (Layer& layer : header.layers)
        layer.lit = false;
    std::vector<Shared<Asset>> added;
    added.reserve(relit.assets.size());
    for (const auto& entry : relit.assets)
        added.push_back(entry.second);
    addMissingAssets(header, added);
    std::vector<Node> nodes;
    nodes.reserve(scene.nodeCount());
    for (const Slot slot : scene.documentOrder())
        dropLightKeys(nodes.emplace_back(std::move(relit.nodes[slot])));
    return {Scene(std::move(header), std::move(nodes)), std::move(added)};
}

RelitScene unchanged(const Scene& scene) {
    RelitScene relit;
    relit.nodes.reserve(scene.slotCount());
    for (Slot slot = 0; slot < scene.slotCount(); ++slot)
        relit.nodes.push_back(scene[slot]);
    return relit;
}

RewrittenScene bakeLevel(const ExportLevel& level, const OnStep& onStep, std::vector<Loss>& losses) {
    const Scene& scene = level.scene;
    RelitScene relit = unchanged(scene);
    if (!hasLight(scene))
        return unlitScene(scene, std::move(relit));
    Stage stage(scene, level.library);
    const NodeId player = scene.header().player.node;
    StillLight light(stage, lightingOf(stage), player == 0 ? noSlot : scene.slotOf(player));
    TexelBudget budget;
    LitSprites sprites(light, budget, onStep);
    LitModels models(light, budget, onStep);
    const size_t refused = budget.settle(levelTexels);
    sprites.relight(relit);
    models.relight(relit);

    const auto lose = [&](Text what) { losses.push_back({0, std::move(what), &level}); };
    if (scene.header().fog)
        lose(Text::tr("the fog is baked as the first camera sees it, and stays where it is when the camera moves"));
    if (player != 0 && scene.header().light.shadows)
        lose(Text::tr("the player casts no shadow, since a baked one would stay behind"));
    if (std::ranges::any_of(relit.assets, [](const auto& each) { return each.second->type == AssetType::Image; }))
        lose(
            Text::tr("some sprites show a relit copy of their image, which may lack the frames that they do not show"));
    if (refused > 0)
        lose(Text::tr("%1 is too large to bake in full detail, so some light is only a tint or vertex colours")
                 .arg(level.name()));
    if (models.leftOutCount() > 0)
        lose(Text::tr("%1 has too many faces to bake, so its farthest models get only the sun and the ambient light")
                 .arg(level.name()));
    return unlitScene(scene, std::move(relit));
}

/// Where it will be spawned is not known. Its models stay as they are, since the target's own sun lights those.
RewrittenScene bakeSpawnable(const ExportLevel& level, const Scene& scene, const OnStep& onStep) {
    Stage stage(scene, level.library);
    // Levels share a prefab, whose header may be another level's.
    const Scene empty({.light = level.scene.header().light, .layers = level.scene.header().layers}, {});
    Lighting sunAlone = lightingOf(Stage(empty, level.library));
    sunAlone.shadows = false;
    StillLight light(stage, sunAlone, noSlot);
    TexelBudget budget;
    LitSprites sprites(light, budget, onStep);
    budget.settle(prefabTexels);
    RelitScene relit = unchanged(scene);
    sprites.relight(relit);
    return unlitScene(scene, std::move(relit));
}

} // namespace
} // namespace baking

bool needsBakedLight(const ExportSource& source) {
    return std::ranges::any_of(source.levels(), [](const ExportLevel& each) { return baking::hasLight(each.scene); }) ||
           std::ranges::any_of(source.prefabs(), [](const ExportPrefab& each) { return baking::hasLight(each.scene); });
}

std::shared_ptr<const ExportSource> withBakedLight(const ExportSource& source, std::vector<Loss>& losses) {
    losses.push_back({0, Text::tr("light and shadow are baked for the scene as it stands: lamps and the sun cannot "
                                  "change, and what moves keeps its light and leaves its shadow behind")});
    if (!source.prefabs().empty())
        losses.push_back({0, Text::tr("a prefab that the game spawns gets only the sun and the ambient light")});
    size_t steps = 0;
    const baking::OnStep onStep = [&] {
        if (steps++ % 16 == 0)
            source.progress(0, Text::tr("Baking light"));
    };
    return std::make_shared<const ExportSource>(source, [&](const ExportLevel& level, const Scene& scene) {
        return &scene == &level.scene ? baking::bakeLevel(level, onStep, losses)
                                      : baking::bakeSpawnable(level, scene, onStep);
    });
}

} // namespace standee
