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
#ifdef LIT
layout(location = 14) in vec4 toDepth;
// Takes clip-space x and y, and the depth, to a step from the eye.
uniform mat3 fromView;
out vec4 vLitPoint;
#endif
void main() {
    gl_Position = toClip * vec4(position, 1.0);
#ifdef LIT
    float depth = dot(toDepth, vec4(position, 1.0));
    vLitPoint = vec4(fromView * vec3(gl_Position.xy, depth), depth);
#endif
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
#ifdef LIT
in vec4 vLitPoint;
#endif
out vec4 color;
void main() {
    vec4 texel = texture(pictures, vec3(vUv, vLayer));
    float alpha = texel.a * vColor.a;
    if (alpha < cutoff)
        discard;
#ifdef LIT
    vec3 straight = texel.rgb / max(texel.a, 1e-6) * vColor.rgb, normal = vNormal / max(length(vNormal), 1e-20);
    if (vUnlit < 0.5)
        straight = litColor(straight, vLitPoint.xyz, vLitPoint.w, normal, true, normal * clearance(normal), 0.0);
    straight = min(straight, 1.0);
#else
    float lit = max(0.0, dot(towardLight, vNormal) / max(length(vNormal), 1e-20));
    vec3 light = mix(ambient + lightColor * lit, vec3(1.0), vUnlit);
    vec3 straight = min(texel.rgb / max(texel.a, 1e-6) * vColor.rgb * light, 1.0);
#endif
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

Result<ModelPainter> ModelPainter::create(bool isSoftware) {
    ModelPainter painter(isSoftware);
    // The other variants are linked on first use. A card's driver is asked for the fullest now, so that a refusal is
    // reported.
    if (const Result<GlObject>& program = painter.programFor(isSoftware ? LightDetail::None : LightDetail::Shadows);
        !program)
        return program.error();
    return painter;
}

const Result<GlObject>& ModelPainter::programFor(LightDetail detail) {
    if (const auto found = m_programs.find(detail); found != m_programs.end())
        return found->second;
    return m_programs.try_emplace(detail, LightBlock::link(modelVertexShader, modelFragmentShader, {}, detail))
        .first->second;
}

void ModelPainter::useProgram(const Painting& painting, Pass pass) {
    const View& view = painting.plan.view;
    const Lighting& lighting = painting.lighting;
    const bool needsBlock = !view.isSun && (lighting.shadows || lighting.fog || !lighting.lamps.empty());
    const Result<GlObject>& program = programFor(needsBlock ? painting.light.detail() : LightDetail::None);
    m_program = program ? static_cast<GLuint>(*program) : 0;
    glUseProgram(m_program);
    if (needsBlock) {
        painting.light.bind();
        const glm::mat3 fromView = Mat3(view.right * view.halfSize.x, view.up * view.halfSize.y, -view.back);
        glUniformMatrix3fv(uniform("fromView"), 1, GL_FALSE, glm::value_ptr(fromView));
    } else {
        glUniform3fv(uniform("towardLight"), 1, glm::value_ptr(glm::vec3(lighting.towardSun)));
        glUniform3fv(uniform("lightColor"), 1, glm::value_ptr(glm::vec3(lighting.sun)));
        glUniform3fv(uniform("ambient"), 1, glm::value_ptr(glm::vec3(lighting.ambient)));
    }
    const glm::vec2 bias = pass == Pass::Sorted ? Vec2(DepthBias(view).shift(), DepthBias::perW) : Vec2(0);
    glUniform2fv(uniform("bias"), 1, glm::value_ptr(bias));
    glUniform1i(uniform("translucent"), pass == Pass::Sorted ? 1 : 0);
}

void ModelPainter::draw(const Painting& painting, std::span<const Draw> draws) {
    const Stage& stage = painting.stage;
    const Pass pass = draws.front().pass;
    useProgram(painting, pass);
    const glm::dmat4 worldToView = painting.plan.view.viewMatrix();
    const glm::dmat4 worldToClip = painting.plan.view.projectionMatrix() * worldToView;
    const Vec4 worldToDepth = -glm::transpose(worldToView)[2];
    std::vector<Instance> instances;
    TriangleThrottle throttle;
    for (size_t index = 0; index < draws.size(); ++index) {
        const Item& item = stage[draws[index].slot];
        const Model& model = stage.model(draws[index].slot);
        const Mat3& basis = stage.poseOf(item).basis;
        glm::dmat4 toWorld(basis);
        toWorld[3] = Vec4(item.origin, 1);
        instances.push_back({worldToClip * toWorld, normalMatrix(basis), model.tint.unit(), model.unlit ? 1.F : 0.F,
                             worldToDepth * toWorld});
        const bool nextIsSame =
            index + 1 < draws.size() && stage[draws[index + 1].slot].drawable.geometry == item.drawable.geometry;
        if (pass == Pass::Solid && nextIsSame)
            continue;
        const UploadedModel& uploaded =
            upload(stage.assets().geometryOf(model), painting.textures, model.bakedGeometry != nullptr);
        drawInstances(painting, uploaded, pass, instances);
        if (model.bakedGeometry && m_isSoftware)
            throttle.add(uploaded.triangles * instances.size());
        instances.clear();
    }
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
                  {{4, GL_FLOAT, offsetof(Instance, tint)},
                   {1, GL_FLOAT, offsetof(Instance, unlit)},
                   {4, GL_FLOAT, offsetof(Instance, toDepth)}},
                  1);
    return found->second;
}

void ModelPainter::drawInstances(const Painting& painting, const UploadedModel& model, Pass pass,
                                 const std::vector<Instance>& instances) {
    glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
    model.bind();
    for (const UploadedModel::Batch& batch : model.batches) {
        if (batch.state.pass != pass && !painting.plan.view.isSun)
            continue;
        glBindTexture(GL_TEXTURE_2D_ARRAY, batch.state.texture);
        glBindSampler(0, painting.textures.sampler(batch.state.sampling));
        glUniform1f(uniform("cutoff"), batch.state.pass == pass ? batch.state.cutoff : translucentShadowCutoff);
        glUniform4fv(uniform("baseColor"), 1, glm::value_ptr(batch.state.baseColor));
        model.draw(batch, instances.size());
        ++painting.stats.drawCalls;
    }
}

} // namespace standee
