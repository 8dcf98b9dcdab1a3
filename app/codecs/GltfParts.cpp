#include "app/codecs/GltfParts.h"

#include "core/assets/Glb.h"

#include <algorithm>
#include <span>
#include <sstream>

namespace standee::gltf {
namespace {

int addView(tinygltf::Model& model, std::span<const std::byte> bytes, int target) {
    std::vector<unsigned char>& data = model.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = bytes.size();
    view.target = target;
    const auto* first = reinterpret_cast<const unsigned char*>(bytes.data());
    data.insert(data.end(), first, first + bytes.size());
    data.resize((data.size() + 3) / 4 * 4);
    return append(model.bufferViews, std::move(view));
}

template <class T>
int addAccessor(tinygltf::Model& model, const std::vector<T>& elements) {
    constexpr bool isIndex = std::integral<T>;
    constexpr std::array types{TINYGLTF_TYPE_SCALAR, TINYGLTF_TYPE_VEC2, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4};
    tinygltf::Accessor accessor;
    accessor.bufferView = addView(model, std::as_bytes(std::span(elements)),
                                  isIndex ? TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER : TINYGLTF_TARGET_ARRAY_BUFFER);
    accessor.componentType = isIndex ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT : TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = types[sizeof(T) / 4 - 1];
    accessor.count = elements.size();
    return append(model.accessors, std::move(accessor));
}

int wrapCode(Wrap wrap) {
    if (wrap == Wrap::Clamp)
        return TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE;
    return wrap == Wrap::Mirror ? TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT : TINYGLTF_TEXTURE_WRAP_REPEAT;
}

} // namespace

tinygltf::Model newModel(const std::string& generator) {
    tinygltf::Model model;
    model.asset.generator = generator;
    model.buffers.emplace_back();
    model.scenes.emplace_back();
    model.defaultScene = 0;
    return model;
}

int addImage(tinygltf::Model& model, const std::string& file) {
    tinygltf::Image image;
    image.mimeType = file.starts_with("\x89PNG") ? "image/png" : "image/jpeg";
    image.bufferView = addView(model, std::as_bytes(std::span(file)), 0);
    return append(model.images, std::move(image));
}

int addTexture(tinygltf::Model& model, const Material& material, int image) {
    tinygltf::Sampler sampler;
    sampler.magFilter =
        material.filter == Filter::Nearest ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
    sampler.minFilter = material.mipmaps ? TINYGLTF_TEXTURE_FILTER_LINEAR_MIPMAP_LINEAR : sampler.magFilter;
    sampler.wrapS = wrapCode(material.wrap[0]);
    sampler.wrapT = wrapCode(material.wrap[1]);
    tinygltf::Texture texture;
    texture.source = image;
    texture.sampler = append(model.samplers, std::move(sampler));
    return append(model.textures, std::move(texture));
}

int addMaterial(tinygltf::Model& model, const Material& source, int texture) {
    tinygltf::Material material;
    const glm::vec4 color = linearFromStored(source.baseColor);
    material.pbrMetallicRoughness.baseColorFactor = {color.r, color.g, color.b, color.a};
    material.pbrMetallicRoughness.baseColorTexture.index = texture;
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.doubleSided = true;
    if (source.alphaMode == AlphaMode::Cutout) {
        material.alphaMode = "MASK";
        material.alphaCutoff = source.alphaCutoff;
    } else if (source.alphaMode == AlphaMode::Translucent) {
        material.alphaMode = "BLEND";
    }
    return append(model.materials, std::move(material));
}

tinygltf::Primitive primitiveOf(tinygltf::Model& model, const Mesh& mesh, bool textured) {
    std::vector<glm::vec3> positions, normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec4> colors;
    Bounds bounds;
    for (const MeshVertex& vertex : mesh.vertices) {
        positions.push_back(vertex.position);
        normals.push_back(vertex.normal);
        uvs.push_back(vertex.uv);
        colors.push_back(linearFromStored(vertex.color));
        bounds.add(Vec3(vertex.position));
    }
    tinygltf::Primitive primitive;
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.attributes["POSITION"] = addAccessor(model, positions);
    model.accessors.back().minValues = {bounds.min.x, bounds.min.y, bounds.min.z};
    model.accessors.back().maxValues = {bounds.max.x, bounds.max.y, bounds.max.z};
    primitive.attributes["NORMAL"] = addAccessor(model, normals);
    if (textured)
        primitive.attributes["TEXCOORD_0"] = addAccessor(model, uvs);
    if (std::ranges::any_of(colors, [](const glm::vec4& color) { return color != glm::vec4(1); }))
        primitive.attributes["COLOR_0"] = addAccessor(model, colors);
    primitive.indices = addAccessor(model, mesh.indices);
    return primitive;
}

std::string glbBytes(tinygltf::Model model) {
    if (model.bufferViews.empty())
        model.buffers.clear();
    tinygltf::TinyGLTF writer;
    writer.SetImageWriter(nullptr, nullptr);
    std::ostringstream bytes;
    writer.WriteGltfSceneToStream(&model, bytes, false, true);
    return std::move(bytes).str();
}

} // namespace standee::gltf
