#pragma once

#include "core/assets/Sheet.h"

#include <algorithm>

namespace standee {

/// Where a picture, filtered at one mip level or any finer one, may show something and where it is surely opaque.
class Silhouette {
public:
    /// In u. It is empty when `from` is past `to`.
    struct Span {
        float from = 2, to = -1;
    };
    struct Row {
        Span visible, opaque;
    };

    Silhouette(const Picture& picture, int level);

    /// v is 0 at the bottom.
    const Row& at(double v) const {
        const auto last = static_cast<double>(m_rows.size() - 1);
        return m_rows[static_cast<size_t>(std::clamp((1 - v) * last + 0.5, 0., last))];
    }

private:
    /// From the top. Each lies between the centres of two rows of the level, which filtering mixes.
    std::vector<Row> m_rows;
};

} // namespace standee
