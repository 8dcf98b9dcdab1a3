// Walks a hero among trees. Run it as `walk resources/samples/world-and-hud.standee`, or with a bundle of that scene.
// The arrows walk, a click plants a copy of the tree under it beside the hero, and the monster bites.

#include "Window.h"

#include <standee/Runtime.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <utility>

using namespace standee::runtime;

namespace {

void move(const Node& node, double x, double z) {
    const auto from = node.get<Vec3>("position");
    node.set("position", Vec3{from[0] + x, from[1], from[2] + z});
}

class Game {
public:
    Game(const Scene& scene, GLFWwindow* window) : m_scene(scene), m_window(window) {}

    void walk(double seconds) {
        const auto held = [this](int key) { return glfwGetKey(m_window, key) == GLFW_PRESS ? 1 : 0; };
        const double step = 3 * seconds;
        const double x = step * (held(GLFW_KEY_RIGHT) - held(GLFW_KEY_LEFT));
        const double z = step * (held(GLFW_KEY_DOWN) - held(GLFW_KEY_UP));
        move(m_hero, x, z);
        move(m_camera, x, z);
        if (x != 0)
            m_hero.set("flipX", x < 0);
    }

    void meetMonster() {
        const Vec3 hero = m_hero.worldPosition(), monster = m_monster.worldPosition();
        const bool isNear = std::hypot(hero[0] - monster[0], hero[2] - monster[2]) < 2;
        if (!std::exchange(m_wasNear, isNear) && isNear && m_hearts > 0) {
            m_scene.find("Heart " + std::to_string(m_hearts--)).set("tint", "#40405080");
            m_health.set("fill", std::max(m_health.get<double>("fill") - 0.25, 0.));
            glfwSetWindowTitle(m_window, ("Walk: " + std::to_string(m_hearts) + " hearts left").c_str());
        }
    }

    void plant(const Frame& frame) {
        const bool isDown = glfwGetMouseButton(m_window, GLFW_MOUSE_BUTTON_LEFT) == GLFW_PRESS;
        if (std::exchange(m_wasDown, isDown) || !isDown)
            return;
        double x = 0, y = 0;
        int width = 1;
        glfwGetCursorPos(m_window, &x, &y);
        glfwGetWindowSize(m_window, &width, nullptr);
        const std::vector<Hit> hits = m_scene.pick(x * frame.width / width, y * frame.width / width, frame);
        const Vec3 hero = m_hero.worldPosition();
        for (const char* tree : {"oak", "pine", "birch", "blossom"})
            if (!hits.empty() && hits.front().node.get<std::string>("asset") == tree)
                hits.front().node.clone().set("position", Vec3{hero[0] + 1, 0, hero[2] - 1});
    }

private:
    Scene m_scene;
    GLFWwindow* m_window;
    Node m_hero = m_scene.find("Hero"), m_camera = m_scene.find("Main");
    Node m_monster = m_scene.find("Monster"), m_health = m_scene.find("Health");
    int m_hearts = 3;
    bool m_wasNear = false, m_wasDown = false;
};

} // namespace

int main(int argc, char** argv) try {
    if (argc != 2)
        throw std::runtime_error("the call is walk SCENE");
    const Scene scene(argv[1]);
    GLFWwindow* window = openWindow(scene.resolution(), "Walk");
    Renderer renderer(scene);
    Game game(scene, window);
    for (Frame frame; !glfwWindowShouldClose(window) && glfwGetKey(window, GLFW_KEY_ESCAPE) != GLFW_PRESS;) {
        const double before = std::exchange(frame.time, glfwGetTime());
        glfwGetFramebufferSize(window, &frame.width, &frame.height);
        game.walk(std::min(frame.time - before, 0.1));
        game.meetMonster();
        game.plant(frame);
        renderer.draw(frame);
        glfwSwapBuffers(window);
        glfwPollEvents();
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
