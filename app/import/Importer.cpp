#include "app/import/Importer.h"

#include "app/codecs/Fonts.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/import/AnimatedImage.h"
#include "app/import/Grid.h"
#include "app/import/Sheets.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"
#include "core/scene/AssetPaths.h"

#include <algorithm>
#include <map>

namespace standee {
namespace fs = std::filesystem;
namespace {

bool usesSameFile(const Asset& asset, const fs::path& folder, const Art& art) {
    if (asset.type != art.asset.type || asset.source.empty() != art.asset.source.empty() || isDataUri(asset.path))
        return false;
    if (!asset.source.empty())
        return resolvePath(folder, asset.source) == art.asset.source;
    // A sliced image still matches its file. A sequence does not match its first file imported alone.
    const auto hasPages = [](const Asset& each) {
        return std::ranges::any_of(each.frames, [](const Frame& frame) { return !frame.path.empty(); });
    };
    return hasPages(asset) == hasPages(art.asset) && resolvePath(folder, asset.path) == art.asset.path;
}

/// Takes the files, frames and imported clips from `fresh`, whose paths are absolute.
Asset withContents(Asset asset, const Asset& fresh, const fs::path& folder) {
    Asset contents = rebased(fresh, folder, folder);
    for (auto [kept, found] : {std::pair(&asset.path, &contents.path), std::pair(&asset.source, &contents.source)})
        if (kept->empty() || found->empty() || resolvePath(folder, *kept) != resolvePath(folder, *found))
            *kept = *found;
    std::map<std::string, UnknownKeys> unknownKeys;
    for (const Frame& frame : asset.frames)
        unknownKeys[frame.name] = frame.unknownKeys;
    keepShapes(contents.frames, asset.frames);
    asset.frames = std::move(contents.frames);
    for (Frame& frame : asset.frames)
        frame.unknownKeys = unknownKeys[frame.name];
    std::erase_if(asset.clips, [&](const Clip& clip) {
        return clip.imported && std::ranges::count(contents.clips, clip.name, &Clip::name) == 0;
    });
    for (Clip& clip : contents.clips) {
        const auto known = std::ranges::find(asset.clips, clip.name, &Clip::name);
        if (known == asset.clips.end()) {
            asset.clips.push_back(std::move(clip));
        } else if (known->imported) {
            clip.unknownKeys = known->unknownKeys;
            *known = std::move(clip);
        }
    }
    return asset;
}

} // namespace

double suitableDensity(const Asset& asset, ArtSize size, const Header& header, const fs::path& folder) {
    const Asset* reference = densityReference(header, asset, size);
    if (!reference)
        return defaultDensity(asset.filter, size);
    double referenceScale = 1;
    if (const fs::path source = resolvePath(folder, reference->source); isSheetName(source))
        if (const auto sheet = readSheet(source))
            referenceScale = sheet->scale;
    return reference->pixelsPerUnit / referenceScale;
}

AssetLoader hostLoader() {
    return {readImage,
            [](const fs::path& file) -> Result<Geometry> {
                const auto reference = convertModel(file);
                return reference ? readGlb(reference->glb) : reference.error();
            },
            readFont};
}

Asset assetFor(const Art& art, const Header& header, const fs::path& sceneFolder) {
    const fs::path folder = fs::absolute(sceneFolder / ".").lexically_normal();
    const std::string name = fs::path(art.asset.path).filename().string();
    for (const auto& asset : header.assets)
        if ((!art.asset.source.empty() || asset->path.ends_with(name)) && usesSameFile(*asset, folder, art))
            return art.asset.frames.empty() ? *asset : withContents(*asset, art.asset, folder);
    Asset asset = rebased(art.asset, folder, folder);
    asset.id = header.freeAssetId(asset.id);
    if (asset.type == AssetType::Image)
        asset.pixelsPerUnit = suitableDensity(asset, art.size, header, folder) * art.scale;
    return asset;
}

void putAsset(Header& header, const Asset& asset) {
    const auto known = std::ranges::find(header.assets, asset.id, [](const auto& each) { return each->id; });
    if (known == header.assets.end())
        header.assets.emplace_back(asset);
    else
        *known = asset;
}

Result<Asset> refreshed(const Asset& asset, const fs::path& folder) {
    const fs::path source = resolvePath(folder, asset.source);
    const auto fresh = [&]() -> Result<Asset> {
        if (hasImageExtension(source))
            return readAnimatedImage(source);
        const auto sheet = readSheet(source);
        return sheet ? Result<Asset>(sheet->asset) : sheet.error();
    }();
    if (!fresh)
        return Text::tr("the sheet %1 of the asset \"%2\" cannot be read: %3")
            .arg(asset.source)
            .arg(asset.id)
            .arg(fresh.error());
    return withContents(asset, *fresh, folder);
}

bool isSliceable(const Asset& asset) {
    return asset.type == AssetType::Image && asset.source.empty() &&
           std::ranges::all_of(asset.frames, &std::string::empty, &Frame::path);
}

Asset replacedBy(const Asset& asset, const Art& art, const fs::path& folder) {
    Asset fresh = art.asset;
    // Frames that the user sliced are kept for the new image.
    if (isSliceable(asset) && fresh.frames.empty())
        fresh.frames = asset.frames;
    Asset result = withContents(asset, fresh, folder);
    result.label.reset();
    if (result.frames.empty())
        result.clips.clear();
    dropLostAutotileFrames(result);
    return result;
}

} // namespace standee
