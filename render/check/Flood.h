#pragma once

// Finds where a body can walk, by trying `move` from each place that it has reached toward the next cells of a grid.

#include "core/collision/Walking.h"

namespace standee {

/// How much searching is left, counted in moves. Several floods may share one.
class MoveBudget {
public:
    /// `progress` is told the part that is spent, and returns false to cancel.
    MoveBudget(size_t moves, std::function<bool(double)> progress) : m_total(moves), m_progress(std::move(progress)) {}

    void spend();
    bool isOver() const { return m_isCancelled || m_spent >= m_total; }
    bool isCancelled() const { return m_isCancelled; }

private:
    size_t m_total, m_spent = 0;
    std::function<bool(double)> m_progress;
    bool m_isCancelled = false;
};

struct FloodRules {
    /// The flood goes no further from a position that fails this, and lists it among its exits.
    std::function<bool(const Vec3&)> allows = [](const Vec3&) { return true; };
    /// Open, level ground is crossed without trying any move, except in the areas for which this is true.
    std::function<bool(const LooseGrid::Box&)> watches = [](const LooseGrid::Box&) { return false; };
    /// Told where each move ends. It returns false to stop the flood.
    std::function<bool(const Vec3&)> visit = [](const Vec3&) { return true; };
};

class Flood {
public:
    /// It stays within `window`, on the ground.
    Flood(const CollisionWorld& world, const Body& body, const LooseGrid::Box& window, FloodRules rules);

    /// A cell's diagonal is less than the body's width, so no cell holds places on both sides of a wall.
    static double cellSizeFor(const Body& body) { return body.radius * 4 / 3; }

    /// The body must be able to stand there.
    void start(const Vec3& position) { arrive(position); }
    /// Starts from every place on the window's rim where the body can stand.
    void startFromRim(MoveBudget& budget);
    /// Drops the rule `allows`, and starts from the exits.
    void startFromExits();
    /// True if it has been everywhere that it can go.
    bool run(MoveBudget& budget);

    /// One for each cell that a move has entered, at each height.
    const std::vector<Vec3>& positions() const { return m_positions; }
    const std::vector<Vec3>& exits() const { return m_exits; }

private:
    /// A square of cells, at one height.
    struct Block {
        double height = 0;
        bool isOpen = false;
    };

    Cell cellOf(const Vec3& position) const;
    Vec3 middleOf(Cell cell, double height) const;
    bool isInWindow(Cell cell) const;
    bool isSameLevel(double one, double other) const;
    bool isVisited(Cell cell, double height) const;
    const Block* knownBlock(Cell block, double height) const;

    void arrive(const Vec3& position);
    void stepFrom(const Vec3& position, MoveBudget& budget);
    /// Whether the block is open at this height. If it is, and was not known, it is queued.
    bool enterBlock(Cell block, double height);
    bool isOpen(Cell block, double height) const;
    void leaveBlock(Cell block, double height);

    const CollisionWorld& m_world;
    Body m_body;
    GroundPlane m_plane;
    FloodRules m_rules;
    double m_cellSize;
    Vec2 m_origin;
    Cell m_cellCount;
    std::unordered_multimap<uint64_t, double> m_visitedHeights;
    std::unordered_multimap<uint64_t, Block> m_blocks;
    std::vector<Vec3> m_positions, m_exits, m_pendingPositions;
    std::vector<std::pair<Cell, double>> m_pendingBlocks;
    bool m_isStopped = false;
};

} // namespace standee
