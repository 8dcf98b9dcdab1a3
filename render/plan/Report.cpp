#include "render/plan/Report.h"

#include "core/format/JsonText.h"
#include "render/plan/Pick.h"

#include <glm/gtc/type_ptr.hpp>

#include <span>
#include <utility>

namespace standee {
namespace {

std::string matrixJson(const glm::dmat4& matrix) {
    return jsonList(std::span(glm::value_ptr(matrix), 16), [](double number) { return jsonText(number); });
}

std::string drawJson(const Stage& stage, const Plan& plan, Draw draw, double layerDepth, Convention convention) {
    constexpr std::array passNames{"solid", "sorted", "top"};
    const Item& item = stage[draw.slot];
    JsonObjectText json;
    json.raw("id", std::to_string(stage.scene()[draw.slot].id));
    json.add("pass", std::string(passNames.at(static_cast<size_t>(draw.pass))));
    if (!item.drawable.sprite) {
        Bounds bounds;
        for (const Vec3& corner : stage.modelBounds(draw.slot).corners())
            bounds.add(inConvention(corner, convention));
        return json.raw("bounds", jsonList(std::array{bounds.min, bounds.max}, jsonText)).finish();
    }
    const Quad quad = quadOf(stage, item, plan.view, plan.time);
    if (item.drawable.sheet->hasFrames())
        json.add("frame", quad.picture->frame().name);
    json.raw("corners",
             jsonList(quad.corners(), [=](const Vec3& at) { return jsonText(inConvention(at, convention)); }));
    return json.add("zOrder", zOrderOf(stage, plan, draw.slot)).add("layerDepth", layerDepth).finish();
}

std::string cameraJson(const Stage& stage, const Plan& plan, bool all, Convention convention) {
    const std::vector<double> depths = layerDepths(plan);
    std::string draws;
    for (size_t index = 0; index < plan.draws.size(); ++index)
        if (all || isInView(stage, plan.draws[index].slot, plan.view, plan.time))
            draws.append(draws.empty() ? "\n    " : ",\n    ")
                .append(drawJson(stage, plan, plan.draws[index], depths[index], convention));
    const Node& camera = stage.scene()[plan.camera];
    const LayerMask mask = plan.view.camera.cullingMask;
    return "\n  " + JsonObjectText()
                        .raw("id", std::to_string(camera.id))
                        .add("name", camera.name())
                        .add("viewport", Vec4(plan.view.viewport))
                        .raw("cullingMask", std::to_string(mask))
                        .raw("culledLayers", std::to_string(~mask))
                        .raw("view", matrixJson(plan.view.viewMatrix(convention)))
                        .raw("projection", matrixJson(plan.view.projectionMatrix(convention)))
                        .raw("draws", "[" + draws + "]")
                        .finish();
}

} // namespace

double zOrderOf(const Stage& stage, const Plan& plan, Slot slot) {
    const View& view = plan.view;
    const double top = view.frameSize.y - view.viewport.y - view.viewport.w;
    return (view.project(sortPointOf(stage, stage[slot], view, plan.time)).y - top) / view.viewport.w;
}

std::vector<double> layerDepths(const Plan& plan) {
    std::unordered_map<Slot, double> solids;
    std::vector<double> depths;
    double count = 0;
    for (const Draw draw : plan.draws) {
        const auto earlier = solids.find(draw.slot);
        depths.push_back(earlier == solids.end() ? ++count : earlier->second);
        if (draw.pass == Pass::Solid)
            solids.emplace(draw.slot, count);
    }
    for (double& depth : depths)
        depth /= count + 1;
    return depths;
}

std::string inspectFrame(Stage& stage, FrameRequest request, Convention convention) {
    const bool all = std::exchange(request.options.all, true);
    const FramePlan frame = planFrame(stage, request);
    const auto camera = [&](const Plan& plan) { return cameraJson(stage, plan, all, convention); };
    return JsonObjectText().add("size", Vec2(frame.size)).raw("cameras", jsonList(frame.cameras, camera)).finish();
}

} // namespace standee
