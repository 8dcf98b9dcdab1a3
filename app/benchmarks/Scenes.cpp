#include "app/benchmarks/Scenes.h"

#include "app/files/SafeSave.h"
#include "app/import/Importer.h"
#include "app/ui/viewport/OffscreenRenderer.h"
#include "core/format/SceneReader.h"
#include "core/scene/Placement.h"
#include "core/terrain/Autotiles.h"

#include <QDir>
#include <QPainter>
#include <QRandomGenerator>
#include <fstream>

namespace standee::bench {
namespace {

std::filesystem::path inHome(const QString& name) {
    return toPath(QDir::home().filePath(name));
}

/// A round crown on a trunk, in a colour of its own.
Asset tree(int kind, int texels) {
    QImage image(texels, texels, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(texels / 32., texels / 32.);
    painter.fillRect(14, 24, 4, 8, QColor(110, 70, 30));
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor::fromHsv(kind * 47 % 360, 150, 200));
    painter.drawEllipse(3, 1, 26, 26);
    const QString name = QString("tree-%1-%2.png").arg(kind).arg(texels);
    image.save(toQt(inHome(name)));
    return {.id = name.toStdString(), .path = name.toStdString(), .pixelsPerUnit = texels / 2., .mipmaps = true};
}

/// A model of its own for each number of sides.
Asset prism(int sides) {
    std::string text, faces;
    for (int side = 0; side < sides; ++side) {
        const Vec2 corner = cosSin(360. * side / sides) * 0.6;
        const int here = side * 2 + 1, next = (side + 1) % sides * 2 + 1;
        text += QString("v %1 0 %2\nv %1 1 %2\n").arg(corner.x).arg(corner.y).toStdString();
        faces += QString("f %1 %2 %3 %4\n").arg(here).arg(here + 1).arg(next + 1).arg(next).toStdString();
    }
    const QString name = QString("prism-%1.obj").arg(sides);
    std::ofstream(inHome(name)) << text << faces;
    return {.id = name.toStdString(), .type = AssetType::Model, .path = name.toStdString()};
}

Node cameraOver(double side, bool walk) {
    Node camera = Node::named("Main", Camera{.fov = 60, .nearPlane = 0.5, .farPlane = side * (walk ? 0.27 : 3)});
    camera.position = walk ? Vec3(0, 2.5, side / 10) : Vec3(0, 0.9 * side, 1.05 * side);
    camera.rotation.x = walk ? 0 : -40;
    return camera;
}

Vec3 somewhereOn(double side, QRandomGenerator& random) {
    const double x = random.generateDouble(), z = random.generateDouble();
    return glm::round(Vec3(x - 0.5, 0, z - 0.5) * side * 1000.) / 1000.;
}

/// A node's id is one more than its index.
std::filesystem::path saved(const Header& header, std::vector<Node> nodes, const std::filesystem::path& file) {
    for (NodeId id = 1; Node & node : nodes)
        node.id = id++;
    if (const Status status = saveScene(Scene(header, std::move(nodes)), folderOf(file), file); !status)
        throw std::runtime_error(status.error().str());
    return file;
}

/// 32 frames of 32 texels, each in a colour of its own. The last 16 make the auto-tile "road".
Asset tileSheet() {
    QImage image(32 * 32, 32, QImage::Format_ARGB32);
    QPainter painter(&image);
    Asset sheet{.id = "tiles", .path = "tiles.png", .pixelsPerUnit = 32, .mipmaps = true, .autotiles = {{"road"}}};
    for (int frame = 0; frame < 32; ++frame) {
        painter.fillRect(frame * 32, 0, 32, 32, QColor::fromHsv(frame * 11, 150, 200));
        sheet.frames.push_back({std::to_string(frame), {frame * 32, 0, 32, 32}});
        const int sides = (frame & 1) | (frame & 2) << 1 | (frame & 4) << 2 | (frame & 8) << 3;
        if (frame >= 16)
            sheet.autotiles[0].tiles[static_cast<uint8_t>(sides)] = {std::to_string(frame)};
    }
    image.save(toQt(inHome("tiles.png")));
    return sheet;
}

/// Rolling hills, on terraces that are 32 cells wide.
Corners hillsAt(Cell cell) {
    Corners corners{};
    for (size_t corner = 0; corner < corners.size(); ++corner) {
        const Vec2 at = Vec2(cell) + Vec2(corner & 1, corner >> 1);
        corners[corner] = static_cast<int16_t>(std::lround(4 * std::sin(at.x / 5) * std::cos(at.y / 7)) + 4 +
                                               (((cell.x >> 5) + (cell.y >> 5)) % 2 == 0 ? 0 : 4));
    }
    return corners;
}

} // namespace

std::filesystem::path forestFile(const Forest& forest) {
    auto file = inHome(QString("forest-%1-%2-%3.standee")
                           .arg(forest.sprites)
                           .arg(forest.walk ? "walk" : "overview")
                           .arg(static_cast<int>(forest.blend)));
    if (std::filesystem::exists(file))
        return file;
    Header header;
    std::vector<Node> kinds;
    for (int kind = 0; kind < 8; ++kind) {
        const std::string& id = header.assets.emplace_back(tree(kind, 32))->id;
        kinds.push_back(Node::named({}, Sprite{.asset = id, .blend = forest.blend, .facing = Facing::Upright}));
    }
    const double side = std::sqrt(2. * forest.sprites);
    std::vector nodes{cameraOver(side, forest.walk)};
    QRandomGenerator random(1);
    for (int index = 0; index < forest.sprites; ++index) {
        Node& planted = nodes.emplace_back(kinds[random.bounded(8U)]);
        planted.position = somewhereOn(side, random);
    }
    return saved(header, std::move(nodes), file);
}

std::filesystem::path mixedFile(bool mipmaps) {
    constexpr double side = 140;
    constexpr LayerId hudLayer = 1;
    Header header;
    header.layers.push_back({hudLayer, "UI"});
    for (int kind = 0; kind < 200; ++kind) {
        Asset asset = tree(kind, 32 + kind % 7 * 16);
        asset.mipmaps = mipmaps && kind % 4 == 0;
        asset.filter = kind % 4 == 1 ? Filter::Nearest : Filter::Linear;
        if (kind % 10 == 0) {
            asset.frames = {{"a", {0, 0, 32, 32}}, {"b", {0, 0, 32, 24}}};
            asset.clips = {{"sway", {{"a", "b"}}}};
        }
        header.assets.emplace_back(asset);
    }
    constexpr uint32_t modelKinds = 4;
    for (uint32_t kind = 0; kind < modelKinds; ++kind)
        header.assets.emplace_back(prism(3 + static_cast<int>(kind)));

    std::vector nodes{cameraOver(side / 2, false),
                      Node::named("HUD", Camera{Projection::Orthographic, Sizing::Pixels, Clear::Depth, 45, -100})};
    nodes[0].edit<Camera>().cullingMask = ~layerBit(hudLayer);
    nodes[1].edit<Camera>().cullingMask = layerBit(hudLayer);
    nodes[1].edit<Camera>().priority = 1;
    nodes[1].layer = hudLayer;
    QRandomGenerator random(1);
    const auto addSprite = [&](NodeId parent, const Vec3& position) -> Node& {
        const Asset& asset = *header.assets[random.bounded(200U)];
        Node& node = nodes.emplace_back(Node::named({}, Sprite{.asset = asset.id,
                                                               .clip = asset.clips.empty() ? "" : "sway",
                                                               .facing = static_cast<Facing>(random.bounded(5))}));
        node.parent = parent;
        node.position = position;
        return node;
    };
    for (int index = 0; index < 9000; ++index) {
        const bool isGroup = addSprite(0, somewhereOn(side, random)).sortGroup = index % 9 == 0;
        if (isGroup)
            addSprite(static_cast<NodeId>(nodes.size()), {0, 1.5, 0}).order = 1;
    }
    for (int index = 0; index < 1000; ++index)
        nodes.emplace_back(Node::named({}, Model{header.assets[200 + random.bounded(modelKinds)]->id})).position =
            somewhereOn(side, random);
    for (int index = 0; index < 10; ++index)
        addSprite(2, {index * 50 - 600, 300, 0}).scale = Vec3(20);
    return saved(header, std::move(nodes), inHome("mixed.standee"));
}

std::filesystem::path lampsFile(int lamps, bool writtenOut) {
    auto file = inHome(QString("lamps-%1-%2.standee").arg(lamps).arg(writtenOut ? "plain" : "instances"));
    if (std::filesystem::exists(file))
        return file;
    Header art;
    std::vector<Node> parts;
    for (int kind = 0; kind < 3; ++kind) {
        Node& part = parts.emplace_back(Node::ofType(NodeType::Sprite));
        part.edit<Sprite>() = {.asset = art.assets.emplace_back(tree(kind, 32))->id, .facing = Facing::Upright};
        part.position.y = kind;
    }
    saved(art, parts, inHome("lamp.standee"));

    const double side = std::sqrt(lamps * 2.);
    std::vector<Node> nodes{cameraOver(side, false)};
    QRandomGenerator random(1);
    for (int lamp = 0; lamp < lamps; ++lamp) {
        Node& holder = nodes.emplace_back(Node{.position = somewhereOn(side, random)});
        if (!writtenOut) {
            holder.payload = Payload(Instance{"lamp"});
            continue;
        }
        for (const NodeId parent = nodes.size(); const Node& part : parts)
            nodes.emplace_back(part).parent = parent;
    }
    const Header linked{.assets = {Asset{.id = "lamp", .type = AssetType::Prefab, .path = "lamp.standee"}}};
    return saved(writtenOut ? art : linked, std::move(nodes), file);
}

std::filesystem::path terrainFile(int side, bool isHilly) {
    auto file = inHome(QString("terrain-%1-%2.standee").arg(side).arg(isHilly ? "hilly" : "plain"));
    if (std::filesystem::exists(file))
        return file;
    Terrain terrain{.tileLayers = {{"Ground"}, {"Roads"}}};
    for (int z = -side / 2; z < side / 2; ++z)
        for (int x = -side / 2; x < side / 2; ++x) {
            const size_t frame = isHilly ? variantAt({x, z}, 16) : 0;
            terrain.tileLayers[0].tiles.set({x, z}, {.asset = "tiles", .frame = std::to_string(frame)});
            if (isHilly)
                terrain.heights.set({x, z}, hillsAt({x, z}));
            if (isHilly && (x % 24 == 0 || z % 24 == 0))
                terrain.tileLayers[1].tiles.set({x, z}, {.asset = "tiles", .autotile = "road"});
        }
    return saved({.assets = {tileSheet()}}, {cameraOver(side, false), Node::named("Land", std::move(terrain))}, file);
}

Scene sceneIn(const std::filesystem::path& file) {
    LoadedScene loaded = readSceneFile(file);
    if (!loaded.scene)
        throw std::runtime_error(loaded.diagnostics.front().inFile(file.string()).str());
    return std::move(*loaded.scene);
}

Opened::Opened(const std::filesystem::path& file)
    : scene(sceneIn(file), folderOf(file), AssetLibrary(hostLoader())), stage(scene.baked(), scene.assets()) {}

size_t drawFrame(const Stage& stage, const FramePlan& frame) {
    // It is never destroyed, since it would outlive the application.
    static OffscreenRenderer* const painter = [] {
        auto created = OffscreenRenderer::create();
        return created ? created->release() : throw std::runtime_error(created.error().str());
    }();
    const auto stats = painter->drawWithoutReadback(stage, frame);
    return stats ? stats->drawCalls : throw std::runtime_error(stats.error().str());
}

} // namespace standee::bench
