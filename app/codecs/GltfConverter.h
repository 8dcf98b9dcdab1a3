#pragma once

#include "app/codecs/GlbWriter.h"
#include "app/codecs/Models.h"

namespace standee {

/// Reads a file of glTF 2 with the reader that games use, and with decoders for WebP, meshopt and Draco. It gives one
/// mesh for each material, and none for a file of another format. A refusal is thrown, as a ModelIssue.
std::vector<TexturedMesh> readGltf(const QString& file, ConversionReport& report);

} // namespace standee
