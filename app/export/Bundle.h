#pragma once

#include "app/export/Target.h"

namespace standee {

constexpr const char* bundleSceneName = "scene.standee";

/// A scene in the form that every runtime can read. Its frames are unrotated and untrimmed. A picture that is
/// mipmapped, repeated or too large gets a PNG of its own, and the others share atlases. All pictures in one PNG use
/// the same sampler settings.
struct Bundle {
    /// The scene's header, with its asset paths pointing at `files`.
    Header header;
    /// `scene.standee`, PNGs and GLBs, in one folder, with names of lower-case ASCII.
    ExportFiles files;
    std::vector<Loss> losses;
};

/// The ids of the assets that some sprite tiles.
std::set<std::string> repeatedAssets(const Scene& scene);

/// One picture of a bundled image: its `path` is the PNG that holds it, and its `rect` is its place there. An asset
/// with no frames has one picture, which fills its PNG.
Frame bundledFrame(const Asset& asset, size_t index, glm::ivec2 pictureSize);

/// Adds the file under an unused lower-case ASCII name that is derived from `wanted`, and returns that name.
std::string addNamedFile(ExportFiles& files, const std::string& wanted, const char* extension, std::string bytes);

/// Reports progress up to 0.8.
Result<Bundle> makeBundle(const ExportSource& source);

Target bundleTarget();

} // namespace standee
