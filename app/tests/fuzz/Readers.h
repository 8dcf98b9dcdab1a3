#pragma once

#include <string>

namespace standee::test {

/// Reads the bytes as a file with this extension: standee, json, xml, atlas, tmx, tmj, ldtk, aseprite, gif, png, webp
/// or glb. They must be refused with a cause, which gives false, or else make a scene that opens again once it is
/// saved. Throws when they do neither.
bool readsAs(const std::string& extension, std::string_view bytes);

} // namespace standee::test
