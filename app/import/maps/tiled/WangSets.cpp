#include "app/import/maps/tiled/WangSets.h"

#include "app/import/maps/UniqueNames.h"
#include "core/terrain/Autotiles.h"

#include <algorithm>
#include <charconv>

namespace standee::tiled {
namespace {

/// The terrain at N, NE, E, SE, S, SW, W and NW, which is also the order of a blob's bits. They count from 1.
using WangId = std::array<size_t, 8>;
/// The places in a WangId of the bits of a corner auto-tile, and of the four terrains that old tiles list.
constexpr std::array<size_t, 4> cornerPlaces{7, 1, 5, 3};

struct WangSet {
    std::string name;
    std::vector<std::string> terrains;
    std::vector<std::pair<uint32_t, WangId>> tiles;
};

using TilesByMask = std::map<uint8_t, std::vector<uint32_t>>;

std::vector<std::string> namesOf(const Element& owner, std::string_view kind) {
    std::vector<std::string> names;
    for (const Element& terrain : owner.all(kind))
        names.push_back(terrain.text("name"));
    return names;
}

/// An empty item is -1.
std::vector<int> terrainNumbers(const Element& element, const char* key, size_t count) {
    const std::string text = element.text(key);
    std::vector<int> numbers;
    for (const std::string_view part : splitAt(text, ",")) {
        const double number = trimmed(part).empty() ? -1 : parseNumber(part).value_or(-2);
        if (number >= -1 && number < 256)
            numbers.push_back(static_cast<int>(number));
    }
    if (numbers.size() != count)
        element.fail(Text::tr("\"%1\" must list %2 terrains by their numbers").arg(key).arg(count));
    return numbers;
}

WangId wangIdOf(const Element& tile) {
    WangId id{};
    // Before Tiled 1.5, each was one hexadecimal digit, from the last.
    if (const std::string text = tile.text("wangid"); text.starts_with("0x")) {
        uint32_t digits = 0;
        std::from_chars(text.data() + 2, text.data() + text.size(), digits, 16);
        for (size_t place = 0; place < id.size(); ++place)
            id[place] = digits >> place * 4 & 15;
        return id;
    }
    std::ranges::transform(terrainNumbers(tile, "wangid", id.size()), id.begin(),
                           [](int number) { return std::max(number, 0); });
    return id;
}

uint32_t tileIdOf(const Element& element, const char* key) {
    return static_cast<uint32_t>(element.integer(key, 0, std::numeric_limits<int32_t>::max()));
}

std::vector<WangSet> wangSetsOf(const Element& tileset) {
    std::vector<WangSet> sets;
    for (const Element& element : tileset.all("wangset")) {
        WangSet& set = sets.emplace_back(WangSet{element.text("name")});
        for (const char* kind : {"wangcolor", "wangcornercolor", "wangedgecolor"})
            if (set.terrains.empty())
                set.terrains = namesOf(element, kind);
        for (const Element& tile : element.all("wangtile"))
            if (!tile.flag("hflip", false) && !tile.flag("vflip", false) && !tile.flag("dflip", false))
                set.tiles.emplace_back(tileIdOf(tile, "tileid"), wangIdOf(tile));
    }
    WangSet old{tileset.text("name"), namesOf(tileset, "terrain")};
    for (const Element& tile : tileset.all("tile")) {
        if (tile.text("terrain").empty())
            continue;
        WangId& id = old.tiles.emplace_back(tileIdOf(tile, "id"), WangId()).second;
        const std::vector<int> corners = terrainNumbers(tile, "terrain", cornerPlaces.size());
        for (size_t corner = 0; corner < corners.size(); ++corner)
            id[cornerPlaces[corner]] = corners[corner] + 1;
    }
    if (!old.terrains.empty())
        sets.push_back(std::move(old));
    return sets;
}

/// The places that the set uses, each with the bit that it has in a mask.
std::map<size_t, uint8_t> bitsOf(const WangSet& set) {
    std::array<bool, 2> uses{};
    for (const auto& tile : set.tiles)
        for (size_t place = 0; place < tile.second.size(); ++place)
            uses[place % 2] = uses[place % 2] || tile.second[place] != 0;
    std::map<size_t, uint8_t> bits;
    for (size_t bit = 0; bit < cornerPlaces.size() && !uses[0]; ++bit)
        bits[cornerPlaces[bit]] = static_cast<uint8_t>(1U << bit);
    for (size_t place = 0; place < WangId().size() && uses[0]; ++place)
        if (uses[place % 2])
            bits[place] = static_cast<uint8_t>(1U << place);
    return bits;
}

class AutotileMaker {
public:
    AutotileMaker(Reading& reading, const Element& element, const MapTileset& tileset)
        : m_reading(reading), m_element(element), m_tileset(tileset) {
        for (const Element& tile : element.all("tile"))
            if (tile.find("probability"))
                m_probabilities[tileIdOf(tile, "id")] = tile.number("probability", 1);
    }

    void add(const WangSet& set) {
        const std::map<size_t, uint8_t> bits = bitsOf(set);
        const AutotileKind kind = bits.contains(0) ? AutotileKind::Blob : AutotileKind::Corner;
        // By terrain, and then by the terrain around it. Its own number holds the tiles that it fills.
        std::map<size_t, std::map<size_t, TilesByMask>> borders;
        for (const auto& tile : set.tiles) {
            std::map<size_t, uint8_t> masks;
            for (const auto& bit : bits)
                masks[tile.second[bit.first]] |= bit.second;
            if (masks.size() > 2)
                m_reading.leaveOut(Text::tr("the rules of \"%1\" for tiles where three terrains meet").arg(set.name));
            if (masks.size() > 2 || !m_tileset.tiles.contains(tile.first))
                continue;
            for (const auto& own : masks) {
                const size_t other = own.first == masks.begin()->first ? masks.rbegin()->first : masks.begin()->first;
                if (own.first != 0 && (kind == AutotileKind::Corner || own.second == withoutLoneCorners(own.second)))
                    borders[own.first][other][own.second].push_back(tile.first);
            }
        }
        for (size_t terrain = 1; terrain <= set.terrains.size(); ++terrain)
            addTerrain(set, kind, terrain, borders[terrain]);
    }

    std::vector<Autotile> autotiles;

private:
    void addTerrain(const WangSet& set, AutotileKind kind, size_t terrain, std::map<size_t, TilesByMask> borders) {
        const auto nameOf = [&set](size_t number) {
            const bool isNamed = number <= set.terrains.size() && !set.terrains[number - 1].empty();
            return isNamed ? set.terrains[number - 1] : set.name + ' ' + std::to_string(number);
        };
        if (borders.empty()) {
            m_reading.leaveOut(
                Text::tr("the terrain \"%1\", which has no tiles that suit an auto-tile").arg(nameOf(terrain)));
            return;
        }
        const TilesByMask filled = borders[terrain];
        if (borders.size() > 1)
            borders.erase(terrain);
        for (auto& border : borders) {
            const bool needsBoth = borders.size() > 1 && border.first != 0;
            Autotile autotile{m_names.take(nameOf(terrain) + (needsBoth ? " / " + nameOf(border.first) : "")), kind};
            border.second.insert(filled.begin(), filled.end());
            for (const auto& entry : border.second)
                autotile.tiles[entry.first] = likelyFrames(set, entry.second);
            autotiles.push_back(std::move(autotile));
        }
    }

    /// An auto-tile's frames are all equally likely, so rare ones are left out.
    std::vector<std::string> likelyFrames(const WangSet& set, const std::vector<uint32_t>& ids) {
        const auto probabilityOf = [this](uint32_t id) { return m_probabilities.try_emplace(id, 1).first->second; };
        const double greatest = probabilityOf(std::ranges::max(ids, {}, probabilityOf));
        m_reading.spend(ids.size() * sizeof(std::string), m_element);
        std::vector<std::string> frames;
        for (const uint32_t id : ids) {
            if (probabilityOf(id) >= greatest - std::abs(greatest) / 2)
                frames.push_back(std::to_string(id));
            if (probabilityOf(id) > 0 && probabilityOf(id) != greatest)
                m_reading.leaveOut(Text::tr("the probabilities of the tiles of the terrain set \"%1\"").arg(set.name));
        }
        return frames;
    }

    Reading& m_reading;
    const Element& m_element;
    const MapTileset& m_tileset;
    std::map<uint32_t, double> m_probabilities;
    maps::UniqueNames m_names;
};

bool hasGameData(const Element& element) {
    return element.child("property") != nullptr || !element.text("class").empty();
}

} // namespace

std::vector<Autotile> readAutotiles(Reading& reading, const Element& element, const MapTileset& tileset) {
    AutotileMaker maker(reading, element, tileset);
    for (const WangSet& set : wangSetsOf(element))
        maker.add(set);
    for (const Element& set : element.children)
        if ((set.name == "wangset" || set.name == "terrain") &&
            (hasGameData(set) || std::ranges::any_of(set.children, hasGameData)))
            reading.leaveOut(Text::tr("the classes and properties of the terrain set \"%1\"").arg(set.text("name")));
    if (const Element* allowed = element.child("transformations"); allowed && !maker.autotiles.empty())
        if (allowed->flag("hflip", false) || allowed->flag("vflip", false) || allowed->flag("rotate", false))
            reading.leaveOut(Text::tr("the flips and turns that the terrain sets of \"%1\" may use").arg(tileset.name));
    return std::move(maker.autotiles);
}

} // namespace standee::tiled
