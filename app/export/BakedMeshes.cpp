#include "app/export/BakedMeshes.h"

#include "app/codecs/Images.h"
#include "app/export/Atlas.h"
#include "app/export/Manifest.h"

namespace standee {
namespace {

template <class T>
std::string_view bytesOf(const std::vector<T>& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)};
}

/// A mip level would mix the neighbours in an atlas, and a texture that repeats needs its own edges.
bool suitsAtlas(const Material& material) {
    return material.texture && !material.mipmaps && material.wrap == std::array{Wrap::Clamp, Wrap::Clamp} &&
           fitsInAtlas(material.texture->size());
}

} // namespace

struct BakedMeshes::TextureAtlas {
    std::vector<Picture> pages;
    std::vector<Atlas::Place> places;
};

/// Meshes that are joined into one.
struct BakedMeshes::Batch {
    struct Member {
        size_t mesh = 0;
        /// From the mesh's own texture to the batch's.
        Vec2 uvScale{1}, uvOffset{0};
    };

    Material material;
    std::vector<Member> members;

    Mesh joined(const MeshList& meshes) const {
        Mesh whole{.material = material};
        for (const Member& member : members) {
            const Mesh& part = meshes.at(member.mesh);
            for (const uint32_t index : part.indices)
                whole.indices.push_back(static_cast<uint32_t>(whole.vertices.size()) + index);
            for (MeshVertex vertex : part.vertices) {
                vertex.uv = Vec2(vertex.uv) * member.uvScale + member.uvOffset;
                whole.vertices.push_back(vertex);
            }
        }
        return whole;
    }
};

std::shared_ptr<const Geometry> BakedMeshes::packed(const std::shared_ptr<const Geometry>& geometry) {
    const MeshList meshes = geometry->meshes();
    std::shared_ptr<const Geometry>& known = m_geometries[digestOfMeshes(meshes)];
    if (known)
        return known;
    const auto build = [geometry, batches = batchesOf(meshes)] {
        const MeshList parts = geometry->meshes();
        std::vector<Mesh> joined;
        joined.reserve(batches.size());
        for (const Batch& batch : batches)
            joined.push_back(batch.joined(parts));
        return joined;
    };
    return known = std::make_shared<const Geometry>(geometry->bounds(), geometry->hasTranslucentMesh(), build);
}

const std::string& BakedMeshes::digestOfTexture(const Picture& texture) {
    std::string& digest = m_textureDigests[texture.serial()];
    if (digest.empty())
        digest = digestOfImage(texture.image());
    return digest;
}

std::string BakedMeshes::digestOfMeshes(const MeshList& meshes) {
    std::string contents;
    for (const Mesh& mesh : meshes) {
        const Material& material = mesh.material;
        const auto numbers = [](auto... each) { return std::vector{static_cast<uint32_t>(each)...}; };
        contents
            .append(bytesOf(numbers(mesh.vertices.size(), mesh.indices.size(), material.filter, material.mipmaps,
                                    material.wrap[0], material.wrap[1], material.alphaMode)))
            .append(bytesOf(mesh.vertices))
            .append(bytesOf(mesh.indices))
            .append(material.texture ? digestOfTexture(*material.texture) : "");
    }
    return digestOf(contents);
}

std::vector<BakedMeshes::Batch> BakedMeshes::batchesOf(const MeshList& meshes) {
    struct Candidate {
        size_t mesh;
        const Picture* texture;
    };
    std::vector<Batch> batches;
    std::map<std::pair<Filter, AlphaMode>, std::vector<Candidate>> alike;
    for (size_t index = 0; index < meshes.size(); ++index) {
        const Material& material = meshes.at(index).material;
        if (material.texture && suitsAtlas(material))
            alike[{material.filter, material.alphaMode}].push_back({index, &*material.texture});
        else
            batches.push_back({material, {{index}}});
    }
    for (auto& entry : alike) {
        std::vector<Candidate>& candidates = entry.second;
        Material material = meshes.at(candidates.front().mesh).material;
        if (candidates.size() == 1) {
            batches.push_back({material, {{candidates.front().mesh}}});
            continue;
        }
        std::ranges::stable_sort(candidates, {}, [this](const Candidate& each) -> const std::string& {
            return digestOfTexture(*each.texture);
        });
        std::string key;
        for (const Candidate& candidate : candidates)
            key += digestOfTexture(*candidate.texture) + ';';
        std::shared_ptr<const TextureAtlas>& atlas = m_atlases[digestOf(key)];
        if (!atlas) {
            std::vector<Image> images;
            std::ranges::transform(candidates, std::back_inserter(images),
                                   [](const Candidate& each) { return each.texture->image(); });
            Atlas laidOut = packAtlas(images);
            TextureAtlas made{.places = std::move(laidOut.places)};
            for (Image& page : laidOut.pages)
                made.pages.emplace_back(std::make_shared<const Image>(std::move(page)));
            atlas = std::make_shared<const TextureAtlas>(std::move(made));
        }
        const size_t firstPage = batches.size();
        for (const Picture& page : atlas->pages) {
            material.texture = page;
            batches.push_back({material});
        }
        for (size_t index = 0; index < candidates.size(); ++index) {
            const Atlas::Place& place = atlas->places[index];
            const Vec2 pageSize(atlas->pages[place.page].size());
            batches[firstPage + place.page].members.push_back({candidates[index].mesh,
                                                               Vec2(candidates[index].texture->size()) / pageSize,
                                                               Vec2(place.corner) / pageSize});
        }
    }
    return batches;
}

const std::shared_ptr<const std::string>& TextureEncoder::pngOf(const Picture& texture) {
    std::shared_ptr<const std::string>& file = m_files[texture.serial()];
    if (!file)
        file = std::make_shared<const std::string>(encodePng(toQImage(texture.image())));
    return file;
}

std::vector<TexturedMesh> TextureEncoder::texturedMeshes(const Geometry& geometry) {
    std::vector<TexturedMesh> meshes;
    for (const Mesh& mesh : geometry.meshes()) {
        const std::optional<Picture>& texture = mesh.material.texture;
        meshes.push_back({mesh, texture ? pngOf(*texture) : nullptr});
    }
    return meshes;
}

} // namespace standee
