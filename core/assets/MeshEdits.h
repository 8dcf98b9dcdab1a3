#pragma once

#include "core/assets/Mesh.h"

namespace standee {

/// Adds the triangles of `part`, but not its material.
void appendTriangles(Mesh& whole, const Mesh& part);

/// The geometry with every texture sampled as `filter` says: linear with mipmaps, or nearest without. It is the same
/// object when that changes nothing.
std::shared_ptr<const Geometry> withFilter(const std::shared_ptr<const Geometry>& geometry, ModelFilter filter);

} // namespace standee
