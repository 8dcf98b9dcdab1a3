#include "app/import/Importer.h"

#include "app/codecs/Fonts.h"
#include "app/codecs/Images.h"
#include "app/codecs/Models.h"
#include "app/import/AnimatedImage.h"
#include "app/import/Grid.h"
#include "app/import/MapFiles.h"
#include "app/import/Sheets.h"
#include "core/assets/Glb.h"
#include "core/base/Files.h"
#include "core/prefab/PrefabFiles.h"
#include "core/scene/AssetPaths.h"

#include <algorithm>
#include <map>

namespace standee {
namespace fs = std::filesystem;
namespace {

// Every program that reads a scene's assets through hostLoader() has linked this file, and so reads linked maps too.
[[maybe_unused]] const bool readsLinkedMaps = (setMapReader({isMapFile, readMapAsPrefab}), true);

/// Of the art that one import adds, this many assets have a say in the density of the next: of all, and of its folder.
constexpr size_t densitySamples = 64;

/// Whether a tileset can take the asset's place with no frame lost or changed. A whole image counts as one frame.
bool keepsEveryFrame(const Asset& tileset, const Asset& asset) {
    std::map<std::string_view, glm::ivec4> rects;
    for (const Frame& frame : tileset.frames)
        rects.emplace(frame.name, frame.rect);
    return tileset.frames.empty() == asset.frames.empty() && std::ranges::all_of(asset.frames, [&](const Frame& frame) {
               const auto same = rects.find(frame.name);
               return same != rects.end() && same->second == frame.rect;
           });
}

bool usesSameFile(const Asset& asset, const fs::path& folder, const Art& art) {
    if (asset.type != art.asset.type || isDataUri(asset.path))
        return false;
    if (asset.type == AssetType::Prefab)
        return mapLinkOf(folder, asset) == mapLinkOf(folder, art.asset);
    if (art.isTileset && !keepsEveryFrame(art.asset, asset))
        return false;
    // An Aseprite file of one frame has a source, which it loses when it is sliced.
    const bool mayBeSliced = asset.source.empty() && art.asset.frames.empty();
    if (asset.source.empty() != art.asset.source.empty() && !mayBeSliced)
        return false;
    if (!asset.source.empty())
        return resolvePath(folder, asset.source) == pathFromUtf8(art.asset.source);
    // A sliced image still matches its file. A sequence does not match its first file imported alone.
    const auto hasPages = [](const Asset& each) {
        return std::ranges::any_of(each.frames, [](const Frame& frame) { return !frame.path.empty(); });
    };
    return hasPages(asset) == hasPages(art.asset) && resolvePath(folder, asset.path) == pathFromUtf8(art.asset.path);
}

/// Takes the files, frames, auto-tiles and imported clips from `fresh`, whose paths are absolute.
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
    for (Autotile& autotile : contents.autotiles) {
        const auto known = std::ranges::find(asset.autotiles, autotile.name, &Autotile::name);
        (known == asset.autotiles.end() ? asset.autotiles.emplace_back() : *known) = std::move(autotile);
    }
    if (contents.tileShape)
        asset.tileShape = contents.tileShape;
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

AssetImporter::AssetImporter(Header& header, const fs::path& folder, std::set<std::string> reservedIds)
    : m_header(header), m_folder(fs::absolute(folder / ".").lexically_normal()), m_takenIds(std::move(reservedIds)),
      m_countBefore(header.assets.size()) {
    for (size_t index = 0; index < m_countBefore; ++index)
        noteAsset(index);
}

void AssetImporter::noteAsset(size_t index) {
    const Asset& asset = *m_header.assets[index];
    m_takenIds.insert(asset.id);
    if (isDataUri(asset.path))
        return;
    const fs::path file = resolvePath(m_folder, asset.path);
    m_byFile.emplace(file, index);
    if (!asset.source.empty())
        m_byFile.emplace(resolvePath(m_folder, asset.source), index);
    std::vector<size_t>& neighbours = m_firstInFolder[file.parent_path()];
    if (index >= m_countBefore + densitySamples && neighbours.size() < densitySamples)
        neighbours.push_back(index);
}

std::string AssetImporter::freeId(const std::string& wanted) {
    std::string id = wanted;
    while (m_takenIds.contains(id))
        id = wanted + ' ' + std::to_string(++m_lastNumbers.try_emplace(wanted, 1).first->second);
    return id;
}

double AssetImporter::densityFor(const Asset& asset, const Art& art) const {
    // A tileset comes with its own, which makes a tile one unit.
    if (art.isTileset)
        return art.asset.pixelsPerUnit;
    const std::vector<Shared<Asset>>& all = m_header.assets;
    Header sample;
    sample.assets.assign(
        all.begin(), all.begin() + static_cast<std::ptrdiff_t>(std::min(all.size(), m_countBefore + densitySamples)));
    if (const auto neighbours = m_firstInFolder.find(resolvePath(m_folder, asset.path).parent_path());
        neighbours != m_firstInFolder.end())
        for (const size_t index : neighbours->second)
            sample.assets.push_back(all[index]);
    return suitableDensity(asset, art.size, sample, m_folder) * art.scale;
}

Shared<Asset> AssetImporter::add(const Art& art) {
    std::set<size_t> candidates;
    for (const fs::path& file : {pathFromUtf8(art.asset.path), pathFromUtf8(art.asset.source)})
        for (auto each = m_byFile.lower_bound(file); each != m_byFile.end() && each->first == file; ++each)
            candidates.insert(each->second);
    for (const size_t index : candidates) {
        Shared<Asset>& known = m_header.assets[index];
        if (!usesSameFile(*known, m_folder, art))
            continue;
        if (art.isTileset || !art.asset.frames.empty() || !known->source.empty())
            known = withContents(*known, art.asset, m_folder);
        return known;
    }
    Asset asset = rebased(art.asset, m_folder, m_folder);
    asset.id = freeId(asset.id);
    if (asset.type == AssetType::Image)
        asset.pixelsPerUnit = densityFor(asset, art);
    m_header.assets.emplace_back(std::move(asset));
    noteAsset(m_header.assets.size() - 1);
    return m_header.assets.back();
}

Asset assetFor(const Art& art, const Header& header, const fs::path& folder) {
    Header grown = header;
    return *AssetImporter(grown, folder).add(art);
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
    return asset.type == AssetType::Image && (asset.source.empty() || asset.frames.empty()) &&
           std::ranges::all_of(asset.frames, &std::string::empty, &Frame::path);
}

Asset replacedBy(const Asset& asset, const Art& art, const fs::path& folder) {
    Asset fresh = art.asset;
    // Frames that the user sliced are kept for the new image.
    if (isSliceable(asset) && fresh.frames.empty() && !asset.frames.empty()) {
        fresh.frames = asset.frames;
        fresh.source.clear();
    }
    Asset result = withContents(asset, fresh, folder);
    result.label.reset();
    if (result.type == AssetType::Prefab)
        setMapChoices(result, {.level = mapLinkOf(folder, fresh).level,
                               .stands = isMapFile(pathFromUtf8(fresh.path)) && mapLinkOf(folder, asset).stands});
    if (result.frames.empty())
        result.clips.clear();
    dropLostAutotileFrames(result);
    return result;
}

} // namespace standee
