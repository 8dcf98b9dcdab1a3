#include "render/gl/ModelPainter.h"

#include "render/plan/DepthBias.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>
#include <utility>

namespace standee {
namespace {

/// A software rasteriser keeps each triangle until it has drawn it, which for a large terrain takes more memory than
/// its meshes. This lets the driver fall at most two portions behind. A view of less than two portions never waits.
class TriangleThrottle {
public:
    TriangleThrottle() = default;
    TriangleThrottle(const TriangleThrottle&) = delete;
    TriangleThrottle& operator=(const TriangleThrottle&) = delete;
    ~TriangleThrottle() {
        if (m_lastPortion)
            glDeleteSync(m_lastPortion);
    }

    void add(size_t triangles) {
        constexpr size_t portion = 16'384;
        constexpr GLuint64 patienceNs = 1'000'000'000;
        m_triangles += triangles;
        if (m_triangles < portion)
            return;
        m_triangles = 0;
        GLsync earlier = std::exchange(m_lastPortion, glFenceSync(GL_SYNC_GPU_COMMANDS_COMPLETE, 0));
        glFlush();
        if (!earlier)
            return;
        glClientWaitSync(earlier, 0, patienceNs);
        glDeleteSync(earlier);
    }

private:
    size_t m_triangles = 0;
    GLsync m_lastPortion = nullptr;
};

constexpr const char* modelVertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in float layer;
layout(location = 5) in mat4 toClip;
layout(location = 9) in mat3 toWorldNormal;
layout(location = 12) in vec4 tint;
layout(location = 13) in float unlit;
uniform vec4 baseColor;
uniform vec2 bias;
out vec3 vNormal;
out vec2 vUv;
out vec4 vColor;
flat out float vUnlit, vLayer;
void main() {
    gl_Position = toClip * vec4(position, 1.0);
    gl_Position.z -= bias.x + bias.y * gl_Position.w;
    vNormal = toWorldNormal * normal;
    vUv = uv;
    vColor = baseColor * vertexColor * tint;
    vUnlit = unlit;
    vLayer = layer;
}
)";

constexpr const char* modelFragmentShader = R"(
uniform sampler2DArray pictures;
uniform vec3 towardLight, lightColor, ambient;
uniform float cutoff;
uniform bool translucent;
in vec3 vNormal;
in vec2 vUv;
in vec4 vColor;
flat in float vUnlit, vLayer;
out vec4 color;
void main() {
    vec4 texel = texture(pictures, vec3(vUv, vLayer));
    float alpha = texel.a * vColor.a;
    if (alpha < cutoff)
        discard;
    float lit = max(0.0, dot(towardLight, vNormal) / max(length(vNormal), 1e-20));
    vec3 light = mix(ambient + lightColor * lit, vec3(1.0), vUnlit);
    vec3 straight = min(texel.rgb / max(texel.a, 1e-6) * vColor.rgb * light, 1.0);
    color = translucent ? vec4(straight * alpha, alpha) : vec4(straight, 1.0);
}
)";

/// The cofactor matrix. It is the inverse transpose up to a positive factor, and also exists when a scale is 0.
glm::mat3 normalMatrix(const Mat3& basis) {
    const Mat3 cofactors(glm::cross(basis[1], basis[2]), glm::cross(basis[2], basis[0]),
                         glm::cross(basis[0], basis[1]));
    const double longest =
        std::max({glm::length(cofactors[0]), glm::length(cofactors[1]), glm::length(cofactors[2]), 1e-300});
    return cofactors * ((glm::determinant(basis) < 0 ? -1 : 1) / longest);
}

} // namespace

Result<ModelPainter> ModelPainter::create() {
    auto program = linkProgram(modelVertexShader, modelFragmentShader);
    if (!program)
        return program.error();
    return ModelPainter(std::move(*program));
}

size_t ModelPainter::draw(const Stage& stage, const Plan& plan, std::span<const Draw> draws, Textures& textures) {
    const Pass pass = draws.front().pass;
    const Light& light = stage.scene().header().light;
    const glm::vec3 towardLight = -light.direction / std::max(glm::length(light.direction), 1e-300);
    const glm::vec2 bias = pass == Pass::Sorted ? Vec2(DepthBias(plan.view).shift(), DepthBias::perW) : Vec2(0);
    glUseProgram(m_program);
    glUniform3fv(uniform("towardLight"), 1, glm::value_ptr(towardLight));
    glUniform3fv(uniform("lightColor"), 1, glm::value_ptr(light.color.unit()));
    glUniform3fv(uniform("ambient"), 1, glm::value_ptr(light.ambient.unit()));
    glUniform2fv(uniform("bias"), 1, glm::value_ptr(bias));
    glUniform1i(uniform("translucent"), pass == Pass::Sorted ? 1 : 0);

    const glm::dmat4 worldToClip = plan.view.projectionMatrix() * plan.view.viewMatrix();
    std::vector<Instance> instances;
    TriangleThrottle throttle;
    size_t calls = 0;
    for (size_t index = 0; index < draws.size(); ++index) {
        const Item& item = stage[draws[index].slot];
        const Model& model = stage.model(draws[index].slot);
        const Mat3& basis = stage.poseOf(item).basis;
        glm::dmat4 toWorld(basis);
        toWorld[3] = Vec4(item.origin, 1);
        instances.push_back({worldToClip * toWorld, normalMatrix(basis), model.tint.unit(), model.unlit ? 1.F : 0.F});
        const bool nextIsSame =
            index + 1 < draws.size() && stage[draws[index + 1].slot].drawable.geometry == item.drawable.geometry;
        if (pass == Pass::Solid && nextIsSame)
            continue;
        const UploadedModel& uploaded =
            upload(stage.assets().geometryOf(model), textures, model.bakedGeometry != nullptr);
        calls += drawInstances(uploaded, pass, instances, textures);
        if (model.bakedGeometry)
            throttle.add(uploaded.triangles * instances.size());
        instances.clear();
    }
    return calls;
}

void ModelPainter::evictUnused(Textures& textures) {
    std::vector<uint64_t> idle;
    std::erase_if(m_pictureUsers, [&idle](const auto& entry) {
        if (entry.second == 0)
            idle.push_back(entry.first);
        return entry.second == 0;
    });
    textures.evict(idle);
    std::erase_if(m_uploaded, [this](const auto& entry) {
        const bool isGone = entry.second.geometry.expired();
        for (size_t index = 0; isGone && index < entry.second.pictures.size(); ++index)
            --m_pictureUsers.at(entry.second.pictures[index]);
        return isGone;
    });
}

const UploadedModel& ModelPainter::upload(const std::shared_ptr<const Geometry>& geometry, Textures& textures,
                                          bool isBaked) {
    const auto [found, isNew] = m_uploaded.try_emplace(geometry.get(), geometry, textures, isBaked);
    if (!isNew)
        return found->second;
    ++m_uploadCount;
    for (const uint64_t serial : found->second.pictures)
        ++m_pictureUsers[serial];
    glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
    for (GLuint column = 0; column < 4; ++column)
        setAttributes(5 + column, sizeof(Instance),
                      {{4, GL_FLOAT, offsetof(Instance, toClip) + column * sizeof(glm::vec4)}}, 1);
    for (GLuint column = 0; column < 3; ++column)
        setAttributes(9 + column, sizeof(Instance),
                      {{3, GL_FLOAT, offsetof(Instance, toWorldNormal) + column * sizeof(glm::vec3)}}, 1);
    setAttributes(12, sizeof(Instance),
                  {{4, GL_FLOAT, offsetof(Instance, tint)}, {1, GL_FLOAT, offsetof(Instance, unlit)}}, 1);
    return found->second;
}

size_t ModelPainter::drawInstances(const UploadedModel& model, Pass pass, const std::vector<Instance>& instances,
                                   Textures& textures) {
    glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
    model.bind();
    size_t calls = 0;
    for (const UploadedModel::Batch& batch : model.batches) {
        if (batch.state.pass != pass)
            continue;
        glBindTexture(GL_TEXTURE_2D_ARRAY, batch.state.texture);
        glBindSampler(0, textures.sampler(batch.state.sampling));
        glUniform1f(uniform("cutoff"), batch.state.cutoff);
        glUniform4fv(uniform("baseColor"), 1, glm::value_ptr(batch.state.baseColor));
        model.draw(batch, instances.size());
        ++calls;
    }
    return calls;
}

} // namespace standee
