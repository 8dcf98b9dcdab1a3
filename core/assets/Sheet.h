#pragma once

#include "core/assets/Image.h"
#include "core/scene/Asset.h"

#include <memory>
#include <unordered_map>

namespace standee {

/// A frame and the image that stores it, seen as the untrimmed upright picture.
class Picture {
public:
    /// The whole of `page`.
    explicit Picture(const std::shared_ptr<const Image>& page);
    Picture(std::shared_ptr<const Image> page, Frame frame);

    const Frame& frame() const { return m_frame; }
    const Image& page() const { return *m_page; }
    glm::ivec2 size() const { return m_size; }
    /// Equal for two pictures only when they have the same texels, so caches can go by it.
    uint64_t serial() const { return m_serial; }
    /// `same` must have the same texels.
    Picture withSerialOf(const Picture& same) const;
    /// From the top left. Transparent where the frame was trimmed.
    Color texel(int x, int y) const;
    Image image() const;

private:
    std::shared_ptr<const Image> m_page;
    Frame m_frame;
    glm::ivec2 m_uprightSize;
    glm::ivec2 m_size;
    uint64_t m_serial;
};

/// A clip whose frames are indices into its sheet's pictures.
struct Animation {
    struct Direction {
        std::vector<uint32_t> pictures;
        /// When each step ends, in milliseconds.
        std::vector<double> ends;
    };
    /// None is empty.
    std::vector<Direction> directions;
    bool loop = true;

    uint32_t pictureAt(size_t direction, double seconds) const;
};

/// An image asset, loaded.
class Sheet {
public:
    /// One picture for each of the asset's frames, or one for the whole image.
    Sheet(const Asset& asset, std::vector<Picture> pictures);

    /// What a sprite without an asset shows: one white texel at one pixel per unit.
    static const Sheet& white();

    const std::vector<Picture>& pictures() const { return m_pictures; }
    /// The first picture when there is no such frame.
    uint32_t pictureIndex(const std::string& frame) const;
    const Animation* animation(const std::string& clip) const;
    /// What is shown at time 0, from the front.
    const Picture& restingPicture(const std::string& frame, const std::string& clip) const;
    /// The frame's pivot, else the asset's, else the feet.
    Vec2 pivotOf(const Picture& picture) const { return picture.frame().pivot.value_or(m_pivot); }

    double pixelsPerUnit() const { return m_pixelsPerUnit; }
    Filter filter() const { return m_filter; }
    bool mipmaps() const { return m_mipmaps; }
    bool keepsCoverage() const { return m_keepsCoverage; }
    bool hasFrames() const { return m_hasFrames; }

private:
    std::vector<Picture> m_pictures;
    std::unordered_map<std::string, uint32_t> m_indices;
    std::unordered_map<std::string, Animation> m_animations;
    Vec2 m_pivot;
    double m_pixelsPerUnit;
    Filter m_filter;
    bool m_mipmaps;
    bool m_keepsCoverage;
    bool m_hasFrames;
};

} // namespace standee
