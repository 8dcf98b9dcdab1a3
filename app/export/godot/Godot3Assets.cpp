#include "app/export/godot/Godot3Assets.h"

#include "app/codecs/Images.h"
#include "app/export/godot/GodotProject.h"
#include "core/assets/MipLevels.h"

#include <QtEndian>

#include <algorithm>

namespace standee::godot {
namespace {

/// The values of Godot's `Texture.Flags`.
enum TextureFlag : uint32_t { Mipmaps = 1, Repeat = 2, Linear = 4, Mirror = 32 };

uint32_t flagsOf(Filter filter, bool mipmaps, bool repeats) {
    return (filter == Filter::Linear ? Linear : 0U) | (mipmaps ? Mipmaps : 0U) | (repeats ? Repeat : 0U);
}

/// Encodes a .stex file, Godot's imported form of a PNG. Writing it directly keeps Godot's importer from replacing our
/// mip levels and settings, and lets the project run without being opened in the editor first.
std::string streamTexture(const Image& image, uint32_t flags, bool keepsCoverage = false) {
    const std::vector<Image> levels =
        (flags & Mipmaps) != 0 ? mipLevels(premultiplied(image), keepsCoverage) : std::vector{premultiplied(image)};

    std::string bytes = "GDST";
    const auto add = [&bytes](size_t number) {
        const quint32_le word(static_cast<quint32>(number));
        bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
    };
    constexpr uint32_t storedAsPng = 1U << 20, hasMipmaps = 1U << 23;
    add(image.size.x);
    add(image.size.y);
    add(flags);
    add(storedAsPng | (levels.size() > 1 ? hasMipmaps : 0));
    add(levels.size());
    for (const Image& level : levels) {
        const std::string png = "PNG " + encodePng(toQImage(level));
        add(png.size());
        bytes += png;
    }
    return bytes;
}

std::string clipText(const Animation& animation) {
    std::vector<std::string> directions;
    for (const Animation::Direction& steps : animation.directions) {
        std::vector<std::string> frames, ends;
        for (size_t step = 0; step < steps.pictures.size(); ++step) {
            frames.push_back(std::to_string(steps.pictures[step]));
            ends.push_back(real(steps.ends[step]));
        }
        directions.push_back(dictionary({{"frames", list(frames)}, {"ends", list(ends)}}));
    }
    return dictionary({{"loop", flag(animation.loop)}, {"directions", list(directions)}});
}

template <class Member>
std::string poolArray(std::string_view type, const Mesh& mesh, Member MeshVertex::*member) {
    std::vector<double> numbers;
    for (const MeshVertex& vertex : mesh.vertices)
        for (int index = 0; index < Member::length(); ++index)
            numbers.push_back((vertex.*member)[index]);
    return construct(type, numbers);
}

class AssetWriter {
public:
    AssetWriter(ExportFiles& files, const ExportSource& source, const Bundle& bundle)
        : m_files(files), m_source(source), m_bundle(bundle) {}

    /// `asset` comes from the bundle's header, not the level's. The name is empty for an asset that has no .tres.
    Result<std::string> add(const ExportLevel& level, const Shared<Asset>& asset) {
        if (const auto known = m_names.find(asset.identity()); known != m_names.end())
            return known->second;
        Result<std::string> name = std::string();
        switch (asset->type) {
        case AssetType::Image:
            name = addSheet(level, *asset);
            break;
        case AssetType::Model:
            name = addGeometry(level, *asset);
            break;
        case AssetType::Prefab:
        case AssetType::Font:
        case AssetType::Unknown:
            break;
        }
        if (name)
            m_names[asset.identity()] = *name;
        return name;
    }

private:
    Result<std::string> addSheet(const ExportLevel& level, const Asset& asset) {
        const Sheet& sheet = level.library.sheet(asset.id);
        ResourceFile file(Version::Three);
        std::vector<std::string> frames;
        for (size_t index = 0; index < sheet.pictures().size(); ++index) {
            const Picture& picture = sheet.pictures()[index];
            const Frame frame = bundledFrame(asset, index, picture.size());
            const std::string& page = frame.path;
            std::string& texture = m_textures[page];
            if (texture.empty()) {
                const auto image = decodeImage(m_bundle.files.at(page));
                if (!image)
                    return image.error();
                const uint32_t flags = flagsOf(asset.filter, asset.mipmaps, m_bundle.repeatedFiles.contains(page));
                texture = addNamedFile(m_files, page.substr(0, page.rfind('.')), ".stex",
                                       streamTexture(*image, flags, sheet.keepsCoverage()));
            }
            frames.push_back(dictionary({{"name", text(frame.name)},
                                         {"texture", file.external("StreamTexture", texture)},
                                         {"region", rectangle(frame.rect)},
                                         {"pivot", vector(sheet.pivotOf(picture))}}));
        }
        std::vector<std::pair<std::string, std::string>> clips;
        clips.reserve(asset.clips.size());
        for (const Clip& clip : asset.clips)
            clips.emplace_back(clip.name, clipText(*sheet.animation(clip.name)));
        Properties properties = scriptedResource(file, "sheet.gd", asset);
        properties.set("pixels_per_unit", real(asset.pixelsPerUnit))
            .set("frames", list(frames))
            .set("clips", dictionary(clips));
        return addNamedFile(m_files, "image " + asset.id, ".tres", file.asResource(properties));
    }

    Result<std::string> addGeometry(const ExportLevel& level, const Asset& asset) {
        const Geometry& geometry = *m_source.geometry(level, asset.id);
        if (const auto known = m_bakedModels.find(&geometry); known != m_bakedModels.end())
            return known->second;
        ResourceFile file(Version::Three);
        std::vector<std::string> surfaces;
        for (const Mesh& mesh : geometry.meshes()) {
            const Material& material = mesh.material;
            surfaces.push_back(dictionary(
                {{"vertices", poolArray("PoolVector3Array", mesh, &MeshVertex::position)},
                 {"normals", poolArray("PoolVector3Array", mesh, &MeshVertex::normal)},
                 {"uvs", poolArray("PoolVector2Array", mesh, &MeshVertex::uv)},
                 {"colors", poolArray("PoolColorArray", mesh, &MeshVertex::color)},
                 {"indices", construct("PoolIntArray", {mesh.indices.begin(), mesh.indices.end()})},
                 {"color", color(material.baseColor)},
                 {"texture", material.texture
                                 ? file.external("StreamTexture", textureOf(*material.texture, material, asset))
                                 : "null"},
                 {"clamped", list({flag(material.wrap[0] == Wrap::Clamp), flag(material.wrap[1] == Wrap::Clamp)})},
                 {"cutoff", real(material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : -1)},
                 {"translucent", flag(material.alphaMode == AlphaMode::Translucent)}}));
        }
        const Vec3 start = geometry.bounds().min, size = geometry.bounds().max - start;
        Properties properties = scriptedResource(file, "geometry.gd", asset);
        properties.set("bounds", construct("AABB", {start.x, start.y, start.z, size.x, size.y, size.z}))
            .set("surfaces", list(surfaces));
        std::string name = addNamedFile(m_files, "model " + asset.id, ".tres", file.asResource(properties));
        if (asset.bakedGeometry)
            m_bakedModels.emplace(&geometry, name);
        return name;
    }

    static Properties scriptedResource(ResourceFile& file, const std::string& script, const Asset& asset) {
        return Properties()
            .set("resource_name", text(asset.id))
            .set("script", file.external("Script", addonPath + script));
    }

    const std::string& textureOf(const Picture& texture, const Material& material, const Asset& asset) {
        const bool repeats = std::ranges::count(material.wrap, Wrap::Clamp) < 2;
        const uint32_t flags = flagsOf(material.filter, material.mipmaps, repeats) |
                               (std::ranges::count(material.wrap, Wrap::Mirror) > 0 ? Mirror : 0U);
        std::string& name = m_textures[std::to_string(texture.serial()) + ' ' + std::to_string(flags)];
        if (name.empty())
            name = addNamedFile(m_files, "model " + asset.id, ".stex", streamTexture(texture.image(), flags));
        return name;
    }

    ExportFiles& m_files;
    const ExportSource& m_source;
    const Bundle& m_bundle;
    /// The names of the .tres files, by the identity of their asset.
    std::map<const void*, std::string> m_names;
    /// The same for baked meshes, of which equal ones share a file.
    std::map<const Geometry*, std::string> m_bakedModels;
    /// The names of the .stex files, keyed by atlas page, or by a model's texture and flags.
    std::map<std::string, std::string> m_textures;
};

} // namespace

Result<std::map<const ExportLevel*, AssetFiles>> addAssets(ExportFiles& files, const ExportSource& source,
                                                           const Bundle& bundle) {
    AssetWriter writer(files, source, bundle);
    std::map<const ExportLevel*, AssetFiles> names;
    for (const ExportLevel& level : source.levels()) {
        AssetFiles& ofLevel = names[&level];
        for (const auto& asset : bundle.headers.at(&level).assets) {
            const auto name = writer.add(level, asset);
            if (!name)
                return name.error();
            if (!name->empty())
                ofLevel[asset->id] = *name;
        }
    }
    return names;
}

} // namespace standee::godot
