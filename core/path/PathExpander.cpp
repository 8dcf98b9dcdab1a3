#include "core/path/PathExpander.h"

#include "core/bake/ShearedSprite.h"
#include "core/base/Limits.h"

#include <glm/common.hpp>
#include <glm/trigonometric.hpp>

namespace standee {
namespace {

/// A segment's ids start at a multiple of this, so adding a point at the end leaves the other baked ids as they are.
constexpr NodeId idsInSegment = NodeId{1} << 24;
static_assert(2 * (limits::nodes + 2) < idsInSegment / 2);

struct Segment {
    Vec3 from, to;
    size_t index;
    /// How many pieces of art it is divided among.
    size_t pieces;
};

/// Those of no length are left out.
std::vector<Segment> segmentsOf(const Path& path, double spacing) {
    std::vector<Segment> segments;
    const size_t count = path.points.size();
    for (size_t index = 0; index + (path.closed && count > 2 ? 0 : 1) < count; ++index) {
        const Vec3 from = path.points[index], to = path.points[(index + 1) % count];
        if (const double length = glm::distance(from, to); length > 1e-9)
            segments.push_back(
                {from, to, index,
                 static_cast<size_t>(std::clamp<double>(std::round(length / spacing), 1, limits::nodes + 1))});
    }
    return segments;
}

bool hasCopyAtEnd(const Path& path) {
    return path.arrangement == Arrangement::Copies && !path.points.empty() && !(path.closed && path.points.size() > 2);
}

/// The rotation about Y that turns +X along the step.
double headingOf(const Vec3& step) {
    return roundOffNoise(glm::degrees(std::atan2(-step.z, step.x)));
}

/// Lays one piece of art along the path, in the path's own space.
class ArtPlacer {
public:
    ArtPlacer(const Path& path, const Site& site, Node art, Vec2 size)
        : m_path(path), m_site(site), m_art(std::move(art)), m_size(size) {
        m_art.order = site.order;
        m_art.sortOffset = site.sortOffset;
    }

    void add(const Segment& segment) {
        const auto pointAt = [&](size_t joint) {
            return onGround(
                glm::mix(segment.from, segment.to, static_cast<double>(joint) / static_cast<double>(segment.pieces)));
        };
        for (size_t piece = 0; piece < segment.pieces; ++piece) {
            const NodeId id = (segment.index + 1) * idsInSegment + 2 * piece;
            if (m_path.arrangement == Arrangement::Copies)
                addCopy(id, pointAt(piece), segment.to - segment.from);
            else if (m_path.arrangement == Arrangement::Ribbon)
                addRibbon(id, pointAt(piece), pointAt(piece + 1));
            else
                addJoined(id, pointAt(piece), pointAt(piece + 1));
        }
        if (m_path.arrangement == Arrangement::Copies || !m_path.solid)
            return;
        const NodeId firstShapeId = (segment.index + 1) * idsInSegment + idsInSegment / 2;
        if (m_path.arrangement == Arrangement::Ribbon) {
            addRibbonShape(firstShapeId, segment.from, segment.to);
            return;
        }
        // One shape runs for as long as the ground is level.
        for (size_t first = 0, last = 1; first < segment.pieces; first = last++) {
            const Vec3 from = pointAt(first);
            while (last < segment.pieces && pointAt(last).y == from.y && pointAt(last + 1).y == from.y)
                ++last;
            addShape(firstShapeId + first, from, pointAt(last));
        }
    }

    void addCopyAtEnd(const Vec3& direction) {
        addCopy(m_path.points.size() * idsInSegment, onGround(m_path.points.back()), direction);
    }

    std::vector<Node> take() { return std::move(m_nodes); }

private:
    Vec3 onGround(const Vec3& point) const {
        if (!m_path.followGround || !m_site.grounds)
            return point;
        const Vec3 inWorld = m_site.placement.toWorld(point);
        return point +
               m_site.placement.stepToLocal(nearestGroundPoint(*m_site.grounds, inWorld).value_or(inWorld) - inWorld);
    }

    void addCopy(NodeId id, const Vec3& at, const Vec3& direction) {
        Node& node = m_nodes.emplace_back(m_art);
        node.id = id;
        node.position = roundOffNoise(at);
        node.scale = Vec3(m_path.artScale);
        if (m_path.facing == Facing::Fixed)
            node.rotation.y = headingOf(direction);
    }

    void addJoined(NodeId id, const Vec3& from, const Vec3& to) {
        const Vec3 step = to - from;
        const double run = std::hypot(step.x, step.z);
        Node node = m_art;
        node.id = id;
        if (!node.as<Sprite>()) {
            node.position = roundOffNoise((from + to) / 2.);
            node.rotation = {0, headingOf(step), roundOffNoise(glm::degrees(std::atan2(step.y, run)))};
            node.scale = roundOffNoise(Vec3(glm::length(step) / m_size.x, 1, 1) * m_path.artScale);
            m_nodes.push_back(std::move(node));
        } else if (run > 1e-6 * m_size.y) {
            appendSprite(m_nodes, std::move(node), {from, step, {0, m_size.y, 0}}, id + 1);
        }
    }

    /// Stands `node` at the middle of the step, turned about Z along it.
    Node& addAlongRibbon(Node node, NodeId id, const Vec3& from, const Vec3& to) {
        node.id = id;
        node.position = roundOffNoise((from + to) / 2.);
        node.rotation.z = roundOffNoise(glm::degrees(std::atan2(to.y - from.y, to.x - from.x)));
        return m_nodes.emplace_back(std::move(node));
    }

    void addRibbon(NodeId id, const Vec3& from, const Vec3& to) {
        const double length = glm::length(Vec2(to - from));
        Node& node = addAlongRibbon(m_art, id, from, to);
        if (!node.as<Sprite>()) {
            node.scale = roundOffNoise(Vec3(length / m_size.x, 1, 1) * m_path.artScale);
            return;
        }
        node.edit<Sprite>().size = Vec2(roundOffNoise(length), m_size.y);
        node.edit<Sprite>().pivot = Vec2(0.5);
    }

    void addRibbonShape(NodeId id, const Vec3& from, const Vec3& to) {
        const double width = (m_art.as<Sprite>() ? m_size.y : m_path.artScale) / 4;
        const CollisionShape box{.climbable = false,
                                 .size = roundOffNoise(Vec3(glm::length(Vec2(to - from)), width, width))};
        Node& node = addAlongRibbon(Node::named("Shape", box), id, from, to);
        node.position = roundOffNoise(node.position - rotationMatrix(node.rotation)[1] * (width / 2));
    }

    /// A picture has no thickness, and gets a tenth of its height. A model or a prefab counts as one unit thick and
    /// high.
    void addShape(NodeId id, const Vec3& from, const Vec3& to) {
        const Vec3 step = to - from;
        const double height = m_art.as<Sprite>() ? m_size.y : m_path.artScale;
        const Vec3 size(std::hypot(step.x, step.z), height + std::abs(step.y),
                        m_art.as<Sprite>() ? height / 10 : height);
        Node& node =
            m_nodes.emplace_back(Node::named("Shape", CollisionShape{.climbable = false, .size = roundOffNoise(size)}));
        node.id = id;
        node.position = roundOffNoise(Vec3((from.x + to.x) / 2, std::min(from.y, to.y), (from.z + to.z) / 2));
        node.rotation.y = headingOf(step);
    }

    const Path& m_path;
    const Site& m_site;
    Node m_art;
    /// The art's length and height.
    Vec2 m_size;
    std::vector<Node> m_nodes;
};

} // namespace

bool PathExpander::expands(const Payload& payload) const {
    const auto* path = std::get_if<Path>(&payload);
    return path && !path->asset.empty();
}

BakeDiagnostics PathExpander::prepare(Header& baked) {
    m_sheets.setAssets(baked.assets);
    return {};
}

std::optional<Forecast> PathExpander::forecast(const Payload& payload) {
    const auto& path = std::get<Path>(payload);
    const std::optional<Art> art = artOf(path);
    if (!art)
        return Forecast{};
    size_t pieces = hasCopyAtEnd(path) ? 1 : 0;
    for (const Segment& segment : segmentsOf(path, art->spacing))
        pieces += segment.pieces;
    return Forecast{.nodes = pieces, .depth = 2, .part = art->node};
}

Expansion PathExpander::expand(const ExpansionRequest& request) {
    const auto& path = std::get<Path>(request.payload);
    const std::optional<Art> art = artOf(path);
    if (!art)
        return {};
    ArtPlacer placer(path, request.site, art->node, {art->length, art->height});
    Vec3 direction(1, 0, 0);
    for (const Segment& segment : segmentsOf(path, art->spacing)) {
        placer.add(segment);
        direction = segment.to - segment.from;
    }
    if (hasCopyAtEnd(path))
        placer.addCopyAtEnd(direction);

    Expansion expansion{{std::make_shared<const Piece>(Piece{.nodes = placer.take()})}};
    const Asset& asset = *m_sheets.asset(path.asset);
    const auto warnIfLacking = [&](const Text& sentence, const std::string& name, const auto& parts, auto nameOf) {
        if (art->node.as<Sprite>() && !name.empty() && std::ranges::count(parts, name, nameOf) == 0)
            expansion.warnings.push_back(sentence.arg(name).arg(asset.id));
    };
    warnIfLacking(Text::tr("it shows the frame \"%1\", which the asset \"%2\" lacks"), path.frame, asset.frames,
                  &Frame::name);
    warnIfLacking(Text::tr("it plays the clip \"%1\", which the asset \"%2\" lacks"), path.clip, asset.clips,
                  &Clip::name);
    return expansion;
}

std::optional<PathExpander::Art> PathExpander::artOf(const Path& path) {
    const Asset* asset = m_sheets.asset(path.asset);
    if (!asset)
        return std::nullopt;
    Art art{.length = path.spacing.value_or(path.artScale)};
    switch (asset->type) {
    case AssetType::Image: {
        const Sheet& sheet = m_sheets.find(path.asset)->sheet;
        const Vec2 size =
            Vec2(sheet.restingPicture(path.frame, path.clip).size()) / sheet.pixelsPerUnit() * path.artScale;
        // Joined quads cut through each other and through what passes them, so they must write depth.
        const bool isJoined = path.arrangement == Arrangement::Joined;
        art = {Node::named(path.asset,
                           Sprite{.asset = path.asset,
                                  .frame = path.frame,
                                  .clip = path.clip,
                                  .tint = path.tint,
                                  .blend = isJoined ? Blend::Cutout : Blend::Alpha,
                                  .facing = path.arrangement == Arrangement::Copies ? path.facing : Facing::Fixed}),
               size.x, size.y};
        break;
    }
    case AssetType::Model:
        art.node = Node::named(path.asset, Model{path.asset, path.tint});
        break;
    case AssetType::Prefab:
        art.node = Node::named(path.asset, Instance{path.asset});
        break;
    case AssetType::Font:
    case AssetType::Unknown:
        return std::nullopt;
    }
    art.spacing = path.spacing.value_or(art.length);
    return art;
}

} // namespace standee
