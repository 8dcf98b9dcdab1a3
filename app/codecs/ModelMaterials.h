#pragma once

#include "app/codecs/GlbWriter.h"
#include "app/codecs/ModelFiles.h"

#include <assimp/scene.h>

#include <map>

namespace standee {

/// Converts Assimp's materials to ours, and records in the report every texture file that it looks for.
class ModelMaterials {
public:
    /// Blender writes the colours of materials in linear light, and an emissive colour that is black unless it is
    /// meant. Vertex colours are always as a picture stores them.
    ModelMaterials(const aiScene& scene, std::filesystem::path folder, bool isFromBlender, ConversionReport& report)
        : m_scene(scene), m_folder(std::move(folder)), m_isFromBlender(isFromBlender), m_report(report) {}

    struct MeshMaterial {
        Material material;
        std::shared_ptr<const std::string> imageFile;
        /// The vertex colours take the place of the material's colour. Otherwise they are ignored.
        bool isPainted = false;
        unsigned uvSet = 0;
        /// From Assimp's coordinates, which start at the bottom left, to those of a MeshVertex.
        glm::mat3 uvTransform{1, 0, 0, 0, -1, 0, 0, 1, 1};
    };

    MeshMaterial materialOf(const aiMesh& mesh);

private:
    struct Texture {
        /// Null when it cannot be read.
        std::shared_ptr<const std::string> file;
        /// Guessed from the image's alpha channel.
        AlphaMode alphaMode = AlphaMode::Opaque;
        Filter filter = Filter::Linear;
        bool mipmaps = true;
    };

    glm::vec4 colorOf(const aiMaterial& material) const;
    /// `mask` names a second image that gives the alpha. Either may be empty.
    const Texture& texture(const std::string& name, const std::string& mask);
    std::optional<ModelTexture> readTexture(const std::string& name);

    const aiScene& m_scene;
    std::filesystem::path m_folder;
    bool m_isFromBlender;
    ConversionReport& m_report;
    std::map<std::pair<std::string, std::string>, Texture> m_textures;
};

/// White for one that is not a number.
glm::vec4 rgbaOf(const aiColor4D& color);

} // namespace standee
