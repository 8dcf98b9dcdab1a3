#include "render/runtimes/cpp/tests/Canvas.h"

#include <gmock/gmock.h>

namespace standee::runtime {
namespace {

void checkPixels(Renderer& renderer, const Json& check, const Frame& frame) {
    const Json* pixels = check.find("pixels");
    if (!pixels)
        return;
    const Canvas canvas(frame.width, frame.height);
    renderer.draw(frame);
    for (const Json& pixel : *pixels) {
        const Vec3 at = numbersOf(*pixel.find("at"));
        EXPECT_THAT(canvas.colorAt(at[0], at[1]),
                    testing::Pointwise(testing::DoubleNear(1), numbersOf(*pixel.find("color"))))
            << pixel.serialized();
    }
}

using RuntimePixels = WithContext;

TEST_F(RuntimePixels, PassEveryCheckOfTheConformanceSet) {
    const auto start = [](const Scene& scene) {
        return [renderer = std::make_shared<Renderer>(scene)](const Json& check, const Frame& frame) {
            checkPixels(*renderer, check, frame);
        };
    };
    EXPECT_GT(forEachCheck(start), 150);
}

} // namespace
} // namespace standee::runtime
