#include "core/edit/QuickFix.h"

#include "core/edit/Arrange.h"
#include "core/edit/LayerEdits.h"

#include <iterator>
#include <sstream>

namespace standee {
namespace {

Text movement(const Vec3& step) {
    const double length = toThreeDigits(glm::length(step));
    if (step.x == 0 && step.z == 0 && step.y > 0)
        return Text::tr("up by %1").arg(length);
    return Text::tr("by %1, %2, %3").arg(step.x).arg(step.y).arg(step.z);
}

void fixCamera(Camera& camera, const QuickFix& fix) {
    if (fix.kind == FixKind::AddLayer)
        camera.cullingMask |= layerBit(static_cast<LayerId>(fix.amount));
    else if (fix.kind == FixKind::SetNear)
        camera.nearPlane = fix.amount;
    else if (fix.kind == FixKind::SetFar)
        camera.farPlane = fix.amount;
    else if (fix.kind == FixKind::ClearDepthOnly)
        camera.clear = Clear::Depth;
}

/// For the keys that a sprite and a text both have.
void fixPicture(auto& picture, const QuickFix& fix) {
    if (fix.kind == FixKind::MakeOpaque)
        picture.tint.a = 255;
    else if (fix.kind == FixKind::FaceUpright)
        picture.facing = Facing::Upright;
    else if (fix.kind == FixKind::FaceScreen)
        picture.facing = Facing::Screen;
    else if (fix.kind == FixKind::SetTilt)
        picture.tilt = fix.amount;
    else if (fix.kind == FixKind::UseUprightDepth || fix.kind == FixKind::MoveWithUprightDepth)
        picture.uprightDepth = true;
}

void fixSprite(Sprite& sprite, const QuickFix& fix) {
    fixPicture(sprite, fix);
    if (fix.kind == FixKind::MakeCutout)
        sprite.blend = Blend::Cutout;
    else if (fix.kind == FixKind::MakeBlended)
        sprite.blend = Blend::Alpha;
}

} // namespace

Text describeFix(const QuickFix& fix, const SceneTree& scene) {
    return fix ? describeFix(fix, scene, scene.node(fix.node).displayName()) : Text();
}

Text describeFix(const QuickFix& fix, const SceneTree& scene, const Text& name) {
    switch (fix.kind) {
    case FixKind::None:
        break;
    case FixKind::Show:
        return Text::tr("Make %1 visible").arg(name);
    case FixKind::AddLayer:
        return Text::tr("Let %1 see the layer %2")
            .arg(name)
            .arg(scene.header().layer(static_cast<LayerId>(fix.amount))->name);
    case FixKind::MakeOpaque:
        return Text::tr("Make the tint of %1 opaque").arg(name);
    case FixKind::SetNear:
        return Text::tr("Set the near plane of %1 to %2").arg(name).arg(fix.amount);
    case FixKind::SetFar:
        return Text::tr("Set the far plane of %1 to %2").arg(name).arg(fix.amount);
    case FixKind::ClearDepthOnly:
        return Text::tr("Let %1 clear only the depth").arg(name);
    case FixKind::FaceUpright:
        return Text::tr("Set the facing of %1 to upright").arg(name);
    case FixKind::FaceScreen:
        return Text::tr("Set the facing of %1 to screen").arg(name);
    case FixKind::SetTilt:
        return Text::tr("Set the tilt of %1 to %2°").arg(name).arg(fix.amount);
    case FixKind::MakeSortGroup:
        return Text::tr("Make %1 a sort group").arg(name);
    case FixKind::SetOrder:
        return Text::tr("Set the order of %1 to %2").arg(name).arg(fix.amount);
    case FixKind::MakeCutout:
        return Text::tr("Set the blend of %1 to cutout").arg(name);
    case FixKind::MakeBlended:
        return Text::tr("Set the blend of %1 to alpha").arg(name);
    case FixKind::UseUprightDepth:
        return Text::tr("Turn on upright depth for %1").arg(name);
    case FixKind::Move:
        return Text::tr("Move %1 %2").arg(name).arg(movement(fix.step));
    case FixKind::MoveWithUprightDepth:
        return Text::tr("Move %1 %2 and turn on its upright depth").arg(name).arg(movement(fix.step));
    case FixKind::LightLayer:
        return Text::tr("Make the layer %1 lit").arg(scene.header().layer(static_cast<LayerId>(fix.amount))->name);
    }
    return {};
}

void applyFix(Transaction& transaction, const QuickFix& fix) {
    if (!fix || !transaction.scene().find(fix.node))
        return;
    if (fix.kind == FixKind::LightLayer && transaction.scene().header().layer(static_cast<LayerId>(fix.amount)))
        setLayerLit(transaction, static_cast<LayerId>(fix.amount), true);
    if (fix.step != Vec3(0))
        moveBy(transaction, {fix.node}, fix.step);
    transaction.update(fix.node, [&](Node& node) {
        node.visible = node.visible || fix.kind == FixKind::Show;
        node.sortGroup = node.sortGroup || fix.kind == FixKind::MakeSortGroup;
        if (fix.kind == FixKind::SetOrder)
            node.order = static_cast<int32_t>(fix.amount);
        if (node.as<Camera>())
            fixCamera(node.edit<Camera>(), fix);
        if (node.as<Sprite>())
            fixSprite(node.edit<Sprite>(), fix);
        if (node.as<TextBlock>())
            fixPicture(node.edit<TextBlock>(), fix);
        if (node.as<Path>() && (fix.kind == FixKind::FaceUpright || fix.kind == FixKind::FaceScreen))
            node.edit<Path>().facing = fix.kind == FixKind::FaceUpright ? Facing::Upright : Facing::Screen;
    });
}

std::set<std::string> intendedFindings(const Node& node) {
    std::istringstream words(node.details->intended);
    return {std::istream_iterator<std::string>(words), {}};
}

void setIntended(Transaction& transaction, const NodeIds& ids, std::string_view findingKey, bool intended) {
    const std::string key(findingKey);
    for (const NodeId id : ids) {
        if (!transaction.scene().find(id))
            continue;
        transaction.update(id, [&](Node& node) {
            std::set<std::string> kinds = intendedFindings(node);
            kinds.erase(key);
            if (intended)
                kinds.insert(key);
            std::string& words = node.details.edit().intended = {};
            for (const std::string& kind : kinds)
                words += words.empty() ? kind : ' ' + kind;
        });
    }
}

} // namespace standee
