#include "core/assets/GlbData.h"

#include "core/assets/Glb.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <cstring>

namespace standee::glb {
namespace {

template <class T>
double numberAt(const char* bytes, bool normalized) {
    T number;
    std::memcpy(&number, bytes, sizeof number);
    const auto value = static_cast<double>(number);
    return normalized && std::integral<T> ? std::max(value / std::numeric_limits<T>::max(), -1.) : value;
}

struct Layout {
    int view;
    size_t offset, count, width;
    int componentType;
    bool normalized;
};

std::vector<double> readNumbers(const tinygltf::Model& model, const Layout& layout) {
    using Reader = std::pair<double (*)(const char*, bool), size_t>;
    static const std::map<int, Reader> readers{{TINYGLTF_COMPONENT_TYPE_BYTE, {numberAt<int8_t>, 1}},
                                               {TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE, {numberAt<uint8_t>, 1}},
                                               {TINYGLTF_COMPONENT_TYPE_SHORT, {numberAt<int16_t>, 2}},
                                               {TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, {numberAt<uint16_t>, 2}},
                                               {TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, {numberAt<uint32_t>, 4}},
                                               {TINYGLTF_COMPONENT_TYPE_FLOAT, {numberAt<float>, 4}}};
    if (!readers.contains(layout.componentType))
        throw damaged("accessors");
    const auto [read, size] = readers.at(layout.componentType);
    const std::string_view bytes = viewBytes(model, layout.view);
    const size_t packed = size * layout.width;
    const size_t stride = std::max(item(model.bufferViews, layout.view, "bufferViews").byteStride, packed);
    if (layout.offset > bytes.size() || layout.count > bytes.size() ||
        (layout.count > 0 && layout.offset + (layout.count - 1) * stride + packed > bytes.size()))
        throw damaged("accessors");
    std::vector<double> numbers;
    numbers.reserve(layout.count * layout.width);
    for (size_t element = 0; element < layout.count; ++element)
        for (size_t part = 0; part < layout.width; ++part)
            numbers.push_back(read(&bytes[layout.offset + element * stride + part * size], layout.normalized));
    return numbers;
}

const tinygltf::Value& member(const tinygltf::Value& object, const char* key) {
    static const tinygltf::Value none;
    return object.Has(key) ? object.Get(key) : none;
}

double numberOr(const tinygltf::Value& value, double otherwise) {
    return value.IsNumber() ? value.GetNumberAsDouble() : otherwise;
}

int indexOr(const tinygltf::Value& value, int otherwise) {
    return value.IsInt() ? value.GetNumberAsInt() : otherwise;
}

Vec4 vectorOr(const tinygltf::Value& value, Vec4 otherwise) {
    for (int index = 0; index < 4 && static_cast<size_t>(index) < value.ArrayLen(); ++index)
        otherwise[index] = numberOr(value.Get(index), otherwise[index]);
    return otherwise;
}

Wrap wrapOf(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE)
        return Wrap::Clamp;
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::Mirror : Wrap::Repeat;
}

/// By image, and by whether its alpha is ignored.
using Pictures = std::map<std::pair<int, bool>, Picture>;

void readTexture(const tinygltf::Model& model, int index, Pictures& pictures, Material& material) {
    const tinygltf::Texture& texture = item(model.textures, index, "textures");
    if (texture.sampler >= 0) {
        const tinygltf::Sampler& sampler = item(model.samplers, texture.sampler, "samplers");
        material.filter = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST ? Filter::Nearest : Filter::Linear;
        material.mipmaps =
            sampler.minFilter != TINYGLTF_TEXTURE_FILTER_NEAREST && sampler.minFilter != TINYGLTF_TEXTURE_FILTER_LINEAR;
        material.wrap = {wrapOf(sampler.wrapS), wrapOf(sampler.wrapT)};
    }
    const std::pair key(texture.source, material.alphaMode == AlphaMode::Opaque);
    if (!pictures.contains(key)) {
        const tinygltf::Image& source = item(model.images, texture.source, "images");
        const std::string_view held(reinterpret_cast<const char*>(source.image.data()), source.image.size());
        auto image = decodeImage(source.bufferView >= 0 ? viewBytes(model, source.bufferView) : held);
        if (!image) {
            const Text cause =
                source.bufferView < 0 && held.empty() ? Text::tr("there is no such file") : image.error();
            throw Refusal{Text::tr("its texture \"%1\" cannot be read: %2")
                              .arg(source.uri.empty() ? source.name : source.uri)
                              .arg(cause)};
        }
        if (key.second)
            for (Color& texel : image->texels)
                texel.a = 255;
        pictures.emplace(key, Picture(std::make_shared<const Image>(std::move(*image))));
    }
    material.texture = pictures.at(key);
}

Surface readSurface(const tinygltf::Model& model, const tinygltf::Material& source, Pictures& pictures) {
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    Vec4 factor = pbr.baseColorFactor.size() == 4 ? glm::make_vec4(pbr.baseColorFactor.data()) : Vec4(1);
    int texture = pbr.baseColorTexture.index;
    Surface surface{.uvSet = pbr.baseColorTexture.texCoord};
    tinygltf::Value extensions(pbr.baseColorTexture.extensions);
    if (const auto older = source.extensions.find("KHR_materials_pbrSpecularGlossiness");
        older != source.extensions.end()) {
        const tinygltf::Value& diffuse = member(older->second, "diffuseTexture");
        factor = vectorOr(member(older->second, "diffuseFactor"), Vec4(1));
        texture = indexOr(member(diffuse, "index"), texture);
        surface.uvSet = indexOr(member(diffuse, "texCoord"), 0);
        extensions = member(diffuse, "extensions");
    }
    const tinygltf::Value& transform = member(extensions, "KHR_texture_transform");
    const Vec4 offset = vectorOr(member(transform, "offset"), Vec4(0));
    const Vec4 scale = vectorOr(member(transform, "scale"), Vec4(1));
    const double angle = numberOr(member(transform, "rotation"), 0), cos = std::cos(angle), sin = std::sin(angle);
    surface.uvTransform = {cos * scale.x, -sin * scale.x, 0, sin * scale.y, cos * scale.y, 0, offset.x, offset.y, 1};

    Material& material = surface.material;
    material.baseColor = storedFromLinear(factor);
    material.alphaCutoff = static_cast<float>(source.alphaCutoff);
    if (source.alphaMode != "OPAQUE")
        material.alphaMode = source.alphaMode == "MASK" ? AlphaMode::Cutout : AlphaMode::Translucent;
    if (texture >= 0)
        readTexture(model, texture, pictures, material);
    return surface;
}

} // namespace

Refusal damaged(std::string_view part) {
    return {Text::tr("the model is damaged: its \"%1\" do not fit the rest of the file").arg(part)};
}

std::string_view viewBytes(const tinygltf::Model& model, int view) {
    const tinygltf::BufferView& range = item(model.bufferViews, view, "bufferViews");
    const std::vector<unsigned char>& data = item(model.buffers, range.buffer, "buffers").data;
    if (range.byteOffset > data.size() || range.byteLength > data.size() - range.byteOffset)
        throw damaged("bufferViews");
    return {reinterpret_cast<const char*>(data.data()) + range.byteOffset, range.byteLength};
}

Elements::Elements(const tinygltf::Model& model, int accessor, size_t fewest, size_t most) {
    constexpr size_t maxWithoutData = 1 << 24;
    const tinygltf::Accessor& source = item(model.accessors, accessor, "accessors");
    width = static_cast<size_t>(tinygltf::GetNumComponentsInType(static_cast<uint32_t>(source.type)));
    if (width < fewest || width > most || (source.bufferView < 0 && source.count > maxWithoutData))
        throw damaged("accessors");
    const auto read = [&](int view, size_t offset, size_t count) {
        return readNumbers(model, {view, offset, count, width, source.componentType, source.normalized});
    };
    numbers = source.bufferView < 0 ? std::vector<double>(source.count * width)
                                    : read(source.bufferView, source.byteOffset, source.count);
    if (!source.sparse.isSparse)
        return;
    const auto& [count, isSparse, places, values] = source.sparse;
    const auto replaced = readNumbers(model, {places.bufferView, static_cast<size_t>(places.byteOffset),
                                              static_cast<size_t>(count), 1, places.componentType, false});
    const auto replacements = read(values.bufferView, static_cast<size_t>(values.byteOffset), replaced.size());
    for (size_t index = 0; index < replaced.size(); ++index) {
        if (!(replaced[index] >= 0 && replaced[index] < static_cast<double>(size())))
            throw damaged("accessors");
        std::copy_n(&replacements[index * width], width, &numbers[static_cast<size_t>(replaced[index]) * width]);
    }
}

Vec4 Elements::operator[](size_t index) const {
    if (index >= size())
        throw damaged("accessors");
    Vec4 element(1);
    std::copy_n(&numbers[index * width], std::min<size_t>(width, 4), glm::value_ptr(element));
    return element;
}

std::vector<Surface> readSurfaces(const tinygltf::Model& model) {
    Pictures pictures;
    std::vector<Surface> surfaces;
    surfaces.reserve(model.materials.size());
    for (const tinygltf::Material& material : model.materials)
        surfaces.push_back(readSurface(model, material, pictures));
    return surfaces;
}

} // namespace standee::glb
