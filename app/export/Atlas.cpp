#include "app/export/Atlas.h"

#include <glm/common.hpp>
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

#include <algorithm>
#include <bit>

namespace standee {
namespace {

void pack(std::vector<stbrp_rect>& rects, int side) {
    std::vector<stbrp_node> nodes(static_cast<size_t>(side));
    stbrp_context context{};
    stbrp_init_target(&context, side, side, nodes.data(), side);
    stbrp_pack_rects(&context, rects.data(), static_cast<int>(rects.size()));
}

bool isPacked(const stbrp_rect& rect) {
    return rect.was_packed != 0;
}

} // namespace

void copyWithBorder(Image& page, const Image& image, glm::ivec2 corner, glm::ivec2 border) {
    for (int y = -border.y; y < image.size.y + border.y; ++y)
        for (int x = -border.x; x < image.size.x + border.x; ++x)
            page.at(corner.x + x, corner.y + y) =
                image.at(std::clamp(x, 0, image.size.x - 1), std::clamp(y, 0, image.size.y - 1));
}

bool fitsInAtlas(glm::ivec2 size) {
    return std::max(size.x, size.y) + 2 * atlasBorder <= atlasSide;
}

Atlas packAtlas(const std::vector<Image>& images, int border) {
    Atlas atlas{.places = std::vector<Atlas::Place>(images.size())};
    std::vector<stbrp_rect> unpacked;
    unpacked.reserve(images.size());
    for (const Image& image : images)
        unpacked.push_back({static_cast<int>(unpacked.size()), image.size.x + 2 * border, image.size.y + 2 * border});
    while (!unpacked.empty()) {
        for (int side = 64; side <= atlasSide && !std::ranges::all_of(unpacked, isPacked); side *= 2)
            pack(unpacked, side);
        glm::uvec2 used(1);
        for (const stbrp_rect& rect : unpacked)
            if (isPacked(rect))
                used = glm::max(used, glm::uvec2(rect.x + rect.w, rect.y + rect.h));
        Image& page = atlas.pages.emplace_back(glm::ivec2(std::bit_ceil(used.x), std::bit_ceil(used.y)));
        for (const stbrp_rect& rect : unpacked)
            if (isPacked(rect)) {
                atlas.places[rect.id] = {atlas.pages.size() - 1, glm::ivec2(rect.x, rect.y) + border};
                copyWithBorder(page, images[rect.id], atlas.places[rect.id].corner, glm::ivec2(border));
            }
        std::erase_if(unpacked, isPacked);
    }
    return atlas;
}

} // namespace standee
