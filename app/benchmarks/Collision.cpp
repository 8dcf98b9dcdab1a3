#include "app/benchmarks/Benchmarks.h"
#include "core/bake/PreparedScene.h"
#include "core/collision/Walking.h"

#include <random>

namespace standee::bench {
namespace {

/// Boxes, cylinders and polygons at random over a square, one for every 9 square units.
class ShapeField {
public:
    explicit ShapeField(int count)
        : m_side(3 * std::sqrt(count)), m_scene(Scene({}, shapeNodes(count)), {}, AssetLibrary({})),
          m_world(m_scene.baked(), m_scene.assets()) {}

    /// Of one move. It walks for two seconds at 60 frames a second from each of 500 places all over the field.
    double secondsOfMove(int& blocked) {
        constexpr int walks = 500, movesInWalk = 120;
        const auto walk = [&] {
            for (int index = 0; index < walks; ++index) {
                Vec3 position = anywhere();
                const Vec3 delta = GroundPlane().pointAt(cosSin(360 * fraction()) * Player().speed / 60., 0);
                for (int frame = 0; frame < movesInWalk; ++frame) {
                    const Moved moved = move(m_world, {}, position, delta);
                    position = moved.position;
                    blocked += moved.blockedBy != 0 ? 1 : 0;
                }
            }
        };
        return cpuSeconds(walk) / (walks * movesInWalk);
    }

private:
    double fraction() { return std::uniform_real_distribution<double>()(m_random); }
    Vec3 anywhere() { return {m_side * fraction(), 0, m_side * fraction()}; }

    std::vector<Node> shapeNodes(int count) {
        std::vector<Node> nodes;
        for (int index = 0; index < count; ++index) {
            const double width = 0.3 + 1.5 * fraction();
            CollisionShape shape{.form = static_cast<ShapeForm>(index % 3), .size = {width, 2, width}};
            if (shape.form == ShapeForm::Polygon)
                shape.points = {{-width, 0}, {0, -0.5}, {width, 0}, {0.2, 0.2}, {0, 1}};
            Node& node = nodes.emplace_back(Node::named("", shape));
            node.id = nodes.size();
            node.position = anywhere();
            node.rotation.y = 360 * fraction();
        }
        return nodes;
    }

    std::mt19937 m_random{1}; // NOLINT(cert-msc32-c,cert-msc51-cpp): each run measures the same field.
    double m_side;
    PreparedScene m_scene;
    CollisionWorld m_world;
};

} // namespace

void addCollisionBenchmarks() {
    add("move/among 100,000 shapes, by 1,000", 5, [](benchmark::State& state) {
        ShapeField few(1000), many(100'000);
        int blockedAmongFew = 0, blockedAmongMany = 0;
        const Round round{many.secondsOfMove(blockedAmongMany), few.secondsOfMove(blockedAmongFew)};
        state.counters["microseconds"] = round.seconds * 1e6;
        state.counters["blocked, by 1,000"] = static_cast<double>(blockedAmongMany) / blockedAmongFew;
        return round;
    });
}

} // namespace standee::bench
