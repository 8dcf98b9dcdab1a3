#include "render/plan/Plan.h"

#include "core/base/Limits.h"

#include <algorithm>
#include <numeric>

namespace standee {
namespace {

struct LayerRule {
    uint64_t index = 0;
    SortMode sort = SortMode::Depth;
    Vec3 direction{0};
};

/// Ascending keys are the drawing order, and a stable sort leaves ties in the stage's sequence.
///
///     band:      | pass (2) | layer's index (5) | order + 2^31 (32) |
///     nearness:  2^62 − distance
///
/// The radix sort needs two of these for each draw. To keep them at 16 bytes, the slot shares a word with the band.
struct SortEntry {
    uint64_t band : 39;
    uint64_t slot : 25;
    uint64_t nearness;
};
// A baked scene has some unused slots between its authored and its generated nodes.
static_assert(limits::nodes * 4 < 1 << 25);
constexpr int passShift = 37;

/// A stable radix sort that visits only the bits in which the keys differ.
void sortBy(const auto& keyOf, std::vector<SortEntry>& entries, std::vector<SortEntry>& spare) {
    constexpr int digitBits = 11;
    constexpr uint64_t digitMask = (1U << digitBits) - 1;
    uint64_t least = ~uint64_t{0}, differing = 0;
    for (const SortEntry& entry : entries)
        least = std::min(least, keyOf(entry));
    for (const SortEntry& entry : entries)
        differing |= keyOf(entry) - least;
    for (int shift = 0; shift < 64; shift += digitBits) {
        if ((differing >> shift & digitMask) == 0)
            continue;
        const auto digit = [&](const SortEntry& entry) { return (keyOf(entry) - least) >> shift & digitMask; };
        std::array<uint32_t, digitMask + 1> starts{};
        for (const SortEntry& entry : entries)
            ++starts[digit(entry)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        spare.resize(entries.size());
        for (const SortEntry& entry : entries)
            spare[starts[digit(entry)]++] = entry;
        entries.swap(spare);
    }
}

/// The spare entries are freed on return, before the plan takes memory for its draws.
void sortForDrawing(std::vector<SortEntry>& entries) {
    std::vector<SortEntry> spare;
    sortBy([](const SortEntry& entry) { return entry.nearness; }, entries, spare);
    sortBy([](const SortEntry& entry) -> uint64_t { return entry.band; }, entries, spare);
}

} // namespace

bool sortsFromCamera(SortMode mode) {
    return mode == SortMode::Depth || mode == SortMode::Ground;
}

Pass passOf(const Sprite& sprite, bool inSortGroup, SortMode layerSort) {
    if (sprite.onTop)
        return Pass::Top;
    return sprite.blend == Blend::Cutout && sortsFromCamera(layerSort) && !inSortGroup ? Pass::Solid : Pass::Sorted;
}

Pass passOf(const Mesh& mesh) {
    return mesh.material.alphaMode == AlphaMode::Translucent ? Pass::Sorted : Pass::Solid;
}

Vec3 sortDirection(SortMode mode, const View& view) {
    if (mode == SortMode::Depth)
        return -view.back;
    if (mode == SortMode::Ground) {
        const Vec3 level(-view.back.x, 0, -view.back.z);
        return glm::length(level) < 1e-4 ? view.up : level / glm::length(level);
    }
    return {0, mode == SortMode::Y ? 1 : 0, 0};
}

int64_t sortDistance(const Stage& stage, const Item& item, const Vec3& direction, const View& view, double time) {
    const double distance = glm::dot(sortPointOf(stage, item, view, time), direction) - item.sortOffset;
    constexpr double farthest = 0x1p61;
    return static_cast<int64_t>(std::fmin(std::fmax(std::floor(distance * 1024 + 0.5), -farthest), farthest));
}

Plan planView(const Stage& stage, const View& view, const PlanOptions& options) {
    Plan plan{.view = view, .time = options.time};
    if (view.isEmpty())
        return plan;
    std::array<LayerRule, limits::layers> rules{};
    for (uint64_t index = 0; const Layer& layer : stage.scene().header().layers)
        rules.at(layer.id) = {index++, layer.sort, sortDirection(layer.sort, view)};

    std::vector<SortEntry> entries;
    entries.reserve(stage.sequence().size());
    for (const Slot slot : stage.sequence()) {
        const Item& item = stage[slot];
        if (!item.visible || (view.camera.cullingMask & layerBit(item.layer)) == 0)
            continue;
        if ((!options.all && !view.maySee(item.origin, item.radius)) || (options.skips && options.skips(slot)))
            continue;
        const LayerRule& layer = rules[item.layer];
        const Item& root = stage[item.sortRoot];
        const uint64_t band = layer.index << 32 | static_cast<uint64_t>(int64_t{root.order} + (int64_t{1} << 31));
        const auto nearness =
            static_cast<uint64_t>((int64_t{1} << 62) - sortDistance(stage, root, layer.direction, view, options.time));
        const auto add = [&](Pass pass) {
            entries.push_back({static_cast<uint64_t>(pass) << passShift | band, slot, nearness});
        };
        switch (item.drawable.kind()) {
        case DrawKind::None:
            break;
        case DrawKind::Sprite:
            add(passOf(*item.drawable.sprite, root.isSortGroup, layer.sort));
            break;
        case DrawKind::Model:
            if (const Sphere sphere = stage.sphereAround(item);
                !options.all && !view.maySee(sphere.centre, sphere.radius))
                break;
            if (item.drawable.geometry->hasSolidMesh())
                add(Pass::Solid);
            if (item.drawable.geometry->hasTranslucentMesh())
                add(Pass::Sorted);
            break;
        }
    }

    sortForDrawing(entries);
    plan.draws.reserve(entries.size());
    for (const SortEntry& entry : entries)
        plan.draws.push_back({static_cast<Slot>(entry.slot), static_cast<Pass>(entry.band >> passShift)});
    return plan;
}

View viewOf(const Stage& stage, Slot camera) {
    return {*stage.scene()[camera].as<Camera>(), stage.placement(camera), stage.frameSize()};
}

std::vector<Slot> frameStage(Stage& stage, const FrameRequest& request) {
    const Header& header = stage.scene().header();
    std::vector<Slot> cameras = request.camera == noSlot ? stage.scene().cameras() : std::vector{request.camera};
    std::erase_if(cameras, [&stage](Slot camera) { return !stage[camera].visible; });

    CameraOrbit orbit;
    if ((request.orbit != 0 || request.elevation != 0) && !cameras.empty())
        orbit = {cameras.front(), request.orbit, request.around.value_or(header.orbit.around), request.elevation};
    stage.setFraming(request.size.value_or(header.resolution), orbit);
    return cameras;
}

FramePlan planFrame(Stage& stage, const FrameRequest& request) {
    const std::vector<Slot> cameras = frameStage(stage, request);
    FramePlan frame{.size = stage.frameSize()};
    for (const Slot camera : cameras) {
        frame.cameras.push_back(planView(stage, viewOf(stage, camera), request.options));
        frame.cameras.back().camera = camera;
    }
    return frame;
}

} // namespace standee
