#include "app/export/light/LitModels.h"

#include "app/export/Atlas.h"
#include "app/export/BakedMeshes.h"

#include <set>

namespace standee::baking {
namespace {

constexpr size_t mostRelitFaces = 250'000;
/// In a bundle, each model's file holds its textures again.
constexpr double mostRepeatedTexels = 64e6;

double texelCountOf(const MeshList& meshes) {
    std::set<uint64_t> counted;
    double count = 0;
    for (const Mesh& mesh : meshes)
        if (const std::optional<Picture>& texture = mesh.material.texture;
            texture && counted.insert(texture->serial()).second)
            count += 1. * texture->size().x * texture->size().y;
    return count;
}

/// What becomes of one mesh.
class RelitMesh {
public:
    explicit RelitMesh(const Material& material) {
        m_textured.material = material;
        m_textured.material.baseColor = {1, 1, 1, material.baseColor.a};
        m_plain.material = m_textured.material;
        m_plain.material.texture.reset();
    }

    void addWithVertexLight(const LitFace& lit) {
        lit.withVertexLight().appendTo(lit.needsTexture() ? m_textured : m_plain);
    }

    void addWithChart(const LitFace& lit, Face face, const Chart& chart) {
        constexpr std::array points{Vec2(0, 0), Vec2(1, 0), Vec2(0, 1), Vec2(1, 1)};
        for (size_t corner = 0; corner < face.cornerCount; ++corner) {
            MeshVertex& vertex = face.corners.at(corner);
            vertex.uv = chart.origin + chart.steps * points.at(corner);
            vertex.color = {1, 1, 1, vertex.color.a};
        }
        Charted& charted = chart.followsTexture ? m_alongTexture : m_smooth;
        charted.faces.push_back(face);
        charted.images.push_back(lit.paint(chart));
    }

    void moveTo(std::vector<Mesh>& meshes) {
        Material material = m_plain.material;
        for (Mesh* mesh : {&m_textured, &m_plain})
            if (!mesh->indices.empty())
                meshes.push_back(std::move(*mesh));
        material.wrap = {Wrap::Clamp, Wrap::Clamp};
        pack(m_alongTexture, material, meshes);
        material.filter = Filter::Linear;
        material.mipmaps = false;
        pack(m_smooth, material, meshes);
    }

private:
    struct Charted {
        /// Their uvs count the texels of their images.
        std::vector<Face> faces;
        std::vector<Image> images;
    };

    static void pack(const Charted& charted, Material material, std::vector<Mesh>& meshes) {
        Atlas atlas = packAtlas(charted.images, 0);
        const size_t firstPage = meshes.size();
        std::vector<Vec2> pageSizes;
        for (Image& page : atlas.pages) {
            pageSizes.emplace_back(page.size);
            material.texture = Picture(std::make_shared<const Image>(std::move(page)));
            meshes.push_back({.material = material});
        }
        for (size_t index = 0; index < charted.faces.size(); ++index) {
            const Atlas::Place& place = atlas.places[index];
            Face face = charted.faces[index];
            for (MeshVertex& vertex : face.corners)
                vertex.uv = (Vec2(vertex.uv) + Vec2(place.corner)) / pageSizes[place.page];
            face.appendTo(meshes[firstPage + place.page]);
        }
    }

    Mesh m_textured, m_plain;
    Charted m_alongTexture, m_smooth;
};

} // namespace

LitModels::LitModels(StillLight& light, TexelBudget& budget, OnStep onStep)
    : m_light(light), m_budget(budget), m_onStep(std::move(onStep)) {
    const int mostSamples = samplesAlongEach(chooseModels(), 64);
    for (Entry& entry : m_entries)
        measure(entry, mostSamples);
}

size_t LitModels::chooseModels() {
    const Stage& stage = m_light.stage();
    std::vector<Slot> slots = m_light.litItems(DrawKind::Model);
    // The player turns, so the sun and the ambient light of the target suit it better.
    std::erase_if(
        slots, [&](Slot slot) { return m_light.isOfPlayer(slot) || stage[slot].drawable.geometry->bounds().empty(); });
    std::ranges::stable_sort(slots, {}, [&](Slot slot) {
        const Sphere sphere = stage.sphereAround(stage[slot]);
        return glm::distance(sphere.centre, m_light.viewOf(stage[slot]).eye) - sphere.radius;
    });
    size_t faces = 0, counted = 0;
    double texels = 0;
    // One model that is too large does not stop the smaller ones, but the counting itself is bounded too.
    for (size_t index = 0; index < slots.size() && counted < 4 * mostRelitFaces; ++index) {
        m_onStep();
        const ModelSetting model(m_light, slots[index]);
        const MeshList meshes = stage[slots[index]].drawable.geometry->meshes();
        size_t own = 0;
        for (const Mesh& mesh : meshes)
            forEachFace(mesh, model.placement.pose.basis, model.longestEdge,
                        [&](const Face&) { return faces + ++own <= mostRelitFaces; });
        counted += own;
        if (const double ownTexels = texelCountOf(meshes);
            faces + own <= mostRelitFaces && texels + ownTexels <= mostRepeatedTexels) {
            faces += own;
            texels += ownTexels;
            m_entries.push_back({slots[index]});
        } else {
            // Building its meshes took time, although few of their faces were counted.
            counted += 256;
        }
    }
    m_leftOutCount = slots.size() - m_entries.size();
    return faces;
}

void LitModels::measure(Entry& entry, int mostSamples) {
    m_onStep();
    const ModelSetting model(m_light, entry.slot);
    for (const Mesh& mesh : m_light.stage()[entry.slot].drawable.geometry->meshes())
        forEachFace(mesh, model.placement.pose.basis, model.longestEdge, [&](const Face& face) {
            const LitFace lit(model, mesh.material, face);
            const Deviation deviation = lit.deviation(mostSamples);
            const std::optional<Chart> chart = deviation.isVisible() ? lit.chart() : std::nullopt;
            entry.claims.push_back(chart ? m_budget.claim(chart->size.x * chart->size.y, deviation.mean() * lit.area())
                                         : TexelBudget::none);
            return true;
        });
}

std::vector<Mesh> LitModels::meshesOf(const Entry& entry) {
    const ModelSetting model(m_light, entry.slot);
    std::vector<Mesh> meshes;
    auto claim = entry.claims.begin();
    for (const Mesh& mesh : m_light.stage()[entry.slot].drawable.geometry->meshes()) {
        RelitMesh relit(mesh.material);
        forEachFace(mesh, model.placement.pose.basis, model.longestEdge, [&](const Face& face) {
            const LitFace lit(model, mesh.material, face);
            if (const std::optional<Chart> chart = m_budget.grants(*claim++) ? lit.chart() : std::nullopt)
                relit.addWithChart(lit, face, *chart);
            else
                relit.addWithVertexLight(lit);
            return true;
        });
        relit.moveTo(meshes);
    }
    return meshes;
}

void LitModels::relight(RelitScene& relit) {
    BakedMeshes digests;
    for (const Entry& entry : m_entries) {
        m_onStep();
        auto& model = relit.nodes[entry.slot].edit<Model>();
        const Asset* source = m_light.stage().scene().header().asset(model.asset);
        Asset copy{.id = model.asset,
                   .type = AssetType::Model,
                   .shape = source ? source->shape : Boxed<AssetShape>(),
                   .bakedGeometry = std::make_shared<const Geometry>(meshesOf(entry))};
        const std::string digest = digests.digestOfMeshes(copy.bakedGeometry->meshes());
        model = {.asset = relit.add(std::move(copy), digest), .tint = {255, 255, 255, model.tint.a}, .unlit = true};
    }
}

} // namespace standee::baking
