#pragma once

#include "app/export/light/RelitScene.h"
#include "app/export/light/StillLight.h"

namespace standee::baking {

/// The box around the points at which a part of a sprite's quad is lit.
Bounds litRegionOf(const Stage& stage, const Item& item, const Quad& quad, const Vec2& from, const Vec2& to);

/// The layout of a relit copy of a sprite's image.
class SpriteCopy {
public:
    /// Under `even` light the copy is as large as the image, and still tiles. Otherwise it covers the sprite once, and
    /// is magnified as far as the light's detail needs.
    SpriteCopy(const StillLight& light, Slot slot, const std::optional<Shade>& even);

    /// False where a copy would change the sprite's size or its shape, or would blur it much.
    bool isPossible() const { return m_isPossible; }
    double texelCount() const;
    /// Indices into the sheet's pictures, ascending.
    const std::vector<uint32_t>& pictures() const { return m_pictures; }

    /// Adds the copy to the scene, and returns its id.
    std::string paint(StillLight& light, RelitScene& relit) const;
    /// Makes the sprite show the copy with that id.
    void showIn(Sprite& sprite, const std::string& id) const;

private:
    void chooseScale(const Quad& quad, double detail);
    glm::ivec2 sizeOf(const Picture& picture) const;
    void paintPicture(const LocalLight& light, const Picture& picture, Image& page, int top) const;

    const Stage& m_stage;
    const Item& m_item;
    const Sprite& m_sprite;
    const Sheet& m_sheet;
    /// Null for a plain rectangle.
    const Asset* m_asset;
    Quad m_quad;
    std::optional<Shade> m_even;
    std::vector<uint32_t> m_pictures;
    /// The copy's texels for each of the image's, and how many times it holds the image.
    Vec2 m_scale{1}, m_tiles{1};
    /// The sprite gets a `size`. Otherwise the scale is one whole number, and goes into the pixels per unit.
    bool m_setsSize = false;
    bool m_isPossible = true;
};

} // namespace standee::baking
