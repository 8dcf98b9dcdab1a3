#pragma once

#include "app/codecs/GltfParts.h"
#include "render/plan/Quad.h"

namespace standee::gltf {

/// Names an extension among those that the file uses, and gives the name back.
std::string useExtension(tinygltf::Model& model, const std::string& name);

/// Adds the meshes of sprites and models to a file. Nodes that look alike share one.
class Meshes {
public:
    explicit Meshes(tinygltf::Model& model) : m_model(model) {}

    /// A quad in the node's XY plane. The view decides a clip's direction, and the scale of a constant size.
    int ofSprite(const Stage& stage, const Item& item, const View& view);
    int ofModel(const Model& model, const Geometry& geometry);

private:
    int imageOf(const Picture& texture);
    int materialOf(const Material& material, bool unlit);

    tinygltf::Model& m_model;
    std::map<uint64_t, int> m_images;
    /// By the numbers that they were made from.
    std::map<std::vector<double>, int> m_materials, m_quads;
    std::map<std::pair<const Geometry*, std::vector<int>>, int> m_models;
    std::map<const Mesh*, tinygltf::Primitive> m_primitives;
};

} // namespace standee::gltf
