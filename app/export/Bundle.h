#pragma once

#include "app/export/Target.h"

namespace standee {

/// A game's assets in the form that every runtime can read. Frames are unrotated and untrimmed. A picture that is
/// mipmapped, repeated or too large gets a PNG of its own, and the others, and all glyphs, share atlases. All pictures
/// in one PNG use the same sampler settings.
struct Bundle {
    /// Each level's header, with its asset paths pointing at `files`. Levels that have the same asset share it.
    std::map<const ExportLevel*, Header> headers;
    /// PNGs and GLBs, in one folder, with names of lower-case ASCII.
    ExportFiles files;
    /// The PNGs among them that some sprite tiles.
    std::set<std::string> repeatedFiles;
    std::vector<Loss> losses;
};

/// One picture of a bundled image: its `path` is the PNG that holds it, and its `rect` is its place there. An asset
/// with no frames has one picture, which fills its PNG.
Frame bundledFrame(const Asset& asset, size_t index, glm::ivec2 pictureSize);

/// Adds the file under an unused lower-case ASCII name that is derived from `wanted`, and returns that name.
std::string addNamedFile(ExportFiles& files, const std::string& wanted, const char* extension, std::string bytes);

/// Reports progress up to 0.8.
Result<Bundle> makeBundle(const ExportSource& source);

} // namespace standee
