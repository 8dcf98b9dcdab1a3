#pragma once

#include "render/plan/Quad.h"

namespace standee {

struct Draw {
    Slot slot = rootSlot;
    Pass pass = Pass::Sorted;
    bool operator==(const Draw&) const = default;
};

/// What one camera draws, in order. A model with translucent and other meshes is listed in both of their passes.
struct Plan {
    /// noSlot for a view that is not one of the scene's cameras.
    Slot camera = noSlot;
    View view;
    /// In seconds, for clips.
    double time = 0;
    std::vector<Draw> draws;
};

struct PlanOptions {
    double time = 0;
    /// Turns frustum culling off.
    bool all = false;
    /// Leaves out the slots for which it returns true.
    std::function<bool(Slot)> skips;
};

Plan planView(const Stage& stage, const View& view, const PlanOptions& options = {});

/// The ascending indices of the plan's draws of these slots, which are sprites or models, each given once.
std::vector<size_t> drawsOf(const Stage& stage, const Plan& plan, std::span<const Slot> slots);

/// What `render` and `inspect` are asked for.
struct FrameRequest {
    /// The scene's resolution when there is none.
    std::optional<glm::ivec2> size;
    /// Draws this camera alone.
    Slot camera = noSlot;
    /// Turns the first camera drawn, in degrees, about `around` or else the scene's own point.
    double orbit = 0;
    std::optional<Vec3> around;
    PlanOptions options;
    /// Raises that camera over the same point, in degrees.
    double elevation = 0;
};

struct FramePlan {
    glm::ivec2 size{0};
    /// In drawing order.
    std::vector<Plan> cameras;
};

/// Frames the stage for the request, and returns the cameras that draw, in order.
std::vector<Slot> frameStage(Stage& stage, const FrameRequest& request);
/// Frames the stage for the request, and the plan holds only while that framing does.
FramePlan planFrame(Stage& stage, const FrameRequest& request = {});

/// The view of one of the scene's cameras, in the stage's framing.
View viewOf(const Stage& stage, Slot camera);

/// Whether a layer that sorts this way orders its sprites by their distance from the camera.
bool sortsFromCamera(SortMode mode);
/// The pass in which a sprite is drawn.
Pass passOf(const Sprite& sprite, bool inSortGroup, SortMode layerSort);
Pass passOf(const Mesh& mesh);

/// A point's distance on a layer that sorts this way is its dot product with this vector.
Vec3 sortDirection(SortMode mode, const View& view);
/// The distance by which the item sorts, after its `sortOffset`, in steps of 1/1024.
int64_t sortDistance(const Stage& stage, const Item& item, const Vec3& direction, const View& view, double time);

} // namespace standee
