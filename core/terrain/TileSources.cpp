#include "core/terrain/TileSources.h"

#include "core/terrain/Autotiles.h"

namespace standee {
namespace {

AutotilePictures picturesOf(const Autotile& autotile, const Sheet& sheet) {
    AutotilePictures pictures{autotile.kind};
    for (const auto& entry : autotile.tiles)
        for (const std::string& frame : entry.second)
            pictures.variants.at(entry.first).push_back(sheet.pictureIndex(frame));
    for (size_t index = 0; index < pictures.keys.size(); ++index) {
        const auto mask = static_cast<uint8_t>(index);
        std::vector<uint8_t>& keys = pictures.keys[index];
        if (autotile.kind == AutotileKind::Corner)
            keys = keysForCorner(autotile, mask);
        for (size_t quarter = 0; quarter < 4 && autotile.kind != AutotileKind::Corner; ++quarter)
            if (const std::optional<uint8_t> key = keyForQuarter(autotile, withoutLoneCorners(mask), quarter))
                keys.push_back(*key);
    }
    return pictures;
}

void addVariant(Look& look, const TileSource& source, uint8_t key, Cell cell, StampPart first, size_t index = 0) {
    const std::vector<uint32_t>& variants = source.autotile->variants[key];
    look.push_back({&source, variants[variantAt(cell, variants.size())],
                    static_cast<StampPart>(static_cast<size_t>(first) + index)});
}

} // namespace

void addStamps(Look& look, const TileSource& source, Cell cell, uint8_t mask) {
    if (!source.autotile) {
        look.push_back({&source, source.picture});
        return;
    }
    const std::vector<uint8_t>& keys = source.autotile->keys[source.isCornerAutotile() ? 15 : mask];
    const bool isWhole = !keys.empty() && std::ranges::count(keys, keys.front()) == std::ssize(keys);
    if (isWhole)
        addVariant(look, source, keys.front(), cell, StampPart::Whole);
    for (size_t quarter = 0; quarter < keys.size() && !isWhole; ++quarter)
        addVariant(look, source, keys[quarter], cell, StampPart::Quarter, quarter);
}

void addCornerStamps(Look& look, const TileSource& source, Cell gridPoint, uint8_t mask, size_t corner) {
    for (const uint8_t key : source.autotile->keys[mask])
        addVariant(look, source, key, gridPoint, StampPart::Corner, corner);
}

bool TileSources::TileOrder::operator()(const Tile& one, const Tile& other) const {
    const auto keyOf = [](const Tile& tile) {
        return std::tie(tile.frame, tile.asset, tile.clip, tile.autotile, tile.flipDiagonal, tile.flipX, tile.flipY);
    };
    return keyOf(one) < keyOf(other);
}

const TileSource* TileSources::find(const Tile& tile) {
    if (tile.empty())
        return nullptr;
    auto found = m_sources.find(tile);
    if (found == m_sources.end())
        found = m_sources.emplace(tile, resolve(tile)).first;
    return &found->second;
}

TileSource TileSources::resolve(const Tile& tile) {
    TileSource source{tile};
    const BakeSheets::Loaded* loaded = m_sheets.find(tile.asset);
    if (!loaded) {
        source.warning = Text::tr("it has tiles of \"%1\", and there is no such image").arg(tile.asset);
        return source;
    }
    const Asset& asset = *loaded->asset;
    source.sheet = &loaded->sheet;
    source.picture = source.sheet->pictureIndex(tile.frame);
    const Frame* resting = asset.restingFrame(tile.frame, tile.clip);
    source.shape = resting ? resting->tileShape.get() : asset.tileShape.get();
    const auto lacks = [&](const Text& sentence, const std::string& name) {
        source.warning = sentence.arg(name).arg(asset.id);
    };
    if (!tile.frame.empty() && std::ranges::count(asset.frames, tile.frame, &Frame::name) == 0)
        lacks(Text::tr("a tile shows the frame \"%1\", which the asset \"%2\" lacks"), tile.frame);
    if (!tile.clip.empty()) {
        source.animation = source.sheet->animation(tile.clip);
        if (source.animation)
            source.picture = source.animation->pictureAt(0, 0);
        else
            lacks(Text::tr("a tile plays the clip \"%1\", which the asset \"%2\" lacks"), tile.clip);
    }
    if (!tile.autotile.empty()) {
        const auto autotile = std::ranges::find(asset.autotiles, tile.autotile, &Autotile::name);
        if (autotile == asset.autotiles.end()) {
            lacks(Text::tr("a tile has the auto-tile \"%1\", which the asset \"%2\" lacks"), tile.autotile);
        } else {
            if (!m_autotiles.contains(&*autotile))
                m_autotiles.emplace(&*autotile, picturesOf(*autotile, *source.sheet));
            source.shape = autotile->tileShape.get();
            source.autotile = &m_autotiles.at(&*autotile);
        }
    }
    return source;
}

} // namespace standee
