#pragma once

#include "render/plan/Plan.h"

#include <span>

namespace standee {

/// Rearranges solid models, given in drawing order, so that copies of one follow each other, the nearest first. Where
/// two have the same depth the later one wins, so two whose boxes may overlap keep their order.
void groupByGeometry(const Stage& stage, std::span<Draw> models);

} // namespace standee
