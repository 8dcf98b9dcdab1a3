#pragma once

#include "core/assets/Image.h"

namespace standee {

constexpr int atlasSide = 2048;
/// Each image's edge is repeated this far around it, so that linear filtering never reaches a neighbour.
constexpr int atlasBorder = 1;

struct Atlas {
    struct Place {
        size_t page = 0;
        glm::ivec2 corner{0};
    };
    std::vector<Image> pages;
    /// Where each image was put, in the order of the input.
    std::vector<Place> places;
};

/// Copies the image to `corner` of the page, and repeats its edge texels `border` texels outwards on each side.
void copyWithBorder(Image& page, const Image& image, glm::ivec2 corner, glm::ivec2 border);

bool fitsInAtlas(glm::ivec2 size);
/// Every image must pass fitsInAtlas.
Atlas packAtlas(const std::vector<Image>& images, int border = atlasBorder);

} // namespace standee
