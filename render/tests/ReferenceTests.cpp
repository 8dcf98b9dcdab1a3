#include "render/plan/Facing.h"
#include "render/tests/ReferenceMatrices.h"
#include "render/tests/Staged.h"

#include <glm/gtc/type_ptr.hpp>

namespace standee::test {
namespace {

/// A camera at `eye` whose back and up are nearest to these.
View posedView(const Vec3& eye, const Vec3& back, const Vec3& up) {
    const Vec3 right = glm::normalize(glm::cross(up, back));
    const Mat3 turn(right, glm::cross(glm::normalize(back), right), glm::normalize(back));
    return {Camera{}, {eye, {turn, turn}}, {800, 600}};
}

/// A turn whose +Y is `up`.
Mat3 turnWithUp(const Vec3& up) {
    const Vec3 right = glm::normalize(glm::cross(up, Vec3(1, 2, 3)));
    return {right, up, glm::cross(right, up)};
}

void expectMatrix(const glm::dmat4& actual, const reference::Matrix& expected) {
    for (size_t index = 0; index < 16; ++index)
        EXPECT_NEAR(glm::value_ptr(actual)[index], expected[index], 1e-4 * std::max(1., std::abs(expected[index])))
            << "element " << index;
}

// XNA's billboards are mirrored, so our right is their first row negated.
void expectUnmirrored(const QuadAxes& axes, const reference::Billboard& expected) {
    EXPECT_THAT(axes.right, isNear(-expected.firstRow, 1e-4));
    EXPECT_THAT(axes.up, isNear(expected.secondRow, 1e-4));
}

/// Every aspect ratio of the cases is a whole number of pixels at this height.
View perspectiveView(const Vec4& inputs) {
    const Camera lens{.fov = glm::degrees(inputs[0]), .nearPlane = inputs[2], .farPlane = inputs[3]};
    return {lens, {}, {std::lround(inputs[1] * 720), 720}};
}

TEST(Reference, CameraFacingIsMonoGamesCreateBillboard) {
    for (const auto& each : reference::createBillboard) {
        const Mat3 turn = turnWithUp(each.axis);
        const View view(Camera{}, {each.camera, {turn, turn}}, {800, 600});
        expectUnmirrored(quadAxes(Facing::Camera, 0, each.object, Mat3(1), view), each);
    }
}

TEST(Reference, UprightCameraFacingIsMonoGamesCreateConstrainedBillboard) {
    const auto level = [](const Vec3& eye) { return posedView(eye, {0, 0, 1}, {0, 1, 0}); };
    for (const auto& each : reference::createConstrainedBillboard)
        expectUnmirrored(quadAxes(Facing::UprightCamera, 0, each.object, turnWithUp(each.axis), level(each.camera)),
                         each);
}

TEST(Reference, UprightFacingIsTheSameWhenTheCameraLooksAtTheSprite) {
    for (const auto& each : reference::createConstrainedBillboard) {
        const View view = posedView(each.camera, each.camera - each.object, {1, 2, 3});
        expectUnmirrored(quadAxes(Facing::Upright, 0, each.object, turnWithUp(each.axis), view), each);
    }
}

TEST(Reference, ViewMatricesAreMonoGamesCreateLookAt) {
    for (const auto& each : reference::createLookAt)
        for (const Convention convention : {Convention::Gl, Convention::Xna})
            expectMatrix(posedView(each.eye, each.eye - each.target, each.up).viewMatrix(convention), each.matrix);
}

TEST(Reference, ViewMatricesAreXMMatrixLookAtLH) {
    constexpr Vec3 mirror(1, 1, -1);
    for (const auto& each : reference::xmMatrixLookAtLh) {
        const View view = posedView(each.eye * mirror, (each.eye - each.target) * mirror, each.up * mirror);
        expectMatrix(view.viewMatrix(Convention::D3d), each.matrix);
    }
}

TEST(Reference, PerspectivesAreMonoGamesAndDirectXMaths) {
    for (const auto& each : reference::createPerspectiveFieldOfView)
        expectMatrix(perspectiveView(each.inputs).projectionMatrix(Convention::Xna), each.matrix);
    for (const auto& each : reference::xmMatrixPerspectiveFovLh)
        expectMatrix(perspectiveView(each.inputs).projectionMatrix(Convention::D3d), each.matrix);
}

TEST(Reference, OrthographicProjectionsAreXMMatrixOrthographicLH) {
    for (const auto& [inputs, matrix] : reference::xmMatrixOrthographicLh)
        for (const Sizing sizing : {Sizing::Height, Sizing::Pixels}) {
            const Camera lens{.projection = Projection::Orthographic,
                              .sizing = sizing,
                              .nearPlane = inputs[2],
                              .farPlane = inputs[3],
                              .height = inputs[1],
                              .unitsPerPixel = 0.25};
            expectMatrix(View(lens, {}, Vec2(inputs) * 4.).projectionMatrix(Convention::D3d), matrix);
        }
}

TEST(Reference, OpenGlProjectionsMapDepthFromMinusOneToOne) {
    for (const Projection projection : {Projection::Perspective, Projection::Orthographic}) {
        const View view({.projection = projection, .fov = 90, .nearPlane = 5, .farPlane = 50}, {}, {800, 400});
        const auto projected = [&view](const Vec3& point) {
            const Vec4 clip = view.projectionMatrix() * Vec4(point, 1);
            return Vec3(clip) / clip.w;
        };
        EXPECT_THAT(projected({10, 5, -5}), isNear({1, 1, -1}));
        EXPECT_THAT(projected({0, 0, -50}), isNear({0, 0, 1}));
    }
}

} // namespace
} // namespace standee::test
