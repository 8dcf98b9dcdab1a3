#include "app/export/Bundle.h"

#include "app/base/Tr.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/export/Atlas.h"
#include "app/export/Manifest.h"
#include "core/base/Files.h"
#include "core/format/SceneReader.h"
#include "core/format/SceneWriter.h"

#include <QRegularExpression>

#include <algorithm>

namespace standee {
namespace {

/// The top-level key of the scene file that holds the manifest. That way a bundle needs no files but the scene, PNGs
/// and GLBs.
constexpr const char* manifestKey = "exported";

std::string contentKey(const Image& image) {
    const std::string_view bytes(reinterpret_cast<const char*>(image.texels.data()), image.texels.size() * 4);
    return digestOf(bytes) + ' ' + std::to_string(image.size.x);
}

/// Converts a scene's assets. Each frame first gets the name of its PNG in `path`; at the end, the first frame's PNG
/// becomes the asset's `path`.
class Bundler {
public:
    explicit Bundler(const ExportSource& source) : m_source(source), m_repeated(repeatedAssets(source.scene)) {}

    Result<Bundle> run() {
        std::vector<Asset> assets;
        for (const auto& asset : m_source.scene.header().assets)
            assets.push_back(*asset);
        for (double done = 0; Asset & asset : assets) {
            m_source.progress(0.6 * done++ / std::ssize(assets), Text::tr("Converting %1").arg(asset.id));
            switch (asset.type) {
            case AssetType::Image:
                addImage(asset);
                break;
            case AssetType::Model:
                if (const Status added = addModel(asset); !added)
                    return added.error();
                break;
            case AssetType::Prefab:
            case AssetType::Unknown:
                dropPath(asset);
                break;
            }
        }
        m_source.progress(0.6, Text::tr("Packing atlases"));
        for (const auto& [filter, queue] : m_atlasQueues)
            addAtlas(filter, queue);

        m_source.progress(0.8, Text::tr("Writing %1").arg(bundleSceneName));
        Header& header = m_bundle.header = m_source.scene.header();
        header.assets.clear();
        for (Asset& asset : assets)
            header.assets.emplace_back(withFirstPageAsPath(std::move(asset)));
        std::erase_if(header.unknownKeys, [](const UnknownKey& kept) { return kept.key == manifestKey; });
        header.unknownKeys.push_back({manifestKey, manifestJson(m_bundle.files, " ")});
        std::string& text = m_bundle.files[bundleSceneName];
        writeScene(m_source.scene, header, [&text](std::string_view piece) { text += piece; });
        return std::move(m_bundle);
    }

private:
    /// The distinct images that are waiting to be packed into atlases, and the frames that use each.
    struct AtlasQueue {
        std::vector<Image> images;
        std::map<std::string, size_t> indices;
        std::vector<std::pair<Frame*, size_t>> frames;
    };

    std::string addFile(const std::string& wanted, const char* extension, std::string bytes) {
        return addNamedFile(m_bundle.files, wanted, extension, std::move(bytes));
    }

    void addImage(Asset& asset) {
        const std::vector<Picture>& pictures = m_source.assets.sheet(asset.id).pictures();
        const auto needsOwnPng = [&](const Picture& picture) {
            return asset.mipmaps || m_repeated.contains(asset.id) || !fitsInAtlas(picture.size());
        };
        asset.source.clear();
        asset.label.reset();
        if (asset.frames.empty() && needsOwnPng(pictures.front())) {
            asset.path = addFile("image " + asset.id, ".png", encodePng(toQImage(pictures.front().image())));
            return;
        }
        if (asset.frames.empty())
            asset.frames.push_back({.name = asset.id});
        for (size_t index = 0; index < pictures.size(); ++index) {
            Image image = pictures[index].image();
            Frame& frame = asset.frames[index];
            frame = {
                .name = frame.name, .rect = {0, 0, image.size}, .pivot = frame.pivot, .unknownKeys = frame.unknownKeys};
            if (needsOwnPng(pictures[index])) {
                frame.path = addFile("image " + asset.id + ' ' + frame.name, ".png", encodePng(toQImage(image)));
                continue;
            }
            AtlasQueue& queue = m_atlasQueues[asset.filter];
            const auto [known, isNew] = queue.indices.try_emplace(contentKey(image), queue.images.size());
            if (isNew)
                queue.images.push_back(std::move(image));
            queue.frames.emplace_back(&frame, known->second);
        }
    }

    void addAtlas(Filter filter, const AtlasQueue& queue) {
        const Atlas atlas = packAtlas(queue.images);
        std::vector<std::string> names;
        names.reserve(atlas.pages.size());
        for (const Image& page : atlas.pages)
            names.push_back(
                addFile(filter == Filter::Nearest ? "atlas nearest" : "atlas", ".png", encodePng(toQImage(page))));
        for (const auto& [frame, index] : queue.frames) {
            frame->path = names[atlas.places[index].page];
            frame->rect = {atlas.places[index].corner, queue.images[index].size};
        }
    }

    Status addModel(Asset& asset) {
        if (asset.isBuiltin())
            return Done{};
        auto model = convertModel(resolvePath(m_source.folder, asset.path));
        if (!model)
            return Text::tr("%1 cannot be exported: %2").arg(asset.path).arg(model.error());
        for (const Text& warning : model->warnings)
            m_bundle.losses.push_back({0, Text::tr("%1: %2").arg(asset.path).arg(warning)});
        asset.path = addFile("model " + asset.id, ".glb", std::move(model->glb));
        return Done{};
    }

    void dropPath(Asset& asset) {
        if (std::erase_if(asset.unknownKeys, [](const UnknownKey& kept) { return kept.key == "path"; }) > 0)
            m_bundle.losses.push_back(
                {0, Text::tr("the asset \"%1\" is of an unknown type, so its file is left out").arg(asset.id)});
    }

    static Asset withFirstPageAsPath(Asset asset) {
        if (!asset.frames.empty())
            asset.path = asset.frames.front().path;
        for (Frame& frame : asset.frames)
            if (frame.path == asset.path)
                frame.path.clear();
        return asset;
    }

    const ExportSource& m_source;
    std::set<std::string> m_repeated;
    std::map<Filter, AtlasQueue> m_atlasQueues;
    Bundle m_bundle;
};

Result<ExportProduct> exportBundle(const ExportSource& source) {
    auto bundle = makeBundle(source);
    if (!bundle)
        return bundle.error();
    return ExportProduct{.files = std::move(bundle->files), .losses = std::move(bundle->losses)};
}

ExportManifest readBundleManifest(const std::filesystem::path& output) {
    const UnknownKeys kept = readSceneFile(output / bundleSceneName).header.unknownKeys;
    const auto listed = std::ranges::find(kept, manifestKey, &UnknownKey::key);
    if (listed == kept.end())
        return {};
    ExportManifest manifest = parseManifest(listed->json);
    manifest.try_emplace(bundleSceneName);
    return manifest;
}

} // namespace

std::set<std::string> repeatedAssets(const Scene& scene) {
    std::set<std::string> ids;
    for (const Slot slot : scene.documentOrder())
        if (const auto* sprite = scene[slot].as<Sprite>(); sprite && std::max(sprite->repeat.x, sprite->repeat.y) > 1)
            ids.insert(sprite->asset);
    return ids;
}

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

Target bundleTarget() {
    return {.key = "bundle",
            .label = Text::tr("Bundle"),
            .summary = Text::tr("The scene with PNG and GLB files, for the C++ runtime, three.js or your own loader."),
            .make = exportBundle,
            .readManifest = readBundleManifest};
}

} // namespace standee
