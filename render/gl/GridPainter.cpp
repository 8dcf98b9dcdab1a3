#include "render/gl/GridPainter.h"

#include "render/plan/DepthBias.h"

#include <glm/gtc/type_ptr.hpp>

namespace standee {
namespace {

constexpr const char* gridVertexShader = R"(
uniform vec4 clips[10];
uniform vec2 places[10];
out vec2 vPlace;
void main() {
    gl_Position = clips[gl_VertexID];
    vPlace = places[gl_VertexID];
}
)";

constexpr const char* gridFragmentShader = R"(
uniform vec2 steps;
uniform vec4 lineColor, axisColors[2];
in vec2 vPlace;
out vec4 color;
// Lines are a pixel wide, and fade before they crowd into a haze.
float lines(float step, vec2 perPixel) {
    vec2 away = abs(fract(vPlace / step + 0.5) - 0.5) * step / perPixel;
    vec2 strength = max(1.0 - away, 0.0) * smoothstep(4.0, 16.0, step / max(perPixel.x, perPixel.y));
    return max(strength.x, strength.y);
}
void main() {
    vec2 perPixel = max(fwidth(vPlace), 1e-12);
    color = vec4(lineColor.rgb, 1.0) * lineColor.a * max(0.5 * lines(steps.x, perPixel), lines(steps.y, perPixel));
    vec2 onAxis = clamp(1.2 - abs(vPlace.yx) / perPixel.yx, 0.0, 1.0);
    color = mix(color, vec4(axisColors[0].rgb, 1.0), onAxis.x * axisColors[0].a);
    color = mix(color, vec4(axisColors[1].rgb, 1.0), onAxis.y * axisColors[1].a);
}
)";

} // namespace

Result<GridPainter> GridPainter::create() {
    auto program = linkProgram(gridVertexShader, gridFragmentShader);
    if (!program)
        return program.error();
    return GridPainter(std::move(*program));
}

void GridPainter::draw(const Grid& grid, const View& view) const {
    const int first = (grid.normalAxis + 1) % 3, second = (grid.normalAxis + 2) % 3;
    Vec3 centre = view.eye, u(0), v(0);
    centre[grid.normalAxis] = 0;
    u[first] = v[second] = 2 * (view.camera.farPlane + glm::length(view.halfSize) * view.clipWAt(view.camera.farPlane));
    // Clipped here, in doubles: a quad this large would lose its lines in the rasteriser's floats.
    const std::vector<Vec3> polygon = view.clip({centre - u - v, centre + u - v, centre + u + v, centre - u + v});
    const glm::dmat4 toClip = view.projectionMatrix() * view.viewMatrix();
    const DepthBias bias(view);
    std::vector<glm::vec4> clips;
    std::vector<glm::vec2> places;
    for (const Vec3& point : polygon) {
        const Vec4 clip = toClip * Vec4(point, 1);
        clips.emplace_back(clip.x, clip.y, bias.apply(clip.z, clip.w), clip.w);
        places.emplace_back(point[first], point[second]);
    }
    if (polygon.size() < 3)
        return;
    const auto count = static_cast<GLsizei>(std::min<size_t>(polygon.size(), 10));
    const auto uniform = [this](const char* name) { return glGetUniformLocation(m_program, name); };
    const std::array axisColors{grid.axisColors.at(first).unit(), grid.axisColors.at(second).unit()};
    glUseProgram(m_program);
    glUniform4fv(uniform("clips"), count, glm::value_ptr(clips.front()));
    glUniform2fv(uniform("places"), count, glm::value_ptr(places.front()));
    glUniform2f(uniform("steps"), static_cast<float>(grid.minorStep), static_cast<float>(grid.majorStep));
    glUniform4fv(uniform("lineColor"), 1, glm::value_ptr(grid.color.unit()));
    glUniform4fv(uniform("axisColors"), 2, glm::value_ptr(axisColors.front()));
    glBindVertexArray(m_vertexArray);
    glDrawArrays(GL_TRIANGLE_FAN, 0, count);
}

} // namespace standee
