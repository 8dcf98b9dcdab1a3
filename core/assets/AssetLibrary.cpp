#include "core/assets/AssetLibrary.h"

#include "core/assets/MeshEdits.h"
#include "core/assets/SharedAssets.h"
#include "core/base/Files.h"

#include <algorithm>
#include <atomic>
#include <set>
#include <utility>

namespace standee {
namespace {

std::shared_ptr<const Image> placeholderImage(glm::ivec2 size) {
    auto image = std::make_shared<Image>(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image->at(x, y) = (x * 4 / size.x + y * 4 / size.y) % 2 == 0 ? placeholderColor : Color{0x30, 0x20, 0x38};
    return image;
}

uint64_t nextRevision() {
    static std::atomic<uint64_t> last = 0;
    return ++last;
}

Text unreadable(const Asset& asset, const std::string& path, const Text& cause) {
    if (isDataUri(path))
        return Text::tr("the image embedded in the asset \"%1\" cannot be read: %2").arg(asset.id).arg(cause);
    return Text::tr("the file %1 of the asset \"%2\" cannot be read: %3").arg(path).arg(asset.id).arg(cause);
}

/// Calls `load` unless `files`, which may be null, has the source. A failure is not kept.
template <class T>
Result<std::shared_ptr<const T>> loadOnce(std::map<std::string, std::shared_ptr<const T>>* files,
                                          const std::string& source, const auto& load) {
    if (files && files->contains(source))
        return files->at(source);
    Result<std::shared_ptr<const T>> loaded = load();
    if (files && loaded)
        files->emplace(source, *loaded);
    return loaded;
}

} // namespace

void AssetLibrary::sync(const Header& header, const std::filesystem::path& folder) {
    const bool moved = std::exchange(m_folder, folder) != folder;
    std::map<std::string, Entry> entries;
    bool changed = false;
    for (const auto& asset : header.assets) {
        const auto known = m_entries.find(asset->id);
        if (!moved && known != m_entries.end() && known->second.asset == asset) {
            entries.insert(m_entries.extract(known));
        } else {
            entries.emplace(asset->id, load(asset));
            changed = true;
        }
    }
    if (changed || !m_entries.empty())
        m_revision = nextRevision();
    m_entries = std::move(entries);
    m_offered = {};

    std::set<std::string_view> used;
    for (const auto& [id, entry] : m_entries)
        used.insert(entry.sources.begin(), entry.sources.end());
    const auto isUnused = [&used](const auto& file) { return !used.contains(file.first); };
    std::erase_if(m_pages, isUnused);
    std::erase_if(m_models, isUnused);
}

void AssetLibrary::loadAhead(const Shared<Asset>& asset, const std::filesystem::path& folder) {
    if (std::exchange(m_folder, folder) != folder)
        m_entries.clear();
    if (const auto known = m_entries.find(asset->id); known == m_entries.end() || known->second.asset != asset) {
        m_entries.insert_or_assign(asset->id, load(asset));
        m_revision = nextRevision();
    }
}

void AssetLibrary::forget(const std::filesystem::path& file) {
    const std::string source = utf8Of(file.lexically_normal());
    m_pages.erase(source);
    m_models.erase(source);
    std::erase_if(m_entries,
                  [&source](const auto& entry) { return std::ranges::count(entry.second.sources, source) > 0; });
}

void AssetLibrary::offer(DecodedFiles files) {
    m_offered = std::move(files);
}

const Sheet& AssetLibrary::sheet(const std::string& id) const {
    const auto found = m_entries.find(id);
    if (id.empty() || found == m_entries.end())
        return Sheet::white();
    const std::optional<Sheet>& loaded = found->second.sheet;
    return loaded ? *loaded : Sheet::white();
}

std::shared_ptr<const Geometry> AssetLibrary::geometry(const std::string& id) const {
    const auto found = m_entries.find(id);
    return found == m_entries.end() ? nullptr : found->second.geometry;
}

std::shared_ptr<const Font> AssetLibrary::font(const std::string& id) const {
    if (const auto found = m_entries.find(id); found != m_entries.end() && found->second.font)
        return found->second.font;
    if (!m_loader.loadFont)
        return nullptr;
    const auto builtIn = m_loader.loadFont({});
    return builtIn ? *builtIn : nullptr;
}

uint64_t AssetLibrary::revisionOf(const std::string& id) const {
    const auto found = m_entries.find(id);
    return found == m_entries.end() ? 0 : found->second.revision;
}

std::vector<std::string> AssetLibrary::ids() const {
    std::vector<std::string> all;
    all.reserve(m_entries.size());
    for (const auto& [id, entry] : m_entries)
        all.push_back(id);
    return all;
}

std::vector<AssetDiagnostic> AssetLibrary::diagnostics() const {
    std::vector<AssetDiagnostic> all;
    for (const auto& [id, entry] : m_entries)
        all.insert(all.end(), entry.diagnostics.begin(), entry.diagnostics.end());
    return all;
}

std::optional<Text> AssetLibrary::whyUnreadable(const std::string& id) const {
    if (const auto found = m_entries.find(id); found != m_entries.end())
        for (const AssetDiagnostic& diagnostic : found->second.diagnostics)
            if (diagnostic.unreadable)
                return diagnostic.cause;
    return std::nullopt;
}

AssetLibrary::Entry AssetLibrary::load(const Shared<Asset>& asset) {
    Entry entry{asset, nextRevision()};
    switch (asset->type) {
    case AssetType::Image:
        loadSheet(entry);
        break;
    case AssetType::Model:
        loadGeometry(entry);
        break;
    case AssetType::Font:
        loadFont(entry);
        break;
    case AssetType::Prefab:
    case AssetType::Unknown:
        break;
    }
    return entry;
}

void AssetLibrary::loadSheet(Entry& entry) {
    const Asset& asset = *entry.asset;
    std::vector<Picture> pictures;
    const auto withOneSerial = [this](const std::shared_ptr<const Image>& page, const Picture& picture) {
        return m_shared ? m_shared->deduplicated(page, picture) : picture;
    };
    if (asset.frames.empty()) {
        const auto loaded = asset.bakedImage ? asset.bakedImage : loadPage(entry, asset.path);
        const glm::ivec2 oneUnit(static_cast<int>(std::clamp(asset.pixelsPerUnit, 4., 512.)));
        const auto page = loaded ? loaded : placeholderImage(oneUnit);
        pictures.push_back(withOneSerial(page, Picture(page)));
    }
    for (Frame frame : asset.frames) {
        auto page = asset.bakedImage ? asset.bakedImage : loadPage(entry, frame.path.empty() ? asset.path : frame.path);
        const glm::ivec2 corner(frame.rect), size(frame.rect.z, frame.rect.w);
        if (!page) {
            page = placeholderImage(size);
            frame.rect = {0, 0, size};
        } else if (corner.x + size.x > page->size.x || corner.y + size.y > page->size.y) {
            const Text cause =
                Text::tr("the frame \"%1\" of the asset \"%2\" reaches outside its image, which is %3 × %4");
            entry.diagnostics.push_back(
                {asset.id, cause.arg(frame.name).arg(asset.id).arg(page->size.x).arg(page->size.y), false});
        }
        pictures.push_back(withOneSerial(page, Picture(page, std::move(frame))));
    }
    entry.sheet.emplace(asset, std::move(pictures));
}

void AssetLibrary::loadGeometry(Entry& entry) {
    const Asset& asset = *entry.asset;
    Result<std::shared_ptr<const Geometry>> loaded = Text::tr("the built-in models are builtin:box and builtin:plane");
    auto* sharedModels = m_shared ? &m_shared->models : nullptr;
    if (asset.bakedGeometry) {
        loaded = asset.bakedGeometry;
    } else if (asset.path == builtinBox || asset.path == builtinPlane) {
        loaded = loadOnce(sharedModels, asset.path, [&asset] {
            return shared<Geometry>(asset.path == builtinBox ? Geometry::box() : Geometry::plane());
        });
    } else if (!asset.isBuiltin()) {
        const std::string& source = entry.sources.emplace_back(utf8Of(resolvePath(m_folder, asset.path)));
        if (const auto offered = m_offered.models.find(pathFromUtf8(source)); offered != m_offered.models.end())
            m_models.insert_or_assign(source, offered->second);
        else if (!m_models.contains(source))
            m_models.emplace(source, loadOnce(sharedModels, source,
                                              [&] { return shared(m_loader.loadModel(pathFromUtf8(source))); }));
        loaded = m_models.at(source);
    }
    if (!loaded)
        entry.diagnostics.push_back({asset.id, unreadable(asset, asset.path, loaded.error())});
    // A renderer knows a shared geometry by its address, so the placeholder must live as long as the others.
    const auto makePlaceholder = [] { return shared<Geometry>(Geometry::box(placeholderColor)); };
    entry.geometry = loaded ? withFilter(*loaded, asset.modelFilter)
                            : *loadOnce(sharedModels, "builtin:placeholder", makePlaceholder);
}

void AssetLibrary::loadFont(Entry& entry) {
    if (!m_loader.loadFont)
        return;
    const Asset& asset = *entry.asset;
    const auto loaded = m_loader.loadFont(pathFromUtf8(
        asset.path == "builtin:font" ? "" : entry.sources.emplace_back(utf8Of(resolvePath(m_folder, asset.path)))));
    if (loaded)
        entry.font = *loaded;
    else
        entry.diagnostics.push_back({asset.id, unreadable(asset, asset.path, loaded.error())});
}

std::shared_ptr<const Image> AssetLibrary::loadPage(Entry& entry, const std::string& path) {
    const std::string source = isDataUri(path) ? path : utf8Of(resolvePath(m_folder, path));
    auto known = m_pages.find(source);
    if (known == m_pages.end())
        known = m_pages
                    .emplace(source,
                             loadOnce(m_shared ? &m_shared->pages : nullptr, source, [&] { return readPage(source); }))
                    .first;
    const Page& page = known->second;
    if (std::ranges::find(entry.sources, source) == entry.sources.end()) {
        entry.sources.push_back(source);
        if (!page)
            entry.diagnostics.push_back({entry.asset->id, unreadable(*entry.asset, path, page.error())});
    }
    return page ? *page : nullptr;
}

AssetLibrary::Page AssetLibrary::readPage(const std::string& source) const {
    const bool embedded = isDataUri(source);
    const std::filesystem::path file = embedded ? std::filesystem::path() : pathFromUtf8(source);
    if (!embedded && m_offered.images.contains(file))
        return m_offered.images.at(file);
    const auto bytes = embedded ? decodeDataUri(source) : readFile(file);
    return shared(bytes ? m_loader.decodeImage(*bytes, file) : bytes.error());
}

} // namespace standee
