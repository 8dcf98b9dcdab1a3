#pragma once

#include "core/assets/AssetLibrary.h"

namespace standee {

/// Empty unless the model's tint has an alpha, and all of its meshes are solid.
inline Text whyTintAlphaIsIdle(const Model& model, const AssetLibrary& assets) {
    const std::shared_ptr<const Geometry> geometry = model.tint.a == 255 ? nullptr : assets.geometryOf(model);
    if (!geometry || geometry->hasTranslucentMesh())
        return {};
    return Text::tr("the alpha of its tint has no effect, since the model has no translucent material; to see through "
                    "something, use a sprite or such a material");
}

} // namespace standee
