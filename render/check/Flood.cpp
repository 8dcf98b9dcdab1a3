#include "render/check/Flood.h"

#include <glm/common.hpp>

#include <algorithm>
#include <set>
#include <utility>

namespace standee {
namespace {

constexpr int cellsInBlockSide = 8;
constexpr double maxCellsAcross = 1e9;
constexpr std::array<Cell, 4> floodSteps{Cell(1, 0), Cell(0, 1), Cell(-1, 0), Cell(0, -1)};

uint64_t floodKeyOf(Cell cell) {
    return uint64_t{static_cast<uint32_t>(cell.x)} << 32 | static_cast<uint32_t>(cell.y);
}

} // namespace

void MoveBudget::spend() {
    constexpr size_t movesBetweenReports = 512;
    if (m_spent++ % movesBetweenReports == 0 && m_progress && !m_isCancelled)
        m_isCancelled = !m_progress(std::min(static_cast<double>(m_spent) / static_cast<double>(m_total), 1.));
}

Flood::Flood(const CollisionWorld& world, const Body& body, const LooseGrid::Box& window, FloodRules rules)
    : m_world(world), m_body(body), m_plane(world.plane()), m_rules(std::move(rules)), m_cellSize(cellSizeFor(body)),
      m_origin(window[0]),
      m_cellCount(glm::clamp(glm::ceil((window[1] - window[0]) / m_cellSize), 1., maxCellsAcross)) {}

Cell Flood::cellOf(const Vec3& position) const {
    return glm::clamp(glm::floor((m_plane.along(position) - m_origin) / m_cellSize), -1., maxCellsAcross);
}

Vec3 Flood::middleOf(Cell cell, double height) const {
    return m_plane.pointAt(m_origin + (Vec2(cell) + 0.5) * m_cellSize, height);
}

bool Flood::isInWindow(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < m_cellCount.x && cell.y < m_cellCount.y;
}

bool Flood::isSameLevel(double one, double other) const {
    return std::abs(one - other) <= std::clamp(m_body.step, m_body.height / 4, m_body.height / 2);
}

const Flood::Block* Flood::knownBlock(Cell block, double height) const {
    const auto range = m_blocks.equal_range(floodKeyOf(block));
    const auto found = std::find_if(range.first, range.second,
                                    [&](const auto& entry) { return isSameLevel(entry.second.height, height); });
    return found == range.second ? nullptr : &found->second;
}

bool Flood::isVisited(Cell cell, double height) const {
    if (const Block* block = knownBlock(cell / cellsInBlockSide, height); block && block->isOpen)
        return true;
    const auto range = m_visitedHeights.equal_range(floodKeyOf(cell));
    return std::any_of(range.first, range.second, [&](const auto& entry) { return isSameLevel(entry.second, height); });
}

void Flood::startFromRim(MoveBudget& budget) {
    const auto startIn = [&](Cell cell) {
        const Vec2 middle = m_plane.along(middleOf(cell, 0));
        std::set<double> heights{0};
        for (const Collider& collider : m_world.around(middle, m_body.radius, ShapeRole::Solid, m_body.node))
            if (collider.climbable && !m_plane.isTopDown)
                heights.insert(collider.prism.heightAt(middle));
        for (const double height : heights) {
            budget.spend();
            // Each move pushes the body half a radius out of what it stands in.
            Moved moved = move(m_world, m_body, middleOf(cell, height), Vec3(0));
            for (int push = 0; push < 2 && moved.blockedBy != 0; ++push)
                moved = move(m_world, m_body, moved.position, Vec3(0));
            if (moved.blockedBy == 0)
                arrive(moved.position);
        }
    };
    for (int x = 0; x < m_cellCount.x && !budget.isOver(); ++x) {
        startIn({x, 0});
        startIn({x, m_cellCount.y - 1});
    }
    for (int y = 0; y < m_cellCount.y && !budget.isOver(); ++y) {
        startIn({0, y});
        startIn({m_cellCount.x - 1, y});
    }
}

void Flood::startFromExits() {
    m_rules.allows = FloodRules().allows;
    m_pendingPositions.insert(m_pendingPositions.end(), m_exits.begin(), m_exits.end());
}

// It goes depth first, and so meets the map's edge early even where the budget cannot cover the whole level.
bool Flood::run(MoveBudget& budget) {
    while (!m_isStopped && !budget.isOver()) {
        if (!m_pendingPositions.empty()) {
            const Vec3 position = m_pendingPositions.back();
            m_pendingPositions.pop_back();
            stepFrom(position, budget);
        } else if (!m_pendingBlocks.empty()) {
            const std::pair<Cell, double> block = m_pendingBlocks.back();
            m_pendingBlocks.pop_back();
            budget.spend();
            leaveBlock(block.first, block.second);
        } else {
            return true;
        }
    }
    return false;
}

void Flood::arrive(const Vec3& position) {
    const Cell cell = cellOf(position);
    const double height = m_plane.heightOf(position);
    m_isStopped = m_isStopped || !m_rules.visit(position);
    if (!isInWindow(cell) || isVisited(cell, height))
        return;
    m_visitedHeights.emplace(floodKeyOf(cell), height);
    m_positions.push_back(position);
    if (!m_rules.allows(position))
        m_exits.push_back(position);
    else if (!enterBlock(cell / cellsInBlockSide, height))
        m_pendingPositions.push_back(position);
}

void Flood::stepFrom(const Vec3& position, MoveBudget& budget) {
    // Sliding round a corner into a narrow gap makes slow headway, and takes several moves.
    constexpr int maxTries = 6;
    const Cell from = cellOf(position);
    const double height = m_plane.heightOf(position);
    for (const Cell step : floodSteps) {
        if (!isInWindow(from + step) || isVisited(from + step, height))
            continue;
        Vec3 at = position, delta = middleOf(from + step, height) - position;
        for (int tried = 0; tried < maxTries && cellOf(at) == from; ++tried) {
            budget.spend();
            const Vec3 before = std::exchange(at, move(m_world, m_body, at, delta).position);
            if (tried > 0 && glm::distance(before, at) < m_body.radius / 50)
                break;
            delta = m_plane.pointAt(Vec2(step) * m_cellSize, 0);
        }
        arrive(at);
    }
}

bool Flood::enterBlock(Cell block, double height) {
    if (const Block* known = knownBlock(block, height))
        return known->isOpen;
    const bool open = isOpen(block, height);
    m_blocks.emplace(floodKeyOf(block), Block{height, open});
    if (open)
        m_pendingBlocks.emplace_back(block, height);
    return open;
}

bool Flood::isOpen(Cell block, double height) const {
    const double half = m_cellSize * cellsInBlockSide / 2, reach = half + m_body.radius;
    const Vec2 middle = m_origin + (Vec2(block) * 2. + 1.) * half;
    if (m_rules.watches({middle - reach, middle + reach}))
        return false;
    std::vector<Collider> floors = m_world.around(middle, reach, ShapeRole::Solid, m_body.node);
    if (!m_plane.isTopDown)
        std::erase_if(floors, [&](const Collider& each) { return each.prism.bottom >= height + m_body.height; });
    const auto isLevelFloor = [&](const Collider& each) {
        return !m_plane.isTopDown && each.climbable && each.prism.slope == Vec2(0) && each.prism.top == height;
    };
    if (!std::ranges::all_of(floors, isLevelFloor))
        return false;
    for (int index = 0; index < cellsInBlockSide * cellsInBlockSide; ++index) {
        const Cell within(index % cellsInBlockSide, index / cellsInBlockSide);
        const Vec3 point = middleOf(block * cellsInBlockSide + within, height);
        const auto bears = [&](const Collider& each) {
            return contactWith(each.prism, m_plane.along(point)).distance <= 0;
        };
        const bool needsFloor = height != 0 && !m_plane.isTopDown;
        if (!m_rules.allows(point) || (needsFloor && std::ranges::none_of(floors, bears)))
            return false;
    }
    return true;
}

void Flood::leaveBlock(Cell block, double height) {
    for (const Cell step : floodSteps) {
        if (!isInWindow((block + step) * cellsInBlockSide) || enterBlock(block + step, height))
            continue;
        const Cell first = block * cellsInBlockSide + glm::max(step, 0) * (cellsInBlockSide - 1);
        for (int index = 0; index < cellsInBlockSide; ++index)
            m_pendingPositions.push_back(middleOf(first + Cell(step.y != 0, step.x != 0) * index, height));
    }
}

} // namespace standee
