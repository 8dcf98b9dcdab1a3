// Standee as a game uses it: through the public C++ runtime. A frame is moving the nodes, drawing and glFinish.
// FOREST_MODE=lit draws the lit forest.
#include "../Offscreen.h"

#include <standee/Runtime.h>

#include <glm/trigonometric.hpp>

using namespace standee::runtime;

// forest.py numbers the camera 1, and the sprites from 2.
constexpr Id cameraId = 1, firstSpriteId = 2;

void race(const Workload& work) {
    const char* mode = std::getenv("FOREST_MODE");
    const bool lit = mode && std::string(mode) == "lit";
    const Scene scene(work.folder / (work.view + (lit ? "-lit.standee" : ".standee")));
    Renderer renderer(scene);
    const auto place = [&](Id id, Point at) { scene.find(id).set("position", Vec3{at.x, at.y, at.z}); };
    work.measure([&](int frame) {
        work.moveSprites(frame, [&](size_t index, Point to) { place(firstSpriteId + index, to); });
        if (work.slides())
            place(cameraId, work.eye(frame));
        renderer.draw({.width = frameWidth, .height = frameHeight, .orbit = glm::degrees(work.step * frame)});
        glFinish();
    });
}

int main(int argc, char** argv) {
    const Workload work(argc, argv);
    createContext(3);
    createFramebuffer();
    try {
        race(work);
    } catch (const Error& error) {
        fail(error.what());
    }
    if (glGetError() != GL_NO_ERROR)
        fail("OpenGL reported an error");
}
