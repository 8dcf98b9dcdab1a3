#include "core/terrain/AutotileEdits.h"

#include "core/terrain/Autotiles.h"

namespace standee {
namespace {

void changeTilesOfAutotile(Transaction& transaction, const std::string& asset, const std::string& name,
                           const std::function<void(Tile&)>& change) {
    const Scene& scene = transaction.scene();
    for (const Slot slot : std::vector(scene.documentOrder()))
        if (scene[slot].as<Terrain>())
            transaction.update(scene[slot].id, [&](Node& node) {
                node.edit<Terrain>().changeTiles([&](Tile& tile) {
                    if (tile.asset == asset && tile.autotile == name)
                        change(tile);
                });
            });
}

void renameOneAutotile(Transaction& transaction, const std::string& asset, const std::string& from,
                       const std::string& to) {
    transaction.updateAsset(asset, [&](Asset& image) {
        for (Autotile& autotile : image.autotiles)
            autotile.name = autotile.name == from ? to : autotile.name;
    });
    changeTilesOfAutotile(transaction, asset, from, [&to](Tile& tile) { tile.autotile = to; });
}

} // namespace

std::string wallAutotileName(const std::string& top) {
    return top + " wall";
}

const Autotile* findAutotile(const Header& header, const std::string& asset, const std::string& name) {
    const Asset* image = header.asset(asset);
    if (!image)
        return nullptr;
    const auto found = std::ranges::find(image->autotiles, name, &Autotile::name);
    return found == image->autotiles.end() ? nullptr : &*found;
}

std::string addAutotiles(Transaction& transaction, const std::string& asset, std::vector<Autotile> autotiles,
                         const std::string& stem) {
    const Header& header = transaction.scene().header();
    std::string name;
    for (int number = 1;
         name.empty() || findAutotile(header, asset, name) || findAutotile(header, asset, wallAutotileName(name));
         ++number)
        name = stem + ' ' + std::to_string(number);
    autotiles.back().name = wallAutotileName(name);
    autotiles.front().name = name;
    transaction.updateAsset(asset, [&autotiles](Asset& image) {
        image.autotiles.insert(image.autotiles.end(), autotiles.begin(), autotiles.end());
    });
    return name;
}

Status renameAutotile(Transaction& transaction, const std::string& asset, const std::string& from,
                      const std::string& to) {
    const Header& header = transaction.scene().header();
    if (to == from)
        return Done{};
    if (to.empty())
        return Text::tr("an auto-tile needs a name");
    const bool hasWall = findAutotile(header, asset, wallAutotileName(from)) != nullptr;
    for (const std::string& name : {to, hasWall ? wallAutotileName(to) : to})
        if (findAutotile(header, asset, name))
            return Text::tr("\"%1\" already has an auto-tile named \"%2\"").arg(asset).arg(name);
    renameOneAutotile(transaction, asset, from, to);
    if (hasWall)
        renameOneAutotile(transaction, asset, wallAutotileName(from), wallAutotileName(to));
    return Done{};
}

void removeAutotile(Transaction& transaction, const std::string& asset, const std::string& name) {
    const Autotile* autotile = findAutotile(transaction.scene().header(), asset, name);
    if (!autotile)
        return;
    const std::optional<uint8_t> key = keyForQuarter(*autotile, autotile->kind == AutotileKind::Corner ? 15 : 255, 0);
    const std::string middle = key ? autotile->tiles.at(*key).front() : std::string();
    changeTilesOfAutotile(transaction, asset, name, [&middle](Tile& tile) {
        tile.autotile.clear();
        tile.frame = middle;
    });
    transaction.updateAsset(asset, [&name](Asset& image) {
        std::erase_if(image.autotiles, [&name](const Autotile& each) { return each.name == name; });
    });
}

} // namespace standee
