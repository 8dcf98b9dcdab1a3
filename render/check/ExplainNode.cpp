#include "render/check/Coverage.h"
#include "render/check/Explain.h"
#include "render/check/Sliver.h"
#include "render/check/Words.h"

#include <map>

namespace standee {
namespace {

/// The node is looked at in about this many points.
constexpr double pointsLookedAt = 40'000;

bool hasTexelAbove(const Picture& picture, double alpha) {
    for (int y = 0; y < picture.size().y; ++y)
        for (int x = 0; x < picture.size().x; ++x)
            if (const int texel = picture.texel(x, y).a; texel > 0 && texel >= alpha * 255)
                return true;
    return false;
}

/// The questions about one node and one camera, each of which may end the matter.
class Inquiry {
public:
    Inquiry(const Stage& stage, const FramePlan& frame, const Plan& plan, Slot slot)
        : m_stage(stage), m_frame(frame), m_plan(plan), m_view(plan.view), m_slot(slot), m_item(stage[slot]),
          m_name(nameOf(stage, slot)), m_camera(nameOf(stage, plan.camera)) {}

    Verdict verdict() const {
        for (const auto ask : {&Inquiry::switchedOff, &Inquiry::transparent, &Inquiry::outOfView, &Inquiry::edgeOn})
            if (auto answer = (this->*ask)())
                return *answer;
        return onScreen();
    }

private:
    NodeId idOf(Slot slot) const { return m_stage.scene()[slot].id; }
    Verdict answer(Sight sight, const Text& why, const Mend& mend = {}) const {
        const Text whole = Text::tr("%1 does not see %2: %3").arg(m_camera).arg(m_name).arg(why);
        return {idOf(m_plan.camera), sight, whole, mend};
    }
    Quad quad() const { return quadOf(m_stage, m_item, m_view, m_plan.time); }

    /// The nearest of the node and its ancestors that is not visible.
    Slot hiderOf(Slot slot) const {
        while (m_stage.scene()[slot].visible)
            slot = m_stage.scene().parentOf(slot);
        return slot;
    }

    std::optional<Verdict> switchedOff() const {
        if (!m_item.visible) {
            const Slot hider = hiderOf(m_slot);
            const Text why = hider == m_slot ? Text::tr("it is hidden")
                                             : Text::tr("it is hidden by its ancestor %1").arg(nameOf(m_stage, hider));
            return answer(Sight::Hidden, why, {Remedy::Show, idOf(hider)});
        }
        if (!m_stage[m_plan.camera].visible)
            return answer(Sight::CameraOff, Text::tr("the camera is hidden"),
                          {Remedy::Show, idOf(hiderOf(m_plan.camera))});
        if (m_view.isEmpty())
            return answer(Sight::CameraOff, Text::tr("the camera's viewport is empty"));
        if ((m_view.camera.cullingMask & layerBit(m_item.layer)) == 0)
            return answer(Sight::Masked,
                          Text::tr("its layer %1 is not in the camera's mask").arg(layerOf(m_stage, m_slot).name),
                          {Remedy::AddLayer, idOf(m_plan.camera), static_cast<double>(m_item.layer)});
        if (!m_item.look.draws())
            return answer(Sight::DrawsNothing, Text::tr("it has no image or mesh of its own to draw"));
        return std::nullopt;
    }

    std::optional<Verdict> transparent() const {
        const Sprite* sprite = m_item.look.sprite;
        if (!sprite)
            return std::nullopt;
        const Quad shape = quad();
        const double cutoff = sprite->blend == Blend::Cutout ? sprite->alphaCutoff : 0;
        if (sprite->fill == 0)
            return answer(Sight::Transparent, Text::tr("its fill is 0"));
        if (!hasTexelAbove(*shape.picture, cutoff))
            return answer(Sight::Transparent, cutoff > 0 ? Text::tr("all of its image is below the alpha cutoff")
                                                         : Text::tr("its image is fully transparent"));
        if (sprite->tint.a == 0 || !hasTexelAbove(*shape.picture, cutoff * 255 / sprite->tint.a))
            return answer(Sight::Transparent, Text::tr("its tint makes it fully transparent"),
                          {Remedy::MakeOpaque, idOf(m_slot)});
        if (shape.normal() == Vec3(0) && !sprite->isSizedInPixels())
            return answer(Sight::TooSmall, Text::tr("its size or scale is 0"));
        return std::nullopt;
    }

    std::vector<Vec3> corners() const {
        const auto listed = [](const auto& points) { return std::vector<Vec3>(points.begin(), points.end()); };
        return m_item.look.sprite ? listed(quad().corners()) : listed(m_stage.modelBounds(m_slot).corners());
    }

    std::optional<Verdict> outOfView() const {
        if (isInView(m_stage, m_slot, m_view, m_plan.time))
            return std::nullopt;
        Bounds seen;
        for (const Vec3& corner : corners())
            seen.add(m_view.toView(corner));
        const Camera& lens = m_view.camera;
        const NodeId camera = idOf(m_plan.camera);
        if (seen.max.z <= 0 && !lens.isOrthographic())
            return answer(Sight::Outside, Text::tr("it is %1 behind the camera").arg(roughly(-seen.max.z)));
        if (seen.max.z < lens.nearPlane) {
            const double wanted = lens.isOrthographic() ? std::floor(seen.min.z - 1) : roughly(seen.centre().z / 2);
            const Text why = Text::tr("it is at depth %1, before the near plane at %2");
            return answer(Sight::BeforeNear, why.arg(roughly(seen.max.z)).arg(lens.nearPlane),
                          lens.isOrthographic() || wanted > 0 ? Mend{Remedy::SetNear, camera, wanted} : Mend{});
        }
        if (seen.min.z > lens.farPlane) {
            const Text why = Text::tr("it is at depth %1, past the far plane at %2");
            return answer(Sight::PastFar, why.arg(roughly(seen.min.z)).arg(lens.farPlane),
                          {Remedy::SetFar, camera, std::ceil(seen.max.z + std::abs(seen.max.z) / 10)});
        }
        const Vec2 aside = Vec2(seen.centre()) / m_view.halfSize;
        if (std::abs(aside.x) > std::abs(aside.y))
            return answer(Sight::Outside, aside.x < 0 ? Text::tr("it is outside the view, to the left")
                                                      : Text::tr("it is outside the view, to the right"));
        return answer(Sight::Outside, aside.y < 0 ? Text::tr("it is outside the view, below")
                                                  : Text::tr("it is outside the view, above"));
    }

    std::optional<Verdict> edgeOn() const {
        const Sprite* sprite = m_item.look.sprite;
        if (!sprite || isSeenAsGround(*sprite, quad(), m_view) ||
            std::abs(breadthShown(quad(), m_view).value_or(1)) >= sliverBreadth / 5)
            return std::nullopt;
        return answer(Sight::EdgeOn, Text::tr("it is edge-on"), mendForEdgeOn(m_stage, m_slot, m_view));
    }

    /// The node or the camera that takes a fragment out of the frame, or noSlot.
    Slot takerOf(const std::vector<Coverage>& coverages, Coverage::Rank rank, const Fragment& fragment) const {
        const auto own = static_cast<size_t>(&m_plan - m_frame.cameras.data());
        const Vec2 pixel = coverages[own].lattice().pixelOf(fragment.point);
        const Pass pass = m_plan.draws[rank].pass;
        for (size_t later = coverages.size(); --later > own;) {
            const Plan& plan = m_frame.cameras[later];
            const Coverage::Point& there = coverages[later][fragment.point];
            if (plan.view.contains(pixel) && plan.view.camera.clear == Clear::Color)
                return plan.camera;
            const bool losesDepthTest = plan.view.camera.clear == Clear::None && pass == Pass::Solid &&
                                        bufferDepth(fragment.depth, m_view) < bufferDepth(there.depth, plan.view);
            if (there.cover != Coverage::none || (there.solid != Coverage::none && !losesDepthTest))
                return coverages[later].slotOf(std::max(there.cover, there.solid));
        }
        if (const auto hider = coverages[own].hiderOf(fragment.point, rank, fragment.depth); hider != Coverage::none)
            return coverages[own].slotOf(hider);
        for (size_t sharing = own; sharing > 0 && pass != Pass::Top; --sharing) {
            const View &view = m_frame.cameras[sharing].view, &earlier = m_frame.cameras[sharing - 1].view;
            const Coverage::Point& there = coverages[sharing - 1][fragment.point];
            if (view.camera.clear != Clear::None && view.contains(pixel))
                break;
            if (there.solid != Coverage::none &&
                bufferDepth(there.depth, earlier) < bufferDepth(fragment.depth, m_view))
                return coverages[sharing - 1].slotOf(there.solid);
        }
        return noSlot;
    }

    /// For each point at which the node is drawn, what takes it.
    std::map<size_t, Slot> takers() const {
        const Lattice lattice(screenBoxOf(m_stage, m_slot, m_view, m_plan.time), pointsLookedAt);
        std::vector<Coverage> coverages;
        coverages.reserve(m_frame.cameras.size());
        for (const Plan& plan : m_frame.cameras)
            coverages.emplace_back(m_stage, plan, lattice);
        std::map<size_t, Slot> taken;
        for (Coverage::Rank rank = 0; rank < std::ssize(m_plan.draws); ++rank)
            if (m_plan.draws[rank].slot == m_slot)
                scan(
                    m_stage, m_plan, m_plan.draws[rank], lattice, [](size_t, double) { return true; },
                    [&](const Fragment& fragment) {
                        const Slot taker = takerOf(coverages, rank, fragment);
                        if (!taken.emplace(fragment.point, taker).second && taker == noSlot)
                            taken[fragment.point] = noSlot;
                    });
        return taken;
    }

    Verdict onScreen() const {
        const std::map<size_t, Slot> taken = takers();
        if (taken.empty())
            return answer(Sight::TooSmall,
                          Text::tr("it is too small to cover a pixel, or only its clear edge is in view"));
        std::map<Slot, size_t> counts;
        for (const auto& [point, taker] : taken)
            ++counts[taker];
        const size_t seen = counts[noSlot], percentLost = 100 * (taken.size() - seen) / taken.size();
        counts.erase(noSlot);
        if (percentLost == 0)
            return {idOf(m_plan.camera), Sight::Seen, Text::tr("%1 sees %2").arg(m_camera).arg(m_name)};
        const Slot most = std::ranges::max_element(counts, {}, [](const auto& each) { return each.second; })->first;
        const Text by =
            counts.size() == 1 ? nameOf(m_stage, most) : Text::tr("%1 and others").arg(nameOf(m_stage, most));
        if (seen > 0)
            return {idOf(m_plan.camera), Sight::Seen,
                    Text::tr("%1 sees %2, though %3% of it is behind %4")
                        .arg(m_camera)
                        .arg(m_name)
                        .arg(percentLost)
                        .arg(by)};
        if (m_stage.scene()[most].as<Camera>())
            return answer(Sight::Wiped,
                          Text::tr("the later camera %1 wipes it by clearing the colour").arg(nameOf(m_stage, most)),
                          {Remedy::ClearDepthOnly, idOf(most)});
        return answer(Sight::Covered, Text::tr("it is covered by %1").arg(by));
    }

    const Stage& m_stage;
    const FramePlan& m_frame;
    const Plan& m_plan;
    const View& m_view;
    Slot m_slot;
    const Item& m_item;
    Text m_name, m_camera;
};

} // namespace

std::vector<Verdict> explainNode(Stage& stage, const FrameRequest& request, Slot slot) {
    const FramePlan frame = planFrame(stage, request);
    std::vector<Verdict> verdicts;
    for (const Slot camera : request.camera == noSlot ? stage.scene().cameras() : std::vector{request.camera}) {
        const auto drawn = std::ranges::find(frame.cameras, camera, &Plan::camera);
        const Plan unused{camera, viewOf(stage, camera)};
        verdicts.push_back(Inquiry(stage, frame, drawn == frame.cameras.end() ? unused : *drawn, slot).verdict());
    }
    // A HUD is meant to leave the world out, so a mask is at fault only when every camera's is.
    if (!std::ranges::all_of(verdicts, [](const Verdict& each) { return each.sight == Sight::Masked; }))
        for (Verdict& verdict : verdicts)
            if (verdict.sight == Sight::Masked)
                verdict.mend = {};
    return verdicts;
}

} // namespace standee
