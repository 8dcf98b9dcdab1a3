#include "render/check/EdgeOn.h"

#include "core/text/GlyphSprites.h"
#include "render/check/Sweep.h"

namespace standee {

namespace {

class EdgeOn final : public SweepCheck {
public:
    explicit EdgeOn(const Stage& stage) : m_stage(stage) {}

    void examine(const SweepFrame& frame) override;
    void report(Occurrences& occurrences) const override;

private:
    struct WidthSample {
        double orbit = 0, width = 0;
    };
    using WidthSamples = std::unordered_map<Slot, WidthSample>;

    void record(const Plan& plan, Slot slot, WidthSample sample);

    const Stage& m_stage;
    /// For each camera, the sprites of its last frame.
    std::map<Slot, WidthSamples> m_last;
    /// For each sprite, the occurrence at which it is thinnest, and its width there.
    std::map<Slot, std::pair<Occurrence, double>> m_thinnest;
};

void EdgeOn::examine(const SweepFrame& frame) {
    const Plan& plan = frame.plan();
    WidthSamples samples;
    const WidthSamples& last = m_last[plan.camera];
    for (const Draw draw : plan.draws) {
        const Sprite* sprite = m_stage[draw.slot].drawable.sprite;
        if (!sprite || sprite->facing == Facing::Screen || sprite->facing == Facing::Camera)
            continue;
        // A fence is meant to be seen from its end, as a model is, but a text is meant to be read.
        if (isPieceOfSurface(m_stage.scene(), draw.slot) && textOfGlyph(m_stage.scene(), draw.slot) == noSlot)
            continue;
        const Quad quad = quadOf(m_stage, m_stage[draw.slot], plan.view, plan.time);
        const Vec3 toward =
            plan.view.camera.isOrthographic() ? plan.view.back : glm::normalize(plan.view.eye - quad.corner);
        const bool facesTheView =
            sprite->isBillboard() && std::abs(glm::dot(glm::normalize(quad.normal()), toward)) > 0.3;
        if (facesTheView || isSeenAsGround(*sprite, quad, plan.view))
            continue;
        const auto width = apparentWidth(quad, plan.view);
        if (!width)
            continue;
        const WidthSample now = samples[draw.slot] = {frame.orbit, *width};
        if (const auto before = last.find(draw.slot); before != last.end() && before->second.width * now.width < 0) {
            const double part = before->second.width / (before->second.width - now.width);
            record(plan, draw.slot, {glm::mix(before->second.orbit, now.orbit, part), 0});
        }
        if (std::abs(now.width) < edgeOnWidth)
            record(plan, draw.slot, now);
    }
    m_last[plan.camera] = std::move(samples);
}

void EdgeOn::record(const Plan& plan, Slot slot, WidthSample sample) {
    const double width = std::abs(sample.width);
    const auto known = m_thinnest.find(slot);
    if (known != m_thinnest.end() && known->second.second < width + 1e-9)
        return;
    if (const double pixels = pixelsFaceOn(m_stage, slot, plan.view); pixels >= minNoticeablePixels)
        m_thinnest[slot] = {
            {FindingKind::EdgeOn, slot, noSlot, sample.orbit, pixels, fixForEdgeOn(m_stage, slot, plan.view)}, width};
}

void EdgeOn::report(Occurrences& occurrences) const {
    for (const auto& [slot, thinnest] : m_thinnest)
        occurrences.add(thinnest.first);
}

} // namespace

std::unique_ptr<SweepCheck> makeEdgeOnCheck(const Stage& stage) {
    return std::make_unique<EdgeOn>(stage);
}

std::optional<double> apparentWidth(const Quad& quad, const View& view) {
    const auto corners = quad.corners();
    const std::vector<Vec3> seen = view.clip({corners.begin(), corners.end()});
    const double area = glm::length(quad.normal());
    if (seen.empty() || !(area > 0))
        return std::nullopt;
    const Vec3 normal = quad.normal() / area;
    if (view.camera.isOrthographic())
        return glm::dot(normal, view.back);
    double nearest = std::numeric_limits<double>::infinity();
    for (const Vec3& point : seen)
        nearest = std::min(nearest, glm::distance(point, view.eye));
    return glm::dot(normal, view.eye - quad.corner) / nearest;
}

bool isSeenAsGround(const Sprite& sprite, const Quad& quad, const View& view) {
    const Vec3 normal = glm::normalize(quad.normal());
    const double lift = glm::dot(normal, view.camera.isOrthographic() ? view.back : view.eye - quad.corner);
    return !sprite.isBillboard() && std::abs(normal.y) > 0.95 && std::abs(lift) > 0.01;
}

double pixelsFaceOn(const Stage& stage, Slot slot, const View& view) {
    const Item& item = stage[slot];
    if (!item.drawable.sprite)
        return screenBoxOf(stage, slot, view, 0).area();
    constexpr int side = 16;
    const Quad quad = quadOf(stage, item, view, 0);
    double shown = 0;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (opacityAt(*item.drawable.sprite, *quad.picture, (Vec2(x, y) + 0.5) / double{side}) >= minPickedOpacity)
                shown += 1. / (side * side);
    const double pixel = view.pixelSizeAt(std::max(glm::distance(quad.at(Vec2(0.5)), view.eye), view.camera.nearPlane));
    return shown * std::min(glm::length(quad.normal()) / (pixel * pixel), ScreenBox::ofViewport(view).area());
}

QuickFix fixForEdgeOn(const Stage& stage, Slot slot, const View& view) {
    constexpr double enoughTilt = 45;
    const Sprite& sprite = *stage[slot].drawable.sprite;
    const NodeId id = stage.scene()[slot].id;
    if (sprite.isUpright() && sprite.tilt < enoughTilt)
        return {FixKind::SetTilt, id, enoughTilt};
    if (sprite.facing == Facing::Screen)
        return {};
    const bool stands = stage.poseOf(stage[slot]).rotation[1].y > 0.9, isSeenFromTheSide = std::abs(view.back.y) < 0.8;
    return {!sprite.isBillboard() && stands && isSeenFromTheSide ? FixKind::FaceUpright : FixKind::FaceScreen, id};
}

} // namespace standee
