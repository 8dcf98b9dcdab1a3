#include "app/tools/ViewGrid.h"

#include "app/tools/Handle.h"
#include "core/edit/SceneConventions.h"

namespace standee {
namespace {

/// The number of draws before the grid, which goes over the ground layer and under everything else.
size_t drawsUnderGrid(const Canvas& canvas) {
    const auto ground = groundLayer(canvas.scene());
    const std::vector<Draw>& draws = canvas.plan().draws;
    const auto standing = std::ranges::find_if(draws, [&, &stage = canvas.stage()](Draw draw) {
        return draw.pass != Pass::Solid && stage[draw.slot].layer != ground;
    });
    return static_cast<size_t>(standing - draws.begin());
}

} // namespace

Grid gridFor(const Canvas& canvas, const Viewpoint& viewpoint, bool isFlat) {
    const View& view = canvas.view();
    Grid grid{.normalAxis = canvas.upAxis(), .color = {255, 255, 255, 80}, .axisColors = overlay_color::axes};
    for (int axis = 0; axis < 3; ++axis)
        if (viewpoint.orthographic && std::abs(view.back[axis]) > 0.9999)
            grid.normalAxis = axis;
    const double pixel = view.pixelSizeAt(viewpoint.distance), step = canvas.settings().gridStep;
    constexpr double minPixelsApart = 7;
    const Asset* image = canvas.referenceImage();
    if (const double texel = image ? 1 / image->pixelsPerUnit : 0; isFlat && texel >= minPixelsApart * pixel) {
        grid.minorStep = texel;
        grid.majorStep = texel * (step >= 2 * texel ? std::round(step / texel) : 8);
        grid.color = {16, 19, 26, 150};
        grid.afterDraws = canvas.plan().draws.size();
        return grid;
    }
    grid.minorStep = step * std::pow(10., std::max(0., std::ceil(std::log10(minPixelsApart * pixel / step))));
    grid.majorStep = grid.minorStep * 10;
    grid.afterDraws = drawsUnderGrid(canvas);
    return grid;
}

} // namespace standee
