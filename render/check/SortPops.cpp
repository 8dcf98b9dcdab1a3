// Two sprites that swap order between two shots pop only if they overlap at the very angle of the swap. So each swap is
// narrowed down by halving, for all pairs at once, and is measured there.

#include "render/check/Flaw.h"

namespace standee {
namespace {

/// In degrees.
constexpr double angleTolerance = 0.25;
constexpr double pointsInOverlap = 200;

/// What decides the order of two sprites that may swap.
struct SortState {
    /// Higher is in front.
    std::pair<int64_t, uint32_t> sorted;
    /// For a billboard, the normal of the plane that gives its depth, toward the camera.
    Vec3 normal{0};
    Vec3 origin{0};
};

struct Candidate {
    Slot slot = noSlot;
    Pass pass = Pass::Sorted;
    bool hidden = true;
    /// Around its places in both shots.
    ScreenBox swept;
    std::array<SortState, 2> ends;
};

struct Swap {
    /// At the earlier angle.
    const Candidate* front;
    const Candidate* behind;
};

bool goesByDepth(const Candidate& one, const Candidate& other) {
    return one.pass == Pass::Solid || other.pass == Pass::Solid;
}

bool isInFront(const SortState& one, const SortState& other, bool byDepth) {
    const double ahead = byDepth ? glm::dot(one.origin - other.origin, one.normal) : 0;
    return std::abs(ahead) > 1e-9 ? ahead > 0 : one.sorted > other.sorted;
}

bool liesFlat(const Stage& stage, Slot slot) {
    return !stage[slot].drawable.sprite->isBillboard() && std::abs(stage.poseOf(stage[slot]).rotation[2].y) > 0.95;
}

QuickFix fixFor(const Stage& stage, const Plan& plan, const Candidate& one, const Candidate& other) {
    const Scene& scene = stage.scene();
    Slot small = one.slot, large = other.slot;
    if (stage[small].radius > stage[large].radius)
        std::swap(small, large);
    for (const auto& [part, whole] : {SlotPair(small, large), SlotPair(large, small)}) {
        if (scene.isWithin(part, whole) && !stage[whole].isSortGroup && stage[part].layer == stage[whole].layer)
            return {FixKind::MakeSortGroup, scene[whole].id};
        if (const Slot root = stage[whole].sortRoot; liesFlat(stage, whole) && !liesFlat(stage, part))
            return {FixKind::SetOrder, scene[root].id, stage[root].order - 1.};
    }
    if (const Slot root = stage[large].sortRoot; liesFlat(stage, large)) {
        const Slot lower = stage[small].origin.y < stage[large].origin.y ? stage[small].sortRoot : root;
        return {FixKind::SetOrder, scene[lower].id, stage[lower].order - 1.};
    }
    const auto canBeSolid = [&](Slot slot) {
        const SortMode mode = scene.header().layer(stage[slot].layer)->sort;
        return !stage[slot].drawable.sprite->isBillboard() && one.pass == Pass::Sorted &&
               !stage[stage[slot].sortRoot].isSortGroup && mode != SortMode::Y;
    };
    if (canBeSolid(large) || canBeSolid(small))
        return {FixKind::MakeCutout, scene[canBeSolid(large) ? large : small].id};
    const Vec3 apart = (stage[small].origin - stage[large].origin) * Vec3(1, 0, 1);
    const double wanted = extentOf(stage, small, plan).aside + extentOf(stage, large, plan).aside;
    const double distance = glm::length(apart);
    const Slot candidate = stage[small].sortRoot;
    if (!stage[small].drawable.sprite->isBillboard() || !stage[large].drawable.sprite->isBillboard() ||
        distance < 1e-6 || distance >= wanted || scene.isWithin(large, candidate))
        return {};
    return {FixKind::Move, scene[candidate].id, 0, roundedUpStep(apart * (wanted / distance - 1))};
}

class PopSearch {
public:
    PopSearch(const Stage& stage, const SetOrbit& setOrbit, const SweepFrame& before, const SweepFrame& after,
              Occurrences& occurrences)
        : m_stage(stage), m_setOrbit(setOrbit), m_frames{&before, &after}, m_occurrences(occurrences),
          m_places(stage.scene().slotCount()) {
        for (uint32_t place = 0; const Slot slot : stage.sequence())
            m_places[slot] = place++;
    }

    void run() {
        findCandidates();
        std::vector<Swap> swaps = findSwaps();
        bisect(swaps, m_frames[0]->orbit, m_frames[1]->orbit);
    }

private:
    Plan planAt(double orbit) const {
        m_setOrbit(orbit);
        return {.view = viewOf(m_stage, m_frames[0]->plan().camera)};
    }

    SortState sortStateOf(Slot slot, const View& view) const {
        const Item& item = m_stage[slot];
        const Vec3 direction = sortDirection(m_stage.scene().header().layer(item.layer)->sort, view);
        SortState state{{-sortDistance(m_stage, m_stage[item.sortRoot], direction, view, 0), m_places[slot]}};
        if (const Sprite& sprite = *item.drawable.sprite; sprite.isBillboard()) {
            const QuadAxes axes =
                quadAxes(sprite.facing, sprite.tilt, item.origin, m_stage.poseOf(item).rotation, view);
            state.normal = depthNormalOf(m_stage, item, view).value_or(glm::cross(axes.right, axes.up));
            state.origin = item.origin;
        }
        return state;
    }

    void findCandidates() {
        for (const SweepFrame* frame : m_frames)
            for (const Draw draw : frame->plan().draws)
                if (m_stage[draw.slot].drawable.sprite &&
                    (frame == m_frames[0] || m_frames[0]->drawIndexOf(draw.slot) == VisibilityBuffer::none))
                    m_candidates.push_back({draw.slot, draw.pass});
        for (size_t end = 0; end < 2; ++end) {
            const SweepFrame& frame = *m_frames.at(end);
            const View view = planAt(frame.orbit).view;
            for (Candidate& candidate : m_candidates) {
                const VisibilityBuffer::DrawIndex drawIndex = frame.drawIndexOf(candidate.slot);
                const ScreenBox box = screenBoxOf(m_stage, candidate.slot, view, 0);
                if (box.area() < minNoticeablePixels)
                    continue;
                candidate.hidden =
                    candidate.hidden && (drawIndex == VisibilityBuffer::none || frame.buffer.isHidden(drawIndex));
                candidate.swept = candidate.swept.joined(box);
            }
        }
        std::erase_if(m_candidates, [](const Candidate& candidate) { return candidate.swept.empty(); });
        std::ranges::sort(m_candidates, {}, [](const Candidate& candidate) { return candidate.swept.min.x; });
        for (size_t end = 0; end < 2; ++end) {
            const View view = planAt(m_frames.at(end)->orbit).view;
            for (Candidate& candidate : m_candidates)
                candidate.ends.at(end) = sortStateOf(candidate.slot, view);
        }
    }

    /// Whether nothing but their distances keeps the two in order. Where one is solid the depth test takes them pixel
    /// by pixel, so they pop only as parallel planes.
    bool maySwap(const Candidate& one, const Candidate& other) const {
        if (goesByDepth(one, other))
            return one.pass != Pass::Top && other.pass != Pass::Top &&
                   glm::dot(one.ends[0].normal, other.ends[0].normal) > 1 - 1e-9;
        const Item &first = m_stage[one.slot], &second = m_stage[other.slot];
        return one.pass == other.pass && first.layer == second.layer &&
               m_stage[first.sortRoot].order == m_stage[second.sortRoot].order &&
               (first.drawable.sprite->blend != Blend::Add || second.drawable.sprite->blend != Blend::Add);
    }

    /// The screen is cut into bands, and each band is swept from the left.
    std::vector<Swap> findSwaps() const {
        double heights = 0;
        for (const Candidate& candidate : m_candidates)
            heights += candidate.swept.max.y - candidate.swept.min.y;
        const double bandHeight = std::max(heights / static_cast<double>(m_candidates.size() + 1), 8.);
        const auto bandOf = [bandHeight](double y) { return static_cast<int>(std::floor(y / bandHeight)); };
        std::map<int, std::vector<const Candidate*>> bands;
        for (const Candidate& candidate : m_candidates)
            for (int band = bandOf(candidate.swept.min.y); band <= bandOf(candidate.swept.max.y); ++band)
                bands[band].push_back(&candidate);

        std::vector<Swap> swaps;
        const auto consider = [&](const Candidate& one, const Candidate& other, int band) {
            const bool byDepth = goesByDepth(one, other), leads = isInFront(one.ends[0], other.ends[0], byDepth);
            if (leads == isInFront(one.ends[1], other.ends[1], byDepth))
                return;
            const ScreenBox shared = one.swept.within(other.swept);
            if (shared.area() >= minNoticeablePixels && bandOf(shared.min.y) == band && maySwap(one, other))
                swaps.push_back(leads ? Swap{&one, &other} : Swap{&other, &one});
        };
        for (const auto& [band, candidates] : bands) {
            // Two that are both hidden cannot be seen to pop, and in a thicket nearly all are.
            std::vector<const Candidate*> shown;
            std::ranges::copy_if(candidates, std::back_inserter(shown),
                                 [](const Candidate* each) { return !each->hidden; });
            for (const Candidate* one : candidates) {
                const std::vector<const Candidate*>& partners = one->hidden ? shown : candidates;
                for (auto other = std::ranges::upper_bound(partners, one);
                     other != partners.end() && (*other)->swept.min.x < one->swept.max.x; ++other)
                    consider(*one, **other, band);
            }
        }
        return swaps;
    }

    void bisect(std::span<Swap> swaps, double from, double to) {
        if (swaps.empty())
            return;
        const double middle = (from + to) / 2;
        const Plan plan = planAt(middle);
        if (std::abs(to - from) <= angleTolerance) {
            for (const Swap& swap : swaps)
                if (const double pixels = pixelsChanged(swap, plan.view); pixels >= minNoticeablePixels)
                    m_occurrences.add({FindingKind::SortPop, swap.front->slot, swap.behind->slot, middle, pixels,
                                       fixFor(m_stage, plan, *swap.front, *swap.behind)});
            return;
        }
        const auto later = std::ranges::partition(swaps, [&](const Swap& swap) {
            return !isInFront(sortStateOf(swap.front->slot, plan.view), sortStateOf(swap.behind->slot, plan.view),
                              goesByDepth(*swap.front, *swap.behind));
        });
        bisect({swaps.begin(), later.begin()}, from, middle);
        bisect(later, middle, to);
    }

    /// Whether something else hides a point of the world in a shot.
    static bool isHiddenIn(const SweepFrame& frame, const Swap& swap, const Vec3& point) {
        const View& view = frame.plan().view;
        const VisibilityBuffer::DrawIndex one = frame.drawIndexOf(swap.front->slot),
                                          other = frame.drawIndexOf(swap.behind->slot);
        const auto nearest = frame.buffer.grid().nearest(view.project(point));
        if (!nearest || std::max(one, other) == VisibilityBuffer::none)
            return false;
        const VisibilityBuffer::DrawIndex occluder =
            frame.buffer.occluderOf(*nearest, std::max(one, other), view.depthOf(point));
        if (occluder == VisibilityBuffer::none || occluder == one || occluder == other)
            return false;
        // The point is not exactly on the lattice, so a solid that it lies on may seem to be before it.
        return occluder != frame.buffer[*nearest].solid ||
               view.depthOf(point) - frame.buffer[*nearest].depth > view.pixelSizeAt(view.depthOf(point)) * 12;
    }

    double pixelsChanged(const Swap& swap, const View& view) const {
        const Item &one = m_stage[swap.front->slot], &other = m_stage[swap.behind->slot];
        const Quad first = quadOf(m_stage, one, view, 0), second = quadOf(m_stage, other, view, 0);
        const ScreenBox shared =
            ScreenBox::around(first.corners(), view).within(ScreenBox::around(second.corners(), view));
        if (shared.area() < minNoticeablePixels)
            return 0;
        const ProjectedPlane firstPatch(first, view), secondPatch(second, view);
        const SampleGrid grid(shared, std::max(pointsInOverlap, shared.area() / 64));
        double pixels = 0;
        grid.forEachIn(shared, [&](size_t, const Vec2& pixel) {
            const Vec3 here = firstPatch.at(pixel), there = secondPatch.at(pixel);
            if (!isBetweenPlanes(here.z, view) || !isBetweenPlanes(there.z, view))
                return;
            const double opacity = opacityAt(*one.drawable.sprite, *first.picture, here);
            if (opacity < minPickedOpacity ||
                opacity * opacityAt(*other.drawable.sprite, *second.picture, there) < minPickedOpacity)
                return;
            const Vec3 point = here.z > there.z ? first.at(here) : second.at(there);
            if (!isHiddenIn(*m_frames[0], swap, point) || !isHiddenIn(*m_frames[1], swap, point))
                pixels += grid.cellArea();
        });
        return pixels;
    }

    const Stage& m_stage;
    const SetOrbit& m_setOrbit;
    std::array<const SweepFrame*, 2> m_frames;
    Occurrences& m_occurrences;
    /// Each slot's place in the sequence that breaks ties.
    std::vector<uint32_t> m_places;
    /// From the left of the screen.
    std::vector<Candidate> m_candidates;
};

} // namespace

void findSortPops(const Stage& stage, const SetOrbit& setOrbit, const SweepFrame& before, const SweepFrame& after,
                  Occurrences& occurrences) {
    PopSearch(stage, setOrbit, before, after, occurrences).run();
}

} // namespace standee
