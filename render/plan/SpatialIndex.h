#pragma once

#include "render/plan/Plan.h"
#include "render/plan/SlotSet.h"

namespace standee {

/// Finds the shown sprites and models whose bounding spheres reach into a region. It is a tree of boxes over spheres
/// that are packed along a Z-order curve. An item that is new, or has left its box, is kept loose until the next
/// packing.
class SpatialIndex {
public:
    struct Query {
        /// At most 32. With none, everything is found.
        std::span<const HalfSpace> region;
        LayerMask layers = allLayers;
        /// Multiplies the spheres' radii.
        double inflation = 1;
    };
    /// Those that cast a shadow.
    struct Casters {
        /// All are in the solid pass, and copies of one model follow each other.
        std::vector<Draw> sprites, models;
    };

    void follow(const Stage& stage);

    /// `found` must have room for the stage's slots.
    void mark(const Query& query, SlotSet& found) const;
    std::vector<Slot> find(const Query& query) const;
    /// Replaces what `found` holds, and uses its memory again.
    void findCasters(const Stage& stage, const Query& query, LayerMask litLayers, Casters& found) const;

private:
    /// What a query filters by.
    struct Tag {
        uint32_t slot : 25;
        uint32_t layer : 5;
        uint32_t isSurface : 1;
        uint32_t mayCast : 1;
    };
    struct Box {
        glm::vec3 min{std::numeric_limits<float>::max()}, max{std::numeric_limits<float>::lowest()};
        LayerMask layers = 0;
    };
    template <class Visitor>
    class Search;

    static constexpr uint32_t absent = ~uint32_t{0};
    static constexpr size_t leafSize = 32, branching = 8;

    static Tag tagOf(const Item& item, Slot slot);
    glm::vec4 sphereOf(const Stage& stage, const Item& item) const;
    void pack(const Stage& stage);
    void buildBoxes();
    void update(const Stage& stage, Slot slot);
    void remove(Slot slot);
    void append(const glm::vec4& sphere, Tag tag);

    ChangeLog::Position m_position = 0;
    /// Spheres and boxes count from here, so that floats suffice far from the world's origin.
    Vec3 m_origin{0};
    /// The packed entries, and then the loose ones. A packed one that was removed has the root's slot.
    std::vector<glm::vec4> m_spheres;
    std::vector<Tag> m_tags;
    size_t m_packedCount = 0;
    /// With more entries than this, the loose ones slow a query enough to pack again.
    size_t m_mostEntries = 0;
    /// By slot.
    std::vector<uint32_t> m_entryOf;
    /// From the leaves up to the single root.
    std::vector<std::vector<Box>> m_levels;
};

} // namespace standee
