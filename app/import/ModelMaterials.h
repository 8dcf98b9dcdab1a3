#pragma once

#include "app/import/GlbWriter.h"
#include "app/import/Models.h"

#include <assimp/scene.h>

#include <map>

namespace standee {

/// Turns Assimp's materials into ours, and notes in the report every file that it tries.
class ModelMaterials {
public:
    /// `isGltf` says that colours are in linear light and that the alpha mode is stated, not to be guessed.
    ModelMaterials(const aiScene& scene, std::filesystem::path folder, bool isGltf, ConversionReport& report)
        : m_scene(scene), m_folder(std::move(folder)), m_isGltf(isGltf), m_report(report) {}

    struct Drawable {
        Material material;
        std::shared_ptr<const std::string> imageFile;
        unsigned uvSet = 0;
        /// From Assimp's coordinates, which start at the bottom left, to those of a MeshVertex.
        glm::mat3 uvTransform{1, 0, 0, 0, -1, 0, 0, 1, 1};
    };

    Drawable drawableOf(const aiMesh& mesh);
    glm::vec4 storedColor(const aiColor4D& color) const;

private:
    struct Texture {
        /// Null when it cannot be read.
        std::shared_ptr<const std::string> file;
        /// What its alpha calls for.
        AlphaMode alphaMode = AlphaMode::Opaque;
    };

    /// `mask` names a second image that gives the alpha. Either may be empty.
    const Texture& texture(const std::string& name, const std::string& mask);
    /// `bytes` is left empty unless every runtime can read them.
    std::optional<Image> readTexture(const std::string& name, std::string& bytes);
    std::optional<std::filesystem::path> findTexture(const std::string& name);

    const aiScene& m_scene;
    std::filesystem::path m_folder;
    bool m_isGltf;
    ConversionReport& m_report;
    std::map<std::pair<std::string, std::string>, Texture> m_textures;
};

} // namespace standee
