#include "render/check/FixTrial.h"
#include "render/check/Sweep.h"
#include "render/check/Wording.h"

#include <unordered_set>

namespace standee {
namespace {

/// When there are more occurrences than this, of one kind and with one kind of fix, they are reported as one finding.
constexpr size_t maxListedSingly = 4;

bool isIntended(const Stage& stage, const Occurrence& occurrence) {
    return std::ranges::all_of(std::array{occurrence.first, occurrence.second}, [&](Slot slot) {
        if (slot == noSlot)
            return true;
        const Node& node = stage.scene()[ownerOf(stage.scene(), slot)];
        return !node.details->intended.empty() && intendedFindings(node).contains(std::string(keyOf(occurrence.kind)));
    });
}

/// What a terrain or a path generates cannot be edited. A fix for it goes to that node where it has the same effect
/// there, and is otherwise dropped.
QuickFix editableFix(const SceneTree& scene, const Occurrence& occurrence) {
    QuickFix fix = occurrence.fix;
    const Slot slot = scene.slotOf(fix.node), owner = ownerOf(scene, slot);
    if (owner == slot)
        return fix;
    fix.node = scene[owner].id;
    // A text's glyphs stand at its origin, and take its order and its facing, but it has no blend.
    if (scene[owner].as<TextBlock>())
        return fix.kind == FixKind::MakeCutout || fix.kind == FixKind::MakeBlended ? QuickFix{} : fix;
    const bool turnsOrSorts = fix.kind == FixKind::FaceUpright || fix.kind == FixKind::FaceScreen ||
                              (fix.kind == FixKind::SetOrder && scene[slot].order == scene[owner].order);
    const bool leavesPlane = fix.kind == FixKind::Move && occurrence.kind == FindingKind::ZFight;
    const bool isAgainstItself =
        occurrence.second != noSlot && ownerOf(scene, occurrence.first) == ownerOf(scene, occurrence.second);
    return !isAgainstItself && (leavesPlane || (turnsOrSorts && scene.makerOf(slot) == owner)) ? fix : QuickFix{};
}

/// An unseen terrain is so as a whole, and has no cell to name.
Origin originIn(const Stage& stage, const Occurrence& occurrence, Slot slot) {
    return slot == noSlot || occurrence.kind == FindingKind::Unseen ? Origin{}
                                                                    : originOf(stage, slot, occurrence.point);
}

Text nameIn(const Stage& stage, const Occurrence& occurrence, Slot slot) {
    const Origin origin = originIn(stage, occurrence, slot);
    const Text name =
        nameApartFrom(stage, slot, slot == occurrence.first ? occurrence.second : occurrence.first, origin);
    return origin.path != 0 && !isPieceOfSurface(stage.scene(), slot) ? Text::tr("%1 (one of its copies)").arg(name)
                                                                      : name;
}

Text describe(const Stage& stage, const Occurrence& occurrence) {
    const Text first = nameIn(stage, occurrence, occurrence.first);
    const Text second = occurrence.second == noSlot ? Text() : nameIn(stage, occurrence, occurrence.second);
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
        if (occurrence.second != noSlot)
            return Text::tr("%1 lies in the plane of %2, which is drawn over all of it").arg(first).arg(second);
        break;
    // The sweep finds none of these as an occurrence.
    case FindingKind::Unreachable:
    case FindingKind::LeavesMap:
    case FindingKind::TooManyLamps:
    case FindingKind::NothingLit:
        break;
    }
    return Text::tr("%1 is on the layer %2, which is in no camera's mask")
        .arg(first)
        .arg(layerOf(stage, occurrence.first).name);
}

/// Advice for a finding that has no quick fix.
Text adviceFor(FindingKind kind) {
    const std::array advice{Text::tr("Move them apart, put them in one sort group, or narrow the scene's orbit"),
                            Text::tr("Move them apart"), Text::tr("Turn it to the camera, or narrow the scene's orbit"),
                            Text::tr("Move one of them off the plane"), Text::tr("Add a camera, or make one visible")};
    return advice.at(static_cast<size_t>(kind));
}

Text describeFixOf(const Stage& stage, const Occurrence& occurrence) {
    const SceneTree& scene = stage.scene();
    const Slot fixed = scene.slotOf(occurrence.fix.node);
    const Slot other = ownerOf(scene, occurrence.first) == fixed ? occurrence.second : occurrence.first;
    return describeFix(occurrence.fix, scene, nameApartFrom(stage, fixed, other));
}

/// `occurrences` are alike, and the worst is first.
Finding findingOf(const Stage& stage, std::span<const Occurrence> occurrences, bool intended,
                  const Occurrences::FixCheck& helps) {
    const Occurrence& worst = occurrences.front();
    Finding finding{.kind = worst.kind, .orbit = std::round(worst.orbit * 10) / 10 + 0., .intended = intended};
    // In a crowd, moving one sprite away from another would only move it into a third, so that fix is not offered.
    const bool fixesApply =
        worst.fix && (occurrences.size() == 1 || worst.kind != FindingKind::SortPop || worst.fix.kind != FixKind::Move);
    std::unordered_set<Slot> listed;
    std::unordered_set<NodeId> fixed;
    for (const Occurrence& occurrence : occurrences) {
        finding.pixels += occurrence.pixels;
        for (const Slot slot : {occurrence.first, occurrence.second})
            if (slot != noSlot && listed.insert(ownerOf(stage.scene(), slot)).second)
                finding.nodes.push_back(stage.scene()[ownerOf(stage.scene(), slot)].id);
        if (fixesApply && fixed.insert(occurrence.fix.node).second)
            finding.fixes.push_back(occurrence.fix);
    }
    for (const Slot slot : {worst.first, worst.second})
        if (const Origin origin = originIn(stage, worst, slot); origin.spot)
            finding.cells.push_back(origin);
    Text complaint = describe(stage, worst);
    if (occurrences.size() > 1)
        complaint = Text::tr("%1; it is the worst of %2 such cases").arg(complaint).arg(occurrences.size());
    const bool isWithheld = worst.spoilsArt || (fixesApply && !helps(finding));
    if (isWithheld)
        finding.fixes.clear();
    Text advice = isWithheld   ? Text::tr("No quick fix makes this better; if it is meant, mark it as intended")
                  : fixesApply ? describeFixOf(stage, worst)
                               : adviceFor(worst.kind);
    if (finding.fixes.size() > 1)
        advice = Text::tr("%1, and fix the others likewise").arg(advice);
    finding.message = Text::tr("%1. %2.").arg(complaint).arg(advice);
    return finding;
}

} // namespace

std::string_view keyOf(FindingKind kind) {
    constexpr std::array keys{"sort-pop",    "clipped",    "edge-on",        "z-fight",    "unseen",
                              "unreachable", "leaves-map", "too-many-lamps", "nothing-lit"};
    return keys.at(static_cast<size_t>(kind));
}

std::vector<Finding> Occurrences::findings(const Stage& stage, const FixCheck& helps) const {
    std::map<std::tuple<bool, FindingKind, FixKind, LayerId, bool>, std::vector<Occurrence>> alike;
    for (const auto& [key, worst] : m_worst) {
        Occurrence occurrence = worst;
        occurrence.spoilsArt = spoilsArt(stage, worst);
        occurrence.fix = occurrence.spoilsArt ? QuickFix{} : editableFix(m_scene, worst);
        // Two solids that pass through each other are in one plane for a moment, which is not a second fault.
        if (occurrence.kind == FindingKind::ZFight && (m_worst.contains({FindingKind::SortPop, key.second}) ||
                                                       m_worst.contains({FindingKind::Clipped, key.second})))
            continue;
        const bool wantsRoom = occurrence.kind == FindingKind::SortPop && !occurrence.fix;
        alike[{isIntended(stage, occurrence), occurrence.kind, wantsRoom ? FixKind::Move : occurrence.fix.kind,
               occurrence.kind == FindingKind::Unseen ? stage[occurrence.first].layer : 0, occurrence.spoilsArt}]
            .push_back(occurrence);
    }
    std::vector<Finding> findings;
    for (auto& [likeness, occurrences] : alike) {
        std::ranges::stable_sort(occurrences, std::greater{}, &Occurrence::pixels);
        const size_t each = occurrences.size() > maxListedSingly ? occurrences.size() : 1;
        for (size_t first = 0; first < occurrences.size(); first += each)
            findings.push_back(
                findingOf(stage, std::span(occurrences).subspan(first, each), std::get<0>(likeness), helps));
    }
    std::ranges::stable_sort(findings, {}, [](const Finding& each) { return std::pair(each.intended, -each.pixels); });
    return findings;
}

} // namespace standee
