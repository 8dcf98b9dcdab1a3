#pragma once

// The decoders of compressed glTF. Each returns nothing for damaged data.

#include "core/assets/GlbHost.h"

namespace standee {

std::optional<std::string> decodeMeshopt(const glb::MeshoptView& view);
std::optional<glb::DracoMesh> decodeDraco(std::string_view bytes);

} // namespace standee
