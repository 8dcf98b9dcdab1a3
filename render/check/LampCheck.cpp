#include "render/check/LampCheck.h"

#include "core/edit/SceneConventions.h"
#include "render/check/ExplainLight.h"
#include "render/check/Wording.h"

#include <algorithm>

namespace standee {

void LampCheck::examine(const Plan& plan, double orbit) {
    if (m_stage.lamps().size() <= fullLampCount || !drawsAnythingLit(m_stage, plan))
        return;
    const Lighting lighting = lightingOf(m_stage, plan.view);
    if (lighting.lampsInView <= fullLampCount || lighting.lampsInView <= m_crowds[plan.camera].lampsInView)
        return;
    Crowd crowd{lighting.lampsInView, orbit};
    for (size_t rank = fullLampCount; rank < lighting.lamps.size(); ++rank)
        crowd.dimmed.push_back(lighting.lamps[rank].slot);
    m_crowds[plan.camera] = std::move(crowd);
}

Finding LampCheck::findingAbout(FindingKind kind, const std::vector<Slot>& lamps) const {
    Finding finding{.kind = kind, .intended = true};
    for (const Slot slot : lamps) {
        const Node& node = m_stage.scene()[ownerOf(m_stage.scene(), slot)];
        if (std::ranges::find(finding.nodes, node.id) == finding.nodes.end())
            finding.nodes.push_back(node.id);
        finding.intended = finding.intended && intendedFindings(node).contains(std::string(keyOf(kind)));
    }
    return finding;
}

std::optional<Finding> LampCheck::findNothingLit() const {
    const Lighting lighting = lightingOf(m_stage);
    const auto takesLight = [&](Slot slot) {
        return m_stage[slot].visible && isLit(m_stage, slot, lighting.litLayers);
    };
    if (lighting.lamps.empty() || std::ranges::any_of(m_stage.sequence(), takesLight))
        return std::nullopt;
    std::vector<Slot> lamps;
    lamps.reserve(lighting.lamps.size());
    for (const PlacedLamp& lamp : lighting.lamps)
        lamps.push_back(lamp.slot);
    std::ranges::sort(lamps);
    Finding finding = findingAbout(FindingKind::NothingLit, lamps);

    const SceneTree& scene = m_stage.scene();
    const LayerId world = worldLayer(scene), ground = groundLayer(scene).value_or(world);
    for (const LayerId layer : ground == world ? std::vector{world} : std::vector{world, ground})
        if ((lighting.litLayers & layerBit(layer)) == 0)
            finding.fixes.push_back({FixKind::LightLayer, finding.nodes.front(), static_cast<double>(layer)});
    Text advice = finding.fixes.empty() ? Text::tr("Turn Unlit off on what it should light")
                                        : describeFix(finding.fixes.front(), scene);
    if (finding.fixes.size() > 1)
        advice = Text::tr("%1, and %2 too").arg(advice).arg(scene.header().layer(ground)->name);
    const Text complaint =
        lamps.size() == 1
            ? Text::tr("The lamp %1 lights nothing, because no sprite, model or terrain is lit")
            : Text::tr("%1 and the other lamps light nothing, because no sprite, model or terrain is lit");
    finding.message = Text::tr("%1. %2.").arg(complaint.arg(nameOf(m_stage, lamps.front()))).arg(advice);
    return finding;
}

std::vector<Finding> LampCheck::findings() const {
    std::vector<Finding> findings;
    if (std::optional<Finding> nothingLit = findNothingLit())
        findings.push_back(std::move(*nothingLit));
    for (const auto& entry : m_crowds) {
        const Crowd& crowd = entry.second;
        Finding& finding = findings.emplace_back(findingAbout(FindingKind::TooManyLamps, crowd.dimmed));
        finding.orbit = std::round(crowd.orbit * 10) / 10 + 0.;
        finding.message =
            Text::tr("%1 has %2 lamps in view and draws only %3 at full strength, so the least important, "
                     "such as %4, fade out. Remove some, or shorten their range or the camera's far plane.")
                .arg(nameOf(m_stage, entry.first))
                .arg(crowd.lampsInView)
                .arg(fullLampCount)
                .arg(nameOf(m_stage, crowd.dimmed.front()));
    }
    return findings;
}

} // namespace standee
