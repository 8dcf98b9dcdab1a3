#pragma once

#include "render/gl/SpriteStyles.h"

namespace standee {

/// A position as a cell of a coarse grid and a place within it. Subtracting the eye's cell is exact, so floats stay
/// steady far from the world's origin.
struct SplitPosition {
    static constexpr int cellSide = 256;

    explicit SplitPosition(const Vec3& position);

    glm::vec3 inCell{0};
    /// It wraps around.
    glm::uvec3 cell{0};
};

/// One stage's sprites on the GPU, by slot.
class ResidentSprites {
public:
    /// Sends those that changed, and returns their number.
    size_t follow(const Stage& stage);
    void bind() const;

    /// By slot.
    std::span<const SpriteStyles::Id> styleIds() const { return m_styleIds; }
    const SpriteStyles& styles() const { return m_styles; }

private:
    struct Row {
        glm::vec3 inCell{0};
        uint32_t pose = 0;
        glm::uvec3 cell{0};
        /// The layer is in the lowest five bits.
        uint32_t styleAndLayer = 0;
    };
    /// The basis's x with the stretch's x, the same for y, and the turn's y with the sign of the basis's determinant.
    using PoseRow = std::array<glm::vec4, 3>;

    static PoseRow rowOf(const Pose& pose);
    void restyle(const Stage& stage, Slot slot);
    void send(const Stage& stage, Slot first, Slot end);
    void sendPoses(const Stage& stage, std::vector<std::pair<uint32_t, Slot>>& owners);

    ChangeLog::Position m_position = 0;
    SpriteStyles m_styles;
    std::vector<SpriteStyles::Id> m_styleIds;
    std::vector<Row> m_rows;
    TableTexture m_sprites{GL_RGBA32UI}, m_poses{GL_RGBA32F};
};

} // namespace standee
