#pragma once

#include "core/assets/Mesh.h"
#include "core/tests/Support.h"

namespace standee::test {

/// A glTF file of one triangle, with corners at the origin, (1, 0, 0) and (0, 1, 0), whose parts a test replaces.
class GltfFile {
public:
    GltfFile() { attributes["POSITION"] = accessor<float>({0, 0, 0, 1, 0, 0, 0, 1, 0}, "VEC3"); }

    /// The functions that add something return its index. `more` is members of it, each after a comma.
    std::string view(std::string_view bytes, const std::string& more = {}) {
        m_views.push_back(R"({"buffer": 0, "byteOffset": )" + std::to_string(m_binary.size()) + R"(, "byteLength": )" +
                          std::to_string(bytes.size()) + more + '}');
        m_binary.append(bytes).append(-bytes.size() % 4, '\0');
        return std::to_string(m_views.size() - 1);
    }

    template <class T>
    std::string viewOf(const std::vector<T>& numbers, const std::string& more = {}) {
        return view({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(T)}, more);
    }

    std::string accessorWith(const std::string& members) {
        m_accessors.push_back('{' + members + '}');
        return std::to_string(m_accessors.size() - 1);
    }

    template <class T>
    std::string accessor(const std::vector<T>& numbers, const std::string& type, const std::string& more = {}) {
        const size_t width = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : static_cast<size_t>(type.back() - '0');
        const int code =
            std::floating_point<T> ? 5126 : 5120 + (sizeof(T) == 2 ? 2 : 0) + (std::is_signed_v<T> ? 0 : 1);
        return accessorWith(R"("bufferView": )" + viewOf(numbers) + R"(, "type": ")" + type + R"(", "count": )" +
                            std::to_string(numbers.size() / width) + R"(, "componentType": )" + std::to_string(code) +
                            more);
    }

    /// One texture for each image file, and coordinates that equal the corners' x and y.
    void addTextures(const std::vector<std::string>& files) {
        std::vector<std::string> images, textures;
        for (const std::string& file : files) {
            textures.push_back(R"({"source": )" + std::to_string(images.size()) + '}');
            images.push_back(R"({"bufferView": )" + view(file) + '}');
        }
        top["images"] = arrayOf(images);
        top["textures"] = arrayOf(textures);
        attributes["TEXCOORD_0"] = accessor<float>({0, 0, 1, 0, 0, 1}, "VEC2");
        material = R"("pbrMetallicRoughness": {"baseColorTexture": {"index": 0}})";
    }

    void require(const std::string& extension) { top["extensionsRequired"] = "[\"" + extension + "\"]"; }
    size_t binarySize() const { return m_binary.size(); }

    std::string glb() const {
        std::map<std::string, std::string> all = top;
        all.insert({{"asset", R"({"version": "2.0"})"},
                    {"scenes", R"([{"nodes": [0]}])"},
                    {"nodes", R"([{"mesh": 0}])"},
                    {"meshes", R"([{"primitives": [{"material": 0, "attributes": )" + objectOf(attributes) + primitive +
                                   "}]" + mesh + "}]"},
                    {"materials", "[{" + material + "}]"},
                    {"accessors", arrayOf(m_accessors)},
                    {"bufferViews", arrayOf(m_views)},
                    {"buffers", R"([{"byteLength": )" + std::to_string(m_binary.size()) + "}]"}});
        std::string json = objectOf(all);
        json.append(-json.size() % 4, ' ');
        const auto word = [](size_t number) {
            const auto value = static_cast<uint32_t>(number);
            return std::string(reinterpret_cast<const char*>(&value), sizeof value);
        };
        return "glTF" + word(2) + word(28 + json.size() + m_binary.size()) + word(json.size()) + "JSON" + json +
               word(m_binary.size()) + std::string("BIN\0", 4) + m_binary;
    }

    std::map<std::string, std::string> top, attributes;
    /// Further members, each after a comma.
    std::string mesh, primitive;
    /// All members of the material.
    std::string material;

private:
    static std::string arrayOf(const std::vector<std::string>& items) {
        std::string text;
        for (const std::string& item : items)
            text.append(text.empty() ? "" : ", ").append(item);
        return '[' + text + ']';
    }

    static std::string objectOf(const std::map<std::string, std::string>& members) {
        std::string text;
        for (const auto& member : members)
            text.append(text.empty() ? "\"" : ", \"").append(member.first).append("\": ").append(member.second);
        return '{' + text + '}';
    }

    std::string m_binary;
    std::vector<std::string> m_views, m_accessors;
};

/// Three for each triangle.
inline std::vector<Vec3> cornersOf(const Mesh& mesh) {
    std::vector<Vec3> corners;
    corners.reserve(mesh.indices.size());
    for (const uint32_t index : mesh.indices)
        corners.emplace_back(mesh.vertices.at(index).position);
    return corners;
}

/// Throws when the mesh has no texture, which fails the test.
inline Image textureOf(const Mesh& mesh) {
    if (!mesh.material.texture)
        throw std::runtime_error("the mesh has no texture");
    return mesh.material.texture->image();
}

/// What an unlit mesh with no texture shows at its first vertex.
inline Color flatColorOf(const Mesh& mesh) {
    const glm::u8vec4 color(mesh.material.baseColor * mesh.vertices.at(0).color * 255.F + 0.5F);
    return {color.r, color.g, color.b, color.a};
}

} // namespace standee::test
