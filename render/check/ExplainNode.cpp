#include "core/scene/Kinds.h"
#include "render/check/EdgeOn.h"
#include "render/check/Explain.h"
#include "render/check/VisibilityBuffer.h"
#include "render/check/Wording.h"

#include <map>

namespace standee {
namespace {

/// The node is sampled at about this many points.
constexpr double pointsLookedAt = 40'000;

bool hasTexelAbove(const Picture& picture, double alpha) {
    for (int y = 0; y < picture.size().y; ++y)
        for (int x = 0; x < picture.size().x; ++x)
            if (const int texel = picture.texel(x, y).a; texel > 0 && texel >= alpha * 255)
                return true;
    return false;
}

/// The node if it draws, or all that it generates to draw if it is a terrain, a path or a text. Sorted.
std::vector<Slot> drawnPartsOf(const Stage& stage, Slot slot) {
    const SceneTree& scene = stage.scene();
    std::vector<Slot> parts = !hasDrawnKind(scene[slot]) ? scene.subtree(slot) : std::vector{slot};
    std::erase_if(parts, [&](Slot part) {
        return !stage[part].drawable.draws() || (part != slot && ownerOf(scene, part) != slot);
    });
    std::ranges::sort(parts);
    return parts;
}

/// Tests in turn each reason for which one camera may not see one node. The first that applies is the answer.
class NodeExplainer {
public:
    NodeExplainer(const Stage& stage, const FramePlan& frame, const Plan& plan, Slot slot)
        : m_stage(stage), m_frame(frame), m_plan(plan), m_view(plan.view), m_slot(slot), m_item(stage[slot]),
          m_parts(drawnPartsOf(stage, slot)), m_name(stage.scene()[slot].displayName()),
          m_camera(nameOf(stage, plan.camera)) {}

    Verdict verdict() const {
        for (const auto ask : {&NodeExplainer::neverDrawn, &NodeExplainer::switchedOff, &NodeExplainer::transparent,
                               &NodeExplainer::outOfView, &NodeExplainer::edgeOn})
            if (auto answer = (this->*ask)())
                return *answer;
        return onScreen();
    }

private:
    NodeId idOf(Slot slot) const { return m_stage.scene()[slot].id; }
    Verdict answer(Visibility visibility, const Text& why, const QuickFix& fix = {}) const {
        const Text whole = Text::tr("%1 does not see %2: %3").arg(m_camera).arg(m_name).arg(why);
        const Slot fixed = m_stage.scene().slotOf(fix.node);
        return {idOf(m_plan.camera), visibility, whole, ownerOf(m_stage.scene(), fixed) == fixed ? fix : QuickFix{}};
    }
    bool isPart(Slot slot) const { return std::ranges::binary_search(m_parts, slot); }
    Quad quad() const { return quadOf(m_stage, m_item, m_view, m_plan.time); }

    /// The nearest of the node and its ancestors that is not visible.
    Slot hiddenAncestorOf(Slot slot) const {
        while (m_stage.scene()[slot].visible)
            slot = m_stage.scene().parentOf(slot);
        return slot;
    }

    /// A shape, a lamp or a bare path is not meant to be seen, so no camera or layer is at fault.
    std::optional<Verdict> neverDrawn() const {
        const Node& node = m_stage.scene()[m_slot];
        if (node.as<Path>() && node.asset().empty() && m_parts.empty())
            return answer(Visibility::DrawsNothing,
                          Text::tr("it is a path without art, which only the game's code reads"));
        if (node.as<Lamp>() && m_item.visible)
            return answer(Visibility::DrawsNothing,
                          Text::tr("lamps are never drawn; %1").arg(explainLamp(m_stage, m_plan, m_slot)));
        const auto* shape = node.as<CollisionShape>();
        if (!shape)
            return std::nullopt;
        const Text why = !m_item.visible
                             ? Text::tr("shapes are never drawn, and this one is hidden, so it does not collide either")
                         : shape->role == ShapeRole::Trigger
                             ? Text::tr("shapes are never drawn; this one is a trigger, which the player can enter")
                             : Text::tr("shapes are never drawn; this one is solid, and stops the player");
        return answer(Visibility::DrawsNothing, why);
    }

    std::optional<Verdict> switchedOff() const {
        if (!m_item.visible) {
            const Slot occluder = hiddenAncestorOf(m_slot);
            const Text why = occluder == m_slot
                                 ? Text::tr("it is hidden")
                                 : Text::tr("it is hidden by its ancestor %1").arg(nameOf(m_stage, occluder));
            return answer(Visibility::Hidden, why, {FixKind::Show, idOf(occluder)});
        }
        if (!m_stage[m_plan.camera].visible)
            return answer(Visibility::CameraOff, Text::tr("the camera is hidden"),
                          {FixKind::Show, idOf(hiddenAncestorOf(m_plan.camera))});
        if (m_view.isEmpty())
            return answer(Visibility::CameraOff, Text::tr("the camera's viewport is empty"));
        if ((m_view.camera.cullingMask & layerBit(m_item.layer)) == 0)
            return answer(Visibility::Masked,
                          Text::tr("its layer %1 is not in the camera's mask").arg(layerOf(m_stage, m_slot).name),
                          {FixKind::AddLayer, idOf(m_plan.camera), static_cast<double>(m_item.layer)});
        if (m_parts.empty() && m_stage.scene()[m_slot].as<Terrain>())
            return answer(Visibility::DrawsNothing, Text::tr("no visible tile layer of it has a tile"));
        if (m_parts.empty() && m_stage.scene()[m_slot].as<TextBlock>())
            return answer(Visibility::DrawsNothing, Text::tr("its text is empty, or has only spaces"));
        if (m_parts.empty())
            return answer(Visibility::DrawsNothing, Text::tr("it has no image or mesh of its own to draw"));
        return std::nullopt;
    }

    std::optional<Verdict> transparent() const {
        if (const auto* text = m_stage.scene()[m_slot].as<TextBlock>();
            text && text->tint.a == 0 && (text->outline == 0 || text->outlineColor.a == 0))
            return answer(Visibility::Transparent, Text::tr("its tint makes it fully transparent"),
                          {FixKind::MakeOpaque, idOf(m_slot)});
        const Sprite* sprite = m_item.drawable.sprite;
        if (!sprite)
            return std::nullopt;
        const Quad shape = quad();
        const double cutoff = sprite->blend == Blend::Cutout ? sprite->alphaCutoff : 0;
        if (sprite->fill == 0)
            return answer(Visibility::Transparent, Text::tr("its fill is 0"));
        if (!hasTexelAbove(*shape.picture, cutoff))
            return answer(Visibility::Transparent, cutoff > 0 ? Text::tr("all of its image is below the alpha cutoff")
                                                              : Text::tr("its image is fully transparent"));
        if (sprite->tint.a == 0 || !hasTexelAbove(*shape.picture, cutoff * 255 / sprite->tint.a))
            return answer(Visibility::Transparent, Text::tr("its tint makes it fully transparent"),
                          {FixKind::MakeOpaque, idOf(m_slot)});
        if (shape.normal() == Vec3(0) && !sprite->isSizedInPixels())
            return answer(Visibility::TooSmall, Text::tr("its size or scale is 0"));
        return std::nullopt;
    }

    std::vector<Vec3> cornersOf(Slot part) const {
        const auto listed = [](const auto& points) { return std::vector<Vec3>(points.begin(), points.end()); };
        return m_stage[part].drawable.sprite ? listed(quadOf(m_stage, m_stage[part], m_view, m_plan.time).corners())
                                             : listed(m_stage.modelBounds(part).corners());
    }

    std::optional<Verdict> outOfView() const {
        if (std::ranges::any_of(m_parts, [this](Slot part) { return isInView(m_stage, part, m_view, m_plan.time); }))
            return std::nullopt;
        Bounds seen;
        for (const Slot part : m_parts)
            for (const Vec3& corner : cornersOf(part))
                seen.add(m_view.toView(corner));
        const Camera& lens = m_view.camera;
        const NodeId camera = idOf(m_plan.camera);
        if (seen.max.z <= 0 && !lens.isOrthographic())
            return answer(Visibility::Outside, Text::tr("it is %1 behind the camera").arg(toThreeDigits(-seen.max.z)));
        if (seen.max.z < lens.nearPlane) {
            const double wanted =
                lens.isOrthographic() ? std::floor(seen.min.z - 1) : toThreeDigits(seen.centre().z / 2);
            const Text why = Text::tr("it is at depth %1, before the near plane at %2");
            return answer(Visibility::BeforeNear, why.arg(toThreeDigits(seen.max.z)).arg(lens.nearPlane),
                          lens.isOrthographic() || wanted > 0 ? QuickFix{FixKind::SetNear, camera, wanted}
                                                              : QuickFix{});
        }
        if (seen.min.z > lens.farPlane) {
            const Text why = Text::tr("it is at depth %1, past the far plane at %2");
            return answer(Visibility::PastFar, why.arg(toThreeDigits(seen.min.z)).arg(lens.farPlane),
                          {FixKind::SetFar, camera, std::ceil(seen.max.z + std::abs(seen.max.z) / 10)});
        }
        const Vec2 aside = Vec2(seen.centre()) / m_view.halfSize;
        if (std::abs(aside.x) > std::abs(aside.y))
            return answer(Visibility::Outside, aside.x < 0 ? Text::tr("it is outside the view, to the left")
                                                           : Text::tr("it is outside the view, to the right"));
        return answer(Visibility::Outside, aside.y < 0 ? Text::tr("it is outside the view, below")
                                                       : Text::tr("it is outside the view, above"));
    }

    std::optional<Verdict> edgeOn() const {
        const Sprite* sprite = m_item.drawable.sprite;
        if (!sprite || isSeenAsGround(*sprite, quad(), m_view) ||
            std::abs(apparentWidth(quad(), m_view).value_or(1)) >= edgeOnWidth / 5)
            return std::nullopt;
        return answer(Visibility::EdgeOn, Text::tr("it is edge-on"), fixForEdgeOn(m_stage, m_slot, m_view));
    }

    /// The node that hides a fragment in the finished frame, or the camera that clears it away, or noSlot.
    Slot occluderInFrame(const std::vector<VisibilityBuffer>& buffers, VisibilityBuffer::DrawIndex drawIndex,
                         const Fragment& fragment) const {
        const auto own = static_cast<size_t>(&m_plan - m_frame.cameras.data());
        const Vec2 pixel = buffers[own].grid().pixelOf(fragment.point);
        const Pass pass = m_plan.draws[drawIndex].pass;
        for (size_t later = buffers.size(); --later > own;) {
            const Plan& plan = m_frame.cameras[later];
            const VisibilityBuffer::Point& there = buffers[later][fragment.point];
            if (plan.view.contains(pixel) && plan.view.camera.clear == Clear::Color)
                return plan.camera;
            const bool losesDepthTest = plan.view.camera.clear == Clear::None && pass == Pass::Solid &&
                                        bufferDepth(fragment.depth, m_view) < bufferDepth(there.depth, plan.view);
            if (there.cover != VisibilityBuffer::none || (there.solid != VisibilityBuffer::none && !losesDepthTest))
                return buffers[later].slotOf(std::max(there.cover, there.solid));
        }
        if (const auto occluder = buffers[own].occluderOf(fragment.point, drawIndex, fragment.depth);
            occluder != VisibilityBuffer::none)
            return buffers[own].slotOf(occluder);
        for (size_t sharing = own; sharing > 0 && pass != Pass::Top; --sharing) {
            const View &view = m_frame.cameras[sharing].view, &earlier = m_frame.cameras[sharing - 1].view;
            const VisibilityBuffer::Point& there = buffers[sharing - 1][fragment.point];
            if (view.camera.clear != Clear::None && view.contains(pixel))
                break;
            if (there.solid != VisibilityBuffer::none &&
                bufferDepth(there.depth, earlier) < bufferDepth(fragment.depth, m_view))
                return buffers[sharing - 1].slotOf(there.solid);
        }
        return noSlot;
    }

    /// For each sample point at which the node is drawn, what hides it there.
    std::map<size_t, Slot> occluders() const {
        ScreenBox box;
        for (const Slot part : m_parts)
            box = box.joined(screenBoxOf(m_stage, part, m_view, m_plan.time));
        const SampleGrid grid(box, pointsLookedAt);
        std::vector<VisibilityBuffer> buffers;
        buffers.reserve(m_frame.cameras.size());
        for (const Plan& plan : m_frame.cameras)
            buffers.emplace_back(m_stage, plan, grid);
        std::map<size_t, Slot> taken;
        for (VisibilityBuffer::DrawIndex drawIndex = 0; drawIndex < std::ssize(m_plan.draws); ++drawIndex)
            if (isPart(m_plan.draws[drawIndex].slot))
                rasterize(
                    m_stage, m_plan, m_plan.draws[drawIndex], grid, [](size_t, double) { return true; },
                    [&](const Fragment& fragment) {
                        const Slot occluder = occluderInFrame(buffers, drawIndex, fragment);
                        const bool isShown = occluder == noSlot || isPart(occluder);
                        if (!taken.emplace(fragment.point, isShown ? noSlot : ownerOf(m_stage.scene(), occluder))
                                 .second &&
                            isShown)
                            taken[fragment.point] = noSlot;
                    });
        return taken;
    }

    Verdict onScreen() const {
        const std::map<size_t, Slot> taken = occluders();
        if (taken.empty())
            return answer(Visibility::TooSmall,
                          Text::tr("it is too small to cover a pixel, or only its clear edge is in view"));
        std::map<Slot, size_t> counts;
        for (const auto& [point, occluder] : taken)
            ++counts[occluder];
        const size_t seen = counts[noSlot], percentLost = 100 * (taken.size() - seen) / taken.size();
        counts.erase(noSlot);
        if (percentLost == 0)
            return {idOf(m_plan.camera), Visibility::Seen, Text::tr("%1 sees %2").arg(m_camera).arg(m_name)};
        const Slot most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
        const Text by =
            counts.size() == 1 ? nameOf(m_stage, most) : Text::tr("%1 and others").arg(nameOf(m_stage, most));
        if (seen > 0)
            return {idOf(m_plan.camera), Visibility::Seen,
                    Text::tr("%1 sees %2, though %3% of it is behind %4")
                        .arg(m_camera)
                        .arg(m_name)
                        .arg(percentLost)
                        .arg(by)};
        if (m_stage.scene()[most].as<Camera>())
            return answer(Visibility::Wiped,
                          Text::tr("the later camera %1 wipes it by clearing the colour").arg(nameOf(m_stage, most)),
                          {FixKind::ClearDepthOnly, idOf(most)});
        return answer(Visibility::Covered, Text::tr("it is covered by %1").arg(by));
    }

    const Stage& m_stage;
    const FramePlan& m_frame;
    const Plan& m_plan;
    const View& m_view;
    Slot m_slot;
    const Item& m_item;
    std::vector<Slot> m_parts;
    Text m_name, m_camera;
};

} // namespace

std::vector<Verdict> explainNode(Stage& stage, const FrameRequest& request, Slot slot) {
    const FramePlan frame = planFrame(stage, request);
    std::vector<Verdict> verdicts;
    for (const Slot camera : request.camera == noSlot ? stage.scene().cameras() : std::vector{request.camera}) {
        const auto drawn = std::ranges::find(frame.cameras, camera, &Plan::camera);
        const Plan unused{camera, viewOf(stage, camera)};
        verdicts.push_back(NodeExplainer(stage, frame, drawn == frame.cameras.end() ? unused : *drawn, slot).verdict());
    }
    // A HUD camera is meant to mask the world out, so a fix for a mask is offered only when every camera masks the
    // node.
    if (!std::ranges::all_of(verdicts, [](const Verdict& each) { return each.visibility == Visibility::Masked; }))
        for (Verdict& verdict : verdicts)
            if (verdict.visibility == Visibility::Masked)
                verdict.fix = {};
    return verdicts;
}

} // namespace standee
