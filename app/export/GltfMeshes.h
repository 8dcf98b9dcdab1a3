#pragma once

#include "app/codecs/GltfParts.h"
#include "render/plan/Quad.h"

namespace standee::gltf {

/// Adds the extension to `extensionsUsed`, and returns its name.
std::string useExtension(tinygltf::Model& model, const std::string& name);

/// In the node's space: the bottom left, bottom right, top right and top left of the image. The view decides a clip's
/// direction, and the scale of a constant size.
std::array<Vec3, 4> spriteCorners(const Stage& stage, const Item& item, const View& view);

/// Adds the meshes of sprites and models to a glTF file. Nodes with the same geometry and material share a mesh.
class Meshes {
public:
    /// With `comparesImages`, equal pictures that were loaded separately, as by two levels, are stored once.
    Meshes(tinygltf::Model& model, bool comparesImages) : m_model(model), m_comparesImages(comparesImages) {}

    /// A quad with the `spriteCorners`. What `isStacked` does not blend where it need not, so that depth decides.
    int ofSprite(const Stage& stage, const Item& item, const View& view, bool isStacked);
    int ofModel(const Model& model, const Geometry& geometry, bool isStacked);

private:
    /// The cheapest mode that keeps the picture's alphas: Cutout when each is 0 or 255.
    AlphaMode alphaModeOf(const Picture& texture);
    /// Readers sort what blends by its middle, and not by depth. So a translucent material that has no partial alpha
    /// becomes opaque or, with `mayCut`, a cutout.
    void avoidBlending(Material& material, bool mayCut);
    int imageOf(const Picture& texture);
    int materialOf(const Material& material, bool unlit);

    tinygltf::Model& m_model;
    bool m_comparesImages;
    /// By a picture's serial number, and by the digest of its PNG.
    std::map<uint64_t, int> m_images;
    std::map<std::string, int> m_pngs;
    std::map<uint64_t, AlphaMode> m_alphaModes;
    /// Caches of indices into the file, keyed by the parameters of each material or quad.
    std::map<std::vector<double>, int> m_materials, m_quads;
    std::map<std::pair<const Geometry*, std::vector<int>>, int> m_models;
    /// By a geometry and the index of its mesh.
    std::map<std::pair<const Geometry*, size_t>, tinygltf::Primitive> m_primitives;
};

} // namespace standee::gltf
