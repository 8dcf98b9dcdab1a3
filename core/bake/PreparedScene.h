#pragma once

#include "core/assets/AssetLibrary.h"
#include "core/bake/BakedScene.h"

namespace standee {

/// An authored scene with all that it takes to draw it: its baked form, and the loaded assets of that. The editor, the
/// command line and the C++ runtime all go from a file to a Stage through this class.
class PreparedScene {
public:
    /// The scene's paths are relative to `folder`.
    PreparedScene(Scene scene, std::filesystem::path folder, AssetLibrary assets);
    /// A snapshot for another thread to read. It must not be updated.
    PreparedScene(const PreparedScene& other);
    PreparedScene& operator=(const PreparedScene&) = delete;

    /// Call update() after a transaction on it.
    Scene& authored() { return m_authored; }
    const Scene& authored() const { return m_authored; }
    const BakedScene& baked() const { return m_baked; }
    AssetLibrary& assets() { return m_assets; }
    const AssetLibrary& assets() const { return m_assets; }
    const std::filesystem::path& folder() const { return m_folder; }

    /// Takes the authored scene's changes, bakes them and loads new assets. Returns the baked scene's changes.
    ChangeSet update(ChangeSet changes);

private:
    Scene m_authored;
    std::filesystem::path m_folder;
    AssetLibrary m_assets;
    BakedScene m_baked;
};

/// One for each baked kind. `assets` must outlive them.
Expanders allExpanders(const std::filesystem::path& folder, AssetLibrary& assets);

} // namespace standee
