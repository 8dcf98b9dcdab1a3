#include "app/export/Bundle.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/export/Atlas.h"
#include "app/export/Manifest.h"
#include "core/base/Files.h"

#include <QRegularExpression>

#include <algorithm>

namespace standee {
namespace {

/// The asset with absolute paths, so that it equals the same asset of a level in another folder.
Asset locatedAsset(const ExportLevel& level, Asset asset) {
    for (std::string* path : asset.filePaths())
        *path = utf8Of(resolvePath(level.prepared.folder(), *path));
    asset.inProject = false;
    return asset;
}

/// Converts the assets of all levels, each of them once. Each frame first gets the name of its PNG in `path`; at the
/// end, the first frame's PNG becomes the asset's `path`.
class Bundler {
public:
    explicit Bundler(const ExportSource& source) : m_source(source) {}

    Result<Bundle> run() {
        for (const ExportLevel& level : m_source.levels())
            collect(level);
        for (const ExportPrefab& prefab : m_source.prefabs())
            noteRepeated(prefab.level, prefab.scene);
        for (double done = 0; Entry & entry : m_entries) {
            m_source.progress(0.6 * done++ / std::ssize(m_entries), Text::tr("Converting %1").arg(entry.located.id));
            if (const Status converted = convert(entry); !converted)
                return converted.error();
        }
        m_source.progress(0.6, Text::tr("Packing atlases"));
        for (const auto& [sampling, queue] : m_atlasQueues)
            addAtlas(sampling.first, sampling.second, queue);

        for (Entry& entry : m_entries)
            moveFirstPageToPath(entry.bundled.edit());
        for (const ExportLevel& level : m_source.levels())
            m_bundle.headers.emplace(&level, headerOf(level));
        return std::move(m_bundle);
    }

private:
    /// The distinct images that are waiting to be packed into atlases, and the frames that use each.
    struct AtlasQueue {
        std::vector<Image> images;
        std::map<std::string, size_t> indices;
        std::vector<std::pair<Frame*, size_t>> frames;
    };

    /// One distinct asset, with the first level that has it.
    struct Entry {
        const ExportLevel& level;
        Asset located;
        Shared<Asset> bundled;
    };

    void collect(const ExportLevel& level) {
        for (const auto& asset : level.assets) {
            // A game needs no font, since the glyphs are images.
            if (asset->type == AssetType::Font)
                continue;
            Asset located = locatedAsset(level, *asset);
            std::vector<const Entry*>& namesakes = m_entriesById[asset->id];
            const auto known = std::ranges::find(namesakes, located, &Entry::located);
            m_entriesOfLevel[&level].push_back(
                known != namesakes.end()
                    ? *known
                    : namesakes.emplace_back(&m_entries.emplace_back(Entry{level, std::move(located), *asset})));
        }
        noteRepeated(level, level.scene);
    }

    /// Assets with the same key share their files. In a lone scene each asset keeps files of its own, and so does
    /// an image that has no file.
    std::string sharingKey(const ExportLevel& level, const Asset& asset) const {
        return m_source.isProject() && !asset.bakedImage ? fileKey(level, asset) : asset.id;
    }

    void noteRepeated(const ExportLevel& level, const Scene& scene) {
        std::set<std::string> ids;
        for (const Slot slot : scene.documentOrder())
            if (const auto* sprite = scene[slot].as<Sprite>();
                sprite && std::max(sprite->repeat.x, sprite->repeat.y) > 1)
                ids.insert(sprite->asset);
        for (const auto& asset : level.assets)
            if (ids.contains(asset->id))
                m_repeated.insert(sharingKey(level, *asset));
    }

    Status convert(Entry& entry) {
        Asset& asset = entry.bundled.edit();
        asset.inProject = false;
        switch (asset.type) {
        case AssetType::Image:
            addImage(entry.level, asset);
            break;
        case AssetType::Model:
            return addModel(entry.level, asset);
        case AssetType::Prefab:
        case AssetType::Font:
        case AssetType::Unknown:
            dropPath(asset);
            break;
        }
        return Done{};
    }

    Header headerOf(const ExportLevel& level) {
        Header header = level.scene.header();
        header.assets.clear();
        for (const Entry* entry : m_entriesOfLevel[&level])
            header.assets.push_back(entry->bundled);
        return header;
    }

    std::string addFile(const std::string& wanted, const char* extension, std::string bytes) {
        return addNamedFile(m_bundle.files, wanted, extension, std::move(bytes));
    }

    /// A project has one PNG for all pictures that are equal and are sampled alike.
    std::string addOwnPng(const std::string& wanted, const Image& image, const Asset& asset, bool repeats) {
        std::string unshared;
        std::string& name =
            m_source.isProject()
                ? m_ownPngs[{digestOfImage(image), asset.filter, asset.mipmaps, asset.keepCoverage, repeats}]
                : unshared;
        if (name.empty())
            name = addFile(wanted, ".png", encodePng(toQImage(image)));
        if (repeats)
            m_bundle.repeatedFiles.insert(name);
        return name;
    }

    void addImage(const ExportLevel& level, Asset& asset) {
        const std::vector<Picture>& pictures = level.library.sheet(asset.id).pictures();
        const bool repeats = m_repeated.contains(sharingKey(level, asset));
        const auto needsOwnPng = [&](const Picture& picture) {
            return (asset.mipmaps && !asset.glyphs) || repeats || !fitsInAtlas(picture.size());
        };
        asset.source.clear();
        asset.label.reset();
        if (asset.frames.empty() && needsOwnPng(pictures.front())) {
            asset.path = addOwnPng("image " + asset.id, pictures.front().image(), asset, repeats);
            return;
        }
        if (asset.frames.empty())
            asset.frames.push_back({.name = asset.id});
        for (size_t index = 0; index < pictures.size(); ++index) {
            Image image = pictures[index].image();
            Frame& frame = asset.frames[index];
            frame = {.name = frame.name,
                     .rect = {0, 0, image.size},
                     .pivot = frame.pivot,
                     .unknownKeys = frame.unknownKeys,
                     .shape = frame.shape};
            if (needsOwnPng(pictures[index])) {
                frame.path = addOwnPng("image " + asset.id + ' ' + frame.name, image, asset, repeats);
                continue;
            }
            AtlasQueue& queue = m_atlasQueues[{asset.filter, asset.mipmaps}];
            const auto [known, isNew] = queue.indices.try_emplace(digestOfImage(image), queue.images.size());
            if (isNew)
                queue.images.push_back(std::move(image));
            queue.frames.emplace_back(&frame, known->second);
        }
    }

    /// Only glyphs share a mipmapped atlas. They have clear margins of their own, and without a border they lie on the
    /// grid of its first mip levels.
    void addAtlas(Filter filter, bool mipmaps, const AtlasQueue& queue) {
        const Atlas atlas = packAtlas(queue.images, mipmaps ? 0 : atlasBorder);
        const char* stem = mipmaps ? "glyphs" : filter == Filter::Nearest ? "atlas nearest" : "atlas";
        std::vector<std::string> names;
        names.reserve(atlas.pages.size());
        for (const Image& page : atlas.pages)
            names.push_back(addFile(stem, ".png", encodePng(toQImage(page))));
        for (const auto& [frame, index] : queue.frames) {
            frame->path = names[atlas.places[index].page];
            frame->rect = {atlas.places[index].corner, queue.images[index].size};
        }
    }

    Status addModel(const ExportLevel& level, Asset& asset) {
        const std::string key = sharingKey(level, asset);
        // The filter goes into the file's samplers, so that no runtime needs the key.
        const bool hasOwnFilter = std::exchange(asset.modelFilter, ModelFilter::Auto) != ModelFilter::Auto;
        if (asset.isBuiltin())
            return Done{};
        if (asset.bakedGeometry) {
            std::string& file = m_bakedModels[asset.bakedGeometry.get()];
            if (file.empty())
                file = addFile("model " + asset.id, ".glb", writeGlb(m_encoder.texturedMeshes(*asset.bakedGeometry)));
            asset.path = file;
            return Done{};
        }
        std::string& name = m_models[key];
        if (name.empty()) {
            auto model = convertModel(resolvePath(level.prepared.folder(), asset.path));
            if (!model)
                return Text::tr("%1 cannot be exported: %2").arg(asset.path).arg(model.error());
            for (const Text& warning : model->damage)
                m_bundle.losses.push_back({0, Text::tr("%1: %2").arg(asset.path).arg(warning)});
            if (hasOwnFilter)
                model->glb = writeGlb(m_encoder.texturedMeshes(*level.library.geometry(asset.id)));
            name = addFile("model " + asset.id, ".glb", std::move(model->glb));
        }
        asset.path = name;
        return Done{};
    }

    void dropPath(Asset& asset) {
        if (std::erase_if(asset.unknownKeys, [](const UnknownKey& kept) { return kept.key == "path"; }) > 0)
            m_bundle.losses.push_back(
                {0, Text::tr("the asset \"%1\" is of an unknown type, so its file is left out").arg(asset.id)});
    }

    static void moveFirstPageToPath(Asset& asset) {
        if (!asset.frames.empty())
            asset.path = asset.frames.front().path;
        for (Frame& frame : asset.frames)
            if (frame.path == asset.path)
                frame.path.clear();
    }

    const ExportSource& m_source;
    std::deque<Entry> m_entries;
    std::map<std::string, std::vector<const Entry*>> m_entriesById;
    std::map<const ExportLevel*, std::vector<const Entry*>> m_entriesOfLevel;
    /// The sharing keys of the assets that some sprite tiles.
    std::set<std::string> m_repeated;
    /// File names, by sharing key.
    std::map<std::string, std::string> m_models;
    std::map<const Geometry*, std::string> m_bakedModels;
    TextureEncoder m_encoder;
    /// File names, by digest, filter, mipmaps, coverage and repetition.
    std::map<std::tuple<std::string, Filter, bool, bool, bool>, std::string> m_ownPngs;
    /// By filter and mipmaps.
    std::map<std::pair<Filter, bool>, AtlasQueue> m_atlasQueues;
    Bundle m_bundle;
};

} // namespace

Frame bundledFrame(const Asset& asset, size_t index, glm::ivec2 pictureSize) {
    Frame frame = asset.frames.empty() ? Frame{.rect = {0, 0, pictureSize}} : asset.frames[index];
    if (frame.path.empty())
        frame.path = asset.path;
    return frame;
}

std::string addNamedFile(ExportFiles& files, const std::string& wanted, const char* extension, std::string bytes) {
    static const QRegularExpression unsafe("[^a-z0-9]+");
    const QStringList words = toQt(wanted).toLower().split(unsafe, Qt::SkipEmptyParts);
    const std::string stem = words.join('-').left(60).toStdString();
    std::string name = stem + extension;
    for (int number = 2; files.contains(name); ++number)
        name = stem + '-' + std::to_string(number) + extension;
    files[name] = std::move(bytes);
    return name;
}

Result<Bundle> makeBundle(const ExportSource& source) {
    return Bundler(source).run();
}

} // namespace standee
