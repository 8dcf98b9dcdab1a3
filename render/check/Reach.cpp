#include "render/check/Reach.h"

#include "render/check/Goals.h"
#include "render/check/MapGround.h"
#include "render/check/Wording.h"

#include <set>

namespace standee {
namespace {

/// The unreachable goals after these share one finding.
constexpr size_t maxGoalsListedSingly = 12;
constexpr size_t maxExitsListed = 3;

double toHundredths(double length) {
    return std::round(length * 100) / 100 + 0.;
}

/// A goal that the player cannot reach.
struct MissedGoal {
    const Goal* goal = nullptr;
    /// The nearest place that it can reach, where that is known already.
    std::optional<Vec3> nearest;
    bool isReachedOffMap = false;
};

/// Exits that lie next to each other, the longest stretch first.
std::vector<std::vector<Vec3>> stretchesOf(const std::vector<Vec3>& exits, GroundPlane plane, double gap) {
    LooseGrid grid;
    const auto boxOf = [&](Slot index, double reach) {
        return LooseGrid::Box{plane.along(exits[index]) - reach, plane.along(exits[index]) + reach};
    };
    for (Slot index = 0; index < exits.size(); ++index)
        grid.insert(index, boxOf(index, gap / 2));
    std::vector<bool> isTaken(exits.size());
    std::vector<std::vector<Vec3>> stretches;
    for (Slot first = 0; first < exits.size(); ++first) {
        std::vector<Vec3> stretch;
        for (std::vector<Slot> pending{first}; !pending.empty();) {
            const Slot index = pending.back();
            pending.pop_back();
            if (isTaken[index])
                continue;
            isTaken[index] = true;
            stretch.push_back(exits[index]);
            std::ranges::copy(grid.touching(boxOf(index, gap / 2)), std::back_inserter(pending));
        }
        if (!stretch.empty())
            stretches.push_back(std::move(stretch));
    }
    std::ranges::stable_sort(stretches, std::greater{}, &std::vector<Vec3>::size);
    return stretches;
}

class ReachCheck {
public:
    ReachCheck(const Stage& stage, Slot player)
        : m_stage(stage), m_scene(stage.scene()), m_player(player), m_world(m_scene, stage.assets()),
          m_plane(m_world.plane()), m_body(Body::of(m_scene.header().player)), m_cellSize(Flood::cellSizeFor(m_body)),
          m_ground(stage, m_world, player), m_goals(goalsIn(stage, m_plane, player)),
          m_start(move(m_world, m_body, stage[player].origin, Vec3(0)).position) {}

    /// Floods the level from the player. Returns the goals that are undecided because the budget ran out.
    std::vector<const Goal*> walkFromStart(MoveBudget& budget) {
        std::vector<const Goal*> all;
        all.reserve(m_goals.size());
        for (const Goal& goal : m_goals)
            all.push_back(&goal);
        OpenGoals open(m_world, m_body, all);
        bool seeksExits = !m_ground.bounds().empty() && m_ground.bears(m_start);
        FloodRules rules = rulesFor(open, budget);
        rules.visit = [&seeksExits, visit = rules.visit](const Vec3& at) { return visit(at) || seeksExits; };
        if (seeksExits)
            rules.allows = [this](const Vec3& position) { return m_ground.bears(position); };
        Flood flood(m_world, m_body, levelWindow(), rules);
        flood.start(m_start);
        const bool coveredMap = flood.run(budget);
        m_exits = flood.exits();
        m_reached = flood.positions();

        // A terrain says exactly where the map is, so a way that leads off it does not count. Other ground is a guess.
        std::vector<const Goal*> missedOnMap = coveredMap && m_ground.hasTerrain() ? open.list() : decltype(all)();
        std::erase_if(missedOnMap,
                      [this](const Goal* goal) { return !m_ground.bears(nearestPointOf(*goal, m_start, m_plane)); });
        seeksExits = false;
        flood.startFromExits();
        const bool coveredAll = open.empty() || flood.run(budget);
        const std::vector<const Goal*> left = open.list();
        for (const Goal* goal : missedOnMap)
            m_missed.push_back({.goal = goal, .isReachedOffMap = !std::ranges::binary_search(left, goal)});
        std::vector<const Goal*> others;
        std::ranges::set_difference(left, missedOnMap, std::back_inserter(others));
        if (!coveredAll)
            return others;
        for (const Goal* goal : others)
            m_missed.push_back({goal});
        return {};
    }

    /// A goal that cannot be reached from anywhere on a ring around it cannot be reached from outside that ring either.
    void walkInwardTo(std::vector<const Goal*> goals, MoveBudget& budget) {
        for (const double marginInCells : {12., 48., 192.})
            std::erase_if(goals, [&](const Goal* goal) {
                if (budget.isOver())
                    return false;
                const double margin = marginInCells * m_cellSize;
                OpenGoals open(m_world, m_body, {goal});
                Flood flood(m_world, m_body, {goal->box[0] - margin, goal->box[1] + margin}, rulesFor(open, budget));
                flood.start(m_start);
                flood.startFromRim(budget);
                if (!flood.run(budget) || flood.positions().empty())
                    return false;
                m_missed.push_back({goal, nearestTo(*goal, flood.positions())});
                return true;
            });
    }

    std::vector<Finding> findings() {
        std::ranges::sort(m_missed, {}, &MissedGoal::goal);
        std::vector<Finding> found;
        for (const bool intended : {false, true}) {
            size_t count = 0;
            for (const MissedGoal& missed : m_missed) {
                if (isIntendedAt(missed.goal->slot, FindingKind::Unreachable) != intended)
                    continue;
                if (++count <= maxGoalsListedSingly)
                    found.push_back(findingOf(missed, intended));
                else
                    found.back().nodes.push_back(m_scene[missed.goal->slot].id);
            }
            if (count > maxGoalsListedSingly)
                found.back().message = Text::tr("%1 The same goes for more nodes, %2 of them.")
                                           .arg(found.back().message)
                                           .arg(count - maxGoalsListedSingly);
        }
        const std::vector<std::vector<Vec3>> stretches = stretchesOf(m_exits, m_plane, 3 * m_cellSize);
        for (size_t index = 0; index < std::min(stretches.size(), maxExitsListed); ++index)
            found.push_back(findingOf(stretches[index]));
        if (stretches.size() > maxExitsListed)
            found.back().message = Text::tr("%1 There are more such places, %2 of them.")
                                       .arg(found.back().message)
                                       .arg(stretches.size() - maxExitsListed);
        return found;
    }

private:
    static FloodRules rulesFor(OpenGoals& open, MoveBudget& budget) {
        return {.watches = [&open](const LooseGrid::Box& box) { return open.areNear(box); },
                .visit =
                    [&open, &budget](const Vec3& position) {
                        open.touchFrom(position, budget);
                        return !open.empty();
                    }};
    }

    /// Holds the player, the ground, the shapes and the goals, with room to walk round them.
    LooseGrid::Box levelWindow() const {
        Bounds bounds = m_ground.bounds();
        const auto add = [&](const LooseGrid::Box& box) {
            for (const Vec2& corner : box)
                bounds.add(m_plane.pointAt(corner, 0));
        };
        bounds.add(m_start);
        for (const Goal& goal : m_goals)
            add(goal.box);
        std::ranges::for_each(m_world.footprints(), add);
        const LooseGrid::Box box = footprintOf(bounds, m_plane);
        return {box[0] - 4 * m_cellSize, box[1] + 4 * m_cellSize};
    }

    bool isIntendedAt(Slot slot, FindingKind kind) const {
        return intendedFindings(m_scene[slot]).contains(std::string(keyOf(kind)));
    }

    Vec3 nearestTo(const Goal& goal, const std::vector<Vec3>& positions) const {
        // A goal of many parts, such as a terrain's trigger tiles, is measured by the one that is nearest to the start.
        const auto startsNearer = [this](const Prism& part) {
            return contactWith(part, m_plane.along(m_start)).distance;
        };
        const Goal part{.parts = {std::ranges::min(goal.parts, {}, startsNearer)}};
        const auto distance = [&](const Vec3& at) { return glm::distance(at, nearestPointOf(part, at, m_plane)); };
        return positions.empty() ? m_start : std::ranges::min(positions, {}, distance);
    }

    Text placeText(const Vec3& point) const {
        const Vec2 at = m_plane.along(point);
        return (m_plane.isTopDown ? Text::tr("x %1, y %2") : Text::tr("x %1, z %2"))
            .arg(toHundredths(at.x))
            .arg(toHundredths(at.y));
    }

    /// Walks straight on until something is in the way.
    Moved walkToward(const Vec3& from, const Vec3& to) const {
        const Vec2 way = m_plane.along(to - from);
        const int moves = static_cast<int>(std::clamp(std::ceil(2 * glm::length(way) / m_body.radius), 1., 4096.));
        Moved moved{from};
        for (int index = 0; index < moves && moved.blockedBy == 0; ++index)
            moved = move(m_world, m_body, moved.position, m_plane.pointAt(way / static_cast<double>(moves), 0));
        return moved;
    }

    Text describeObstacle(const Moved& stopped) const {
        const Slot slot = m_scene.slotOf(stopped.blockedBy);
        const Vec2 at = m_plane.along(stopped.position);
        double rise = 0;
        for (const Collider& collider : m_world.around(at, 1.1 * m_body.radius, ShapeRole::Solid))
            if (collider.node == stopped.blockedBy && collider.climbable && !m_plane.isTopDown)
                rise = std::max(rise, collider.prism.heightAt(at) - stopped.position.y);
        Text name = nameOf(m_stage, slot);
        if (terrainThatMade(m_scene, slot)) {
            const auto* shape = m_scene[slot].as<CollisionShape>();
            const bool isCliff = shape && shape->form == ShapeForm::Heights;
            name = (isCliff ? Text::tr("a cliff of %1") : Text::tr("a solid tile of %1")).arg(name);
        } else if (const Slot source = m_scene.sourceOf(slot); source != ownerOf(m_scene, slot)) {
            name = Text::tr("%1 of %2").arg(name).arg(m_scene[source].displayName());
        }
        const Text cause = Text::tr("%1 is in the way at %2").arg(name).arg(placeText(stopped.position));
        return rise <= m_body.step ? cause
                                   : Text::tr("%1, and rises %2 where the player's step is %3")
                                         .arg(cause)
                                         .arg(toHundredths(rise))
                                         .arg(m_body.step);
    }

    Finding findingOf(const MissedGoal& missed, bool intended) const {
        const Goal& goal = *missed.goal;
        const Vec3 from = missed.nearest ? *missed.nearest : nearestTo(goal, m_reached);
        const Vec3 to = nearestPointOf(goal, from, m_plane);
        const Moved stopped = walkToward(from, to);
        const double above = toHundredths(m_plane.heightOf(to - stopped.position));
        Text cause = Text::tr("the nearest that it gets is %1").arg(placeText(from));
        if (stopped.blockedBy != 0)
            cause = describeObstacle(stopped);
        else if (above > m_body.height)
            cause =
                Text::tr("it is %1 above the ground there, and the player is %2 high").arg(above).arg(m_body.height);
        else if (above < 0)
            cause = Text::tr("it lies %1 below the ground there").arg(-above);
        const Text form = missed.isReachedOffMap
                              ? Text::tr("%1 cannot walk to %2 without leaving the map: %3. Open a way, or move it.")
                              : Text::tr("%1 cannot walk to %2: %3. Open a way, or move it.");
        return {.kind = FindingKind::Unreachable,
                .nodes = {m_scene[goal.slot].id},
                .point = roundedPoint(stopped.position),
                .message = form.arg(nameOf(m_stage, m_player)).arg(nameOf(m_stage, goal.slot)).arg(cause),
                .intended = intended};
    }

    Finding findingOf(const std::vector<Vec3>& exits) const {
        const Vec3 nearest = std::ranges::min(exits, {}, [this](const Vec3& at) { return glm::distance(at, m_start); });
        return {.kind = FindingKind::LeavesMap,
                .nodes = {m_body.node},
                .point = roundedPoint(nearest),
                .message = Text::tr("%1 can walk off the map at %2, where about %3 units of its edge are open. Close "
                                    "them with solid shapes, solid tiles or a fence.")
                               .arg(nameOf(m_stage, m_player))
                               .arg(placeText(nearest))
                               .arg(std::ceil(static_cast<double>(exits.size() + 1) * m_cellSize)),
                .intended = isIntendedAt(m_player, FindingKind::LeavesMap)};
    }

    static Vec3 roundedPoint(const Vec3& point) {
        return {toHundredths(point.x), toHundredths(point.y), toHundredths(point.z)};
    }

    const Stage& m_stage;
    const SceneTree& m_scene;
    Slot m_player;
    CollisionWorld m_world;
    GroundPlane m_plane;
    Body m_body;
    double m_cellSize;
    MapGround m_ground;
    std::vector<Goal> m_goals;
    Vec3 m_start;
    /// Of the flood from the start, while it kept to the map.
    std::vector<Vec3> m_reached, m_exits;
    std::vector<MissedGoal> m_missed;
};

} // namespace

std::optional<std::vector<Finding>> checkReach(const Stage& stage, const std::function<bool(double)>& progress,
                                               size_t maxMoves) {
    const NodeId player = stage.scene().header().player.node;
    if (player == 0 || !stage.scene().find(player))
        return std::vector<Finding>();
    const auto budgetFrom = [&](double done) {
        return MoveBudget(maxMoves,
                          [&progress, done](double spent) { return !progress || progress(done + spent / 2); });
    };
    ReachCheck check(stage, stage.scene().slotOf(player));
    MoveBudget outward = budgetFrom(0), inward = budgetFrom(0.5);
    const std::vector<const Goal*> undecided = check.walkFromStart(outward);
    if (!outward.isCancelled())
        check.walkInwardTo(undecided, inward);
    if (outward.isCancelled() || inward.isCancelled())
        return std::nullopt;
    return check.findings();
}

} // namespace standee
