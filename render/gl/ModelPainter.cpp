#include "render/gl/ModelPainter.h"

#include "render/plan/DepthBias.h"

#include <glm/gtc/type_ptr.hpp>

namespace standee {
namespace {

constexpr const char* modelVertexShader = R"(
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec2 uv;
layout(location = 3) in vec4 vertexColor;
layout(location = 4) in mat4 toClip;
layout(location = 8) in mat3 toWorldNormal;
layout(location = 11) in vec4 tint;
layout(location = 12) in float unlit;
uniform vec4 baseColor;
uniform vec2 bias;
out vec3 vNormal;
out vec2 vUv;
out vec4 vColor;
flat out float vUnlit;
void main() {
    gl_Position = toClip * vec4(position, 1.0);
    gl_Position.z -= bias.x + bias.y * gl_Position.w;
    vNormal = toWorldNormal * normal;
    vUv = uv;
    vColor = baseColor * vertexColor * tint;
    vUnlit = unlit;
}
)";

constexpr const char* modelFragmentShader = R"(
uniform sampler2DArray pictures;
uniform vec3 towardLight, lightColor, ambient;
uniform float layer, cutoff;
uniform bool translucent;
in vec3 vNormal;
in vec2 vUv;
in vec4 vColor;
flat in float vUnlit;
out vec4 color;
void main() {
    vec4 texel = texture(pictures, vec3(vUv, layer));
    float alpha = texel.a * vColor.a;
    if (alpha < cutoff)
        discard;
    float lit = max(0.0, dot(towardLight, vNormal) / max(length(vNormal), 1e-20));
    vec3 light = mix(ambient + lightColor * lit, vec3(1.0), vUnlit);
    vec3 straight = min(texel.rgb / max(texel.a, 1e-6) * vColor.rgb * light, 1.0);
    color = translucent ? vec4(straight * alpha, alpha) : vec4(straight, 1.0);
}
)";

/// The inverse transpose up to a positive factor, which a basis that is scaled flat also has.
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
    size_t calls = 0;
    for (size_t index = 0; index < draws.size(); ++index) {
        const Item& item = stage[draws[index].slot];
        const Model& model = *stage.scene()[draws[index].slot].as<Model>();
        const Mat3& basis = stage.poseOf(item).basis;
        glm::dmat4 toWorld(basis);
        toWorld[3] = Vec4(item.origin, 1);
        instances.push_back({worldToClip * toWorld, normalMatrix(basis), model.tint.unit(), model.unlit ? 1.F : 0.F});
        const bool nextIsSame =
            index + 1 < draws.size() && stage[draws[index + 1].slot].drawable.geometry == item.drawable.geometry;
        if (pass == Pass::Solid && nextIsSame)
            continue;
        calls += drawInstances(upload(stage.assets().geometry(model.asset)), pass, instances, textures);
        instances.clear();
    }
    return calls;
}

const ModelPainter::Uploaded& ModelPainter::upload(const std::shared_ptr<const Geometry>& geometry) {
    Uploaded& model = m_uploaded[geometry.get()];
    if (model.geometry)
        return model;
    model.geometry = geometry;
    for (const Mesh& mesh : geometry->meshes()) {
        const Buffers& buffers = model.meshes.emplace_back();
        glBindVertexArray(buffers.vertexArray);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers.indices);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(mesh.indices) * 4, mesh.indices.data(), GL_STATIC_DRAW);
        glBindBuffer(GL_ARRAY_BUFFER, buffers.vertices);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.vertices.size() * sizeof(MeshVertex)),
                     mesh.vertices.data(), GL_STATIC_DRAW);
        setAttributes(0, sizeof(MeshVertex),
                      {{3, GL_FLOAT, offsetof(MeshVertex, position)},
                       {3, GL_FLOAT, offsetof(MeshVertex, normal)},
                       {2, GL_FLOAT, offsetof(MeshVertex, uv)},
                       {4, GL_FLOAT, offsetof(MeshVertex, color)}});
        glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
        for (GLuint column = 0; column < 4; ++column)
            setAttributes(4 + column, sizeof(Instance),
                          {{4, GL_FLOAT, offsetof(Instance, toClip) + column * sizeof(glm::vec4)}}, 1);
        for (GLuint column = 0; column < 3; ++column)
            setAttributes(8 + column, sizeof(Instance),
                          {{3, GL_FLOAT, offsetof(Instance, toWorldNormal) + column * sizeof(glm::vec3)}}, 1);
        setAttributes(11, sizeof(Instance),
                      {{4, GL_FLOAT, offsetof(Instance, tint)}, {1, GL_FLOAT, offsetof(Instance, unlit)}}, 1);
    }
    return model;
}

size_t ModelPainter::drawInstances(const Uploaded& model, Pass pass, const std::vector<Instance>& instances,
                                   Textures& textures) {
    glBindBuffer(GL_ARRAY_BUFFER, m_instanceBuffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
    size_t calls = 0;
    for (size_t index = 0; index < model.meshes.size(); ++index) {
        const Mesh& mesh = model.geometry->meshes()[index];
        const Material& material = mesh.material;
        if ((material.alphaMode == AlphaMode::Translucent) != (pass == Pass::Sorted))
            continue;
        const Picture& picture = material.texture ? *material.texture : Sheet::white().pictures().front();
        const TexturePlace& place = textures.place(picture, true, material.mipmaps);
        glBindTexture(GL_TEXTURE_2D_ARRAY, place.texture);
        glBindSampler(0, textures.sampler({material.filter, material.mipmaps, material.wrap}));
        glUniform1f(uniform("layer"), static_cast<float>(place.layer));
        glUniform1f(uniform("cutoff"), material.alphaMode == AlphaMode::Cutout ? material.alphaCutoff : -1);
        glUniform4fv(uniform("baseColor"), 1, glm::value_ptr(material.baseColor));
        glBindVertexArray(model.meshes[index].vertexArray);
        glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(mesh.indices.size()), GL_UNSIGNED_INT, nullptr,
                                static_cast<GLsizei>(instances.size()));
        ++calls;
    }
    return calls;
}

} // namespace standee
