#include "app/tools/DropAssets.h"

#include "app/commands/Hud.h"
#include "app/commands/SpriteEdits.h"
#include "app/commands/Texts.h"
#include "core/edit/SceneConventions.h"
#include "core/scene/Kinds.h"

namespace standee {
namespace {

/// The room that a dropped node takes in a row of them.
struct DropSize {
    Vec2 hudPixels{64};
    double worldWidth = 1;
};

DropSize dropSizeOf(const Node& node, const AssetLibrary& assets) {
    return visitKind(
        node, [](const Group&) { return DropSize{}; }, [](const Instance&) { return DropSize{}; },
        [&assets](const Sprite& sprite) {
            return DropSize{restingTexels(sprite, assets), restingShape(sprite, assets).size.x};
        },
        [](const Model&) { return DropSize{}; }, [](const Camera&) { return DropSize{}; },
        [](const Terrain&) { return DropSize{}; }, [](const Path&) { return DropSize{}; },
        [](const Lamp&) { return DropSize{}; }, [](const CollisionShape&) { return DropSize{}; },
        [&assets](const TextBlock& text) {
            return DropSize{hudTexelsOf(text, assets), textShape(text, assets).size.x};
        });
}

} // namespace

NodeIds dropAssets(Transaction& transaction, const Canvas& canvas, const AssetParts& parts, const Pointer& pointer) {
    const SceneTree& scene = canvas.scene();
    const AssetLibrary& library = canvas.document().assets();
    const Footing footing = canvas.dropFooting(pointer);
    const Vec3 sideways = Mat3(1)[std::abs(canvas.view().right.x) >= std::abs(canvas.view().right.z) ? 0 : 2];
    // In the scene view the HUD is framed by a margin, which the camera's own frame does not have.
    const glm::ivec2 frameSize = canvas.stage().frameSize();
    const Vec2 hudPixel = canvas.showsHud() ? viewOf(canvas.stage(), scene.slotOf(canvas.camera()))
                                                  .project(canvas.view().rayThrough(pointer.pixel).origin)
                                            : Vec2(0);
    NodeIds added;
    double along = 0;
    for (const AssetPart& part : parts) {
        Node node = nodeShowing(scene, part);
        canvas.setLayerOfNew(node);
        const auto [texels, worldWidth] = dropSizeOf(node, library);
        const double width = canvas.showsHud() ? texels.x : worldWidth;
        along += added.empty() ? 0 : width * 0.55;
        if (canvas.showsHud())
            putOnHud(node, scene, canvas.camera(), texels, hudPixel + Vec2(along, 0), frameSize);
        else
            node.position = footing.movedTo(footing.point + sideways * along);
        along += width * 0.55;
        added.push_back(transaction.add(node));
    }
    return added;
}

} // namespace standee
