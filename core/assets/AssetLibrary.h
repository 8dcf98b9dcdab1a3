#pragma once

#include "core/assets/Mesh.h"
#include "core/scene/Header.h"
#include "core/scene/Node.h"

#include <filesystem>
#include <map>

namespace standee {

class Font;

/// How the host turns files into images and meshes. Errors give the cause alone.
struct AssetLoader {
    /// `file` is empty for an embedded image.
    std::function<Result<Image>(std::string_view bytes, const std::filesystem::path& file)> decodeImage;
    std::function<Result<Geometry>(const std::filesystem::path& file)> loadModel;
    /// `file` is empty for the built-in font. A host that draws no text leaves this empty.
    std::function<Result<std::shared_ptr<const Font>>(const std::filesystem::path& file)> loadFont;
};

struct AssetDiagnostic {
    std::string asset;
    /// Names the asset, the file and the cause.
    Text cause;
    /// A placeholder stands in for the file.
    bool unreadable = true;
};

/// Files that have been read ahead, as on another thread. Errors give the cause alone.
struct DecodedFiles {
    std::map<std::filesystem::path, Result<std::shared_ptr<const Image>>> images;
    std::map<std::filesystem::path, Result<std::shared_ptr<const Geometry>>> models;
};

struct SharedAssets;

/// The loaded form of a scene's assets. What cannot be loaded becomes a placeholder and a diagnostic.
class AssetLibrary {
public:
    /// With `sharedAssets`, a file that another library has loaded is not read again, not even after forget().
    explicit AssetLibrary(AssetLoader loader, std::shared_ptr<SharedAssets> sharedAssets = {})
        : m_loader(std::move(loader)), m_shared(std::move(sharedAssets)) {}

    const SharedAssets* sharedAssets() const { return m_shared.get(); }

    /// Loads what is new or changed in `header`, whose paths are relative to `folder`, and drops what is gone.
    void sync(const Header& header, const std::filesystem::path& folder);
    /// Loads one asset now, unless it is loaded as it is. A sync of a header that has it then keeps it.
    void loadAhead(const Shared<Asset>& asset, const std::filesystem::path& folder);
    /// Makes the next sync read this file again.
    void forget(const std::filesystem::path& file);
    /// Gives the next sync these files already decoded, so that it need not read them. Loaded assets stay as they are.
    void offer(DecodedFiles files);

    /// Sheet::white() for an empty id. The results hold until the next sync.
    const Sheet& sheet(const std::string& id) const;
    /// Null for an empty id.
    std::shared_ptr<const Geometry> geometry(const std::string& id) const;
    /// The model's own, or else its asset's.
    std::shared_ptr<const Geometry> geometryOf(const Model& model) const {
        return model.bakedGeometry ? model.bakedGeometry : geometry(model.asset);
    }
    /// The built-in one for an empty id, and in place of one that cannot be read. Null when the host has no fonts.
    std::shared_ptr<const Font> font(const std::string& id) const;
    std::vector<AssetDiagnostic> diagnostics() const;
    /// Nothing unless a placeholder stands in for one of the asset's files.
    std::optional<Text> whyUnreadable(const std::string& id) const;
    /// Rises whenever a sync loads or drops any asset.
    uint64_t revision() const { return m_revision; }
    /// Rises whenever this one asset is loaded again, and is 0 when there is none. No two libraries give the same
    /// revision to different contents.
    uint64_t revisionOf(const std::string& id) const;
    std::vector<std::string> ids() const;

private:
    using Page = Result<std::shared_ptr<const Image>>;

    struct Entry {
        Shared<Asset> asset;
        uint64_t revision = 0;
        std::optional<Sheet> sheet;
        std::shared_ptr<const Geometry> geometry;
        std::shared_ptr<const Font> font;
        std::vector<AssetDiagnostic> diagnostics;
        /// The files and data URIs that it was made from.
        std::vector<std::string> sources;
    };

    Entry load(const Shared<Asset>& asset);
    void loadSheet(Entry& entry);
    void loadGeometry(Entry& entry);
    void loadFont(Entry& entry);
    /// Null when it cannot be read.
    std::shared_ptr<const Image> loadPage(Entry& entry, const std::string& path);
    Page readPage(const std::string& source) const;

    AssetLoader m_loader;
    std::shared_ptr<SharedAssets> m_shared;
    std::filesystem::path m_folder;
    std::map<std::string, Entry> m_entries;
    std::map<std::string, Page> m_pages;
    /// Failures are cached too, because a model that hangs its reader costs a minute at each attempt.
    std::map<std::string, Result<std::shared_ptr<const Geometry>>> m_models;
    DecodedFiles m_offered;
    uint64_t m_revision = 0;
};

} // namespace standee
