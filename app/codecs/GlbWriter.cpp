#include "app/codecs/GlbWriter.h"

#include "app/codecs/GltfParts.h"

namespace standee {

std::string writeGlb(const std::vector<TexturedMesh>& meshes) {
    using namespace gltf;
    tinygltf::Model model = newModel("Standee");
    model.meshes.emplace_back();
    std::map<const std::string*, int> images;
    for (const auto& [mesh, imageFile] : meshes) {
        if (imageFile && !images.contains(imageFile.get()))
            images[imageFile.get()] = addImage(model, *imageFile);
        const int texture = imageFile ? addTexture(model, mesh.material, images[imageFile.get()]) : -1;
        tinygltf::Primitive primitive = primitiveOf(model, mesh, texture >= 0);
        primitive.material = addMaterial(model, mesh.material, texture);
        model.meshes.front().primitives.push_back(std::move(primitive));
    }
    model.nodes.emplace_back().mesh = 0;
    model.scenes.front().nodes = {0};
    return glbBytes(std::move(model));
}

} // namespace standee
