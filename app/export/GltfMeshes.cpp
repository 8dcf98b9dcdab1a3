#include "app/export/GltfMeshes.h"

#include "app/codecs/Images.h"
#include "app/export/Manifest.h"

#include <algorithm>

namespace standee::gltf {
namespace {

/// Returns the cached value for `key`, and calls `make` only when there is none yet.
template <class Map>
const Map::mapped_type& cached(Map& known, const typename Map::key_type& key, const auto& make) {
    const auto found = known.find(key);
    return found == known.end() ? known.emplace(key, make()).first->second : found->second;
}

std::array<Vec2, 4> imageCorners(const Sprite& sprite) {
    return {Vec2(0, 0), Vec2(sprite.fill, 0), Vec2(sprite.fill, 1), Vec2(0, 1)};
}

} // namespace

std::string useExtension(tinygltf::Model& model, const std::string& name) {
    if (std::ranges::count(model.extensionsUsed, name) == 0)
        model.extensionsUsed.push_back(name);
    return name;
}

std::array<Vec3, 4> spriteCorners(const Stage& stage, const Item& item, const View& view) {
    const Sprite& sprite = *item.drawable.sprite;
    const SpriteShape shape = spriteShape(sprite, *item.drawable.sheet, pictureOf(stage, item, view, 0));
    // The scale is negative behind the camera, which must not mirror the exported quad.
    const Vec2 size = shape.size * flipSigns(sprite) * std::abs(sizeScale(sprite, view, view.depthOf(item.origin)));
    const Mat3 roll = rotationMatrix({0, 0, sprite.isBillboard() ? sprite.roll : 0});
    std::array<Vec3, 4> corners{};
    std::ranges::transform(imageCorners(sprite), corners.begin(),
                           [&](const Vec2& uv) { return roll * Vec3((uv - shape.pivot) * size + sprite.offset, 0); });
    return corners;
}

int Meshes::ofSprite(const Stage& stage, const Item& item, const View& view, bool isStacked) {
    const Sprite& sprite = *item.drawable.sprite;
    const Picture& picture = pictureOf(stage, item, view, 0);
    const auto wrap = [](double repeat) { return repeat > 1 ? Wrap::Repeat : Wrap::Clamp; };
    Mesh quad{.indices = {0, 1, 2, 0, 2, 3},
              .material = {.baseColor = sprite.tint.unit(),
                           .texture = sprite.asset.empty() ? std::nullopt : std::optional(picture),
                           .filter = item.drawable.sheet->filter(),
                           .mipmaps = item.drawable.sheet->mipmaps(),
                           .wrap = {wrap(sprite.repeat.x), wrap(sprite.repeat.y)},
                           .alphaMode = sprite.blend == Blend::Cutout ? AlphaMode::Cutout : AlphaMode::Translucent,
                           .alphaCutoff = static_cast<float>(sprite.alphaCutoff)}};
    if (isStacked && sprite.blend == Blend::Alpha)
        avoidBlending(quad.material, quad.material.filter == Filter::Nearest);
    const int material = materialOf(quad.material, true);

    const std::array<Vec3, 4> corners = spriteCorners(stage, item, view);
    if (sprite.flipX != sprite.flipY)
        std::ranges::reverse(quad.indices);
    std::vector<double> key{static_cast<double>(material)};
    for (size_t index = 0; const Vec2& uv : imageCorners(sprite)) {
        const MeshVertex& vertex = quad.vertices.emplace_back(
            MeshVertex{corners.at(index++), {0, 0, 1}, Vec2(uv.x * sprite.repeat.x, 1 - uv.y * sprite.repeat.y)});
        key.insert(key.end(), {vertex.position.x, vertex.position.y, vertex.uv.x, vertex.uv.y});
    }
    return cached(m_quads, key, [&] {
        tinygltf::Mesh mesh;
        mesh.name = sprite.asset;
        mesh.primitives.emplace_back(primitiveOf(m_model, quad, quad.material.texture.has_value())).material = material;
        return append(m_model.meshes, std::move(mesh));
    });
}

int Meshes::ofModel(const Model& model, const Geometry& geometry, bool isStacked) {
    std::vector<int> materials;
    const MeshList parts = geometry.meshes();
    for (const Mesh& part : parts) {
        Material tinted = part.material;
        tinted.baseColor *= model.tint.unit();
        if (isStacked && std::ranges::all_of(part.vertices, [](const MeshVertex& each) { return each.color.a == 1; }))
            avoidBlending(tinted, true);
        materials.push_back(materialOf(tinted, model.unlit));
    }
    return cached(m_models, {&geometry, materials}, [&] {
        tinygltf::Mesh mesh;
        mesh.name = model.asset;
        for (size_t index = 0; const Mesh& part : parts) {
            const auto make = [&] { return primitiveOf(m_model, part, part.material.texture.has_value()); };
            mesh.primitives.emplace_back(cached(m_primitives, {&geometry, index}, make)).material = materials[index];
            ++index;
        }
        return append(m_model.meshes, std::move(mesh));
    });
}

AlphaMode Meshes::alphaModeOf(const Picture& texture) {
    return cached(m_alphaModes, texture.serial(), [&] {
        AlphaMode mode = AlphaMode::Opaque;
        const Image image = texture.image();
        for (const Color& texel : image.texels)
            if (texel.a != 255)
                mode = std::max(mode, texel.a == 0 ? AlphaMode::Cutout : AlphaMode::Translucent);
        return mode;
    });
}

void Meshes::avoidBlending(Material& material, bool mayCut) {
    if (material.alphaMode != AlphaMode::Translucent || material.baseColor.a < 1)
        return;
    const AlphaMode needed = material.texture ? alphaModeOf(*material.texture) : AlphaMode::Opaque;
    if (needed == AlphaMode::Opaque || mayCut) {
        material.alphaMode = needed;
        material.alphaCutoff = Material().alphaCutoff;
    }
}

int Meshes::imageOf(const Picture& texture) {
    return cached(m_images, texture.serial(), [&] {
        const std::string png = encodePng(toQImage(texture.image()));
        const auto add = [&] { return addImage(m_model, png); };
        return m_comparesImages ? cached(m_pngs, digestOf(png), add) : add();
    });
}

int Meshes::materialOf(const Material& material, bool unlit) {
    const int image = material.texture ? imageOf(*material.texture) : -1;
    const auto numbers = [](auto... each) { return std::vector{static_cast<double>(each)...}; };
    const glm::vec4& color = material.baseColor;
    const auto key = numbers(image, unlit, color.r, color.g, color.b, color.a, material.filter, material.mipmaps,
                             material.wrap[0], material.wrap[1], material.alphaMode, material.alphaCutoff);
    return cached(m_materials, key, [&] {
        const int index = addMaterial(m_model, material, image < 0 ? -1 : addTexture(m_model, material, image));
        if (unlit)
            m_model.materials.back().extensions[useExtension(m_model, "KHR_materials_unlit")] =
                tinygltf::Value(tinygltf::Value::Object{});
        return index;
    });
}

} // namespace standee::gltf
