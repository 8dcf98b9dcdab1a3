#include "core/terrain/AutotileOffers.h"

#include "core/terrain/LookPictures.h"

namespace standee {
namespace {

constexpr int previewCells = 7;
/// Around the cells that are marked # is room for a corner auto-tile, which reaches half a cell further.
using PreviewShape = std::array<std::string_view, previewCells>;
constexpr PreviewShape roundShape{"       ", "  ###  ", " ##### ", " ##### ", " ##### ", "  ###  ", "       "};
/// Only where cells touch at a corner does a block of corner tiles differ from a 3 × 3 block with inner corners.
constexpr PreviewShape thinShape{"       ", " #   # ", "  ###  ", "  # #  ", "  ###  ", " #   # ", "       "};

bool isInShape(const PreviewShape& shape, Cell cell) {
    return shape[static_cast<size_t>(cell.y)][static_cast<size_t>(cell.x)] == '#';
}

/// How much the colours jump, inside the shape, across the lines on which tiles and their quarters meet.
double seamStrength(const Image& preview, const PreviewShape& shape) {
    const Image image = premultiplied(preview);
    const glm::ivec2 cell = image.size / previewCells;
    double sum = 0;
    for (const glm::ivec2 texel : CellRect{cell, image.size - cell}.cells())
        for (int axis = 0; axis < 2; ++axis) {
            glm::ivec2 before = texel;
            --before[axis];
            const int within = texel[axis] % cell[axis];
            if ((within != 0 && within != cell[axis] / 2) || !isInShape(shape, texel / cell) ||
                !isInShape(shape, before / cell))
                continue;
            const glm::vec4 jump = image.at(texel.x, texel.y).unit() - image.at(before.x, before.y).unit();
            sum += glm::dot(jump, jump);
        }
    return sum;
}

std::vector<Image> paintShape(const PreviewShape& shape, const std::vector<Autotile>& autotiles, Asset asset,
                              AssetLibrary library, const std::filesystem::path& folder) {
    constexpr int maxTexels = 64;
    const glm::ivec2 size = glm::clamp(library.sheet(asset.id).pictures().front().size(), 2, maxTexels);
    asset.autotiles = autotiles;
    for (size_t index = 0; index < autotiles.size(); ++index)
        asset.autotiles[index].name = std::to_string(index);
    BakeSheets sheets(library, folder);
    sheets.setAssets({asset});
    TileSources sources(sheets);
    std::vector<Image> previews;
    for (const Autotile& autotile : asset.autotiles) {
        Terrain terrain{.tileLayers = {TileLayer()}};
        for (const Cell cell : CellRect{Cell(0), Cell(previewCells - 1)}.cells())
            if (isInShape(shape, cell))
                terrain.tileLayers.front().tiles.set(cell, {.asset = asset.id, .autotile = autotile.name});
        previews.push_back(drawCells(terrain, sources, Cell(0), glm::ivec2(previewCells), size));
    }
    return previews;
}

} // namespace

std::vector<Image> autotilePreviews(const std::vector<Autotile>& autotiles, const Asset& asset,
                                    const AssetLibrary& library, const std::filesystem::path& folder) {
    return paintShape(roundShape, autotiles, asset, library, folder);
}

std::vector<AutotileOffer> offerAutotiles(const CellRect& block, const Asset& asset, const AssetLibrary& library,
                                          const std::filesystem::path& folder) {
    const TileSheet sheet(asset, library.sheet(asset.id));
    std::vector<AutotileOffer> candidates;
    std::vector<Autotile> tops;
    for (const AutotileLayout& layout : autotileLayouts()) {
        const bool reachesBeyond = layout.blockAt && block.size() == glm::ivec2(3);
        if (layout.size() != block.size() && !reachesBeyond)
            continue;
        const Cell corner = reachesBeyond ? block.least - layout.blockAt.value_or(Cell(0)) : block.least;
        if (std::vector<Autotile> autotiles = autotilesFrom(layout, sheet, corner); !autotiles.empty()) {
            tops.push_back(autotiles.front());
            candidates.push_back({&layout, std::move(autotiles)});
        }
    }
    if (candidates.empty())
        return {};
    std::vector<Image> previews = autotilePreviews(tops, asset, library, folder);
    const std::vector<Image> thin = paintShape(thinShape, tops, asset, library, folder);
    std::multimap<double, AutotileOffer> ranked;
    for (size_t index = 0; index < candidates.size(); ++index) {
        candidates[index].preview = std::move(previews[index]);
        const double seams = seamStrength(candidates[index].preview, roundShape) + seamStrength(thin[index], thinShape);
        ranked.emplace(seams, std::move(candidates[index]));
    }
    // Inner corners can lie in many places. Only the likeliest is shown, and only if it beats having none.
    bool hasBlockOffer = false;
    std::vector<AutotileOffer> offers;
    for (auto& entry : ranked) {
        const AutotileLayout& layout = *entry.second.layout;
        if (layout.blockAt && hasBlockOffer)
            continue;
        hasBlockOffer = hasBlockOffer || layout.blockAt || layout.size() == glm::ivec2(3);
        offers.push_back(std::move(entry.second));
    }
    return offers;
}

} // namespace standee
