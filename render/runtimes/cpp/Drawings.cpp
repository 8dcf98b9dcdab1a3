#include "render/runtimes/cpp/Drawings.h"

#include "render/plan/DepthBias.h"
#include "render/plan/SlotSet.h"
#include "render/plan/SortKey.h"
#include "render/runtimes/cpp/BorrowedContext.h"

#include <algorithm>

namespace standee::runtime {
namespace {

Node addDrawingTo(World& world, standee::Node node, Drawing drawing) {
    node.payload = Payload(Sprite{.size = standee::Vec2(0), .tint = {0, 0, 0, 0}});
    node.details.edit().shadow = false;
    Id id = 0;
    world.edit([&](Transaction& transaction) { id = transaction.add(node); });
    world.drawings.emplace(id, std::move(drawing));
    return world.handle(id);
}

glm::dmat4 biasedProjection(const View& view, standee::Pass pass) {
    glm::dmat4 projection = view.projectionMatrix();
    if (pass != standee::Pass::Sorted)
        return projection;
    for (int column = 0; column < 4; ++column)
        projection[column].z -= projection[column].w * DepthBias::perW;
    projection[3].z -= DepthBias(view).shift();
    return projection;
}

void paint(World& world, const standee::Plan& plan, standee::Draw draw) {
    const Id id = world.scene[draw.slot].id;
    const Node::Painting painting{world.handle(id),
                                  world.handle(world.scene[plan.camera].id),
                                  worldMatrixOf(world.stage().placement(draw.slot), standee::Convention::Gl),
                                  toMatrix(plan.view.viewMatrix()),
                                  toMatrix(biasedProjection(plan.view, draw.pass)),
                                  plan.time};
    const BorrowedContext lent(BorrowedContext::Borrower::Game);
    world.drawings.at(id).painter(painting);
}

} // namespace

Node Scene::addDrawing(std::string_view layer, int order, Node::Painter painter) const {
    return addDrawingTo(*m_world, {.order = order, .layer = m_world->layerNamed(layer)}, {std::move(painter), false});
}

Node Node::attach(Painter painter) const {
    return addDrawingTo(World::of(*this), {.parent = m_id}, {std::move(painter), true});
}

std::vector<Interlude> takeDrawings(World& world, standee::Plan& plan) {
    if (world.drawings.empty() || plan.view.isEmpty())
        return {};
    const Stage& stage = world.stage();
    const LayerRules rules(world.scene.header(), plan.view);
    const auto keyOf = [&](standee::Draw draw) { return sortKeyOf(stage, draw, rules, plan.view, plan.time); };
    // One under a text's glyph goes when the text is laid out again.
    std::erase_if(world.drawings, [&world](const auto& entry) { return !world.scene.find(entry.first); });
    SlotSet slots;
    slots.reset(stage.slotCount());
    std::map<SortKey, standee::Draw> shown;
    for (const auto& entry : world.drawings) {
        const Slot slot = world.scene.slotOf(entry.first);
        slots.insert(slot);
        const Item& item = stage[slot];
        if (!entry.second.painter || !item.visible || (plan.view.camera.cullingMask & layerBit(item.layer)) == 0)
            continue;
        const standee::Draw draw{
            slot, passOf(*item.drawable.sprite, stage[item.sortRoot].isSortGroup, rules.modes.at(item.layer))};
        shown.emplace(keyOf(draw), draw);
    }
    std::erase_if(plan.draws, [&slots](standee::Draw draw) { return slots.contains(draw.slot); });

    std::vector<Interlude> interludes;
    interludes.reserve(shown.size());
    for (const auto& entry : shown) {
        const auto place = std::ranges::lower_bound(plan.draws, entry.first, std::less(), keyOf);
        interludes.push_back({static_cast<size_t>(place - plan.draws.begin()), entry.second.pass,
                              [&world, &plan, draw = entry.second] { paint(world, plan, draw); }});
    }
    return interludes;
}

} // namespace standee::runtime
