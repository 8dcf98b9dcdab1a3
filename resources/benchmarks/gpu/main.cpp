// Two baselines for a graphics card, in raw OpenGL 4.3. The sprites are uploaded once.
// FOREST_MODE=unsorted draws them as they lie: the least that a frame can cost, with a wrong picture.
// FOREST_MODE=sorted first orders them by depth, with a stable radix sort in compute shaders.
#include "../RawGl.h"

#include <algorithm>
#include <numeric>

constexpr unsigned itemsPerGroup = 2048;

const char* const vertexShader = R"(#version 430 core
uniform mat4 view, projection;
uniform samplerBuffer sprites;
layout(std430, binding = 0) readonly buffer Items { uvec2 items[]; };
out vec2 uv;
flat out float layer;
void main() {
    vec4 sprite = texelFetch(sprites, int(items[gl_VertexID >> 2].y));
    vec2 corner = vec2(gl_VertexID & 1, (gl_VertexID >> 1) & 1);
    vec4 position = view * vec4(sprite.xyz, 1);
    position.xy += corner * 2.0 - 1.0;
    gl_Position = projection * position;
    uv = vec2(corner.x, 1.0 - corner.y);
    layer = sprite.w;
})";

// An item is a key and a sprite's index. `slots` holds a count, then a place, for each group and digit.
const std::string computeHeader = R"(#version 430 core
layout(local_size_x = 256) in;
layout(std430, binding = 0) buffer Items { uvec2 items[]; };
layout(std430, binding = 1) buffer Sorted { uvec2 sorted[]; };
layout(std430, binding = 2) buffer Slots { uint slots[]; };
uniform uint count, shift;
#define ME gl_LocalInvocationID.x
#define DIGIT(item) (((item).x >> shift) & 255u)
const uint itemsPerGroup = )" + std::to_string(itemsPerGroup) +
                                  "u;\n";

const char* const keyShader = R"(
uniform mat4 view;
uniform samplerBuffer sprites;
void main() {
    uint index = gl_GlobalInvocationID.x;
    if (index < count)
        items[index] = uvec2(int((view * vec4(texelFetch(sprites, int(index)).xyz, 1)).z * 1024.0) + 0x40000000, index);
})";

const char* const countShader = R"(
shared uint counts[256];
void main() {
    counts[ME] = 0u;
    barrier();
    uint first = gl_WorkGroupID.x * itemsPerGroup;
    for (uint index = first + ME; index < min(count, first + itemsPerGroup); index += 256u)
        atomicAdd(counts[DIGIT(items[index])], 1u);
    barrier();
    slots[gl_GlobalInvocationID.x] = counts[ME];
})";

// One work group for each digit turns its counts into places. The row after the last group's gets the digit's total.
const char* const scanShader = R"(
shared uint sums[256];
void main() {
    uint groups = (count + itemsPerGroup - 1u) / itemsPerGroup, share = (groups + 255u) / 256u, sum = 0u;
    uint digit = gl_WorkGroupID.x, first = ME * share, end = min(groups, first + share);
    for (uint group = first; group < end; ++group)
        sum += slots[group * 256u + digit];
    sums[ME] = sum;
    barrier();
    uint place = 0u;
    for (uint other = 0u; other < ME; ++other)
        place += sums[other];
    for (uint group = first; group < end; ++group) {
        uint held = slots[group * 256u + digit];
        slots[group * 256u + digit] = place;
        place += held;
    }
    if (ME == 255u)
        slots[groups * 256u + digit] = place;
})";

// Each thread sets its bit in its digit's mask. The bits before it are its rank, which keeps the sort stable.
const char* const scatterShader = R"(
shared uint totals[256], places[256], masks[256 * 8];
void main() {
    totals[ME] = slots[gl_NumWorkGroups.x * 256u + ME];
    barrier();
    uint place = slots[gl_GlobalInvocationID.x];
    for (uint digit = 0u; digit < ME; ++digit)
        place += totals[digit];
    for (uint offset = 0u; offset < itemsPerGroup; offset += 256u) {
        places[ME] = place;
        for (uint word = 0u; word < 8u; ++word)
            masks[word * 256u + ME] = 0u;
        barrier();
        uint index = gl_WorkGroupID.x * itemsPerGroup + offset + ME, bit = 1u << (ME & 31u);
        uvec2 item = index < count ? items[index] : uvec2(0);
        if (index < count)
            atomicOr(masks[(ME >> 5) * 256u + DIGIT(item)], bit);
        barrier();
        uint rank = uint(bitCount(masks[(ME >> 5) * 256u + DIGIT(item)] & (bit - 1u)));
        for (uint word = 0u; word < 8u; ++word) {
            rank += word < (ME >> 5) ? uint(bitCount(masks[word * 256u + DIGIT(item)])) : 0u;
            place += uint(bitCount(masks[word * 256u + ME]));
        }
        if (index < count)
            sorted[places[DIGIT(item)] + rank] = item;
        barrier();
    }
})";

GLuint createKernel(const char* body, GLuint count) {
    const std::string source = computeHeader + body;
    const char* text = source.c_str();
    const GLuint program = glCreateShaderProgramv(GL_COMPUTE_SHADER, 1, &text);
    GLint linked = 0;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked)
        fail("a compute shader did not compile");
    glProgramUniform1ui(program, glGetUniformLocation(program, "count"), count);
    glProgramUniform1i(program, glGetUniformLocation(program, "sprites"), 1);
    return program;
}

void dispatch(GLuint program, GLuint groups, GLuint shift = 0) {
    glUseProgram(program);
    glUniform1ui(glGetUniformLocation(program, "shift"), shift);
    glDispatchCompute(groups, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

void setMatrix(GLuint program, const char* name, const glm::mat4& matrix) {
    glProgramUniformMatrix4fv(program, glGetUniformLocation(program, name), 1, GL_FALSE, glm::value_ptr(matrix));
}

int main(int argc, char** argv) {
    const Workload work(argc, argv);
    const Camera& camera = work.camera;
    const char* mode = std::getenv("FOREST_MODE");
    const bool sorts = mode && std::string(mode) == "sorted";
    const GLuint count = work.sprites.size(), groups = (count + itemsPerGroup - 1) / itemsPerGroup;
    createContext(4);
    createFramebuffer();
    createTextureArray(work.texels);
    createBuffers(count);
    glBufferData(GL_TEXTURE_BUFFER, count * sizeof(Sprite), work.sprites.data(), GL_STATIC_DRAW);

    std::vector<std::pair<GLuint, GLuint>> items(count + 256);
    for (GLuint index = 0; index < count; ++index)
        items[index] = {0, index};
    GLuint buffers[3];
    glGenBuffers(3, buffers);
    for (GLuint binding : {0, 1, 2}) {
        glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffers[binding]);
        glBufferData(GL_SHADER_STORAGE_BUFFER, items.size() * 8, items.data(), GL_DYNAMIC_COPY);
    }
    const GLuint program = createProgram(vertexShader), key = createKernel(keyShader, count),
                 counting = createKernel(countShader, count), scan = createKernel(scanShader, count),
                 scatter = createKernel(scatterShader, count);
    setMatrix(program, "projection", glm::perspective(glm::radians(fovDegrees), aspect, camera.near, camera.far));
    setBlendedState();

    work.measure([&](int frame) {
        const glm::mat4 view = viewMatrix(work, frame);
        if (sorts) {
            setMatrix(key, "view", view);
            dispatch(key, (count + 255) / 256);
            for (GLuint shift : {0, 8, 16, 24}) {
                dispatch(counting, groups, shift);
                dispatch(scan, 256);
                dispatch(scatter, groups, shift);
                std::swap(buffers[0], buffers[1]);
                for (GLuint binding : {0, 1})
                    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, binding, buffers[binding]);
            }
        }
        clearFrame();
        glUseProgram(program);
        setMatrix(program, "view", view);
        glDrawElements(GL_TRIANGLES, 6 * count, GL_UNSIGNED_INT, nullptr);
        glFinish();
    });
    glBindBuffer(GL_SHADER_STORAGE_BUFFER, buffers[0]);
    glGetBufferSubData(GL_SHADER_STORAGE_BUFFER, 0, count * size_t(8), items.data());
    if (std::adjacent_find(items.begin(), items.begin() + count, std::greater_equal<>()) != items.begin() + count)
        fail("the last frame was not in order");
    if (glGetError() != GL_NO_ERROR)
        fail("OpenGL reported an error");
}
