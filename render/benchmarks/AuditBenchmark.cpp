// Prints what a full audit costs, divided by drawing its 72 frames, for forests of 10,000 sprites.

#include "render/check/Audit.h"
#include "render/gl/HeadlessContext.h"
#include "render/gl/Offscreen.h"

#include <chrono>
#include <ctime>
#include <iostream>
#include <random>

namespace {

using namespace standee;

/// A round crown on a trunk.
Result<Image> tree(std::string_view /*bytes*/, const std::filesystem::path& /*file*/) {
    Image image({32, 32});
    for (int y = 0; y < 32; ++y)
        for (int x = 0; x < 32; ++x)
            if (std::hypot(x - 15.5, y - 13) < 13 || (y > 24 && std::abs(x - 15.5) < 2))
                image.at(x, y) = {40, 160, 60};
    return image;
}

Scene forest(Blend blend, const Vec3& eye, double pitch) {
    Header header;
    header.assets.emplace_back(Asset{.id = "tree", .path = "data:image/png;base64,AAAA", .pixelsPerUnit = 16});
    std::vector nodes{Node::named("Main", Camera{.fov = 60})};
    nodes.front().position = eye;
    nodes.front().rotation.x = pitch;
    std::mt19937 random(1);
    std::uniform_real_distribution spread(-70., 70.);
    Node planted = Node::named({}, Sprite{.asset = "tree", .blend = blend, .facing = Facing::Upright});
    for (int index = 0; index < 10'000; ++index) {
        planted.position = {spread(random), 0, spread(random)};
        nodes.push_back(planted);
    }
    for (NodeId id = 1; Node & node : nodes)
        node.id = id++;
    return {header, nodes};
}

/// Seconds on the wall, and of every thread's CPU.
Vec2 timed(const auto& work) {
    const auto now = [] {
        return Vec2(std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count(),
                    static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
    };
    const Vec2 start = now();
    work();
    return now() - start;
}

void compare(const char* name, const Scene& scene, Offscreen& target) {
    AssetLibrary assets({tree, {}});
    assets.sync(scene.header(), {});
    Stage stage(scene, assets);
    const Vec2 drawing = timed([&] {
        for (int degrees = 0; degrees < 360; degrees += 5)
            if (const auto drawn = target.draw(stage, planFrame(stage, {.orbit = 1. * degrees})); !drawn)
                throw std::runtime_error(drawn.error().str());
    });
    const Vec2 ratio = timed([&] { audit(stage, {}); }) / drawing;
    std::cout << name << ": " << ratio.x << " on the wall, " << ratio.y << " in CPU time\n";
}

} // namespace

int main() {
    const auto context = HeadlessContext::create();
    const auto target = context ? Offscreen::create() : context.error();
    if (!target) {
        std::cerr << target.error().str() << '\n';
        return 1;
    }
    std::cout.precision(2);
    compare("from above", forest(Blend::Alpha, {0, 110, 130}, -40), **target);
    compare("from above, cutout", forest(Blend::Cutout, {0, 110, 130}, -40), **target);
    compare("among the trees", forest(Blend::Alpha, {0, 2.5, 14}, 0), **target);
    compare("among the trees, cutout", forest(Blend::Cutout, {0, 2.5, 14}, 0), **target);
}
