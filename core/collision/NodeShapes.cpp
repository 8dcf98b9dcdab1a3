#include "core/collision/NodeShapes.h"

#include <algorithm>

namespace standee {

const AssetShape* shapeOfImage(const Asset& asset, const std::string& frame, const std::string& clip) {
    const Frame* shown = asset.restingFrame(frame, clip);
    return shown && shown->shape ? shown->shape.get() : asset.shape.get();
}

NodeShapes::NodeShapes(const Header& header, const AssetLibrary& assets) : m_library(assets) {
    for (const Shared<Asset>& asset : header.assets)
        if (asset->hasNodeShape())
            m_assets.emplace(asset->id, asset);
}

const AssetShape* NodeShapes::assetShapeOf(const Node& node) const {
    const auto* sprite = node.as<Sprite>();
    const auto found = sprite || node.as<Model>() ? m_assets.find(node.asset()) : m_assets.end();
    if (found == m_assets.end())
        return nullptr;
    return sprite ? shapeOfImage(*found->second, sprite->frame, sprite->clip) : found->second->shape.get();
}

std::optional<PlacedShape> NodeShapes::shapeOf(const Node& node, const Placement& placement) const {
    if (const auto* own = node.as<CollisionShape>())
        return PlacedShape{*own, placement};
    const AssetShape* shape = assetShapeOf(node);
    if (!shape)
        return std::nullopt;
    Vec3 scale(1);
    if (const auto* sprite = node.as<Sprite>()) {
        const Sheet& sheet = m_library.sheet(sprite->asset);
        const Vec2 natural = Vec2(sheet.restingPicture(sprite->frame, sprite->clip).size()) / sheet.pixelsPerUnit();
        const Vec2 stretch = sprite->size.value_or(natural) / natural;
        scale = {stretch.x * (sprite->flipX ? -1 : 1), stretch.y * (sprite->flipY ? -1 : 1), stretch.x};
    }
    const Mat3& own = placement.pose.basis;
    const Mat3 basis(own[0] * scale.x, own[1] * scale.y, own[2] * scale.z), turn = rotationMatrix(shape->rotation);
    return PlacedShape{shape->shape(),
                       {placement.origin + basis * shape->position, {basis * turn, placement.pose.rotation * turn}}};
}

} // namespace standee
