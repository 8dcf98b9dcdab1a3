#include "render/check/Flaw.h"
#include "render/check/Wording.h"

#include <iterator>
#include <set>
#include <sstream>
#include <unordered_set>

namespace standee {
namespace {

/// More flaws than this, of one kind and with one remedy, are one finding.
constexpr size_t maxListedSingly = 4;

std::set<std::string> intendedKinds(const Node& node) {
    std::istringstream words(node.details->intended);
    return {std::istream_iterator<std::string>(words), {}};
}

bool isIntended(const Stage& stage, const Occurrence& occurrence) {
    return std::ranges::all_of(std::array{occurrence.first, occurrence.second}, [&](Slot slot) {
        return slot == noSlot || (!stage.scene()[slot].details->intended.empty() &&
                                  intendedKinds(stage.scene()[slot]).contains(std::string(keyOf(occurrence.kind))));
    });
}

Text describe(const Stage& stage, const Occurrence& occurrence) {
    const Text first = nameOf(stage, occurrence.first);
    const Text second = occurrence.second == noSlot ? Text() : nameOf(stage, occurrence.second);
    const auto pixels = std::llround(occurrence.pixels);
    switch (occurrence.kind) {
    case FindingKind::SortPop:
        return Text::tr("%1 and %2 swap order while they overlap by %3 pixels").arg(first).arg(second).arg(pixels);
    case FindingKind::Clipped:
        return Text::tr("%1 cuts into %2, and loses %3 pixels in it").arg(first).arg(second).arg(pixels);
    case FindingKind::EdgeOn:
        return Text::tr("%1 is seen edge-on, and shrinks to a sliver").arg(first);
    case FindingKind::ZFight:
        return Text::tr("%1 and %2 overlap in one plane, so %3 pixels may flicker").arg(first).arg(second).arg(pixels);
    case FindingKind::Unseen:
        break;
    }
    return Text::tr("%1 is on the layer %2, which is in no camera's mask")
        .arg(first)
        .arg(layerOf(stage, occurrence.first).name);
}

/// For where there is no one edit to offer.
Text adviceFor(FindingKind kind) {
    const std::array advice{Text::tr("Move them apart, put them in one sort group, or narrow the scene's orbit"),
                            Text::tr("Move them apart"), Text::tr("Turn it to the camera, or narrow the scene's orbit"),
                            Text::tr("Move one of them off the plane"), Text::tr("Add a camera, or make one visible")};
    return advice.at(static_cast<size_t>(kind));
}

/// `flaws` are alike, and the worst is first.
Finding findingOf(const Stage& stage, std::span<const Occurrence> occurrences, bool intended) {
    const Occurrence& worst = occurrences.front();
    Finding finding{.kind = worst.kind, .orbit = std::round(worst.orbit * 10) / 10 + 0., .intended = intended};
    // Moving one of a crowd out of another's way moves it into a third's.
    const bool fixesApply =
        worst.fix && (occurrences.size() == 1 || worst.kind != FindingKind::SortPop || worst.fix.kind != FixKind::Move);
    std::unordered_set<Slot> listed{noSlot};
    std::unordered_set<NodeId> fixed;
    for (const Occurrence& occurrence : occurrences) {
        finding.pixels += occurrence.pixels;
        for (const Slot slot : {occurrence.first, occurrence.second})
            if (listed.insert(slot).second)
                finding.nodes.push_back(stage.scene()[slot].id);
        if (fixesApply && fixed.insert(occurrence.fix.node).second)
            finding.fixes.push_back(occurrence.fix);
    }
    Text complaint = describe(stage, worst);
    if (occurrences.size() > 1)
        complaint = Text::tr("%1; it is the worst of %2 such cases").arg(complaint).arg(occurrences.size());
    Text advice = fixesApply ? describeFix(worst.fix, stage.scene()) : adviceFor(worst.kind);
    if (finding.fixes.size() > 1)
        advice = Text::tr("%1, and mend the others likewise").arg(advice);
    finding.message = Text::tr("%1. %2.").arg(complaint).arg(advice);
    return finding;
}

} // namespace

std::string_view keyOf(FindingKind kind) {
    constexpr std::array keys{"sort-pop", "clipped", "edge-on", "z-fight", "unseen"};
    return keys.at(static_cast<size_t>(kind));
}

std::vector<Finding> Occurrences::findings(const Stage& stage) const {
    std::map<std::tuple<bool, FindingKind, FixKind, LayerId>, std::vector<Occurrence>> alike;
    for (const auto& [key, occurrence] : m_worst) {
        // Two solids that pass through each other are in one plane for a moment, which is not a second fault.
        if (occurrence.kind == FindingKind::ZFight && (m_worst.contains({FindingKind::SortPop, key.second}) ||
                                                       m_worst.contains({FindingKind::Clipped, key.second})))
            continue;
        const bool wantsRoom = occurrence.kind == FindingKind::SortPop && !occurrence.fix;
        alike[{isIntended(stage, occurrence), occurrence.kind, wantsRoom ? FixKind::Move : occurrence.fix.kind,
               occurrence.kind == FindingKind::Unseen ? stage[occurrence.first].layer : 0}]
            .push_back(occurrence);
    }
    std::vector<Finding> findings;
    for (auto& [likeness, occurrences] : alike) {
        std::ranges::stable_sort(occurrences, std::greater{}, &Occurrence::pixels);
        const size_t each = occurrences.size() > maxListedSingly ? occurrences.size() : 1;
        for (size_t first = 0; first < occurrences.size(); first += each)
            findings.push_back(findingOf(stage, std::span(occurrences).subspan(first, each), std::get<bool>(likeness)));
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& each) { return std::pair(each.intended, -each.pixels); });
    return findings;
}

void setIntended(Transaction& transaction, const Finding& finding, bool intended) {
    const std::string key(keyOf(finding.kind));
    for (const NodeId id : finding.nodes) {
        if (!transaction.scene().find(id))
            continue;
        transaction.update(id, [&](Node& node) {
            std::set<std::string> kinds = intendedKinds(node);
            kinds.erase(key);
            if (intended)
                kinds.insert(key);
            std::string& words = node.details.edit().intended = {};
            for (const std::string& kind : kinds)
                words += words.empty() ? kind : ' ' + kind;
        });
    }
}

} // namespace standee
