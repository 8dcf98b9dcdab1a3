// Two sprites that swap order between two shots pop only if they overlap at the very angle of the swap. So each swap is
// narrowed down by halving, for all pairs at once, and is measured there.

#include "render/check/Flaw.h"

namespace standee {
namespace {

/// In degrees.
constexpr double finestTurn = 0.25;
constexpr double pointsInOverlap = 200;

/// What decides the order of two sprites that may swap.
struct Standing {
    /// Higher is in front.
    std::pair<int64_t, uint32_t> sorted;
    /// For a billboard, the normal of the plane that gives its depth, toward the camera.
    Vec3 normal{0};
    Vec3 origin{0};
};

struct Mover {
    Slot slot = noSlot;
    Pass pass = Pass::Sorted;
    bool hidden = true;
    /// Around its places in both shots.
    ScreenBox swept;
    std::array<Standing, 2> ends;
};

struct Swap {
    /// At the earlier angle.
    const Mover* front;
    const Mover* behind;
};

bool goesByDepth(const Mover& one, const Mover& other) {
    return one.pass == Pass::Solid || other.pass == Pass::Solid;
}

bool isInFront(const Standing& one, const Standing& other, bool byDepth) {
    const double ahead = byDepth ? glm::dot(one.origin - other.origin, one.normal) : 0;
    return std::abs(ahead) > 1e-9 ? ahead > 0 : one.sorted > other.sorted;
}

bool liesFlat(const Stage& stage, Slot slot) {
    return !stage[slot].look.sprite->isBillboard() && std::abs(stage.poseOf(stage[slot]).turn[2].y) > 0.95;
}

Mend mendFor(const Stage& stage, const Plan& plan, const Mover& one, const Mover& other) {
    const Scene& scene = stage.scene();
    Slot small = one.slot, large = other.slot;
    if (stage[small].reach > stage[large].reach)
        std::swap(small, large);
    for (const auto& [part, whole] : {SlotPair(small, large), SlotPair(large, small)}) {
        if (scene.isWithin(part, whole) && !stage[whole].isSortGroup && stage[part].layer == stage[whole].layer)
            return {Remedy::MakeSortGroup, scene[whole].id};
        if (const Slot root = stage[whole].sortRoot; liesFlat(stage, whole) && !liesFlat(stage, part))
            return {Remedy::SetOrder, scene[root].id, stage[root].order - 1.};
    }
    if (const Slot root = stage[large].sortRoot; liesFlat(stage, large)) {
        const Slot lower = stage[small].origin.y < stage[large].origin.y ? stage[small].sortRoot : root;
        return {Remedy::SetOrder, scene[lower].id, stage[lower].order - 1.};
    }
    const auto canBeSolid = [&](Slot slot) {
        const SortMode mode = scene.header().layer(stage[slot].layer)->sort;
        return !stage[slot].look.sprite->isBillboard() && one.pass == Pass::Sorted &&
               !stage[stage[slot].sortRoot].isSortGroup && mode != SortMode::Y;
    };
    if (canBeSolid(large) || canBeSolid(small))
        return {Remedy::MakeCutout, scene[canBeSolid(large) ? large : small].id};
    const Vec3 apart = (stage[small].origin - stage[large].origin) * Vec3(1, 0, 1);
    const double wanted = extentOf(stage, small, plan).aside + extentOf(stage, large, plan).aside;
    const double distance = glm::length(apart);
    const Slot mover = stage[small].sortRoot;
    if (!stage[small].look.sprite->isBillboard() || !stage[large].look.sprite->isBillboard() || distance < 1e-6 ||
        distance >= wanted || scene.isWithin(large, mover))
        return {};
    return {Remedy::Move, scene[mover].id, 0, generousStep(apart * (wanted / distance - 1))};
}

class PopSearch {
public:
    PopSearch(const Stage& stage, const Turner& turnTo, const Shot& before, const Shot& after, Flaws& flaws)
        : m_stage(stage), m_turnTo(turnTo), m_shots{&before, &after}, m_flaws(flaws),
          m_places(stage.scene().slotCount()) {
        for (uint32_t place = 0; const Slot slot : stage.sequence())
            m_places[slot] = place++;
    }

    void run() {
        findMovers();
        std::vector<Swap> swaps = findSwaps();
        narrow(swaps, m_shots[0]->orbit, m_shots[1]->orbit);
    }

private:
    Plan planAt(double orbit) const {
        m_turnTo(orbit);
        return {.view = viewOf(m_stage, m_shots[0]->plan().camera)};
    }

    Standing standingOf(Slot slot, const View& view) const {
        const Item& item = m_stage[slot];
        const Vec3 direction = sortDirection(m_stage.scene().header().layer(item.layer)->sort, view);
        Standing standing{{-sortDistance(m_stage, m_stage[item.sortRoot], direction, view, 0), m_places[slot]}};
        if (const Sprite& sprite = *item.look.sprite; sprite.isBillboard()) {
            const QuadAxes axes = quadAxes(sprite.facing, sprite.tilt, item.origin, m_stage.poseOf(item).turn, view);
            standing.normal = depthNormalOf(m_stage, item, view).value_or(glm::cross(axes.right, axes.up));
            standing.origin = item.origin;
        }
        return standing;
    }

    void findMovers() {
        for (const Shot* shot : m_shots)
            for (const Draw draw : shot->plan().draws)
                if (m_stage[draw.slot].look.sprite &&
                    (shot == m_shots[0] || m_shots[0]->rankOf(draw.slot) == Coverage::none))
                    m_movers.push_back({draw.slot, draw.pass});
        for (size_t end = 0; end < 2; ++end) {
            const Shot& shot = *m_shots.at(end);
            const View view = planAt(shot.orbit).view;
            for (Mover& mover : m_movers) {
                const Coverage::Rank rank = shot.rankOf(mover.slot);
                const ScreenBox box = screenBoxOf(m_stage, mover.slot, view, 0);
                if (box.area() < leastPixelsNoticed)
                    continue;
                mover.hidden = mover.hidden && (rank == Coverage::none || shot.coverage.isHidden(rank));
                mover.swept = mover.swept.joined(box);
            }
        }
        std::erase_if(m_movers, [](const Mover& mover) { return mover.swept.empty(); });
        std::ranges::sort(m_movers, {}, [](const Mover& mover) { return mover.swept.min.x; });
        for (size_t end = 0; end < 2; ++end) {
            const View view = planAt(m_shots.at(end)->orbit).view;
            for (Mover& mover : m_movers)
                mover.ends.at(end) = standingOf(mover.slot, view);
        }
    }

    /// Whether nothing but their distances keeps the two in order. Where one is solid the depth test takes them pixel
    /// by pixel, so they pop only as parallel planes.
    bool maySwap(const Mover& one, const Mover& other) const {
        if (goesByDepth(one, other))
            return one.pass != Pass::Top && other.pass != Pass::Top &&
                   glm::dot(one.ends[0].normal, other.ends[0].normal) > 1 - 1e-9;
        const Item &first = m_stage[one.slot], &second = m_stage[other.slot];
        return one.pass == other.pass && first.layer == second.layer &&
               m_stage[first.sortRoot].order == m_stage[second.sortRoot].order &&
               (first.look.sprite->blend != Blend::Add || second.look.sprite->blend != Blend::Add);
    }

    /// The screen is cut into bands, and each band is swept from the left.
    std::vector<Swap> findSwaps() const {
        double heights = 0;
        for (const Mover& mover : m_movers)
            heights += mover.swept.max.y - mover.swept.min.y;
        const double bandHeight = std::max(heights / static_cast<double>(m_movers.size() + 1), 8.);
        const auto bandOf = [bandHeight](double y) { return static_cast<int>(std::floor(y / bandHeight)); };
        std::map<int, std::vector<const Mover*>> bands;
        for (const Mover& mover : m_movers)
            for (int band = bandOf(mover.swept.min.y); band <= bandOf(mover.swept.max.y); ++band)
                bands[band].push_back(&mover);

        std::vector<Swap> swaps;
        const auto consider = [&](const Mover& one, const Mover& other, int band) {
            const bool byDepth = goesByDepth(one, other), leads = isInFront(one.ends[0], other.ends[0], byDepth);
            if (leads == isInFront(one.ends[1], other.ends[1], byDepth))
                return;
            const ScreenBox shared = one.swept.within(other.swept);
            if (shared.area() >= leastPixelsNoticed && bandOf(shared.min.y) == band && maySwap(one, other))
                swaps.push_back(leads ? Swap{&one, &other} : Swap{&other, &one});
        };
        for (const auto& [band, movers] : bands) {
            // Two that are both hidden cannot be seen to pop, and in a thicket nearly all are.
            std::vector<const Mover*> shown;
            std::ranges::copy_if(movers, std::back_inserter(shown), [](const Mover* each) { return !each->hidden; });
            for (const Mover* one : movers) {
                const std::vector<const Mover*>& partners = one->hidden ? shown : movers;
                for (auto other = std::ranges::upper_bound(partners, one);
                     other != partners.end() && (*other)->swept.min.x < one->swept.max.x; ++other)
                    consider(*one, **other, band);
            }
        }
        return swaps;
    }

    void narrow(std::span<Swap> swaps, double from, double to) {
        if (swaps.empty())
            return;
        const double middle = (from + to) / 2;
        const Plan plan = planAt(middle);
        if (std::abs(to - from) <= finestTurn) {
            for (const Swap& swap : swaps)
                if (const double pixels = pixelsChanged(swap, plan.view); pixels >= leastPixelsNoticed)
                    m_flaws.add({FindingKind::SortPop, swap.front->slot, swap.behind->slot, middle, pixels,
                                 mendFor(m_stage, plan, *swap.front, *swap.behind)});
            return;
        }
        const auto later = std::ranges::partition(swaps, [&](const Swap& swap) {
            return !isInFront(standingOf(swap.front->slot, plan.view), standingOf(swap.behind->slot, plan.view),
                              goesByDepth(*swap.front, *swap.behind));
        });
        narrow({swaps.begin(), later.begin()}, from, middle);
        narrow(later, middle, to);
    }

    /// Whether something else hides a point of the world in a shot.
    static bool isHiddenIn(const Shot& shot, const Swap& swap, const Vec3& point) {
        const View& view = shot.plan().view;
        const Coverage::Rank one = shot.rankOf(swap.front->slot), other = shot.rankOf(swap.behind->slot);
        const auto nearest = shot.coverage.lattice().nearest(view.project(point));
        if (!nearest || std::max(one, other) == Coverage::none)
            return false;
        const Coverage::Rank hider = shot.coverage.hiderOf(*nearest, std::max(one, other), view.depthOf(point));
        if (hider == Coverage::none || hider == one || hider == other)
            return false;
        // The point is not exactly on the lattice, so a solid that it lies on may seem to be before it.
        return hider != shot.coverage[*nearest].solid ||
               view.depthOf(point) - shot.coverage[*nearest].depth > view.pixelSizeAt(view.depthOf(point)) * 12;
    }

    double pixelsChanged(const Swap& swap, const View& view) const {
        const Item &one = m_stage[swap.front->slot], &other = m_stage[swap.behind->slot];
        const Quad first = quadOf(m_stage, one, view, 0), second = quadOf(m_stage, other, view, 0);
        const ScreenBox shared =
            ScreenBox::around(first.corners(), view).within(ScreenBox::around(second.corners(), view));
        if (shared.area() < leastPixelsNoticed)
            return 0;
        const Patch firstPatch(first, view), secondPatch(second, view);
        const Lattice lattice(shared, std::max(pointsInOverlap, shared.area() / 64));
        double pixels = 0;
        lattice.forEachIn(shared, [&](size_t, const Vec2& pixel) {
            const Vec3 here = firstPatch.at(pixel), there = secondPatch.at(pixel);
            if (!isBetweenPlanes(here.z, view) || !isBetweenPlanes(there.z, view))
                return;
            const double opacity = opacityAt(*one.look.sprite, *first.picture, here);
            if (opacity < leastOpacityPicked ||
                opacity * opacityAt(*other.look.sprite, *second.picture, there) < leastOpacityPicked)
                return;
            const Vec3 point = here.z > there.z ? first.at(here) : second.at(there);
            if (!isHiddenIn(*m_shots[0], swap, point) || !isHiddenIn(*m_shots[1], swap, point))
                pixels += lattice.cellArea();
        });
        return pixels;
    }

    const Stage& m_stage;
    const Turner& m_turnTo;
    std::array<const Shot*, 2> m_shots;
    Flaws& m_flaws;
    /// Each slot's place in the sequence that breaks ties.
    std::vector<uint32_t> m_places;
    /// From the left of the screen.
    std::vector<Mover> m_movers;
};

} // namespace

void findSortPops(const Stage& stage, const Turner& turnTo, const Shot& before, const Shot& after, Flaws& flaws) {
    PopSearch(stage, turnTo, before, after, flaws).run();
}

} // namespace standee
