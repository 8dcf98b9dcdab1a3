#pragma once

#include <glm/vec2.hpp>
#include <glm/vec4.hpp>

#include <array>
#include <cstdint>
#include <vector>

namespace standee {

/// Assigns quads to batches that are drawn one after another. A quad joins an earlier batch of its own texture
/// wherever nothing in a later one overlaps it, so the picture is the same as if all were drawn in order.
class BatchOrder {
public:
    /// `viewport` is in pixels.
    void reset(glm::ivec2 viewport);
    /// The batch for the next quad, whose corners are in clip space. A new batch takes the next number.
    size_t place(uint64_t texture, const std::array<glm::vec4, 4>& corners);

private:
    static constexpr glm::ivec2 cells{256, 128};

    /// Left, bottom, right and top, all included.
    glm::ivec4 cellsUnder(const std::array<glm::vec4, 4>& corners) const;

    glm::vec2 m_margin{0};
    /// The texture of each batch.
    std::vector<uint64_t> m_textures;
    /// The last batch that draws into each cell of the viewport. It is not kept while there is only one.
    std::vector<uint32_t> m_last;
};

} // namespace standee
