#include "render/check/Overlays.h"

#include "render/check/VisibilityBuffer.h"

#include <glm/trigonometric.hpp>

namespace standee {
namespace {

SampleGrid gridOver(const Plan& plan) {
    constexpr double points = 250'000;
    return {ScreenBox::ofViewport(plan.view), points};
}

} // namespace

std::span<const Color> overdrawScale() {
    static constexpr std::array<Color, 8> scale{{{0x1f, 0x2f, 0x6e},
                                                 {0x1f, 0x6f, 0xc4},
                                                 {0x22, 0xb0, 0xa8},
                                                 {0x6c, 0xc8, 0x4a},
                                                 {0xf0, 0xdc, 0x3c},
                                                 {0xf5, 0x96, 0x28},
                                                 {0xe0, 0x3c, 0x32},
                                                 {0xff, 0xff, 0xff}}};
    return scale;
}

Image overdrawPicture(const Stage& stage, const Plan& plan) {
    const SampleGrid grid = gridOver(plan);
    std::vector<size_t> counts(grid.size());
    const auto count = [&counts](size_t point, double) {
        ++counts[point];
        return false;
    };
    for (const Draw draw : plan.draws)
        rasterize(stage, plan, draw, grid, count, [](const Fragment&) {});
    Image picture(grid.count(), {0, 0, 0});
    for (size_t point = 0; point < counts.size(); ++point)
        if (counts[point] > 0)
            picture.texels[point] = overdrawScale()[std::min(counts[point], overdrawScale().size()) - 1];
    return picture;
}

Color colorOfLayer(LayerId layer) {
    // Steps of the golden angle keep any few hues far apart.
    const Vec3 phases = Vec3(0, 120, 240) + (layer * 137.5 + 150);
    const glm::ivec3 channels(150. + 105. * glm::cos(glm::radians(phases)));
    return {static_cast<uint8_t>(channels.r), static_cast<uint8_t>(channels.g), static_cast<uint8_t>(channels.b)};
}

Image layerPicture(const Stage& stage, const Plan& plan) {
    const SampleGrid grid = gridOver(plan);
    Plan solids = plan;
    std::erase_if(solids.draws, [](Draw draw) { return draw.pass != Pass::Solid; });
    const VisibilityBuffer depths(stage, solids, grid);
    Image picture(grid.count());
    for (size_t index = plan.draws.size(); index-- > solids.draws.size();) {
        const Draw draw = plan.draws[index];
        const Color color = colorOfLayer(stage[draw.slot].layer);
        const auto isOpen = [&](size_t point, double depth) {
            return picture.texels[point].a == 0 && !depths.isBehindSolid(point, draw.pass, depth);
        };
        rasterize(stage, plan, draw, grid, isOpen, [&](const Fragment& fragment) {
            if (fragment.opacity >= minPickedOpacity)
                picture.texels[fragment.point] = color;
        });
    }
    for (size_t point = 0; point < grid.size(); ++point)
        if (picture.texels[point].a == 0 && depths[point].solid != VisibilityBuffer::none)
            picture.texels[point] = colorOfLayer(stage[depths.slotOf(depths[point].solid)].layer);
    return picture;
}

} // namespace standee
