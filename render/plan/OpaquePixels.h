#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <vector>

namespace standee {

/// One bit for each pixel of a viewport: whether something opaque is known to cover it.
class OpaquePixels {
public:
    /// Of one row, with both ends included. It is empty when `first` is past `last`.
    struct Run {
        int first = 0, last = -1;
        bool empty() const { return first > last; }
    };

    void reset(glm::ivec2 size) {
        m_wordsInRow = (size.x + 63) / 64;
        m_words.assign(static_cast<size_t>(m_wordsInRow) * static_cast<size_t>(size.y), 0);
    }

    void cover(int row, Run run) {
        for (int word = run.first / 64; !run.empty() && word <= run.last / 64; ++word)
            m_words[indexOf(row, word)] |= bitsOf(run, word);
    }

    /// From the first of the run's pixels that is not covered to the last.
    Run uncovered(int row, Run run) const {
        Run open;
        for (int word = run.first / 64; !run.empty() && word <= run.last / 64; ++word)
            if (const uint64_t bits = ~m_words[indexOf(row, word)] & bitsOf(run, word); bits != 0)
                open = {open.empty() ? word * 64 + std::countr_zero(bits) : open.first,
                        word * 64 + 63 - std::countl_zero(bits)};
        return open;
    }

private:
    size_t indexOf(int row, int word) const {
        return static_cast<size_t>(row) * static_cast<size_t>(m_wordsInRow) + static_cast<size_t>(word);
    }
    static uint64_t bitsOf(Run run, int word) {
        return ~uint64_t{0} << std::max(run.first - word * 64, 0) &
               ~uint64_t{0} >> std::max(word * 64 + 63 - run.last, 0);
    }

    int m_wordsInRow = 0;
    std::vector<uint64_t> m_words;
};

} // namespace standee
