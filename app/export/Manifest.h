#pragma once

// The manifest lists the files that an export wrote, as a JSON object that maps each path to a digest of its content.
// One more member names the scene or project that was exported.

#include "app/export/Target.h"

namespace standee {

/// Sixteen hexadecimal digits.
std::string digestOf(std::string_view bytes);
std::string digestOfImage(const Image& image);

/// `indent` is the white space that goes before each member. An empty `origin` is left out.
std::string manifestJson(const ExportFiles& files, std::string_view origin, std::string_view indent);
/// For a manifest that lies in one of the export's files, which cannot list that file with the others.
std::string withRoomForOwnDigest(const std::string& manifest);
/// Fills in the digest that the file has room for, if any. So a file that this changes has been edited.
std::string withOwnDigest(std::string file);
/// The origin to record for this source: none for a scene that was never saved, which gets its name later.
std::string recordedOrigin(const ExportSource& source);
/// Invalid JSON gives an empty manifest. Paths that lead outside the output folder are ignored.
ExportManifest parseManifest(std::string_view json);

} // namespace standee
