#include "core/text/GlyphSprites.h"
#include "render/check/Explain.h"
#include "render/check/VisibilityBuffer.h"
#include "render/check/Wording.h"

namespace standee {
namespace {

struct CameraHit {
    Hit hit;
    const Plan* plan;
};

/// The hits front to back, by depth peeling. Each solid comes straight after all that is drawn over it, so one rule
/// always explains the order of two neighbours.
std::vector<Hit> depthPeeledHits(const Stage& stage, Plan plan, const Vec2& pixel) {
    const std::vector<Hit> all = pick(stage, plan, pixel);
    std::erase_if(plan.draws, [&](Draw draw) { return std::ranges::find(all, draw.slot, &Hit::slot) == all.end(); });
    std::vector<Hit> hits;
    for (std::vector<Hit> left = all; !left.empty(); left = pick(stage, plan, pixel))
        for (const Hit& hit : left)
            if (!hit.covered && std::erase_if(plan.draws, [&](Draw draw) { return draw.slot == hit.slot; }) > 0)
                hits.push_back(hit);
    // The mesh beneath an animated cell's sprite is the same cell over again.
    const auto isUnderlay = [&stage](const Hit& front, const Hit& behind) {
        const Origin one = originOf(stage, front.slot, front.point), other = originOf(stage, behind.slot, behind.point);
        return one.spot && one.terrain == other.terrain && one.spot == other.spot;
    };
    hits.erase(std::unique(hits.begin(), hits.end(), isUnderlay), hits.end());
    const auto isSameText = [&stage](const Hit& front, const Hit& behind) {
        const Slot text = textOfGlyph(stage.scene(), front.slot);
        return text != noSlot && text == textOfGlyph(stage.scene(), behind.slot);
    };
    hits.erase(std::unique(hits.begin(), hits.end(), isSameText), hits.end());
    return hits;
}

std::vector<CameraHit> stackAt(const Stage& stage, const FramePlan& frame, const Vec2& pixel) {
    std::vector<CameraHit> stack;
    // How many hits at the front of the stack still have their depths in the depth buffer.
    size_t sharingDepth = 0;
    for (const Plan& plan : frame.cameras) {
        if (!plan.view.contains(pixel))
            continue;
        if (plan.view.camera.clear == Clear::Color)
            stack.clear();
        if (plan.view.camera.clear != Clear::None)
            sharingDepth = 0;
        size_t next = 0;
        for (const Hit& hit : depthPeeledHits(stage, plan, pixel)) {
            for (size_t index = next; index < sharingDepth && hit.pass != Pass::Top; ++index)
                if (const CameraHit& old = stack[index];
                    old.hit.pass == Pass::Solid &&
                    bufferDepth(old.hit.depth, old.plan->view) < bufferDepth(hit.depth, plan.view))
                    next = index + 1;
            stack.insert(stack.begin() + static_cast<ptrdiff_t>(next++), {hit, &plan});
            ++sharingDepth;
        }
    }
    return stack;
}

Text byCamera(const Stage& stage, const Plan& front, const Plan& behind) {
    const Text first = nameOf(stage, front.camera), second = nameOf(stage, behind.camera);
    const int32_t priority = front.view.camera.priority, otherPriority = behind.view.camera.priority;
    if (&front < &behind)
        return Text::tr("the camera %1 does not clear the depth that %2 left").arg(second).arg(first);
    if (priority == otherPriority)
        return Text::tr("the camera %1 draws after %2, with the same priority and later in the outliner")
            .arg(first)
            .arg(second);
    return Text::tr("the camera %1 draws after %2, with priority %3 against %4")
        .arg(first)
        .arg(second)
        .arg(priority)
        .arg(otherPriority);
}

Text byDepth(const Stage& stage, const Hit& front, const Hit& behind, const View& view) {
    const double nearer = behind.depth - front.depth;
    const Text solid = nameOf(stage, front.pass == Pass::Solid ? front.slot : behind.slot);
    if (nearer > depthResolution(front.depth, view))
        return Text::tr("%1 is solid, so depth decides, %2 nearer at this pixel").arg(solid).arg(toThreeDigits(nearer));
    if (front.pass == Pass::Solid)
        return Text::tr("both are solid and at the same depth, where the one drawn later wins, and may flicker");
    return Text::tr("it lies on %1, which is solid, and the depth bias lets it win").arg(solid);
}

/// The sort groups that hold a node, from the outermost, and then the node.
std::vector<Slot> groupsDownTo(const Stage& stage, Slot slot) {
    std::vector<Slot> chain{slot};
    for (Slot above = slot; above != rootSlot; above = stage.scene().parentOf(above))
        if (stage[above].isSortGroup && stage[above].layer == stage[slot].layer)
            chain.insert(chain.begin(), above);
    return chain;
}

Text withinGroup(const Stage& stage, Slot front, Slot behind) {
    const std::vector<Slot> first = groupsDownTo(stage, front), second = groupsDownTo(stage, behind);
    const auto [one, other] = std::ranges::mismatch(first, second);
    const Slot group = *(one - 1);
    const auto orderOf = [&](Slot member) { return member == group ? 0 : stage[member].order; };
    if (orderOf(*one) == orderOf(*other))
        return Text::tr("both in the sort group %1, with the same order, and later in the outliner")
            .arg(nameOf(stage, group));
    return Text::tr("both in the sort group %1, order %2 against %3")
        .arg(nameOf(stage, group))
        .arg(orderOf(*one))
        .arg(orderOf(*other));
}

Text byDistance(const Stage& stage, const Plan& plan, Slot front, Slot behind) {
    const Item &first = stage[front], &second = stage[behind];
    const Layer& layer = layerOf(stage, front);
    if (first.order != second.order)
        return Text::tr("both on %1, order %2 against %3").arg(layer.name).arg(first.order).arg(second.order);
    const Vec3 direction = sortDirection(layer.sort, plan.view);
    const auto distanceOf = [&](const Item& item) {
        return static_cast<double>(sortDistance(stage, item, direction, plan.view, plan.time)) / 1024;
    };
    const double nearer = toThreeDigits(std::round((distanceOf(second) - distanceOf(first)) * 1000) / 1000);
    const std::array ways{Text::tr("sorted by depth"), Text::tr("sorted along the ground"), Text::tr("sorted by Y"),
                          Text::tr("sorted by hand")};
    Text rule =
        layer.sort == SortMode::Y ? Text::tr("both on %1, %2, %3 lower") : Text::tr("both on %1, %2, %3 nearer");
    if (nearer == 0)
        rule = layer.sort == SortMode::Manual ? Text::tr("both on %1, %2, and later in the outliner")
                                              : Text::tr("both on %1, %2, equally far, and later in the outliner");
    rule = rule.arg(layer.name).arg(ways.at(static_cast<size_t>(layer.sort))).arg(nearer);
    if (first.sortOffset == second.sortOffset)
        return rule;
    return Text::tr("%1, counting sort offsets of %2 and %3").arg(rule).arg(first.sortOffset).arg(second.sortOffset);
}

Text bySorting(const Stage& stage, const Plan& plan, Slot front, Slot behind) {
    if (stage[front].layer != stage[behind].layer)
        return Text::tr("the layer %1 is drawn after the layer %2")
            .arg(layerOf(stage, front).name)
            .arg(layerOf(stage, behind).name);
    if (stage[front].sortRoot == stage[behind].sortRoot)
        return withinGroup(stage, front, behind);
    Text rule = byDistance(stage, plan, stage[front].sortRoot, stage[behind].sortRoot);
    for (const Slot slot : {front, behind})
        if (const Slot root = stage[slot].sortRoot; root != slot && !terrainThatMade(stage.scene(), root) &&
                                                    glyphGroupOf(stage.scene(), stage.scene().parentOf(root)) != root)
            rule =
                Text::tr("%1; %2 sorts with its group %3").arg(rule).arg(nameOf(stage, slot)).arg(nameOf(stage, root));
    return rule;
}

Text ruleBetween(const Stage& stage, const CameraHit& front, const CameraHit& behind) {
    if (front.plan != behind.plan)
        return byCamera(stage, *front.plan, *behind.plan);
    if (front.hit.pass == Pass::Top && behind.hit.pass != Pass::Top)
        return Text::tr("it is set to draw on top");
    if (front.hit.pass == Pass::Solid || behind.hit.pass == Pass::Solid)
        return byDepth(stage, front.hit, behind.hit, front.plan->view);
    return bySorting(stage, *front.plan, front.hit.slot, behind.hit.slot);
}

} // namespace

std::vector<ExplainedHit> explainPixel(const Stage& stage, const FramePlan& frame, const Vec2& pixel) {
    const std::vector<CameraHit> stack = stackAt(stage, frame, pixel);
    std::vector<ExplainedHit> hits;
    const auto originAt = [&](size_t index) { return originOf(stage, stack[index].hit.slot, stack[index].hit.point); };
    for (size_t index = 0; index < stack.size(); ++index) {
        const CameraHit& here = stack[index];
        const Origin origin = originAt(index);
        const Slot behind = index + 1 == stack.size() ? noSlot : stack[index + 1].hit.slot;
        const Text name = nameApartFrom(stage, here.hit.slot, behind, origin);
        const Text reason = behind == noSlot
                                ? Text::tr("%1 has only the background behind it").arg(name)
                                : Text::tr("%1 is in front of %2: %3")
                                      .arg(name)
                                      .arg(nameApartFrom(stage, behind, here.hit.slot, originAt(index + 1)))
                                      .arg(ruleBetween(stage, here, stack[index + 1]));
        hits.push_back({stage.scene()[here.hit.slot].id, stage.scene()[here.plan->camera].id, reason, origin});
        if (usesLight(stage))
            hits.back().light = explainLight(stage, *here.plan, lightingOf(stage, here.plan->view), here.hit);
    }
    return hits;
}

Text explainBackground(const Stage& stage, const FramePlan& frame, const Vec2& pixel) {
    Text found = Text::tr("Nothing is drawn here, and no camera clears the colour, so it stays black");
    for (const Plan& plan : frame.cameras)
        if (plan.view.contains(pixel) && plan.view.camera.clear == Clear::Color)
            found = Text::tr("Nothing is drawn here but the background of %1").arg(nameOf(stage, plan.camera));
    return found;
}

} // namespace standee
