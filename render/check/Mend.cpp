#include "render/check/Mend.h"

#include "core/edit/Arrange.h"
#include "render/check/Words.h"

namespace standee {
namespace {

Text movement(const Vec3& step) {
    const double length = roughly(glm::length(step));
    if (step.x == 0 && step.z == 0 && step.y > 0)
        return Text::tr("up by %1").arg(length);
    return Text::tr("by %1, %2, %3").arg(step.x).arg(step.y).arg(step.z);
}

void mendCamera(Camera& camera, const Mend& mend) {
    if (mend.remedy == Remedy::AddLayer)
        camera.cullingMask |= layerBit(static_cast<LayerId>(mend.amount));
    else if (mend.remedy == Remedy::SetNear)
        camera.nearPlane = mend.amount;
    else if (mend.remedy == Remedy::SetFar)
        camera.farPlane = mend.amount;
    else if (mend.remedy == Remedy::ClearDepthOnly)
        camera.clear = Clear::Depth;
}

void mendSprite(Sprite& sprite, const Mend& mend) {
    if (mend.remedy == Remedy::MakeOpaque)
        sprite.tint.a = 255;
    else if (mend.remedy == Remedy::FaceUpright)
        sprite.facing = Facing::Upright;
    else if (mend.remedy == Remedy::FaceScreen)
        sprite.facing = Facing::Screen;
    else if (mend.remedy == Remedy::SetTilt)
        sprite.tilt = mend.amount;
    else if (mend.remedy == Remedy::MakeCutout)
        sprite.blend = Blend::Cutout;
    else if (mend.remedy == Remedy::MakeBlended)
        sprite.blend = Blend::Alpha;
    else if (mend.remedy == Remedy::UseUprightDepth || mend.remedy == Remedy::MoveWithUprightDepth)
        sprite.uprightDepth = true;
}

} // namespace

Text labelOf(const Mend& mend, const Scene& scene) {
    if (!mend)
        return {};
    const Text name = nameOf(scene.node(mend.node));
    switch (mend.remedy) {
    case Remedy::None:
        break;
    case Remedy::Show:
        return Text::tr("Make %1 visible").arg(name);
    case Remedy::AddLayer:
        return Text::tr("Let %1 see the layer %2")
            .arg(name)
            .arg(scene.header().layer(static_cast<LayerId>(mend.amount))->name);
    case Remedy::MakeOpaque:
        return Text::tr("Make the tint of %1 opaque").arg(name);
    case Remedy::SetNear:
        return Text::tr("Set the near plane of %1 to %2").arg(name).arg(mend.amount);
    case Remedy::SetFar:
        return Text::tr("Set the far plane of %1 to %2").arg(name).arg(mend.amount);
    case Remedy::ClearDepthOnly:
        return Text::tr("Let %1 clear only the depth").arg(name);
    case Remedy::FaceUpright:
        return Text::tr("Set the facing of %1 to upright").arg(name);
    case Remedy::FaceScreen:
        return Text::tr("Set the facing of %1 to screen").arg(name);
    case Remedy::SetTilt:
        return Text::tr("Set the tilt of %1 to %2°").arg(name).arg(mend.amount);
    case Remedy::MakeSortGroup:
        return Text::tr("Make %1 a sort group").arg(name);
    case Remedy::SetOrder:
        return Text::tr("Set the order of %1 to %2").arg(name).arg(mend.amount);
    case Remedy::MakeCutout:
        return Text::tr("Set the blend of %1 to cutout").arg(name);
    case Remedy::MakeBlended:
        return Text::tr("Set the blend of %1 to alpha").arg(name);
    case Remedy::UseUprightDepth:
        return Text::tr("Turn on upright depth for %1").arg(name);
    case Remedy::Move:
        return Text::tr("Move %1 %2").arg(name).arg(movement(mend.step));
    case Remedy::MoveWithUprightDepth:
        return Text::tr("Move %1 %2 and turn on its upright depth").arg(name).arg(movement(mend.step));
    }
    return {};
}

void applyMend(Transaction& transaction, const Mend& mend) {
    if (!mend || !transaction.scene().find(mend.node))
        return;
    if (mend.step != Vec3(0))
        moveBy(transaction, {mend.node}, mend.step);
    transaction.update(mend.node, [&](Node& node) {
        node.visible = node.visible || mend.remedy == Remedy::Show;
        node.sortGroup = node.sortGroup || mend.remedy == Remedy::MakeSortGroup;
        if (mend.remedy == Remedy::SetOrder)
            node.order = static_cast<int32_t>(mend.amount);
        if (node.as<Camera>())
            mendCamera(node.edit<Camera>(), mend);
        else if (node.as<Sprite>())
            mendSprite(node.edit<Sprite>(), mend);
    });
}

Mend mendForEdgeOn(const Stage& stage, Slot slot, const View& view) {
    constexpr double enoughTilt = 45;
    const Sprite& sprite = *stage[slot].look.sprite;
    const NodeId id = stage.scene()[slot].id;
    if (sprite.isUpright() && sprite.tilt < enoughTilt)
        return {Remedy::SetTilt, id, enoughTilt};
    if (sprite.facing == Facing::Screen)
        return {};
    const bool stands = stage.poseOf(stage[slot]).turn[1].y > 0.9, isSeenFromTheSide = std::abs(view.back.y) < 0.8;
    return {!sprite.isBillboard() && stands && isSeenFromTheSide ? Remedy::FaceUpright : Remedy::FaceScreen, id};
}

} // namespace standee
