#include "core/terrain/ChunkNodes.h"

#include "core/bake/ShearedSprite.h"
#include "core/base/Limits.h"

#include <glm/common.hpp>
#include <glm/matrix.hpp>

namespace standee {
namespace {

constexpr int coordinateBits = 21;
static_assert(limits::chunkDistance + 1 < 1 << (coordinateBits - 1));

/// Added to a chunk's first id, these give the ids of its nodes. Games keep baked ids, so they never change.
constexpr NodeId idsInChunk = 1024, groupNumber = 1, modelNumber = 2, firstSpriteNumber = 256, firstShearNumber = 512,
                 firstShapeNumber = 768;

/// What a lit model's colours are multiplied by, on a face with these axes.
Vec3 lightOn(const SpriteSpan& span, const ChunkSetting& setting) {
    if (setting.unlit || setting.usesLighting)
        return Vec3(1);
    const Vec3 normal = glm::cross(setting.basis * span.across, setting.basis * span.upward) *
                        (glm::determinant(setting.basis) < 0 ? -1. : 1.);
    const double lengths = glm::length(normal) * glm::length(setting.light.direction);
    const double facing = lengths > 0 ? std::max(0., -glm::dot(normal, setting.light.direction) / lengths) : 0;
    return Vec3(setting.light.ambient.unit()) + Vec3(setting.light.color.unit()) * facing;
}

std::string cellName(const char* noun, Cell cell) {
    return noun + std::to_string(cell.x) + ", " + std::to_string(cell.y);
}

} // namespace

uint64_t pieceKeyOf(ChunkIndex chunk) {
    const glm::uvec2 positive = chunk + (1 << (coordinateBits - 1));
    return uint64_t{positive.y} << coordinateBits | positive.x;
}

Piece chunkPiece(ChunkIndex chunk, const BakedChunk& baked, std::shared_ptr<const Geometry> geometry,
                 const ChunkSetting& setting, TileTextures& textures) {
    Piece piece{.key = pieceKeyOf(chunk)};
    if (baked.empty())
        return piece;
    const ChunkSurface& surface = *baked.surface;
    const NodeId firstId = piece.key * idsInChunk;
    const Vec3 origin = Vec3(meshOriginOf(chunk).x, 0, meshOriginOf(chunk).y) * surface.cell;
    const auto takeOrder = [&setting](Node& node) {
        node.order = setting.order;
        node.sortOffset = setting.sortOffset;
    };

    // The groups of a flat terrain's chunks all stand at its origin, so they tie, and nothing sorts between them.
    const NodeId parent = surface.flat ? firstId + groupNumber : 0;
    if (surface.flat) {
        Node& group = piece.nodes.emplace_back(Node::named(cellName("Chunk ", chunk), Group{}));
        group.id = parent;
        group.sortGroup = true;
        takeOrder(group);
    }
    if (geometry) {
        Node& model = piece.nodes.emplace_back(Node::named(
            cellName("Chunk ", chunk), Model{.unlit = setting.unlit, .bakedGeometry = std::move(geometry)}));
        model.id = firstId + modelNumber;
        model.parent = parent;
        model.position = origin;
        if (!surface.flat)
            takeOrder(model);
    }

    for (const BakedChunk::AnimatedCell& cell : baked.animatedCells) {
        const auto pointAt = [&](size_t corner) {
            return surface.pointAt(cell.local, corner, surface.heights[cell.local][corner]);
        };
        const SpriteSpan span{origin + pointAt(2), pointAt(3) - pointAt(2), pointAt(0) - pointAt(2)};
        // A tint cannot brighten, so light above 1 goes into the image.
        const Vec3 light = lightOn(span, setting), gain = glm::max(glm::ceil(light * 16. - 1e-4) / 16., 1.);
        const Vec3 tint = glm::min(glm::round(light / gain * 255.), 255.);
        const Shared<Asset>& asset = textures.animationAsset(cell.look, gain);
        if (std::ranges::count(piece.assets, asset.identity(), &Shared<Asset>::identity) == 0)
            piece.assets.push_back(asset);
        Node sprite = Node::named(
            cellName("Cell ", chunk * chunkSide + cell.local),
            Sprite{.asset = asset->id,
                   .clip = std::string(lookClipName),
                   .tint = {static_cast<uint8_t>(tint.r), static_cast<uint8_t>(tint.g), static_cast<uint8_t>(tint.b)},
                   .blend = surface.flat ? Blend::Alpha : Blend::Cutout,
                   .unlit = setting.usesLighting && setting.unlit,
                   .surface = setting.usesLighting && !setting.unlit});
        sprite.id = firstId + firstSpriteNumber + indexInChunk(cell.local);
        sprite.parent = parent;
        // On a layer where a cutout is sorted, it must come before all that stands on it.
        sprite.order = surface.flat ? 0 : std::numeric_limits<int32_t>::min();
        appendSprite(piece.nodes, std::move(sprite), span, firstId + firstShearNumber + indexInChunk(cell.local));
    }
    for (Node shape : baked.shapes) {
        shape.id += firstId + firstShapeNumber;
        piece.nodes.push_back(std::move(shape));
    }
    return piece;
}

} // namespace standee
