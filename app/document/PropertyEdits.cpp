#include "app/document/PropertyEdits.h"

#include "app/document/Hud.h"
#include "app/document/Overheads.h"
#include "app/document/Sprites.h"

namespace standee {
namespace {

void follow(Node& node, const Node& before, const AssetLibrary& assets) {
    if (const auto* old = before.as<Sprite>()) {
        const Sprite now = *node.as<Sprite>();
        Sprite followed = now;
        if (now.size && now.size != old->size) {
            followed.size = old->size;
            resizeSprite(followed, *now.size, assets);
        }
        if (now.asset != old->asset) {
            followed.frame.clear();
            followed.clip.clear();
        }
        // A size in units would be a speck in pixels, and one in pixels a giant.
        if (now.constantSize != old->constantSize && !now.asset.empty())
            followed.size.reset();
        if (followed != now)
            node.edit<Sprite>() = followed;
    } else if (const auto* lens = before.as<Camera>(); lens && lens->isOrthographic()) {
        if (auto& now = node.edit<Camera>(); !now.isOrthographic() && now.nearPlane <= 0)
            now.nearPlane = Camera{}.nearPlane;
    }
}

} // namespace

bool appliesTo(const Scene& scene, const Node& node, const Property<Node>& property) {
    if (property.role == Role::Anchor) {
        const auto* camera = scene[scene.slotOf(node.parent)].as<Camera>();
        return camera && camera->isOrthographic();
    }
    return property.role != Role::Internal && property.applies(node);
}

Value valueInForce(const Node& node, const Property<Node>& property, const AssetLibrary& assets) {
    if (const auto* sprite = node.as<Sprite>(); sprite && (property.key == "size" || property.key == "pivot")) {
        const SpriteShape shape = restingShape(*sprite, assets);
        return property.key == "size" ? shape.size : shape.pivot;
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
    follow(node, before, assets);
    if (const auto* camera = node.as<Camera>())
        if (const Text invalid = whyInvalidDepthRange(*camera); !invalid.empty())
            return invalid;
    updateKeepingOverheads(transaction, node, assets);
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
    for (const Slot slot : scene.documentOrder())
        if (scene[slot].asset() == id)
            transaction.update(scene[slot].id, [&name](Node& node) { node.setAsset(name); });
    return Done{};
}

} // namespace standee
