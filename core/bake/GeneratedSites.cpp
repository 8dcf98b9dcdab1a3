// The part of GeneratedNodes that follows where makers stand.

#include "core/bake/GeneratedNodes.h"

#include <cmath>
#include <utility>

namespace standee {
namespace {

/// Nested scales can overflow, and a placement that is not a number would never equal the one before it.
Placement finiteOrDefault(const Placement& placement) {
    const double sum =
        glm::length(placement.origin) + glm::length(placement.pose.basis * Vec3(1)) + glm::length(placement.pose.scale);
    return std::isfinite(sum) ? placement : Placement();
}

} // namespace

// A maker's expansion may add or move further makers, as a row of prefabs with fences does, so this goes round until
// nothing is left to do. Nesting is finite, so it ends.
void GeneratedNodes::settleSites(const Scene& scene, const Expanders& expanders) {
    if (m_sited.empty())
        m_grounds.reset();
    for (bool isSettled = m_sited.empty(); !isSettled;) {
        isSettled = true;
        findGrounds(scene);
        for (auto sited = m_sited.begin(); sited != m_sited.end();) {
            const Index record = sited->first;
            const Maker maker = sited->second.maker;
            const Node& node = nodeOf(scene, maker);
            Expander& expander = *expanderOf(expanders, node);
            const Site site{placementOf(scene, maker.source, maker.entry), node.order, node.sortOffset,
                            expander.dependence() == Dependence::SiteAndGround ? m_grounds : nullptr};
            if (sited->second.site != site) {
                sited->second.site = site;
                generate({scene, expanders, std::exchange(sited->second.force, false)}, maker, expander, site, record);
                isSettled = false;
            }
            sited = m_sited.upper_bound(record);
        }
    }
}

const Node& GeneratedNodes::nodeOf(const Scene& scene, const Maker& maker) const {
    return maker.entry == none ? scene[maker.source] : m_entries[maker.entry].node;
}

Placement GeneratedNodes::placementOf(const Scene& scene, Slot source, Index entry) const {
    if (entry == none)
        return finiteOrDefault(standee::placementOf(scene, source));
    const Index parent = m_entries[entry].parent;
    return finiteOrDefault(placeChild(placementOf(scene, source, parent),
                                      parent == none ? scene[source] : m_entries[parent].node, m_entries[entry].node,
                                      scene.header().resolution));
}

// A terrain that a path has set out is no ground, since the path would then depend on itself.
void GeneratedNodes::findGrounds(const Scene& scene) {
    std::map<NodeId, Ground> byId;
    for (const auto& sited : m_sited) {
        const Maker& maker = sited.second.maker;
        bool isGround = nodeOf(scene, maker).as<Terrain>() != nullptr;
        for (Index above = maker.entry; isGround && above != none;) {
            above = m_entries[above].maker;
            isGround = !nodeOf(scene, {maker.source, above}).as<Path>();
        }
        if (isGround)
            byId.emplace(maker.id, Ground{nodeOf(scene, maker).payload, placementOf(scene, maker.source, maker.entry)});
    }
    std::vector<Ground> grounds;
    grounds.reserve(byId.size());
    for (const auto& entry : byId)
        grounds.push_back(entry.second);
    if (!m_grounds || *m_grounds != grounds)
        m_grounds = std::make_shared<const std::vector<Ground>>(std::move(grounds));
}

} // namespace standee
