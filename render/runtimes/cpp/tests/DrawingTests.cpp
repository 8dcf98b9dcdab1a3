// The game's own drawing, and what a reload does to the picture.

#include "render/runtimes/cpp/tests/Canvas.h"
#include "render/runtimes/cpp/tests/plan/Sandbox.h"

#include <glm/gtc/type_ptr.hpp>
#include <standee/Glm.h>

#include <set>

namespace standee::runtime {
namespace {

using namespace testing;

/// Draws as a game would: a square of one colour that stands on its origin, like a sprite of 2 × 2.
class SquarePainter {
public:
    SquarePainter() {
        addShader(GL_VERTEX_SHADER, R"(#version 330 core
            uniform mat4 toClip;
            void main() { gl_Position = toClip * vec4(gl_VertexID % 2 * 2 - 1, gl_VertexID / 2 * 2, 0, 1); })");
        addShader(GL_FRAGMENT_SHADER, R"(#version 330 core
            uniform vec4 color;
            out vec4 result;
            void main() { result = color; })");
        glLinkProgram(m_program);
        glGenVertexArrays(1, &m_array);
    }

    /// The colour is premultiplied.
    Node::Painter in(const glm::vec4& color) const {
        return [*this, color](const Node::Painting& painting) {
            const glm::mat4 toClip = toGlm(painting.projection) * toGlm(painting.view) * toGlm(painting.world);
            glUseProgram(m_program);
            glUniformMatrix4fv(glGetUniformLocation(m_program, "toClip"), 1, GL_FALSE, glm::value_ptr(toClip));
            glUniform4fv(glGetUniformLocation(m_program, "color"), 1, glm::value_ptr(color));
            glBindVertexArray(m_array);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        };
    }

private:
    void addShader(GLenum stage, const char* source) const {
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        glAttachShader(m_program, shader);
    }

    GLuint m_program = glCreateProgram(), m_array = 0;
};

/// The parameter is the path for sprites.
class RuntimeDrawing : public WithContext, public WithParamInterface<const char*> {
protected:
    RuntimeDrawing() { setenv("STANDEE_SPRITE_PATH", GetParam(), 1); }
    ~RuntimeDrawing() override { unsetenv("STANDEE_SPRITE_PATH"); }

    static std::vector<uint32_t> pictureOf(Renderer& renderer) {
        const Canvas canvas(100, 100);
        renderer.draw({100, 100});
        return canvas.pixels();
    }
    static Vec3 middleOf(Renderer& renderer) {
        const Canvas canvas(100, 100);
        renderer.draw({100, 100});
        return canvas.colorAt(50, 45);
    }

    Sandbox box;
    const std::string camera = R"({"id": 1, "type": "camera", "position": [0, 0, 10], "projection": "orthographic"})";
    Scene scene{box.writeScene(R"("layers": [{"id": 2, "name": "Back", "sort": "manual"}, {"id": 0, "name": "World"},
        {"id": 1, "name": "Front", "sort": "y"}], "nodes": [)" +
                               camera + ']')};
};
INSTANTIATE_TEST_SUITE_P(OnBothPaths, RuntimeDrawing, Values("gpu", "software"));

TEST_P(RuntimeDrawing, LooksAsATranslucentSpriteInItsPlaceDoes) {
    const SquarePainter squares;
    std::set<uint32_t> colors;
    for (unsigned seed = 0; seed < 6; ++seed) {
        std::mt19937 random(seed);
        const auto below = [&random](unsigned count) { return static_cast<int>(random() % count); };
        const Scene own(box.folder / "level.standee"), sprites(box.folder / "level.standee");
        std::vector<std::pair<Node, Node>> made{{own.spawn("group"), sprites.spawn("group")}};
        for (int index = 0; index < 40; ++index) {
            const std::pair<Node, Node> parents = made[below(made.size())];
            const int channel = below(3), kind = below(8);
            glm::vec4 color(0, 0, 0, 0.6F);
            color[channel] = 0.6F;
            Node first = kind < 3 ? parents.first.attach(squares.in(color)) : own.spawn("sprite", parents.first);
            Node second = sprites.spawn("sprite", parents.second);
            const auto set = [&](const char* key, const Value& value) {
                first.set(key, value);
                second.set(key, value);
            };
            for (const Node& node : kind < 3 ? std::vector{second} : std::vector{first, second})
                node.set("size", Vec2{2, 2})
                    .set("tint", std::array{"#ff000099", "#00ff0099", "#0000ff99"}.at(channel))
                    .set("blend", kind == 3 ? "cutout" : "alpha");
            set("position", Vec3{below(3) - 1., below(3) - 1., below(3) - 1.});
            set("order", below(4) == 0 ? below(3) - 1 : 0);
            set("sortGroup", below(6) == 0);
            set("visible", below(20) > 0);
            set("onTop", below(12) == 0);
            if (below(4) == 0)
                set("layer", below(3));
            made.emplace_back(first, second);
        }
        for (const Scene& each : {own, sprites})
            each.find(1).showLayer("Front", seed % 3 > 0);
        Renderer ofOwn(own), ofSprites(sprites);
        const std::vector<uint32_t> actual = pictureOf(ofOwn), expected = pictureOf(ofSprites);
        int differing = 0;
        for (size_t pixel = 0; pixel < actual.size(); ++pixel)
            for (const int shift : {0, 8, 16})
                differing += std::abs(int(actual[pixel] >> shift & 255) - int(expected[pixel] >> shift & 255)) > 3;
        EXPECT_EQ(differing, 0) << seed;
        colors.insert(actual.begin(), actual.end());
    }
    EXPECT_GT(colors.size(), 40) << "too little overlaps";
}

TEST_P(RuntimeDrawing, IsDrawnThoughItsOriginIsOutOfViewAndGoesWithItsNode) {
    const Node holder = scene.spawn("group").set("position", Vec3{0, -50, 0}).set("scale", Vec3{1, 50, 1});
    holder.attach(SquarePainter().in({1, 0, 0, 1}));
    Renderer renderer(scene);
    EXPECT_EQ(middleOf(renderer), (Vec3{255, 0, 0}));
    EXPECT_THAT(scene.pick(50, 45, {100, 100}), IsEmpty());
    const Node copy = holder.clone();
    holder.remove();
    EXPECT_EQ(middleOf(renderer), (Vec3{255, 0, 0}));
    copy.remove();
    EXPECT_EQ(middleOf(renderer), (Vec3{0, 0, 0}));
}

TEST_P(RuntimeDrawing, APainterThatWritesDepthHidesWhatIsBehindIt) {
    const Node::Painter square = SquarePainter().in({1, 0, 0, 1});
    const Node solid = scene.addDrawing("Back", 0, [&square](const Node::Painting& painting) {
        glDepthMask(GL_TRUE);
        square(painting);
    });
    scene.spawn("sprite").set("size", Vec2{2, 2});
    Renderer renderer(scene);
    solid.set("position", Vec3{0, 0, 1});
    EXPECT_EQ(middleOf(renderer), (Vec3{255, 0, 0}));
    solid.set("position", Vec3{0, 0, -1});
    EXPECT_EQ(middleOf(renderer), (Vec3{255, 255, 255}));
}

TEST_P(RuntimeDrawing, APainterMayLeaveAnyStateButMayNotChangeTheScene) {
    const Scene crowd(conformanceFolder / "crowd.standee");
    Renderer renderer(crowd);
    const std::vector<uint32_t> expected = pictureOf(renderer);
    int calls = 0;
    const auto meddle = [&calls](const Node::Painting& painting) {
        ++calls;
        EXPECT_THAT([&] { painting.drawing.remove(); }, isRefusedWith("being drawn"));
        EXPECT_THAT([&] { painting.drawing.set("visible", false); }, isRefusedWith("being drawn"));
        glUseProgram(0);
        glDisable(GL_BLEND);
        glDepthFunc(GL_NEVER);
        glViewport(0, 0, 1, 1);
        glBindTexture(GL_TEXTURE_2D_ARRAY, 0);
        glActiveTexture(GL_TEXTURE5);
        glBindTexture(GL_TEXTURE_BUFFER, 0);
    };
    for (const Node& node : crowd.nodes())
        if (node.id() % 20 == 0)
            node.attach(meddle);
    EXPECT_TRUE(pictureOf(renderer) == expected);
    EXPECT_GT(calls, 5);

    const Node thrower = crowd.nodes().back().attach([](const Node::Painting&) { throw std::logic_error("oops"); });
    EXPECT_THROW(pictureOf(renderer), std::logic_error);
    thrower.remove();
    EXPECT_TRUE(pictureOf(renderer) == expected);
}

TEST_P(RuntimeDrawing, AReloadShowsAChangedPictureAndKeepsTheDrawings) {
    const std::string keys = R"("assets": [{"id": "a", "type": "image", "path": "a.png"}], "nodes": [)" + camera +
                             R"(, {"id": 2, "type": "sprite", "asset": "a", "size": [8, 4]}])";
    box.write("a.png", box.read("art/ring.png"));
    const std::filesystem::path file = box.writeScene(keys);
    const Scene running(file);
    const SquarePainter squares;
    running.find(2).attach(squares.in({0, 0, 1, 1}));
    Renderer renderer(running);
    for (const char* picture : {"art/checks.png", "art/quarters.png", "art/ring.png"}) {
        const std::vector<uint32_t> before = pictureOf(renderer);
        box.write("a.png", box.read(picture));
        EXPECT_TRUE(running.reloadIfChanged().changed);
        const Scene fresh(file);
        fresh.find(2).attach(squares.in({0, 0, 1, 1}));
        Renderer ofFresh(fresh);
        EXPECT_TRUE(pictureOf(renderer) == pictureOf(ofFresh)) << picture;
        EXPECT_FALSE(pictureOf(renderer) == before) << picture;
    }
}

} // namespace
} // namespace standee::runtime
