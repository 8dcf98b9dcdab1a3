#pragma once

#include "app/codecs/GlbWriter.h"

#include <map>

namespace standee {

/// Prepares the meshes that the bake has made for a game, in which each mesh is a draw call.
class BakedMeshes {
public:
    /// The same triangles, in fewer meshes: those whose textures are clamped and have no mipmaps share a padded atlas.
    /// Equal geometries give the same object. The meshes must differ only in their textures, samplers and alpha modes.
    std::shared_ptr<const Geometry> packed(const std::shared_ptr<const Geometry>& geometry);
    /// Under the same condition, it is equal only for equal meshes.
    std::string digestOfMeshes(const MeshList& meshes);

private:
    struct TextureAtlas;
    struct Batch;

    const std::string& digestOfTexture(const Picture& texture);
    std::vector<Batch> batchesOf(const MeshList& meshes);

    /// By the picture's serial number.
    std::map<uint64_t, std::string> m_textureDigests;
    /// By the digests of their textures, so that chunks with the same tiles share one.
    std::map<std::string, std::shared_ptr<const TextureAtlas>> m_atlases;
    /// By digest.
    std::map<std::string, std::shared_ptr<const Geometry>> m_geometries;
};

/// Gives meshes their textures as PNG files, and encodes each picture once.
class TextureEncoder {
public:
    const std::shared_ptr<const std::string>& pngOf(const Picture& texture);
    std::vector<TexturedMesh> texturedMeshes(const Geometry& geometry);

private:
    /// By the picture's serial number.
    std::map<uint64_t, std::shared_ptr<const std::string>> m_files;
};

} // namespace standee
