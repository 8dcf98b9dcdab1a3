// Collect the coins with the arrow keys, and take the door to the woods. Export resources/samples/coins as a bundle,
// and run `coins BUNDLE`. A new export shows while the game runs.

#include "../Window.h"

#include <standee/Runtime.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <numbers>
#include <utility>

using namespace standee::runtime;

namespace {

class Coins {
public:
    explicit Coins(Project project) : m_project(std::move(project)) { enter("meadow", 0); }

    const Scene& level() const { return m_levels.at(m_levelName); }
    std::string status() const {
        return "Coins: " + m_levelName + ", score " + std::to_string(m_score) + ", " +
               std::to_string(level().findAll("Slime").size()) + " slimes";
    }

    /// `x` and `z` are the keys that are held, from -1 to 1.
    void update(double x, double z, double time, double seconds) {
        if (const Scene::Reloaded result = level().reloadIfChanged(); !result.error.empty())
            std::cerr << result.error << '\n';
        // The keys that led through a door would lead straight back.
        m_hasJustArrived = m_hasJustArrived && m_keys == Vec2{x, z};
        m_keys = {x, z};
        walk(m_hasJustArrived ? 0 : x, m_hasJustArrived ? 0 : z, time, seconds);
        moveSlimes(time, seconds);
        for (const Node& trigger : level().triggersAt(player().body.node.worldPosition()))
            touch(trigger, time);
        level().find("Score").set("text", "Score: " + std::to_string(m_score));
    }

private:
    PlayerSettings player() const {
        const std::optional<PlayerSettings> settings = level().player();
        if (!settings)
            throw std::runtime_error("the level has no player");
        return *settings;
    }

    /// A level that was visited before is as it was left, with any edits that were exported since.
    void enter(const std::string& name, double time) {
        m_levelName = name;
        if (m_levels.contains(name)) {
            level().reloadIfChanged();
            return;
        }
        m_levels.emplace(name, m_project.loadLevel(name));
        for (const Node& nest : level().nodesOfClass("Nest"))
            for (int index = 0; index < nest.field<double>("slimes"); ++index) {
                const Vec3 at = nest.worldPosition();
                const Node slime =
                    level().spawnPrefab("Slime").set("position", Vec3{at[0] + index * 1.5, 0, at[2] + 1});
                slime.find("Body").play("appear", time);
            }
    }

    void walk(double x, double z, double time, double seconds) const {
        const Node hero = player().body.node;
        const bool isWalking = x != 0 || z != 0;
        if (const std::string clip = isWalking ? "walk" : "stand"; clip != hero.get<std::string>("clip"))
            hero.play(clip, time);
        if (!isWalking)
            return;
        const double step = player().speed * seconds / std::hypot(x, z);
        hero.set("position", level().move(hero.worldPosition(), {x * step, 0, z * step}).position);
        hero.set("rotation", Vec3{0, std::atan2(x, z) * 180 / std::numbers::pi, 0});
    }

    void moveSlimes(double time, double seconds) const {
        for (const Node& body : level().endedClips(time))
            body.play("wobble", time);
        const Vec3 hero = player().body.node.worldPosition();
        for (const Node& slime : level().findAll("Slime")) {
            const Vec3 at = slime.worldPosition();
            const double x = hero[0] - at[0], z = hero[2] - at[2], distance = std::hypot(x, z);
            if (const double step = 0.6 * seconds / distance; distance > 1.5)
                slime.set("position", level().move(at, {x * step, 0, z * step}).position);
        }
    }

    void touch(const Node& trigger, double time) {
        if (const auto kind = trigger.get<std::string>("class"); kind == "Coin") {
            m_score += static_cast<int>(trigger.field<double>("value"));
            trigger.remove();
        } else if (kind == "Door") {
            const auto target = trigger.field<LevelReference>("to");
            enter(target.level, time);
            player().body.node.set("position", level().find(target.id).worldPosition());
            m_hasJustArrived = true;
        }
    }

    Project m_project;
    std::map<std::string, Scene> m_levels;
    std::string m_levelName;
    int m_score = 0;
    Vec2 m_keys{};
    bool m_hasJustArrived = false;
};

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2)
        throw std::runtime_error("the call is coins BUNDLE");
    Coins game{Project(argv[1])};
    GLFWwindow* window = openWindow(game.level().resolution(), "Coins");
    Renderer renderer(game.level());
    const auto held = [window](int key) { return glfwGetKey(window, key) == GLFW_PRESS ? 1 : 0; };
    for (Frame frame; !glfwWindowShouldClose(window) && held(GLFW_KEY_ESCAPE) == 0;) {
        const double before = std::exchange(frame.time, glfwGetTime());
        game.update(held(GLFW_KEY_RIGHT) - held(GLFW_KEY_LEFT), held(GLFW_KEY_DOWN) - held(GLFW_KEY_UP), frame.time,
                    std::min(frame.time - before, 0.1));
        glfwSetWindowTitle(window, game.status().c_str());
        glfwGetFramebufferSize(window, &frame.width, &frame.height);
        renderer.setScene(game.level());
        renderer.draw(frame);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
