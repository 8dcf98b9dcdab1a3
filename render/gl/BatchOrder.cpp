#include "render/gl/BatchOrder.h"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace standee {

void BatchOrder::reset(glm::ivec2 viewport) {
    // The rasteriser may move a corner by a sixteenth of a pixel.
    m_margin = 0.25F / glm::vec2(viewport);
    m_textures.clear();
    m_last.clear();
}

size_t BatchOrder::place(uint64_t texture, const std::array<glm::vec4, 4>& corners) {
    if (m_textures.empty())
        m_textures.push_back(texture);
    if (m_textures.size() == 1 && m_textures.front() == texture)
        return 0;
    m_last.resize(size_t{cells.x} * cells.y);
    const glm::ivec4 area = cellsUnder(corners);
    const auto row = [this](int y) { return m_last.begin() + ptrdiff_t{y} * cells.x; };
    uint32_t batch = 0;
    for (int y = area.y; y <= area.w; ++y)
        batch = std::max(batch, *std::max_element(row(y) + area.x, row(y) + area.z + 1));
    while (batch < m_textures.size() && m_textures[batch] != texture)
        ++batch;
    if (batch == m_textures.size())
        m_textures.push_back(texture);
    for (int y = area.y; y <= area.w; ++y)
        std::fill(row(y) + area.x, row(y) + area.z + 1, batch);
    return batch;
}

glm::ivec4 BatchOrder::cellsUnder(const std::array<glm::vec4, 4>& corners) const {
    glm::vec2 least(1), most(-1);
    for (const glm::vec4& corner : corners) {
        const glm::vec2 at = glm::vec2(corner) / corner.w;
        if (corner.w <= 0 || std::isnan(at.x + at.y))
            return {0, 0, cells - 1};
        least = glm::min(least, at);
        most = glm::max(most, at);
    }
    const auto cellAt = [](const glm::vec2& at) {
        return glm::ivec2(glm::clamp((at + 1.F) / 2.F * glm::vec2(cells), glm::vec2(0), glm::vec2(cells - 1)));
    };
    return {cellAt(least - m_margin), cellAt(most + m_margin)};
}

} // namespace standee
