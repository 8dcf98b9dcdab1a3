#pragma once

#include "core/assets/Mesh.h"

#include <filesystem>

namespace standee {

/// The triangles of a binary glTF file's scene in their rest pose, with their base colours. Textures that the file
/// names but does not hold are looked for in `folder`. The error gives the cause alone.
Result<Geometry> readGlb(std::string_view bytes, const std::filesystem::path& folder = {});

/// glTF keeps colour factors and vertex colours in linear light, and a Mesh keeps them as a picture stores them.
glm::vec4 storedFromLinear(const glm::vec4& color);
glm::vec4 linearFromStored(const glm::vec4& color);

} // namespace standee
