// game SCENE BUNDLE_FOLDER
// Uses everything in standee/Runtime.h of release 0.1.0 on level.standee, and exits 1 if a result is wrong.

#include <epoxy/gl.h>

#include <GLFW/glfw3.h>
#include <standee/Runtime.h>

#include <cmath>
#include <iostream>

using namespace standee::runtime;

static int failures = 0;
#define CHECK(...) ((__VA_ARGS__) ? void() : void((++failures, std::cerr << "line " << __LINE__ << ": " #__VA_ARGS__ "\n")))

static bool close(double one, double other) {
    return std::abs(one - other) < 1e-4;
}

static const Draw& drawOf(const Plan& plan, Id id) {
    for (const CameraPlan& camera : plan.cameras)
        for (const Draw& draw : camera.draws)
            if (draw.id == id)
                return draw;
    throw std::logic_error("node " + std::to_string(id) + " is not drawn");
}

static bool throwsError(const auto& call) {
    try {
        call();
    } catch (const Error& error) {
        return *static_cast<const std::runtime_error&>(error).what() != 0;
    }
    return false;
}

static void useNodes(const Scene& scene) {
    CHECK(scene.warnings().empty() && scene.resolution() == std::array{100, 100} && scene.nodes().size() == 8);
    const Node hero = scene.find("Hero"), bar = scene.find(Id{4});
    CHECK(hero && !Node() && !scene.find("Nobody") && hero.id() == 3);
    CHECK(bar.parent() == hero && hero.children() == std::vector{bar} && !hero.parent().parent());
    const std::map<std::string, Value> properties = hero.properties();
    CHECK(std::get<double>(properties.at("speed")) == 3 && std::get<std::string>(properties.at("says")) == "hi");
    CHECK(std::get<bool>(properties.at("friendly")) && std::holds_alternative<std::monostate>(hero.get("pivot")));
    CHECK(hero.get<std::string>("type") == "sprite" && bar.get<std::string>("tint") == "#ff0000");
    CHECK(hero.get<Vec2>("size") == Vec2{2, 2} && scene.find("Main").get<Vec4>("viewport") == Vec4{0, 0, 1, 1});

    hero.set("position", Vec3{1, 0, 0}).set("order", 2).set("fill", 0.5).set("flipX", true).set("facing", "upright");
    CHECK(bar.worldPosition() == Vec3{1, 2, 1} && hero.get<double>("order") == 2 && hero.get<bool>("flipX"));
    CHECK(hero.set("fill", {}).get<double>("fill") == 1);
    CHECK(throwsError([&] { hero.set("fill", 2); }) && throwsError([&] { hero.set("id", 9); }));
    CHECK(throwsError([] { Scene("no such file.standee"); }));

    hero.play("hit", 50);
    CHECK(std::get<Quad>(drawOf(scene.plan({.time = 50.15}), 3).shape).frame == "b");
    CHECK(scene.find("HUD").showLayer("World", true).get<double>("cullingMask") == 3);
    const Node twin = hero.clone(), child = scene.spawn("model", twin);
    CHECK(twin.children().size() == 2 && scene.spawn("group"));
    twin.remove();
    CHECK(!child && scene.nodes().size() == 9);
}

static void usePlans(const Scene& scene) {
    const Plan plan = scene.plan();
    CHECK(plan.width == 100 && plan.height == 100 && plan.cameras.size() == 2 && plan.lightDirection[1] < 0);
    CHECK(close(plan.lightColor[0], 0.6) && close(plan.ambient[0], 0.4));
    const CameraPlan& main = plan.cameras[0];
    CHECK(main.camera == scene.find("Main") && main.viewport == std::array{0, 0, 100, 100});
    CHECK(main.cullingMask == 1 && main.culledLayers == ~1U && main.clearsDepth && main.depthBias[0] > 0);
    CHECK(main.clearColor == Vec4{0, 0, 1, 1} && !plan.cameras[1].clearColor);
    const Matrix view = main.view, projection = main.projection;
    CHECK(close(view[14], -10) && close(projection[0], 0.2));

    const Draw& bar = drawOf(plan, 4);
    CHECK(bar.pass == Pass::Sorted && bar.asset.empty() && bar.tint == Vec4{1, 0, 0, 1} && close(bar.layerDepth, 0.8));
    const Quad& quad = std::get<Quad>(bar.shape);
    CHECK(quad.corners[2] == Vec3{1, 3, 1} && quad.uvs[2] == Vec2{1, 0} && close(quad.depths[0], 9));
    CHECK(!quad.additive && !quad.alphaCutoff && close(quad.zOrder, 0.3));
    const PlacedModel& crate = std::get<PlacedModel>(drawOf(plan, 5).shape);
    CHECK(drawOf(plan, 5).pass == Pass::Solid && close(crate.world[12], 3) && !crate.unlit);
    CHECK(crate.bounds[1] == Vec3{3.5, 1, 0.5});

    const Frame turned{.width = 200, .height = 100, .time = 0, .camera = main.camera, .orbit = 180, .around = Vec3{}};
    CHECK(scene.plan(turned, Convention::Gl).cameras.size() == 1);
    CHECK(close(scene.plan(turned, Convention::Xna, true).cameras[0].view[0], -1));
    CHECK(std::get<Quad>(drawOf(scene.plan({}, Convention::D3d), 4).shape).corners[2] == Vec3{1, 3, -1});

    const std::vector<Hit> hits = scene.pick(50, 25);
    CHECK(hits.size() == 1 && hits[0].node.id() == 4 && close(hits[0].point[2], 1));
    CHECK(scene.pick(100, 25, turned).size() == 1);
    scene.find("Bar").set("onTop", true);
    CHECK(drawOf(scene.plan(), 4).pass == Pass::Top);

    const Texture texture = scene.texture("strip", "b");
    CHECK(texture.width == 1 && texture.height == 1 && texture.rgba.size() == 4 && texture.nearest && !texture.mipmaps);
    CHECK(scene.texture("strip").width == 1);
    const Mesh mesh = scene.meshes("box").at(0);
    const Mesh::Vertex vertex = mesh.vertices.at(mesh.indices.at(0));
    CHECK(mesh.indices.size() == 36 && !mesh.texture && !mesh.translucent && !mesh.alphaCutoff);
    CHECK(std::abs(vertex.position[0]) == 0.5F && vertex.color[3] == 1 && vertex.uv.size() + vertex.normal.size() == 5);
    CHECK(mesh.wrap[0] == Mesh::Wrap::Repeat && Mesh::Wrap::Clamp != Mesh::Wrap::Mirror);
}

static std::array<unsigned char, 4> pixelFromTop(int x, int y) {
    std::array<unsigned char, 4> color{};
    glReadPixels(x, 99 - y, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, color.data());
    return color;
}

static void useRenderer(const Scene& scene) {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    GLFWwindow* window = glfwCreateWindow(100, 100, "Game", nullptr, nullptr);
    if (!window)
        throw std::runtime_error("there is no OpenGL 3.3 window");
    glfwMakeContextCurrent(window);
    {
        Renderer renderer(scene);
        renderer.draw();
        CHECK(pixelFromTop(50, 25)[0] == 255 && pixelFromTop(10, 15)[1] == 255 && pixelFromTop(90, 90)[2] == 255);
        renderer.draw({.width = 100, .height = 100, .camera = scene.find("Main")});
        CHECK(pixelFromTop(10, 15)[1] == 0);
    }
    glfwTerminate();
}

int main(int argc, char** argv) {
    if (argc != 3)
        return 2;
    useNodes(Scene(argv[1]));
    usePlans(Scene(argv[1]));
    useRenderer(Scene(argv[2]));
    return failures == 0 ? 0 : 1;
}
