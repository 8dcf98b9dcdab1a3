#include "render/plan/Trimmer.h"

namespace standee {
namespace {

/// For fewer sprites, or for one with fewer rows of pixels, looking costs more than drawing.
constexpr size_t minSprites = 64;
constexpr int minRows = 6;
constexpr int largestPicture = 2048;

} // namespace

/// A quad in the viewport's pixels, from its bottom left.
struct Trimmer::Footprint {
    /// At (u, v) = (0, 0), (1, 0), (0, 1) and (1, 1).
    std::array<Vec2, 4> corners;
    Vec2 least, most;
    double nearest, farthest;
    /// The clip-space w of the edge at v = 1, over that of the edge at v = 0.
    double recession;

    Footprint(const Quad& quad, const View& view, const Vec2& size) {
        const Mat3 axes(view.right, view.up, -view.back);
        const Vec3 origin = (quad.corner - view.eye) * axes, across = quad.across * axes, upward = quad.upward * axes;
        const std::array seen{origin, origin + across, origin + upward, origin + across + upward};
        const Vec2 middle = size / 2., scale = middle / view.halfSize;
        for (size_t corner = 0; corner < 4; ++corner)
            corners[corner] = middle + Vec2(seen[corner]) * scale / view.clipWAt(seen[corner].z);
        least = glm::min(glm::min(corners[0], corners[1]), glm::min(corners[2], corners[3]));
        most = glm::max(glm::max(corners[0], corners[1]), glm::max(corners[2], corners[3]));
        nearest = origin.z + std::min(across.z, 0.) + std::min(upward.z, 0.);
        farthest = origin.z + std::max(across.z, 0.) + std::max(upward.z, 0.);
        recession = view.clipWAt(seen[2].z) / view.clipWAt(seen[0].z);
        m_isLevel = std::abs(across.y) + std::abs(across.z) < 1e-9 * std::abs(across.x);
    }

    /// Each row of pixels has one v, and u runs evenly along it.
    bool isLevel() const { return m_isLevel; }
    double height() const { return corners[2].y - corners[0].y; }
    /// `share` is of the way up the screen from v = 0 to v = 1.
    double vAt(double share) const { return share / (recession + share * (1 - recession)); }

    /// At least the most texels that one pixel spans.
    double texelsInPixel(const Vec2& texels) const {
        const double narrowest = std::min(std::abs(corners[1].x - corners[0].x), std::abs(corners[3].x - corners[2].x));
        const double lean = std::max(std::abs(corners[2].x - corners[0].x), std::abs(corners[3].x - corners[1].x));
        const double along = texels.x / narrowest;
        return std::max(along, (texels.y * std::max(recession, 1 / recession) + lean * along) / std::abs(height()));
    }

private:
    bool m_isLevel;
};

OpaquePixels::Run Trimmer::pixelsBetween(double from, double to, int axis) const {
    // Within these bounds a cast rounds down.
    const double side = m_size[axis];
    return {m_size[axis] - static_cast<int>(std::clamp(side + 0.5 - from, 0., side)),
            static_cast<int>(std::clamp(to + 0.5, 0., side)) - 1};
}

const std::vector<TrimmedSprite>& Trimmer::trim(const Stage& stage, const Plan& plan, std::span<const Draw> draws,
                                                bool isDepthTested) {
    const View& view = plan.view;
    m_pieces.clear();
    m_pieces.reserve(draws.size());
    m_size = glm::round(Vec2(view.viewport.z, view.viewport.w) * view.pixelRatio);
    const bool drawables = draws.size() >= minSprites;
    if (drawables)
        m_coverage.reset(m_size);
    double farthestCover = -std::numeric_limits<double>::infinity();
    for (size_t index = draws.size(); index-- > 0;) {
        stage.prefetch(draws[index - std::min<size_t>(index, Stage::prefetchDistance)].slot);
        const Item& item = stage[draws[index].slot];
        const Sprite& sprite = *item.drawable.sprite;
        const Quad quad = quadOf(stage, item, view, plan.time);
        const Footprint footprint(quad, view, m_size);
        std::optional<glm::vec4> uv = glm::vec4(0, 0, quad.fill, 1);
        if (drawables && footprint.nearest > view.camera.nearPlane && footprint.farthest < view.camera.farPlane) {
            const OpaquePixels::Run columns = pixelsBetween(footprint.least.x - m_snap, footprint.most.x + m_snap, 0),
                                    rows = pixelsBetween(footprint.least.y - m_snap, footprint.most.y + m_snap, 1);
            if (columns.empty() || rows.empty())
                continue;
            // What a solid thing hides of the one in front, it then hides of this one too.
            const bool mayBeHidden = !isDepthTested || (footprint.nearest >= farthestCover && !sprite.uprightDepth);
            const bool mayHide = sprite.tint.a == 255 && sprite.blend != Blend::Add && draws[index].pass != Pass::Solid;
            if (rows.last - rows.first + 1 >= minRows && footprint.isLevel() && sprite.repeat == Vec2(1) &&
                (sprite.blend != Blend::Cutout || sprite.alphaCutoff > 0) &&
                std::max(quad.picture->size().x, quad.picture->size().y) <= largestPicture) {
                const auto needed =
                    trimRows(footprint, silhouetteOf(*quad.picture, footprint, item.drawable.sheet->mipmaps()),
                             quad.fill, mayBeHidden, mayHide);
                // Other corners round differently, and at a hard edge that could change a whole pixel.
                const bool hasHardEdges =
                    sprite.blend == Blend::Cutout || item.drawable.sheet->filter() == Filter::Nearest;
                uv = needed && hasHardEdges ? uv : needed;
                farthestCover = mayHide ? std::max(farthestCover, footprint.farthest) : farthestCover;
            } else if (mayBeHidden && farthestCover > view.camera.nearPlane && isCovered(columns, rows)) {
                continue;
            }
        }
        if (uv)
            m_pieces.push_back({draws[index].slot, *uv});
    }
    return m_pieces;
}

const Silhouette& Trimmer::silhouetteOf(const Picture& picture, const Footprint& footprint, bool mipmaps) {
    int level = 0;
    if (mipmaps) {
        // Drivers estimate the level in their own ways, and some round the sum of a pixel's two steps.
        constexpr double allowance = 1.1;
        const double texels = footprint.texelsInPixel(picture.size()) * allowance;
        while (texels > (1 << level) && (std::max(picture.size().x, picture.size().y) >> level) > 1)
            ++level;
    }
    return m_silhouettes.try_emplace(picture.serial() * 16 + static_cast<uint64_t>(level), picture, level)
        .first->second;
}

std::optional<glm::vec4> Trimmer::trimRows(const Footprint& footprint, const Silhouette& silhouette, double fill,
                                           bool mayBeHidden, bool mayHide) {
    const auto& corners = footprint.corners;
    const OpaquePixels::Run rows = pixelsBetween(footprint.least.y - m_snap, footprint.most.y + m_snap, 1),
                            sureRows = pixelsBetween(footprint.least.y + m_snap, footprint.most.y - m_snap, 1);
    const auto shareAt = [&, perPixel = 1 / footprint.height()](double y) { return (y - corners[0].y) * perPixel; };
    const auto pixelsOf = [this](Silhouette::Span span, double end, double start, double width, double margin) {
        const double from = std::max<double>(span.from, 0), to = std::min<double>(span.to, end);
        const auto [left, right] = std::minmax({start + from * width, start + to * width});
        return from > to ? OpaquePixels::Run{} : pixelsBetween(left - margin, right + margin, 0);
    };
    OpaquePixels::Run needed;
    double minU = 1, maxU = 0;
    for (int row = rows.first; row <= rows.last; ++row) {
        const double share = shareAt(row + 0.5);
        const double start = glm::mix(corners[0].x, corners[2].x, share);
        const double width = glm::mix(corners[1].x, corners[3].x, share) - start;
        const Silhouette::Row& spans = silhouette.at(footprint.vAt(share));
        const OpaquePixels::Run seen = pixelsOf(spans.visible, fill, start, width, 4 * m_snap);
        const OpaquePixels::Run open = mayBeHidden ? m_coverage.uncovered(row, seen) : seen;
        if (open.empty())
            continue;
        needed = {needed.empty() ? row : needed.first, row};
        const auto [from, to] = std::minmax({(open.first - start) / width, (open.last + 1 - start) / width});
        minU = std::min(minU, from);
        maxU = std::max(maxU, to);
        if (mayHide && row >= sureRows.first && row <= sureRows.last)
            m_coverage.cover(row, pixelsOf(spans.opaque, fill, start, width, -4 * m_snap));
    }
    if (needed.empty())
        return std::nullopt;
    const auto vAt = [&](int y) { return footprint.vAt(std::clamp(shareAt(y), 0., 1.)); };
    const auto [minV, maxV] = std::minmax({vAt(needed.first), vAt(needed.last + 1)});
    return glm::vec4(std::max(minU, 0.), minV, std::min(maxU, fill), maxV);
}

bool Trimmer::isCovered(OpaquePixels::Run columns, OpaquePixels::Run rows) const {
    for (int row = rows.last; row >= rows.first; --row)
        if (!m_coverage.uncovered(row, columns).empty())
            return false;
    return true;
}

} // namespace standee
