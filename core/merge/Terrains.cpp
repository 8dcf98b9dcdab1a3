#include "core/merge/Terrains.h"

#include "core/property/Tables.h"

#include <map>

namespace standee::merge {
namespace {

using TileLayers = std::vector<TileLayer>;

/// Theirs where only they changed the value, and otherwise ours.
template <class T>
const T& changedValue(const T& base, const T& ours, const T& theirs) {
    return ours == base ? theirs : ours;
}

template <class T>
bool bothChanged(const T& base, const T& ours, const T& theirs) {
    return ours != base && theirs != base && ours != theirs;
}

Text cellList(std::vector<Cell> cells) {
    constexpr size_t maxListed = 8;
    std::ranges::sort(cells, RowOrder());
    std::string list;
    for (size_t index = 0; index < std::min(cells.size(), maxListed); ++index)
        list +=
            (index == 0 ? "(" : ", (") + std::to_string(cells[index].x) + ", " + std::to_string(cells[index].y) + ')';
    return cells.size() > maxListed ? Text::tr("%1 and %2 more").arg(list).arg(cells.size() - maxListed)
                                    : Text::verbatim(list);
}

template <class Grid>
Grid mergeGrids(const Grid& base, const Grid& ours, const Grid& theirs, const Text& place,
                std::vector<Text>& conflicts) {
    Grid merged = ours;
    std::vector<Cell> contested;
    for (const Cell cell : theirs.differences(base)) {
        if (ours[cell] == base[cell])
            merged.set(cell, theirs[cell]);
        else if (ours[cell] != theirs[cell])
            contested.push_back(cell);
    }
    for (const ChunkIndex at : theirs.chunks().differences(base.chunks())) {
        const UnknownKeys& kept =
            changedValue(base.chunks()[at].unknownKeys, ours.chunks()[at].unknownKeys, theirs.chunks()[at].unknownKeys);
        if (kept == merged.chunks()[at].unknownKeys)
            continue;
        auto chunk = merged.chunks()[at];
        chunk.unknownKeys = kept;
        merged.setChunk(at, std::move(chunk));
    }
    if (!contested.empty())
        conflicts.push_back((contested.size() == 1 ? Text::tr("%1: both sides changed the cell %2; ours is kept")
                                                   : Text::tr("%1: both sides changed the cells %2; ours are kept"))
                                .arg(place)
                                .arg(cellList(contested)));
    return merged;
}

/// The share of the painted cells of `before` that have the same tile in `after`.
double shareKept(const TileGrid& before, const TileGrid& after) {
    double painted = 0, kept = 0;
    for (const ChunkIndex at : before.chunks().indices()) {
        const TileChunk &old = before.chunks()[at], &now = after.chunks()[at];
        for (size_t index = 0; index < chunkCells; ++index)
            if (!old[index].empty()) {
                ++painted;
                kept += old[index] == now[index] ? 1 : 0;
            }
    }
    return kept / std::max(painted, 1.);
}

/// Gives the tile layers of all three sides keys, so that the versions of one layer have the same.
class TileLayerKeys {
public:
    explicit TileLayerKeys(const TileLayers& base) : m_base(base) {}

    /// A layer of the base has its index as its key. A side's layer is the base's of the same name, or else the one
    /// whose tiles it has mostly kept. New layers of the same name have the same key.
    Sequence of(const TileLayers& side) {
        Sequence keys(side.size(), unmatched);
        const auto match = [&](const auto& likeness) {
            for (size_t old = 0; old < m_base.size(); ++old) {
                size_t best = side.size();
                double most = 0;
                for (size_t index = 0; index < side.size() && std::ranges::count(keys, old) == 0; ++index)
                    if (const double each = keys[index] == unmatched ? likeness(old, index) : 0; each > most) {
                        best = index;
                        most = each;
                    }
                if (best < side.size())
                    keys[best] = old;
            }
        };
        match([&](size_t old, size_t index) { return m_base[old] == side[index] ? 1. : 0.; });
        // Several layers may have one name, and then their tiles tell them apart.
        match([&](size_t old, size_t index) {
            return m_base[old].name == side[index].name ? 1 + shareKept(m_base[old].tiles, side[index].tiles) : 0;
        });
        match([&](size_t old, size_t index) {
            if (m_base[old].tiles.empty())
                return old == index ? 1. : 0.;
            const double share = shareKept(m_base[old].tiles, side[index].tiles);
            return share >= 0.5 ? share : 0;
        });
        std::map<std::string, int> namesakes;
        for (size_t index = 0; index < side.size(); ++index)
            if (const std::string& name = side[index].name; keys[index] == unmatched)
                keys[index] =
                    m_added.try_emplace({name, namesakes[name]++}, m_base.size() + m_added.size()).first->second;
        return keys;
    }

    size_t count() const { return m_base.size() + m_added.size(); }

private:
    static constexpr uint64_t unmatched = ~uint64_t{0};

    const TileLayers& m_base;
    /// By name, and by how many new layers of that name come before it on its side.
    std::map<std::pair<std::string, int>, uint64_t> m_added;
};

Text placeOfLayer(const Text& terrain, const TileLayer& layer) {
    return Text::tr("%1, the tile layer \"%2\"").arg(terrain).arg(layer.name);
}

/// Each is null where that side lacks the layer. None when it is deleted.
std::optional<TileLayer> mergeTileLayer(const Sides<const TileLayer*>& layers, const Text& terrain,
                                        std::vector<Text>& conflicts) {
    const TileLayer* present = layers.ours ? layers.ours : layers.theirs;
    if (!present)
        return std::nullopt;
    const Text place = placeOfLayer(terrain, *present);
    if (!layers.ours || !layers.theirs) {
        if (!layers.base)
            return *present;
        if (*present == *layers.base)
            return std::nullopt;
        conflicts.push_back((layers.ours ? Text::tr("%1: ours changed it and theirs deleted it; it is kept")
                                         : Text::tr("%1: ours deleted it and theirs changed it; it stays deleted"))
                                .arg(place));
        return layers.ours ? std::optional(*present) : std::nullopt;
    }
    const TileLayer blank, &base = layers.base ? *layers.base : blank, &ours = *layers.ours, &theirs = *layers.theirs;
    if (bothChanged(base.name, ours.name, theirs.name))
        conflicts.push_back(
            Text::tr("%1: both sides renamed it; ours is kept, and theirs was \"%2\"").arg(place).arg(theirs.name));
    return TileLayer{changedValue(base.name, ours.name, theirs.name),
                     changedValue(base.visible, ours.visible, theirs.visible),
                     mergeGrids(base.tiles, ours.tiles, theirs.tiles, place, conflicts),
                     changedValue(base.unknownKeys, ours.unknownKeys, theirs.unknownKeys)};
}

TileLayers mergeTileLayers(const Sides<const TileLayers&>& sides, const Text& terrain, std::vector<Text>& conflicts) {
    TileLayerKeys keys(sides.base);
    Sides<Sequence> order{keys.of(sides.base), keys.of(sides.ours), keys.of(sides.theirs)};
    std::map<uint64_t, TileLayer> merged;
    for (uint64_t key = 0; key < keys.count(); ++key) {
        const auto in = [key](const TileLayers& layers, const Sequence& ofLayers) {
            const auto index = static_cast<size_t>(std::ranges::find(ofLayers, key) - ofLayers.begin());
            return index < layers.size() ? &layers[index] : nullptr;
        };
        if (std::optional<TileLayer> layer =
                mergeTileLayer({in(sides.base, order.base), in(sides.ours, order.ours), in(sides.theirs, order.theirs)},
                               terrain, conflicts))
            merged.emplace(key, std::move(*layer));
    }
    for (Sequence* side : {&order.ours, &order.theirs})
        std::erase_if(*side, [&merged](uint64_t key) { return !merged.contains(key); });
    const auto onConflict = [&](uint64_t key) {
        conflicts.push_back(Text::tr("%1: both sides moved it in the order; it stays where ours has it")
                                .arg(placeOfLayer(terrain, merged.at(key))));
    };
    TileLayers layers;
    for (const uint64_t key : mergeOrder(order, onConflict))
        layers.push_back(merged.at(key));
    return layers;
}

Text placeOfWalls(const Text& terrain, const WallPaint& paint) {
    const Text side = findProperty(wallPaintTable(), "side")->choices.at(static_cast<size_t>(paint.side)).label;
    return paint.row ? Text::tr("%1, the walls (%2, row %3)").arg(terrain).arg(side).arg(*paint.row)
                     : Text::tr("%1, the walls (%2)").arg(terrain).arg(side);
}

std::vector<WallPaint> mergeWalls(const Sides<const Terrain&>& terrains, const Text& place,
                                  std::vector<Text>& conflicts) {
    std::map<std::pair<Side, std::optional<int32_t>>, Sides<WallPaint>> aligned;
    const auto add = [&aligned](const Terrain& terrain, WallPaint Sides<WallPaint>::*side) {
        for (const WallPaint& paint : terrain.walls)
            aligned[{paint.side, paint.row}].*side = paint;
    };
    add(terrains.base, &Sides<WallPaint>::base);
    add(terrains.ours, &Sides<WallPaint>::ours);
    add(terrains.theirs, &Sides<WallPaint>::theirs);
    std::vector<WallPaint> walls;
    for (const auto& entry : aligned) {
        const Sides<WallPaint>& sides = entry.second;
        WallPaint paint{entry.first.first, entry.first.second};
        paint.tiles =
            mergeGrids(sides.base.tiles, sides.ours.tiles, sides.theirs.tiles, placeOfWalls(place, paint), conflicts);
        paint.unknownKeys = changedValue(sides.base.unknownKeys, sides.ours.unknownKeys, sides.theirs.unknownKeys);
        if (!paint.tiles.empty() || !paint.unknownKeys.empty())
            walls.push_back(std::move(paint));
    }
    return walls;
}

} // namespace

Terrain mergeCells(const Sides<const Terrain&>& terrains, const Text& place, std::vector<Text>& conflicts) {
    const Terrain &base = terrains.base, &ours = terrains.ours, &theirs = terrains.theirs;
    Terrain merged = ours;
    merged.heights =
        mergeGrids(base.heights, ours.heights, theirs.heights, Text::tr("%1, the heights").arg(place), conflicts);
    merged.tileLayers = mergeTileLayers({base.tileLayers, ours.tileLayers, theirs.tileLayers}, place, conflicts);
    merged.walls = mergeWalls(terrains, place, conflicts);
    return merged;
}

void swapCells(Terrain& one, Terrain& other) {
    std::swap(one.heights, other.heights);
    std::swap(one.tileLayers, other.tileLayers);
    std::swap(one.walls, other.walls);
}

} // namespace standee::merge
