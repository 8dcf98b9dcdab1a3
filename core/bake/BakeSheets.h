#pragma once

#include "core/assets/AssetLibrary.h"

namespace standee {

/// The images that an expander reads. It loads them ahead of the library's next sync, which then keeps them.
class BakeSheets {
public:
    struct Loaded {
        Shared<Asset> asset;
        Sheet sheet;
    };

    /// `library` must outlive it. The scene's paths are relative to `folder`.
    BakeSheets(AssetLibrary& library, std::filesystem::path folder) : m_library(library), m_folder(std::move(folder)) {}

    /// Takes the baked header's assets. True when an image that was looked up has changed: all earlier results are
    /// then gone.
    bool setAssets(const std::vector<Shared<Asset>>& assets);
    /// Whether the library has forgotten the file of an image that was looked up.
    bool isStale() const;
    /// Null unless the id is that of an image.
    const Loaded* find(const std::string& id);
    /// Null when there is no such asset.
    const Asset* asset(const std::string& id) const;

private:
    struct Entry {
        /// 0 when the id is not that of an image.
        uint64_t revision = 0;
        std::unique_ptr<const Loaded> loaded;
    };

    uint64_t load(const std::string& id);

    AssetLibrary& m_library;
    std::filesystem::path m_folder;
    std::map<std::string, Shared<Asset>> m_assets;
    std::map<std::string, Entry> m_entries;
};

} // namespace standee
