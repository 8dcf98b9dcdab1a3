#include "render/plan/SpatialIndex.h"

#include "render/plan/Lighting.h"
#include "render/plan/RadixSort.h"

#include <utility>

namespace standee {
namespace {

// A baked scene has some unused slots between its authored and its generated nodes.
static_assert(limits::nodes * 4 < 1 << 25);

/// Larger spheres, such as those of sprites that are sized in pixels, would spoil the boxes above them.
constexpr float largestPackedRadius = 1e30F;

/// Moves bit n of ten to bit 3n.
uint32_t spreadBits(uint32_t bits) {
    bits = (bits | bits << 16) & 0x030000ffU;
    bits = (bits | bits << 8) & 0x0300f00fU;
    bits = (bits | bits << 4) & 0x030c30c3U;
    return (bits | bits << 2) & 0x09249249U;
}

/// Sorts the entries, whose values are slots, along a Z-order curve through the box around their centres. One far item
/// puts all others into a few cells, so a crowded cell is sorted again within its own box.
void sortAlongCurve(std::span<KeyedValue> entries, std::vector<KeyedValue>& spare,
                    const std::vector<glm::vec4>& spheres, size_t mostInCell) {
    glm::vec3 least(spheres[entries.front().value]), most = least;
    for (const KeyedValue entry : entries) {
        least = glm::min(least, glm::vec3(spheres[entry.value]));
        most = glm::max(most, glm::vec3(spheres[entry.value]));
    }
    const float side = std::max({most.x - least.x, most.y - least.y, most.z - least.z});
    if (side < 1e-20F)
        return;
    for (KeyedValue& entry : entries) {
        const glm::uvec3 cell((glm::vec3(spheres[entry.value]) - least) * (1023 / side));
        entry.key = spreadBits(cell.x) | spreadBits(cell.y) << 1 | spreadBits(cell.z) << 2;
    }
    if (const auto sorted = radixSort(entries, spare, 0, (1U << 30) - 1); sorted.data() != entries.data())
        std::ranges::copy(sorted, entries.begin());
    for (size_t first = 0, end = 0; first < entries.size(); first = end) {
        while (end < entries.size() && entries[end].key == entries[first].key)
            ++end;
        if (end - first > mostInCell)
            sortAlongCurve(entries.subspan(first, end - first), spare, spheres, mostInCell);
    }
}

} // namespace

/// Calls the visitor with the tag of each entry that the query finds. It may also get that of a removed one.
template <class Visitor>
class SpatialIndex::Search {
public:
    Search(const SpatialIndex& index, const Query& query, Visitor visitor)
        : m_index(index), m_query(query), m_visitor(visitor) {
        for (size_t side = 0; side < query.region.size(); ++side)
            m_sides.at(side) = {query.region[side].normal,
                                query.region[side].offset + glm::dot(query.region[side].normal, index.m_origin)};
    }

    void run() {
        const auto everySide = static_cast<uint32_t>((uint64_t{1} << m_query.region.size()) - 1);
        if (size_t span = leafSize; !m_index.m_levels.empty()) {
            for (size_t level = 1; level < m_index.m_levels.size(); ++level)
                span *= branching;
            visitBox(m_index.m_levels.size() - 1, 0, span, everySide);
        }
        visitEntries(m_index.m_packedCount, m_index.m_tags.size(), everySide);
    }

private:
    /// The box holds `span` entries. `sides` has a bit for each side that its parent crosses.
    void visitBox(size_t level, size_t number, size_t span, uint32_t sides) {
        const Box& box = m_index.m_levels[level][number];
        if ((box.layers & m_query.layers) == 0)
            return;
        const Vec3 centre = (Vec3(box.min) + Vec3(box.max)) / 2., half = Vec3(box.max) - centre;
        // No sphere's radius is more than the least half of its box.
        const double slack = (m_query.inflation - 1) * std::min({half.x, half.y, half.z});
        for (uint32_t rest = sides; rest != 0; rest &= rest - 1) {
            const HalfSpace& side = m_sides[static_cast<size_t>(std::countr_zero(rest))];
            const double inside = glm::dot(side.normal, centre) + side.offset;
            const double reach = glm::dot(glm::abs(side.normal), half);
            if (inside < -reach - slack)
                return;
            if (inside >= reach)
                sides &= ~(1U << std::countr_zero(rest));
        }
        const size_t first = number * span, end = std::min(first + span, m_index.m_packedCount);
        if (sides == 0 && (box.layers & ~m_query.layers) == 0) {
            for (const Tag tag : std::span(m_index.m_tags).subspan(first, end - first))
                m_visitor(tag);
        } else if (level == 0) {
            visitEntries(first, end, sides);
        } else {
            const size_t children = std::min((number + 1) * branching, m_index.m_levels[level - 1].size());
            for (size_t child = number * branching; child < children; ++child)
                visitBox(level - 1, child, span / branching, sides);
        }
    }

    void visitEntries(size_t first, size_t end, uint32_t sides) {
        for (size_t entry = first; entry < end; ++entry) {
            const Tag tag = m_index.m_tags[entry];
            const glm::vec4& sphere = m_index.m_spheres[entry];
            bool isInside = (m_query.layers >> tag.layer & 1U) != 0;
            for (uint32_t rest = sides; rest != 0; rest &= rest - 1) {
                const HalfSpace& side = m_sides[static_cast<size_t>(std::countr_zero(rest))];
                isInside &= glm::dot(side.normal, Vec3(sphere)) + side.offset >= -sphere.w * m_query.inflation;
            }
            if (isInside)
                m_visitor(tag);
        }
    }

    const SpatialIndex& m_index;
    const Query& m_query;
    Visitor m_visitor;
    std::array<HalfSpace, 32> m_sides;
};

void SpatialIndex::mark(const Query& query, SlotSet& found) const {
    Search(*this, query, [&found](Tag tag) { found.insert(tag.slot); }).run();
    found.erase(rootSlot);
}

std::vector<Slot> SpatialIndex::find(const Query& query) const {
    std::vector<Slot> found;
    Search(*this, query, [&found](Tag tag) {
        if (tag.slot != rootSlot)
            found.push_back(Slot{tag.slot});
    }).run();
    return found;
}

void SpatialIndex::findCasters(const Stage& stage, const Query& query, LayerMask litLayers, Casters& found) const {
    constexpr size_t portion = 1024;
    found.models.clear();
    size_t count = 0;
    Search(*this, query, [&](Tag tag) {
        const Draw draw{tag.slot, Pass::Solid};
        if (tag.isSurface != 0 && !stage[draw.slot].drawable.sprite) [[unlikely]] {
            if (tag.mayCast != 0)
                found.models.push_back(draw);
            return;
        }
        if (count == found.sprites.size()) [[unlikely]]
            found.sprites.resize(count + portion);
        found.sprites[count] = draw;
        count += tag.mayCast & (tag.isSurface | litLayers >> tag.layer);
    }).run();
    found.sprites.resize(count);
    std::ranges::sort(found.models, {}, [&stage](Draw draw) { return stage[draw.slot].drawable.geometry; });
}

void SpatialIndex::follow(const Stage& stage) {
    const MissedChanges changes = stage.log().catchUp(m_position);
    m_entryOf.resize(stage.slotCount(), absent);
    for (const Slot slot : changes.slots)
        update(stage, slot);
    if (changes.all || m_tags.size() > m_mostEntries)
        pack(stage);
}

SpatialIndex::Tag SpatialIndex::tagOf(const Item& item, Slot slot) {
    return {slot, item.layer, isSurface(item.drawable) ? 1U : 0U, castsShadow(item, allLayers) ? 1U : 0U};
}

glm::vec4 SpatialIndex::sphereOf(const Stage& stage, const Item& item) const {
    const Sphere sphere = stage.sphereAround(item);
    const Vec3 exact = sphere.centre - m_origin;
    // The radius grows by more than rounding to floats can move the centre. The sum is not finite for a wild position.
    const double error = (std::abs(exact.x) + std::abs(exact.y) + std::abs(exact.z) + sphere.radius) * 0x1p-22;
    if (const double radius = sphere.radius + error; radius < largestPackedRadius)
        return {exact, radius};
    return {0, 0, 0, std::numeric_limits<float>::max()};
}

void SpatialIndex::pack(const Stage& stage) {
    const std::vector<Slot>& sequence = stage.sequence();
    m_origin = sequence.empty() ? Vec3(0) : stage[sequence[sequence.size() / 2]].origin;
    std::vector<glm::vec4> spheres(stage.slotCount());
    std::vector<Tag> tags(stage.slotCount());
    std::vector<KeyedValue> entries, spare;
    std::vector<Slot> loose;
    entries.reserve(sequence.size());
    for (const Slot slot : sequence) {
        const Item& item = stage[slot];
        if (!item.visible)
            continue;
        spheres[slot] = sphereOf(stage, item);
        tags[slot] = tagOf(item, slot);
        if (spheres[slot].w < largestPackedRadius)
            entries.push_back({0, slot});
        else
            loose.push_back(slot);
    }
    if (entries.size() > leafSize)
        sortAlongCurve(entries, spare, spheres, 2 * leafSize);

    m_packedCount = entries.size();
    m_mostEntries = m_packedCount + m_packedCount / 32 + 2 * loose.size() + 256;
    m_spheres.clear();
    m_tags.clear();
    m_spheres.reserve(m_mostEntries);
    m_tags.reserve(m_mostEntries);
    m_entryOf.assign(stage.slotCount(), absent);
    for (const KeyedValue entry : entries)
        append(spheres[entry.value], tags[entry.value]);
    for (const Slot slot : loose)
        append(spheres[slot], tags[slot]);
    buildBoxes();
}

void SpatialIndex::buildBoxes() {
    m_levels.clear();
    if (m_packedCount == 0)
        return;
    const auto extend = [](Box& box, const Box& by) {
        box = {glm::min(box.min, by.min), glm::max(box.max, by.max), box.layers | by.layers};
    };
    std::vector<Box>& leaves = m_levels.emplace_back((m_packedCount + leafSize - 1) / leafSize);
    for (size_t entry = 0; entry < m_packedCount; ++entry) {
        const glm::vec4& sphere = m_spheres[entry];
        extend(leaves[entry / leafSize],
               {glm::vec3(sphere) - sphere.w, glm::vec3(sphere) + sphere.w, 1U << m_tags[entry].layer});
    }
    while (m_levels.back().size() > 1) {
        std::vector<Box> parents((m_levels.back().size() + branching - 1) / branching);
        for (size_t child = 0; child < m_levels.back().size(); ++child)
            extend(parents[child / branching], m_levels.back()[child]);
        m_levels.push_back(std::move(parents));
    }
}

void SpatialIndex::update(const Stage& stage, Slot slot) {
    const Item& item = stage[slot];
    if (!item.isShown()) {
        remove(slot);
        return;
    }
    const glm::vec4 sphere = sphereOf(stage, item);
    const uint32_t entry = m_entryOf[slot];
    const auto holds = [&](const Box& box) {
        return (box.layers & layerBit(item.layer)) != 0 &&
               glm::all(glm::lessThanEqual(box.min, glm::vec3(sphere) - sphere.w)) &&
               glm::all(glm::lessThanEqual(glm::vec3(sphere) + sphere.w, box.max));
    };
    if (entry != absent && (entry >= m_packedCount || holds(m_levels.front()[entry / leafSize]))) {
        m_spheres[entry] = sphere;
        m_tags[entry] = tagOf(item, slot);
    } else {
        remove(slot);
        append(sphere, tagOf(item, slot));
    }
}

void SpatialIndex::remove(Slot slot) {
    const uint32_t entry = std::exchange(m_entryOf[slot], absent);
    if (entry == absent)
        return;
    if (entry < m_packedCount) {
        m_tags[entry] = {};
        return;
    }
    if (entry + 1 < m_tags.size()) {
        m_spheres[entry] = m_spheres.back();
        m_tags[entry] = m_tags.back();
        m_entryOf[m_tags[entry].slot] = entry;
    }
    m_spheres.pop_back();
    m_tags.pop_back();
}

void SpatialIndex::append(const glm::vec4& sphere, Tag tag) {
    m_entryOf[tag.slot] = static_cast<uint32_t>(m_tags.size());
    m_spheres.push_back(sphere);
    m_tags.push_back(tag);
}

} // namespace standee
