#pragma once

#include "core/base/Shared.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace standee {

/// A cell of a terrain. `x` counts along the terrain's X, and `y` along its Z.
using Cell = glm::ivec2;
/// The same for a chunk, counted in chunks.
using ChunkIndex = glm::ivec2;

constexpr int chunkSide = 16;
constexpr size_t chunkCells = size_t{chunkSide} * chunkSide;

inline ChunkIndex chunkOf(Cell cell) {
    return cell >> 4;
}
/// Row by row, from the least z.
inline size_t indexInChunk(Cell cell) {
    return static_cast<size_t>(cell.y & (chunkSide - 1)) * chunkSide + static_cast<size_t>(cell.x & (chunkSide - 1));
}
inline Cell cellOf(ChunkIndex chunk, size_t index) {
    return chunk * chunkSide + Cell(index % chunkSide, index / chunkSide);
}

/// Orders cells or chunks row by row, from the least z.
struct RowOrder {
    bool operator()(glm::ivec2 one, glm::ivec2 other) const {
        return one.y != other.y ? one.y < other.y : one.x < other.x;
    }
};

/// A sparse grid of chunks. Copies share what neither has edited, in pages of 8 × 8 chunks, so that editing a copy and
/// finding its differences take nearly the same time in a map of any size. A chunk that is `empty()` is not kept.
template <class Chunk>
class ChunkMap {
public:
    size_t size() const { return m_size; }
    bool empty() const { return m_size == 0; }

    /// An empty chunk where there is none.
    const Chunk& operator[](ChunkIndex at) const {
        static const Shared<Chunk> none;
        const auto page = findPage(*m_pages, at >> 3);
        return page == m_pages->end() || page->at != at >> 3 ? *none : *(*page->chunks)[indexInPage(at)];
    }

    /// `change` takes a Chunk&.
    void edit(ChunkIndex at, const auto& change) {
        std::vector<Page>& pages = m_pages.edit();
        auto page = findPage(pages, at >> 3);
        if (page == pages.end() || page->at != at >> 3)
            page = pages.insert(page, Page{at >> 3});
        Shared<Chunk>& chunk = page->chunks.edit()[indexInPage(at)];
        m_size -= isKept(chunk) ? 1 : 0;
        change(chunk.edit());
        if (!chunk->empty()) {
            ++m_size;
            return;
        }
        chunk = {};
        if (std::ranges::none_of(*page->chunks, isKept))
            pages.erase(page);
    }

    /// In RowOrder.
    std::vector<ChunkIndex> indices() const {
        std::vector<ChunkIndex> all = differences({});
        std::ranges::sort(all, RowOrder());
        return all;
    }

    /// The chunks that the two do not share, in no order. Two such chunks may still be equal.
    std::vector<ChunkIndex> differences(const ChunkMap& other) const {
        std::vector<ChunkIndex> found;
        if (m_pages.identity() == other.m_pages.identity())
            return found;
        const Page blank;
        auto ours = m_pages->begin(), theirs = other.m_pages->begin();
        while (ours != m_pages->end() || theirs != other.m_pages->end()) {
            const bool isOursLeft = ours != m_pages->end(), isTheirsLeft = theirs != other.m_pages->end();
            const bool takesOurs = isOursLeft && (!isTheirsLeft || !RowOrder()(theirs->at, ours->at));
            const bool takesTheirs = isTheirsLeft && (!isOursLeft || !RowOrder()(ours->at, theirs->at));
            const Page &one = takesOurs ? *ours++ : blank, &two = takesTheirs ? *theirs++ : blank;
            if (one.chunks.identity() == two.chunks.identity())
                continue;
            for (size_t index = 0; index < pageChunks; ++index)
                if ((*one.chunks)[index].identity() != (*two.chunks)[index].identity())
                    found.push_back((takesOurs ? one : two).at * 8 + ChunkIndex(index % 8, index / 8));
        }
        return found;
    }

    bool operator==(const ChunkMap& other) const { return m_pages == other.m_pages; }

private:
    static constexpr size_t pageChunks = 64;

    struct Page {
        glm::ivec2 at{0};
        Shared<std::array<Shared<Chunk>, pageChunks>> chunks;
        bool operator==(const Page&) const = default;
    };

    static bool isKept(const Shared<Chunk>& chunk) { return chunk.identity() != nullptr; }
    static size_t indexInPage(ChunkIndex at) {
        return static_cast<size_t>(at.y & 7) * 8 + static_cast<size_t>(at.x & 7);
    }
    static auto findPage(auto& pages, glm::ivec2 at) {
        return std::ranges::lower_bound(pages, at, RowOrder(), &Page::at);
    }

    /// In RowOrder. None is without chunks.
    Shared<std::vector<Page>> m_pages;
    size_t m_size = 0;
};

} // namespace standee
