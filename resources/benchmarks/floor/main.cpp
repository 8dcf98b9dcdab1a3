// The floor: raw OpenGL that draws this one workload and nothing else, off screen.
// A frame is cull, radix sort, upload, one blended draw call and glFinish.
#include "../RawGl.h"

#include <array>
#include <numeric>

// No vertex attributes: each corner pulls its sprite from a texture buffer.
const char* const vertexShader = R"(#version 330 core
uniform mat4 view, projection;
uniform samplerBuffer sprites;
out vec2 uv;
flat out float layer;
void main() {
    vec4 sprite = texelFetch(sprites, gl_VertexID >> 2);
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec4 position = view * vec4(sprite.xyz, 1);
    position.xy += corner * 2.0 - 1.0;
    gl_Position = projection * position;
    uv = vec2(corner.x, 1.0 - corner.y);
    layer = sprite.w;
})";

struct Item {
    uint32_t key; // 22 bits of depth, smallest for the farthest
    uint32_t index;
};

// Writes the visible sprites to the front of `items`, without branching, and returns their count.
size_t cull(const std::vector<Sprite>& sprites, const Camera& camera, const glm::mat4 view, std::vector<Item>& items) {
    const float near = camera.near, far = camera.far, keyScale = 4194300 / far;
    const float slopeY = std::tan(glm::radians(fovDegrees) / 2), slopeX = slopeY * aspect;
    size_t count = 0;
    for (uint32_t index = 0; index < sprites.size(); ++index) {
        const Sprite& sprite = sprites[index];
        const glm::vec4 p = view * glm::vec4(sprite.x, sprite.y, sprite.z, 1);
        const float depth = -p.z;
        items[count] = {uint32_t(int64_t((far - depth) * keyScale)), index};
        count += (depth > near) & (depth < far) & (std::abs(p.x) < depth * slopeX + 1) &
                 (std::abs(p.y) < depth * slopeY + 1);
    }
    return count;
}

// Two stable passes of 11 bits each.
void radixSort(std::vector<Item>& items, std::vector<Item>& scratch, size_t count) {
    for (int shift : {0, 11}) {
        std::array<uint32_t, 2048> slots{};
        for (size_t i = 0; i < count; ++i)
            ++slots[(items[i].key >> shift) & 2047];
        std::exclusive_scan(slots.begin(), slots.end(), slots.begin(), 0u);
        for (size_t i = 0; i < count; ++i)
            scratch[slots[(items[i].key >> shift) & 2047]++] = items[i];
        items.swap(scratch);
    }
}

int main(int argc, char** argv) {
    const Workload work(argc, argv);
    const Camera& camera = work.camera;
    createContext(3);
    createFramebuffer();
    createTextureArray(work.texels);
    createBuffers(work.sprites.size());
    const GLuint program = createProgram(vertexShader);
    const auto setMatrix = [&](const char* name, const glm::mat4& matrix) {
        glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, glm::value_ptr(matrix));
    };
    setMatrix("projection", glm::perspective(glm::radians(fovDegrees), aspect, camera.near, camera.far));
    setBlendedState();

    std::vector<Item> items(work.sprites.size()), scratch(items.size());
    std::vector<Sprite> sprites = work.sprites, sorted(items.size());
    work.measure([&](int frame) {
        work.moveSprites(frame, [&](size_t index, Point to) {
            sprites[index] = {to.x, to.y, to.z, sprites[index].texture};
        });
        const glm::mat4 view = viewMatrix(work, frame);
        const size_t count = cull(sprites, camera, view, items);
        radixSort(items, scratch, count);
        for (size_t i = 0; i < count; ++i)
            sorted[i] = sprites[items[i].index];

        clearFrame();
        glBufferSubData(GL_TEXTURE_BUFFER, 0, count * sizeof(Sprite), sorted.data());
        setMatrix("view", view);
        glDrawElements(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT, nullptr);
        glFinish();
    });
    if (glGetError() != GL_NO_ERROR)
        fail("OpenGL reported an error");
}
