#pragma once

// The checks of resources/conformance, for the tests of plans and those of pixels.

#include "core/base/Files.h"
#include "core/format/Json.h"

#include <gtest/gtest.h>
#include <standee/Runtime.h>

namespace standee::runtime {

inline const std::filesystem::path conformanceFolder = pathFromUtf8(STANDEE_SOURCE_DIR "/resources/conformance");

inline Vec3 numbersOf(const Json& list) {
    Vec3 numbers{};
    for (size_t index = 0; const Json& item : list)
        numbers.at(index++) = item.number();
    return numbers;
}

inline Frame frameOf(const Scene& scene, const Json& request) {
    Frame frame{scene.resolution()[0], scene.resolution()[1]};
    if (const Json* size = request.find("size"))
        frame = {static_cast<int>(numbersOf(*size)[0]), static_cast<int>(numbersOf(*size)[1])};
    if (const Json* camera = request.find("camera"))
        frame.camera = scene.find(camera->text);
    if (const Json* time = request.find("time"))
        frame.time = time->number();
    if (const Json* orbit = request.find("orbit"))
        frame.orbit = orbit->number();
    if (const Json* around = request.find("around"))
        frame.around = numbersOf(*around);
    return frame;
}

/// Calls `start` with each scene, and what that returns with each of the scene's checks and its frame. Returns how many
/// checks there were.
int forEachCheck(const auto& start) {
    int checks = 0;
    for (std::filesystem::path file : std::filesystem::directory_iterator(conformanceFolder)) {
        if (file.extension() != ".standee")
            continue;
        const Scene scene(file);
        const auto run = start(scene);
        const std::string text = *readFile(file.replace_extension(".json"));
        const JsonDocument answers(text);
        for (const Json& check : *answers.root().find("checks")) {
            SCOPED_TRACE(utf8Of(file.filename()) + ": " + std::string(check.find("about")->text));
            run(check, frameOf(scene, *check.find("request")));
            ++checks;
        }
    }
    return checks;
}

} // namespace standee::runtime
