#pragma once

#include "render/plan/Plan.h"

namespace standee {

struct Hit {
    Slot slot = rootSlot;
    Pass pass = Pass::Sorted;
    Vec3 point{0};
    /// The depth that the depth test uses, which `uprightDepth` may change.
    double depth = 0;
    /// Something solid is in front of it.
    bool covered = false;
};

/// A pick passes through texels that are less opaque than this.
constexpr double minPickedOpacity = 0.1;

/// With WholeBox, a text is hit once, anywhere in the rectangle around its glyphs, and one of them stands for it.
enum class TextPicking : uint8_t { Glyphs, WholeBox };

/// What the plan draws at a pixel, front to back.
std::vector<Hit> pick(const Stage& stage, const Plan& plan, const Vec2& pixel, TextPicking texts = TextPicking::Glyphs);

/// Whether a mesh has a hole at this point of its texture. A translucent one has where its alpha is below `minOpacity`.
bool isClearAt(const Material& material, const glm::vec2& uv, float minOpacity = minPickedOpacity);

/// Where the ray first meets a model's triangles in the given pass, between two depths.
std::optional<double> depthOfModel(const Stage& stage, Draw draw, const Ray& ray, double nearest, double farthest,
                                   float minOpacity = minPickedOpacity);

/// Whether any of the item's quad, or of its box, is inside the view.
bool isInView(const Stage& stage, Slot slot, const View& view, double time);

} // namespace standee
