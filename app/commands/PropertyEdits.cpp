#include "app/commands/PropertyEdits.h"

#include "app/commands/HealthBars.h"
#include "app/commands/Hud.h"
#include "app/commands/ShapeFitting.h"
#include "app/commands/SpriteEdits.h"
#include "core/edit/ProjectEdits.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace {

void adjustSprite(Node& node, const Sprite& old, const AssetLibrary& assets) {
    const Sprite now = *node.as<Sprite>();
    Sprite adjusted = now;
    if (now.size && now.size != old.size) {
        adjusted.size = old.size;
        resizeSprite(adjusted, *now.size, assets);
    }
    if (now.asset != old.asset) {
        adjusted.frame.clear();
        adjusted.clip.clear();
    }
    // The size changes its unit between world units and pixels, so the old number would be far too small or large.
    if (now.constantSize != old.constantSize && !now.asset.empty())
        adjusted.size.reset();
    if (adjusted != now)
        node.edit<Sprite>() = adjusted;
}

void adjustCamera(Node& node, const Camera& old) {
    // Only an orthographic camera can have its near plane at or behind the eye.
    if (const Camera& now = *node.as<Camera>(); old.isOrthographic() && !now.isOrthographic() && now.nearPlane <= 0)
        node.edit<Camera>().nearPlane = Camera{}.nearPlane;
}

void adjustPath(Node& node, const Path& old) {
    if (node.asset() == old.asset)
        return;
    node.edit<Path>().frame.clear();
    node.edit<Path>().clip.clear();
}

void adjustShape(Node& node, const CollisionShape& old) {
    if (node.as<CollisionShape>()->form == old.form)
        return;
    auto& shape = node.edit<CollisionShape>();
    matchSizeAndPoints(shape.form, shape.size, shape.points);
}

/// After one property has changed, corrects the others that depend on it.
void adjustDependentProperties(Node& node, const Node& before, const AssetLibrary& assets) {
    visitKind(
        before, [](const Group&) {}, [](const Instance&) {},
        [&](const Sprite& old) { adjustSprite(node, old, assets); }, [](const Model&) {},
        [&](const Camera& old) { adjustCamera(node, old); }, [](const Terrain&) {},
        [&](const Path& old) { adjustPath(node, old); }, [](const Lamp&) {},
        [&](const CollisionShape& old) { adjustShape(node, old); }, [](const TextBlock&) {});
}

} // namespace

bool appliesTo(const SceneTree& scene, const Node& node, const Property<Node>& property) {
    if (property.role == Role::Anchor) {
        const auto* camera = scene[scene.slotOf(node.parent)].as<Camera>();
        return camera && camera->isOrthographic();
    }
    return property.role != Role::Internal && property.applies(node);
}

Value effectiveValue(const Node& node, const Property<Node>& property, const AssetLibrary& assets) {
    if (const auto* sprite = node.as<Sprite>(); sprite && (property.key == "size" || property.key == "pivot")) {
        const SpriteShape shape = restingShape(*sprite, assets);
        return property.key == "size" ? shape.size : shape.pivot;
    }
    if (const auto* path = node.as<Path>(); path && !path->spacing && property.key == "spacing") {
        // Art that is no image has the white sheet, which is one unit wide.
        const Sheet& sheet = assets.sheet(path->asset);
        return roundOffNoise(sheet.restingPicture(path->frame, path->clip).size().x / sheet.pixelsPerUnit() *
                             path->artScale);
    }
    return property.get(node);
}

Status setProperty(Transaction& transaction, NodeId id, const Property<Node>& property, const Value& value,
                   const AssetLibrary& assets) {
    if (const Text invalid = property.whyInvalid(value); !invalid.empty())
        return invalid;
    if (property.role == Role::Layer) {
        const auto* layer = std::get_if<double>(&value);
        moveToLayer(transaction, id, layer ? std::optional(static_cast<LayerId>(*layer)) : std::nullopt, assets);
        return Done{};
    }
    if (property.role == Role::Anchor) {
        reanchor(transaction, id, std::get<Vec2>(value), transaction.scene().header().resolution);
        return Done{};
    }
    const Node before = transaction.scene().node(id);
    Node node = before;
    assign(node, property, value);
    adjustDependentProperties(node, before, assets);
    if (const auto* camera = node.as<Camera>())
        if (const Text invalid = whyInvalidDepthRange(*camera); !invalid.empty())
            return invalid;
    updateAndMoveHealthBars(transaction, node, assets);
    return Done{};
}

Status renameAsset(Transaction& transaction, const std::string& id, const std::string& name) {
    const Scene& scene = transaction.scene();
    if (name == id)
        return Done{};
    if (name.empty())
        return Text::tr("an asset needs a name");
    if (scene.header().asset(name))
        return Text::tr("there is already an asset named \"%1\"").arg(name);
    transaction.updateAsset(id, [&name](Asset& asset) { asset.id = name; });
    redirectAsset(transaction, id, name);
    return Done{};
}

} // namespace standee
